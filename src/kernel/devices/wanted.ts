/** The state that a command should produce, and whether a value shows it. */

import { isRecord, type Json, type Params } from "../../lib/json.ts";
import type { Value } from "../../model/device.ts";
import type { Point, Want } from "../../model/plan.ts";
import type { Expectation } from "../../model/profile.ts";
import { amountOf } from "./params.ts";

/** Fills a profile's expectation from the parameters. One that names a missing parameter wants nothing. */
export function wantOf(key: string, expected: Expectation, params: Params, value: Value): Want | undefined {
  const fill = (term: Json) =>
    typeof term === "string" && term.startsWith("$") ? params[term.slice(1)] : term;
  const fillAll = (terms: readonly Json[]) => terms.map(fill).filter((term) => term !== undefined);

  if (typeof expected !== "object") return wantOf(key, { is: expected }, params, value);
  if (Array.isArray(expected)) {
    const values = fillAll(expected);
    return values.length > 0 ? { key, test: "one_of", values } : undefined;
  }
  if ("not" in expected) return { key, test: "none_of", values: expected.not };
  if ("color" in expected) {
    const point = onColorWheel(fillAll(expected.color)[0]);
    return point && { key, test: "color", point, tolerance: expected.tolerance };
  }
  if ("list" in expected) {
    const item = Object.entries(expected.item).map(([field, term]) => [field, fill(term) ?? null]);
    return { key, test: expected.list, item: Object.fromEntries(item) };
  }

  const is = fill(expected.is);
  if (is === undefined) return undefined;
  // Home Assistant shows some flags as "on" and "off".
  if (typeof is === "boolean") return { key, test: "one_of", values: [is, is ? "on" : "off"] };
  if (typeof is !== "number") return { key, test: "one_of", values: [is] };
  const slack = Math.max(expected.tolerance ?? 0, (amountOf(expected.rounded_to, value) ?? 0) / 2) + 1e-9;
  const notch = amountOf(expected.rounded_up_to, value);
  const top = notch ? Math.ceil(is / notch - 1e-9) * notch : is;
  return { key, test: "near", is, min: is - slack, max: top + slack, optional: expected.optional ?? false };
}

/** `before` is what the device showed when the command was sent; only lists need it. */
export function shows(want: Want, value: Value, before: Value | undefined): boolean {
  const shown = value[want.key] ?? null;
  switch (want.test) {
    case "one_of":
      return want.values.includes(shown);
    case "none_of":
      return !want.values.includes(shown);
    case "near":
      return shown === null ? want.optional : Number(shown) >= want.min && Number(shown) <= want.max;
    case "color": {
      const point = onColorWheel(shown);
      return !!point && Math.hypot(point[0] - want.point[0], point[1] - want.point[1]) <= want.tolerance;
    }
    // A list that is not shown counts as NaN, which fails every comparison.
    case "gains":
      return count(want.item, shown) > count(want.item, before?.[want.key]);
    case "loses":
      return count(want.item, shown) < count(want.item, before?.[want.key]);
    case "has":
      return count(want.item, shown) > 0;
    case "lacks":
      return count(want.item, shown) === 0;
  }
}

export function reached(wanted: readonly Want[], value: Value, before?: Value): boolean {
  return wanted.length > 0 && wanted.every((want) => shows(want, value, before));
}

/** The value as it will be once these wants are met. */
export function project(value: Value, wanted: readonly Want[]): Value {
  const set = wanted.flatMap((want) => {
    if (want.test === "near") return [[want.key, want.key === "state" ? String(want.is) : want.is]];
    if (want.test === "one_of") return [[want.key, want.values[0]]];
    // All that is known is that it will have left its present state.
    const leaves = want.test === "none_of" && want.values.includes(value[want.key] ?? null);
    return leaves ? [[want.key, "other"]] : [];
  });
  return { ...value, ...Object.fromEntries(set) };
}

/** The part of a value that bears on a command: all that a receipt or the ledger keeps of it. */
export function cite(wanted: readonly Want[], value: Value): Value {
  if ("job" in value) return value;
  const cited = wanted.flatMap((want) => {
    const shown = value[want.key];
    if (shown === undefined || shown === null) return [];
    const relevant = "item" in want && Array.isArray(shown) ? shown.filter(like(want.item)) : shown;
    return [[want.key, relevant]];
  });
  return { state: value.state, ...Object.fromEntries(cited) };
}

const like = (item: Params) => (one: Json) =>
  isRecord(one) && Object.entries(item).every(([field, wanted]) => one[field] === wanted);

const count = (item: Params, list: Json | undefined) =>
  Array.isArray(list) ? list.filter(like(item)).length : Number.NaN;

/**
 * Lights convert a colour to a mode of their own, so colours are compared by hue and saturation: as points
 * on a wheel of radius 100. Takes [hue, saturation] or [red, green, blue].
 */
function onColorWheel(color: Json | undefined): Point | undefined {
  if (!Array.isArray(color)) return undefined;
  const [a = 0, b = 0, c] = color.map(Number);
  const top = Math.max(a, b, c ?? 0) || 1;
  const [angle, radius] =
    c === undefined
      ? [(a * Math.PI) / 180, b]
      : [Math.atan2(Math.sqrt(3) * (b - c), 2 * a - b - c), (100 * (top - Math.min(a, b, c))) / top];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}
