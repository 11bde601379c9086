/** Which of a reading's attributes can bear on a command. No others are recorded: they may hold a title, or a token. */

import { meaningsOf } from "../kernel/devices/plan.ts";
import { cite, keysOf } from "../kernel/devices/wanted.ts";
import { isRecord, type Json, own } from "../lib/json.ts";
import { levelsOf } from "../model/caution.ts";
import type { Value } from "../model/device.ts";
import { traitsOf } from "../model/expectations.ts";
import type { Asked, Plan } from "../model/plan.ts";
import type { ParamSpec, Profile } from "../model/profile.ts";
import { withMaskedUrls } from "../model/urls.ts";

/** Those that the kernel reads by name, whatever the profile says. */
const COMMON_TRAITS = ["supported_features", "unit_of_measurement", "document_formats"];

/** The attributes that say what a device can do, and so seldom change. */
export function traitKeys(profile: Profile | undefined): string[] {
  const needed = ({ needs = {} }: Pick<ParamSpec, "needs">) => Object.keys(needs);
  const named = Object.values(profile?.commands ?? {}).flatMap((command) => [
    ...needed(command),
    ...Object.values(command.params).flatMap((spec) => [...needed(spec), spec.min, spec.max, spec.options]),
    ...traitsOf(command.expect),
  ]);
  const steps = Object.values(profile?.steps ?? {}).map(({ by }) => by);
  return [...new Set([...COMMON_TRAITS, ...named, ...steps])].filter((key) => typeof key === "string");
}

/** A step starts from an attribute that the command which it comes to need not name. */
export function steppedKeys(profile: Profile | undefined, { command, params }: Asked): string[] {
  if (!profile) return [];
  return meaningsOf(profile, command).flatMap((name) => {
    const spec = own(profile.commands, name);
    const steps = own(profile.steps, command) || Object.keys(params).some((key) => spec?.params[key]?.step);
    const moves = Object.values(spec?.expect ?? {}).some((one) => isRecord(one) && "moves" in one);
    return spec && (steps || moves) ? Object.keys(spec.expect) : [];
  });
}

/** As much of the value as these plans can see. */
export function citedFor(plans: readonly Plan[], value: Value, more: readonly string[] = []): Value {
  const cited: { state: string; [key: string]: Json } = { state: value.state };
  function keep(key: string, shown = value[key]): void {
    if (shown === undefined || shown === null) return;
    const before = cited[key];
    // Two commands may each cite their own items of one list.
    const isList = Array.isArray(before) && Array.isArray(shown) && (key === "jobs" || shown.some(isRecord));
    if (isList) cited[key] = [...new Set([...before, ...shown])];
    else cited[key] ??= shown;
  }

  for (const { wanted, via, stop, job } of plans) {
    const seen = cite(wanted, value);
    for (const want of wanted) for (const key of keysOf(want)) keep(key, seen[key]);
    if (via.length > 0 || stop) keep("current_position");
    for (const key of Object.keys(job?.marks ?? {})) keep(key, withMaskedUrls(value)[key]);
    if (job?.name && Array.isArray(value.jobs))
      keep(
        "jobs",
        value.jobs.filter((one) => isRecord(one) && one.name === job.name),
      );
  }
  for (const key of ["unproved", "outage"].concat(...plans.map(levelsOf), more)) keep(key);
  return cited;
}
