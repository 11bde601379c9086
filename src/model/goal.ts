/** A goal is a command with time in it. */
import type { Emitter } from "../lib/emitter.ts";
import type { Route, Value } from "./device.ts";
import type { Asked, Plan } from "./plan.ts";
import type { Reason } from "./reasons.ts";
import type { Requester } from "./roles.ts";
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
export type WaitReason = Reason<"waiting">;

export type GoalView = schemas.Inferred<typeof schemas.goal>;

/** A watched call that its device was away for, and that is still worth delivering. */
export interface MissedCall {
  readonly receipt: string;
  readonly route: Route;
  readonly requester: Requester;
  readonly asked: Asked;
  readonly plan: Plan;
  /** What the device showed before it went away, if that is known. */
  readonly last: Value | undefined;
  readonly ageMs: number;
}

/** What auto-retry tells the goals. */
export interface MissedCalls extends Pick<Emitter<{ missed: [MissedCall] }>, "on"> {
  /** It is switched on for the device, a second send is harmless, and the gate would ask nobody. */
  mayRepeat(requester: Requester, route: Route, plan: Plan): boolean;
}
