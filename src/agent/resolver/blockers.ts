import { has, holds, type Word } from "../words/scan.ts";
import { isNumber } from "../words/tokens.ts";
import type { Vocabulary } from "../words/vocabulary.ts";
import { joinSeparated } from "./clause.ts";

const isTime = (words: readonly Word[], at: number) =>
  has(words[at], "at") &&
  isNumber(words[at + 1]?.key ?? "") &&
  !has(words[at + 2], "percent", "degrees", "kelvin");

/** Why it must not be done now, whatever else it says: "don't", "if", "at seven". */
export function blockerIn(words: readonly Word[], vocabulary: Vocabulary): "never" | "later" | undefined {
  if (holds(joinSeparated(words, vocabulary), "never")) return "never";
  return holds(words, "later", "today", "tomorrow", "week") || words.some((_, at) => isTime(words, at))
    ? "later"
    : undefined;
}

/** A title may hold any word, so only a whole phrase puts off playing it: "in ten minutes", "when I am home". */
export function putsOffPlaying(words: readonly Word[]): boolean {
  const isSpan = (at: number) =>
    has(words[at - 2], "preposition") &&
    (isNumber(words[at - 1]?.key ?? "") || has(words[at - 1], "article"));
  const isPhrase = (word: Word, at: number) =>
    isTime(words, at) || (has(word, "later") && (isSpan(at) || has(words[at + 1], "me")));
  // The title begins after the verb, so "play When I Fall in Love" is one.
  return (
    !words.some(({ mediaClass }) => mediaClass) && words.some((word, at) => at > 1 && isPhrase(word, at))
  );
}
