/** What a belief rests on. A case file has the same shape. */

import { z } from "zod";
import type { Inferred } from "../../model/schemas.ts";

export const STATUSES = ["unknown", "contested", "rejected", "tentative", "likely", "accepted"] as const;
export type BeliefStatus = (typeof STATUSES)[number];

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
    /** It says that the value does not hold, and not which does. */
    denies: z.boolean().optional(),
    /** Whom the hub has it from. */
    source: name,
    /** What it rests on in the end. One root is one vote, however often it is repeated or passed on (P7). */
    root: name.optional(),
    derivation: z.enum(["observed", "derived", "stated", "reported", "retrieved"]).optional(),
    provenance: z.enum(["attested", "believed", "synthesized"]).default("believed"),
    untrusted: z.boolean().optional(),
    /** Since its source was last heard. */
    age_s: amount.default(0),
    /** How long such a source stays current. Without it, it does not age. */
    fresh_for_s: amount.optional(),
    /** Since its source last changed its value, where that was seen. */
    changed_s: amount.optional(),
    /** How surely it was said, from 0 to 1. */
    weight: amount.max(1).optional(),
    /** How its root has fared on this subject, once the truth was known. */
    record: z.strictObject({ right: amount, wrong: amount }).optional(),
  })
  .transform((piece) => ({ ...piece, root: piece.root ?? piece.source }));

export const caseSchema = z.strictObject({
  subject: name,
  /** In a `changing` state, which is the default, what is newer supersedes. In a `lasting` one it contests. */
  scope: z.enum(["changing", "lasting"]).optional(),
  evidence: z.array(evidenceSchema).max(MAX_EVIDENCE),
  /** For each value, what must hold of other subjects for it to be possible: one of these values each. */
  assumes: z.record(z.string(), z.record(z.string(), z.array(value))).optional(),
  /** What is attested of other subjects. */
  facts: z.record(z.string(), value).optional(),
});

export type BeliefEvidence = Inferred<typeof evidenceSchema>;
export type Case = Inferred<typeof caseSchema>;
