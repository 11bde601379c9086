/** Talk of a list that does not name it: "add milk", "and carrots", "no, oat milk", "we're out of butter". */

import { isNumber } from "../../../lib/tokens.ts";
import type { TurnContext } from "../context.ts";
import { clear } from "../house/choose.ts";
import type { ConversationState } from "../memory.ts";
import { proposed } from "../speech/doubts.ts";
import type { UnderstandPart } from "../time/orders.ts";
import type { Understood } from "../understand.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { endOfTalk, holdsTalk, talkAt } from "../words/talk.ts";
import { type Talk, TIMES, UNITS, type Vocabulary } from "../words/vocabulary.ts";
import { saysOnly, takeBack } from "./repair.ts";

const MOST_WORDS = 8;
const MOST_GUESSED = 3;

/** `adds` is an order, `replaces` corrects the last item, and `lacks` is a remark that gets an offer. */
interface Items {
  readonly does: "adds" | "replaces" | "lacks";
  readonly words: readonly Word[];
}

const isSilent = (word: Word) => !leadOf([word]) || has(word, "thanks");

/** Without a verb to say so, only staples and a few nouns are taken for items. */
function isPlain(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const isNoun = (word: Word) => word.tags.length === 0 && !isDeviceWord(word);
  const isGlue = (word: Word) => has(word, "and", "pause_mark", "article") && !has(word, "topic");
  const others: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    at = endOfTalk(words, at, vocabulary, ["staple"], isGlue);
    others.push(...words.slice(at, at + 1));
  }
  const isTalk = holdsTalk(
    others,
    vocabulary,
    "opening",
    "closing",
    "doubt",
    "hearsay",
    "retraction",
    "more",
    "other",
  );
  return !words.every(isGlue) && others.length <= MOST_GUESSED && others.every(isNoun) && !isTalk;
}

function isItems(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const isSentence =
    holds(words, ...TIMES, ...UNITS, "never", "is", "it", "me", "you", "ask", "to", "on", "off") ||
    holdsTalk(words, vocabulary, "correction");
  return (
    !isSentence && words.length <= MOST_WORDS && words.some((word) => leadOf([word]) && !isNumber(word.key))
  );
}

function itemsIn({ words: all, vocabulary }: TurnContext, hasAdded: boolean): Items | undefined {
  const isPointer = (word: Word) => has(word, "it", "preposition") || isSilent(word);
  const words = all.slice(0, all.findLastIndex((word) => !isPointer(word)) + 1);
  const start = endOfTalk(words, 0, vocabulary, ["opening"], isSilent);
  const after = (kind: Talk, from = start) => {
    const length = talkAt(words, from, vocabulary, kind);
    return length > 0 ? words.slice(from + length) : undefined;
  };
  const isWhole = all.slice(words.length).every(isSilent);

  // "Add the eggs to the flour" is said to a cook.
  const added = after("adds");
  if (added && (isWhole || holds(all.slice(words.length), "it") || hasAdded))
    return {
      does:
        !hasAdded && (holds(added, "topic", "preposition") || holdsTalk(added, vocabulary, "cooking"))
          ? "lacks"
          : "adds",
      words: added,
    };
  if (!isWhole) return undefined;
  const [lacking, needed] = [after("lacks"), after("needs")];
  // While the list is being filled, "we need butter" is one more item.
  const does = hasAdded ? "adds" : "lacks";
  if (lacking && isPlain(lacking, vocabulary)) return { does, words: lacking };
  if (needed && holdsTalk(needed, vocabulary, "staple")) return { does, words: needed };
  if (!hasAdded) return undefined;

  const lead = endOfTalk(words, 0, vocabulary, ["opening", "correction", "mistake"], isSilent);
  const [before, rest] = [words.slice(0, lead), words.slice(lead)];
  if (!isPlain(rest, vocabulary)) return undefined;
  if (holds(before, "and") || holds(all, "also")) return { does: "adds", words: rest };
  const corrects = holdsTalk(before, vocabulary, "correction");
  return corrects && (before.length > 1 || holdsTalk(rest, vocabulary, "staple"))
    ? { does: "replaces", words: rest }
    : undefined;
}

/** Undefined if it is no such talk. */
export async function asListTalk(
  context: TurnContext,
  { intent, entities, undo, sought }: ConversationState,
  understand: UnderstandPart,
): Promise<Understood | undefined> {
  const { turn, vocabulary, formatter } = context;
  const isAsked = context.words.some(({ key }) => key === "?") && !holds(context.words, "polite");
  const namesList = context.words.some(({ sorts }) => sorts?.includes("list"));
  if (isAsked || (namesList && !(sought && saysOnly("adds_it", context)))) return undefined;
  const last = entities.length === 1 && entities[0]?.kind === "todo" ? entities : undefined;
  const { does, words = [] } = itemsIn(context, !!last && intent?.action?.verb === "add") ?? {};
  const what =
    sought && saysOnly("adds_it", context)
      ? sought
      : isItems(words, vocabulary) && turn.text.slice(words[0]?.from, words.at(-1)?.to);
  if (!what) return undefined;

  const understood = await understand(formatter.say("words.plain_order.add", { what }), {
    models: undefined,
  });
  if (!("steps" in understood) || understood.steps.some((step) => step.intent.action?.verb !== "add"))
    return undefined;
  const steps = understood.steps.map(({ intent, choice: found }) => {
    const choice = last ? clear(last) : found;
    const isOffered = does === "lacks" && intent.action && choice.is === "clear";
    return { intent, choice: isOffered ? proposed(intent.action, choice.entities) : choice };
  });
  const undone = does === "replaces" && undo ? await takeBack(undo, () => true, context) : undefined;
  return { by: "resolver", steps: [...(undone?.steps ?? []), ...steps], noted: undone?.noted };
}
