import { isDeepStrictEqual } from "node:util";
import type { Value } from "../../model/device.ts";
import type { Plan, Want } from "../../model/plan.ts";
import { reached, shows } from "../devices/wanted.ts";

/** What a value means for a command, given the one before it. */
export type Progression =
  | "reached"
  /** On its way: in an in-between state, or with a number that has moved. */
  | "moving"
  /** It was travelling, and is now still, somewhere else. */
  | "rested"
  | "unchanged"
  /** Something that the command does not account for. */
  | "other";

/** A dimmer passes through other levels, and a list gains other items; a mode does not. */
const isGradual = (want: Want, value: Value) =>
  want.test !== "one_of" && want.test !== "none_of" && (value[want.key] ?? null) !== null;

/** `start` is what the device showed when the command was first sent. */
export function progressionOf(
  plan: Plan,
  value: Value,
  last: Value | undefined,
  start: Value | undefined,
): Progression {
  if (reached(plan.wanted, value, start)) return "reached";
  const onItsWay = plan.via.includes(value.state);
  if (!last) return onItsWay ? "moving" : "unchanged";

  const changed = plan.wanted.filter(({ key }) => !isDeepStrictEqual(value[key] ?? null, last[key] ?? null));
  if (changed.length === 0) return "unchanged";
  if (onItsWay) return "moving";
  if (plan.travel.includes(last.state) && !plan.travel.includes(value.state)) return "rested";
  return changed.every((want) => shows(want, value, start) || isGradual(want, value)) ? "moving" : "other";
}
