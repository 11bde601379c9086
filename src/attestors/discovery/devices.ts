/** Discovery without its sockets: the device list, its inputs, and the periodic checks that keep it current. */
import type { Logger } from "pino";
import type { Attach, Attestor, Reports } from "../../model/ports.ts";
import type { ProbeTarget, RosterEntry } from "./entry.ts";
import { createFollowing } from "./following.ts";
import { type InspectNeeds, inspectorOf } from "./inspect.ts";
import { createSightingIntake } from "./intake.ts";
import { createRoster, LEASE_MS } from "./roster.ts";
import { openSaved, type RosterFile } from "./saved.ts";

const ROUND_MS = 1000;
export const POLL_MS = 60_000;
const POLLS_PER_ROUND = 4;
/** How long a device stays listed after it has left, unless a person has confirmed, ignored or added it. */
export const LINGER_MS = 10 * 60_000;

export function trackDevices(attach: Attach, network: InspectNeeds, file: RosterFile, log: Logger) {
  const saved = openSaved(file, log);
  const polled = new WeakMap<RosterEntry, number>();
  let attached: Reports | undefined;
  let rounds: NodeJS.Timeout | undefined;

  const attestor: Attestor = {
    send(order, sending) {
      const entry = roster.get(order.route);
      if (entry) following.send(entry, order, sending);
      else sending.done({ result: "rejected", detail: "the device is gone" });
    },
    read(id) {
      const entry = roster.get(id);
      if (!entry) return;
      // The first read after a confirmation: the device must be remembered before anything is sent to it.
      save();
      polled.set(entry, performance.now());
      following.read(entry);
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

  const roster = createRoster(reports, inspectorOf(network), {
    renewed(entry, isElsewhere) {
      const isAsked = following.isAsked(entry);
      if (isElsewhere || entry.found.protocol === "upnp") following.close(entry);
      if (isAsked || roster.isConfirmed(entry)) poll(entry);
      if (roster.isKept(entry)) save();
    },
    left: (entry) => intake.seek(entry),
    removed: (entry) => following.close(entry),
  });
  const intake = createSightingIntake(roster, network.busyMs, log);
  const following = createFollowing(roster, network, (id, seen) => reports().observe(id, seen), log);

  let isRestored = false;
  function save(): void {
    if (isRestored) saved.save(roster.all().filter(roster.isKept));
  }

  function poll(entry: RosterEntry): void {
    polled.set(entry, performance.now());
    if (entry.ousted) intake.revisit(entry.ousted);
    if (!entry.ousted || following.isAsked(entry) || roster.isConfirmed(entry)) following.poll(entry);
  }

  function expire(entry: RosterEntry, now: number): void {
    entry.expires = now + LEASE_MS;
    if (entry.found.protocol === "mdns" || roster.isIgnored(entry)) roster.depart(entry);
    else intake.revisit(entry.found);
  }

  function round(): void {
    const now = performance.now();
    const due: RosterEntry[] = [];
    for (const entry of roster.all()) {
      if (now - (entry.absentSince ?? now) > LINGER_MS && !roster.isKept(entry)) roster.remove(entry);
      else if (entry.expires <= now) expire(entry, now);
      else if (now - (polled.get(entry) ?? -POLL_MS) >= POLL_MS)
        if (roster.isConfirmed(entry) || (entry.ousted && !roster.isIgnored(entry))) due.push(entry);
    }
    due.sort((one, other) => (polled.get(one) ?? 0) - (polled.get(other) ?? 0));
    due.slice(0, POLLS_PER_ROUND).forEach(poll);
    following.prune();
    save();
  }

  for (const device of saved.devices) roster.restore(device);
  isRestored = true;

  return {
    attach: () => void reports(),
    hear: intake.hear,
    doubt: intake.doubt,
    /** Lists what is there, and remembers it. */
    async add(target: ProbeTarget): Promise<string[]> {
      const entries = await roster.visit(target);
      for (const entry of entries) entry.added = true;
      save();
      return entries.map(({ id }) => id);
    },
    forget(id: string): void {
      const entry = roster.get(id);
      if (entry) roster.remove(entry);
      save();
    },
    stop(): void {
      save();
      clearInterval(rounds);
      for (const part of [intake, roster, following]) part.stop();
    },
  };
}
