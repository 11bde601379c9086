import { isNumber } from "../../../lib/tokens.ts";
import { has, holds, type Word } from "../words/scan.ts";
import { TIMES, UNITS, type Vocabulary } from "../words/vocabulary.ts";
import { joinSeparated } from "./clause.ts";

const isTime = (words: readonly Word[], at: number) =>
  has(words[at], "at") && isNumber(words[at + 1]?.key ?? "") && !has(words[at + 2], ...UNITS);

/** Why it must not be done now, whatever else it says: "don't", "if", "at seven". */
export function blockerIn(words: readonly Word[], vocabulary: Vocabulary): "never" | "later" | undefined {
  if (holds(joinSeparated(words, vocabulary), "never")) return "never";
  return holds(words, ...TIMES) || words.some((_, at) => isTime(words, at)) ? "later" : undefined;
}

/** A title may hold any word, so only a whole phrase puts off playing it: "in ten minutes", "when I am home". */
export function putsOffPlaying(words: readonly Word[]): boolean {
  const isPhrase = (word: Word, at: number) =>
    isTime(words, at) ||
    has(word, "tomorrow") ||
    (has(word, "span") && holds(words.slice(Math.max(0, at - 3), at), "preposition")) ||
    (has(word, "later") && has(words[at + 1], "me"));
  // The title begins after the verb or the class, so "play the song When I Fall in Love" is one.
  const mediaClass = words.findLastIndex((word) => word.mediaClass);
  const title = Math.max(0, mediaClass) + 1;
  return words.some((word, at) => at > title && isPhrase(word, at));
}
