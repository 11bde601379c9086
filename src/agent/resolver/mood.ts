/** What kind of sentence it is. Whatever step understands it, a question never actuates. */
import { ACTIONS } from "../wish.ts";
import { has, holds, type Word } from "../words/scan.ts";

/** A remark, such as "it is dark in here", is no order, but a planner may make one of it. */
export type Mood = "order" | "question" | "remark";

/** The first word that says anything. */
export const leadOf = (words: readonly Word[]): Word | undefined =>
  words.find((word) => word.tags.length === 0 || !word.tags.every((tag) => SILENT.includes(tag)));

const SILENT: readonly string[] = ["filler", "polite", "and", "pause_mark", "also", "yes"];

export function moodOf(words: readonly Word[]): Mood {
  const lead = leadOf(words);
  if (has(lead, "is", "did", "any")) return "question";
  if (words.some(({ key }) => key === "?") && !holds(words, "polite") && !has(words[0], "and"))
    return "question";
  if (has(lead, "set", "add", "complete", "remove", ...ACTIONS) && !has(lead, "been", "preposition"))
    return "order";
  if (holds(words, "ask", "which", "count", "why")) return "question";
  return holds(words, "is", "did") || (holds(words, "been") && !holds(words, "polite")) ? "remark" : "order";
}
