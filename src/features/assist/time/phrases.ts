/** Finds the phrases that say when: "in half an hour", "tomorrow at ten past six", "until morning". */

import { type Cue, isIn, type Stretch } from "../cues.ts";

export const DAY_PARTS = ["morning", "afternoon", "evening", "night"] as const;
export type DayPart = (typeof DAY_PARTS)[number];

/** A time by the clock, as far as it was said. */
export interface Moment {
  /** The words that name the day. */
  readonly day?: string;
  readonly isTomorrow?: boolean;
  readonly part?: DayPart;
  readonly hour?: number;
  /** Negative for "ten to six". */
  readonly minute?: number;
  /** It is by the 24-hour clock, as "06:30" and "noon" are. */
  readonly isExact?: boolean;
  readonly sun?: "rising" | "setting";
}

/** One with neither is vague, as "in a bit" is. */
export type Time = Moment & { readonly seconds?: number };

export interface TimePhrase extends Stretch {
  readonly role: "start" | "end" | "repeat" | "back";
  readonly time: Time;
  /** It may be no time at all, as in "skip 30 seconds" and "keep it at 21". */
  readonly isBare?: boolean;
}

type Read = Omit<TimePhrase, keyof Stretch>;
/** How plainly it is a time: "6" is bare, "half past six" is worded, and "6 pm" is marked. */
type Clock = Moment & { readonly form?: "bare" | "worded" | "marked" };

const SECONDS = { second: 1, minute: 60, hour: 3600, days: 86_400, weeks: 604_800 };
const AMOUNTS = {
  a: 1,
  couple: 2,
  half: 0.5,
  quarter: 0.25,
  three_quarters: 0.75,
  one_and_a_half: 1.5,
  two_and_a_half: 2.5,
};

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

