/** "Why did the light not come on when I came home?" has words that would mean nothing, or too much, in any other sentence. */

import { isNumber } from "../../../lib/tokens.ts";
import { type QueriedState, STATES } from "../intent.ts";
import { has, holds, isDeviceWord, type Word } from "../words/scan.ts";
import type { Vocabulary } from "../words/vocabulary.ts";
import { holdsOrder, moodOf } from "./mood.ts";

const PAIRS: readonly (readonly QueriedState[])[] = [
  ["on", "off"],
  ["open", "close"],
  ["lock", "unlock"],
];

const oppositeOf = (state: QueriedState) =>
  PAIRS.find((pair) => pair.includes(state))?.find((one) => one !== state) ?? state;

/** Leaves the question word, the device and the state. Any other sentence is given back as it is. */
export function asWhyQuestion(given: readonly Word[], { inWhy }: Vocabulary): readonly Word[] {
  const is = (word: Word, sort: string) => !word.named && inWhy(sort, word.key);
  const start = given.findIndex((word) => has(word, "why"));
  const isOccasion = (word: Word, at: number) =>
    has(word, "later") || is(word, "occasion") || (has(word, "at") && isNumber(given[at + 1]?.key ?? ""));
  const occasion = given.findIndex((word, at) => at > start && isOccasion(word, at));
  const words =
    occasion > 0 && given.slice(0, occasion).some(isDeviceWord) ? given.slice(0, occasion) : given;
  const isAboutFailures = holds(words, "failed") && !words.some(isDeviceWord);
  // Nothing may be taken out of an order.
  if (start < 0 || isAboutFailures || moodOf(given) !== "question" || holdsOrder(given)) return given;

  const isNegation = (word: Word) => is(word, "not") || has(word, "failed", "why_not");
  const isDenied = words.some(isNegation);
  const stays = words.some((word) => is(word, "stay"));
  const hasDevice = (before: number) => words.slice(0, before).some(isDeviceWord);

  return words.flatMap((word, at): Word[] => {
    if (at === start) return [{ ...word, tags: isDenied || stays ? ["why", "why_not"] : ["why"] }];
    if (isNegation(word) || is(word, "stay") || is(word, "happen")) return [];
    // After the device, "switch" and "lock" are verbs.
    if (has(word, "set") && (!word.sorts || (hasDevice(at) && has(words[at + 1], ...STATES)))) return [];
    const states = STATES.filter((state) => is(word, state) || has(word, state));
    const meant = states.map((state) => (stays && !isDenied ? oppositeOf(state) : state));
    const tags = [...word.tags.filter((tag) => !states.some((state) => state === tag)), ...meant];
    if (!word.sorts) return [{ ...word, tags }];
    const isVerb = meant.length > 0 && hasDevice(at) && !holds(words.slice(at + 1), ...STATES);
    return isVerb ? [word, { ...word, sorts: undefined, named: undefined, tags }] : [word];
  });
}
