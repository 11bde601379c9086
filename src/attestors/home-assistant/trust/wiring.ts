/** Which topic gives each key of an MQTT entity, by its discovery message. Home Assistant has expanded `~` and the abbreviations. */
import { own, type Params } from "../../../lib/json.ts";
import type { Trust } from "../../../model/device.ts";
import { COLOR } from "./keys.ts";

/** The options that name a key's command topic, its state topic and the template for that. */
type Options = readonly [command: string, state: string, template: string];

const named = (name: string, template = "value"): Options => [
  `${name}_command_topic`,
  `${name}_state_topic`,
  `${name}_${template}_template`,
];
const MAIN: Options = ["command_topic", "state_topic", "value_template"];
const POWER: Options = ["command_topic", "state_topic", "state_value_template"];
const POSITION: Options = ["position_topic", "position_topic", "position_template"];
const colors = ["hs", "xy", "rgb", "rgbw", "rgbww"].map((name) => named(name));

const OPTIONS: Readonly<Record<string, Readonly<Record<string, readonly Options[]>>>> = {
  climate: {
    state: [named("mode", "state")],
    temperature: [named("temperature", "state")],
    target_temp_low: [named("temperature_low", "state")],
    target_temp_high: [named("temperature_high", "state")],
    humidity: [named("target_humidity", "state")],
    fan_mode: [named("fan_mode", "state")],
    swing_mode: [named("swing_mode", "state")],
    swing_horizontal_mode: [named("swing_horizontal_mode", "state")],
    preset_mode: [named("preset_mode")],
  },
  cover: {
    state: [["state_topic", "state_topic", "value_template"], POSITION],
    current_position: [POSITION],
    current_tilt_position: [["tilt_command_topic", "tilt_status_topic", "tilt_status_template"]],
  },
  fan: {
    state: [POWER],
    percentage: [named("percentage")],
    preset_mode: [named("preset_mode")],
    oscillating: [named("oscillation")],
    direction: [named("direction")],
  },
  humidifier: {
    state: [POWER],
    humidity: [named("target_humidity", "state")],
    mode: [named("mode", "state")],
  },
  lawn_mower: { state: [["activity_state_topic", "activity_state_topic", "activity_value_template"]] },
  light: {
    state: [POWER],
    brightness: [named("brightness")],
    color_temp_kelvin: [named("color_temp")],
    effect: [named("effect")],
    ...Object.fromEntries(COLOR.map((key) => [key, colors])),
  },
  siren: { state: [POWER] },
  valve: { state: [MAIN], current_position: [MAIN] },
  water_heater: { state: [named("mode", "state")], temperature: [named("temperature", "state")] },
};

/** A lamp of the `json` or the `template` schema has one topic for all. These are its templates. */
const LIGHT_TEMPLATES = {
  state: "state_template",
  brightness: "brightness_template",
  color_temp_kelvin: "color_temp_template",
  effect: "effect_template",
  ...Object.fromEntries(COLOR.map((key) => [key, "red_template"])),
};

/** Home Assistant takes these from a command even if no topic is there to send it on. */
const ALWAYS_THERE = ["state", "temperature"];

export interface Wire {
  readonly key: string;
  /** Its state topic, if it has one. */
  readonly topic?: string;
  readonly template?: string;
}

function optionsOf(domain: string, config: Params): [string, readonly Options[]][] {
  if (domain === "light" && (config.schema === "json" || config.schema === "template"))
    return Object.entries(LIGHT_TEMPLATES).map(([key, template]) => [key, [[MAIN[0], MAIN[1], template]]]);
  const options = own(OPTIONS, domain) ?? { state: [MAIN] };
  // A lamp with no topic for its level is dimmed through its colour.
  const isDimmedByColor = domain === "light" && !config.brightness_command_topic;
  return Object.entries(isDimmedByColor ? { ...options, brightness: colors } : options);
}

export function wiresOf(domain: string, config: Params): Wire[] {
  const text = (option: string) => (typeof config[option] === "string" && config[option]) || undefined;
  return optionsOf(domain, config).flatMap(([key, all]): Wire[] => {
    const wires = all
      .filter(([command, state]) => text(command) ?? text(state))
      .map(([, state, template]) => ({ key, topic: text(state), template: text(template) }));
    return wires.length === 0 && ALWAYS_THERE.includes(key) ? [{ key }] : wires;
  });
}

/** As Home Assistant's configuration reads a boolean. */
const isSet = (option: unknown) => /^(true|1|yes|on|enable)$/i.test(String(option));

const commandTopicsOf = (config: Params): string[] =>
  Object.entries(config).flatMap(([option, topic]) =>
    /command_topic$|^set_\w+_topic$/.test(option) ? String(topic) : [],
  );

/** Whether a subscription, which may have wildcards, gets what is published on a topic. */
export function matches(filter: string, topic: string): boolean {
  const [wanted, levels] = [filter.split("/"), topic.split("/")];
  const fits = wanted.every((level, n) => level === "#" || level === "+" || level === levels[n]);
  return (
    fits && (wanted.at(-1) === "#" ? levels.length >= wanted.length - 1 : levels.length === wanted.length)
  );
}

export function trustOfWire({ key, topic }: Wire, config: Params): Trust {
  const assumed = (reason: string): Trust => ({ origin: "assumed", source: "wiring", reason });
  if (!topic) return assumed("no_state_topic");
  if (commandTopicsOf(config).some((one) => matches(topic, one))) return assumed("same_topic");
  if (isSet(key === "current_tilt_position" ? config.tilt_optimistic : config.optimistic))
    return assumed("optimistic");
  return { origin: "reported", source: "wiring", reason: "state_topic" };
}