/** Each reader takes its words and gives what they say, or takes nothing and gives undefined. */
function createReader(text: string, cues: readonly Cue[], isAnswer: boolean) {
  const cursor = { at: 0 };
  const take = <T extends string>(...lists: readonly T[]): T | undefined => {
    const list = lists.find((one) => isIn(cues[cursor.at], one));
    if (list) cursor.at++;
    return list;
  };
  function attempt<T>(read: () => T | undefined | false): T | undefined {
    const from = cursor.at;
    const found = read();
    if (found === undefined || found === false) cursor.at = from;
    return found === false ? undefined : found;
  }
  function number(most = Infinity, pattern = /^\d+$/): number | undefined {
    const key = cues[cursor.at]?.key ?? "";
    if (!pattern.test(key) || Number(key) > most) return undefined;
    cursor.at++;
    return Number(key);
  }

  const isMeasured = () => isIn(cues[cursor.at], "measure", ...keysOf(SECONDS));

  function amount(): number | undefined {
    const word = take(...keysOf(AMOUNTS));
    const whole = word ? AMOUNTS[word] : number(Infinity, /^\d+(\.\d+)?$/);
    return whole === undefined ? undefined : whole + (take("and_a_half") ? 0.5 : 0);
  }

  const oneUnit = () =>
    attempt(() => {
      if (take("half_hour")) return SECONDS.hour / 2;
      if (take("quarter_hour")) return SECONDS.hour / 4;
      if (take("three_quarter_hour")) return (3 * SECONDS.hour) / 4;
      const count = amount();
      take("more");
      const unit = count !== undefined && take(...keysOf(SECONDS));
      return unit && (count + (take("and_a_half") ? 0.5 : 0)) * SECONDS[unit];
    });

  function span(): Time | undefined {
    if (take("a_while")) return {};
    let seconds = oneUnit();
    for (let more = seconds; seconds && more; seconds += more ?? 0) {
      more = attempt(() => {
        take("and");
        return oneUnit();
      });
    }
    return seconds ? { seconds: Math.ceil(seconds) } : undefined;
  }

  function half(): Moment | undefined {
    const minute = take("half_past") ? 30 : take("half_to") ? -30 : undefined;
    const hour = minute && hourAlone();
    return hour === undefined ? undefined : { hour, minute };
  }

  const hourAlone = () => (take("one_oclock") ? 1 : number(24));

  /** "Ten past six", "fünf vor halb sieben". But "from five to seven" is a range. */
  function offset(isRange: boolean): Moment | undefined {
    const minutes = take("quarter") ? 15 : number(59);
    take("minute");
    const way = minutes && (take("past") ?? (!isRange && take("before")));
    const { hour, minute = 0 } = (way && (attempt(half) ?? { hour: hourAlone() })) || {};
    if (!minutes || hour === undefined) return undefined;
    return { hour, minute: minute + (way === "past" ? minutes : -minutes) };
  }

  function quarterTo(): Moment | undefined {
    const hour = take("quarter_to") && hourAlone();
    return hour === undefined ? undefined : { hour, minute: -15 };
  }

  /** "6", "6.30", "630", "six thirty", "six oh five" and "6 Uhr 30". */
  function digits(): Clock | undefined {
    if (take("one_oclock")) return { hour: 1, minute: number(59), form: "marked" };
    const [, hour, joined] = /^(\d\d?)(?:\.?([0-5]\d))?$/.exec(cues[cursor.at]?.key ?? "") ?? [];
    if (hour === undefined || Number(hour) > 24) return undefined;
    cursor.at++;
    const isOClock = take("oclock");
    const minutes = () => {
      const minute = take("oh") ? number(9) : number(59, /^\d\d$/);
      return !isMeasured() && minute;
    };
    const spoken = joined === undefined ? attempt(minutes) : undefined;
    const form = (isOClock ?? take("oclock")) ? "marked" : spoken === undefined ? "bare" : "worded";
    return { hour: Number(hour), minute: spoken ?? Number(joined ?? 0), isExact: hour.startsWith("0"), form };
  }

  function clock(isRange: boolean): Clock | undefined {
    const named = take("noon", "midnight", "rising", "setting");
    if (named === "rising" || named === "setting") return { sun: named, form: "worded" };
    if (named) return { hour: named === "noon" ? 12 : 0, isExact: true, form: "worded" };
    const worded = attempt(() => offset(isRange)) ?? attempt(half) ?? attempt(quarterTo);
    if (worded) take("oclock");
    const found = worded ? ({ ...worded, form: "worded" } as const) : digits();
    if (!found || isMeasured()) return undefined;
    const meridiem = take("am", "pm");
    if (!meridiem || found.hour === undefined || found.hour > 12) return found;
    return {
      ...found,
      hour: (found.hour % 12) + (meridiem === "pm" ? 12 : 0),
      isExact: true,
      form: "marked",
    };
  }

  function date(): boolean {
    const dayOfMonth = () => {
      const day = number(31);
      take("ordinal");
      return !!day;
    };
    if (!take("month")) return dayOfMonth() && !!take("month");
    take("the");
    return dayOfMonth();
  }

  function day(): Moment | undefined {
    const isLed = take("on");
    take("the");
    const from = cues[cursor.at]?.from;
    // In "turn it on tomorrow", "on" belongs to the verb.
    const near = !isLed && take("tomorrow", "near_day");
    if (!near) take("next");
    const isFound = near || take("weekday") || date();
    return isFound
      ? { day: text.slice(from, cues[cursor.at - 1]?.to), isTomorrow: near === "tomorrow" }
      : undefined;
  }

  /** A day, a part of it and an hour, in any order. `lead` is the list of the word before it. */
  function moment(lead?: "until" | "from" | "for"): Clock | undefined {
    const isLed = !!lead && lead !== "for";
    let found: Clock | undefined;
    const timed = () => {
      if ((found?.hour ?? found?.sun) !== undefined) return undefined;
      const isAt = take("at");
      take("about");
      const one = clock(lead === "from");
      take("sharp");
      // "For seven tomorrow"
      const isDated = lead === "for" && isIn(cues[cursor.at], "tomorrow", "alone");
      const isEnough = one?.form === "marked" || isDated || (one?.form === "worded" && !!(found ?? lead));
      return (!!isAt || isLed || isEnough) && one;
    };
    const partly = () => {
      // After a day, "Morgen" is its morning. Most words for a part of the day are no time by themselves.
      const isDay = !found?.day && isIn(cues[cursor.at], "tomorrow");
      const isTime = isLed || !!found || isIn(cues[cursor.at], "alone");
      const part = !found?.part && !isDay && isTime && take(...DAY_PARTS);
      return part && { part };
    };
    for (;;) {
      const piece: Clock | undefined =
        attempt(partly) ?? attempt(() => !found?.day && day()) ?? attempt(timed);
      if (!piece) return found;
      found = found ? { ...found, ...piece, form: "marked" } : piece;
    }
  }

  /** "For another hour" is one, and "in twenty" is minutes. "For six" may be minutes or the hour. */
  function unitless(lead: "in" | "for" | undefined): Time | undefined {
    const unit = lead && take(...keysOf(SECONDS));
    if (unit) return { seconds: SECONDS[unit] };
    const count = number(120);
    const next = cues[cursor.at];
    if (!count || (next && !isIn(next, "aside", "correction"))) return undefined;
    if (lead === "for") return {};
    return (lead ? count % 5 === 0 : isAnswer && count > 24) ? { seconds: count * 60 } : undefined;
  }

  function spanned(): Read[] | undefined {
    const lead = take("in", "for");
    take("about");
    const time = span() ?? attempt(() => unitless(lead));
    take("sharp");
    const tail = take("hence", "long");
    // "A bit" by itself is an amount.
    if (!time || !(lead ?? tail ?? time.seconds)) return undefined;
    return [{ role: lead === "in" || tail === "hence" ? "start" : "end", time, isBare: !lead && !tail }];
  }

  function clocked(): Read[] | undefined {
    const lead = take("until", "from", "for");
    const first = moment(lead ?? (isAnswer ? "until" : undefined));
    if (!first) return undefined;
    const last = attempt(() => lead === "from" && take("before", "and", "until") && moment("until"));
    const isBare = first.form === "bare" && (last?.form ?? "bare") === "bare";
    const read: Read = { role: lead === "until" ? "end" : "start", time: first, isBare };
    return last ? [read, { role: "end", time: last, isBare }] : [read];
  }

  function phrase(): Read[] | undefined {
    const role = take("repeat", "back");
    if (role) return [{ role, time: {} }];
    const night = take("all_night", "the_night");
    if (night) return [{ role: "end", time: { part: "morning" }, isBare: night === "the_night" }];
    if (take("all_day")) return [{ role: "end", time: { hour: 0, isExact: true } }];
    const read = attempt(spanned) ?? attempt(clocked);
    const vague = read ? undefined : take("soon", "briefly");
    return vague ? [{ role: vague === "soon" ? "start" : "end", time: {} }] : read;
  }

  return { cursor, phrase };
}

