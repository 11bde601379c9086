/** A command to a controller's entity is checked by asking the device itself, where a route leads straight to it. */
import { own, pick } from "../../lib/json.ts";
import { isOffline, type Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import type { Profile } from "../../model/profile.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Directory } from "./directory.ts";
import { planFor } from "./plan.ts";
import { reached } from "./wanted.ts";

export interface ReadBack {
  /** The route whose readings judge the command. */
  readonly reader: Route;
  readonly plan: Plan;
}

/** The routes that can stand in for a controller's word on a device just now. */
export const directRoutes = (directory: Directory, route: Route): Route[] =>
  (route.standing && !route.contents ? directory.siblings(route) : []).filter(
    ({ id, kind, grade, standing, pin }) =>
      kind === route.kind &&
      grade &&
      !standing &&
      directory.isConfirmed({ id, pin }) &&
      !isOffline(directory.value(id)) &&
      directory.connection(id)?.connected,
  );

export function bestCheck(
  directory: Directory,
  profile: Profile | undefined,
  route: Route,
  plan: Plan,
): ReadBack {
  function through(reader: Route): ReadBack[] {
    const value = directory.value(reader.id);
    const direct = orRefusal(() => planFor(reader, profile, plan, value));
    if (direct instanceof Refusal || direct.command !== plan.command) return [];

    if (direct.job) {
      const spec = own(profile?.commands ?? {}, plan.command);
      const patterns = Object.entries(spec?.job?.marked_by ?? {});
      const marks = pick(plan.params, (key) => patterns.some(([marking]) => marking === key));
      const isShown = patterns.every(([key, pattern]) => new RegExp(pattern).test(String(marks[key])));
      // With more to it than it must have, such as "enqueue", it need not begin now.
      const isPlain = Object.keys(plan.params).every((key) => spec?.params[key]?.required);
      if (patterns.length === 0 || !isShown || !isPlain) return [];
      return [{ reader, plan: { ...direct, job: { ...direct.job, marks } } }];
    }
    // A television's renderer is idle while the television plays something else.
    const seesAnother = reader.announced && direct.wanted.some(({ key }) => key === "state");
    // Nothing would change, and it cannot be asked.
    const staysSilent = !reader.readable && reached(plan.wanted, directory.value(route.id));
    if (direct.wanted.length === 0 || seesAnother || staysSilent) return [];
    return [
      { reader, plan: { ...plan, wanted: direct.wanted, fallsBack: plan.fallsBack || direct.fallsBack } },
    ];
  }

  return directRoutes(directory, route).flatMap(through)[0] ?? { reader: route, plan };
}
