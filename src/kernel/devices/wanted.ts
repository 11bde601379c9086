/** Whether a value shows the state that a command should produce. */

import { isDeepStrictEqual } from "node:util";
import { distance, onWheel } from "../../lib/color.ts";
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import type { Value } from "../../model/device.ts";
import type { Want } from "../../model/plan.ts";

/** `loosely` is how a device with coarser steps, or fewer words, would show it. */
type Match = boolean | "loosely" | "unknown";

function matchOf(want: Want, value: Value, before: Value | undefined): Match {
  const shown = value[want.key] ?? null;
  switch (want.test) {
    case "one_of":
      return want.values.includes(shown) || (!!want.loose?.includes(shown) && "loosely");
    case "none_of":
      return !want.values.includes(shown);
    case "near": {
      if (shown === null) return want.mayLack ? "unknown" : want.optional;
      const isIn = ([min, max]: readonly [number, number]) => Number(shown) >= min && Number(shown) <= max;
      return isIn([want.min, want.max]) || (!!want.loose?.some(isIn) && "loosely");
    }
    case "color": {
      // A warm white has the hue of orange.
      if (!Array.isArray(shown) || (want.colored && value.color_mode === "color_temp")) return false;
      const point = onWheel(shown.map(Number));
      const isNear = want.loose?.some((one) => distance(one, point) <= (want.margin ?? 0));
      return distance(want.point, point) <= want.tolerance || (!!isNear && "loosely");
    }
    // A number or a list that is not shown counts as NaN, which fails every comparison.
    case "up":
      return Number(shown ?? Number.NaN) > Number(before?.[want.key] ?? Number.NaN);
    case "down":
      return Number(shown ?? Number.NaN) < Number(before?.[want.key] ?? Number.NaN);
    case "gains":
      return count(want.item, shown) > count(want.item, before?.[want.key]);
    case "loses":
      return count(want.item, shown) < count(want.item, before?.[want.key]);
    case "has":
      return count(want.item, shown) > 0;
    case "lacks":
      return count(want.item, shown) === 0;
    case "group": {
      const members = [shown ?? []].flat();
      return want.members.length > 0
        ? want.members.every((one) => members.includes(one))
        : members.length < 2;
    }
    case "unseen":
      return "unknown";
  }
}

/** Every attribute that a want looks at. */
export function keysOf({ key, test, or }: Want): string[] {
  const keys = test === "color" ? [key, "color_mode"] : [key];
  return or ? keys.concat(or.flatMap(keysOf)) : keys;
}

export const differs = (key: string, a: Value, b: Value): boolean =>
  !isDeepStrictEqual(a[key] ?? null, b[key] ?? null);

/** A loose match counts only if the value has changed, since a lost command leaves the old one. */
function judge(want: Want, value: Value, before: Value | undefined): boolean | "unknown" {
  const match = matchOf(want, value, before);
  const own = match === "loosely" ? !before || differs(want.key, value, before) || "unknown" : match;
  const other = want.or ? judgeAll(want.or, value, before) : false;
  if (own === true || other === true) return true;
  const isRewritten = want.rewritable && !!before && keysOf(want).some((key) => differs(key, value, before));
  return own || other || isRewritten ? "unknown" : false;
}

function judgeAll(wanted: readonly Want[], value: Value, before: Value | undefined): boolean | "unknown" {
  const each = wanted.map((want) => judge(want, value, before));
  return each.length > 0 && !each.includes(false) && (!each.includes("unknown") || "unknown");
}

/** `before` is what the device showed when the command was sent. */
export const shows = (want: Want, value: Value, before: Value | undefined): boolean =>
  judge(want, value, before) === true;

export const reached = (wanted: readonly Want[], value: Value, before?: Value): boolean =>
  judgeAll(wanted, value, before) === true;

/** A device that obeyed could show this, and so could one that did not. */
export const isInconclusive = (wanted: readonly Want[], value: Value | undefined, before?: Value): boolean =>
  !!value && judgeAll(wanted, value, before) === "unknown";

/** The value as it will be once these wants are met. */
export function project(value: Value, wanted: readonly Want[]): Value {
  const set = wanted.flatMap((want) => {
    if (want.test === "near") return [[want.key, want.key === "state" ? String(want.is) : want.is]];
    if (want.test === "one_of") return want.values.slice(0, 1).map((one) => [want.key, one]);
    // All that is known is that it will have left its present state.
    const leaves = want.test === "none_of" && want.values.includes(value[want.key] ?? null);
    return leaves ? [[want.key, "other"]] : [];
  });
  return { ...value, ...Object.fromEntries(set) };
}

/** The part of a value that bears on a command: all that a receipt or the ledger keeps of it. */
export function cite(wanted: readonly Want[], value: Value): Value {
  if ("job" in value) return value;
  const cited: { state: string; [key: string]: Json } = { state: value.state };
  for (const want of wanted) {
    // An alternative is worth naming only where the plain form is not shown.
    for (const key of matchOf(want, value, undefined) === true ? [want.key] : keysOf(want)) {
      const shown = value[key] ?? null;
      if (shown === null) continue;
      cited[key] = "item" in want && Array.isArray(shown) ? shown.filter(like(want.item)) : shown;
    }
  }
  return cited;
}

const like = (item: Params) => (one: Json) =>
  isRecord(one) && Object.entries(item).every(([field, wanted]) => one[field] === wanted);

const count = (item: Params, list: Json | undefined) =>
  Array.isArray(list) ? list.filter(like(item)).length : Number.NaN;
