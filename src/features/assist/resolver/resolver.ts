/** The hub's own understanding of a sentence. It needs neither Home Assistant nor a model. */
import { isNumber } from "../../../lib/tokens.ts";
import type { ExposedEntity } from "../exposure.ts";
import {
  ACTION_VERBS,
  type Action,
  ASPECTS,
  type Intent,
  type Query,
  type Selection,
  type Term,
} from "../intent.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { holdsTalk } from "../words/talk.ts";
import type { Vocabulary } from "../words/vocabulary.ts";
import { actionOf, type Clause, queryOf, readClause } from "./clause.ts";
import { type Mood, moodOf, moodOfClause } from "./mood.ts";

const MAX_CLAUSES = 12;

interface Part {
  readonly action?: Action;
  readonly query?: Query;
  readonly selection: Selection;
}

/** A clause, and what joins it to the one before. */
interface Joined {
  readonly joint?: "and" | "comma" | "rather";
  readonly words: Word[];
}

const namesOnlyPlace = (words: readonly Word[]) =>
  words.some(({ placed }) => placed) &&
  words.every(
    (word) =>
      word.placed ??
      (!leadOf([word]) || word.key === "1" || (has(word, "article", "preposition") && !has(word, "off"))),
  );

/** Whether a comma at `at` only sets off a place: "kitchen, lights off", "lights off, in the kitchen". */
function setsOffPlace(current: readonly Word[], rest: readonly Word[]): boolean {
  const isList = holds(rest, "and");
  const isOpening = has(leadOf(current), "preposition") && !has(leadOf(current), "off");
  const isUnplaced = !current.some(({ placed, named, sorts }) => placed ?? (named && !sorts));
  return isOpening || (!isList && (namesOnlyPlace(current) || (isUnplaced && namesOnlyPlace(rest))));
}

/** With no comma, a second order begins at its verb: "turn off the TV turn on the lamp". */
function beginsAnother(current: readonly Word[], [word, ...rest]: readonly Word[]): boolean {
  const isParticle =
    has(word, "preposition", "off") || (has(word, "raise", "lower") && !has(word, ...ASPECTS));
  const isVerb = has(word, "set")
    ? !word?.sorts && !has(word, ...ASPECTS)
    : has(word, ...ACTION_VERBS) && !isParticle && has(rest[0], "article") && !has(rest[0], "it");
  return (
    isVerb &&
    !has(word, "weak", "been") &&
    has(leadOf(current), "set", ...ACTION_VERBS) &&
    holds(current, ...ACTION_VERBS) &&
    current.some((one) => one !== leadOf(current) && isDeviceWord(one)) &&
    rest.some((one) => isDeviceWord(one) || has(one, "it"))
  );
}

/** In "the kitchen garage and office lights", no device is in both of the first two. */
function listsPlaces(before: Word | undefined, [word, ...rest]: readonly Word[]): boolean {
  const [one, other] = [before?.placed, word?.placed];
  return !!one && !!other && holds(rest, "and") && ![...one].some((entity) => other.has(entity));
}

/** With no verb, it begins after the first one's "on" or "off": "lamp on big light off". */
function followsTerse(current: readonly Word[], rest: readonly Word[]): boolean {
  const isState = (word: Word | undefined) =>
    has(word, "on", "off") || (has(word, "raise", "lower") && !has(word, ...ASPECTS));
  const state = rest.findIndex(isState);
  const named = rest.slice(0, Math.max(0, state));
  return (
    isState(current.at(-1)) &&
    // In "light up the lamps on the porch", neither word is a state.
    (has(current.at(-1), "on", "off") || !has(rest[state + 1], "article")) &&
    current.some(({ named, sorts }) => named ?? sorts) &&
    named.some(({ named, sorts }) => named ?? sorts) &&
    named.every((word) => isDeviceWord(word) || word.tags.length === 0)
  );
}

