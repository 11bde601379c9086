/**
 * A dead device misses every call in the same way. The first few go into the chain, and then one a day until it shows
 * life. The rest are rows and are not repeated, or an automation that calls it every minute would wear out the card.
 */
import type { Host } from "../../kernel/host.ts";
import { getOrInsert } from "../../lib/maps.ts";
import { isKnown, type Route } from "../../model/device.ts";
import type { Requester } from "../../model/roles.ts";

export const CHAINED_IN_A_ROW = 5;
const REMINDER_MS = 24 * 3600_000;

export function createStreaks({ clock, directory, on }: Host) {
  /** By identity and then by requester: how many misses have been chained, and when the last was. */
  const streaks = new Map<string, Map<string, { count: number; at: number }>>();

  on("read", ({ identity }, { value, provenance }, before) => {
    if (!streaks.has(identity) || !isKnown(value) || value.state === before?.value.state) return;
    // A state that is only assumed changes whether or not the device lives.
    if (isKnown(before?.value) && provenance !== "attested") return;
    forget({ identity });
  });
  on("receipt", ({ state, reason, device }) => {
    const route =
      streaks.size > 0 && state === "verified" && reason !== "already" && directory.route(device ?? "");
    if (route) forget(route);
  });
  on("forgotten", forget);

  function forget({ identity }: Pick<Route, "identity">): void {
    streaks.delete(identity);
  }

  return {
    /** Counts a miss if it is to be chained. An important device's always is. */
    isNews(route: Route, { id }: Requester): boolean {
      if (directory.isImportant(route)) return true;
      const ofDevice = getOrInsert(streaks, route.identity, () => new Map());
      const { count = 0, at = 0 } = ofDevice.get(id) ?? {};
      if (count >= CHAINED_IN_A_ROW && clock.now() - at < REMINDER_MS) return false;
      ofDevice.set(id, { count: count + 1, at: clock.now() });
      return true;
    },
  };
}
