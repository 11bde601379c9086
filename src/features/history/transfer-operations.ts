import { z } from "zod";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { operationWith } from "../../operations/operation.ts";
import { download } from "./download.ts";
import type { HistoryHandle } from "./history.ts";
import { readLines, writeLines } from "./lines.ts";
import { spool } from "./spool.ts";
import type { BeliefTransfer } from "./transfer/format.ts";

export interface TransferServices {
  readonly hub: HistoryHandle;
  /** A folder with room for an upload. */
  readonly scratch: string;
  beliefsOf(who: Requester): BeliefTransfer;
}

const operation = operationWith<TransferServices>();

const MAX_IMPORT_BYTES = 4 * 1024 ** 3;

const counts = z.object({ entries: z.int(), receipts: z.int(), beliefs: z.int() });
const leftOut = z.record(z.string(), z.int());

async function* textOf(slices: AsyncIterable<readonly object[]>) {
  for await (const slice of slices) yield writeLines(slice);
}

export const transferOperations = [
  operation({
    method: "get",
    path: "/api/export",
    summary: "History and beliefs, one JSON object a line. The last line says what was left out",
    handle(call) {
      const lines = call.hub.transfer.export(call.who, call.beliefsOf(call.who));
      return download(call, ["export", "jsonl", "application/x-ndjson"], textOf(lines));
    },
  }),
  operation({
    method: "post",
    path: "/api/import",
    summary: "Take in an export as another ledger's word. Nothing is written unless all of it can be read",
    upload: MAX_IMPORT_BYTES,
    streamed: true,
    answer: z.object({
      added: counts,
      known: counts.describe("This hub has them already, or had them once."),
      left_out: leftOut.describe("It was in the file, and was not taken."),
      not_exported: leftOut.describe("What the file says that its export left out."),
    }),
    async handle({ hub, beliefsOf, isStill, who, request, scratch }) {
      const body = spool(request, scratch, MAX_IMPORT_BYTES);
      function read() {
        if (!isStill()) throw new Refusal("unauthorized", "your sign-in has ended");
        return readLines(body.read());
      }
      try {
        return await hub.transfer.import(who, read, beliefsOf(who));
      } finally {
        await body.close();
      }
    },
  }),
];
