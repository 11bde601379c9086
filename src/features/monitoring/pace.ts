/** Tells a device that answers late, as a polled one does, from one whose lost command a person made up for. */
import type { Plan } from "../../model/plan.ts";

const PROMPT_AFTER = 3;
const SLOW_AFTER = 2;

export type Pace = ReturnType<typeof createPace>;

export function createPace() {
  let [promptInARow, late, slowestMs] = [0, 0, 0];

  return {
    /** How long a call is given. */
    within: ({ withinMs, settleMs }: Plan) =>
      late >= SLOW_AFTER ? Math.max(withinMs, Math.min(1.25 * slowestMs, withinMs + settleMs)) : withinMs,

    /** Returns whether a change that came this long after the call can still be its answer. */
    answered({ withinMs, fadeMs }: Plan, sinceCallMs: number): boolean {
      const ms = sinceCallMs - fadeMs;
      if (ms <= withinMs) {
        if (++promptInARow >= PROMPT_AFTER) [late, slowestMs] = [0, 0];
        return true;
      }
      const wasPrompt = promptInARow >= PROMPT_AFTER;
      promptInARow = 0;
      if (wasPrompt) return ms <= 2 * withinMs;
      late++;
      slowestMs = Math.max(slowestMs, ms);
      return true;
    },
  };
}
