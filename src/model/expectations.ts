/** Fills a profile's expectations from a command's parameters, and from what the device says that it can do. */
import type { Point } from "../lib/color.ts";
import type { Json, Params } from "../lib/json.ts";
import { amountOf } from "./amounts.ts";
import type { Value } from "./device.ts";
import { COLOR_TRAITS, colorWants } from "./expected-color.ts";
import { shownTemperatures, TEMPERATURE_TRAITS } from "./expected-temperature.ts";
import type { Want } from "./plan.ts";
import type { Expectation, Near } from "./profile.ts";

type Expectations = Readonly<Record<string, Expectation>>;

const DUST = 1e-9;
const QUARTER_HOUR_MS = 900_000;

/** `$name` is a parameter and `@name` an attribute. Of several terms, the first that has a value counts. */
function filled(terms: Json, params: Params, value: Value): Json | undefined {
  if (Array.isArray(terms))
    return terms.map((term) => filled(term, params, value)).find((one) => one !== undefined);
  if (typeof terms !== "string") return terms;
  if (terms.startsWith("@")) return value[terms.slice(1)] ?? undefined;
  return terms.startsWith("$") ? params[terms.slice(1)] : terms;
}

const around = (middle: number, by: number): Point => [middle - by - DUST, middle + by + DUST];
const nearest = (level: number, step: number) => Math.round(level / step) * step;

/** What steps that the device does not state would make of `is`. `now` is what it shows before the command. */
function steppedLevels(is: number, now: number, spec: Near): { likely: number[]; possible: number[] } {
  const { tolerance = 0, likely_steps = [], possible_steps = [] } = spec;
  // A device that shows a level between two steps hardly has those steps.
  const fits = (step: number) => Number.isNaN(now) || Math.abs(nearest(now, step) - now) <= tolerance + DUST;
  const likely = likely_steps.filter((step) => fits(step) && nearest(is, step) !== 0);
  const others = [...likely_steps.filter((step) => !likely.includes(step)), ...possible_steps.filter(fits)];
  return {
    likely: likely.map((step) => nearest(is, step)),
    // A level below the first step may come out as nothing, or as that step.
    possible: others.flatMap((step) => nearest(is, step) || (is > 0 && fits(step) ? [0, step] : [])),
  };
}

/**
 * A move into one of `ranges` may be all that the device can do, or may have stopped short. The step at which it
 * `stands`, once the commands ahead have run, proves nothing either.
 */
function doubtfulWants(key: string, is: number, now: number, ranges: Point[], stands?: Point): Want[] {
  const within = ([min, max]: Point): Want => ({ key, test: "near", is, min, max, optional: false });
  const [first, ...loose] = ranges;
  const moves: Want[] = Number.isNaN(now) ? [] : [{ key, test: is > now ? "up" : "down" }];
  const moved = first ? [{ ...within(first), loose }, ...moves] : [];
  const doubts = stands ? [{ ...within(stands), or: moved }] : moved;
  return doubts.length > 0 ? [...doubts, { key, test: "unseen" }] : [];
}

function nearWant(key: string, is: number, spec: Near, value: Value): Want {
  const { tolerance = 0, margin, possible_margin } = spec;
  const now = Number(value[key] ?? Number.NaN);
  const notch = amountOf(spec.rounded_up_to, value);
  const slack = Math.max(tolerance, (amountOf(spec.rounded_to, value) ?? 0) / 2);
  const [min] = around(is, slack);
  const [, max] = around(notch ? Math.ceil(is / notch - DUST) * notch : is, slack);
  const { likely, possible } = steppedLevels(is, now, spec);
  const steps = likely.map((one) => around(one, tolerance / 2));
  const holdsNow = ([low, high]: Point) => now >= low && now <= high;
  const loose = spec.temperature
    ? shownTemperatures(is, value[key], value).map((one) => around(one, tolerance))
    : steps.filter((step) => !holdsNow(step));
  if (margin) loose.push(around(is, margin));
  const doubtful = possible.map((one) => around(one, tolerance / 2));
  if (possible_margin) doubtful.push(around(is, possible_margin));
  const or = doubtfulWants(key, is, now, doubtful, steps.find(holdsNow));
  return {
    ...{ key, test: "near", is, min, max, optional: spec.optional ?? false },
    ...(loose.length > 0 && { loose }),
    ...(spec.may_lack && { mayLack: true }),
    ...(or.length > 0 && { or }),
  };
}

