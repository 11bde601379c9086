/** Reads and sends through the drivers. Only a confirmed device stays open. */
import type { Logger } from "pino";
import { messageOf } from "../../lib/errors.ts";
import { inTime } from "../../lib/waiting.ts";
import { type LanClient, LanError } from "../../links/lan.ts";
import type { Observation, Value } from "../../model/device.ts";
import type { Order, Sending } from "../../model/ports.ts";
import type { DrivenDevice } from "./driver.ts";
import type { RosterEntry } from "./entry.ts";
import type { InspectNeeds } from "./inspect.ts";
import type { Roster } from "./roster.ts";

/** How long a send waits for a remembered device to describe itself again. */
const REINSPECTION_MS = 2000;

export function createFollowing(
  roster: Roster,
  network: InspectNeeds,
  observe: (id: string, observation: Observation) => void,
  log: Logger,
) {
  const open = new Map<RosterEntry, DrivenDevice>();
  /** The devices whose next report is the answer to a read that the kernel asked for. */
  const asked = new WeakSet<RosterEntry>();
  let isStopped = false;

  const isListed = (entry: RosterEntry) => !isStopped && roster.get(entry.id) === entry;

  function close(entry: RosterEntry): void {
    const device = open.get(entry);
    open.delete(entry);
    device?.close();
  }

  function tell(entry: RosterEntry, value: Value): void {
    if (value.state === "unavailable") roster.miss(entry);
    else entry.absentSince = undefined;
    observe(entry.id, { value, basis: asked.delete(entry) ? "read" : "report" });
  }

  function deviceOf(entry: RosterEntry): DrivenDevice | undefined {
    if (open.has(entry)) return open.get(entry);
    const { address, pin, description } = entry.found;
    const pinned = network.askerOf(address, pin);
    const ask: LanClient = (request) =>
      request.method === "SUBSCRIBE" && !roster.isConfirmed(entry)
        ? Promise.reject(new LanError("it is not confirmed", true))
        : pinned(request);
    const device: DrivenDevice | undefined = description.open?.({
      ask,
      report(value) {
        if (open.get(entry) !== device) return;
        if (!roster.isConfirmed(entry)) close(entry);
        tell(entry, value);
      },
    });
    if (device) open.set(entry, device);
    return device;
  }

  async function refresh(entry: RosterEntry): Promise<void> {
    const { protocol, description } = entry.found;
    if (protocol === "mdns") return entry.absentSince === undefined ? roster.assume(entry) : undefined;
    // A UPnP device that was absent is inspected again, since its control URLs may have changed.
    const isDoubted = protocol === "upnp" && entry.absentSince !== undefined;
    if (!description.open || isDoubted) {
      await roster.visit(entry.found).catch(() => undefined);
      if (!isListed(entry)) return;
      const { traits, open } = entry.found.description;
      if (entry.absentSince !== undefined) return tell(entry, { ...traits, state: "unavailable" });
      if (!open) return tell(entry, { ...traits, state: "on" });
    }
    deviceOf(entry)?.read();
  }

  function poll(entry: RosterEntry): void {
    if (!isListed(entry) || roster.isIgnored(entry)) return;
    refresh(entry).catch((error) => log.warn(`${entry.id} cannot be read: ${messageOf(error)}`));
  }

  function sendNow(entry: RosterEntry, order: Order, given: Sending, expiresAt: number): void {
    const sending: Sending = {
      ...given,
      expiresInMs: expiresAt - performance.now(),
      done(handover) {
        const hasExpired = handover.result === "rejected" && performance.now() >= expiresAt;
        given.done(hasExpired ? { ...handover, result: "unsent" } : handover);
      },
    };
    const isAllowed = isListed(entry) && roster.isConfirmed(entry);
    const device = isAllowed ? deviceOf(entry) : undefined;
    if (device) device.send(order, sending);
    else
      sending.done({ result: "rejected", detail: isAllowed ? "it does not answer" : "it is not confirmed" });
  }

  return {
    close,
    poll,
    read(entry: RosterEntry): void {
      asked.add(entry);
      poll(entry);
    },
    send(entry: RosterEntry, order: Order, sending: Sending) {
      const expiresAt = performance.now() + sending.expiresInMs;
      if (entry.inspected || !roster.isConfirmed(entry)) return sendNow(entry, order, sending, expiresAt);
      inTime(REINSPECTION_MS, roster.visit(entry.found))
        .then(
          () => sendNow(entry, order, sending, expiresAt),
          (error) => sending.done({ result: "rejected", detail: messageOf(error) }),
        )
        .catch((error) => sending.done({ result: "unknown", detail: messageOf(error) }));
    },
    /** Closes what is open although a person has since ignored it, or withdrawn its confirmation. */
    prune(): void {
      for (const entry of open.keys())
        if (roster.isIgnored(entry) || (!roster.isConfirmed(entry) && !asked.has(entry))) close(entry);
    },
    isAsked: (entry: RosterEntry) => asked.has(entry) && open.has(entry),
    stop(): void {
      isStopped = true;
      for (const entry of open.keys()) close(entry);
    },
  };
}
