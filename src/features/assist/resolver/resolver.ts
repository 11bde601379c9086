/** The hub's own understanding of a sentence. It needs neither Home Assistant nor a model. */
import type { ExposedEntity } from "../exposure.ts";
import type { Action, Intent, Query, Selection, Term } from "../intent.ts";
import { has, holds, leadOf, type Word } from "../words/scan.ts";
import type { Vocabulary } from "../words/vocabulary.ts";
import { actionOf, type Clause, queryOf, readClause } from "./clause.ts";
import { type Mood, moodOf } from "./mood.ts";

const MAX_CLAUSES = 12;

interface Part {
  readonly action?: Action;
  readonly query?: Query;
  readonly selection: Selection;
}

/** Cuts at "and" and at commas, but not after "in the kitchen," and not between "on, off or dimmed". */
function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [[]];
  for (const word of words) {
    const current = clauses.at(-1) as Word[];
    const isOpening = has(leadOf(current), "preposition") && clauses.length === 1;
    const cuts = has(word, "and") || (has(word, "pause_mark") && !isOpening && moodOf(current) === "order");
    if (has(word, "except") || /^[.?!]$/.test(word.key)) clauses.push(has(word, "except") ? [word] : []);
    else if (cuts) clauses.push([]);
    else current.push(word);
  }
  // "Please answer yes or no" is about the reply.
  return clauses.filter(
    (clause) => leadOf(clause) && !holds(clause, "answer") && !has(leadOf(clause), "thanks"),
  );
}

const isPlace = (term: Term) => !!term.placed;
const isSort = (term: Term) => !!term.sorts && !term.placed;
const isEmpty = ({ terms, all, here, again }: Selection) => terms.length === 0 && !all && !here && !again;

/** After "the desk lamp", "and the kitchen" is the lights there. */
function kindsIn({ terms }: Selection): Term[] {
  const named = terms.flatMap(({ named = [], placed }) => (placed ? [] : named));
  return named.length > 0 ? [{ stems: [], sorts: named.map(({ kind }) => ({ exactly: kind })) }] : [];
}

/** "The hall and kitchen lights" are lights in both; "the lights and the fan in the hall" are both in the hall. */
function borrow(selection: Selection, from: Selection): Selection {
  const { terms, here } = selection;
  if (!terms.some(isSort) && (here || terms.some((term) => !term.named || term.placed))) {
    const sorts = from.terms.filter(isSort).map((term) => ({ ...term, named: undefined }));
    const kinds = sorts.length === 0 && terms.every(isPlace) ? kindsIn(from) : [];
    return { ...selection, terms: [...terms, ...sorts, ...kinds] };
  }
  if (terms.length > 0 && terms.every(isSort) && !here && !selection.all) {
    return { ...selection, here: from.here, terms: [...terms, ...from.terms.filter(isPlace)] };
  }
  return selection;
}

function partOf(clause: Clause, isOrder: boolean): Part | undefined {
  const { selection } = clause;
  if (!isOrder) return { query: queryOf(clause), selection };
  const action = actionOf(clause);
  return action === null ? undefined : { action, selection };
}

/** It says which devices, and not what about them. */
const isBare = ({ action, query }: Part) => !action && !query?.state && !query?.aspect;

function partsOf(words: readonly Word[], mood: Mood, vocabulary: Vocabulary): Part[] | undefined {
  const clauses = clausesOf(words);
  if (clauses.length > MAX_CLAUSES) return undefined;
  const parts: Part[] = [];
  // "Did you turn off the light and lock the door" is a question to its end.
  let isOrder = mood === "order";
  let isExcepting = false;
  for (const clause of clauses) {
    isOrder &&= moodOf(clause) === "order";
    const [part, before] = [partOf(readClause(clause, vocabulary, isOrder), isOrder), parts.at(-1)];
    if (!part) return undefined;
    isExcepting = has(clause[0], "except") || (isExcepting && isBare(part));
    if (isExcepting && !before) return undefined;
    if (isExcepting && before) {
      const except = [...(before.selection.except ?? []), part.selection];
      // In German the verb's particle comes last, after the exception.
      parts.splice(-1, 1, {
        ...(isBare(before) ? part : before),
        selection: { ...before.selection, except },
      });
      // "The hall on, but the kitchen off" gives a second order.
      if (before.action && part.action && has(clause[0], "but")) parts.push(part);
    } else if (!(part.query?.ask === "state" && isBare(part) && isEmpty(part.selection))) parts.push(part);
  }
  return parts;
}

const intentOf = ({ action, query }: Omit<Part, "selection">, selection: Selection): Intent | undefined =>
  action ? { action, selection } : query && { query, selection };

/** A scene's or a script's name alone runs it. Any other device's name alone asks how it is. */
function alone({ selection }: Part, words: readonly Word[]): Intent | undefined {
  const isRun = ({ kind }: ExposedEntity) => kind === "scene" || kind === "script";
  if (selection.terms.some(({ named }) => named?.every(isRun))) {
    // "Okay, goodbye" is not said to the script of that name.
    const isScript = selection.terms.some(({ named }) => named?.some(({ kind }) => kind === "script"));
    return isScript && holds(words, "yes", "thanks") ? undefined : { action: { verb: "on" }, selection };
  }
  const query = queryOf({ verbal: words.filter((word) => !word.sorts), selection });
  return holds(words, "set") || (isEmpty(selection) && !query.aspect) ? undefined : { query, selection };
}

/** `last` is what the speaker asked for before, which "and the kitchen" continues. Undefined if it makes no sense. */
export function resolve(words: readonly Word[], vocabulary: Vocabulary, last?: Intent): Intent[] | undefined {
  const parts = partsOf(words, moodOf(words, last), vocabulary) ?? [];
  const continued = has(words[0], "and") || holds(words, "also") ? last : undefined;
  const closing = parts.at(-1)?.selection;

  const intents = parts.map((part, at): Intent | undefined => {
    const [before, next] = [parts[at - 1], parts[at + 1]];
    const selection =
      closing && next && (isBare(part) || isBare(next)) ? borrow(part.selection, closing) : part.selection;
    // "Turn on the lamp and dim to half" is about one lamp.
    if (!isBare(part))
      return intentOf(part, before && isEmpty(selection) ? { terms: [], again: true } : selection);

    const said = (others: readonly Part[]) => others.filter((other) => !isBare(other));
    const lender = said(parts.slice(0, at)).at(-1) ?? said(parts.slice(at))[0] ?? continued;
    const mayLend = lender && !isEmpty(selection) && !(part.query && lender.action);
    if (mayLend) return intentOf(lender, borrow(selection, lender.selection));
    return part.query ? intentOf(part, selection) : alone(part, words);
  });
  return intents.length > 0 && intents.every((intent) => intent !== undefined) ? intents : undefined;
}
