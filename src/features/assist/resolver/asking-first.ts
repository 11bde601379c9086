/** Orders that are understood, and may still be meant otherwise. The hub asks before it carries them out. */

import { isNumber } from "../../../lib/tokens.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { Action } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { proposed } from "../speech/doubts.ts";
import { has, holds, isDeviceWord, scanWords, type Word } from "../words/scan.ts";
import { predicatesIn } from "./asides.ts";

/** What such a device feeds is not put right by switching it back. */
const LOADS: readonly ExposedEntity["kind"][] = ["switch", "valve"];

/** A word that the hub does not know may turn a reason into a joke or a time. */
function hasStrangeReason(steps: readonly IntentStep[], said: string, context: TurnContext): boolean {
  const { catalog, vocabulary, view } = context;
  const isDictated = ({ from, to }: Word) =>
    steps.some(({ intent }) => intent.action?.text?.includes(said.slice(from, to)));
  const isStrange = (word: Word) =>
    word.tags.length === 0 &&
    !isDeviceWord(word) &&
    !isNumber(word.key) &&
    !isDictated(word) &&
    !word.stems.every((stem) => catalog.knows(stem) || vocabulary.knows(stem) || vocabulary.isEveryday(stem));
  const reasons = predicatesIn(scanWords(said, context), vocabulary)
    .flat()
    .filter((word) => !has(word, "filler"));
  // "I'm bluffing" is about the order itself, as "I can't see my crossword" is not.
  const isOfSpeaker = (at: number) => has(reasons[at - 1], "me") && !has(reasons[at - 1], "article");
  const isDoubtful = reasons.some((word, at) => isStrange(word) && isOfSpeaker(at));
  const isAtStake = (entity: ExposedEntity) => LOADS.includes(entity.kind) && view.isVital(entity);
  const isRisky = reasons.some(isStrange) && steps.some(({ choice }) => choice.entities.some(isAtStake));
  return isDoubtful || isRisky;
}

/** "Shut the door" is mostly said to a person, of a door in the room. So it reaches no other room's door, and no lock. */
function meansRoomDoor({ intent: { action, selection }, choice }: IntentStep, { here, words }: TurnContext) {
  const [term, another] = selection.terms;
  const isBare = !another && !!term?.sorts?.includes("door") && !term.named && !term.plural && !selection.all;
  const isMoved = (action?.verb === "open" || action?.verb === "close") && holds(words, action.verb);
  const isOther = ({ kind, area }: ExposedEntity) => kind === "lock" || (!!area && area.id !== here);
  return !!here && isBare && isMoved && choice.entities.some(isOther);
}

/** `said` is the sentence with its reasons. */
export function askingFirst(
  steps: readonly IntentStep[],
  said: string,
  context: TurnContext,
): readonly IntentStep[] {
  const isStrange = hasStrangeReason(steps, said, context);
  // Nothing of a plan is done until all of it is clear, so one question holds back all steps.
  const at = steps.findIndex(
    (step) => step.intent.action && step.choice.is === "clear" && (isStrange || meansRoomDoor(step, context)),
  );
  const step = steps[at];
  return step
    ? steps.with(at, { ...step, choice: proposed(step.intent.action as Action, step.choice.entities) })
    : steps;
}
