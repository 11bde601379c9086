/** What a goal ends with: off after on, closed after open, and otherwise the value from before. */
import { isOffered, planFor } from "../../kernel/devices/plan.ts";
import { reached } from "../../kernel/devices/wanted.ts";
import { type Json, own, pick } from "../../lib/json.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Asked } from "../../model/plan.ts";
import type { CommandSpec, ParamSpec, Profile } from "../../model/profile.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";

const OPPOSITES: Readonly<Record<string, string>> = {
  turn_on: "turn_off",
  open_cover: "close_cover",
  open_cover_tilt: "close_cover_tilt",
  open_valve: "close_valve",
  open: "lock",
  unlock: "lock",
};

/** Where a cover, a valve or a lock comes to rest, unless it is stopped or jams. */
export const ENDS = ["open", "closed", "locked", "unlocked"];

/** It switches off, closes, locks or arms. */
export const secures = (command: string | undefined = ""): boolean =>
  Object.values(OPPOSITES).includes(command) || command.startsWith("alarm_arm_");

export function oppositeOf(route: Route, profile: Profile, asked: Asked, value: Value): Asked | undefined {
  const command = own(OPPOSITES, asked.command);
  const spec = command && own(profile.commands, command);
  return spec && isOffered(route, profile, command, value)
    ? { command, params: codeIn(asked, spec) }
    : undefined;
}

/** A lock that needs a code to open needs it to lock too. */
const codeIn = ({ params }: Asked, spec: CommandSpec) =>
  pick(params, (key) => !!own(spec.params, key)?.secret);

function asParam({ type }: ParamSpec, shown: Json): Json {
  if (type === "boolean") return shown === true || shown === "on";
  return type === "number" || type === "integer" ? Number(shown) : shown;
}

/** A profile says which attribute shows each parameter. Read backwards, that gives the parameters for a value. */
function paramsShownBy(value: Value, spec: CommandSpec, asked: Asked) {
  return Object.entries(spec.expect).flatMap(([key, expected]): [string, Json][] => {
    const name = /"\$(\w+)"/.exec(JSON.stringify(expected))?.[1] ?? "";
    const [param, shown = null] = [own(spec.params, name), value[key]];
    const isNeeded = param && (param.required || Object.hasOwn(asked.params, name));
    return isNeeded && shown !== null ? [[name, asParam(param, shown)]] : [];
  });
}

/** The command that would bring the device back to `value` after `asked`, if it has one. */
export function restoring(route: Route, profile: Profile, asked: Asked, value: Value): Asked | undefined {
  const property = own(profile.commands, asked.command)?.property;
  const plans = Object.entries(profile.commands)
    .filter(([, spec]) => property !== undefined && spec.property === property && !spec.stop)
    .flatMap(([command, spec]) => {
      const params = { ...codeIn(asked, spec), ...Object.fromEntries(paramsShownBy(value, spec, asked)) };
      const plan = orRefusal(() => planFor(route, profile, { command, params }, value));
      return plan instanceof Refusal ? [] : plan;
    });
  // It goes by the plan's name, since a fan's "on at 0%" is an "off".
  const plan = plans.find(({ wanted }) => reached(wanted, value, value));
  return plan && { command: plan.command, params: plan.params };
}
