/** A parameter's range, options and steps on one device, from the attributes that its profile names. */
import { isRecord, type Json } from "../lib/json.ts";
import { isKnown, type Value } from "./device.ts";
import type { CommandSpec, ParamSpec, StepSpec } from "./profile.ts";
import { Refusal } from "./refusal.ts";

/** A profile's number, which may be the name of an attribute. */
export function amountOf(amount: number | string | undefined, value: Value): number | undefined {
  const found = typeof amount === "string" ? value[amount] : amount;
  return typeof found === "number" ? found : undefined;
}

export function optionsOf({ options }: ParamSpec, value: Value): readonly Json[] | undefined {
  const found = typeof options === "string" ? value[options] : options;
  return Array.isArray(found) ? found : undefined;
}

export function rangeOf(spec: ParamSpec, value: Value): [min: number, max: number] {
  return [amountOf(spec.min, value) ?? -Infinity, amountOf(spec.max, value) ?? Infinity];
}

export const stateUnknown = (what: string) =>
  new Refusal("state_unknown", `${what} depends on the device's state, which is not known`);

/** `value` includes the step's own parameters. */
export function stepped(command: CommandSpec, { param, by, direction }: StepSpec, value: Value): Json {
  const spec = command.params[param] as ParamSpec;
  const options = optionsOf(spec, value);
  const sign = direction === "down" ? -1 : 1;
  if (!options) return moved(command, param, sign * (amountOf(by, value) ?? 1), value);
  if (direction === "first" || direction === "last")
    return options.at(direction === "first" ? 0 : -1) ?? null;
  const index = options.indexOf(shownFor(command, param, value) ?? null);
  if (index < 0) throw stateUnknown(`The next ${param}`);
  const next = options.at((index + sign) % options.length) ?? null;
  return value.cycle === false ? (options[index + sign] ?? options[index] ?? null) : next;
}

/** What the device shows for a parameter: the attribute that is expected to follow it. */
function shownFor(command: CommandSpec, param: string, value: Value): Json | undefined {
  const [key] =
    Object.entries(command.expect).find(
      ([, want]) => [isRecord(want) && "is" in want ? want.is : want].flat()[0] === `$${param}`,
    ) ?? [];
  return key && isKnown(value) ? value[key] : undefined;
}

export function moved(command: CommandSpec, param: string, by: number, value: Value): number {
  const spec = command.params[param] as ParamSpec;
  const from = spec.zero && value.state === "off" ? 0 : Number(shownFor(command, param, value) ?? Number.NaN);
  if (Number.isNaN(from)) throw stateUnknown(`A step of ${param}`);
  const [min, max] = rangeOf(spec, value);
  const to = Math.min(max, Math.max(min, from + by));
  // Rounded down, because a fan takes 67% as its third speed of three; the rest is floating-point dust.
  return spec.type === "integer" ? Math.floor(to + 1e-9) : Number(to.toFixed(6));
}
