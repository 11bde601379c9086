/** Finds the phrases that stand around an order, such as "never mind" or "because". */

import type { Word } from "./scan.ts";
import type { Talk, Vocabulary } from "./vocabulary.ts";

/** No phrase has more words than this. */
const LONGEST = 8;

/** How many words from `at` on make such a phrase. A device that is called so keeps its name. */
export function talkAt(
  words: readonly Word[],
  at: number,
  { talkLength }: Vocabulary,
  ...kinds: Talk[]
): number {
  const ahead = words.slice(at, at + LONGEST);
  const keys = ahead.flatMap(({ key }) => key.split(" "));
  let left = Math.max(...kinds.map((kind) => talkLength(kind, keys)));
  const covered = ahead.filter(({ key }) => {
    const isCovered = left > 0;
    left -= key.split(" ").length;
    return isCovered;
  });
  return covered[0]?.named && covered.length === 1 ? 0 : covered.length;
}

export const holdsTalk = (words: readonly Word[], vocabulary: Vocabulary, ...kinds: Talk[]): boolean =>
  words.some((_, at) => talkAt(words, at, vocabulary, ...kinds) > 0);

/** Where a row of such phrases ends that begins at `from`. It takes in the words that `bridges` picks. */
export function endOfTalk(
  words: readonly Word[],
  from: number,
  vocabulary: Vocabulary,
  kinds: readonly Talk[],
  bridges: (word: Word) => boolean,
): number {
  let at = from;
  while (at < words.length) {
    const length = talkAt(words, at, vocabulary, ...kinds) || Number(bridges(words[at] as Word));
    if (length === 0) break;
    at += length;
  }
  return at;
}
