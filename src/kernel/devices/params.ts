import { clamp } from "../../lib/color.ts";
import { rgbOfName } from "../../lib/color-names.ts";
import { isRecord, type Json, own, type Params, pick } from "../../lib/json.ts";
import { optionsOf, rangeOf } from "../../model/amounts.ts";
import type { Value } from "../../model/device.ts";
import { isBeyondLamp } from "../../model/expected-color.ts";
import type { CommandSpec, ParamSpec } from "../../model/profile.ts";
import { Refusal } from "../../model/refusal.ts";

/** Whether a device that shows `value` is offered this command or parameter. */
export function offers({ feature, needs }: Pick<ParamSpec, "feature" | "needs">, value: Value): boolean {
  if (feature && !(Number(value.supported_features ?? 0) & feature)) return false;
  if (!needs) return true;
  return Object.entries(needs).every(([attribute, wanted]) => {
    const shown = value[attribute];
    return wanted.some((one) => (Array.isArray(shown) ? shown.includes(one) : shown === one));
  });
}

/** What the parameter must be, if it is not. The given value is never quoted: it may be a secret. */
export function unmet(spec: ParamSpec, given: Json, value: Value): string | undefined {
  const [min, max] = rangeOf(spec, value);
  switch (spec.type) {
    case "boolean":
      return typeof given === "boolean" ? undefined : "true or false";
    case "object":
      return isRecord(given) ? undefined : "an object";
    case "color_name":
      return typeof given === "string" && rgbOfName(given) ? undefined : "the name of a CSS colour";
    case "strings": {
      const list = [given].flat();
      return list.length > 0 && list.every((one) => typeof one === "string")
        ? undefined
        : "text, or a list of texts";
    }
    case "number":
    case "integer": {
      if (spec.or_true && given === true) return undefined;
      const whole = spec.type === "integer";
      const fits = typeof given === "number" && given >= min && given <= max;
      if (fits && (!whole || Number.isInteger(given))) return undefined;
      return `a ${whole ? "whole " : ""}number${Number.isFinite(max - min) ? ` from ${min} to ${max}` : ""}`;
    }
    case "numbers": {
      const maxima = spec.maxima ?? [];
      const fits = (one: Json, index: number) =>
        typeof one === "number" && one >= 0 && one <= (maxima[index] ?? 0);
      if (Array.isArray(given) && given.length === maxima.length && given.every(fits)) return undefined;
      return `a list of ${maxima.length} numbers from 0 up to [${maxima.join(", ")}]`;
    }
    case "string": {
      if (typeof given !== "string") return "text";
      const options = optionsOf(spec, value);
      if (options && !options.includes(given)) return `one of ${options.join(", ")}`;
      if (spec.pattern && !new RegExp(spec.pattern).test(given)) return `text that matches ${spec.pattern}`;
      if (given.length < min) return `at least ${min} characters long`;
      return given.length > max ? `at most ${max} characters long` : undefined;
    }
  }
}

/** A scene stores what a lamp showed, which may be a little past its limit, or no effect that it lists. */
export function fit(key: string, spec: ParamSpec, given: Json, value: Value): Json | undefined {
  if (!offers(spec, value) || isBeyondLamp({ [key]: given }, value)) return undefined;
  if (!spec.fitted || !unmet(spec, given, value)) return given;
  return typeof given === "number" ? clamp(Math.round(given), ...rangeOf(spec, value)) : undefined;
}

type Takes = Pick<CommandSpec, "params" | "some_params">;

export function checkParams(name: string, command: Takes, params: Params, value: Value): void {
  const refuse = (why: string) => new Refusal("bad_params", why);
  const offered = () => Object.keys(pick(command.params, (key) => offers(command.params[key] ?? {}, value)));
  const list = () => offered().join(", ") || "none";
  const taken = new Map<string, string>();

  for (const [key, given] of Object.entries(params)) {
    const spec = own(command.params, key);
    if (!spec || !offers(spec, value)) {
      throw refuse(`${name} takes no parameter "${key}" on this device (it takes ${list()})`);
    }
    const must = unmet(spec, given, value);
    if (must) throw refuse(`${key} must be ${must}`);
    const slot = spec.exclusive ?? spec.as ?? key;
    if (taken.has(slot)) throw refuse(`${taken.get(slot)} and ${key} cannot be given together`);
    taken.set(slot, key);
  }
  for (const key in command.params) {
    const spec = command.params[key];
    if (spec?.required && !Object.hasOwn(params, key) && offers(spec, value))
      throw refuse(`${name} needs the parameter ${key}`);
  }
  if (isBeyondLamp(params, value)) throw refuse("this lamp can show only shades of white");
  if (command.some_params && taken.size === 0) throw refuse(`${name} needs one of ${list()}`);
}
