/** Orders that carry the speaker's own words: an item for a list, something to play, an option to choose, a list to print. */
import type { TurnContext } from "../context.ts";
import { ACTION_VERBS, type Action, type Intent, type Selection } from "../intent.ts";
import { has, holds, leadOf, type Word } from "../words/scan.ts";
import { holdsTalk, talkAt } from "../words/talk.ts";
import type { Vocabulary } from "../words/vocabulary.ts";
import { joinSeparated, readClause } from "./clause.ts";
import { blockerIn, isNoTitle } from "./mood.ts";
import { resolve } from "./resolver.ts";

type Dictation = Pick<TurnContext, "words" | "vocabulary"> & { readonly text: string };

const MOST_JOINTS = 3;

const isMute = (word: Word) => !leadOf([word]) || has(word, "thanks");

function trimmed(words: readonly Word[], isEdge: (word: Word) => boolean): readonly Word[] {
  const kept = (word: Word) => !isEdge(word);
  return words.some(kept) ? words.slice(words.findIndex(kept), words.findLastIndex(kept) + 1) : [];
}

const textOf = (text: string, words: readonly Word[]) =>
  text.slice(words[0]?.from ?? 0, words.at(-1)?.to ?? 0);

/** Undefined if it says more than which devices. */
function selectionOf(words: readonly Word[], vocabulary: Vocabulary): Selection | undefined {
  const { verbal, selection } = readClause(words, vocabulary, false);
  const isGlue = (word: Word) => isMute(word) || has(word, "article", "preposition", "here", "tasks");
  return verbal.every(isGlue) ? selection : undefined;
}

/** Each way to cut "milk to the list" at a preposition, the longest tail first. */
const cutsOf = (words: readonly Word[]) =>
  words.flatMap((word, at) =>
    at > 0 && has(word, "preposition", "here") ? [[words.slice(0, at), words.slice(at)] as const] : [],
  );

/** "A task called homework" names the list first. */
function afterItsSort(words: readonly Word[]) {
  const [sort, link, ...item] = trimmed(words, (word) => word === words[0] && has(word, "article"));
  const isList = (word: Word | undefined) => word?.sorts?.includes("list");
  return sort && isList(sort) && (has(link, "called", "to") || isList(link))
    ? [{ item, selection: { terms: [sort] } }]
    : [];
}

/** An item that runs on into another order: "put the coffee on and add sugar to the list". */
function spansOrders(item: readonly Word[], verbs: readonly Word[]): boolean {
  const maySwitch = holds(verbs, "set");
  return item.some((joint, at) => {
    if (!has(joint, "and", "pause_mark")) return false;
    const [last, verb, object] = [item[at - 1], item[at + 1], item[at + 2]];
    // After "add", "pop tarts" are an item.
    const addsAgain = has(verb, "add") && !!object && (maySwitch || !has(verb, "set"));
    const endsOrder = last?.sorts?.includes("list") || (maySwitch && has(last, "on", "preposition"));
    return addsAgain || endsOrder;
  });
}

function forLists({ text, words, vocabulary }: Dictation): Intent[] {
  const verbs = [words[0], words.at(-1)].flatMap((word) => word ?? []);
  const verb = (["complete", "remove", "add"] as const).find((tag) => holds(verbs, tag));
  if (!verb) return [];
  const isVerb = (word: Word) => verbs.includes(word) && has(word, "set", "add", "complete", "remove");
  const body = trimmed(words, isVerb);
  // In "take milk off the list", "off" switches nothing.
  const linked = body.map((word): Word => (has(word, "off") ? { ...word, tags: ["preposition"] } : word));
  const cuts = cutsOf(linked).flatMap(([item, tail]) => {
    const selection = selectionOf(tail, vocabulary);
    return selection?.terms.length ? [{ item, selection }] : [];
  });
  // "Take the eggs off" is about a list only after talk of one.
  const item = trimmed(body, (word) => has(word, "off") || isMute(word));
  const unlisted = [{ item, selection: { terms: [], again: verb === "remove" && holds(body, "off") } }];
  const others = verb === "add" ? afterItsSort(body) : cuts.length > 0 ? [] : unlisted;
  return [...cuts, ...others].flatMap(({ item, selection }) => {
    const bare = verb !== "add" && has(item[0], "article") && { bare: textOf(text, item.slice(1)) };
    const action = { verb, text: textOf(text, item), ...bare };
    return item.some((word) => !has(word, "it")) && !spansOrders(item, verbs) ? { action, selection } : [];
  });
}

