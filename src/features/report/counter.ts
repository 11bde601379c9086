/** Counts each command once, as it ended. */
import { LRUCache } from "lru-cache";
import type { Host } from "../../kernel/host.ts";
import { isOffline } from "../../model/device.ts";
import type { Receipt } from "../../model/receipt.ts";
import { FINAL_STATES } from "../../model/receipt-states.ts";
import { addCount, type Count, countIn, type Days, SLOT_MS } from "./days.ts";
import { type Cause, causeOf, createWallCheck, isCommand, type Miss, missOf } from "./misses.ts";

const MISSES_KEPT = 2000;
/** Auto-retry can put a miss right for an hour, so the misses of a little longer outlive a restart. */
const REVISABLE_MS = 2 * 3600_000;
const MISSES_SAVED = 200;
const SLOTS_PER_HOUR = 3600_000 / SLOT_MS;

/** Where a command is counted: when, and for whom by identity. */
interface Place {
  readonly time: number;
  readonly device?: string;
  readonly automation?: string;
}

type Counted = Place & Miss;

interface Noted {
  readonly misses: [id: string, Counted][];
  readonly waiting: [id: string, { readonly cause: Cause; readonly time: number }][];
}

const COUNT_OF: Partial<Record<Cause, Count>> = {
  offline: "offline",
  missing: "missing",
  stopped: "stopped",
};
const isDevicesFault = (miss: Miss | undefined) => miss?.cause === "lost" || miss?.cause === "offline";
const endingsOf = ({ history }: Receipt) =>
  history.filter(({ state }) => (FINAL_STATES as readonly string[]).includes(state));

/** An automation is known by its identity, which outlives a rename. */
export const automationKey = ({ directory }: Host, requester: string): string | undefined =>
  requester.startsWith("automation.") ? (directory.route(requester)?.identity ?? requester) : undefined;

export function countReceipts(host: Host, days: Days): void {
  const { clock, directory, on } = host;
  const stored = host.stateOf<Noted>("report_misses");
  const noted = stored.read();
  const isUnpowered = createWallCheck(host);
  /** What each recent miss was counted as, so that a revision can take it back. */
  const misses = new LRUCache<string, Counted>({ max: MISSES_KEPT });
  for (const [id, miss] of noted?.misses.toReversed() ?? []) misses.set(id, miss);
  /** The open goals that have missed. */
  const waiting = new Map(noted?.waiting);
  /** By device: the slot that it was last counted in, and whether it has failed since it last worked. */
  const latest = new Map<string, { slot: number; isFailing: boolean }>();

  stored.saveInBatches(() => {
    const from = Date.parse(clock.date()) - REVISABLE_MS;
    const recent = [...misses.entries()].filter(([, { time }]) => time > from);
    return { misses: recent.slice(0, MISSES_SAVED), waiting: [...waiting] };
  });

  function countCommand({ time, device, automation }: Place): void {
    const { day, addTotal } = days.at(time);
    addTotal("commands", 1);
    if (device) addCount(day.devices, device, "commands", 1);
    if (automation) addCount(day.automations, automation, "commands", 1);
  }

  function countMiss({ time, device, automation, cause, putRightBy }: Counted, change: 1 | -1): void {
    const { day, addTotal } = days.at(time);
    addTotal("misses", change);
    if (putRightBy) addTotal(putRightBy, change);
    else if (cause === "unpowered") addTotal("unpowered", change);
    if (cause === "unpowered" && device) addCount(day.devices, device, "unpowered", change);
    if (cause === "unpowered" || cause === "away") return;

    const blamed = isDevicesFault({ cause }) ? device : undefined;
    for (const count of ["misses", putRightBy && "putRight", COUNT_OF[cause]] as const) {
      if (count && blamed) addCount(day.devices, blamed, count, change);
      if (count && automation) addCount(day.automations, automation, count, change);
    }
    if (!blamed || !automation) return;
    const blame = day.blame[automation] ?? {};
    blame[blamed] = (blame[blamed] ?? 0) + change;
    day.blame[automation] = blame;
  }

  /** Only the first miss after a device has worked is noted. Two dead devices would otherwise seem to fail together. */
  function noteSlot(device: string, time: number, miss: Miss | undefined, isRevision: boolean): void {
    if (miss && !isDevicesFault(miss)) return;
    const { day, slot } = days.at(time);
    const [before, now] = [latest.get(device), Math.floor(time / SLOT_MS)];
    const isNew = !isRevision && before?.slot !== now && !before?.isFailing;
    latest.set(device, { slot: isNew ? now : (before?.slot ?? 0), isFailing: !!miss && !miss.putRightBy });
    if (isNew) {
      const hour = 1 << Math.floor(slot / SLOTS_PER_HOUR);
      addCount(day.devices, device, "slots", 1);
      addCount(day.devices, device, "hours", hour & ~countIn(day.devices.get(device), "hours"));
      day.commanded[slot] = (day.commanded[slot] ?? 0) + 1;
    }
    if (!isRevision && !miss) return;
    const others = day.missed[slot]?.filter((one) => one !== device) ?? [];
    if (miss && (isNew || before?.slot === now)) day.missed[slot] = [...others, device];
    else if (!miss && day.missed[slot]) day.missed[slot] = others;
  }

  function count(receipt: Receipt): void {
    const { id, revision, history } = receipt;
    const [earlier, waited] = [revision > 1 ? misses.get(id) : undefined, waiting.get(id)];
    waiting.delete(id);
    if (!isCommand(receipt) && !waited) return;
    // A failure that is too old to be remembered stays as it was counted.
    if (revision > 1 && !earlier && endingsOf(receipt).at(-2)?.state === "failed") return;

    const route = directory.route(receipt.device ?? "");
    // A goal may have been set long before it was due.
    const began = history.some(({ state }) => state === "waiting") ? endingsOf(receipt) : history;
    const place: Place = {
      time: earlier?.time ?? waited?.time ?? Date.parse(began[0]?.at ?? clock.date()),
      device: route?.identity,
      automation: automationKey(host, receipt.requester_id),
    };
    const found = missOf(receipt, earlier?.cause, waited?.cause);
    const miss = found && { ...place, ...found, cause: excused(receipt, found.cause) };
    if (revision === 1) countCommand(place);
    else if (!earlier && !miss) return;
    if (earlier) countMiss(earlier, -1);
    if (miss) countMiss(miss, 1);
    misses.set(id, miss);
    if (place.device) noteSlot(place.device, place.time, miss, revision > 1);
  }

  function excused({ device }: Receipt, cause: Cause): Cause {
    const route = cause === "offline" && directory.route(device ?? "");
    return route && isOffline(directory.value(route.id)) && isUnpowered(route) ? "unpowered" : cause;
  }

  on("receipt", (receipt) => {
    // A request to many counts by its members, and a repeat as the call that it repeats. Revision 0 is not on disk.
    if (receipt.members || receipt.device === null || receipt.mends || receipt.revision === 0) return;
    if (receipt.final) return count(receipt);
    const cause = receipt.reason !== null && !waiting.has(receipt.id) && causeOf(receipt);
    if (cause) waiting.set(receipt.id, { cause: excused(receipt, cause), time: Date.parse(clock.date()) });
  });
  on("forgotten", ({ identity }) => {
    latest.delete(identity);
    // One that has missed commands is of interest if it comes back.
    const { devices } = days.at(Date.parse(clock.date())).day;
    if (countIn(devices.get(identity), "misses") === 0) devices.delete(identity);
  });
}
