/** The words that mark a time, a condition or a kind of question. They count only for the part that looks for them. */

import { createPhraseBook, listOf, type TextToken } from "../../lib/tokens.ts";
import type { Phrases } from "../../model/phrases.ts";
import type { Word } from "./words/scan.ts";
import type { Vocabulary } from "./words/vocabulary.ts";

export interface Cue extends TextToken {
  /** The lists that it is in. */
  readonly lists: readonly string[];
}

export type Stretch = Pick<TextToken, "from" | "to">;

export const isIn = (cue: Pick<Cue, "lists"> | undefined, ...lists: string[]): boolean =>
  !!cue && cue.lists.some((list) => lists.some((one) => list === one || list.startsWith(`${one}.`)));

export const isWithin = (inner: Stretch, outer: Stretch): boolean =>
  inner.from >= outer.from && inner.to <= outer.to;

/** Leaves spaces, so that what remains keeps its place. */
export const blanked = (text: string, cuts: readonly Stretch[]): string =>
  cuts.reduce((left, { from, to }) => left.slice(0, from) + " ".repeat(to - from) + left.slice(to), text);

/** Closes the gaps that `blanked` has left. */
export const tidied = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/ (?=[,;.?!])|[,;] ?(?=[,;.?!]|$)|^[ ,;.]+/g, "")
    .trim();

function createCueReader(phrases: Phrases, group: string, { split }: Vocabulary) {
  const book = createPhraseBook<string[]>();
  const prefix = `words.${group}.`;
  for (const [key, text] of Object.entries(phrases)) {
    for (const one of key.startsWith(prefix) ? listOf(text) : []) {
      const keys = split(one).map((token) => token.key);
      book.enter(keys, () => []).push(key.slice(prefix.length));
    }
  }

  /** The longest phrase wins. A name of several words among `words`, such as "Movie night", holds no cue. */
  return (text: string, words: readonly Word[]): Cue[] => {
    const names = words.filter(({ named, placed, key }) => (named ?? placed) && key.includes(" "));
    const tokens = split(text);
    const keys = tokens.map((token) => (names.some((name) => isWithin(token, name)) ? "" : token.key));
    const cues: Cue[] = [];
    for (let at = 0; at < tokens.length; ) {
      const { length = 1, meaning: lists = [] } = book.match(keys, at) ?? {};
      const [first, last] = [tokens[at], tokens[at + length - 1]] as [TextToken, TextToken];
      cues.push({ key: keys.slice(at, at + length).join(" "), from: first.from, to: last.to, lists });
      at += length;
    }
    return cues;
  };
}

export const createCues = (phrases: Phrases, vocabulary: Vocabulary) => ({
  time: createCueReader(phrases, "time", vocabulary),
  order: createCueReader(phrases, "timed_order", vocabulary),
  condition: createCueReader(phrases, "condition", vocabulary),
  question: createCueReader(phrases, "question", vocabulary),
});
