/** Reads and sends through the drivers. Only a confirmed device stays open. */

import type { Logger } from "pino";
import { messageOf } from "../../lib/errors.ts";
import { inTime } from "../../lib/waiting.ts";
import { type LanClient, LanError } from "../../links/lan.ts";
import type { Value } from "../../model/device.ts";
import type { Order, Reports, Sending } from "../../model/ports.ts";
import type { DrivenDevice } from "./driver.ts";
import type { TableEntry } from "./entry.ts";
import type { InspectNeeds } from "./inspect.ts";
import type { DeviceTable } from "./table.ts";

/** How long a send waits for a remembered device to describe itself again. */
const REINSPECTION_MS = 2000;

export function createSessions(
  table: DeviceTable,
  network: InspectNeeds,
  observe: Reports["observe"],
  log: Logger,
) {
  const open = new Map<TableEntry, DrivenDevice>();
  /** The devices whose next report is the answer to a read that the kernel asked for. */
  const asked = new WeakSet<TableEntry>();
  let isStopped = false;

  const isListed = (entry: TableEntry) => !isStopped && table.get(entry.id) === entry;

  function close(entry: TableEntry): void {
    const device = open.get(entry);
    open.delete(entry);
    device?.close();
  }

  function tell(entry: TableEntry, value: Value): void {
    if (value.state === "unavailable") table.miss(entry);
    else entry.absentSince = undefined;
    observe(entry.id, { value, basis: asked.delete(entry) ? "read" : "report" });
  }

  function deviceOf(entry: TableEntry): DrivenDevice | undefined {
    if (open.has(entry)) return open.get(entry);
    const { address, pin, description } = entry.found;
    const pinned = network.askerOf(address, pin);
    const ask: LanClient = (request) =>
      request.method === "SUBSCRIBE" && !table.isConfirmed(entry)
        ? Promise.reject(new LanError("it is not confirmed", true))
        : pinned(request);
    const device: DrivenDevice | undefined = description.open?.({
      ask,
      report(value) {
        if (open.get(entry) !== device) return;
        if (!table.isConfirmed(entry)) close(entry);
        tell(entry, value);
      },
    });
    if (device) open.set(entry, device);
    return device;
  }

  async function refresh(entry: TableEntry): Promise<void> {
    const { protocol, description } = entry.found;
    if (protocol === "mdns") return entry.absentSince === undefined ? table.assume(entry) : undefined;
    // A UPnP device that was absent is inspected again, since its control URLs may have changed.
    const wasAbsent = protocol === "upnp" && entry.absentSince !== undefined;
    if (!description.open || wasAbsent) {
      await table.visit(entry.found).catch(() => undefined);
      if (!isListed(entry)) return;
      const { traits, open } = entry.found.description;
      if (entry.absentSince !== undefined) return tell(entry, { ...traits, state: "unavailable" });
      if (!open) return tell(entry, { ...traits, state: "on" });
    }
    deviceOf(entry)?.read();
  }

  function poll(entry: TableEntry): void {
    if (!isListed(entry) || table.isIgnored(entry)) return;
    refresh(entry).catch((error) => log.warn(`${entry.id} cannot be read: ${messageOf(error)}`));
  }

  function sendNow(entry: TableEntry, order: Order, given: Sending, expiresAt: number): void {
    const sending: Sending = {
      ...given,
      expiresInMs: expiresAt - performance.now(),
      done(handover) {
        const hasExpired = handover.result === "rejected" && performance.now() >= expiresAt;
        given.done(hasExpired ? { ...handover, result: "unsent" } : handover);
      },
    };
    const isAllowed = isListed(entry) && table.isConfirmed(entry);
    const device = isAllowed ? deviceOf(entry) : undefined;
    if (device) device.send(order, sending);
    else
      sending.done({ result: "rejected", detail: isAllowed ? "it does not answer" : "it is not confirmed" });
  }

  return {
    close,
    poll,
    read(entry: TableEntry): void {
      asked.add(entry);
      poll(entry);
    },
    send(entry: TableEntry, order: Order, sending: Sending) {
      const expiresAt = performance.now() + sending.expiresInMs;
      if (entry.inspected || !table.isConfirmed(entry)) return sendNow(entry, order, sending, expiresAt);
      inTime(REINSPECTION_MS, table.visit(entry.found))
        .then(
          () => sendNow(entry, order, sending, expiresAt),
          (error) => sending.done({ result: "rejected", detail: messageOf(error) }),
        )
        .catch((error) => sending.done({ result: "unknown", detail: messageOf(error) }));
    },
    /** Closes what is open although a person has since ignored it, or withdrawn its confirmation. */
    prune(): void {
      for (const entry of open.keys())
        if (table.isIgnored(entry) || (!table.isConfirmed(entry) && !asked.has(entry))) close(entry);
    },
    isAsked: (entry: TableEntry) => asked.has(entry) && open.has(entry),
    stop(): void {
      isStopped = true;
      for (const entry of open.keys()) close(entry);
    },
  };
}