/** "The album Queen" and "my Summer playlist" name a class; in "The Office" the article is part of the title. */
function searchOf(text: string, words: readonly Word[]): Action | undefined {
  const bare = trimmed(words, (word) => word === words[0] && has(word, "article"));
  const isLeading = (at: number) => bare.slice(0, at).every((one) => one.mediaClass ?? has(one, "article"));
  const leading = bare.findLast((word, at) => word.mediaClass && isLeading(at));
  // In "Die Sendung mit der Maus", the class is a part of the title.
  const isTitle = !!leading && has(bare[bare.indexOf(leading) + 1], "with");
  const marker = [isTitle ? undefined : leading, bare.at(-1)].find((word) => word?.mediaClass);
  const at = marker ? bare.indexOf(marker) : -1;
  const title = !marker ? words : at === bare.length - 1 ? bare.slice(0, at) : bare.slice(at + 1);
  return title.length > 0
    ? { verb: "search", text: textOf(text, title), mediaClass: marker?.mediaClass }
    : undefined;
}

/** A title may end in any word, as "Let It Be" does, so less is trimmed from it than from an order. */
function forPlayers({ text, words: given, vocabulary }: Dictation): Intent[] {
  const core = trimmed(given, isMute);
  const [first, last] = [core[0], core.at(-1)];
  const isVerbLast = vocabulary.canEndWithVerb && has(last, "play") && !holds(core, "never");
  const verb = has(first, "play") ? first : isVerbLast ? last : undefined;
  if (!first || !last || !verb || isNoTitle(given, vocabulary)) return [];
  const particle = vocabulary.separated.get([first.key, last.key]) ? last : undefined;
  const isEdge = (word: Word) =>
    has(word, "pause_mark", "polite", "thanks") || talkAt([word], 0, vocabulary, "untitled") > 0;
  const end = verb === last || particle ? given.indexOf(last) : undefined;
  const body = trimmed(given.slice(given.indexOf(first) + Number(verb === first), end), isEdge);
  // German can say where before it says what.
  const heads = has(body[0], "preposition", "here")
    ? body.map((_, at) => [body.slice(at), body.slice(0, at)] as const).reverse()
    : [];
  const isWhole = (where: readonly Word[]) =>
    !has(where.at(-1), "preposition", "article") && !where.at(-1)?.mediaClass;
  return [...cutsOf(body), ...heads, [body, []] as const].flatMap(([title, where]) => {
    const action = searchOf(text, trimmed(title, isEdge));
    const selection = isWhole(where) && selectionOf(where, vocabulary);
    if (!action || !selection || (where.length > 0 && selection.terms.length === 0 && !selection.here))
      return [];
    // "Watch the step" asks for nothing to be played.
    const isIdiom = has(verb, "weak") && !action.mediaClass && where.length === 0 && !holds(given, "polite");
    return isIdiom ? [] : { action, selection };
  });
}

function forOptions({ text, words, vocabulary }: Dictation): Intent[] {
  if (!has(words[0], "set")) return [];
  return cutsOf(words.slice(1)).flatMap(([device, [to, ...option]]) => {
    const selection = has(to, "to") && option.length > 0 && selectionOf(device, vocabulary);
    return selection ? { action: { verb: "choose", text: textOf(text, option) }, selection } : [];
  });
}

function forPrinters({ words: given, vocabulary }: Dictation): Intent[] {
  const words = joinSeparated(given, vocabulary);
  const verb = [words[0], vocabulary.canEndWithVerb ? words.at(-1) : undefined].find((word) =>
    has(word, "print"),
  );
  if (!verb || blockerIn(words, vocabulary)) return [];
  const body = words.filter((word) => word !== verb);
  return [...cutsOf(body), [body, []] as const].flatMap(([what, where]) => {
    const [source, selection] = [selectionOf(what, vocabulary), selectionOf(where, vocabulary)];
    return source && selection ? { action: { verb: "print", source }, selection } : [];
  });
}

/** More words than this are a task, whose "and" is a part of it. */
const LONGEST_ITEM = 4;

