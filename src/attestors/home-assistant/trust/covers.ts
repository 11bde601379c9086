/** The keys that an MQTT message holds as its entity shows them. */
import { isDeepStrictEqual } from "node:util";
import type { Json } from "../../../lib/json.ts";
import type { Value } from "../../../model/device.ts";
import type { Habit } from "../../../model/trust.ts";
import { domainOf } from "../states.ts";
import { keysOf } from "./keys.ts";
import type { Message, Wiring } from "./mqtt.ts";
import { holds, isAlike, isBare } from "./payloads.ts";
import { trustOfWire } from "./wiring.ts";

/** By key, the message that last changed it, and to what. */
export type Causes = Readonly<Record<string, Message & { readonly shown: Json | undefined }>>;

/** Whatever a template or a custom payload makes of a message, one like it that changes nothing says the same. */
export const coveredByCause = ({ topic, payload }: Message, value: Value, causes: Causes): string[] =>
  Object.entries(causes).flatMap(([key, cause]) =>
    cause.topic === topic && isDeepStrictEqual(cause.shown, value[key]) && isAlike(cause.payload, payload)
      ? key
      : [],
  );

export function coveredByWiring(
  { topic, payload }: Message,
  value: Value,
  { config = {}, wires = [] }: Wiring,
): string[] {
  const keys = wires
    .filter((wire) => wire.topic === topic && trustOfWire(wire, config).reason !== "same_topic")
    .filter(({ key, template }) => holds(payload, key, value[key], { isWired: true, template, config }))
    .map(({ key }) => key);
  // With no topic of its own, a cover's state follows from its position.
  const followsPosition =
    keys.includes("current_position") && (!config.state_topic || config.reports_position);
  return [...new Set(followsPosition ? [...keys, "state"] : keys)];
}

/** For an entity from YAML. Except on a lamp, a bare number on another topic may be anything, such as the room's temperature. */
export function coveredByHabit(
  { topic, payload }: Message,
  value: Value,
  id: string,
  habits: Readonly<Record<string, Habit>>,
  causes: Causes,
): string[] {
  const isTelling = !isBare(payload) || domainOf(id) === "light";
  return keysOf(id).filter((key) => {
    const isWired = habits[key]?.topic === topic;
    const mayBeState = key === "state" && (causes.state?.topic ?? topic) === topic;
    return (isWired || isTelling || mayBeState) && holds(payload, key, value[key], { isWired });
  });
}