/** In the answer to "when?", a number by itself is an hour. */
export function timePhrasesIn(text: string, cues: readonly Cue[], isAnswer = false): TimePhrase[] {
  const phrases: TimePhrase[] = [];
  const { cursor, phrase } = createReader(text, cues, isAnswer);
  while (cursor.at < cues.length) {
    const [before, first] = [cues[cursor.at - 1], cues[cursor.at] as Cue];
    const read = phrase();
    if (!read) cursor.at++;
    const stretch = { from: first.from, to: (cues[cursor.at - 1] as Cue).to };
    // "Before six" and "within ten minutes" say something else, and stay in the sentence.
    if (read && !isIn(before, "other_lead")) phrases.push(...read.map((one) => ({ ...one, ...stretch })));
  }
  return phrases;
}

/** After "at seven tomorrow morning", "seven thirty" keeps the day and the part of it. */
export function correctedTime(known: Time | undefined, time: Time): Time {
  if (!known || known.seconds || time.seconds) return time;
  const { day, isTomorrow, hour, minute, isExact } = known;
  const half =
    !isExact || !hour || hour === 12 ? undefined : hour < 12 ? "morning" : hour < 21 ? "evening" : "night";
  const hasHour = (time.hour ?? time.sun) !== undefined;
  const clock = hasHour
    ? { part: known.part ?? half }
    : time.part && hour !== undefined
      ? { hour: hour % 12 || 12, minute }
      : known;
  return { day, isTomorrow, ...clock, ...time };
}

/** After "ten minutes", "twenty" is minutes too. After "an hour", "two" is hours, and "ten" may be either. */
export function countedLike(known: Time | undefined, count: number): Time | undefined {
  const { minute, hour } = SECONDS;
  const seconds = known?.seconds;
  if (!seconds || seconds % minute > 0) return undefined;
  if (seconds < hour || count >= 15) return { seconds: count * minute };
  return count <= 4 ? { seconds: count * hour } : undefined;
}
