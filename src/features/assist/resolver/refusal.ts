/** What is said of a sentence that no step could take. It names the words that were in the way. */

import { asSpoken } from "../../../lib/spoken.ts";
import type { TurnContext } from "../context.ts";
import { masked } from "../masking.ts";
import { isDeviceWord, type Word } from "../words/scan.ts";
import { strayIn } from "./resolver.ts";

const MOST_QUOTED = 3;

/** The words that neither the language nor the house has, or else those that make no sense where they stand. */
export function unaccountedIn(words: readonly Word[], context: TurnContext): string[] {
  const { turn, catalog, vocabulary, mood } = context;
  const isUnknown = (word: Word) =>
    word.tags.length === 0 &&
    !isDeviceWord(word) &&
    !word.color &&
    !word.kelvin &&
    !word.stems.every(catalog.knows);
  const stray = mood === "order" ? strayIn(words, vocabulary) : [];
  const runs: { from: number; to: number }[] = [];
  for (const [at, word] of words.entries()) {
    if (!isUnknown(word) && !stray.some(({ from }) => from === word.from)) continue;
    const open = runs.at(-1);
    if (open && open.to === words[at - 1]?.to) open.to = word.to;
    else runs.push({ from: word.from, to: word.to });
  }
  // Home Assistant logs the reply, so what may be a password is not repeated.
  const shown = masked(turn.text, context, { anyWord: true });
  const quoted = runs.map(({ from, to }) => turn.text.slice(from, to)).filter((text) => shown.includes(text));
  return [...new Set(quoted)]
    .slice(0, MOST_QUOTED)
    .map((text) => context.formatter.say("voice.repair.quoted", { text: asSpoken(text) }));
}