/** Cuts at "and", at corrections and at commas, but not between "on, off or dimmed". */
function clausesOf(words: readonly Word[]): Joined[] {
  const clauses: Joined[] = [{ words: [] }];
  const begin = (joint: Joined["joint"], ...first: Word[]) => {
    const open = clauses.at(-1) as Joined;
    const isEmpty = !leadOf(open.words) && clauses.length > 1 && joint === "comma";
    if (!isEmpty) clauses.push({ joint, words: first });
  };
  for (const [at, word] of words.entries()) {
    const current = (clauses.at(-1) as Joined).words;
    const isOrder = () => moodOfClause(current) === "order";
    if (has(word, "except")) begin("and", word);
    else if (has(word, "and", "rather")) begin(has(word, "and") ? "and" : "rather");
    else if (/^[.?!]$/.test(word.key)) begin("comma");
    else if (
      has(word, "pause_mark") &&
      leadOf(current) &&
      (!has(current.at(-1), "article") || has(current.at(-1), "it")) &&
      isOrder() &&
      !setsOffPlace(current, words.slice(at + 1))
    )
      begin("comma");
    else if (beginsAnother(current, words.slice(at)) || followsTerse(current, words.slice(at)))
      begin("comma", word);
    else if (listsPlaces(current.at(-1), words.slice(at))) begin("and", word);
    else current.push(word);
  }
  // "Please answer yes or no" is about the reply.
  return clauses.filter(
    ({ words }) => leadOf(words.filter((word) => !has(word, "thanks"))) && !holds(words, "answer"),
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
function borrow(selection: Selection, from: Selection, sharesPlace = true): Selection {
  const { terms, here } = selection;
  if (!terms.some(isSort) && (here || terms.some((term) => !term.named || term.placed))) {
    const sorts = from.terms.filter(isSort).map((term) => ({ ...term, named: undefined }));
    const kinds = sorts.length === 0 && terms.every(isPlace) ? kindsIn(from) : [];
    return { ...selection, terms: [...terms, ...sorts, ...kinds] };
  }
  if (sharesPlace && terms.length > 0 && terms.every(isSort) && !here && !selection.all) {
    return {
      ...selection,
      here: from.here,
      there: from.there,
      terms: [...terms, ...from.terms.filter(isPlace)],
    };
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

/** What stands after "the heater, no, the fan" or "to 20, I mean 22". Whatever is not said anew stays. */
export function corrected(before: Part, words: readonly Word[], vocabulary: Vocabulary): Part | undefined {
  const [figure, ...more] = words.filter(
    (word) => leadOf([word]) && !has(word, "set", "to", "it", "percent", "degrees"),
  );
  if (figure && isNumber(figure.key) && more.length === 0 && before.action?.amount !== undefined) {
    const verb = holds(words, "to") ? "set" : before.action.verb;
    return { ...before, action: { ...before.action, verb, amount: Number(figure.key) } };
  }
  const part = partOf(readClause(words, vocabulary, !before.query), !before.query);
  if (
    !part ||
    (isBare(part) && part.selection.terms.length === 0 && !part.selection.here && !part.selection.all)
  )
    return undefined;
  const isSame = isEmpty({ ...part.selection, again: false });
  const selection = isSame ? before.selection : borrow(part.selection, before.selection, false);
  return { ...(isBare(part) ? before : part), selection };
}

/** What is left of "the lamp and the fan" after "not the lamp". Undefined if that is not just one of the parts. */
function withoutPart(parts: readonly Part[], denied: Selection): Part[] | undefined {
  const stemsOf = ({ terms }: Selection) => terms.flatMap(({ stems }) => stems);
  const [gone, another] = parts.filter(
    ({ selection }) => !selection.all && stemsOf(denied).every((one) => stemsOf(selection).includes(one)),
  );
  if (!gone || another || parts.length < 2) return undefined;
  const lender = parts.filter((part) => !isBare(part)).length === 1 && !isBare(gone) ? gone : undefined;
  return parts
    .filter((part) => part !== gone)
    .map((part) => ({ ...(lender ?? part), selection: borrow(part.selection, gone.selection, false) }));
}

function partsOf(words: readonly Word[], mood: Mood, vocabulary: Vocabulary): Part[] | undefined {
  const clauses = clausesOf(words);
  if (clauses.length > MAX_CLAUSES) return undefined;
  const parts: Part[] = [];
  // "Did you turn off the light and lock the door" is a question to its end.
  let isOrder = mood === "order";
  let isExcepting = false;
  for (const [at, { joint, words: clause }] of clauses.entries()) {
    const [before, own] = [parts.at(-1), moodOfClause(clause)];
    // What follows an order may take it back, unless it is a question of its own about a device.
    if (isOrder && own !== "order" && !(own === "question" && clause.some(isDeviceWord))) return undefined;
    isOrder &&= own === "order";
    if (before && (joint === "rather" || (joint === "comma" && holdsTalk(clause, vocabulary, "mistake")))) {
      const isClear = !isExcepting && (parts.length === 1 || holdsTalk(clause, vocabulary, "only"));
      const meant = isClear && corrected(parts.findLast((one) => !isBare(one)) ?? before, clause, vocabulary);
      if (!meant || (meant.action && !isOrder)) return undefined;
      parts.splice(0, parts.length, meant);
      continue;
    }
    const part = partOf(readClause(clause, vocabulary, isOrder), isOrder);
    if (!part) return undefined;
    // "The heater, the fan" may be a list or a second thought.
    const isListed = holds(clause, "also") || clauses.slice(at).some((one) => one.joint === "and");
    if (
      joint === "comma" &&
      before?.action &&
      isBare(part) &&
      !isListed &&
      !isExcepting &&
      !isEmpty(before.selection)
    )
      return undefined;
    // "Turn on the heater, stop" takes it back.
    const isHalted =
      part.action?.verb === "stop" && isEmpty(part.selection) && before?.action?.verb !== "stop";
    if (isHalted && before?.action) return undefined;
    isExcepting = has(clause[0], "except") || (isExcepting && isBare(part));
    if (isExcepting && !before) return undefined;
    const left = isExcepting && isBare(part) && withoutPart(parts, part.selection);
    // "Turn it off, well, mute it" cannot mean both.
    const isInstead =
      joint === "comma" && before?.action?.verb === "off" && part.action && part.selection.again;
    if (left) parts.splice(0, parts.length, ...left);
    else if (isInstead && parts.length > 1) return undefined;
    else if (isInstead) parts[0] = { ...part, selection: before.selection };
    else if (isExcepting && before) {
      const except = [...(before.selection.except ?? []), part.selection];
      // In "the lights and the fans, but not the hall", it holds for both.
      const first = parts.findLastIndex((one) => !isBare(one));
      for (const [index, one] of parts.slice(0, -1).entries())
        if (index >= first) parts[index] = { ...one, selection: { ...one.selection, except } };
      // In German the verb's particle comes last, after the exception.
      parts.splice(-1, 1, { ...(first < 0 ? part : before), selection: { ...before.selection, except } });
      // "The hall on, but the kitchen off" gives a second order.
      if (first >= 0 && part.action && has(clause[0], "but")) parts.push(part);
    } else if (!(part.query?.ask === "state" && isBare(part) && isEmpty(part.selection))) parts.push(part);
  }
  return parts;
}

/** The known words that have no part in an order. */
export const strayIn = (words: readonly Word[], vocabulary: Vocabulary): Word[] =>
  clausesOf(words).flatMap((clause) =>
    readClause(clause.words, vocabulary, true).verbal.filter(({ isStray }) => isStray),
  );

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
  const isOf = (...kinds: string[]) =>
    selection.terms.some(
      ({ sorts, named }) =>
        sorts?.some((sort) => kinds.includes(String(sort))) ??
        named?.every(({ kind }) => kinds.includes(kind)),
    );
  const verb =
    isOf("light", "fan") || selection.terms.some(({ mode }) => mode)
      ? "on"
      : isOf("playback")
        ? "play"
        : undefined;
  // "Lights, please" and "I want some music" ask for them.
  const isWanted =
    holds(words, "polite", "weak") && words.every((word) => !has(word, "set") || has(word, "weak", "polite"));
  if (verb && isWanted && !holds(words, ...ASPECTS)) return { action: { verb }, selection };
  const query = queryOf({ verbal: words.filter((word) => !word.sorts), selection });
  return holds(words, "set") || (isEmpty(selection) && !query.aspect) ? undefined : { query, selection };
}

/**
 * `last` is what the speaker asked for before, which "and the kitchen" continues. With `sharesPlace`, "the kitchen
 * lights and the TV" means a TV in the kitchen. Undefined if it makes no sense.
 */
export function resolve(
  words: readonly Word[],
  vocabulary: Vocabulary,
  last?: Intent,
  sharesPlace = true,
): Intent[] | undefined {
  const given = partsOf(words, moodOf(words, last), vocabulary) ?? [];
  // "Turn off the music" stops it, but "… and the TV" is to go off.
  const isShared = given.some(isBare) && !holds(words, "stop");
  const parts = given.map(
    (part): Part => (isShared && part.action?.verb === "stop" ? { ...part, action: { verb: "off" } } : part),
  );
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
    if (mayLend) return intentOf(lender, borrow(selection, lender.selection, sharesPlace));
    return part.query ? intentOf(part, selection) : alone(part, words);
  });
  return intents.length > 0 && intents.every((intent) => intent !== undefined) ? intents : undefined;
}
