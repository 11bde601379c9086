/** Times as the household's own clock shows them. */

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The day as 2026-12-25, and the time as 22:05. */
export function localTime(at: string | Date, timeZone: string | undefined): { day: string; time: string } {
  // Swedish dates are written as ISO 8601 has them.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  formats.set(timeZone, format);
  const [day = "", time = ""] = format.format(new Date(at)).split(" ");
  return { day, time };
}

export const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
