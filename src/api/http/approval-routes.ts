import { z } from "zod";
import { label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import { operation } from "./services.ts";

export const approvalRoutes = [
  operation({
    method: "get",
    path: "/api/approvals",
    summary: "What waits for a decision: all of it for an owner or an adult, else your own",
    answer: schemas.list(schemas.approval),
    handle: ({ hub, who }) => hub.approvals(who),
  }),
  operation({
    method: "post",
    path: "/api/approvals/:id",
    summary: "Approve or deny, as an owner or an adult. Answers with the receipt, if it is about a command",
    body: z
      .strictObject({
        decision: schemas.decision,
        always: z.boolean().optional().describe("For owners: also grant it to this requester for good."),
      })
      .refine(({ decision, always }) => decision === "approve" || !always, "always goes only with approve"),
    answer: schemas.receipt.optional(),
    handle: ({ hub, who, id, body }) => hub.decide(who, id, body()),
  }),
  operation({
    method: "post",
    path: "/api/approvals",
    summary: "Confirm or ignore several new devices together. Commands are decided one by one",
    body: z.strictObject({ ids: z.array(label).min(1).max(1000), decision: schemas.decision }),
    handle({ hub, who, body }) {
      const { ids, decision } = body();
      hub.decideAll(who, ids, { decision });
    },
  }),
  operation({
    method: "post",
    path: "/api/receipts/:id/settle",
    summary: "Say what became of an uncertain command, as an owner or an adult",
    body: z.strictObject({ worked: z.boolean() }),
    answer: schemas.receipt,
    handle: ({ hub, who, id, body }) => hub.settle(who, id, body().worked),
  }),
];
