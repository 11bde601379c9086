/** Turns failures into few notices: one incident per device, or per gateway when many fail together. */

import type { Host } from "../../kernel/host.ts";
import { isKnown, isOffline, type Reading, type Route } from "../../model/device.ts";
import type { Incident, Notice } from "../../model/incident.ts";
import type { Receipt } from "../../model/receipt.ts";
import { isInForce } from "../monitoring/index.ts";

/** The wait before an incident opens, so that a late answer, an automatic repeat or a manual retry raises none. */
export const PATIENCE_MS = 30_000;
/** The grace period after a controller starts, while its devices come back one by one. */
export const STARTUP_GRACE_MS = 300_000;
/** A device that keeps failing and recovering is notified once a day at most. */
const RENEWAL_MS = 24 * 3600_000;
/** Further incidents are only listed, except for devices that secure the house, which are always notified. */
const NOTICES_PER_DAY = 5;
const GATEWAY_FROM = 3;
/** An incident lapses after this long, or a device that is never commanded again would keep it open for ever. */
const LAPSE_MS = 7 * 24 * 3600_000;

export interface NotedIncidents {
  readonly open: readonly Incident[];
  /** When each was notified, and when each open one began, in steady time. Older data has dates instead. */
  readonly told: Readonly<Record<string, number | string>>;
  readonly began?: Readonly<Record<string, number>>;
}

/** `tell` is given no notice if only the list has changed. */
export function createIncidents(
  { clock, directory, authority }: Host,
  noted: NotedIncidents | undefined,
  tell: (open: Incident[], notice?: Notice) => void,
) {
  const open = new Map(noted?.open.map((incident) => [incident.id, incident]));
  const changed = (notice?: Notice) => tell([...open.values()], notice);
  const toldAt = new Map(
    Object.entries(noted?.told ?? {}).map(([id, at]) => [
      id,
      typeof at === "string" ? clock.timeOf({ at }) : at,
    ]),
  );
  const began = new Map(Object.entries(noted?.began ?? {}));
  /** Failures that wait for `PATIENCE_MS` to pass. */
  const pending = new Map<string, { route: Route; receipt: Receipt; cancelTimer(): void }>();
  const ageOf = (time: number) => clock.steady() - time;
  const lastedMs = ({ id, since }: Incident) => ageOf(clock.timeOf({ at: since, steady: began.get(id) }));
  const incidentOf = (id: string) =>
    [...open.values()].find(({ devices }) => devices.some(({ device }) => device === id));

  function isMuted(id: string, reason: string | null): boolean {
    const mute = authority.household().hushes.find((one) => one.id === directory.route(id)?.identity);
    return (
      mute?.mode === "muted" ||
      (mute?.mode === "snoozed" && isInForce(mute, clock)) ||
      (mute?.mode === "unpowered" && reason === "offline")
    );
  }

  function dropPending(id: string): void {
    pending.get(id)?.cancelTimer();
    pending.delete(id);
  }

  /** Keeps the incident, and announces it if that is due. */
  function file(incident: Incident, route: Route): void {
    const toldToday = [...toldAt].flatMap(([id, at]) => (ageOf(at) < RENEWAL_MS ? id : []));
    const hasRoom = incident.id !== route.id || toldToday.length < NOTICES_PER_DAY;
    const isDue =
      !incident.told && (directory.isImportant(route) || (hasRoom && !toldToday.includes(incident.id)));
    const filed = { ...incident, told: incident.told || isDue };
    open.set(filed.id, filed);
    if (isDue) toldAt.set(filed.id, clock.steady());
    changed(isDue ? { event: "opened", incident: filed } : undefined);
  }

  function raise(route: Route): void {
    const { gateway } = route;
    const together = [...pending.values()].filter((one) => gateway && one.route.gateway?.id === gateway.id);
    const ofGateway = gateway && open.get(gateway.id);
    const isMany = together.length >= GATEWAY_FROM;
    // A late failure joins its gateway's incident while that is recent. A device that secures the house does not.
    const isStraggler = !!ofGateway && lastedMs(ofGateway) < RENEWAL_MS && !directory.isImportant(route);
    const shared = gateway && (isMany || isStraggler) ? gateway.id : undefined;

    const failed = shared ? together : [pending.get(route.id) ?? []].flat();
    for (const one of failed) dropPending(one.route.id);
    const devices = failed
      .filter((one) => !isMuted(one.route.id, one.receipt.reason))
      .map(({ route, receipt: { id, reason, message } }) => ({
        device: route.id,
        name: route.name,
        receipt: id,
        reason,
        message,
      }));
    if (devices.length === 0) return;
    const earlier = shared ? ofGateway : undefined;
    const goesOn = earlier && lastedMs(earlier) < RENEWAL_MS;
    const incident = { id: shared ?? route.id, devices: [...(earlier?.devices ?? []), ...devices] };
    if (!goesOn) began.set(incident.id, clock.steady());
    file(
      { ...incident, since: goesOn ? earlier.since : clock.date(), told: !!goesOn && earlier.told },
      route,
    );
  }

  function release(id: string, event: Notice["event"]): void {
    dropPending(id);
    const incident = incidentOf(id);
    if (!incident) return;
    const devices = incident.devices.filter(({ device }) => device !== id);
    if (devices.length > 0) open.set(incident.id, { ...incident, devices });
    else open.delete(incident.id);
    changed(devices.length === 0 && incident.told ? { event, incident } : undefined);
  }

  return {
    list: (): Incident[] => [...open.values()],

    heard(receipt: Receipt): void {
      const route = receipt.final && !receipt.members && directory.route(receipt.device ?? "");
      if (!route) return;
      // A device that was already in the wanted state has not shown that it obeys commands again.
      const isProof = receipt.reason !== "already" || pending.get(route.id)?.receipt.reason === "offline";
      if (receipt.state === "verified" && isProof) release(route.id, "recovered");
      const isEarly = clock.now() - directory.connectedSince(route.id) < STARTUP_GRACE_MS;
      if (receipt.state !== "failed" || ["settled", "rejected"].includes(receipt.reason ?? "") || isEarly)
        return;
      const known = incidentOf(route.id);
      // The incident has not been notified yet, and may be due for that now.
      if (known && !known.told) file(known, route);
      if (known || pending.has(route.id)) return;
      pending.set(route.id, { route, receipt, cancelTimer: clock.after(PATIENCE_MS, () => raise(route)) });
    },

    observe({ id }: Route, { value }: Reading, before: Reading | undefined): void {
      if (pending.size + open.size === 0 || !isKnown(value) || (before && !isOffline(before.value))) return;
      const reason =
        pending.get(id)?.receipt.reason ??
        incidentOf(id)?.devices.find(({ device }) => device === id)?.reason;
      if (reason === "offline") release(id, "recovered");
    },

    /** Lets go of what has been muted or has lapsed; with `all`, of everything. */
    review(all = false): void {
      if (all) [...pending.keys()].forEach(dropPending);
      for (const [id, at] of toldAt) if (ageOf(at) >= RENEWAL_MS) toldAt.delete(id);
      for (const id of began.keys()) if (!open.has(id)) began.delete(id);
      for (const incident of open.values()) {
        for (const { device, reason } of incident.devices)
          if (all || isMuted(device, reason) || lastedMs(incident) > LAPSE_MS) release(device, "dismissed");
      }
    },

    toNote: (): NotedIncidents => ({
      open: [...open.values()],
      began: Object.fromEntries(began),
      told: Object.fromEntries([...toldAt].filter(([, at]) => ageOf(at) < RENEWAL_MS)),
    }),
  };
}
