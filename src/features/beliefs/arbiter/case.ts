/** A case as it comes from a file or a request. */
import { z } from "zod";
import { type Case, DERIVATIONS } from "../evidence.ts";

const MAX_EVIDENCE = 1000;
const MAX_TEXT = 1000;

const name = z.string().trim().min(1).max(MAX_TEXT);
const amount = z.number().min(0);
/** Values are compared as text, so 21 and "21" are one value. */
const value = z
  .union([z.string().trim().max(MAX_TEXT), z.number(), z.boolean()], "expected text, a number, true or false")
  .transform(String);

/** Unknown keys are reported, since evidence with a misspelt `untrusted` would otherwise be trusted. */
const evidenceSchema = z
  .strictObject({
    value,
    denies: z.boolean().optional(),
    source: name,
    root: name.optional(),
    derivation: z.enum(DERIVATIONS).optional(),
    provenance: z.enum(["attested", "believed", "synthesized"]).default("believed"),
    untrusted: z.boolean().optional(),
    age_s: amount.default(0),
    fresh_for_s: amount.optional(),
    changed_s: amount.optional(),
    weight: amount.max(1).optional(),
    record: z.strictObject({ right: amount, wrong: amount }).optional(),
  })
  .transform((piece) => ({ ...piece, root: piece.root ?? piece.source }));

export const caseSchema: z.ZodType<Case> = z.strictObject({
  subject: name,
  scope: z.enum(["changing", "lasting"]).optional(),
  evidence: z.array(evidenceSchema).max(MAX_EVIDENCE),
  assumes: z.record(z.string(), z.record(z.string(), z.array(value))).optional(),
  facts: z.record(z.string(), value).optional(),
});
