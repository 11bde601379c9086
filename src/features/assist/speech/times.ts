/** Times and lengths of time, as they are said. */

import { dayAfter, localTime } from "../../../lib/local-time.ts";
import type { TurnContext } from "../context.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** "1 hour and 30 minutes": the largest unit, and the one after it. */
export function tellSpan(seconds: number, { formatter }: TurnContext): string {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  const [, step = 1] = (largest >= 0 && UNITS[largest + 1]) || [];
  // Nobody counts the seconds of a quarter of an hour.
  const grain = seconds >= 300 ? Math.max(60, step) : step;
  let left = Math.max(1, Math.round(seconds / grain)) * grain;
  const parts = UNITS.flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count > 0 ? formatter.say(`voice.time.unit.${unit}`, { count }) : [];
  });
  return formatter.list(parts);
}

/** By the household's clock. */
export function formatMoment(at: string, { assist, formatter }: TurnContext) {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Date(at)
      .toLocaleString(formatter.locale, { timeZone: assist?.timeZone(), ...options })
      .replace(/\s/g, " ");
  return {
    time: format({ hour: "numeric", minute: "2-digit" }),
    date: format({ weekday: "long", day: "numeric", month: "long" }),
  };
}

/** "Tomorrow at 6:30 AM". A `date` follows "since" or "until", and `on_date` stands alone. */
export function tellMoment(at: string, context: TurnContext, far: "date" | "on_date" = "date"): string {
  const { hub, assist, formatter } = context;
  const timeZone = assist?.timeZone();
  const [{ day, time }, today] = [localTime(at, timeZone), localTime(hub.status().time, timeZone).day];
  const near = ["yesterday", "today", "tomorrow"].find((_, index) => dayAfter(today, index - 1) === day);
  if (near === "tomorrow" && time === "00:00") return formatter.say("voice.time.moment.midnight");
  return formatter.say(`voice.time.moment.${near ?? far}`, formatMoment(at, context));
}
