/** From Home Assistant's ways of writing durations and times to a goal's seconds and instants. */
import { DEFAULT_EXPIRY_MS } from "../../kernel/commands/expiry.ts";
import { isRecord, type Json, own, type Params } from "../../lib/json.ts";
import { DAY_MS, instantsAt, wallTimeAt } from "../../lib/time-zones.ts";
import { Refusal } from "../../model/refusal.ts";

const SECONDS_IN = { days: 86_400, hours: 3600, minutes: 60, seconds: 1, milliseconds: 0.001 };
/** With days in front, it is how a template writes a `timedelta`. */
const DURATION = /^(?:(\d+) days?, )?\+?(\d+):(\d+)(?::(\d+(?:\.\d+)?))?$/;
const TIME = /^([01]?\d|2[0-3]):([0-5]?\d)(?::([0-5]?\d(?:\.\d+)?))?$/;
const DATE_TIME = /^(\d{4}-\d\d-\d\d)(?:[ T]([\d:.]+))? ?(Z|[+-]\d\d:?\d\d)?$/;
/** A smaller number is no Unix time, but what YAML makes of 22:00 without quotes. */
const MIN_TIMESTAMP = 1e9;

/** Not a number if it is none, as for an empty text. */
export const numberIn = (given: Json | undefined): number =>
  typeof given === "number" || (typeof given === "string" && given.trim()) ? Number(given) : Number.NaN;

/** As for a `delay`, "00:20" is twenty minutes. Not a number if it is no duration. */
export function secondsIn(given: Json): number {
  const text = typeof given === "string" ? given.trim() : "";
  const [matched, days = 0, hours = 0, minutes = 0, seconds = 0] = DURATION.exec(text) ?? [];
  const parts = isRecord(given) ? given : matched ? { days, hours, minutes, seconds } : { seconds: given };
  if (Object.keys(parts).length === 0) return Number.NaN;
  return Object.entries(parts).reduce(
    (sum, [unit, count]) => sum + numberIn(count) * (own(SECONDS_IN, unit) ?? Number.NaN),
    0,
  );
}

/** Milliseconds since midnight. */
export function timeOfDayIn(text: string): number {
  const [, hours, minutes, seconds = 0] = TIME.exec(text) ?? [];
  return Math.round(secondsIn({ hours: hours ?? null, minutes: minutes ?? null, seconds }) * 1000);
}

/** A time of day is its next occurrence after `from`. */
function instantIn(given: Json, from: number, timeZone: string): number | undefined {
  if (numberIn(given) >= MIN_TIMESTAMP) return numberIn(given) * 1000;
  if (typeof given !== "string") return undefined;
  const [, date, time = date ? "0:00" : given.trim(), offset] = DATE_TIME.exec(given.trim()) ?? [];
  const sinceMidnight = timeOfDayIn(time);
  if (Number.isNaN(sinceMidnight)) return undefined;
  if (!date) {
    const today = Math.floor(wallTimeAt(from, timeZone) / DAY_MS) * DAY_MS;
    const coming = [today, today + DAY_MS].flatMap((day) => instantsAt(day + sinceMidnight, timeZone));
    return coming.find((instant) => instant > from);
  }
  // JavaScript would take 30 February for a day in March.
  if (!new Date(date).toJSON()?.startsWith(date)) return undefined;
  if (offset) return Date.parse(`${date}T00:00:00${offset}`) + sinceMidnight;
  const instants = instantsAt(Date.parse(date) + sinceMidnight, timeZone);
  return instants.find((instant) => instant > from) ?? instants[0];
}

/** When the script was called, by Home Assistant's clock, and for how many seconds it has waited for the hub since. */
export interface CallTime {
  readonly called_at: number;
  readonly time_zone: string;
  readonly waited: number;
}

/** A start or an end that is given but empty is refused: without it, the command would come early or never end. */
export function timingOf(given: Params, { called_at, time_zone, waited }: CallTime) {
  function duration(key: string): number | undefined {
    const seconds = given[key] === undefined ? undefined : secondsIn(given[key]);
    if (seconds === undefined || (Number.isFinite(seconds) && seconds >= 0)) return seconds;
    throw new Refusal("bad_request", `${key} must be a duration, such as "00:20:00" or a number of seconds`);
  }

  function instant(key: string, from: number): Date | undefined {
    if (given[key] === undefined) return undefined;
    const found = new Date(instantIn(given[key], from, time_zone) ?? Number.NaN);
    if (found.toJSON()) return found;
    throw new Refusal(
      "bad_request",
      `${key} must be a time in quotes, such as "22:00" or "2026-12-24 18:00"`,
    );
  }

  const calledAt = called_at * 1000;
  // The editor's durations begin as zero.
  const [within, after] = [duration("within") || undefined, duration("after") || undefined];
  const at = instant("at", calledAt);
  const startsIn = at ? (at.getTime() - calledAt) / 1000 : (after ?? 0);
  const ending = { for: duration("for"), until: instant("until", calledAt + startsIn * 1000) };

  const late = waited - startsIn;
  const isInvalid = startsIn < 0 || (at && after);
  if (isInvalid || waited === 0) return { within, after, at, ...ending };
  if (late < 0) return { within, after: after && -late, at, ...ending };
  const left = (within ?? DEFAULT_EXPIRY_MS / 1000) - late;
  if (left <= 0) throw new Refusal("away", "the hub was away until the time for it had passed");
  return { ...(within ? { within: left } : { expires_in: left }), ...ending };
}
