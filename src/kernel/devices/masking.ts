/** What the hub keeps of a command's parameters: only what a profile says may be kept. */
import { isDeepStrictEqual } from "node:util";
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import type { ParamSpec, Profiles } from "../../model/profile.ts";
import { MASK, maskUrl } from "../../model/urls.ts";

/** No code is this short, and a level, a zone or a count is. */
const SMALL = /^-?(?:\d{1,2}(?:\.\d)?|100)$/;

/** A name as programmers write them, such as `alarmCode` or `zone_2`. */
export const isName = (text: string): boolean => /^[a-z_]{1,40}\d{0,2}$/i.test(text);

/** Data that no profile describes keeps its names, its flags and its small numbers. */
function outline(data: Json): Json {
  if (isRecord(data))
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => (isName(key) ? [key, outline(value)] : [MASK, MASK])),
    );
  const isHarmless = typeof data === "number" ? SMALL.test(String(data)) : typeof data === "boolean";
  return isHarmless || data === null ? data : MASK;
}

/** An option or a date is the device's own word, or has a fixed form. */
function keptOf({ type, keep, options, pattern }: ParamSpec, given: Json): Json {
  if (keep === "outline") return outline(given);
  if (keep === "url") return typeof given === "string" ? maskUrl(given) : MASK;
  const isFree = type === "object" || type === "strings" || (type === "string" && !options && !pattern);
  return isFree && keep !== "text" ? MASK : given;
}

/** Gives a filter for parameters that have been checked. It leaves out those that are secret, or that no profile has. */
export function createParamFilter(profiles: Profiles): (params: Params) => Params {
  const specs = new Map<string, ParamSpec[]>();
  for (const { commands } of Object.values(profiles))
    for (const [key, spec] of Object.values(commands).flatMap(({ params }) => Object.entries(params)))
      specs.set(key, [...(specs.get(key) ?? []), spec]);
  for (const [key, all] of specs) if (all.some(({ secret }) => secret)) specs.delete(key);

  return (params) => {
    const kept: Record<string, Json> = {};
    for (const [key, given] of Object.entries(params)) {
      const all = specs.get(key);
      if (all) kept[key] = all.reduce((left, spec) => keptOf(spec, left), given);
    }
    return kept;
  };
}

const WORDS = /[\p{L}\p{N}]+/gu;
/** A shorter word is inside too many others. */
const MIN_PART = 3;

function wordsIn(data: Json): string[] {
  if (typeof data === "object") return Object.values(data ?? {}).flatMap(wordsIn);
  return String(data).toLowerCase().match(WORDS) ?? [];
}

/** An error may quote the call that it is about, whole or in part. */
export function withoutQuotes(detail: string, params: Params, kept: Params): string {
  if (isDeepStrictEqual(params, kept)) return detail;
  const shown = new Set(wordsIn(kept));
  const hidden = [...new Set(wordsIn(params))].filter((word) => !shown.has(word));
  const isQuote = (word: string) =>
    hidden.some((one) => word === one || (one.length >= MIN_PART && word.includes(one)));
  return detail.replace(/\S+/g, (chunk) => (wordsIn(chunk).some(isQuote) ? MASK : chunk));
}
