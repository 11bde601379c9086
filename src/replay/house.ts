/** Stands in for the attestors. It tells the kernel what was recorded, and sends nothing anywhere. */

import { memoize } from "../lib/maps.ts";
import type { Observation, Value } from "../model/device.ts";
import type { Basis, Brief } from "../model/marks.ts";
import type { Attach, Reports } from "../model/ports.ts";
import { BASES, type RoutePayload } from "../recording/marks.ts";

interface ReplayedRoute {
  /** A route that goes away needs an attestor of its own, since its connection is recorded with its commands. */
  reports: Reports;
  described?: RoutePayload;
  shown?: Observation;
  connected: boolean;
}

const NO_OP_ATTESTOR = { send() {}, read() {} };

const expanded = (brief: Brief, described?: RoutePayload): Value => ({
  ...described?.traits,
  ...(typeof brief === "string" ? { state: brief } : brief),
});

export function createReplayHouse(attach: Attach) {
  const routes = new Map<string, ReplayedRoute>();
  // A call is only ever recorded while the hub is watching.
  const watcher = attach("the recording", NO_OP_ATTESTOR);
  watcher.connected();
  watcher.watching();
  /** An attestor that connects wakes every command, and one that was due would go on before its recorded timer. */
  const steadyOf = memoize((name: string) => {
    const reports = attach(name, NO_OP_ATTESTOR);
    reports.connected();
    return reports;
  });
  const steady = new WeakSet<ReplayedRoute>();

  function read(id: string, basis: Basis, brief: Brief, covers?: readonly string[]): void {
    const known = routes.get(id);
    if (!known) return;
    known.shown = { basis: BASES[basis], value: expanded(brief, known.described), covers };
    known.reports.observe(id, known.shown);
  }

  function connect(id: string, connected: boolean): void {
    const known = routes.get(id);
    if (!known || known.connected === connected) return;
    known.connected = connected;
    if (steady.delete(known) && known.described) {
      known.reports = attach(known.described.attestor, NO_OP_ATTESTOR);
      known.reports.describe(known.described.route);
    }
    if (connected) known.reports.connected();
    else {
      known.shown &&= { ...known.shown, basis: "stale" };
      known.reports.disconnected("as recorded");
    }
  }

  return {
    read,
    connect,
    route: (id: string | null | undefined) => routes.get(id ?? "")?.described?.route,

    /** `isAsked` says that a new request found it so, which is no change of its connection. */
    stood(
      described: RoutePayload,
      basis: Basis | null,
      brief: Brief | null,
      away: boolean,
      isAsked: boolean,
    ): void {
      const { id } = described.route;
      const known = routes.get(id) ?? {
        reports: attach(described.attestor, NO_OP_ATTESTOR),
        connected: false,
      };
      routes.set(id, known);
      if (away) connect(id, false);
      else if (isAsked && !known.connected) {
        steady.add(Object.assign(known, { reports: steadyOf(described.attestor), connected: true }));
        known.described = undefined;
      }
      if (known.described !== described) known.reports.describe(described.route);
      known.described = described;

      const { shown } = known;
      const value = brief === null ? undefined : expanded(brief, described);
      if (basis && value && shown?.basis === BASES[basis] && shown.value.state === value.state) {
        // It is the reading that the kernel has already, of which a new command can see other attributes.
        for (const key of Object.keys(shown.value)) Reflect.deleteProperty(shown.value, key);
        Object.assign(shown.value, value);
      } else if (basis && value) read(id, basis, value);
      connect(id, !away);
    },

    called: (route: string, command: string, run: string) =>
      watcher.called({ route, command, params: {}, caller: {}, run }),

    remove(id: string): void {
      const known = routes.get(id);
      known?.reports.remove(id);
      routes.delete(id);
    },
  };
}
