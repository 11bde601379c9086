/** "No, don't, the film's nearly over": whatever else is meant by it, the order before it must not go ahead. */

import { hearSentence, isToRetain } from "../beliefs/statements.ts";
import type { Answered, TurnContext } from "../context.ts";
import { isIn } from "../cues.ts";
import { isFound } from "../house/choose.ts";
import { match } from "../house/match.ts";
import type { ConversationState, IntentStep } from "../memory.ts";
import { entitiesOf, openGoals } from "../speech/goals.ts";
import { cancel } from "../time/open-goals.ts";
import type { Understood } from "../understand.ts";
import { has, holds, leadOf } from "../words/scan.ts";
import { endOfTalk, holdsTalk, talkAt } from "../words/talk.ts";
import { heldOf, withdraw } from "./repair.ts";

const scheduledOf = ({ goals }: ConversationState, context: TurnContext) =>
  goals ? openGoals(context).filter(({ id, state }) => goals.includes(id) && state === "scheduled") : [];

/**
 * Its words, and those after it. Within a sentence a single word counts only at the end, and unless it is "no" or "stop",
 * only after a pause: "see you later" objects to nothing. Nor does a phrase within a question.
 */
function objectionIn({ words, vocabulary }: TurnContext) {
  const endFrom = (at: number) =>
    endOfTalk(words, at, vocabulary, ["objection", "opening"], (word) => !leadOf([word]));
  const from = words.findIndex((_, at) => {
    const [row, length] = [words.slice(at, endFrom(at)), talkAt(words, at, vocabulary, "objection")];
    if (at === 0) return holdsTalk(row, vocabulary, "objection");
    const clause = words.slice(words.findLastIndex((word, n) => n < at && has(word, "pause_mark")) + 1, at);
    if (length === 0 || holds(clause, "ask", "which", "count", "why")) return false;
    const isPhrase = length > 1 || !!row[0]?.key.includes(" ");
    return isPhrase || (endFrom(at) === words.length && (clause.length === 0 || holds(row, "no", "stop")));
  });
  return from < 0 ? undefined : { row: words.slice(from, endFrom(from)), rest: words.slice(endFrom(from)) };
}

/** Whether it objects to the last order, and that order still waits for its time or for approval. */
export function isObjection(context: TurnContext, recalled: ConversationState): boolean {
  const { words, catalog } = context;
  // What the hub has only read out is no order of the speaker's.
  if (!(recalled.timed ?? recalled.undo)) return false;
  const { row, rest } = objectionIn(context) ?? {};
  if (!row || !rest) return false;
  const waiting = [
    ...scheduledOf(recalled, context).flatMap((goal) => entitiesOf(goal, context)),
    ...heldOf(recalled.undo?.receipts ?? [], context).map(({ entity }) => entity),
  ];
  const devices = holds(row, "it") ? [] : rest.filter(({ named, sorts }) => named ?? sorts);
  const isOfOthers = devices.length > 0 && devices.every((word) => !match([word], waiting, catalog)[0]);
  // "No arguing" is said to a child.
  const forbids = has(row.at(-1), "never") && row.length === 1 && rest[0]?.tags.length === 0 && !devices[0];
  const isAsked =
    has(rest[0], "ask", "which", "count", "why") || (words.at(-1)?.key === "?" && !holds(words, "polite"));
  // "Don't cancel that"
  const cues = context.cues.question(context.turn.text, words);
  const isDenied = cues.some((cue, at) => isIn(cue, "not") && isIn(cues[at + 1], "cancel", "remove"));
  const isOther = isOfOthers || forbids || isAsked || isDenied || isToRetain(hearSentence(context));
  return waiting.length > 0 && !isOther;
}

/** Undefined if the objection was understood as something better, such as another time or another device. */
export async function calledOff(
  understood: Understood,
  context: TurnContext,
  recalled: ConversationState,
): Promise<Answered | undefined> {
  const isOrder = ({ intent: { action, selection }, choice }: IntentStep) =>
    // "Stop" alone is about the order, and not about the music.
    selection.terms.length > 0
      ? action && isFound(choice)
      : action && action.verb !== "stop" && choice.is === "clear";
  const isBetter =
    "steps" in understood
      ? understood.steps.some(isOrder)
      : (understood.asks ?? understood.by === "home_assistant");
  if (isBetter) return undefined;
  const goals = scheduledOf(recalled, context);
  if (goals.length > 0) return cancel(goals, context);
  const { noted } = await withdraw(recalled.undo?.receipts ?? [], () => true, context);
  return noted ? { by: "resolver", speech: context.formatter.sentences(noted) } : undefined;
}
