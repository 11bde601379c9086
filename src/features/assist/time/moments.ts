/** From a time as it was said to an instant, by the household's clock. */

import type { Chrono } from "chrono-node";
import { dayAfter, instantOf, localTime } from "../../../lib/local-time.ts";
import { orRefusal, Refusal } from "../../../model/refusal.ts";
import { FIRST_OWNER } from "../../../model/roles.ts";
import type { TurnContext } from "../context.ts";
import type { DayPart, Moment } from "./phrases.ts";

/** Where "until morning" ends, and its like. */
const PART_BEGINS: Readonly<Record<DayPart, number>> = { morning: 7, afternoon: 14, evening: 18, night: 22 };
/** Until this hour, "tomorrow" is the day that has begun. */
const SMALL_HOURS = "04:00";
/** With no other hint, "tomorrow at five" is in the morning, and "at four" in the afternoon. */
const FIRST_HOUR = 5;

const CALENDARS: Readonly<Record<string, () => Promise<{ casual: Chrono }>>> = {
  en: () => import("chrono-node/en"),
  de: () => import("chrono-node/de"),
};

export const nowOf = ({ hub }: Pick<TurnContext, "hub">): number => Date.parse(hub.status().time);

/** The library knows no time zones, so it is given the household's date as one in UTC. */
async function dayOf({ day = "", isTomorrow }: Moment, context: TurnContext): Promise<string | undefined> {
  const now = localTime(new Date(nowOf(context)), context.assist?.timeZone());
  if (isTomorrow && now.time < SMALL_HOURS) return now.day;
  const { casual } = (await CALENDARS[context.formatter.locale]?.()) ?? {};
  const [found] =
    casual?.parse(day, { instant: new Date(now.day), timezone: 0 }, { forwardDate: true }) ?? [];
  if (!found || found.index + found.text.length < day.replace(/\W+$/, "").length) return undefined;
  const [year, month, date] = (["year", "month", "day"] as const).map((one) => found.start.get(one) ?? 0);
  return new Date(Date.UTC(year ?? 0, (month ?? 0) - 1, date)).toISOString().slice(0, 10);
}

/** The hours that it can mean, earliest first. Those from 24 on are in the night after the day. */
function hoursOf({ hour, part, isExact }: Moment, isOtherDay: boolean): number[] {
  if (hour === undefined) return [PART_BEGINS[part ?? "morning"]];
  const early = hour % 12;
  if (part === "night" && hour <= 12 && early <= FIRST_HOUR)
    return isOtherDay ? [early + 24] : [early, early + 24];
  if (hour === 0) return isOtherDay && isExact ? [24] : [0, 24];
  if (isExact || hour > 12) return [hour];
  if (part) return [part === "morning" ? early : early + 12];
  return isOtherDay ? [early < FIRST_HOUR ? early + 12 : early] : [early, early + 12];
}

/** Home Assistant knows only the next one. When the sun sets is nobody's secret. */
function sunOf(sun: string, { hub }: TurnContext): number | undefined {
  const device = orRefusal(() => hub.device(FIRST_OWNER, "sun.sun"));
  const next = device instanceof Refusal ? undefined : device.reading?.value[`next_${sun}`];
  return typeof next === "string" ? Date.parse(next) || undefined : undefined;
}

/** The first time after `since` that fits. It is `past` if none does, and `unclear` if there is no telling. */
export async function instantFor(
  moment: Moment,
  since: number,
  context: TurnContext,
): Promise<number | "past" | "unclear"> {
  const zone = context.assist?.timeZone();
  const dayAt = (at: number) => localTime(new Date(at), zone).day;
  const named = moment.day && (await dayOf(moment, context));
  if (moment.day && !named) return "unclear";
  if (moment.sun) {
    const next = sunOf(moment.sun, context);
    return next && next > since && (named ?? dayAt(next)) === dayAt(next) ? next : "unclear";
  }
  const hours = hoursOf(moment, !!named && (named !== dayAt(nowOf(context)) || !!moment.isTomorrow));
  const days = named ? [named] : [dayAt(since), dayAfter(dayAt(since), 1)];
  const instants = days.flatMap((day) =>
    hours.map((hour) => instantOf(day, hour * 60 + (moment.minute ?? 0), zone)),
  );
  return instants.toSorted((a, b) => a - b).find((one) => one > since) ?? "past";
}
