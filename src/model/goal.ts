/** A goal is a command with time in it. */
import type { Asked } from "./plan.ts";
import type * as schemas from "./schemas.ts";

/** Durations are seconds, and times are ISO 8601. */
export interface Timing {
  readonly within?: number;
  readonly after?: number;
  readonly at?: string;
  readonly for?: number;
  readonly until?: string;
  /** The request's `then`. */
  readonly ending?: Asked;
  readonly hold?: true;
}

export const YEAR_SECONDS = 365 * 24 * 3600;

/** Why a goal's receipt is `waiting`. */
export type WaitReason = "not_due" | "offline" | "away" | "missed" | "busy";

export type GoalView = schemas.Inferred<typeof schemas.goal>;
