/** What kind of sentence it is, and whether it is meant for now. Whatever step understands it, a question never actuates. */

import { isNumber } from "../../../lib/tokens.ts";
import { ACTION_VERBS, type Intent, STATES } from "../intent.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { holdsTalk } from "../words/talk.ts";
import { TIMES, UNITS, type Vocabulary } from "../words/vocabulary.ts";
import { isNoHour, joinSeparated } from "./clause.ts";

/** A remark, such as "it is dark in here", is no order, but a planner may make one of it. */
export type Mood = "order" | "question" | "remark";

/** "And on the porch?" says which devices, and nothing about them. */
export const saysOnlyWhich = (words: readonly Word[]) =>
  words.every(
    (word, at) =>
      isDeviceWord(word) ||
      !leadOf([word]) ||
      has(word, "article", "here", "all") ||
      (has(word, "preposition") && leadOf(words.slice(at + 1))),
  );

/** `last` is the speaker's previous intent, whose mood "and …" takes on. */
export function moodOf(words: readonly Word[], last?: Intent): Mood {
  // "…, isn't it" and "I didn't leave it open, did I"
  const [verb, pronoun] = words.filter((word) => !has(word, "pause_mark")).slice(-2);
  if (holds(words, "never") && has(verb, "is", "did") && has(pronoun, "it", "me", "you")) return "question";
  // "Stupid vacuum" is no order to vacuum.
  const [only, another] = words.filter((word) => leadOf([word]));
  if (only?.sorts && has(only, ...ACTION_VERBS) && !another && only !== words[0] && !holds(words, "polite"))
    return "remark";
  const mood = moodOfClause(words, last);
  // "The freezers off" is a remark that has lost its apostrophe, and "lights still on" is one too.
  const tells =
    has(leadOf(words), "topic") || (holds(words.slice(1), "still") && !holds(words, "set", "play", "remove"));
  const isState = !has(leadOf(words), ...ACTION_VERBS) && holds(words, ...STATES, "stop", "start");
  return mood === "order" && tells && isState && !holds(words, "polite", "also") && !has(words[0], "and")
    ? "remark"
    : mood;
}

/** A later clause may leave out its verb: "… and the hall light off". */
export function moodOfClause(words: readonly Word[], last?: Intent): Mood {
  const lead = leadOf(words);
  const continues = has(words[0], "and");
  const isAsked = words.some(({ key }) => key === "?") && !holds(words, "polite");
  if (has(lead, "is", "did", "any", "read") || (isAsked && !(continues && saysOnlyWhich(words))))
    return "question";
  const isVerb = has(lead, "set", "add", "complete", "remove", "print", ...ACTION_VERBS);
  if (isVerb && !has(lead, "been", "preposition")) return "order";
  if (holds(words, "ask", "which", "count", "why") || (continues && last?.query)) return "question";
  const isTold = holds(words, "is", "did", "preface") || (holds(words, "been") && !holds(words, "polite"));
  return isTold ? "remark" : "order";
}

/** Whether any of its clauses begins as an order does. */
export function holdsOrder(words: readonly Word[]): boolean {
  const isCut = (word: Word | undefined) => has(word, "and", "pause_mark");
  return words.some((_, at) => {
    const rest = at === 0 || isCut(words[at - 1]) ? words.slice(at) : [];
    const clause = rest.slice(0, rest.some(isCut) ? rest.findIndex(isCut) : undefined);
    const lead = leadOf(clause);
    // "Water is coming in" and "on the hook" begin with such words too.
    const isStatement = has(lead, "been", "preposition", "weak") || holds(clause, "is");
    return has(lead, "set", ...ACTION_VERBS) && !isStatement;
  });
}

const isTime = (words: readonly Word[], at: number) =>
  has(words[at], "at") &&
  isNumber(words[at + 1]?.key ?? "") &&
  !has(words[at + 2], ...UNITS) &&
  !isNoHour(words[at + 1]);

export const namesTime = (words: readonly Word[]): boolean =>
  holds(words, ...TIMES) || words.some((_, at) => isTime(words, at));

/** Why it must not be done now, whatever else it says: "don't", "if", "at seven". */
export function blockerIn(words: readonly Word[], vocabulary: Vocabulary): "never" | "later" | undefined {
  if (holds(joinSeparated(words, vocabulary), "never")) return "never";
  return namesTime(words) ? "later" : undefined;
}

/** "Let's play Monopoly" asks for nothing to be played, as "let's play some jazz" does. */
const isGame = (words: readonly Word[], vocabulary: Vocabulary): boolean =>
  holdsTalk(words, vocabulary, "game") &&
  !holdsTalk(words, vocabulary, "music") &&
  !words.some((word) => word.mediaClass ?? word.sorts);

/** A title may hold any word, so only a whole phrase puts off playing it: "in ten minutes", "when I am home". */
function putsOffPlaying(words: readonly Word[]): boolean {
  const isPhrase = (word: Word, at: number) =>
    isTime(words, at) ||
    has(word, "tomorrow") ||
    (has(word, "span") && holds(words.slice(Math.max(0, at - 3), at), "preposition")) ||
    (has(word, "later") && (has(words[at + 1], "me", "it", "you") || !leadOf(words.slice(at + 1))));
  // The title begins after the verb or the class, so "play the song When I Fall in Love" is one.
  const mediaClass = words.findLastIndex((word) => word.mediaClass);
  const title = Math.max(0, mediaClass) + 1;
  return words.some((word, at) => at > title && isPhrase(word, at));
}

/** "… and dim the lights" is no part of a title. */
const runsOnIntoOrder = (words: readonly Word[]) =>
  words.some(
    (word, at) =>
      has(word, "and", "pause_mark") &&
      has(leadOf(words.slice(at)), "set", ...ACTION_VERBS) &&
      words.slice(at + 2).some((one) => isDeviceWord(one) || has(one, "it")),
  );

/** Whether the words after "play" must not be searched for, whichever step took them for a title. */
export function isNoTitle(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const said = words.filter((word) => !has(word, "thanks"));
  const core = said.slice(
    said.indexOf(leadOf(said) as Word),
    said.findLastIndex((word) => leadOf([word])) + 1,
  );
  return putsOffPlaying(core) || runsOnIntoOrder(core) || isGame(words, vocabulary);
}
