/** The keys that commands set. Only these can be an echo. */
import { isDeepStrictEqual } from "node:util";
import { own, type Params } from "../../../lib/json.ts";
import { isKnown, type Value } from "../../../model/device.ts";
import { domainOf } from "../states.ts";

/** Home Assistant works each of these out from whichever the lamp has. */
export const COLOR = ["hs_color", "xy_color", "rgb_color", "rgbw_color", "rgbww_color"];

const ATTRIBUTES: Readonly<Record<string, readonly string[]>> = {
  alarm_control_panel: [],
  climate: [
    ...["temperature", "target_temp_low", "target_temp_high", "humidity"],
    ...["fan_mode", "preset_mode", "swing_mode", "swing_horizontal_mode"],
  ],
  cover: ["current_position", "current_tilt_position"],
  date: [],
  datetime: [],
  fan: ["percentage", "preset_mode", "oscillating", "direction"],
  humidifier: ["humidity", "mode"],
  lawn_mower: [],
  light: ["brightness", "color_temp_kelvin", "effect", ...COLOR],
  lock: [],
  media_player: ["volume_level", "is_volume_muted", "source", "sound_mode", "shuffle", "repeat"],
  number: [],
  remote: ["current_activity"],
  select: [],
  siren: [],
  switch: [],
  text: [],
  time: [],
  vacuum: ["fan_speed"],
  valve: ["current_position"],
  water_heater: ["temperature", "away_mode"],
};

export const IN_BETWEEN_STATES = ["locking", "unlocking", "opening", "closing", "arming", "disarming"];

export const isSettable = (id: string): boolean => Object.hasOwn(ATTRIBUTES, domainOf(id));

export const keysOf = (id: string): string[] => ["state", ...(own(ATTRIBUTES, domainOf(id)) ?? [])];

/** A lamp shows its level and its colour only while it is on, so they appear with its state whoever set them. */
export const comesOn = (id: string, before: Value, after: Value): boolean =>
  domainOf(id) === "light" && before.state !== "on" && after.state === "on";

function isAsked(key: string, params: Params): boolean {
  const pattern = key === "brightness" ? /^brightness|^white$/ : key === "effect" ? /^effect$/ : /color/;
  return Object.keys(params).some((name) => pattern.test(name));
}

/** The keys that this change set. `params` are those of the call that it may be the effect of. */
export function changedKeys(id: string, before: Value, after: Value, params: Params = {}): string[] {
  if (before.state === "unavailable" || !isKnown(after)) return [];
  const derived = after.color_mode === "color_temp" ? COLOR : ["color_temp_kelvin"];
  return keysOf(id).filter(
    (key) =>
      (after[key] ?? null) !== null &&
      !derived.includes(key) &&
      !isDeepStrictEqual(before[key], after[key]) &&
      (key === "state" || !comesOn(id, before, after) || isAsked(key, params)),
  );
}
