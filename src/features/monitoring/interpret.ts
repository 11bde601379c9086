/** What someone else's call should bring about. Their controller has accepted it, so nothing here refuses it. */

import { fit, unmet } from "../../kernel/devices/params.ts";
import { asWatched, isOffered, paramOf, planFor } from "../../kernel/devices/plan.ts";
import type { Json } from "../../lib/json.ts";
import type { Route, Value } from "../../model/device.ts";
import { colorWants } from "../../model/expected-color.ts";
import type { Asked, Plan, Want } from "../../model/plan.ts";
import type { ParamSpec, Profile } from "../../model/profile.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";

export interface InterpretedCall {
  /** The call, with only the parameters that the profile declares and that are no secret. */
  readonly asked: Asked;
  /** Absent if what should come of it cannot be told. */
  readonly plan?: Plan;
  /** Sending `asked` again would do the same, and no more. */
  readonly repeatable: boolean;
}

export const isProfiled = ({ commands, toggles, steps }: Profile, command: string): boolean =>
  [commands, toggles, steps].some((list) => Object.hasOwn(list, command));

/** Templates make text of numbers, and Home Assistant reads it back. */
function coerced({ type }: Pick<ParamSpec, "type">, given: Json): Json {
  if (type === "numbers" && Array.isArray(given)) return given.map((one) => coerced({ type: "number" }, one));
  if (type !== "number" && type !== "integer") return given;
  const number = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
  return type === "integer" && typeof number === "number" ? Math.trunc(number) : number;
}

export function interpret(
  route: Route,
  profile: Profile,
  { command, params }: Asked,
  value: Value,
): InterpretedCall {
  const specOf = (key: string) => paramOf(profile, command, key);
  const offered = isOffered(route, profile, command, value);
  const kept: Record<string, Json> = {};
  /** What its controller drops, since the device does not take it. */
  const dropped: Record<string, Json> = {};
  const unread: Want[] = [];
  for (const [key, given] of Object.entries(params)) {
    const spec = specOf(key);
    // Secret parameters are left out, and a password field does not offer the command, so its value is never recorded.
    if (!offered || !spec || spec.secret || spec.type === "object") continue;
    const fitted = fit(key, spec, coerced(spec, given), value);
    if (fitted === undefined) dropped[key] = coerced(spec, given);
    else if (!unmet(spec, fitted, value)) kept[key] = fitted;
    else if (key !== "transition") unread.push({ key: "state", test: "unseen" });
  }
  const asked = { command, params: kept };
  const planned = orRefusal(() => planFor(route, profile, asked, value));
  const keys = Object.keys(params);
  if (planned instanceof Refusal || keys.some((key) => specOf(key)?.hides_effect))
    return { asked, repeatable: false };

  // What was asked and cannot be checked keeps the call from being verified, as orange does on a white lamp.
  const unchecked = [...unread, ...(planned.command === "turn_on" ? colorWants(dropped, value) : [])];
  const wanted = planned.wanted.length > 0 ? [...planned.wanted, ...unchecked] : [];
  const isAbsolute = Object.hasOwn(profile.commands, command) && !keys.some((key) => specOf(key)?.step);
  const isWhole = keys.every((key) => Object.hasOwn(kept, key) || Object.hasOwn(dropped, key));
  const repeatable = planned.repeatable && isAbsolute && isWhole;
  return { asked, plan: asWatched({ ...planned, wanted }, profile), repeatable };
}
