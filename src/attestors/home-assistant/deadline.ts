/** Home Assistant itself checks that a call is not late (P4) and that a repeat is not outdated, so no stall can make it so. */
import { z } from "zod";
import type { Params } from "../../lib/json.ts";
import { HaError, type Session } from "../../links/home-assistant.ts";

/** Clocks drift, and are slewed, by less than this between two readings. */
const DRIFT_MS = 1000;
const READ_EVERY_MS = 60_000;

const timeSchema = z.object({ response: z.object({ now: z.number() }) });
const resultSchema = z.object({ response: z.unknown() });

const ANSWER = { stop: "", response_variable: "answer" };

/** An entity as the hub last saw it. */
export interface Unchanged {
  /** Its `last_updated`, in seconds. */
  readonly updated: number;
  /** If these are given, other attributes may have changed since. */
  readonly attributes?: Params;
}

/**
 * A clock that shows less than the earliest time was set back, and cannot tell whether the call is late.
 * A call to an unavailable entity is dropped without a word, which would use up the one send of a gate or a feeder.
 */
const MAY_CALL = "{{ earliest <= now().timestamp() < latest and not is_state(entity_id, 'unavailable') }}";

/** `last_changed` also shows a state that was left and reached again. Dates are rounded to a microsecond. */
const IS_UNCHANGED = `
  {% set entity, seen = states[entity_id], unchanged.updated + 0.00001 %}
  {% set found = namespace(same = 'attributes' in unchanged) %}
  {% for key, shown in unchanged.get('attributes', {}).items() if state_attr(entity_id, key) | to_json | from_json != shown %}
    {% set found.same = false %}
  {% endfor %}
  {{ entity is not none and (entity.last_changed if found.same else entity.last_updated).timestamp() <= seen }}`;

/** Calls an action unless that would be later than `withinMs` from now or the entity has changed or gone, and says whether it did. */
export type CallWithin = (
  action: string,
  entity_id: string,
  params: Params,
  withinMs: number,
  unchanged?: Unchanged,
) => Promise<boolean>;

/** Gives nothing if Home Assistant turns scripts down, as it does for all but administrators. */
export async function openDeadlines({ ask, ended }: Session): Promise<CallWithin | undefined> {
  /** Home Assistant's clock is at least this far ahead of the hub's monotonic one. */
  let aheadMs = 0;

  async function readClock(): Promise<void> {
    const result = await ask({
      type: "execute_script",
      sequence: [{ variables: { answer: { now: "{{ now().timestamp() }}" } } }, ANSWER],
    });
    aheadMs = timeSchema.parse(result).response.now * 1000 - performance.now();
  }

  try {
    await readClock();
  } catch (error) {
    if (error instanceof HaError) return undefined;
    throw error;
  }
  const reading = setInterval(() => readClock().catch(() => {}), READ_EVERY_MS);
  void ended.then(() => clearInterval(reading));

  return async (action, entity_id, params, withinMs, unchanged) => {
    const sent = performance.now() + aheadMs;
    const result = await ask({
      type: "execute_script",
      // As a variable, a user's text is never taken for a template.
      variables: {
        params,
        entity_id,
        unchanged,
        answer: { called: true },
        earliest: (sent - DRIFT_MS) / 1000,
        latest: (sent + withinMs) / 1000,
      },
      sequence: [
        { condition: "template", value_template: MAY_CALL },
        ...(unchanged ? [{ condition: "template", value_template: IS_UNCHANGED }] : []),
        { action, target: { entity_id }, ...(Object.keys(params).length > 0 && { data: "{{ params }}" }) },
        ANSWER,
      ],
    });
    if (resultSchema.parse(result).response) return true;
    // The call may only have seemed late because the clock jumped, so read the clock again for the next try.
    await readClock().catch(() => {});
    return false;
  };
}
