/** Times as the household's own clock shows them. */
import { memoize } from "./maps.ts";

// Swedish dates are written as ISO 8601 has them.
const formatFor = memoize(
  (timeZone: string | undefined) =>
    new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
);

/** The day as 2026-12-25, and the time as 22:05. */
export function localTime(at: string | Date, timeZone: string | undefined): { day: string; time: string } {
  const [day = "", time = ""] = formatFor(timeZone).format(new Date(at)).split(" ");
  return { day, time };
}

export const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** Writes a moment as 2026-12-25 22:05:30, which a spreadsheet reads as a time. */
export const localClock = (timeZone: string): ((at: Date) => string) =>
  new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" }).format;

export function isTimeZone(name: string): boolean {
  try {
    return !!localClock(name);
  } catch {
    return false;
  }
}

/**
 * When the clock shows so many minutes past a day's midnight. A time that daylight saving skips comes an hour later, and
 * of one that it repeats, the first counts.
 */
export function instantOf(day: string, minutes: number, timeZone: string | undefined): number {
  const shownAt = (at: number) => {
    const shown = localTime(new Date(at), timeZone);
    return Date.parse(`${shown.day}T${shown.time}Z`);
  };
  const wanted = Date.parse(day) + minutes * 60_000;
  const byOffsetAt = (at: number) => wanted - (shownAt(at) - at);
  const [before, after] = [byOffsetAt(wanted - 86_400_000), byOffsetAt(wanted + 86_400_000)];
  return shownAt(before) !== wanted && shownAt(after) === wanted ? after : before;
}
