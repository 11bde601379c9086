import { z } from "zod";
import type { RefusalReason } from "../../kernel/handle.ts";
import { label, manySchema, readRequest, requestSchema } from "../requests.ts";
import { type Call, commaList, route } from "./route.ts";
import * as schemas from "./schemas.ts";
import { STATUS_OF } from "./statuses.ts";

const waiting = z.object({
  wait: z.stringbool().default(false).describe("Answer when the receipt is final or held."),
});

async function actuate(
  { hub, who, query, request, response }: Call<{ wait: boolean }, unknown>,
  device?: string,
) {
  const taken = hub.request(readRequest(who, device, request.body ?? new Uint8Array()));
  const receipt = await (query.wait ? taken.answered() : taken.recorded());
  if (receipt.state === "refused") response.status(STATUS_OF[receipt.reason as RefusalReason]);
  return receipt;
}

export const commandRoutes = [
  route({
    method: "get",
    path: "/api/devices",
    summary: "Every device that you may read",
    query: z.object({ ids: commaList(label, 200).optional() }),
    answer: schemas.list(schemas.device),
    handle: ({ hub, who, query }) => hub.devices(who, query.ids),
  }),
  route({
    method: "get",
    path: "/api/devices/:id",
    summary: "One device",
    answer: schemas.device,
    handle: ({ hub, who, id }) => hub.device(who, id),
  }),
  route({
    method: "post",
    path: "/api/devices/:id/attest",
    summary: "Read a device now",
    answer: schemas.attested,
    handle: ({ hub, who, id }) => hub.attest(who, id),
  }),
  route({
    method: "post",
    path: "/api/devices/:id/actuate",
    summary: "Command one device, group or scene. A refused receipt comes with an error status",
    query: waiting,
    body: requestSchema,
    answer: schemas.receipt,
    handle: (call) => actuate(call, call.id),
  }),
  route({
    method: "post",
    path: "/api/actuate",
    summary: "Command many devices, with a result for each. A refused receipt comes with an error status",
    query: waiting,
    body: manySchema,
    answer: schemas.receipt,
    handle: (call) => actuate(call),
  }),
  route({
    method: "post",
    path: "/api/receipts/:id/cancel",
    summary: "Withdraw a request. One that has been sent is not repeated, and keeps its true outcome",
    answer: schemas.receipt,
    handle: ({ hub, who, id }) => hub.cancel(who, id),
  }),
];
