/** Whether a receipt is a miss, what it is put down to, and who put it right. */
import type { Host } from "../../kernel/host.ts";
import { addTo, groupBy, memoize } from "../../lib/maps.ts";
import { isOffline, type Route } from "../../model/device.ts";
import type { Receipt } from "../../model/receipt.ts";

/** `away`: Home Assistant, the broker or the hub was down. `missing` and `stopped` are an automation's own faults. */
export type Cause = "lost" | "offline" | "unpowered" | "away" | "missing" | "stopped";

export interface Miss {
  readonly cause: Cause;
  readonly putRightBy?: "repeat" | "goal" | "auto_retry";
}

/** By state and reason. Any other failure is a lost command. */
const CAUSES: Readonly<Record<string, Cause>> = {
  "failed offline": "offline",
  "failed unknown_device": "missing",
  "failed run_stopped": "stopped",
  "uncertain offline": "offline",
  "uncertain no_answer": "lost",
  "expired not_sent": "away",
  "expired away": "away",
  "expired restart": "away",
  "waiting offline": "offline",
  "waiting missed": "lost",
  "waiting away": "away",
};

/** The device did as it was told, by an automation that a hold let have its way. */
const HOLD_GAVE_UP = ["tug_of_war", "not_undone"];

export const causeOf = ({ state, reason }: Receipt): Cause | undefined =>
  CAUSES[`${state} ${reason}`] ??
  (state === "failed" && !HOLD_GAVE_UP.includes(reason ?? "") ? "lost" : undefined);

/** What was refused, withdrawn or never approved is no command. */
export const isCommand = (receipt: Receipt): boolean =>
  !["refused", "cancelled", "expired"].includes(receipt.state) || !!causeOf(receipt);

/** `earlier` is what it was put down to before it was revised, and `waited` what its goal has waited for. */
export function missOf(receipt: Receipt, earlier?: Cause, waited?: Cause): Miss | undefined {
  const { state, reason, attempts } = receipt;
  if (state !== "verified") {
    // A miss stays one when someone else takes over, or its goal ends.
    const cause = causeOf(receipt) ?? (state === "superseded" ? earlier : undefined) ?? waited;
    return cause && { cause };
  }
  if (reason === "put_right") return { cause: earlier ?? "lost", putRightBy: "auto_retry" };
  // The hub takes no credit for a device that was there already, or only slow.
  if (reason !== null) return undefined;
  if (waited) return { cause: waited, putRightBy: "goal" };
  return attempts > 1 ? { cause: "lost", putRightBy: "repeat" } : undefined;
}

/** One look at the house serves all the lamps of a scene. */
const LOOK_MS = 5000;
const LEAST_PEERS = 5;

/** Tells a lamp that is off at the wall from one whose gateway or network is down, by the devices beside it. */
export function createWallCheck({ clock, directory, authority, profiles }: Host) {
  let look: { at: number; isOutage(route: Route): boolean } | undefined;

  function lookAround() {
    const all = directory
      .routes()
      .filter((one) => Object.hasOwn(profiles, one.kind) && one.kind !== "automation");
    const devices = all.filter(({ contents, derived, auxiliary }) => !contents && !derived && !auxiliary);
    const sizes = new Map<string | undefined, number>();
    for (const { gateway } of devices) addTo(sizes, gateway?.id, 1);
    // Each Wi-Fi device is a gateway of its own, and they share the network.
    const groupOf = ({ gateway }: Route) =>
      gateway ? ((sizes.get(gateway.id) ?? 0) >= LEAST_PEERS ? gateway.id : "network") : "none";
    const groups = groupBy(devices, groupOf);
    const shareOffline = (routes: Route[]) =>
      routes.filter(({ id }) => isOffline(directory.value(id))).length / routes.length;
    const isDown = memoize((group: string) => {
      const peers = groups.get(group) ?? [];
      const others = peers.filter(({ kind }) => kind !== "light");
      return (
        (peers.length >= LEAST_PEERS && shareOffline(peers) >= 0.8) ||
        (others.length >= 2 && shareOffline(others) > 0.5)
      );
    });
    return { at: clock.now(), isOutage: (route: Route) => isDown(groupOf(route)) };
  }

  /** For a device that is offline. */
  return function isUnpowered(route: Route): boolean {
    if (isMarkedUnpowered(authority, route)) return true;
    if (route.kind !== "light" || directory.isImportant(route)) return false;
    if (!look || clock.now() - look.at > LOOK_MS) look = lookAround();
    return !look.isOutage(route);
  };
}

export const isMarkedUnpowered = (authority: Host["authority"], { identity }: Route): boolean =>
  authority.household().hushes.some(({ id, mode }) => id === identity && mode === "unpowered");
