/** What beliefs keep, and what they need to keep it. */
import type { ArbiterTrace } from "./arbiter/trace.ts";

import type { Case } from "./evidence.ts";

/** Who said what, and how surely. It is evidence for a belief, and no belief itself. */
export interface Assertion {
  readonly id: string;
  /** Whose memory it is in: a requester's id, or the household's. */
  readonly holder: string;
  /** Assertions with one topic are about one belief. */
  readonly topic: string;
  readonly at: string;
  /** The same moment in steady time, which its age and its order go by. */
  readonly steady?: number;
  /** If not, it is working memory, and goes after a week. */
  readonly retained: boolean;
  readonly speaker: { readonly id: string; readonly name: string };
  readonly root: string;
  readonly stance: "asserts" | "denies" | "doubts";
  readonly hedge: "certain" | "plain" | "probable" | "possible";
  /** The speaker only passes it on. Null if they did not say from whom. */
  readonly reported_by?: string | null;
  /** The agent that put it into this memory. Its speaker and its root are still the first ones. */
  readonly passed_by?: { readonly id: string; readonly name: string };
  readonly understood: "well" | "poorly";
  readonly text: string;
  readonly subject: string;
  readonly value: string;
  /** The content words of both, as they are compared. */
  readonly keys: { readonly subject: string; readonly value: string };
  /** What is said of the subject. Two values in one slot are about one belief. */
  readonly slot: string;
  readonly aspect: "place" | "state" | "property";
  readonly scope: "changing" | "lasting";
  readonly untrusted_sources: readonly string[];
  /** What brought it about, which only an owner can say. */
  readonly cause?: string;
  /** It came by an import. This is the id of the ledger where it was first said. */
  readonly imported?: string;
}

export interface StoredVerdict {
  readonly id: string;
  /** The id of the belief that it is about. */
  readonly belief: string;
  /** Null if it is about the house. */
  readonly holder: string | null;
  readonly subject: string;
  readonly at: string;
  readonly steady?: number;
  /** The same for as long as no source says anything new. */
  readonly fingerprint: string;
  /** What the sources and the values were called. */
  readonly names: Readonly<Record<string, string>>;
  readonly trace: ArbiterTrace;
  /** What was judged, for a replay to judge again. */
  readonly matter?: Case;
  readonly truth?: {
    readonly value: string;
    readonly by: string;
    readonly at: string;
    readonly steady?: number;
  };
}

export interface TrackRecord {
  readonly right: number;
  readonly wrong: number;
}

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
