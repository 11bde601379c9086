/** What an offline device has missed can be done when it is back, if the speaker wants that. */

import type { Receipt } from "../../../model/receipt.ts";
import type { TurnContext } from "../context.ts";
import { clear } from "../house/choose.ts";
import type { Action } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { withTiming } from "./schedule.ts";

/** A heater that comes on many hours after it was asked for is a surprise. One that goes off is not. */
const WAIT_SECONDS = { resting: 12 * 3600, other: 3600 };
const RESTING: readonly Action["verb"][] = ["off", "close", "lock"];
const OFFERED: readonly Action["verb"][] = [...RESTING, "on", "open", "start", "set", "choose"];

/** The steps that would do it. `members` are the receipts of single devices. */
export function offerFor(
  steps: readonly IntentStep[],
  members: readonly Receipt[],
  { view }: TurnContext,
): IntentStep[] {
  const missed = members.filter(({ state, reason }) => state === "failed" && reason === "offline");
  return steps.flatMap(({ intent, choice }) => {
    const { action } = intent;
    const entities = choice.entities.filter((entity) =>
      missed.some(({ device, command }) => device === entity.id && !view.isGuarded(entity, command)),
    );
    if (!action || !OFFERED.includes(action.verb) || entities.length === 0) return [];
    const within = WAIT_SECONDS[RESTING.includes(action.verb) ? "resting" : "other"];
    return withTiming([{ intent, choice: clear(entities) }], { ...action.timing, within });
  });
}
