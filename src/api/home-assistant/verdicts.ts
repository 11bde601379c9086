/** Each verdict is an event in Home Assistant, for automations to act on. */
import { z } from "zod";
import { createBuckets } from "../../lib/buckets.ts";
import type { Callers } from "../../links/callers.ts";
import type { Session } from "../../links/home-assistant.ts";
import { VERDICT_EVENT } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";

/** For each automation, script or scene. Home Assistant's recorder stores every event. */
const EVENTS_PER_MINUTE = 60;
const MAX_UNTOLD = 50;

const firedSchema = z.object({ context: z.object({ id: z.string() }) });

export function createVerdictEvents(callers: Callers, session: () => Session | undefined) {
  const fired = createBuckets(performance);
  /** Those that need a person, and came about while Home Assistant was disconnected. */
  const untold = new Map<string, Verdict>();

  async function fire(verdict: Verdict): Promise<void> {
    const { receipts: _, ...event_data } = verdict;
    try {
      const answer = await session()?.ask({ type: "fire_event", event_type: VERDICT_EVENT, event_data });
      callers.toldVerdict(firedSchema.parse(answer).context.id);
    } catch {
      if (verdict.attention && untold.size < MAX_UNTOLD) untold.set(verdict.id, verdict);
    }
  }

  return {
    tell(verdict: Verdict): void {
      untold.delete(verdict.id);
      // A run that a verdict has set off would set itself off again.
      if (callers.followsVerdict(verdict.id)) return;
      const key = `${verdict.entity_id} ${verdict.attention}`;
      if (fired.take([{ key, perMinute: EVENTS_PER_MINUTE }])) void fire(verdict);
    },
    catchUp(): void {
      const verdicts = [...untold.values()];
      untold.clear();
      for (const verdict of verdicts) void fire(verdict);
    },
  };
}
