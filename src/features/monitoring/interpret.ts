/** What someone else's call should bring about. Their controller has accepted it, so nothing here refuses it. */

import { offers, unmet } from "../../kernel/devices/params.ts";
import { asWatched, isOffered, meaningsOf, planFor } from "../../kernel/devices/plan.ts";
import { type Json, own } from "../../lib/json.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Asked, Plan } from "../../model/plan.ts";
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
function coerced({ type }: ParamSpec, given: Json): Json {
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
  const specOf = (key: string) =>
    meaningsOf(profile, command).flatMap(
      (name) => own(own(profile.commands, name)?.params ?? {}, key) ?? [],
    )[0];
  const offered = isOffered(route, profile, command, value);
  const kept = Object.entries(params).flatMap(([key, given]): [string, Json][] => {
    const spec = specOf(key);
    // Secret parameters are left out, and a password field does not offer the command, so its value is never recorded.
    const usable = offered && spec && !spec.secret && spec.type !== "object" && offers(spec, value);
    return usable && !unmet(spec, coerced(spec, given), value) ? [[key, coerced(spec, given)]] : [];
  });
  const asked = { command, params: Object.fromEntries(kept) };
  const keys = Object.keys(params);
  const plan = orRefusal(() => planFor(route, profile, asked, value));
  if (plan instanceof Refusal || keys.some((key) => profile.watched.hidden_by.includes(key)))
    return { asked, repeatable: false };

  const isAbsolute = Object.hasOwn(profile.commands, command) && !keys.some((key) => specOf(key)?.step);
  // A parameter that this device does not take was dropped by its controller too.
  const isWhole = keys.every((key) => Object.hasOwn(asked.params, key) || !offers(specOf(key) ?? {}, value));
  const repeatable = plan.repeatable && isAbsolute && isWhole;
  return { asked, plan: asWatched(plan, profile), repeatable };
}