/** Home Assistant shows an instant in UTC. One without an offset is in the house's zone, which could be any. */
function instantWant(key: string, given: string): Want {
  const hasOffset = /(Z|[+-]\d\d:\d\d)$/.test(given);
  const time = Date.parse(given.replace(" ", "T") + (hasOffset ? "" : "Z"));
  if (Number.isNaN(time)) return { key, test: "unseen" };
  const spelt = (quarters: number) =>
    new Date(time + quarters * QUARTER_HOUR_MS).toISOString().replace(/\.\d+Z$/, "+00:00");
  if (hasOffset) return { key, test: "one_of", values: [spelt(0)] };
  const loose = Array.from({ length: 105 }, (_, index) => spelt(index - 56));
  return { key, test: "one_of", values: [], loose };
}

/** One that names a missing parameter wants nothing. */
function wantOf(key: string, expected: Expectation, params: Params, value: Value): Want | Want[] {
  const fill = (terms: Json) => filled(terms, params, value);

  if (typeof expected !== "object" || expected === null) return wantOf(key, { is: expected }, params, value);
  if (Array.isArray(expected)) {
    const values = expected.map(fill).filter((term) => term !== undefined);
    return values.length > 0 ? { key, test: "one_of", values } : [];
  }
  if ("not" in expected) return { key, test: "none_of", values: expected.not };
  if ("color" in expected) return colorWants(params, value);
  if ("unseen" in expected) return fill(expected.unseen) === undefined ? [] : { key, test: "unseen" };
  if ("instant" in expected) return instantWant(key, String(fill(expected.instant)));
  if ("group" in expected) return { key, test: "group", members: [fill(expected.group) ?? []].flat() };
  if ("moves" in expected) {
    const from = Number(value[key] ?? Number.NaN);
    const isSeen = !Number.isNaN(from) && from !== amountOf(expected.limit, value);
    return isSeen ? { key, test: expected.moves } : [];
  }
  if ("list" in expected) {
    const fields = Object.entries(expected.item).map(([field, terms]) => [field, fill(terms)]);
    return {
      key,
      test: expected.list,
      item: Object.fromEntries(fields.filter(([, one]) => one !== undefined)),
    };
  }
  if ("or" in expected) {
    return { key, test: "one_of", values: [expected.is], or: wantsOf(expected.or, params, value) };
  }
  if ("loosely" in expected) return { key, test: "one_of", values: [expected.is], loose: expected.loosely };

  const is = fill(expected.is);
  if (is === undefined) return [];
  if (typeof is === "number") return nearWant(key, is, expected, value);
  // Slats may close at either end.
  if (Array.isArray(is)) {
    const [first, ...others] = is.map((one) => nearWant(key, Number(one), expected, value));
    return first ? { ...first, ...(others.length > 0 && { or: others }) } : [];
  }
  // A level that is given as `true` stays as it is. Home Assistant shows some flags as "on" and "off".
  if (typeof is === "boolean" && expected.tolerance !== undefined) return [];
  return { key, test: "one_of", values: typeof is === "boolean" ? [is, is ? "on" : "off"] : [is] };
}

export function wantsOf(expect: Expectations, params: Params, value: Value): Want[] {
  return Object.entries(expect).flatMap(([key, expected]) => wantOf(key, expected, params, value));
}

/** The attributes that `wantsOf` reads to learn what the device can do. */
export function traitsOf(expect: Expectations): string[] {
  return Object.values(expect).flatMap((one) => {
    if (typeof one !== "object" || one === null || Array.isArray(one)) return [];
    if ("color" in one) return COLOR_TRAITS;
    if ("moves" in one) return typeof one.limit === "string" ? [one.limit] : [];
    if (!("is" in one) || "or" in one || "loosely" in one) return [];
    const named = [one.is]
      .flat()
      .flatMap((term) => (String(term).startsWith("@") ? String(term).slice(1) : []));
    const steps = [one.rounded_to, one.rounded_up_to].filter((key) => key !== undefined);
    return [...named, ...steps, ...(one.temperature ? TEMPERATURE_TRAITS : [])];
  });
}
