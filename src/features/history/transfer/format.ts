/** An export: one JSON object a line. Files outlive releases, so nothing here is renamed. */

import { z } from "zod";
import { isRecord, type Params } from "../../../lib/json.ts";
import type { EntryKind } from "../../../model/entry.ts";
import { FINAL_STATES } from "../../../model/receipt-states.ts";
import * as schemas from "../../../model/schemas.ts";

export const FORMAT = "attest-hub-export";
export const VERSION = 1;

/** The kinds of entry that are exported. The others concern policy or the ledger's own upkeep. */
export const HISTORY = [
  ...["boot", "heard", "task", "seen", "account", "synthesized"],
  ...["request", "held", "decision", "confirmed", "shared", "attempt", "checkpoint", "handover"],
  ...["reading", "resumed", "testimony", "outcome"],
  // An imported entry has this kind only once it is redacted, since its original kind was in its payload.
  "imported",
] as const satisfies EntryKind[];

/** The same in every ledger that holds the entry or the belief. */
const id = z.string().regex(/^[0-9a-f]{16}$/, "must be 16 of 0-9 and a-f");
const seq = z.int().positive();
const count = z.int().nonnegative();
const time = z.iso.datetime("must be a time in UTC, such as 2030-01-31T18:30:00Z");
const text = z.string();
const fields = z.custom<Params>(isRecord, "must be an object");

const evidence = schemas.evidence.extend({ grade: z.enum([...schemas.grade.options, "person"]), at: time });

/** Only final receipts are exported. These are parsed, so some fields are stricter than in the API's description. */
const receipt = schemas.receipt.omit({ attention: true, imported: true, outline: true }).extend({
  state: z.enum(FINAL_STATES),
  final: z.literal(true),
  target: z.record(text, schemas.texts).optional(),
  params: fields,
  resolved: z.object({ command: text, params: fields }).optional(),
  revision: count,
  attempts: count,
  evidence: evidence.nullable(),
  readings: z.array(evidence).optional(),
  history: z.array(z.object({ state: schemas.state, at: time })).min(1),
});

export const lineSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("header"),
    format: z.literal(FORMAT),
    version: z.literal(VERSION),
    ledger: id,
    at: time,
    head: z.object({ seq: count, hash: text.regex(/^([0-9a-f]{64})?$/, "must be 64 of 0-9 and a-f") }),
  }),
  z.object({
    type: z.literal("entry"),
    id,
    seq,
    kind: z.enum(HISTORY),
    actor: text,
    parents: z.array(seq),
    at: time,
    words: fields.nullable(),
  }),
  z.object({ type: z.literal("receipt"), opened: seq, head: seq, members: z.array(seq).optional(), receipt }),
  z.object({ type: z.literal("belief"), id, ledger: id, belief: z.unknown() }),
  z.object({
    type: z.literal("end"),
    entries: count,
    receipts: count,
    beliefs: count,
    left_out: z.record(z.string().regex(/^[a-z_]{1,40}$/), count),
  }),
]);

export type ExportLine = z.infer<typeof lineSchema>;
export type LineOf<Type extends ExportLine["type"]> = Extract<ExportLine, { type: Type }>;
export type ExportEnd = LineOf<"end">;

const counts = z.object({ entries: z.int(), receipts: z.int(), beliefs: z.int() });
export type Counts = z.infer<typeof counts>;
export const PLURAL = { entry: "entries", receipt: "receipts", belief: "beliefs" } as const;
export const noCounts = (): Counts => ({ entries: 0, receipts: 0, beliefs: 0 });

/** How many of each thing. Each key has its phrase under `panel.transfer.left_out`. */
const leftOut = z.record(z.string(), z.int());
export type LeftOut = z.infer<typeof leftOut>;

export const importReport = z.object({
  added: counts,
  known: counts.describe("This hub has them already, or had them once."),
  left_out: leftOut.describe("It was in the file, and was not taken."),
  not_exported: leftOut.describe("What the file says that its export left out."),
});
export type ImportReport = z.infer<typeof importReport>;

export function tally(left: LeftOut, what: string, howMany = 1): void {
  left[what] = (left[what] ?? 0) + howMany;
}

/** Beliefs are kept outside the kernel. This is their side of an owner's export or import. */
export interface BeliefTransfer {
  /** Without a `ledger`, a belief is this hub's own. */
  pack(): { beliefs: { id: string; ledger?: string; belief: object }[]; left_out: LeftOut };
  /** What a belief must look like. */
  readonly schema: z.ZodType;
  /** Gives the reason, if it is left out. `without` is told of a part that is left out of one that is taken. */
  unpack(line: LineOf<"belief">, without: (part: string) => void): string | undefined;
}
