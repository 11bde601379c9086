/** A lock's or an alarm's code that is spoken reaches its device, and no ledger, parser or model. */
import type { Catalog } from "./house/catalog.ts";
import { takesCode } from "./house/orders.ts";
import { leadOf } from "./resolver/mood.ts";
import { has, holds, scan, type Word } from "./words/scan.ts";
import { isNumber } from "./words/tokens.ts";
import { UNITS, type Vocabulary } from "./words/vocabulary.ts";

const LEAST_DIGITS = 4;
const CODED = /^(lock|door|garage|gate|alarm)$/;

const isCoded = ({ sorts = [], named = [] }: Word) =>
  sorts.some((sort) => CODED.test(String(sort))) || named.some(takesCode);

const isList = ({ sorts = [], named = [] }: Word) =>
  sorts.includes("list") || named.some(({ kind }) => kind === "todo");

const isDigits = (word: Word | undefined) => !!word && isNumber(word.key) && !word.named && !word.placed;
const digitsOf = (run: readonly Word[]) => run.map(({ key }) => key.replace(/\D/g, "")).join("");

/** Numbers that follow one another, as "4, 7, 11" does, each run with the words around it. */
function runsOf(all: readonly Word[]) {
  const words = all.filter((word) => !has(word, "pause_mark", "filler"));
  return words.flatMap((word, at) => {
    if (!isDigits(word) || isDigits(words[at - 1])) return [];
    const end = words.findIndex((other, index) => index > at && !isDigits(other));
    const cue = words.slice(0, at).findLast((other) => has(other, "code", "and"));
    return {
      run: words.slice(at, end < 0 ? undefined : end),
      before: words[at - 1],
      after: words[end],
      isCued: has(cue, "code"),
    };
  });
}

/**
 * A code is a number after a word such as "code". Without one, it is a long number that is no time or level, in a
 * sentence about a door or an alarm, or said by itself.
 */
export function takeCodes(
  text: string,
  catalog: Catalog,
  vocabulary: Vocabulary,
): { text: string; codes: string[] } {
  const words = scan(text, catalog, vocabulary, { names: true });
  const isCoding = holds(words, "lock", "unlock", "arm", "disarm");
  const lead = leadOf(words);
  // "Put" adds to a list only if one is named: "put in the code".
  const isAdded = has(lead, "add") && (!has(lead, "set") || words.some(isList));
  const isDictated = (has(lead, "play") || isAdded) && !isCoding;
  const isAboutOne = isCoding || holds(words, "code") || words.some(isCoded);
  const found = (isDictated ? [] : runsOf(words)).filter(({ run, before, after, isCued }) => {
    const isTime =
      has(before, "at", "later") ||
      has(after, "later") ||
      text.slice(run[0]?.from, run.at(-1)?.to).includes(":");
    const isLong =
      (isAboutOne || (!before && !after)) && digitsOf(run).length >= LEAST_DIGITS && !has(before, "to", "by");
    return (isCued || isLong) && !isTime && !has(after, ...UNITS);
  });
  const rest = found.reduceRight((left, { run, before, after }) => {
    const [first, last] = [has(before, "code") ? before : run[0], has(after, "code") ? after : run.at(-1)];
    return left.slice(0, first?.from) + left.slice(last?.to);
  }, text);
  return { text: rest.trim(), codes: found.map(({ run }) => digitsOf(run)) };
}

/** For a language whose words are not known, where any run of digits may be a code. */
export const withoutDigits = (text: string): string => text.replace(/\d(?:[\s,.-]*\d){3,}/g, "…");
