/** How a device is described to a model. */
import type { ExposedEntity } from "../exposure.ts";

const MAX_NAME = 40;

/** What people wish for without naming a device, the likeliest first. */
export const COMFORTS = [
  "light",
  "climate",
  "cover",
  "fan",
  "media_player",
  "scene",
  "switch",
  "vacuum",
  "valve",
  "lock",
  "script",
];

/** Classes are Home Assistant's own words, but an entity can claim any text as one. */
const CLASSES = new Set(
  "awning blind curtain door garage gate shade shutter window outlet tv speaker receiver water gas temperature humidity battery motion occupancy power energy moisture smoke".split(
    " ",
  ),
);

/** The kinds that the planner is offered. */
export const PLANNER_KINDS = new Set([
  ...COMFORTS,
  ..."sensor binary_sensor humidifier water_heater siren alarm_control_panel button input_boolean number weather person".split(
    " ",
  ),
]);

/** All that a model is told of a device: its kind, and the names that a person typed or confirmed. Never its id. */
export function labelOf({ kind, deviceClass = "", name, aliases, area, trusted }: ExposedEntity): string {
  const known = (...names: (string | undefined)[]) => {
    const found = names.find((one) => one && trusted.includes(one));
    return found && JSON.stringify(found.slice(0, MAX_NAME));
  };
  const [called, place] = [known(name, ...aliases), known(area?.name, ...(area?.aliases ?? []))];
  const sort = [
    CLASSES.has(deviceClass) && deviceClass,
    PLANNER_KINDS.has(kind) ? kind.replaceAll("_", " ") : "device",
  ];
  return [...sort, called, place && `in ${place}`].filter(Boolean).join(" ");
}
