/** For radios whose answers reach the entity just as a report of a wall press does. */
import { PROMPT_READ_MS } from "../../../model/caution.ts";
import type { EntityState } from "../states.ts";
import type { Answer } from "./read.ts";

/** These are asked once they have had time to move, and their reads know whether they did. */
const MOTORS = /^(lock|cover|valve)\./;

export interface Course {
  readonly id: string;
  /** The entity as the read began, and as it ended. */
  readonly before: EntityState;
  readonly after: EntityState;
  /** When an action was last called on it. */
  readonly calledAt?: number;
}

/**
 * Whether the answer contradicts an echo so late that a person may have changed the device since. It then does not
 * show that the command was lost. All times are Home Assistant's, so it does not matter how late the hub hears of them.
 */
export function mayFollowPress({ id, before, after, calledAt = 0 }: Course, { value, at }: Answer): boolean {
  const isStillShown = (value?.state ?? after.value.state) !== after.value.state;
  const contradicted = isStillShown ? after : after.previous !== before.previous && after.previous;
  if (!contradicted || contradicted.updated < calledAt || MOTORS.test(id)) return false;
  return ((at ?? after.updated) - contradicted.updated) * 1000 > PROMPT_READ_MS;
}
