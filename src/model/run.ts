/** One run of an automation, a script or a scene in Home Assistant. All its calls share a context, whose id is the run's. */

import type { Emitter } from "../lib/emitter.ts";
import type { Call } from "./ports.ts";

/** The kind of an error. Its text is never kept, since it can quote the run's variables. */
export type RunError = "unknown_action" | "template" | "invalid_data" | "timeout" | "other";

/** What the link to Home Assistant tells of runs. */
export type RunEvents = Emitter<{
  /** The run has given a command through the hub's script. */
  requested: [run: string, receipt: string];
  /** A call names an entity that does not exist. */
  missing: [call: Call];
}>;
