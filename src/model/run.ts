/** One run of an automation, a script or a scene in Home Assistant. All its calls share a context, whose id is the run's. */

import type { Emitter } from "../lib/emitter.ts";
import type { Params } from "../lib/json.ts";
import type { Caller } from "./callers.ts";
import type { Call } from "./ports.ts";

/** The event in Home Assistant that carries a verdict. */
export const VERDICT_EVENT = "attest_hub_run";

/** The kind of an error. Its text is never kept, since it can quote the run's variables. */
export const RUN_ERRORS = ["unknown_action", "template", "invalid_data", "timeout", "stop", "other"] as const;
export type RunError = (typeof RUN_ERRORS)[number];

/** `stopped` is by a condition or a wait's time-out, as its author meant. `interrupted` is by a restart of Home Assistant. */
export const ENDINGS = ["finished", "stopped", "cancelled", "error", "interrupted", "unknown"] as const;
export type Ending = (typeof ENDINGS)[number];

export const hasDied = (ending: string | undefined): boolean =>
  ending === "error" || ending === "interrupted";

/** The automation, or one of the scripts and scenes that it starts. */
export interface Part {
  readonly run: string;
  readonly entity: string;
  readonly name: string;
  readonly caller: Caller;
}

export interface Step {
  /** Counted from 1. "3.2" is the second step inside the third. */
  readonly number: string;
  /** Its alias, or else its action. */
  readonly label: string;
}

/** Something that a run would have done, had it not died. */
export interface Skipped {
  readonly label: string;
  /** Left out if the step names no entity, or names it by a template. */
  readonly command?: { readonly route: string; readonly command: string; readonly params: Params };
  /** False if a condition would have decided. */
  readonly certain: boolean;
  /** It is in the step that failed, which may have made its call. */
  readonly begun?: boolean;
}

export interface PartEnd {
  readonly ending: Ending;
  /** Left out if it died before its first step, or if that is not known. */
  readonly step?: Step;
  readonly error?: RunError;
  readonly skipped?: readonly Skipped[];
}

/** What the link to Home Assistant tells of runs. */
export type RunEvents = Emitter<{
  /** `isLate` if it has been running since before the hub looked. */
  started: [part: Part, isLate: boolean];
  /** Someone listens from now on, and is told of the runs that have begun already. */
  listening: [];
  ended: [part: Part, end: PartEnd];
  /** The run is giving a command through the hub's script, which gets a receipt with this id. */
  requested: [run: string, receipt: string];
  /** A call names an entity that does not exist. */
  missing: [call: Call];
}>;
