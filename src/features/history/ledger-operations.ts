import { z } from "zod";
import { Refusal } from "../../model/refusal.ts";
import { operationWith } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import type { HistoryHandle } from "./history.ts";

const operation = operationWith<{ hub: HistoryHandle }>();

export const ledgerOperations = [
  operation({
    method: "post",
    path: "/api/redactions",
    summary:
      "Take the words out of a receipt, an entry, or all that has some text, and of what came of them (owners)",
    body: z.strictObject({
      receipt: label.optional(),
      entry: z.int().min(1).optional(),
      containing: z
        .string()
        .trim()
        .min(3)
        .max(200)
        .optional()
        .describe("Case does not matter. Up to 4 characters must begin a word."),
      reason: z.string().trim().min(1).max(200).optional().describe("It stays in the ledger."),
      dry_run: z.boolean().optional().describe("Only count."),
    }),
    answer: z.object({
      entry: z.int().nullable().describe("The last entry that records it."),
      entries: z.int(),
      receipts: z.int(),
      more: z.boolean().describe("A dry run stopped counting here."),
      in_household: z.boolean().describe("The household as it is now still has the text."),
    }),
    handle({ hub, who, body }) {
      const { receipt, entry, containing, ...how } = body();
      const [subject, ...more] = [
        receipt && { receipt },
        entry && { entry },
        containing && { containing },
      ].flatMap((one) => one || []);
      if (!subject || more.length > 0)
        throw new Refusal("bad_request", "name one of receipt, entry and containing");
      return hub.ledger.redact(who, subject, how);
    },
  }),
];
