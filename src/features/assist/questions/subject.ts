/** What a question is about, once the words that say what kind of question it is are taken out. */

import type { TurnContext } from "../context.ts";
import { blanked, type Cue, isIn } from "../cues.ts";
import type { ExposedEntity } from "../exposure.ts";
import { choose, isFound } from "../house/choose.ts";
import { type QueriedState, type Query, type Selection, STATES } from "../intent.ts";
import { queryOf, readClause } from "../resolver/clause.ts";
import { has, isDeviceWord, scanWords, type Word } from "../words/scan.ts";

export interface Subject {
  readonly words: readonly Word[];
  readonly selection: Selection;
  readonly query: Query;
}

/** A sentence with the cues of questions found in it. */
export interface Asking {
  readonly lists: readonly string[];
  says(...lists: string[]): boolean;
  /** What is left without the words of these lists, and without those that add nothing to any question. */
  subject(...lists: string[]): Subject;
}

export function subjectOf(text: string, context: TurnContext): Subject {
  const words = scanWords(text, context);
  const clause = readClause(words, context.vocabulary, false);
  return { words, selection: clause.selection, query: queryOf(clause) };
}

/** `carried` are the lists of an earlier question, which this one continues. */
export function askingOf(context: TurnContext, carried: readonly string[] = []): Asking {
  const { text } = context.turn;
  const words = scanWords(text, context);
  const cues = context.cues.question(text, words);
  const isName = (cue: Cue) => words.some((word) => word.from === cue.from && (word.named ?? word.placed));
  const said = { lists: [...new Set([...carried, ...cues.flatMap(({ lists }) => lists)])] };
  return {
    ...said,
    says: (...lists) => isIn(said, ...lists),
    subject: (...lists) =>
      subjectOf(
        blanked(
          text,
          cues.filter((cue) => isIn(cue, ...lists) || (isIn(cue, "idle") && !isName(cue))),
        ),
        context,
      ),
  };
}

export const namesNothing = ({ selection: { terms, again, here } }: Subject): boolean =>
  !again && !here && terms.every(({ sorts }) => sorts?.includes("everything"));

/** Empty if the words describe no device. */
export function devicesIn(
  { selection }: Pick<Subject, "selection">,
  query: Query,
  context: TurnContext,
): readonly ExposedEntity[] {
  const choice = choose({ selection, query }, context);
  return isFound(choice) ? choice.entities : [];
}

/** "When did the door lock" has its state in a word that is also a device. */
export function withStateWord(subject: Subject, said: QueriedState | undefined): Subject {
  const { words, selection, query } = subject;
  const verb = words.findLast((word) => word.sorts && has(word, ...STATES));
  const isVerb = !query.state && verb && words.filter(isDeviceWord).length > 1;
  const state = said ?? query.state ?? (isVerb ? STATES.find((one) => has(verb, one)) : undefined);
  const terms = selection.terms.filter((term) => !isVerb || term !== verb);
  return { words, selection: { ...selection, terms }, query: { ask: "state", state } };
}
