import * as schemas from "../../operations/schemas.ts";
import { route } from "./services.ts";

export const receiptRoutes = [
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
];
