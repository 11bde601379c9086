/**
 * Which words of a sentence may be stored, or shown to a model or to Home Assistant's parser. A word needs a reason to
 * pass, since no list could name every way to say a password.
 */

import { fold } from "../../lib/tokens.ts";
import { isCoded, isCoding, isDictated } from "./codes.ts";
import type { TurnContext } from "./context.ts";
import { ACTION_VERBS, type Action } from "./intent.ts";
import { moodOf } from "./resolver/mood.ts";
import { type Chunk, chunksOf, digitsIn, runsOf, says } from "./words/chunks.ts";
import { type Dictionary, has, holds, isDeviceWord, leadOf } from "./words/scan.ts";
import { UNITS, type Vocabulary } from "./words/vocabulary.ts";

const SPEECH_MASK = "***";

type Sentence = ReturnType<typeof chunksOf>;
type Setting = Dictionary & Pick<TurnContext, "followsDoor">;

/** Reasons to leave words unmasked that only the caller knows of. */
export interface Reasons {
  /** It is a question for the reader or a camera, or one of Home Assistant's sentences, and may be about anything. */
  readonly anyWord?: boolean;
  /** It asks a camera to look, so a door in it is only a place. */
  readonly isLook?: boolean;
  /** What it was understood to ask for. A level, a title or a list's item is accounted for by these. */
  readonly actions?: readonly Action[];
}

/** This many two-digit numbers are still too few to be a code. */
const MOST_SMALL = 2;
const SMALL = /^(-?\d{1,2}([.,]\d)?|100)$/;
const YEAR = /^(1\d|20)\d\d$/;
const TIME = /^\d\d?[:.]\d\d/;

/** A level such as 2700 kelvin. */
const isRound = (digits: string) => digits.length <= 4 && Number(digits) % 50 === 0;

const isAmong = (list: readonly string[], chunk: Chunk | undefined) =>
  !!chunk && list.includes(fold(chunk.text));

/** "Is swordfish correct" asks about nothing but one word. */
function triesWord({ words, chunks }: Sentence, { checks }: Vocabulary): boolean {
  const strange = chunks.filter(({ is }) => is !== "known");
  const isYesOrNo = has(leadOf(words), "is", "did") && !holds(words, "preposition");
  return isYesOrNo && strange.length === 1 && isAmong(checks, chunks.at(-1));
}

/** Whether a code or a password is to be expected in it. */
function isSensitive(sentence: Sentence, { vocabulary, followsDoor }: Setting, isLook = false): boolean {
  const { words, chunks } = sentence;
  if (holds(words, "code") || isCoding(words, vocabulary)) return true;
  const opens = words.some((word) => has(word, "open") && !has(word, "preposition"));
  if (opens && (words.some(isCoded) || chunks.some((chunk) => isAmong(vocabulary.means, chunk)))) return true;
  if (isLook) return false;
  const isQuestion = moodOf(words) === "question";
  const isOpenQuestion = isQuestion && holds(words, "ask", "which", "count");
  if (words.some(isCoded)) return !isOpenQuestion && !(isQuestion && holds(words, "why", "is", "did", "any"));
  const namesDevice = words.some(isDeviceWord);
  // After a door, "was it swordfish" may try a password, and "is it going to rain" does not.
  const isHarmless = isOpenQuestion || (isQuestion && !chunks.some(({ is }) => is === "plain"));
  return !namesDevice && ((followsDoor && !isHarmless) || triesWord(sentence, vocabulary));
}

/**
 * Even one of the hub's own words can be a password, if it stands where one would: after "with", or by itself after
 * the door or a comma. "Unlock the door with coffee" has nothing to do with the coffee maker.
 */
function inPlaceOfPassword({ words, chunks }: Sentence, vocabulary: Vocabulary): Chunk[] {
  const isGrammar = (chunk: Chunk) =>
    says(chunk, "filler", "polite", "thanks", "article", "preposition", "and", "it", ...ACTION_VERBS);
  const isDoor = (chunk: Chunk | undefined) => !!chunk?.words.some(isCoded);
  const endsEntry = ({ to }: Chunk) => {
    const said = words.filter((word) => word.to <= to);
    return vocabulary.asksEntry(said) && !vocabulary.asksEntry(said.slice(0, -1));
  };
  const isUnlocking = isCoding(words, vocabulary);
  let isMeans = false;
  return chunks.filter((chunk, at) => {
    const [before, after] = [chunks[at - 1], chunks[at + 1]];
    if (says(chunk, "and")) isMeans = false;
    isMeans ||= isAmong(vocabulary.means, before);
    const isLast = !after || after.begins || says(after, "filler", "thanks", "and");
    const isAlone = !!before && isLast && (chunk.begins || isDoor(before) || endsEntry(before));
    const isPlace = chunk.words.some(({ placed }) => placed);
    return (isMeans || (isUnlocking && isAlone && !isPlace)) && !isGrammar(chunk) && !isDoor(chunk);
  });
}

