/** Takes a spoken code out of its sentence, for the device: whole, or not at all. What is missed here is still masked. */

import { takesCode } from "./house/orders.ts";
import { ACTION_VERBS } from "./intent.ts";
import { blockerIn, moodOf } from "./resolver/mood.ts";
import { type Chunk, chunksOf, digitsIn, runsOf, says } from "./words/chunks.ts";
import { type Dictionary, has, holds, isDeviceWord, leadOf, type Word } from "./words/scan.ts";
import { TIMES, UNITS, type Vocabulary } from "./words/vocabulary.ts";

export interface CodeSplit {
  /** The sentence without the code. */
  readonly text: string;
  /** `unclear`: there is no telling where it begins or ends. */
  readonly found: "none" | "one" | "unclear" | "several";
  readonly code?: string;
}

const LEAST_DIGITS = 3;
const MOST_WORDS = 6;
const YEAR = /^(19|20)\d\d$/;
const CODED = /^(lock|door|garage|gate|alarm)$/;

export const isCoded = ({ sorts = [], named = [] }: Word): boolean =>
  sorts.some((sort) => CODED.test(String(sort))) || named.some(takesCode);

export const isCoding = (words: readonly Word[], vocabulary: Vocabulary): boolean =>
  holds(words, "lock", "unlock", "arm", "disarm") || vocabulary.asksEntry(words);

/** What follows "let me in" or "the front door," may be a password, and is nothing to remember. */
export function isSaidAtDoor(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const end = words.findIndex((word) => has(word, "pause_mark", "and"));
  const opening = end > 0 && leadOf(words.slice(end)) ? words.slice(0, end) : [];
  return vocabulary.asksEntry(words) || (opening.some(isCoded) && !holds(opening, "is", "did", "preface"));
}

const isList = ({ sorts = [], named = [] }: Word) =>
  sorts.includes("list") || named.some(({ kind }) => kind === "todo");

/** It carries a title or a list's item, which may hold any word. */
export function isDictated(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const lead = leadOf(words);
  // "Put" adds to a list only if one is named: "put in the code".
  const isAdded = has(lead, "add") && (!has(lead, "set") || words.some(isList));
  const isTaken = has(lead, "complete", "remove") && words.some(isList);
  return (has(lead, "play") || isAdded || isTaken) && !isCoding(words, vocabulary);
}

const isLetter = (chunk: Chunk | undefined) => !!chunk && /^\p{L}$/u.test(chunk.text);
const isFiller = (chunk: Chunk) => chunk.is === "known" && says(chunk, "filler") && !isLetter(chunk);
const isSilent = (chunk: Chunk) => isFiller(chunk) || says(chunk, "polite", "thanks");
const isDevice = ({ words }: Chunk) => words.some(isDeviceWord);

/** One chunk is taken as it stands, and digits and letters that are said one by one are joined. */
function spelling(run: readonly Chunk[], sentence: string): string | undefined {
  const isSpelt = (chunk: Chunk) => chunk.is === "number" && !/\d/.test(chunk.text);
  const gaps = run.slice(1).map(({ from }, at) => sentence.slice(run[at]?.to, from));
  // In "the front one, 4711", the word is no digit of the code.
  const isWritten = ({ text }: Chunk) => /\d/.test(text);
  const isJoinable = [isSpelt, isWritten].some((is) => run.every((chunk) => is(chunk) || isLetter(chunk)));
  // "Four hundred" is not 4100.
  const isSum = run.some((chunk) => isSpelt(chunk) && digitsIn([chunk]).includes("100"));
  if (isSum || (run.length > 1 && (!isJoinable || gaps.some((gap) => /[:;!?]/.test(gap))))) return undefined;
  const parts = run.map((chunk, at) => {
    if (!isSpelt(chunk)) return /^\d(-\d)+$/.test(chunk.text) ? chunk.text.replaceAll("-", "") : chunk.text;
    const words = chunk.words.filter((word) => !run[at - 1]?.words.includes(word));
    return digitsIn([{ ...chunk, words }]);
  });
  return parts.join("");
}

