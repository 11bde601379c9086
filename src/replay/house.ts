/** Stands in for the attestors. It tells the kernel what was recorded, and sends nothing anywhere. */

import type { Observation, Value } from "../model/device.ts";
import type { Basis, Brief } from "../model/marks.ts";
import type { Attach, Reports } from "../model/ports.ts";
import { BASES, type RoutePayload } from "../recording/marks.ts";

interface Place {
  /** Each route has an attestor of its own, since its connection is recorded with its commands. */
  readonly reports: Reports;
  described?: RoutePayload;
  shown?: Observation;
  connected: boolean;
}

const DEAF = { send() {}, read() {} };

const expanded = (brief: Brief, described?: RoutePayload): Value => ({
  ...described?.traits,
  ...(typeof brief === "string" ? { state: brief } : brief),
});

export function createReplayHouse(attach: Attach) {
  const places = new Map<string, Place>();
  // A call is only ever recorded while the hub is watching.
  const watcher = attach("the recording", DEAF);
  watcher.connected();
  watcher.watching();

  function read(id: string, basis: Basis, brief: Brief, covers?: readonly string[]): void {
    const place = places.get(id);
    if (!place) return;
    place.shown = { basis: BASES[basis], value: expanded(brief, place.described), covers };
    place.reports.observe(id, place.shown);
  }

  function connect(id: string, connected: boolean): void {
    const place = places.get(id);
    if (!place || place.connected === connected) return;
    place.connected = connected;
    if (connected) place.reports.connected();
    else {
      place.shown &&= { ...place.shown, basis: "stale" };
      place.reports.disconnected("as recorded");
    }
  }

  return {
    read,
    connect,
    route: (id: string | null | undefined) => places.get(id ?? "")?.described?.route,

    stood(described: RoutePayload, basis: Basis | null, brief: Brief | null, away = false): void {
      const { id } = described.route;
      const place = places.get(id) ?? { reports: attach(described.attestor, DEAF), connected: false };
      places.set(id, place);
      if (away) connect(id, false);
      if (place.described !== described) place.reports.describe(described.route);
      place.described = described;

      const { shown } = place;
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
      const place = places.get(id);
      place?.reports.remove(id);
      if (place) Object.assign(place, { described: undefined, shown: undefined });
    },
  };
}