/** The numbers that read as a level, a span, a time, a year or part of a sum. */
function measuresIn(
  chunks: readonly Chunk[],
  isCareful: boolean,
  { anyWord, actions = [] }: Reasons,
  { means, arithmetic }: Vocabulary,
): Chunk[] {
  const isBridge = (chunk: Chunk) => says(chunk, "filler", "and") && !says(chunk, ...UNITS);
  const runs = runsOf(chunks, ({ is }) => is === "number", isBridge);
  const loose: Chunk[][] = [];
  const measures = runs.flatMap(({ run, before, after }) => {
    const [{ text, words }, digits] = [run[0] as Chunk, digitsIn(run)];
    const isOne = run.every((chunk) => chunk.words[0] === words[0]);
    if (!isOne) return [];
    const key = TIME.test(text) ? text : (words[0]?.key ?? "");
    const isSmall = SMALL.test(key) && digits === key.replace(/\D/g, "");
    const hasUnit = [run[0], after].some((chunk) => says(chunk, ...UNITS, "later"));
    const isLevel = says(before, "to", "by");
    if (actions.some(({ amount }) => amount === Number(key)) || ((hasUnit || isLevel) && isSmall)) return run;
    if (isCareful) return [];
    const isTime = TIME.test(text) && (hasUnit || says(before, "at", "later"));
    const isYear = !!anyWord && YEAR.test(text) && says(before, "preposition") && !isAmong(means, before);
    const isLarge =
      (hasUnit && digits.length <= 4) || ((isLevel || !!anyWord) && isRound(digits) && !!before);
    if (isTime || isYear || isLarge) return run;
    if (isSmall && (before ?? after)) loose.push(run);
    return [];
  });
  const isOperand = (chunk: Chunk, at: number) =>
    chunk.is === "number" &&
    digitsIn([chunk]).length <= 4 &&
    [chunks[at - 1], chunks[at + 1], chunks[at - 2]].some((one) => isAmong(arithmetic, one));
  const isSum = !!anyWord && !isCareful && chunks.some((chunk) => says(chunk, "ask", "count"));
  const operands = isSum ? chunks.filter(isOperand) : [];
  return [...measures, ...operands, ...(loose.length <= MOST_SMALL ? loose.flat() : [])];
}

/** The chunks to mask: those for which no reason to show them is found. */
function withheld(text: string, setting: Setting, reasons: Reasons): Chunk[] {
  const sentence = chunksOf(text, setting);
  const { words, chunks } = sentence;
  const isCareful = isSensitive(sentence, setting, reasons.isLook);
  const measures = measuresIn(chunks, isCareful, reasons, setting.vocabulary);
  const suspects =
    isCareful && !reasons.actions?.length ? inPlaceOfPassword(sentence, setting.vocabulary) : [];
  const slots = (reasons.actions ?? []).flatMap(({ text: slot }) => {
    const from = slot ? text.toLowerCase().indexOf(slot.toLowerCase()) : -1;
    return slot && from >= 0 ? { from, to: from + slot.length } : [];
  });
  const cue = words.find((word) => has(word, "code"));

  /** A word by itself, as in "…, sunshine", is no part of a sentence. */
  function isInSentence(at: number): boolean {
    const from = chunks.findLastIndex((chunk, index) => index <= at && chunk.begins);
    const to = chunks.findIndex((chunk, index) => index > at && chunk.begins);
    return chunks.slice(from, to < 0 ? undefined : to).some(({ is }) => is === "known");
  }

  function passes(chunk: Chunk, at: number): boolean {
    if (slots.some(({ from, to }) => chunk.from >= from && chunk.from < to)) return true;
    const isBesideCue = !!cue && (chunk.from >= cue.to || (chunks[at + 1]?.from === cue.from && !at));
    if (chunk.is === "known") return !isBesideCue && !suspects.includes(chunk);
    if (chunk.is === "number") return measures.includes(chunk);
    if (isCareful || chunk.is === "odd") return false;
    if (chunk.is === "everyday") return !!reasons.anyWord || isInSentence(at);
    // Single letters are masked, since they may spell out a password.
    return !!reasons.anyWord && chunk.text.length > 1 && isInSentence(at);
  }
  return chunks.filter((chunk, at) => !passes(chunk, at));
}

/** Adjacent masked words become one mask, so that it does not reveal how many there were. */
export function masked(text: string, setting: Setting, reasons: Reasons = {}): string {
  return withheld(text, setting, reasons)
    .reduceRight((left, { from, to }) => left.slice(0, from) + SPEECH_MASK + left.slice(to), text)
    .replace(/\*{3}(?:[\s,.]+\*{3})+/g, SPEECH_MASK);
}

/** For the reader, whose questions are about anything. */
export function maskedQuestion(text: string, setting: Setting): string {
  return masked(text, setting, { anyWord: true });
}

const LONG_NUMBERS = /\p{Nd}(?:[\s,.:-]*\p{Nd}){2,}/gu;

/** In a language whose words are not known, only numbers can be judged. */
export const withoutLongNumbers = (text: string): string =>
  text.replace(LONG_NUMBERS, (number) =>
    isRound(number) || /^\d\d([.,]\d|:[03]0)$|^\d:\d\d$/.test(number) ? number : SPEECH_MASK,
  );

/** A parser that was given half a sentence would act on half of it, so it gets all or nothing. */
export function mayBeParsed(context: TurnContext): boolean {
  const { hub, turn, vocabulary, isKnown } = context;
  if (!isKnown) return withoutLongNumbers(turn.text) === turn.text;
  const sentence = chunksOf(turn.text, context);
  if (isDictated(sentence.words, vocabulary)) return true;
  // An owner's own sentences may be of any words.
  const isCustom = ({ is }: Chunk) =>
    is === "plain" && hub.voice.intents().length > 0 && !isSensitive(sentence, context);
  return withheld(turn.text, context, { anyWord: true }).every(isCustom);
}
