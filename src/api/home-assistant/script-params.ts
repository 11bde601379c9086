/** Reads parameters as Home Assistant's actions do. What they would turn down is left for the kernel to refuse. */
import { paramOf } from "../../kernel/devices/plan.ts";
import type { Json, Params } from "../../lib/json.ts";
import type { ParamSpec, Profile, Profiles } from "../../model/profile.ts";
import { Refusal } from "../../model/refusal.ts";
import { numberIn, secondsIn, timeOfDayIn } from "./script-timing.ts";

const TRUE = ["1", "true", "yes", "on", "enable"];
const FALSE = ["0", "false", "no", "off", "disable"];

/** Fields of Home Assistant's actions, past or present, that the hub refuses. Unlisted, they would go unseen. */
const REFUSED_FIELDS = ["color_temp", "kelvin", "white_value", "extra"];

/** A script cannot list its variables, so it asks for each of these by name. */
export function fieldNamesOf(profiles: Profiles): string[] {
  const specs = Object.values(profiles).flatMap(({ commands, steps }) => [
    ...Object.values(commands),
    ...Object.values(steps),
  ]);
  return [...new Set([...specs.flatMap(({ params }) => Object.keys(params)), ...REFUSED_FIELDS])].sort();
}

export function booleanIn(given: Json): Json {
  if (typeof given === "number") return given !== 0;
  const word = typeof given === "string" ? given.trim().toLowerCase() : "";
  return TRUE.includes(word) || (FALSE.includes(word) ? false : given);
}

function asNumber(key: string, given: Json, isWhole: boolean): number {
  const number = numberIn(given);
  // Among several devices, the kernel would leave it out as something that one of them does not take.
  if (!Number.isFinite(number)) throw new Refusal("bad_params", `${key} must be a number`);
  return isWhole ? Math.trunc(number) : number;
}

const asText = (given: Json) => (typeof given === "number" ? String(given) : given);
const asClock = (ms: number) => new Date(ms).toJSON()?.slice(11, 19);

/** Text that has a fixed form, in the one spelling that its profile takes. */
function spelt(key: string, given: Json): Json | undefined {
  if (key === "duration") {
    const seconds = Math.round(secondsIn(given));
    return seconds >= 0 ? `${Math.floor(seconds / 3600)}${asClock(seconds * 1000)?.slice(2)}` : undefined;
  }
  if (typeof given !== "string") return undefined;
  if (key === "time") return asClock(timeOfDayIn(given));
  const [, date, time = "0:00"] = /^(\d{4}-\d\d-\d\d)(?:[ T]([\d:.]+))?$/.exec(given) ?? [];
  return key === "datetime" && date ? `${date} ${asClock(timeOfDayIn(time))}` : undefined;
}

function coerced(key: string, { type, or_true, pattern, maxima }: ParamSpec, given: Json): Json {
  switch (type) {
    case "number":
    case "integer":
      return or_true && given === true ? given : asNumber(key, given, type === "integer");
    case "numbers":
      return Array.isArray(given) ? given.map((one) => asNumber(key, one, maxima?.[0] === 255)) : given;
    case "boolean":
      return booleanIn(given);
    case "strings":
      return Array.isArray(given) ? given.map(asText) : asText(given);
    case "string":
      return (pattern && spelt(key, given)) || asText(given);
    default:
      return given;
  }
}

/** `profiles` are those of the devices that the command is for. */
export function paramsOf(profiles: readonly Profile[], command: string, params: Params): Params {
  const entries = Object.entries(params).map(([key, given]): [string, Json] => {
    const [spec] = profiles.flatMap((profile) => paramOf(profile, command, key) ?? []);
    return [key, spec ? coerced(key, spec, given) : given];
  });
  return Object.fromEntries(entries);
}
