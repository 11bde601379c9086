import { z } from "zod";
import type { Params } from "../../lib/json.ts";
import { MAX_DOCUMENT_BYTES, refuseDocument } from "../../links/documents.ts";
import { Refusal, type RefusalReason } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import type { HttpCall } from "../../operations/operation.ts";
import { label, manySchema, readRequest, requestSchema } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import { type HttpServices, operation } from "./services.ts";
import { STATUS_OF } from "./statuses.ts";

const waiting = z.object({
  wait: z.stringbool().default(false).describe("Answer when the receipt is final, held or waiting."),
});

const printing = waiting.extend({
  id: label.optional().describe("Becomes the receipt's id, and makes the request safe to repeat."),
  copies: z.coerce.number().optional(),
});

type Waiting = HttpCall<{ wait: boolean }, unknown> & HttpServices;

async function take({ hub, query, response }: Waiting, request: Request) {
  const taken = hub.request(request);
  const receipt = await (query.wait ? taken.answered() : taken.recorded());
  if (receipt.state === "refused") response.status(STATUS_OF[receipt.reason as RefusalReason]);
  return receipt;
}

const actuate = (call: Waiting, device?: string) =>
  take(call, readRequest(call.who, device, call.request.body ?? new Uint8Array()));

/** The parameters that print the request's body. */
async function upload({ hub, who, id, documents, request }: Waiting): Promise<Params> {
  // This is checked before the document is kept, so that someone who may only look cannot fill the memory.
  if (!hub.device(who, id).commands.includes("print") || who.role === "guest")
    throw new Refusal(who.role === "guest" ? "forbidden" : "unknown_command", `you cannot print on ${id}`);
  const bytes: Buffer = request.body ?? Buffer.alloc(0);
  if (request.is("text/plain")) return { text: new TextDecoder().decode(bytes) };
  return documents.add(bytes, request.get("content-type") ?? "").catch(refuseDocument);
}

export const commandRoutes = [
  operation({
    method: "post",
    path: "/api/devices/:id/actuate",
    summary: "Command one device, group or scene. A refused receipt comes with an error status",
    query: waiting,
    body: requestSchema,
    answer: schemas.receipt,
    handle: (call) => actuate(call, call.id),
  }),
  operation({
    method: "post",
    path: "/api/devices/:id/print",
    summary: "Print the body: a PDF, an image or UTF-8 text, as its Content-Type says",
    query: printing,
    upload: MAX_DOCUMENT_BYTES,
    answer: schemas.receipt,
    async handle(call) {
      const { id, copies } = call.query;
      const params = { ...(await upload(call)), ...(copies !== undefined && { copies }) };
      return take(call, { requester: call.who, to: call.id, command: "print", params, id });
    },
  }),
  operation({
    method: "post",
    path: "/api/actuate",
    summary: "Command many devices, with a result for each. A refused receipt comes with an error status",
    query: waiting,
    body: manySchema,
    answer: schemas.receipt,
    handle: (call) => actuate(call),
  }),
  operation({
    method: "post",
    path: "/api/receipts/:id/cancel",
    summary: "Withdraw a request. One that has been sent is not repeated, and keeps its true outcome",
    answer: schemas.receipt,
    handle: ({ hub, who, id }) => hub.cancel(who, id),
  }),
];
