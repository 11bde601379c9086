/** "What day is it" and "have you got the time", where Home Assistant has not answered them. */

import type { Answered, TurnContext } from "../context.ts";
import { saysOnly } from "../resolver/repair.ts";
import { formatMoment } from "../speech/times.ts";

export function tellClock(context: TurnContext): Answered | undefined {
  const asked = (["date", "time"] as const).find((one) => saysOnly(`asks_${one}`, context));
  if (!asked) return undefined;
  const now = formatMoment(context.hub.status().time, context)[asked];
  return {
    by: "resolver",
    speech: context.formatter.sentences(context.formatter.say("voice.time.now", { now })),
  };
}
