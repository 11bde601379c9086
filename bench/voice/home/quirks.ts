/**
 * Where the data's simulator differs from real devices, in ways that the cases rely on. A body is all that a
 * device holds: a state and attributes, including those that it does not show just now.
 */
import { isDeepStrictEqual } from "node:util";
import { FEATURES } from "./features.ts";

/** A state given without a position means the end of the travel, and a position without a state implies one. */
function positioned(body, given) {
  if (body.current_position === undefined) return {};
  if (given.state === undefined) return { state: body.current_position > 0 ? "open" : "closed" };
  if (given.state === "closed") return { current_position: 0 };
  return { current_position: given.current_position || 100 };
}

/** What follows when a home or a setup has laid `given` over a body. */
export const WHEN_GIVEN = {
  // Home Assistant's own limits, in the thermostat's unit.
  climate: ({ unit_of_measurement: unit, min_temp, max_temp }) => ({
    min_temp: min_temp ?? (unit === "°F" ? 45 : 7),
    max_temp: max_temp ?? (unit === "°F" ? 95 : 35),
  }),
  cover: (body, given) => positioned({ current_position: 0, ...body }, given),
  valve: positioned,
  // Every fan can be switched, whatever its features say.
  fan: (body) => ({
    supported_features: body.supported_features | FEATURES.fan.turn_on | FEATURES.fan.turn_off,
  }),
  // A brightness alone lights a lamp. One that is off keeps its brightness and comes on at it, even at 0.
  light: (_, given) => (given.state === undefined && given.brightness > 0 ? { state: "on" } : {}),
  media_player: ({ volume_level = 1, media_track = 0 }) => ({ volume_level, media_track }),
  // Home Assistant's vacuums have no such state.
  vacuum: ({ state }) => (state === "off" ? { state: "docked" } : {}),
};

/** Commands that end elsewhere than on most real devices. */
export const WHEN_TOLD = {
  media_player: { turn_on: () => ({ state: "playing" }), media_stop: () => ({ state: "off" }) },
};

/** What a body shows in place of what it holds. */
export const WHEN_SHOWN = {
  // It starts at full speed.
  fan: ({ state, percentage }) => ({ percentage: state === "on" ? percentage || 100 : 0 }),
  // The cases know muting only as a volume of 0.
  media_player: ({ state, is_volume_muted }) =>
    is_volume_muted && state !== "off" ? { volume_level: 0 } : {},
};

/** The hub needs these to verify a command, but the data's states lack them. */
const ADDED = ["items", "is_volume_muted"];

/**
 * What is left out of the comparison unless the case names it. Cases that switch a device seldom list what
 * appears or vanishes with that, such as the brightness that a lamp has held all along.
 */
export const isUnscored = (name, before, after) =>
  ADDED.includes(name) || (before.state !== after.state && isDeepStrictEqual(before[name], after[name]));
