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

/** The code is the digits after a word such as "code", or a run of them in a sentence about a door or an alarm. */
export function takeCode(
  text: string,
  catalog: Catalog,
  vocabulary: Vocabulary,
): { text: string; code?: string } {
  const words = scan(text, catalog, vocabulary, { names: true });
  const marker = words.findIndex((word) => has(word, "code"));
  const isAboutOne = holds(words, "lock", "unlock", "arm", "disarm") || words.some(isCoded);
  if ((marker < 0 && !isAboutOne) || (has(leadOf(words), "play") && !isAboutOne)) return { text };

  const digits = words
    .slice(marker + 1)
    .filter(({ key, named, placed }) => isNumber(key) && !named && !placed);
  const code = digits.map(({ key }) => key.replace(/\D/g, "")).join("");
  if (code.length < (marker < 0 ? LEAST_DIGITS : 1)) return { text };
  return {
    text: `${text.slice(0, (words[marker] ?? digits[0])?.from)}${text.slice(digits.at(-1)?.to)}`.trim(),
    code,
  };
}

/** For a language whose words are not known, where any run of digits may be a code. */
export const withoutDigits = (text: string): string => text.replace(/\d(?:[\s,.-]*\d){3,}/g, "…");
