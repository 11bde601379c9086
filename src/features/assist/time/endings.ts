/** What a goal ends with, where the speaker would expect something else than goals do by themselves. */

import type { Timing } from "../../../model/goal.ts";
import type { ExposedEntity } from "../exposure.ts";
import { orderFor } from "../house/orders.ts";
import type { Action } from "../intent.ts";
import type { View } from "../voice.ts";

const OPPOSITES: Partial<Record<Action["verb"], Action["verb"]>> = {
  ...{ on: "off", start: "stop", open: "close", clean: "dock" },
  ...{ play: "pause", search: "pause", pause: "play" },
};
/** They have no command that goals know as the opposite. */
const WITHOUT_OPPOSITE = ["media_player", "vacuum", "climate"];

function endingOf({ verb, aspect, timing }: Action, entity: ExposedEntity, view: View): Action | undefined {
  const value = view.reading(entity)?.value;
  // A lamp that is dimmed for a while goes back to its level, and not off.
  const isDimmed = ["set", "raise", "lower"].includes(verb) && (aspect ?? "brightness") === "brightness";
  if (isDimmed && value?.state === "on" && typeof value.brightness === "number")
    return { verb: "set", aspect: "brightness", amount: value.brightness / 2.55 };
  const opposite = (timing?.hold || WITHOUT_OPPOSITE.includes(entity.kind)) && OPPOSITES[verb];
  return opposite ? { verb: opposite } : undefined;
}

export function timingFor(action: Action, entity: ExposedEntity, view: View): Timing | undefined {
  const { timing, verb } = action;
  if (!timing || (timing.for ?? timing.until) === undefined) return timing;
  // "Lock the door until morning" does not ask for it to be opened then.
  if (verb === "lock" || verb === "arm") return { ...timing, hold: true };
  // A door that moves cannot be held, since a second command might reverse it.
  const { at, after } = timing;
  if (entity.kind === "cover" && view.isGuarded(entity))
    return verb !== "close" ? { ...timing, hold: undefined } : (at ?? after) ? { at, after } : undefined;
  const ending = endingOf(action, entity, view);
  const order = ending && orderFor(ending, entity, view);
  return order ? { ...timing, ending: { command: order.command, params: order.params } } : timing;
}
