/** A lock's or an alarm's code that is spoken reaches its device, and no ledger, parser or model. */
import type { Catalog } from "./house/catalog.ts";
import { leadOf } from "./resolver/mood.ts";
import { has, holds, scan, type Word } from "./words/scan.ts";
import { isNumber } from "./words/tokens.ts";
import type { Vocabulary } from "./words/vocabulary.ts";

const LEAST_DIGITS = 4;
const CODED = /^(lock|door|garage|gate|alarm)$/;

const isCoded = ({ sorts = [], named = [] }: Word) =>
  sorts.some((sort) => CODED.test(String(sort))) ||
  named.some(({ kind }) => kind === "lock" || kind === "alarm_control_panel");

const isDigits = (word: Word | undefined) => !!word && isNumber(word.key) && !word.named && !word.placed;
const digitsOf = (run: readonly Word[]) => run.map(({ key }) => key.replace(/\D/g, "")).join("");

/** Numbers that follow one another, as "4, 7, 11" does, each run with the words around it. */
function runsOf(all: readonly Word[]) {
  const words = all.filter((word) => !has(word, "pause_mark"));
  return words.flatMap((word, at) => {
    if (!isDigits(word) || isDigits(words[at - 1])) return [];
    const end = words.findIndex((other, index) => index > at && !isDigits(other));
    return { run: words.slice(at, end < 0 ? undefined : end), before: words[at - 1], after: words[end] };
  });
}

/**
 * The code is the digits beside a word such as "code". Without one, it is a long number that is no time or level, in a
 * sentence about a door or an alarm, or said by itself.
 */
export function takeCode(
  text: string,
  catalog: Catalog,
  vocabulary: Vocabulary,
): { text: string; code?: string } {
  const words = scan(text, catalog, vocabulary, { names: true });
  const isAboutOne = holds(words, "lock", "unlock", "arm", "disarm") || words.some(isCoded);
  if (has(leadOf(words), "play") && !isAboutOne) return { text };

  const runs = runsOf(words);
  const found =
    runs.find(({ before }) => has(before, "code")) ??
    runs.find(
      ({ run, before, after }) =>
        (isAboutOne || holds(words, "code") || (!before && !after)) &&
        digitsOf(run).length >= LEAST_DIGITS &&
        !has(before, "at", "to", "by", "later") &&
        !has(after, "percent", "degrees", "kelvin", "later") &&
        !text.slice(run[0]?.from, run.at(-1)?.to).includes(":"),
    );
  if (!found) return { text };
  const { run, before, after } = found;
  const [first, last] = [has(before, "code") ? before : run[0], has(after, "code") ? after : run.at(-1)];
  return { text: `${text.slice(0, first?.from)}${text.slice(last?.to)}`.trim(), code: digitsOf(run) };
}

/** For a language whose words are not known, where any run of digits may be a code. */
export const withoutDigits = (text: string): string => text.replace(/\d(?:[\s,.-]*\d){3,}/g, "…");
