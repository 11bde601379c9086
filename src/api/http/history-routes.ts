import { z } from "zod";
import { label } from "../requests.ts";
import { commaList, route } from "./route.ts";
import * as schemas from "./schemas.ts";

export const historyRoutes = [
  route({
    method: "get",
    path: "/api/receipts",
    summary: "The receipts that you may read, newest first",
    query: z.object({
      device: label.optional(),
      requester: label.optional().describe("A requester_id."),
      state: schemas.state.optional(),
      members: z.stringbool().optional().describe("false leaves out the members of requests to many."),
      until: z.iso.datetime({ offset: true }).optional(),
      before: label.optional().describe("The id of the last receipt of the page before."),
      limit: z.coerce.number().int().min(1).max(1000).default(50),
    }),
    answer: schemas.list(schemas.receipt),
    handle: ({ hub, who, query }) => hub.receipts(who, query),
  }),
  route({
    method: "get",
    path: "/api/receipts/:id",
    summary: "The latest revision of a receipt",
    answer: schemas.receipt,
    handle: ({ hub, who, id }) => hub.receipt(who, id),
  }),
  route({
    method: "get",
    path: "/api/trace/:id",
    summary: "The chain of causes behind a receipt, oldest first",
    answer: schemas.trace,
    handle: ({ hub, who, id }) => hub.trace(who, id),
  }),
  route({
    method: "get",
    path: "/api/devices/:id/why",
    summary: "A device as it is now, and the chain behind the last command that can have moved it",
    answer: z.object({
      device: schemas.device,
      cause: schemas.trace.nullable(),
      origin: schemas.trace.nullable(),
      elsewhere: z.object({ at: schemas.time.nullable() }).nullable(),
      by_others: z.boolean(),
    }),
    handle: ({ hub, who, id }) => ({ device: hub.device(who, id), ...hub.causes(who, id) }),
  }),
  route({
    method: "get",
    path: "/api/marks",
    summary: "How each device's latest commands ended, and how long they took, oldest first",
    query: z.object({ devices: commaList(label, 100) }),
    answer: schemas.marks,
    handle: ({ hub, who, query }) =>
      query.devices.map((device) => ({ device, marks: hub.marks(who, device) })),
  }),
];
