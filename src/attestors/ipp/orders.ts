/** Printing and cancelling. The result is `rejected` only if it is certain that nothing will be printed. */
import { z } from "zod";
import { messageOf } from "../../lib/errors.ts";
import { paginate } from "../../lib/pages.ts";
import type { Documents } from "../../links/documents.ts";
import { LanError } from "../../links/lan.ts";
import type { Handover, Order } from "../../model/ports.ts";
import { countAttribute, tidy } from "./attributes.ts";
import {
  type Client,
  type IppRequest,
  isSuccess,
  NOT_FOUND,
  NOT_POSSIBLE,
  refusalOf,
  TurnedAway,
  troubleOf,
} from "./client.ts";
import { isUnfinished, JOB_PREFIX, listJobs, MAX_JOB_NAME_BYTES } from "./jobs.ts";
import type { Printer } from "./printer.ts";
import { type Content, layOut, takes } from "./text.ts";

/** A printer may have to wake first, and may take the document no faster than it prints. */
const PRINT_MS = 60_000;
const PRINT_MS_PER_MB = 12_000;
const MOST_CANCELED = 50;

const copies = z.int().min(1).default(1);
const printParams = z.union([
  z.strictObject({ text: z.string(), pages: z.int().optional(), copies }),
  z.strictObject({ document: z.string(), format: z.string(), pages: z.int().optional(), copies }),
]);

export const rejected = (detail: string): Handover => ({ result: "rejected", detail });
const unknown = (detail: string): Handover => ({ result: "unknown", detail });

function failureOf(error: unknown): Handover {
  const isSure = error instanceof TurnedAway || (error instanceof LanError && error.unsent);
  return (isSure ? rejected : unknown)(messageOf(error));
}

async function contentOf(
  params: z.infer<typeof printParams>,
  printer: Printer,
  documents: Documents,
): Promise<Content> {
  if ("text" in params) {
    if (paginate(params.text).every((lines) => !lines.join("").trim()))
      throw new Error("there is nothing to print");
    const content = await layOut(params.text, printer);
    if (!content) throw new Error("it takes neither application/pdf nor text/plain");
    return content;
  }
  const stored = documents.get(params.document);
  if (!stored) throw new Error("the document is no longer kept: upload it again");
  // The gate approved the order for this format and page count, so the document must match them.
  if (stored.format !== params.format || stored.pages !== params.pages)
    throw new Error("the format or the number of pages is not the document's");
  if (!takes(printer, stored.format)) throw new Error(`it does not take ${stored.format}`);
  return stored;
}

/** Sends nothing. It rejects with a plain reason if the order cannot be printed. */
export async function printRequestOf(
  order: Order,
  printer: Printer,
  documents: Documents,
): Promise<IppRequest> {
  const { job = "" } = order;
  if (!job.startsWith(JOB_PREFIX) || tidy(job, MAX_JOB_NAME_BYTES) !== job)
    throw new Error("the job has no name by which it could be found again");
  const params = printParams.safeParse(order.params).data;
  if (!params) throw new Error("it needs either a text, or a document and its format");
  if (params.copies > printer.maxCopies)
    throw new Error(
      printer.maxCopies > 1 ? `it makes at most ${printer.maxCopies} copies` : "it makes only one copy",
    );
  const { format, bytes } = await contentOf(params, printer, documents);
  const isSeveral = params.copies > 1;
  return {
    operation: "Print-Job",
    attributes: {
      "job-name": job,
      // Without this a printer may make one copy and call the job complete.
      ...(isSeveral && { "ipp-attribute-fidelity": true }),
      "document-format": printer.formats?.get(format) ?? format,
    },
    job: isSeveral ? { copies: params.copies } : undefined,
    data: bytes,
    ms: PRINT_MS + Math.ceil(bytes.length / 2 ** 20) * PRINT_MS_PER_MB,
  };
}

export async function printDocument(
  client: Client,
  request: IppRequest,
): Promise<{ handover: Handover; id?: number }> {
  try {
    const reply = await client.post(request);
    const id = countAttribute(reply.jobs[0]?.["job-id"]) || undefined;
    if (isSuccess(reply)) return { handover: { result: "completed" }, id };
    // If the printer created a job before it reported the error, some pages may still come out.
    return { handover: (refusalOf(reply) && !id ? rejected : unknown)(troubleOf(reply)), id };
  } catch (error) {
    return { handover: failureOf(error) };
  }
}

/** It lists the queue afresh, since a remembered id may be someone else's by now. */
export async function cancel(client: Client): Promise<Handover> {
  const queue = await listJobs(client, "not-completed").catch(messageOf);
  if (typeof queue === "string") return rejected(queue);
  // Newest first, so that no waiting job starts when the one before it goes.
  const jobs = queue.filter(isUnfinished).sort((a, b) => b.id - a.id);
  let problem: Handover | undefined;
  let hadEffect = false;
  for (const { id } of jobs.slice(0, MOST_CANCELED)) {
    try {
      const reply = await client.post({ operation: "Cancel-Job", attributes: { "job-id": id } });
      // "Not possible" and "not found" are said of a job that has just ended.
      if (isSuccess(reply) || [NOT_POSSIBLE, NOT_FOUND].includes(reply.status)) hadEffect = true;
      else problem = (refusalOf(reply) ? rejected : unknown)(troubleOf(reply));
    } catch (error) {
      problem = failureOf(error);
      break;
    }
    hadEffect ||= problem?.result === "unknown";
  }
  return problem?.result === "rejected" && hadEffect
    ? unknown(problem.detail)
    : (problem ?? { result: "completed" });
}