/** "Cheese and ham" are two items. */
export function itemsOf(
  intent: Intent,
  words: readonly Word[],
  text: string,
  vocabulary: Vocabulary,
): Intent[] {
  const { action, selection } = intent;
  const from =
    action?.text && ["add", "remove", "complete"].includes(action.verb) ? text.indexOf(action.text) : -1;
  const said = words.filter((word) => word.from >= from && word.to <= from + (action?.text?.length ?? 0));
  if (!action || from < 0 || holdsTalk(said, vocabulary, "pair")) return [intent];
  const items: Word[][] = [[]];
  let stapleEnd = -1;
  for (const [at, word] of said.entries()) {
    // Speech to text may give no commas: "milk bread and butter".
    const staple = at < stapleEnd ? 0 : talkAt(said, at, vocabulary, "staple");
    if (staple > 0 && at === stapleEnd) items.push([]);
    if (staple > 0) stapleEnd = at + staple;
    if (has(word, "and", "pause_mark") && word.key !== "&") items.push([]);
    else items.at(-1)?.push(word);
  }
  const named = items.filter(({ length }) => length > 0);
  // What is to be taken off may be on the list as one item.
  const isApart = (item: Word[]) =>
    item.length <= LONGEST_ITEM && (action.verb === "add" || holdsTalk(item, vocabulary, "staple"));
  const actionFor = (item: Word[]) => ({
    ...action,
    text: textOf(text, item),
    bare:
      action.bare &&
      textOf(
        text,
        item.filter((word) => !has(word, "article")),
      ),
  });
  return named.length > 1 && named.every(isApart)
    ? named.map((item) => ({ action: actionFor(item), selection }))
    : [intent];
}

/** Each way to read it as two orders, of which one or both carry the speaker's own words. */
export function besideDictation(dictation: Dictation): Intent[][] {
  const { text, words, vocabulary } = dictation;
  const split = (intents: Intent[], part: readonly Word[]) =>
    intents.map((intent) => itemsOf(intent, part, text, vocabulary));
  const listed = (part: readonly Word[]) => forLists({ ...dictation, words: trimmed(part, isMute) });
  const worded = (part: readonly Word[]) => [
    ...split(
      listed(part).filter(({ selection }) => selection.terms.length > 0),
      part,
    ),
    ...forPlayers({ ...dictation, words: part }).map((intent) => [intent]),
  ];
  const ordered = (part: readonly Word[]) => {
    const intents = resolve(part, vocabulary);
    return intents?.every(({ action, selection }) => action && selection.terms.length > 0) ? [intents] : [];
  };
  // In "take bread off the list and add rolls", the list is the same.
  const onSameList = (part: readonly Word[]) => {
    const [verb, ...item] = trimmed(part, isMute);
    const isAdded =
      verb && talkAt([verb], 0, vocabulary, "adds") && item.length > 0 && cutsOf(item).length === 0;
    const actions: (Action | undefined)[] = isAdded
      ? [{ verb: "add", text: textOf(text, item) }]
      : listed(part).map(({ action, selection }) => (selection.terms.length === 0 ? action : undefined));
    return split(
      actions.flatMap((action) => (action ? { action, selection: { terms: [], again: true } } : [])),
      part,
    );
  };
  const pairs = (heads: Intent[][], tails: Intent[][]) =>
    heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
  const isJoint = (at: number) =>
    at > 0 &&
    has(words[at], "and") &&
    has(leadOf(words.slice(at)), "set", "add", "remove", "complete", ...ACTION_VERBS);
  return [...words.keys()]
    .filter(isJoint)
    .slice(0, MOST_JOINTS)
    .flatMap((at) => {
      const [head, tail] = [words.slice(0, at), words.slice(at + 1)];
      return [
        ...pairs(ordered(head), worded(tail)),
        ...pairs(worded(head), [...ordered(tail), ...worded(tail), ...onSameList(tail)]),
      ];
    });
}

/** Every way to read it so, the likeliest first. Only one whose devices exist is meant. */
export function dictated(dictation: Dictation): Intent[] {
  const words = trimmed(dictation.words, isMute);
  const read = (...ways: (typeof forLists)[]) => ways.flatMap((way) => way({ ...dictation, words }));
  return [...read(forLists), ...forPlayers(dictation), ...read(forOptions, forPrinters)];
}
