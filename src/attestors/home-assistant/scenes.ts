/** Turns the states that a scene stores into the commands that would bring them about. */

import { isRecord, type Json, own, type Params, pick } from "../../lib/json.ts";
import type { Effect } from "../../model/device.ts";
import { domainOf } from "./states.ts";

type Restore = (stored: Params, state: string) => { command: string | undefined; params?: Params };

const keep = (stored: Params, ...keys: string[]) =>
  pick(stored, (key) => keys.includes(key) && stored[key] !== null);
const byState =
  (commands: Readonly<Record<string, string>>): Restore =>
  (_, state) => ({ command: own(commands, state) });
const onOff = byState({ on: "turn_on", off: "turn_off" });

/** Without a `color_mode`, Home Assistant takes the first of these. */
const COLORS = ["hs_color", "color_temp_kelvin", "rgb_color", "rgbw_color", "rgbww_color", "xy_color"];

/** The editor stores a colour in every notation; the one that counts is named by `color_mode`. */
function colorOf(stored: Params): Params {
  const { color_mode: mode, brightness } = stored;
  if (mode === "white" && typeof brightness === "number") return { white: brightness };
  if (mode === "onoff" || mode === "brightness") return {};
  const named = mode === "color_temp" ? "color_temp_kelvin" : `${mode}_color`;
  const key = [named, ...COLORS].find((name) => (stored[name] ?? null) !== null);
  return key ? keep(stored, key) : {};
}

const travelling =
  (kind: string): Restore =>
  ({ current_position: position }, state) =>
    typeof position === "number" && position > 0 && position < 100
      ? { command: `set_${kind}_position`, params: { position } }
      : { command: own({ open: `open_${kind}`, closed: `close_${kind}` }, state) };

const number: Restore = (_, state) => ({ command: "set_value", params: { value: Number(state) } });
const option: Restore = (_, state) => ({ command: "select_option", params: { option: state } });

const RESTORE: Readonly<Record<string, Restore>> = {
  light: (stored, state) =>
    state === "on"
      ? { command: "turn_on", params: { ...keep(stored, "brightness", "effect"), ...colorOf(stored) } }
      : onOff(stored, state),
  fan: (stored, state) =>
    state === "on"
      ? { command: "turn_on", params: keep(stored, stored.preset_mode ? "preset_mode" : "percentage") }
      : onOff(stored, state),
  climate(stored, hvac_mode) {
    const targets = keep(stored, "temperature", "target_temp_low", "target_temp_high");
    return hvac_mode !== "off" && Object.keys(targets).length > 0
      ? { command: "set_temperature", params: { hvac_mode, ...targets } }
      : { command: "set_hvac_mode", params: { hvac_mode } };
  },
  switch: onOff,
  input_boolean: onOff,
  humidifier: onOff,
  media_player: byState({ off: "turn_off", on: "turn_on", playing: "media_play", paused: "media_pause" }),
  lock: byState({ locked: "lock", unlocked: "unlock", open: "open" }),
  cover: travelling("cover"),
  valve: travelling("valve"),
  number,
  input_number: number,
  select: option,
  input_select: option,
};

/** Whether the scene also sets something that the member's one command would leave unchecked. */
function setsMore(stored: Params, state: Json): boolean {
  const has = (...keys: string[]) => Object.keys(keep(stored, ...keys)).length > 0;
  return state !== "off" && has("volume_level", "source", "current_tilt_position");
}

/** A member whose stored state is not known, or not understood, may be given any command. */
export function effectsOfScene(members: readonly string[], entities: Params = {}): Effect[] {
  return members.map((route) => {
    const given: Json | undefined = own(entities, route);
    const stored = isRecord(given) ? given : { state: given ?? null };
    // YAML reads a bare `on` as true.
    const state = typeof stored.state === "boolean" ? (stored.state ? "on" : "off") : stored.state;
    const restore = own(RESTORE, domainOf(route));
    if (state === null || state === undefined || setsMore(stored, state)) return { route };
    return { route, ...restore?.(stored, String(state)) };
  });
}
