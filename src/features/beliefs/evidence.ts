/** What a belief rests on. It is spelt as a case file spells it. */
import type { Provenance } from "../../model/provenance.ts";

export const DERIVATIONS = ["observed", "derived", "stated", "reported", "retrieved"] as const;
export const STATUSES = ["unknown", "contested", "rejected", "tentative", "likely", "accepted"] as const;
export type BeliefStatus = (typeof STATUSES)[number];

export interface BeliefEvidence {
  readonly value: string;
  /** It says that the value does not hold, and not which does. */
  readonly denies?: boolean;
  /** Whom the hub has it from. */
  readonly source: string;
  /** What it rests on in the end. One root is one vote, however often it is repeated or passed on (P7). */
  readonly root: string;
  readonly derivation?: (typeof DERIVATIONS)[number];
  readonly provenance: Provenance;
  readonly untrusted?: boolean;
  /** Since its source was last heard. */
  readonly age_s: number;
  /** How long such a source stays current. Without it, it does not age. */
  readonly fresh_for_s?: number;
  /** Since its source last changed its value, where that was seen. */
  readonly changed_s?: number;
  /** How surely it was said, from 0 to 1. */
  readonly weight?: number;
  /** How its root has fared on this subject, once the truth was known. */
  readonly record?: { readonly right: number; readonly wrong: number };
}

export interface Case {
  readonly subject: string;
  /** In a `changing` state, which is the default, what is newer supersedes. In a `lasting` one it contests. */
  readonly scope?: "changing" | "lasting";
  readonly evidence: readonly BeliefEvidence[];
  /** For each value, what must hold of other subjects for it to be possible: one of these values each. */
  readonly assumes?: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
  /** What is attested of other subjects. */
  readonly facts?: Readonly<Record<string, string>>;
}
