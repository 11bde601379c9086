/** What a driver returns becomes a reading only in this shape and size. */
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import type { Value } from "../../model/device.ts";
import type { Manifest } from "../../sandbox/manifest.ts";

/** A driver's state and each of its attributes are cut to this. */
const MAX_CHARS = 100;
const MAX_ATTRIBUTES = 16;
const NAME = /^[a-z][a-z0-9_]{0,39}$/;
/** The hub gives these a meaning, so a driver cannot set them. */
const RESERVED = ["state", "untrusted", "supported_features", "device_class"];

const ON_OFF = ["on", "off"];
const SWITCHING = ["turn_on", "turn_off"];

type KindSpec = { readonly states?: readonly string[]; readonly commands: readonly string[] };

export const KIND_SPECS: Record<Manifest["kind"], KindSpec> = {
  light: { states: ON_OFF, commands: SWITCHING },
  switch: { states: ON_OFF, commands: SWITCHING },
  lock: { states: ["locked", "unlocked", "locking", "unlocking", "jammed"], commands: ["lock", "unlock"] },
  cover: {
    states: ["open", "closed", "opening", "closing"],
    commands: ["open_cover", "close_cover", "stop_cover"],
  },
  button: { commands: ["press"] },
  binary_sensor: { states: ON_OFF, commands: [] },
  sensor: { commands: [] },
};

/** Home Assistant's bits for open, close and stop. A cover without them takes no command. */
export const toolTraits = (kind: Manifest["kind"]): Params =>
  kind === "cover" ? { supported_features: 1 | 2 | 8 } : {};

const short = (text: string) => text.slice(0, MAX_CHARS).replace(/\p{C}/gu, " ");

/** The value, or what is wrong with it, in enough detail for the driver's author to repair it. */
export function valueFrom(kind: Manifest["kind"], returned: Json): Value | string {
  const whole = isRecord(returned) ? returned : { state: returned };
  if (typeof whole.state !== "string" && typeof whole.state !== "number")
    return "read must return a state, or an object with one";
  const state = short(String(whole.state));
  const { states } = KIND_SPECS[kind];
  if (states && ![...states, "unknown", "unavailable"].includes(state))
    return `read returned ${JSON.stringify(state)}, but a ${kind} is one of: ${states.join(", ")}`;

  const attributes = Object.entries(whole).flatMap(([name, value]): [string, Json][] => {
    if (!NAME.test(name) || RESERVED.includes(name)) return [];
    if (typeof value === "string") return [[name, short(value)]];
    return typeof value === "number" || typeof value === "boolean" ? [[name, value]] : [];
  });
  return { ...Object.fromEntries(attributes.slice(0, MAX_ATTRIBUTES)), state };
}
