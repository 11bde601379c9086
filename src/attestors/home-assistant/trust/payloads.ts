/** Whether an MQTT message holds the value that an entity shows. Where that cannot be told, it does not. */
import { isDeepStrictEqual } from "node:util";
import { isRecord, type Json, own, type Params } from "../../../lib/json.ts";
import { COLOR } from "./keys.ts";

/** The usual names of a key in a JSON message, besides its own. */
const FIELDS: Readonly<Record<string, RegExp>> = {
  state: /^(state|power|status|output|ison|on|(hvac_|system_)?mode)$/i,
  brightness: /^(bri|dimmer|level)$/i,
  color_temp_kelvin: /^(color_temp|ct)$/i,
  temperature: /setpoint|target/i,
  current_position: /^position$/i,
  current_tilt_position: /^tilt/i,
  percentage: /^speed$/i,
};
const COLOR_FIELD = /^(colou?r|hsb?color|hs|xy|rgbw*)$/i;
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  on: ["1", "true"],
  off: ["0", "false"],
  true: ["on", "oscillate_on"],
  false: ["off", "oscillate_off"],
};
const BRIGHTNESS_SCALES = [255, 254, 100, 1000, 1023];

/** What is known of the topic that a message came on. */
export interface Known {
  /** The topic is known to give this key. */
  readonly isWired?: boolean;
  readonly template?: string;
  readonly config?: Params;
}

/** Every value in a message, with the names on the way to it. */
function valuesIn(json: Json, path: readonly string[] = []): [readonly string[], string][] {
  if (Array.isArray(json)) return json.flatMap((item) => valuesIn(item, path));
  if (isRecord(json)) return Object.entries(json).flatMap(([name, item]) => valuesIn(item, [...path, name]));
  return json === null ? [] : [[path, String(json)]];
}

function parse(payload: string): Json {
  try {
    return JSON.parse(payload);
  } catch {
    return [...new Set([payload.trim(), ...payload.split(/[,;]/).map((part) => part.trim())])];
  }
}

function valuesFor(payload: string, key: string, { template = "" }: Known): string[] {
  const names = template.includes("value_json") ? template.split(/\W+/) : undefined;
  const field = COLOR.includes(key) ? COLOR_FIELD : own(FIELDS, key);
  // A numbered or nested state may be that of another channel on the same topic.
  const depth = key === "state" ? 1 : Infinity;
  const isAbout = (path: readonly string[]) =>
    names
      ? path.length > 0 && path.every((name) => name.split(/\W+/).every((word) => names.includes(word)))
      : path.length === 0 || (path.length <= depth && path.some((name) => name === key || field?.test(name)));
  return valuesIn(parse(payload)).flatMap(([path, value]) => (isAbout(path) ? value : []));
}

export const isBare = (payload: string): boolean => !payload.trimStart().startsWith("{");

/** Whether any field has this value, whatever it is called. */
export const mentions = (payload: string, shown: Json | undefined): boolean =>
  valuesIn(parse(payload)).some(([, value]) => value === String(shown));

/** Whether two payloads have the same fields and the same words. A time or a signal strength in them may differ. */
export function isAlike(one: string, other: string): boolean {
  const shapeOf = (payload: string) =>
    valuesIn(parse(payload)).map(([path, value]) => [path, /\d/.test(value) ? "" : value]);
  return one === other || (!isBare(one) && isDeepStrictEqual(shapeOf(one), shapeOf(other)));
}

function isNear(key: string, given: number, shown: number): boolean {
  if (key === "brightness")
    return BRIGHTNESS_SCALES.some((scale) => Math.abs((given * 255) / scale - shown) <= 3);
  if (key === "color_temp_kelvin") return given === shown || Math.abs(1e6 / shown - given) <= 1;
  return given === shown;
}

export function holds(payload: string, key: string, shown: Json | undefined, known: Known = {}): boolean {
  if (shown === undefined || shown === null) return false;
  const values = valuesFor(payload, key, known);
  const numbers = values
    .filter((value) => value !== "")
    .map(Number)
    .filter(Number.isFinite);
  if (COLOR.includes(key))
    return (
      numbers.length >= (known.isWired ? 1 : 2) || values.some((value) => /^#?[\da-f]{6,}$/i.test(value))
    );
  // On a key's own topic, Home Assistant has taken the number for what it shows, in whatever scale.
  if (typeof shown === "number") return numbers.some((given) => known.isWired || isNear(key, given, shown));

  const word = String(shown).toLowerCase();
  const { config } = known;
  const configured = config?.[`state_${word}`] ?? config?.[`payload_${word}`];
  const words =
    configured === undefined ? [word, ...(own(SYNONYMS, word) ?? [])] : [word, String(configured)];
  return (
    values.some((value) => words.some((one) => one.toLowerCase() === value.toLowerCase())) ||
    (word !== "" && numbers.includes(Number(word)))
  );
}
