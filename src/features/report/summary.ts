/** Adds up the kept days. Names are looked up as they are now, so the report follows a rename and a redaction. */
import type { Host } from "../../kernel/host.ts";
import { addTo, getOrInsert } from "../../lib/maps.ts";
import type { Route } from "../../model/device.ts";
import { COUNTS, type Count, countIn, type Days, type Row } from "./days.ts";

/** Today, and the seven days before it. */
const RECENT_DAYS = 8;

type Counts = Record<Count, number>;
export type Sum = Readonly<Record<"recent" | "earlier", Counts>>;

export interface SummedDevice {
  readonly route: Route;
  readonly sum: Sum;
  /** For each day, a bit for each hour in which it was commanded. */
  readonly hours: number[];
}

/** A slot in which working devices missed, and how many were commanded in it. */
export interface Slot {
  readonly day: number;
  readonly slot: number;
  readonly missed: readonly SummedDevice[];
  readonly of: number;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export type Summary = ReturnType<typeof summarise>;

const NOTHING = Object.fromEntries(COUNTS.map((count) => [count, 0])) as Counts;
const emptySum = (): Sum => ({ recent: { ...NOTHING }, earlier: { ...NOTHING } });

export const overAll = ({ recent, earlier }: Sum, count: keyof Counts): number =>
  recent[count] + earlier[count];

/** Some radios show a lamp as offline only hours after its power went, so its other misses are put down to that too. */
export const isOffAtWall = (sum: Sum): boolean =>
  overAll(sum, "unpowered") > 0 && overAll(sum, "unpowered") >= overAll(sum, "misses");

export function summarise({ directory }: Host, days: Days) {
  const routes = new Map(
    directory.routes().flatMap((route) => (route.sameAs ? [] : [[route.identity, route]])),
  );
  const devices = new Map<string, SummedDevice>();
  const automations = new Map<string, Named & { sum: Sum; blame: Map<string, number> }>();
  const slots: Slot[] = [];
  const today = days.today();

  /** An automation that Home Assistant did not list is known by its id alone. */
  const automationOf = (key: string): Named | undefined =>
    routes.get(key) ?? (key.startsWith("automation.") ? { id: key, name: key } : undefined);

  for (const day of days.kept()) {
    const isRecent = day.number > today - RECENT_DAYS;
    function add(sum: Sum, row: Row): void {
      const counts = isRecent ? sum.recent : sum.earlier;
      for (let index = 0; index < row.length; index++) counts[COUNTS[index] as Count] += row[index] ?? 0;
      // A crash can lose a command's count and keep that of its revision.
      counts.commands = Math.max(counts.commands, counts.misses);
    }

    for (const [key, row] of day.devices) {
      const route = routes.get(key);
      if (!route) continue;
      const { sum, hours } = getOrInsert(devices, key, () => ({ route, sum: emptySum(), hours: [] }));
      add(sum, row);
      hours.push(countIn(row, "hours"));
    }
    for (const [key, row] of day.automations) {
      const { id, name = "" } = automationOf(key) ?? {};
      if (!id) continue;
      const { sum, blame } = getOrInsert(automations, key, () => ({
        id,
        name,
        sum: emptySum(),
        blame: new Map(),
      }));
      add(sum, row);
      for (const [device, misses] of Object.entries((isRecent && day.blame[key]) || {}))
        addTo(blame, device, misses);
    }
    for (const [slot, keys] of Object.entries(day.missed)) {
      const missed = keys.flatMap((key) => devices.get(key) ?? []);
      const of = Math.max(day.commanded[Number(slot)] ?? 0, missed.length);
      slots.push({ day: day.number, slot: Number(slot), missed, of });
    }
  }
  return { devices, automations, slots, routes, automationOf, recentFrom: today - RECENT_DAYS + 1 };
}
