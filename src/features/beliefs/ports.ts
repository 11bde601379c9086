/** What beliefs keep, and what they need to keep it. */

import type { Inferred } from "../../model/schemas.ts";
import type { ArbiterTrace } from "./arbiter/trace.ts";
import type { BeliefEvidence, Case } from "./evidence.ts";
import type * as schemas from "./schemas.ts";
import type { Belief } from "./schemas.ts";

/** Who said what, and how surely. It is evidence for a belief, and no belief itself. */
export interface Assertion extends Inferred<typeof schemas.assertion> {
  /** `at` in steady time, which its age and its order go by. */
  readonly steady?: number;
  readonly understood: "well" | "poorly";
  /** The content words of the subject and the value, as they are compared. */
  readonly keys: { readonly subject: string; readonly value: string };
  /** What is said of the subject. Two values in one slot are about one belief. */
  readonly slot: string;
  readonly aspect: "place" | "state" | "property";
}

export interface StoredVerdict extends Inferred<typeof schemas.verdict> {
  /** Null if it is about the house. */
  readonly holder: string | null;
  readonly steady?: number;
  /** The same for as long as no source says anything new. */
  readonly fingerprint: string;
  readonly trace: ArbiterTrace;
  /** What was judged, for a replay to judge again. */
  readonly matter?: Case;
  readonly truth?: Belief["truth"] & { readonly steady?: number };
}

export type TrackRecord = NonNullable<BeliefEvidence["record"]>;

export interface BeliefStore {
  /** All that `work` writes is kept, or none of it. */
  atomically<T>(work: () => T): T;
  /** Adds it, or replaces the one with its id. */
  put(assertion: Assertion): void;
  /** Newest first, as are the next three. */
  held(holder: string, limit: number): Assertion[];
  onTopic(topic: string): Assertion[];
  onSubject(holder: string, key: string): Assertion[];
  /** In any memory. */
  toldBy(speaker: string): Assertion[];
  /** Those that have any of these words. */
  search(holder: string, keys: readonly string[], limit: number): Assertion[];
  count(holder: string, retained: boolean): number;
  has(id: string): boolean;
  /** In all memories together. */
  totals(): Record<"assertions" | "verdicts" | "tallies", number>;
  /** The words leave the file, with all verdicts and records on their topics. */
  erase(assertions: readonly Assertion[]): void;
  /** Deletes the damaged files that were set aside, since no words can be taken out of them. */
  deleteCopies(): void;
  /** Working memory from before this steady time, or with none. */
  lapsed(before: number): Assertion[];

  putVerdict(verdict: StoredVerdict): void;
  verdict(id: string): StoredVerdict | undefined;
  latestVerdict(belief: string): StoredVerdict | undefined;
  /** Their subject is the sentence itself. */
  verdictsOnSentences(): StoredVerdict[];
  eraseVerdicts(verdicts: readonly StoredVerdict[]): void;

  /** By root. */
  tallies(subject: string): Map<string, TrackRecord>;
  putTallies(subject: string, tallies: ReadonlyMap<string, TrackRecord>): void;
}