/** Whether what follows a code is surely no part of it. */
function isEnd(rest: readonly Chunk[], { canEndWithVerb }: Vocabulary): boolean {
  const cut = rest.findIndex((chunk) => chunk.begins || says(chunk, "and", "code"));
  const tail = rest.slice(0, cut < 0 ? undefined : cut).filter((chunk) => !isSilent(chunk));
  const [first, ...more] = tail;
  if (!first || (canEndWithVerb && tail.every((chunk) => says(chunk, ...ACTION_VERBS, "set")))) return true;
  const goesOn = more.some((chunk) => isDevice(chunk) || chunk.is === "number");
  return says(first, ...TIMES) || (goesOn && says(first, "preposition", "article", ...ACTION_VERBS));
}

interface Sentence extends Dictionary {
  readonly text: string;
  readonly words: readonly Word[];
  readonly chunks: readonly Chunk[];
  /** A word such as "code", and the first chunk after it. */
  readonly cue?: Word;
  readonly next?: Chunk;
}

const isUnknown = (chunk: Chunk | undefined) => !!chunk && chunk.is !== "known";

/** In "738324 A" and "code A 738", the letter is no article. */
function mayBePart(chunk: Chunk, before: Chunk | undefined, after: Chunk | undefined): boolean {
  if (!isLetter(chunk) || isUnknown(chunk) || isDevice(chunk)) return isUnknown(chunk);
  const goesOn = isUnknown(after) || isLetter(after);
  if (isUnknown(before) || isLetter(before)) return goesOn || !after || after.begins;
  return goesOn && (says(before, "code") || chunk.text !== "a");
}

/** Each row of words that the hub does not know, and that is no time, span or year. */
function candidatesIn({ words, chunks, cue, next, catalog, vocabulary }: Sentence) {
  const isRemark = !cue && moodOf(words) === "remark" && !isCoding(words, vocabulary);
  const runs = runsOf(chunks, (chunk, at) => mayBePart(chunk, chunks[at - 1], chunks[at + 1]), isFiller);
  return runs.flatMap(({ run, before, after }) => {
    const [first, last, digits] = [run[0] as Chunk, run.at(-1) as Chunk, digitsIn(run)];
    const follows = says(before, "code");
    const precedes = !follows && says(after, "code") && !after?.begins;
    const isMeasure =
      says(before, "at", "later") || [last, after].some((one) => says(one, "later", ...UNITS));
    const isYear = isRemark && YEAR.test(digits) && says(before, "preposition");
    if (!follows && (isMeasure || isYear)) return [];
    const isLevel = says(before, "to", "by") || /^\d\d?:\d\d$/.test(first.text) || catalog.knows(first.text);
    return {
      ...{ run, first, last, before, after, follows, precedes },
      isCued: follows || (!!cue && cue.to <= first.from) || (precedes && !isUnknown(next)),
      isLong: digits.length >= LEAST_DIGITS,
      isLoose: digits !== "" && !isLevel,
    };
  });
}

type Candidate = ReturnType<typeof candidatesIn>[number];

/** Undefined if the code may reach further than the candidate does. */
function cutWhole(candidate: Candidate, { text, chunks, vocabulary }: Sentence): CodeSplit | undefined {
  const { run, first, last, before, after, follows, precedes } = candidate;
  const code = spelling(run, text);
  const followsOrder = !!before && (isDevice(before) || says(before, "it", ...ACTION_VERBS));
  const hasStart =
    follows || first.begins || says(before, "preposition", "is") || (followsOrder && digitsIn(run) !== "");
  // A password may end in an exclamation mark.
  const isExclaimed = text[last.to] === "!" && !/^\d+$/.test(code ?? "");
  if (!code || !hasStart || isExclaimed || !isEnd(chunks.slice(chunks.indexOf(last) + 1), vocabulary))
    return undefined;
  const isLed = follows || (says(before, "preposition") && !first.begins);
  const from = isLed ? before?.words[0]?.from : first.from;
  const to = precedes ? after?.words.at(-1)?.to : last.to;
  return { text: (text.slice(0, from) + text.slice(to)).trim(), found: "one", code };
}

