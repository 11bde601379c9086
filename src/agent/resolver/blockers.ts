import { has, holds, type Word } from "../words/scan.ts";
import { isNumber } from "../words/tokens.ts";
import type { Vocabulary } from "../words/vocabulary.ts";
import { joinSeparated } from "./clause.ts";

/** Why it must not be done now, whatever else it says: "don't", "if", "at seven". */
export function blockerIn(words: readonly Word[], vocabulary: Vocabulary): "never" | "later" | undefined {
  if (holds(joinSeparated(words, vocabulary), "never")) return "never";
  const isTime = (word: Word, at: number) =>
    has(word, "at") &&
    isNumber(words[at + 1]?.key ?? "") &&
    !has(words[at + 2], "percent", "degrees", "kelvin");
  return holds(words, "later", "today", "tomorrow", "week") || words.some(isTime) ? "later" : undefined;
}
