/** What the hub believes about one thing, and on whose word. */
import type { Estimate } from "./calibration.ts";
import type { BeliefStatus } from "./evidence.ts";
import type { Assertion, StoredVerdict } from "./ports.ts";

/** What one source says. */
export interface Saying {
  readonly source: string;
  readonly name: string;
  /** Null if it is offline, or says something that is beside the point. */
  readonly value: string | null;
  /** When it was last heard. */
  readonly at: string;
  /** It only passes on what others say, so it has no vote. */
  readonly repeats: boolean;
  readonly private: boolean;
}

export interface Belief {
  /** `device:<id>`, `question:<id>` or `stated:<digest>`. */
  readonly id: string;
  readonly name: string;
  readonly value: string | null;
  readonly status: BeliefStatus;
  /** It ranks, and is not calibrated. */
  readonly score: number | null;
  readonly provenance: "believed";
  readonly untrusted_sources: readonly string[];
  /** What a person can say that the truth is. */
  readonly values: readonly string[];
  /** Its sources do not agree. */
  readonly disputed: boolean;
  /** The id of the arbiter's verdict, if it was asked. */
  readonly verdict: string | null;
  /** The truth, once it is known. It holds until a source says something new. */
  readonly truth?: StoredVerdict["truth"];
  readonly sources: readonly Saying[];
  /** For a stated belief, these replace `sources`, newest first. They prove only that it was said. */
  readonly assertions?: readonly Assertion[];
}

export type Calibrated = Belief & { readonly calibration: Estimate | null };
