/** Gives a calendar's events as Home Assistant would. */
const DAY_MS = 86_400_000;

const isDay = (text) => text.length === 10;
const inIso = (text) =>
  text.replace(/[ T](\d\d:\d\d)(:\d\d)?/, (_, time, seconds = ":00") => `T${time}${seconds}`);
const dayAfter = (day) => new Date(Date.parse(day) + DAY_MS).toISOString().slice(0, 10);

export const offsetOf = (time) => /[+-]\d\d:\d\d$/.exec(time ?? "")?.[0] ?? "+00:00";

/** A zone that has this time's offset. The signs of the `Etc` zones are the wrong way round. */
export function zoneOf(time) {
  const offset = offsetOf(time);
  const hours = Number.parseInt(offset, 10);
  if (offset.endsWith(":00")) return hours ? `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}` : "UTC";
  return Intl.supportedValuesOf("timeZone").find((timeZone) =>
    new Date(time).toLocaleString("en", { timeZone, timeZoneName: "longOffset" }).endsWith(offset),
  );
}

export function appointmentsOf(events, from, to, offset) {
  const zoned = (text) => (isDay(text) || /(Z|[+-]\d\d:\d\d)$/.test(text) ? text : text + offset);
  const instantOf = (text) => new Date(isDay(text) ? `${text}T00:00${offset}` : text);
  return events
    .map(({ summary, start, end = start, location, description }) => ({
      summary,
      start: zoned(inIso(start)),
      // The end is not part of an event, so one that lasts a day ends on the next.
      end: isDay(end) && end === start ? dayAfter(end) : zoned(inIso(end)),
      location: location ?? undefined,
      description: description ?? undefined,
    }))
    .filter(({ start, end }) => instantOf(start) < to && instantOf(end) > from)
    .sort((a, b) => instantOf(a.start) - instantOf(b.start));
}
