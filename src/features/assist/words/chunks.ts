/** A sentence as it was written, cut at spaces, so that "738324A" stays one thing. */

import { isNumber, tokenize } from "../../../lib/tokens.ts";
import { type Dictionary, has, scanWords, type Word } from "./scan.ts";
import { type Tag, UNITS } from "./vocabulary.ts";

export interface Chunk {
  readonly text: string;
  readonly from: number;
  readonly to: number;
  /** One word can span several chunks, and one chunk hold several words. */
  readonly words: readonly Word[];
  /** `known` is a word of the hub or the house, `plain` any other of letters alone, and `odd` is none of these. */
  readonly is: "known" | "everyday" | "plain" | "number" | "odd";
  /** Punctuation stands before it, or it is the first. */
  readonly begins: boolean;
}

const LETTERS = /^[\p{L}\p{M}'’&%°.-]+$/u;
const NUMERAL = /^[\p{L}\d.,:%°-]+$/u;

function kindOf(text: string, words: readonly Word[], { catalog, vocabulary }: Dictionary): Chunk["is"] {
  const isFigure = (word: Word) => isNumber(word.key) || has(word, ...UNITS, "later");
  if (words.length === 0) return "odd";
  if (words.every(({ named, placed }) => named ?? placed)) return "known";
  if (words.some(({ key }) => isNumber(key)))
    return NUMERAL.test(text) && words.every(isFigure) ? "number" : "odd";
  if (!LETTERS.test(text)) return "odd";
  const stems = words.flatMap((word) => word.stems);
  const unknown = stems.filter((stem) => !vocabulary.knows(stem) && !catalog.knows(stem));
  if (unknown.length === 0) return "known";
  return unknown.every(vocabulary.isEveryday) ? "everyday" : "plain";
}

export function chunksOf(sentence: string, dictionary: Dictionary) {
  const words = scanWords(sentence, dictionary);
  const spoken = words.filter((word) => !has(word, "pause_mark"));
  const chunks: Chunk[] = [];
  for (const { from, to } of tokenize(sentence, "chunks")) {
    const text = sentence.slice(from, to);
    const own = spoken.filter((word) => word.from < to && word.to > from);
    const before = chunks.at(-1);
    const begins = !before || /[,;:.?!]/.test(sentence.slice(before.to, from));
    chunks.push({ text, from, to, words: own, is: kindOf(text, own, dictionary), begins });
  }
  return { words, chunks };
}

export const says = (chunk: Chunk | undefined, ...tags: Tag[]): boolean =>
  !!chunk?.words.some((word) => has(word, ...tags));

/** However they were said: "forty seven" is two, over its two chunks. */
export const digitsIn = (chunks: readonly Chunk[]): string =>
  [...new Set(chunks.flatMap(({ words }) => words))].map(({ key }) => key.replace(/\D/g, "")).join("");

/** Each longest row of chunks that `belongs` picks. Those that `bridges` picks are stepped over. */
export function runsOf(
  chunks: readonly Chunk[],
  belongs: (chunk: Chunk, at: number) => boolean,
  bridges: (chunk: Chunk) => boolean,
) {
  const runs: { run: Chunk[]; before?: Chunk; after?: Chunk }[] = [];
  let [before, open]: [Chunk | undefined, (typeof runs)[number] | undefined] = [undefined, undefined];
  for (const [at, chunk] of chunks.entries()) {
    if (belongs(chunk, at)) {
      if (!open) runs.push({ run: [], before });
      open = runs.at(-1);
      open?.run.push(chunk);
    } else if (!bridges(chunk)) {
      if (open) open.after = chunk;
      [before, open] = [chunk, undefined];
    }
  }
  return runs;
}
