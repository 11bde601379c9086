import type { Value } from "../../model/device.ts";
import type { Plan, Want } from "../../model/plan.ts";
import { differs, reached, shows } from "../devices/wanted.ts";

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

const POSITION = "current_position";
/** A motor that comes to rest may correct its position by this much. */
const JITTER = 3;

/** A dimmer passes through other levels, and a list gains other items; a mode does not. */
const isGradual = (want: Want, value: Value) =>
  want.test !== "one_of" && want.test !== "none_of" && (value[want.key] ?? null) !== null;

/** A motor that never says where it is going shows that by its position. */
function hasTurnedBack({ wanted }: Plan, values: readonly (Value | undefined)[]): boolean {
  const target = wanted.flatMap((want) => [want, ...(want.or ?? [])]).find(({ key }) => key === POSITION);
  if (target?.test !== "near") return false;
  const [first = 0, last = 0, now = 0] = values.map((one) => Math.abs(Number(one?.[POSITION]) - target.is));
  return last > JITTER && last < first && now > last + JITTER;
}

/** A latch, or a volume that went up and then down, ends where it began. */
export const hasArrived = ({ wanted }: Plan, value: Value, last?: Value, start?: Value): boolean =>
  reached(wanted, value, start) || (!!last && reached(wanted, value, last));

/** `start` is what the device showed when the command was first sent. */
export function progressionOf(
  plan: Plan,
  value: Value,
  last: Value | undefined,
  start: Value | undefined,
): Progression {
  if (hasArrived(plan, value, last, start)) return "reached";
  const onItsWay = plan.via.includes(value.state);
  if (!last) return onItsWay ? "moving" : "unchanged";

  const changed = plan.wanted.filter(({ key }) => differs(key, value, last));
  const hasMoved = plan.via.length > 0 && differs(POSITION, value, last);
  if (hasMoved && !onItsWay && hasTurnedBack(plan, [start, last, value])) return "other";
  if (changed.length === 0)
    return hasMoved && (onItsWay || !plan.travel.includes(value.state)) ? "moving" : "unchanged";
  if (onItsWay) return "moving";
  // "Unlocked" is on the way to an open latch, but a bolt that is back there has come to rest.
  const isStill =
    !plan.travel.includes(value.state) || (value.state === "unlocked" && last.state === "locking");
  if (plan.travel.includes(last.state) && isStill) return "rested";
  return changed.every((want) => shows(want, value, start) || isGradual(want, value)) ? "moving" : "other";
}
