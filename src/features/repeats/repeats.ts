import type { TrustedHost } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { type Caution, withCaution } from "../../model/caution.ts";
import type { Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import { createPulses, STATE_AFTER } from "./pulses.ts";
import { createSuspects } from "./suspects.ts";

export type Repeats = ReturnType<typeof createRepeats>;

export function createRepeats(host: TrustedHost) {
  const { directory, gate } = host;
  const pulses = createPulses(host);
  const suspicionOf = createSuspects(host);

  /** Every route to the device, and to whatever a command to it is passed on to. */
  function reachedThrough(first: string): Route[] {
    const ids = new Set([first]);
    const routes: Route[] = [];
    for (const id of ids) {
      const one = directory.route(id);
      if (!one) continue;
      routes.push(one);
      const members = one.contents?.type === "group" ? one.contents.members : [];
      const siblings = directory.siblings(one).map((sibling) => sibling.id);
      for (const next of [...siblings, ...members, ...(one.wraps ?? [])]) ids.add(next);
    }
    return routes;
  }

  function cautionOf(route: Route, command: string): Caution | undefined {
    const routes = reachedThrough(route.id);
    const state = own(STATE_AFTER, command);
    if (routes.some((one) => one.mayToggle)) return "toggle";
    // A lock or a cover that is built on a relay may switch it either way.
    const states = state ? [state] : Object.values(STATE_AFTER);
    if (routes.some((one) => states.some((to) => pulses.isPulse(one, to)))) return "pulse";
    if (routes.some(suspicionOf)) return "door";
    const isUntried = (one: Route) => one.kind === "switch" && !pulses.staysOn(one);
    return state === "on" && routes.some(isUntried) ? "untried" : undefined;
  }
  host.cautionWith(cautionOf);

  return {
    suspicionOf,
    cautionOf,
    reachedThrough,
    /** The kernel asks the same of its own repeats: of the profile, of `cautionOf` and of the gate. */
    isHarmless: (route: Route, plan: Plan): boolean =>
      withCaution(plan, cautionOf(route, plan.command)).repeatable &&
      gate.assess(route.id, plan.command) === "routine",
  };
}
