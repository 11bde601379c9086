/** Turns what was asked into one command that can be sent and checked. */

import { isRecord, type Json, own, pick } from "../../lib/json.ts";
import { memoize } from "../../lib/maps.ts";
import { moved, stateUnknown, stepped } from "../../model/amounts.ts";
import { isKnown, type Route, type Value } from "../../model/device.ts";
import { wantsOf } from "../../model/expectations.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import type { CommandSpec, ParamSpec, Profile } from "../../model/profile.ts";
import { Refusal } from "../../model/refusal.ts";
import { asJob, hasJobs } from "./jobs.ts";
import { checkParams, fit, offers } from "./params.ts";
import { reached } from "./wanted.ts";

/** The direct commands that a command may turn out to be. */
export function meaningsOf(profile: Profile, command: string): string[] {
  const toggle = own(profile.toggles, command);
  if (toggle) return [toggle.send, toggle.otherwise];
  const step = own(profile.steps, command)?.step;
  return step ? [step, ...(own(profile.commands, command) ? [command] : [])] : [command];
}

export function paramOf(profile: Profile, command: string, key: string): ParamSpec | undefined {
  const specs = meaningsOf(profile, command).map((name) => own(profile.commands, name));
  return [own(profile.steps, command), ...specs].flatMap((spec) => own(spec?.params ?? {}, key) ?? [])[0];
}

export function isOffered(route: Route, profile: Profile, command: string, value: Value): boolean {
  const names = own(profile.commands, command) ? [command] : meaningsOf(profile, command);
  const specs = names.map((name) => own(profile.commands, name));
  return !route.readOnly && specs.every((spec) => spec && offers(spec, value));
}

export function commandsOf(route: Route, profile: Profile | undefined, value: Value): string[] {
  if (!profile) return [];
  return Object.keys({ ...profile.commands, ...profile.toggles, ...profile.steps }).filter((command) =>
    isOffered(route, profile, command, value),
  );
}

/** Leaves out, or brings into range, what other devices of this kind take but this one does not. */
export function fitted(profile: Profile | undefined, { command, params }: Asked, value: Value): Asked {
  const kept = Object.entries(params).flatMap(([key, given]): [string, Json][] => {
    const spec = profile && paramOf(profile, command, key);
    const taken = spec ? fit(key, spec, given, value) : given;
    return taken === undefined ? [] : [[key, taken]];
  });
  return { command, params: Object.fromEntries(kept) };
}

const travelOf = memoize(({ commands }: Profile) => [
  ...new Set(Object.values(commands).flatMap(({ via }) => via)),
]);

/** `value` is what the device will show once the commands ahead of this one have run. */
export function planFor(route: Route, profile: Profile | undefined, asked: Asked, value: Value): Plan {
  if (!profile || !isOffered(route, profile, asked.command, value)) {
    const list = commandsOf(route, profile, value).join(", ") || "none";
    throw new Refusal("unknown_command", `${route.id} has no command "${asked.command}" (it has ${list})`);
  }
  const direct = absolute(route, profile, unpacked(profile, asked), value);
  checkParams(direct.command, specOf(profile, direct.command), direct.params, value);
  const { command, params } = normalised(profile, direct, value);

  const spec = specOf(profile, command);
  const wiredAsToggle = profile.wired_as_toggle.includes(route.deviceClass ?? "");
  const isHidden = Object.keys(params).some((key) => spec.params[key]?.hides_effect);
  // A garage that is nearly shut is open.
  const wants = wantsOf(spec.expect, params, value);
  const wanted = wiredAsToggle ? wants.map(({ or: _, ...want }) => want) : wants;
  const plan: Plan = {
    command,
    params,
    property: isHidden ? undefined : spec.property,
    wanted: isHidden ? [] : wanted,
    via: spec.via,
    travel: travelOf(profile),
    faults: profile.faults,
    withinMs: (spec.within ?? profile.within) * 1000,
    fadeMs: Number(params.transition ?? 0) * 1000,
    settleMs: profile.settle * 1000,
    repeatable: spec.repeat && spec.property !== undefined && !wiredAsToggle && !isHidden,
    stop: spec.stop,
    reserve: spec.reserve || spec.stop,
    wiredAsToggle,
    fallsBack: profile.falls_back || !!route.fallsBack,
  };
  return spec.job && hasJobs(value) ? asJob(plan, spec.job) : plan;
}

export function asWatched(plan: Plan, profile: Profile | undefined): Plan {
  const wanted = plan.wanted.map((want) =>
    profile?.rewritable.includes(want.key) ? { ...want, rewritable: true } : want,
  );
  return { ...plan, wanted };
}

function specOf(profile: Profile, command: string): CommandSpec {
  const spec = profile.commands[command];
  if (!spec) throw new Error(`The profile's schema let through a reference to "${command}"`);
  return spec;
}

function unpacked(profile: Profile, { command, params }: Asked): Asked {
  const fields = Object.entries(params).flatMap(([key, given]): [string, Json][] =>
    paramOf(profile, command, key)?.unpacked && isRecord(given)
      ? Object.entries(given).filter(([field]) => paramOf(profile, command, field))
      : [[key, given]],
  );
  return { command, params: Object.fromEntries(fields) };
}

/** A toggle or a step, said as the state that it leads to. */
function absolute(route: Route, profile: Profile, { command, params }: Asked, value: Value): Asked {
  const toggle = own(profile.toggles, command);
  if (toggle) {
    if (!isKnown(value)) throw stateUnknown(command);
    const isDue =
      toggle.when?.includes(value.state) ??
      reached(wantsOf(specOf(profile, toggle.otherwise).expect, {}, value), value, value);
    const [chosen, other] = isDue ? [toggle.send, toggle.otherwise] : [toggle.otherwise, toggle.send];
    const takes = (name: string, key: string) => Object.hasOwn(specOf(profile, name).params, key);
    return { command: chosen, params: pick(params, (key) => takes(chosen, key) || !takes(other, key)) };
  }
  const step = own(profile.steps, command);
  if (!step) return { command, params };
  const target = specOf(profile, step.step);
  // A controller knows the device's own notch.
  if (own(profile.commands, command) && (route.standing || !offers(target, value)))
    return { command, params };
  checkParams(command, step, params, value);
  return { command: step.step, params: { [step.param]: stepped(target, step, { ...value, ...params }) } };
}

/** Spells each parameter one way, and takes a brightness of zero for what it is. */
function normalised(profile: Profile, { command, params }: Asked, value: Value): Asked {
  const spec = specOf(profile, command);
  const plain = Object.entries(params).map(([key, given]): [string, Json] => {
    const { as, times = 1, step } = spec.params[key] as ParamSpec;
    if (!as) return [key, given];
    // Without the dust, 50% is 128, as it is in Home Assistant.
    const amount = Math.round(Number((Number(given) * times).toFixed(6)));
    return [as, step ? moved(spec, as, amount, value) : amount];
  });
  const instead = plain.map(([key, given]) => given === 0 && spec.params[key]?.zero).find(Boolean);
  if (!instead || !offers(specOf(profile, instead), value)) {
    return { command, params: Object.fromEntries(plain) };
  }
  const kept = plain.filter(([key]) => Object.hasOwn(specOf(profile, instead).params, key));
  return { command: instead, params: Object.fromEntries(kept) };
}
