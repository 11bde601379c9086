/** The report's counters, by the household's own calendar. They hold identities and numbers, and no words. */
import type { Host } from "../../kernel/host.ts";
import { localTime } from "../../lib/local-time.ts";
import { getOrInsert } from "../../lib/maps.ts";

export const DAY_MS = 24 * 3600_000;
/** Commands within one slot of the day count as given together. */
export const SLOT_MS = 300_000;
export const DAYS_KEPT = 28;
const WEEKS_KEPT = 12;
const DAYS_CHARTED = 7;
/** Days and weeks are dropped in the order of their coming. There is room to spare for those of a wrong clock. */
const SPARE = 7;
/** Every time zone's offset is a multiple of this, and changes only at one. */
const QUARTER_MS = 900_000;

/** A row has its counts in this order, and none after the last one that was used. That keeps the batches small. */
export const COUNTS = [
  "commands",
  // The slots in which a device was commanded while it worked, and a bit for each hour that had one.
  "slots",
  "hours",
  "misses",
  "putRight",
  "offline",
  // These are not among the misses.
  "unpowered",
  // An automation's calls to an entity that does not exist, and the steps that a stopped run never took.
  "missing",
  "stopped",
] as const;

export type Count = (typeof COUNTS)[number];
export type Row = number[];
type Rows = Map<string, Row>;

export const countIn = (row: Row | undefined, count: Count): number => row?.[COUNTS.indexOf(count)] ?? 0;

export function addCount(rows: Rows, key: string, count: Count, change: number): void {
  const [row, index] = [getOrInsert(rows, key, () => []), COUNTS.indexOf(count)];
  while (row.length <= index) row.push(0);
  row[index] = Math.max(0, (row[index] ?? 0) + change);
}

export interface Day {
  /** Days since 1970, by the local date. */
  readonly number: number;
  readonly totals: Totals;
  readonly devices: Rows;
  readonly automations: Rows;
  /** By automation, its misses by device. */
  readonly blame: Record<string, Record<string, number>>;
  /** By slot, how many working devices were commanded, and those of them that missed. */
  readonly commanded: Record<number, number>;
  readonly missed: Record<number, string[]>;
}

/** Lists are much quicker to parse than objects with thousands of keys. */
type NotedDay = Omit<Day, "devices" | "automations"> & Record<"devices" | "automations", [string, Row][]>;
const toNote = (day: Day): NotedDay => ({
  ...day,
  devices: [...day.devices],
  automations: [...day.automations],
});
const fromNote = (day: NotedDay): Day => ({
  ...day,
  totals: { ...NO_TOTALS, ...day.totals },
  devices: new Map(day.devices),
  automations: new Map(day.automations),
});

export const NO_TOTALS = { commands: 0, misses: 0, unpowered: 0, repeat: 0, goal: 0, auto_retry: 0 };
export type Totals = typeof NO_TOTALS;

interface Noted {
  readonly timeZone?: string;
  /** The days that are still counted in. The others have a note each, which is written once. */
  readonly open: NotedDay[];
  /** Which day each of those notes holds, and which note is the next to be used again. */
  readonly closed: { readonly days: number[]; next: number };
  readonly weeks: { readonly monday: number; readonly totals: Totals }[];
  readonly ever: Totals;
}

/** The first day of 1970 was a Thursday. */
const mondayOf = (day: number) => day - ((((day + 3) % 7) + 7) % 7);
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export type Days = ReturnType<typeof createDays>;

