/** What is said after "which one?": "the kitchen one", "the second", "both". */
import type { TurnContext } from "../context.ts";
import { type Choice, choose, chooseMany, clear, isFound } from "../house/choose.ts";
import { ACTION_VERBS } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { has, holds } from "../words/scan.ts";
import { readClause } from "./clause.ts";

/** The question lists at most this many options. "All" then means exactly those, guarded or not. */
export const MOST_OPTIONS = 5;

function pickedBy(
  { intent, choice: { is, entities } }: IntentStep,
  context: TurnContext,
): Choice | undefined {
  const { verbal, selection } = readClause(context.words, context.vocabulary, false);
  const { terms, here } = selection;
  const all = selection.all || selection.several;
  const isSentence = verbal.some(
    (word) =>
      has(word, "set", "ask", "is", "never", "no", "later", ...ACTION_VERBS) &&
      (!has(word, "preposition") || word.isLast),
  );
  const picks = terms.length > 0 || all || here || (is === "proposed" && holds(verbal, "yes"));
  if (isSentence || !picks) return undefined;

  const isAll =
    !here && (terms.length === 0 || (all && terms.every(({ sorts, placed }) => sorts && !placed)));
  if (isAll && entities.length > 0)
    return entities.length <= MOST_OPTIONS ? clear(entities) : chooseMany(entities, intent, context.view);
  const among = entities.length > 0 ? entities : undefined;
  const described = choose(
    { ...intent, selection: { ...selection, both: false, among } },
    { ...context, last: [] },
  );
  const nth = terms.length === 1 && entities[context.vocabulary.ordinals.indexOf(terms[0]?.stems[0] ?? "")];
  return isFound(described) || !nth ? described : clear([nth]);
}

/** The plan with its first doubt settled. Undefined if the words are no answer, but a sentence of their own. */
export function asAnswer(pending: readonly IntentStep[], context: TurnContext): IntentStep[] | undefined {
  const at = pending.findIndex(({ choice }) => choice.is !== "clear");
  const step = pending[at];
  const choice = step && pickedBy(step, context);
  return choice && isFound(choice) ? pending.with(at, { ...step, choice }) : undefined;
}
