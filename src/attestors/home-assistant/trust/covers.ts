/** The keys that an MQTT message holds as its entity shows them. */
import type { Value } from "../../../model/device.ts";
import type { Habit } from "../../../model/trust.ts";
import { domainOf } from "../states.ts";
import { keysOf } from "./keys.ts";
import type { Message, Wiring } from "./mqtt.ts";
import { holds } from "./payloads.ts";
import { trustOfWire } from "./wiring.ts";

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
): string[] {
  const isTelling = payload.trimStart().startsWith("{") || domainOf(id) === "light";
  return keysOf(id).filter((key) => {
    const isWired = habits[key]?.topic === topic;
    return (isWired || isTelling || key === "state") && holds(payload, key, value[key], { isWired });
  });
}