export function createDays({ clock, stateOf, on }: Host) {
  const stored = stateOf<Noted>("report");
  const noted = stored.read();
  const { closed = { days: [], next: 0 }, weeks = [], ever = { ...NO_TOTALS } } = noted ?? {};
  const open = new Map(noted?.open.map((day) => [day.number, fromNote(day)]));
  let timeZone = noted?.timeZone;
  let findTimeZone = (): string | undefined => undefined;
  let offset = { quarter: Number.NaN, ms: 0 };
  stored.saveInBatches(() => ({ timeZone, open: Array.from(open.values(), toNote), closed, weeks, ever }));

  /** The time as if the household's clock showed UTC. Formatting a date is too slow to do for each receipt. */
  function local(time: number): number {
    const [quarter, zone] = [Math.floor(time / QUARTER_MS) * QUARTER_MS, findTimeZone() ?? timeZone];
    if (quarter !== offset.quarter || zone !== timeZone) {
      timeZone = zone;
      const shown = localTime(new Date(quarter), timeZone);
      offset = { quarter, ms: Date.parse(`${shown.day}T${shown.time}Z`) - quarter || 0 };
    }
    return time + offset.ms;
  }

  const today = () => Math.floor(local(Date.parse(clock.date())) / DAY_MS);
  const noteOf = (index: number) => stateOf<NotedDay>(`report_day_${index}`);

  function find(number: number): Day | undefined {
    if (open.has(number)) return open.get(number);
    const index = closed.days.indexOf(number);
    const day = index < 0 ? undefined : noteOf(index).read();
    return day?.number === number ? fromNote(day) : undefined;
  }

  /** A large house's note takes a while to read, so the chart keeps the totals of the closed days that it shows. */
  let charted = new Map<number, Totals>();

  function daily() {
    const numbers = Array.from({ length: DAYS_CHARTED }, (_, age) => today() - age);
    const totalsOf = (number: number) =>
      open.get(number)?.totals ?? charted.get(number) ?? find(number)?.totals ?? NO_TOTALS;
    charted = new Map(numbers.map((number) => [number, totalsOf(number)]));
    return Array.from(charted, ([number, totals]) => ({ number, totals }));
  }

  function close(day: Day): void {
    const index = closed.days.indexOf(day.number);
    noteOf(index < 0 ? closed.next : index).write(toNote(day));
    open.delete(day.number);
    charted.delete(day.number);
    if (index >= 0) return;
    closed.days[closed.next] = day.number;
    closed.next = (closed.next + 1) % (DAYS_KEPT + SPARE);
  }

  function weekOf(number: number): Totals {
    const monday = mondayOf(number);
    const week = weeks.findLast((one) => one.monday === monday) ?? { monday, totals: { ...NO_TOTALS } };
    if (!weeks.includes(week) && weeks.push(week) > WEEKS_KEPT + SPARE) weeks.shift();
    return week.totals;
  }

  on("saving", () => {
    try {
      for (const day of open.values()) if (day.number !== today()) close(day);
    } catch {
      // The journal finds a full disk by itself. The day stays open until the next batch.
    }
  });

  return {
    today,
    ever: (): Totals => ({ ...ever }),
    /** Home Assistant's time zone is known only once it has connected. Until then the last one holds. */
    followTimeZone(source: typeof findTimeZone): void {
      findTimeZone = source;
    },

    /** Where what happened at this time is counted. */
    at(time: number) {
      const shown = local(time);
      const number = Math.floor(shown / DAY_MS);
      const day: Day = find(number) ?? {
        number,
        totals: { ...NO_TOTALS },
        devices: new Map(),
        automations: new Map(),
        blame: {},
        commanded: {},
        missed: {},
      };
      open.set(number, day);
      function addTotal(count: keyof Totals, change: number): void {
        for (const totals of [day.totals, weekOf(number), ever])
          totals[count] = Math.max(0, totals[count] + change);
      }
      return { day, slot: Math.floor((shown - number * DAY_MS) / SLOT_MS), addTotal };
    },

    /** Newest first. They are read one by one, so that a large house's are not all in memory at once. */
    *kept(): Iterable<Day> {
      for (let now = today(), age = 0; age < DAYS_KEPT; age++) {
        const day = find(now - age);
        if (day) yield day;
      }
    },

    /** Today and the days before it, newest first, also those without a command. */
    daily,

    /** Newest first. */
    weeks() {
      const now = today();
      return weeks
        .filter(({ monday }) => monday <= now && monday > now - 7 * WEEKS_KEPT)
        .sort((a, b) => b.monday - a.monday);
    },
  };
}
