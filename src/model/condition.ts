/** A test of a device's state that a person wrote, in the words that they see: "On", "open" for a door's contact, ">= 800". */
import { own } from "../lib/json.ts";
import type { Value } from "./device.ts";

export const COMPARISONS = {
  above: (number: number, limit: number) => number > limit,
  at_least: (number: number, limit: number) => number >= limit,
  below: (number: number, limit: number) => number < limit,
  at_most: (number: number, limit: number) => number <= limit,
};
export type Comparison = keyof typeof COMPARISONS;
export type Condition =
  { readonly is: string } | { [K in Comparison]: Readonly<Record<K, number>> }[Comparison];

/** What a test needs to know of its device. */
export interface Tested {
  readonly kind: string;
  readonly deviceClass?: string | null;
  readonly value: Value;
}

const ON_OFF =
  "automation binary_sensor calendar fan humidifier input_boolean light remote schedule script siren switch update";
const MOVING = ["open", "closed", "opening", "closing"];
const ARMED = ["away", "home", "night", "vacation", "custom_bypass"].map((mode) => `armed_${mode}`);

/** The state that is most often asked about comes first. */
const STATES: Readonly<Record<string, readonly string[]>> = {
  ...Object.fromEntries(ON_OFF.split(" ").map((kind) => [kind, ["on", "off"]])),
  alarm_control_panel: [...ARMED, "disarmed", "arming", "disarming", "pending", "triggered"],
  climate: ["heat", "cool", "heat_cool", "auto", "dry", "fan_only", "off"],
  cover: MOVING,
  device_tracker: ["home", "not_home"],
  lawn_mower: ["mowing", "docked", "paused", "returning", "error"],
  lock: ["locked", "unlocked", "open", "locking", "unlocking", "opening", "jammed"],
  media_player: ["playing", "paused", "idle", "buffering", "standby", "on", "off"],
  person: ["home", "not_home"],
  sun: ["above_horizon", "below_horizon"],
  timer: ["active", "paused", "idle"],
  vacuum: ["cleaning", "docked", "idle", "paused", "returning", "error"],
  valve: MOVING,
};

/** What Home Assistant shows for a binary sensor's `on` and `off`, by its class. */
const SHOWN = Object.entries({
  "open closed": "door garage_door opening window",
  "unlocked locked": "lock",
  "detected clear": "carbon_monoxide gas motion occupancy smoke sound tamper vibration",
  "wet dry": "moisture",
  "home away": "presence",
  "connected disconnected": "connectivity",
  "low normal": "battery",
  "problem ok": "problem",
}).map(([words, classes]) => ({ words: words.split(" "), classes: classes.split(" ") }));

const SIGNS: Readonly<Record<string, Comparison>> = {
  ...{ ">": "above", ">=": "at_least", "≥": "at_least" },
  ...{ "<": "below", "<=": "at_most", "≤": "at_most" },
};
/** "1,000" is one or a thousand, so it is no number. */
const COMPARED = /^([<>]=?|[≥≤])\s*(-?\d+(?:\.\d+|,\d{1,2})?)$/;

const keyOf = (state: string) => state.trim().toLowerCase().replace(/\s+/g, "_");
const numberOf = (state: string) => (state.trim() === "" ? Number.NaN : Number(state));
const isBlank = (state: string) => ["unknown", "unavailable"].includes(keyOf(state));
const isSomeone = ({ kind }: Tested) => kind === "person" || kind === "device_tracker";

/** The word that a state is shown as: `open` for a door contact's `on`. */
export function wordFor(device: Tested, state: string): string {
  if (isSomeone(device)) return state === "not_home" ? "away" : state;
  const shown = SHOWN.find(({ classes }) => classes.includes(device.deviceClass ?? ""));
  return (device.kind === "binary_sensor" && shown?.words[["on", "off"].indexOf(state)]) || state;
}

/** All that it can be in, where that is known. A person can be in any of the `zones` too. */
export function statesOf(device: Tested, zones: readonly string[] = []): readonly string[] | undefined {
  const { options, state } = device.value;
  const listed = Array.isArray(options) ? options.map(String) : own(STATES, device.kind);
  const more = [...(isSomeone(device) ? zones : []), ...(isBlank(state) ? [] : [state])];
  return listed && [...listed, ...more.filter((one) => !listed.includes(one))].filter(isFirst);
}

const isFirst = (state: string, at: number, all: readonly string[]) =>
  all.findIndex((one) => keyOf(one) === keyOf(state)) === at;

const hasUnit = ({ kind, value }: Tested) =>
  ["number", "input_number", "counter", "zone"].includes(kind) ||
  (kind === "sensor" && !!(value.unit_of_measurement ?? value.state_class));

export const isNumeric = (device: Tested): boolean =>
  hasUnit(device) || !Number.isNaN(numberOf(device.value.state));

export const partsOf = (when: Condition) => Object.entries(when)[0] as ["is", string] | [Comparison, number];

/** The same test in the device's own terms. One that cannot be put so stays as it is. */
export function fitted(when: Condition, device: Tested, zones?: readonly string[]): Condition {
  if (!("is" in when)) return when;
  const isMeant = (state: string) => [state, wordFor(device, state)].map(keyOf).includes(keyOf(when.is));
  const state = statesOf(device, zones)?.find(isMeant);
  const [, sign = "", limit = ""] = COMPARED.exec(when.is.trim()) ?? [];
  const comparison = state === undefined && own(SIGNS, sign);
  return comparison
    ? ({ [comparison]: Number(limit.replace(",", ".")) } as Condition)
    : { is: state ?? when.is };
}

/** Undefined if the device's state says nothing about it. */
export function holds(when: Condition, device: Tested): boolean | undefined {
  const [[test, wanted], { state }] = [partsOf(fitted(when, device)), device.value];
  if (isBlank(state)) return undefined;
  if (test === "is") return keyOf(state) === keyOf(wanted) || numberOf(state) === numberOf(wanted);
  const number = Number.parseFloat(state);
  return Number.isNaN(number) ? undefined : COMPARISONS[test](number, wanted);
}

/** Why the test could never hold, as the rest of a sentence about the device. Undefined if it can. */
export function flawIn(when: Condition, device: Tested, zones?: readonly string[]): string | undefined {
  const [[test, wanted], states] = [partsOf(fitted(when, device, zones)), statesOf(device, zones)];
  const only = states && `is only ever ${states.join(", ")}`;
  if (test !== "is") {
    const mayCount = isNumeric(device) || (!states && isBlank(device.value.state));
    return mayCount ? undefined : (only ?? `shows "${device.value.state}", which is no number`);
  }
  if (isBlank(wanted)) return `says nothing while it is ${keyOf(wanted)}`;
  if (states) return states.includes(wanted) ? undefined : `${only}, and never "${wanted}"`;
  const wantsNumber = hasUnit(device) || (isNumeric(device) && /^\s*[<>=≥≤]|^\s*-?\d/.test(wanted));
  return wantsNumber && Number.isNaN(numberOf(wanted)) ? `shows a number, and never "${wanted}"` : undefined;
}
