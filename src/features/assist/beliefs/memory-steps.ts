/** When a sentence is for the hub's memory, and not for its devices. */
import type { ParsedQuestion, Sentence } from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";
import { isIn } from "../cues.ts";
import type { IntentStep } from "../memory.ts";
import { holdsRequest } from "../resolver/asides.ts";
import { holdsOrder } from "../resolver/mood.ts";
import { LEAD_INS } from "../resolver/repair.ts";
import { has, holds, leadOf } from "../words/scan.ts";
import { endOfTalk, holdsTalk } from "../words/talk.ts";
import { answerDefined } from "./disputes.ts";
import { recall, recallNearest } from "./recall.ts";
import { forget, isCorrection, isToRetain, noteStatements, takesBack } from "./statements.ts";

const FORGET_THAT = { is: "forget", text: "", everything: false, last: true } as const;

export const questionIn = ({ utterances: [first] }: Sentence): ParsedQuestion | undefined =>
  first?.is === "question" ? first : undefined;

/** It asks where a thing is, who said what, or what the hub knows. */
export function isForMemory(
  { aspect, subject, value, about, text }: ParsedQuestion,
  { wording }: TurnContext,
) {
  const asksWhere = aspect === "place" && !!subject && !value;
  return aspect === "said" || asksWhere || (about !== undefined && !!wording?.isAboutMemory(text));
}

/** Handles what must not be matched to devices: sentences that are clearly for memory, and an owner's defined questions. */
export async function beforeDevices(heard: Sentence, context: TurnContext) {
  const { words, mood } = context;
  const [first] = takesBack(context) ? [FORGET_THAT] : heard.utterances;
  if (first?.is === "forget") return { by: "memory", speech: await forget(first, heard, context) } as const;
  if (isToRetain(heard) || isCorrection(heard, context))
    return { by: "memory", speech: await noteStatements(heard, context) } as const;
  const isYesOrNo =
    (mood === "question" || questionIn(heard)) && !holds(words, "ask", "which", "count", "why", "did");
  const speech = isYesOrNo ? await answerDefined(context) : undefined;
  return speech === undefined ? undefined : ({ by: "resolver", speech } as const);
}

/** "My feet are freezing" and "nobody needs that light" ask for something, and "Noted" would sound as if it were done. */
function mayBeWish({ models, wording, turn, words, vocabulary }: TurnContext): boolean {
  const isOfDevice = words.some(({ sorts }) => sorts && !sorts.includes("person"));
  // "Ellie, can you close the blinds" and "no, don't" tell nothing.
  const isAsked = holds(words, "polite") || has(leadOf(words), "never");
  if (isOfDevice && (isAsked || holdsTalk(words, vocabulary, "wanting"))) return true;
  // Only a planner could make something of any other discomfort.
  return (
    !!wording?.isDiscomfort(turn.text) && (!!models || isOfDevice || holdsTalk(words, vocabulary, "body"))
  );
}

/** "Lights off, Tom's asleep" was not carried out, and "come back" is said to someone else. Neither tells anything. */
function givesOrder({ words, mood, vocabulary }: TurnContext): boolean {
  const spoken = words.slice(endOfTalk(words, 0, vocabulary, LEAD_INS, (word) => !leadOf([word])));
  const isBrief = mood === "order" && spoken.filter((word) => leadOf([word])).length <= 2;
  const isLed = has(spoken[0], "never", "going") || holdsOrder(spoken);
  return isBrief || isLed || holdsRequest(words, vocabulary);
}

/** `found` is the resolver's result, if it found devices. Their readings come before what the hub was told. */
export async function afterDevices(heard: Sentence, found: IntentStep[] | undefined, context: TurnContext) {
  const { turn, mood, words } = context;
  const asked = questionIn(heard);
  // "The wifi password" is not the device that is called WiFi, and what was said of a door is not its state.
  const asksTold = () =>
    asked?.aspect === "said" || context.cues.question(turn.text, words).some((cue) => isIn(cue, "told"));
  const isOnlyForMemory = !!asked && ((!!found && asksTold()) || (holds(words, "code") && !asked.value));
  if (isOnlyForMemory) return (await recall(asked, context)) ?? recallNearest(asked, context);
  if (asked) {
    const isLocated = found?.some(({ choice }) =>
      choice.entities.some(({ kind }) => /person|tracker|vacuum/.test(kind)),
    );
    const mayRecall = isForMemory(asked, context) ? !isLocated : !found && asked.about !== "";
    return mayRecall ? recall(asked, context) : undefined;
  }
  const isClear = heard.assertions.some(
    (one) => one.understood === "well" || one.reported || mood === "remark",
  );
  const isTold = mood !== "question" && isClear && !found && !mayBeWish(context) && !givesOrder(context);
  return isTold ? noteStatements(heard, context) : undefined;
}
