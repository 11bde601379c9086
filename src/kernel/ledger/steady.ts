/**
 * Steady time: milliseconds that only pass as fast as the monotonic clock, carried over restarts. The wall clock can jump
 * by years, so whatever expires or is put in order goes by this. A stop that nothing measured counts as no time.
 */
import type { Clock } from "../../lib/clock.ts";
import type { Store } from "../../model/ports.ts";
import { timeOf } from "./row-keys.ts";

/** A running hub notes its steady time at least this often. */
export const NOTED_EVERY_MS = 600_000;
/** Two clocks that differ by less than this over one span agree. */
export const AGREEMENT_MS = 2000;
/** The keys of rows are made from steady time, and must stay exact. */
const LATEST_BEGINNING = Date.parse("2100-01-01T00:00:00Z");

/** Something with a date. It has no steady time if it was stored before that began. */
export interface Stamped {
  readonly at: string;
  readonly steady?: number;
}

type Noted = {
  /** The steady time of the note. */
  readonly time: number;
  readonly latestDate: number;
  /** The machine's boot and uptime then. On the same boot, they measure the time until the next start. */
  readonly boot: string | null;
  readonly uptime: number;
  readonly measuredSince: number;
  readonly began: { readonly time: number; readonly date: number; readonly seq: number };
};

/** It begins after all that is stored. Of the wall clock and the newest stored date, the earlier is trusted. */
function beginning(store: Store, wall: number): Noted {
  const [head, [row]] = [store.head(), store.rows({ limit: 1 })];
  const newestRow = row ? timeOf(row.key) : 0;
  const newest = head ? Math.max(Date.parse(head.at), newestRow) : wall;
  const date = Math.min(wall, newest);
  const time = Math.max(Math.min(date, LATEST_BEGINNING), newestRow + 1);
  const began = { time, date, seq: head?.seq ?? 0 };
  return { time, latestDate: Math.max(wall, newest), boot: null, uptime: 0, measuredSince: time, began };
}

export type SteadyClock = ReturnType<typeof createSteadyClock>;

export function createSteadyClock(clock: Clock, store: Store) {
  const wall = () => Date.parse(clock.date());
  const uptime = () => Math.floor((clock.origin?.uptime ?? 0) + clock.now());
  const noted = (store.note("steady") as Noted | undefined) ?? beginning(store, wall());
  const { began } = noted;
  const lastSeq = store.head()?.seq ?? 0;

  const started = uptime();
  const isMeasured = clock.origin?.boot === noted.boot && started >= noted.uptime;
  // After a crash the note is older than the newest receipts.
  const stamps = [...store.receipts({ recent: true, limit: 1 }), ...store.unfinished()];
  const stamped = stamps.reduce((most, { steady = 0, sentAt = 0 }) => Math.max(most, steady, sentAt), 0);
  const start = isMeasured
    ? Math.max(noted.time + started - noted.uptime, stamped)
    : Math.max(noted.time, stamped) + (lastSeq > 0 ? 1 : 0);
  const measuredSince = isMeasured ? noted.measuredSince : start;
  const steady = () => start + uptime() - started;

  // How far the latest date is ahead of steady time. After a reboot it allows for the time since the last note.
  let lead = noted.latestDate - noted.time + (isMeasured || lastSeq === 0 ? 0 : NOTED_EVERY_MS);
  function latestDate(): number {
    const time = steady();
    const jump = wall() - time - lead;
    if (jump > 0) lead += jump;
    // Sign-ins end and begin by this date, so a crash must not take the jump back.
    if (jump > AGREEMENT_MS) note();
    return time + lead;
  }

  const fromDate = (date: number) => date + began.time - began.date;
  const toNote = (): { steady: Noted } => ({
    steady: {
      ...{ time: steady(), latestDate: latestDate(), measuredSince, began },
      ...{ boot: clock.origin?.boot ?? null, uptime: uptime() },
    },
  });
  function note(): void {
    try {
      store.keep([], 0, toNote());
    } catch {
      // The journal finds a full disk by itself. Without the note, the next start counts less time.
    }
  }
  note();

  return {
    ...clock,
    steady,
    toNote,
    /** For what gives access: it follows the wall clock forward and never back, so what has run out stays so. */
    latestDate,
    /** No time has gone uncounted since this steady time. */
    measuredSince,
    /** The steady time at which it began, the date that it took that for, and the last entry before it. */
    began,
    /** The entries up to `seq` are from earlier runs, which were over by this steady time. */
    earlierRuns: { seq: lastSeq, time: Math.min(start, noted.time + NOTED_EVERY_MS) },
    /** For a date that was stored before steady time began. */
    fromDate,
    /** What is dated ahead of the beginning cannot have happened later than that. */
    timeOf: ({ at, steady }: Stamped): number => steady ?? Math.min(fromDate(Date.parse(at)), began.time - 1),
  };
}
