/** Discovery without its sockets: the device list, its inputs, and the periodic checks that keep it current. */
import type { Logger } from "pino";
import type { Attach, Attestor, Reports } from "../../model/ports.ts";
import type { ProbeTarget, TableEntry } from "./entry.ts";
import { type InspectNeeds, inspectorOf } from "./inspect.ts";
import { createSightingIntake } from "./intake.ts";
import { type DeviceFile, openSaved } from "./saved.ts";
import { createSessions } from "./sessions.ts";
import { createDeviceTable, LEASE_MS } from "./table.ts";

const ROUND_MS = 1000;
export const POLL_MS = 60_000;
const POLLS_PER_ROUND = 4;
/** How long a device stays listed after it has left, unless a person has confirmed, ignored or added it. */
export const LINGER_MS = 10 * 60_000;

export function trackDevices(attach: Attach, network: InspectNeeds, file: DeviceFile, log: Logger) {
  const saved = openSaved(file, log);
  const polled = new WeakMap<TableEntry, number>();
  let attached: Reports | undefined;
  let rounds: NodeJS.Timeout | undefined;

  const attestor: Attestor = {
    send(order, sending) {
      const entry = table.get(order.route);
      if (entry) sessions.send(entry, order, sending);
      else sending.done({ result: "rejected", detail: "the device is gone" });
    },
    read(id) {
      const entry = table.get(id);
      if (!entry) return;
      // The first read after a confirmation: the device must be remembered before anything is sent to it.
      save();
      polled.set(entry, performance.now());
      sessions.read(entry);
    },
  };

  /** Attaches to the kernel on first use, so that a house without such devices shows no connection for them. */
  function reports(): Reports {
    if (attached) return attached;
    attached = attach("the network", attestor);
    attached.connected();
    rounds = setInterval(round, ROUND_MS).unref();
    return attached;
  }

  const table = createDeviceTable(reports, inspectorOf(network), {
    renewed(entry, isElsewhere) {
      const isAsked = sessions.isAsked(entry);
      if (isElsewhere || entry.found.protocol === "upnp") sessions.close(entry);
      if (isAsked || table.isConfirmed(entry)) poll(entry);
      if (table.isKept(entry)) save();
    },
    left: (entry) => intake.seek(entry),
    removed: (entry) => sessions.close(entry),
  });
  const intake = createSightingIntake(table, network.busyMs, log);
  const sessions = createSessions(table, network, (id, seen) => reports().observe(id, seen), log);

  let isRestored = false;
  function save(): void {
    if (isRestored) saved.save(table.all().filter(table.isKept));
  }

  function poll(entry: TableEntry): void {
    polled.set(entry, performance.now());
    if (entry.displaced) intake.revisit(entry.displaced);
    if (!entry.displaced || sessions.isAsked(entry) || table.isConfirmed(entry)) sessions.poll(entry);
  }

  function expire(entry: TableEntry, now: number): void {
    entry.expires = now + LEASE_MS;
    if (entry.found.protocol === "mdns" || table.isIgnored(entry)) table.depart(entry);
    else intake.revisit(entry.found);
  }

  function round(): void {
    const now = performance.now();
    const due: TableEntry[] = [];
    for (const entry of table.all()) {
      if (now - (entry.absentSince ?? now) > LINGER_MS && !table.isKept(entry)) table.remove(entry);
      else if (entry.expires <= now) expire(entry, now);
      else if (now - (polled.get(entry) ?? -POLL_MS) >= POLL_MS)
        if (table.isConfirmed(entry) || (entry.displaced && !table.isIgnored(entry))) due.push(entry);
    }
    due.sort((one, other) => (polled.get(one) ?? 0) - (polled.get(other) ?? 0));
    due.slice(0, POLLS_PER_ROUND).forEach(poll);
    sessions.prune();
    save();
  }

  for (const device of saved.devices) table.restore(device);
  isRestored = true;

  return {
    attach: () => void reports(),
    hear: intake.hear,
    doubt: intake.doubt,
    /** Lists what is there, and remembers it. */
    async add(target: ProbeTarget): Promise<string[]> {
      const entries = await table.visit(target);
      for (const entry of entries) entry.added = true;
      save();
      return entries.map(({ id }) => id);
    },
    forget(id: string): void {
      const entry = table.get(id);
      if (entry) table.remove(entry);
      save();
    },
    stop(): void {
      save();
      clearInterval(rounds);
      for (const part of [intake, table, sessions]) part.stop();
    },
  };
}