/** Cuts off all that may be the code. It gives up if that would also cut off a time, a condition or a "not". */
function cutRest(from: number, { text, words, chunks, vocabulary }: Sentence): CodeSplit {
  if (blockerIn(words, vocabulary)) return { text: "", found: "several" };
  const last = chunks.at(-1);
  const isVerb = vocabulary.canEndWithVerb && last && last.from > from && says(last, ...ACTION_VERBS);
  return { text: (text.slice(0, from) + (isVerb ? last.text : "")).trim(), found: "unclear" };
}

/** "The password is swordfish" and "swordfish is the password" name nothing else that it could be for. */
const isBare = ({ words, chunks, cue, next }: Sentence) =>
  !!cue &&
  (next ? cue === leadOf(words) && !says(next, "preposition") : cue === words[1] && isUnknown(chunks[0]));

/**
 * A code stands beside a word such as "code", or is a long number that is no time or level. `isExpected` is whether the
 * turn before was about a lock or an alarm, or asked a question.
 */
export function takeCode(text: string, dictionary: Dictionary, isExpected: boolean): CodeSplit {
  const { vocabulary } = dictionary;
  const { words, chunks } = chunksOf(text, dictionary);
  if (isDictated(words, vocabulary) || moodOf(words) === "question") return { text, found: "none" };
  const cue = words.find((word) => has(word, "code"));
  const next = cue && chunks.find((chunk) => chunk.from >= cue.to && !isFiller(chunk));
  const sentence = { ...dictionary, text, words, chunks, cue, next };
  const isOpening = isCoding(words, vocabulary);
  const isAboutOne = isOpening || words.some(isCoded) || isBare(sentence);

  const isCode = ({ isCued, isLong, isLoose }: Candidate) =>
    isAboutOne ? isCued || (isLong && isLoose) : isLong && (isCued || (isExpected && isLoose));
  const candidates = candidatesIn(sentence);
  const found = candidates.find(isCode);
  // Any other number beside a code may be a piece of it.
  if (found && candidates.some((one) => one !== found && (isCode(one) || one.isLoose)))
    return { text: "", found: "several" };

  // In "password open sesame", the code begins with one of the hub's own words.
  const isHidden = next && !next.begins && next !== found?.first && !says(next, "preposition", "and");
  if (!found && !(cue && isAboutOne && (isHidden || isOpening))) return { text, found: "none" };
  const whole = found && !isHidden ? cutWhole(found, sentence) : undefined;
  return whole ?? cutRest(Math.min(cue?.from ?? Infinity, found?.first.from ?? Infinity), sentence);
}

/** What is said after "what is the code?". Undefined if it is a sentence of its own. */
export function codeAnswered(text: string, dictionary: Dictionary): string | undefined {
  const { words, chunks } = chunksOf(text, dictionary);
  const isOrder = holds(words, "set", ...ACTION_VERBS) && chunks.some(isDevice);
  const start = chunks.findIndex((chunk) => !isSilent(chunk) && !says(chunk, "code", "preface", "yes"));
  const run = chunks.slice(start, chunks.findLastIndex((chunk) => !isSilent(chunk)) + 1);
  const isRemark = run.some((chunk) => says(chunk, "no", "never") || (says(chunk, "me") && !digitsIn(run)));
  if (start < 0 || isOrder || isRemark || moodOf(words) === "question") return undefined;
  const said = text.slice(run[0]?.from, run.at(-1)?.to) + (text[run.at(-1)?.to ?? 0] === "!" ? "!" : "");
  const meant = run.filter((chunk) => !isFiller(chunk));
  const spelt = spelling(meant, text);
  if (spelt && /^\d+$/.test(spelt)) return spelt;
  return (!said.endsWith("!") && spelt) || (run.length <= MOST_WORDS ? said : undefined);
}
