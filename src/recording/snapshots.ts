/** The state of the devices when a request arrives. What seldom changes has an entry of its own, written on first use. */

import { isDeepStrictEqual } from "node:util";
import { hasJobs } from "../kernel/devices/jobs.ts";
import type { RecorderHost } from "../kernel/recording/recorder.ts";
import { type Json, own } from "../lib/json.ts";
import { memoize } from "../lib/maps.ts";
import type { Route } from "../model/device.ts";
import type { Mark } from "../model/marks.ts";
import type { Asked, Plan } from "../model/plan.ts";
import { citedFor, steppedKeys, traitKeys } from "./cited.ts";
import { brief, CODES, type RoutePayload } from "./marks.ts";

/** Old entries can be dropped, so what a replay needs is said again after this many. */
const RESTATED_AFTER = 2000;
/** In a large house it is said less often, or most commands would carry a description. */
const ENTRIES_PER_ROUTE = 50;

export function createSnapshots({ directory, journal, profiles, household, runtime, plans }: RecorderHost) {
  const written = new Map<string, Omit<RoutePayload, "attestor"> & { seq: number }>();
  const traitKeysOf = memoize((kind: string) => traitKeys(own(profiles, kind)));
  let runtimeAt = journal.head().seq;

  function traitsOf({ id, kind }: Route) {
    const value = directory.value(id);
    const traits: Record<string, Json> = hasJobs(value) ? { jobs: [] } : {};
    for (const key of traitKeysOf(kind)) if (value[key] !== undefined) traits[key] = value[key];
    return traits;
  }

  function describe(route: Route): void {
    const { seq: head } = journal.head();
    if (head - runtimeAt > RESTATED_AFTER)
      runtimeAt = journal.record({ kind: "runtime", parents: [], words: runtime() });

    const [known, traits] = [written.get(route.id), traitsOf(route)];
    const isFresh = known && head - known.seq <= Math.max(RESTATED_AFTER, ENTRIES_PER_ROUTE * written.size);
    if (isFresh && isDeepStrictEqual(known.route, route) && isDeepStrictEqual(known.traits, traits)) return;
    // Hardware addresses only served to find a merge, which the route now names.
    const payload: RoutePayload = {
      route: { ...route, knows: undefined, knownAs: undefined, aliases: undefined, typed: undefined },
      traits,
      attestor: directory.connection(route.id)?.name ?? "",
    };
    const seq = journal.record({ kind: "route", parents: [], words: payload });
    written.set(route.id, { route, traits, seq });
  }

  const witnessOf = (route: Route) =>
    household().witnesses.find(({ identity }) => identity === route.identity);

  return {
    witnessOf,
    forget: (route: Route) => written.delete(route.id),

    /** These routes, the other ways to their devices, their witnesses, and all that they contain. */
    around(ids: readonly string[], except?: ReadonlySet<string>): Route[] {
      const reached = new Set(ids);
      const routes: Route[] = [];
      for (const id of reached) {
        const route = except?.has(id) ? undefined : directory.route(id);
        if (!route) continue;
        routes.push(route);
        const { contents } = route;
        const sensor = witnessOf(route)?.sensor;
        if (sensor) reached.add(sensor);
        for (const sibling of directory.siblings(route)) reached.add(sibling.id);
        for (const one of contents?.type === "group" ? contents.members : []) reached.add(one);
        for (const effect of contents && contents.type !== "group" ? contents.effects : [])
          if (typeof effect !== "string") reached.add(effect.route);
      }
      return routes;
    },

    /** How the route stands, for an entry about `device`, as far as its commands and these `coming` ones can see. */
    stood(route: Route, coming: readonly Plan[], asked?: Asked, device?: string): Mark {
      describe(route);
      // A refused command to a tracker must not put someone's whereabouts on record.
      const bears = coming.length > 0 || Object.keys(own(profiles, route.kind)?.commands ?? {}).length > 0;
      const reading = bears ? directory.reading(route.id) : undefined;
      const stepped = asked && steppedKeys(own(profiles, route.kind), asked);
      const basis = reading ? CODES[reading.basis] : null;
      const value = reading ? brief(citedFor([...coming, ...plans(route)], reading.value, stepped)) : null;
      if (!directory.connection(route.id)?.connected) return [0, "=", basis, value, route.id, true];
      return route.id === device ? [0, "=", basis, value] : [0, "=", basis, value, route.id];
    },
  };
}
