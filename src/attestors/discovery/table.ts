/** The listed devices. Everything that answers comes in through `visit`. */

import { isDeepStrictEqual } from "node:util";
import { getOrInsert } from "../../lib/maps.ts";
import type { Reports } from "../../model/ports.ts";
import {
  discoveredRouteOf,
  type FoundDevice,
  type ProbeTarget,
  shortDigest,
  type TableEntry,
} from "./entry.ts";
import { bearsOn, type IdentityMatch, judgeOf } from "./identity.ts";
import { type Inspect, MOST_PER_ADDRESS } from "./inspect.ts";
import type { Saved } from "./saved.ts";

export const MOST_LISTED = 1000;
/** How long a device that has answered counts as present, unless an announcement says otherwise. */
export const LEASE_MS = 30 * 60_000;

interface TableEvents {
  /** The device is new, back or changed, so its open session may be out of date. */
  renewed(entry: TableEntry, isElsewhere: boolean): void;
  left(entry: TableEntry): void;
  removed(entry: TableEntry): void;
}

export type DeviceTable = ReturnType<typeof createDeviceTable>;

export function createDeviceTable(reports: () => Reports, inspect: Inspect, on: TableEvents) {
  const entries = new Map<string, TableEntry>();
  const visits = new Map<string, Promise<TableEntry[]>>();
  let isStopped = false;

  const all = () => [...entries.values()];
  const confirmedPin = ({ id }: TableEntry) => reports().confirmedPin(id);
  const isIgnored = ({ id }: TableEntry) => reports().isIgnored(id);
  const isConfirmed = (entry: TableEntry) => confirmedPin(entry) === entry.found.pin && !isIgnored(entry);
  const isKept = (entry: TableEntry) => entry.added || confirmedPin(entry) !== undefined || isIgnored(entry);

  /** Reports what is known of the device before it has been read. */
  function assume({ id, inspected, found: { description } }: TableEntry): void {
    const state = description.kind === "service" && inspected ? "on" : "unknown";
    reports().observe(id, { value: { ...description.traits, state }, basis: "stale" });
  }

  function list(saved: Saved, inspected: boolean): TableEntry {
    const entry = { ...saved, inspected, expires: performance.now() + LEASE_MS, generation: 0 };
    entries.set(entry.id, entry);
    reports().describe(discoveredRouteOf(entry));
    assume(entry);
    return entry;
  }

  function remove(entry: TableEntry): void {
    entries.delete(entry.id);
    entry.generation++;
    on.removed(entry);
    reports().remove(entry.id);
  }

  /** Notes that it does not answer. Whoever calls this tells the kernel. */
  function miss(entry: TableEntry): void {
    if (entry.absentSince !== undefined) return;
    entry.absentSince = performance.now();
    entry.generation++;
    on.left(entry);
  }

  function depart(entry: TableEntry): void {
    if (entry.absentSince !== undefined) return;
    miss(entry);
    const value = { ...entry.found.description.traits, state: "unavailable" };
    reports().observe(entry.id, { value, basis: "report" });
  }

  function renew(entry: TableEntry, found: FoundDevice): void {
    const [before, route] = [entry.found, discoveredRouteOf(entry)];
    const isElsewhere = before.url !== found.url || before.pin !== found.pin || before.key !== found.key;
    const isChanged = isElsewhere || !isDeepStrictEqual(before.description.traits, found.description.traits);
    const isBack = entry.absentSince !== undefined || (!entry.inspected && !found.description.open);
    const confirmed = confirmedPin(entry);
    entry.displaced =
      found.pin === confirmed ? undefined : before.pin === confirmed ? before : entry.displaced;
    entry.found = { ...found, by: before.by };
    Object.assign(entry, { inspected: true, absentSince: undefined, expires: performance.now() + LEASE_MS });
    if (!isDeepStrictEqual(route, discoveredRouteOf(entry))) reports().describe(discoveredRouteOf(entry));
    if (!isChanged && !isBack) return;
    entry.generation++;
    assume(entry);
    on.renewed(entry, isChanged);
  }

  /** Makes room in the list. A device that a person has confirmed, ignored or added is never evicted. */
  function makeRoom({ address, by }: FoundDevice): boolean {
    const neighbours = all().filter(({ found }) => found.address === address);
    const crowd = neighbours.length >= MOST_PER_ADDRESS ? neighbours : entries.size >= MOST_LISTED && all();
    if (!crowd) return true;
    const spare = crowd.filter((entry) => !isKept(entry));
    const gone = spare.find(({ absentSince }) => absentSince !== undefined) ?? (by === "address" && spare[0]);
    if (gone) remove(gone);
    return !!gone;
  }

  function carryOut(verdict: IdentityMatch, found: FoundDevice): TableEntry | undefined {
    if (verdict.is === "spare") return verdict.entry;
    if (verdict.is === "same") {
      renew(verdict.entry, verdict.found);
      return verdict.entry;
    }
    if (!makeRoom(found)) return undefined;
    const rival = verdict.is === "rival";
    const id = rival || entries.has(found.key) ? `${found.key}-${shortDigest(found.pin)}` : found.key;
    if (entries.has(id)) return undefined;
    const entry = list({ id, rival, added: false, found }, true);
    on.renewed(entry, true);
    return entry;
  }

  /** Drops duplicates: a bare service at the address of a device with a driver, or a rival at the holder's address. */
  function dropDuplicates(entry: TableEntry): void {
    const { address, key, protocol } = entry.found;
    for (const other of all()) {
      if (other === entry || other.found.address !== address || protocol === "mdns") continue;
      const isDouble = other.rival && !entry.rival && other.found.key === key && !isKept(other);
      if (isDouble || other.found.protocol === "mdns") remove(other);
    }
  }

  async function place(found: FoundDevice, judge: ReturnType<typeof judgeOf>): Promise<TableEntry[]> {
    const isDriven = (entry: TableEntry) =>
      entry.found.address === found.address && entry.found.protocol !== "mdns";
    if (found.protocol === "mdns" && all().some(isDriven)) return [];
    const related = () => all().filter((entry) => bearsOn(found, entry));
    const generationsOf = (some: TableEntry[]) =>
      some.map(({ id, generation }) => `${id} ${generation}`).join();
    // Judging may wait for other hosts. If the list has changed meanwhile, it is judged again.
    for (let tries = 0; tries <= MOST_PER_ADDRESS && !isStopped; tries++) {
      const before = related();
      const generations = generationsOf(before);
      const verdict = await judge(found, before);
      if (isStopped || generations !== generationsOf(related())) continue;
      const entry = carryOut(verdict, found);
      if (!entry) return [];
      dropDuplicates(entry);
      return [entry];
    }
    return [];
  }

  async function look(target: ProbeTarget): Promise<TableEntry[]> {
    let placed: TableEntry[] = [];
    try {
      const together = await inspect(target);
      const judge = judgeOf(together, inspect, { confirmedPin, isKept });
      for (const found of together) placed = [...placed, ...(await place(found, judge))];
      return placed;
    } finally {
      const missing = all().filter((entry) => entry.found.url === target.url && !placed.includes(entry));
      if (!isStopped) missing.forEach(depart);
    }
  }

  return {
    all,
    get: (id: string) => entries.get(id),
    isConfirmed,
    isIgnored,
    isKept,
    assume,
    miss,
    depart,
    remove,
    restore: (saved: Saved) => list(saved, false),
    /** Lists what answers there, and marks what no longer does. It rejects with a plain reason. */
    visit: (target: ProbeTarget): Promise<TableEntry[]> =>
      getOrInsert(visits, target.url, () => look(target).finally(() => visits.delete(target.url))),
    stop(): void {
      isStopped = true;
    },
  };
}
