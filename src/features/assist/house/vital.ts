/** The devices that "everything" leaves out: those that are or look important, and plugs that are always on. */

import type { Host } from "../../../kernel/host.ts";
import type { Route } from "../../../model/device.ts";
import { isLighting, metersIn, reasonFor } from "../../alerts/index.ts";

/** A plug that has been on for this long feeds something that is meant to stay on. */
const ALWAYS_MS = 48 * 3_600_000;

export function createVitals({ directory, clock, on, stateOf }: Host) {
  const stored = stateOf<Record<string, number>>("plugs_last_off");
  const now = () => Date.parse(clock.date());
  const isRecent = (at = Number.NEGATIVE_INFINITY) => now() - at < ALWAYS_MS;
  /** When each plug was last seen off, by its identity. */
  const lastOff = new Map(Object.entries(stored.read() ?? {}));
  stored.saveInBatches(() => {
    const recent = [...lastOff].filter(([, at]) => isRecent(at));
    return recent.length > 0 ? Object.fromEntries(recent) : null;
  });
  on("read", ({ kind, identity }, { value }, before) => {
    if (kind === "switch" && before?.value.state === "off" && value.state !== "off")
      lastOff.set(identity, now());
  });

  // One that the hub has never seen off counts too, since it cannot know what that feeds.
  const isAlwaysOn = (route: Route) =>
    route.kind === "switch" &&
    directory.value(route.id)?.state === "on" &&
    !isRecent(lastOff.get(route.identity)) &&
    !isLighting(route);

  function isVital(id: string, within: readonly string[] = []): boolean {
    const route = directory.route(id);
    if (!route || within.includes(id)) return false;
    const parts = [
      ...(route.contents?.type === "group" ? route.contents.members : []),
      ...(route.wraps ?? []),
    ];
    const meters = route.kind === "switch" && route.unit ? metersIn(directory.routes()) : [];
    if (directory.isImportant(route) || reasonFor(route, meters)) return true;
    // A lamp or a fan that is made of a plug says what the plug feeds.
    if (route.kind !== "switch" && route.contents?.type !== "group") return false;
    return parts.length > 0 ? parts.some((part) => isVital(part, [...within, id])) : isAlwaysOn(route);
  }
  return ({ id }: Pick<Route, "id">) => isVital(id);
}
