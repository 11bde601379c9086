/** What comes before the three steps of understanding: times, conditions, and questions about more than a state. */

import type { TurnContext } from "./context.ts";
import type { ConversationState } from "./memory.ts";
import { understandByParser } from "./parser-only.ts";
import { asConditional } from "./questions/conditions.ts";
import { tellOffline } from "./questions/offline.ts";
import { tellPower } from "./questions/power.ts";
import { tellExtremeRoom } from "./questions/rooms.ts";
import { tellRuns } from "./questions/runs.ts";
import { tellHowLong } from "./questions/since.ts";
import { askingOf } from "./questions/subject.ts";
import { askingFirst } from "./resolver/asking-first.ts";
import { asListTalk } from "./resolver/lists.ts";
import { holdsOrder, saysOnlyWhich } from "./resolver/mood.ts";
import { calledOff, isObjection } from "./resolver/objections.ts";
import { cancelScheduled, tellScheduled } from "./time/open-goals.ts";
import { asOfferTaken, asTimeAlone, asTimedOrder, type UnderstandPart } from "./time/orders.ts";
import { type Understood, understand } from "./understand.ts";
import { has, holds } from "./words/scan.ts";

const QUESTIONS = [tellRuns, tellScheduled, tellOffline, tellExtremeRoom, tellPower, tellHowLong];

function asQuestion(context: TurnContext, recalled: ConversationState): Understood | undefined {
  const { words } = context;
  // After "how much power does it use", "and the freezer" asks the same.
  const continues =
    (has(words[0], "and") || holds(words, "also")) &&
    saysOnlyWhich(words.filter((word) => !has(word, "also")));
  const carried = continues ? recalled.questionCues : undefined;
  const asking = askingOf(context, carried);
  const isAsked = context.mood === "question" || asking.says("question") || !!carried;
  const cancelled = cancelScheduled(asking, context, recalled);
  if (cancelled || !isAsked || holdsOrder(words)) return cancelled;
  for (const tell of QUESTIONS) {
    const answered = tell(asking, context, recalled);
    if (answered) return { ...answered, keeps: { ...answered.keeps, questionCues: asking.lists } };
  }
  return undefined;
}

const ifPlanned = (understood: Understood | undefined) =>
  understood && "steps" in understood ? understood : undefined;

/** `said` is the sentence with its asides. `contextFor` gives the turn as if only some text had been said. */
export async function understandTurn(
  context: TurnContext,
  said: string,
  contextFor: (text: string) => TurnContext,
  recalled: ConversationState,
  isCoded: boolean,
): Promise<Understood> {
  if (!context.isKnown) return understandByParser(context, recalled);
  // A part of a sentence is nothing to remember, and no answer to an earlier question.
  const partOf = (text: string, changes = {}) => ({
    ...contextFor(text),
    wording: undefined,
    isPart: true,
    ...changes,
  });
  const before = { ...recalled, pending: undefined, looking: undefined };
  const plain: UnderstandPart = (text, changes) => understand(partOf(text, changes), before, isCoded);
  const timed: UnderstandPart = async (text, outer) =>
    (await asTimedOrder(partOf(text, outer), (rest, inner) => plain(rest, { ...outer, ...inner }))) ??
    plain(text, outer);
  // What is an aside elsewhere may belong to a time here: "wait two minutes", "since when".
  const whole = said === context.turn.text ? undefined : contextFor(said);
  const objects = isObjection(context, recalled);
  const understood =
    asOfferTaken(context, recalled) ??
    (await asTimeAlone(context, recalled)) ??
    asQuestion(context, recalled) ??
    (whole && asQuestion(whole, recalled)) ??
    (await asConditional(context, timed)) ??
    (await asTimedOrder(context, plain)) ??
    (whole && (await asTimedOrder(whole, plain).then(ifPlanned))) ??
    (await asListTalk(context, recalled, plain)) ??
    (await understand(
      objects ? { ...context, wording: undefined, models: undefined } : context,
      recalled,
      isCoded,
    ));
  const cancelled = objects && (await calledOff(understood, context, recalled));
  if (cancelled) return cancelled;
  if ("steps" in understood) return { ...understood, steps: askingFirst(understood.steps, said, context) };
  // A sentence that was not understood leaves the last goal open to "cancel that".
  const { goals, timed: set } = recalled;
  return understood.by === null && goals ? { keeps: { goals, timed: set }, ...understood } : understood;
}
