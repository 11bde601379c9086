/** What an offline device has missed can be done when it is back, if the speaker wants that. */

import type { Receipt } from "../../../model/receipt.ts";
import type { TurnContext } from "../context.ts";
import { clear } from "../house/choose.ts";
import type { Action } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { patienceFor, withTiming } from "./schedule.ts";

const OFFERED: readonly Action["verb"][] = ["off", "close", "lock", "on", "open", "start", "set", "choose"];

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
    const owed = [{ intent, choice: clear(entities) }];
    return withTiming(owed, { ...action.timing, within: patienceFor(owed) });
  });
}
