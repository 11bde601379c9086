/** Second thoughts within a sentence: "the heater, actually the fan", "the lamp, no, never mind". */

import { isNumber } from "../../../lib/tokens.ts";
import { ACTION_VERBS } from "../intent.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { endOfTalk, holdsTalk, talkAt } from "../words/talk.ts";
import type { Tag, Vocabulary } from "../words/vocabulary.ts";

const isMark = (word: Word | undefined) => has(word, "pause_mark");
const asTag = ({ key, from, to }: Word, ...tags: Tag[]): Word => ({ key, from, to, stems: [], tags });

/** Whether it is an order that ends by taking itself back. */
export function isRetracted(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const isSilent = (word: Word) => !leadOf([word]) || has(word, "thanks");
  return words.some((_, at) => {
    const [said, rest] = [words.slice(0, at), words.slice(at)];
    if (!talkAt(words, at, vocabulary, "retraction") || !holds(said, "add", ...ACTION_VERBS)) return false;
    // "Play Dr No" and "play Never Mind" are titles.
    const isTitle =
      has(leadOf(said), "play") &&
      (at < 2 || (!said.some(isMark) && !/ /.test(rest.map(({ key }) => key).join(" "))));
    return (
      !isTitle && endOfTalk(words, at, vocabulary, ["retraction", "correction"], isSilent) === words.length
    );
  });
}

/** A title or a list's item may hold any word, so in them it takes a comma or two such words: "milk, no, eggs". */
export const hasSecondThought = (words: readonly Word[], vocabulary: Vocabulary): boolean =>
  words.some((word, at) => {
    const verb = words.slice(0, at).findIndex((one) => has(one, "add", ...ACTION_VERBS));
    const isRow = at > verb + 1 && endOfTalk(words, at, vocabulary, ["correction"], () => false) > at + 1;
    return (
      verb >= 0 && (isMark(word) ? talkAt(words, at + 1, vocabulary, "correction", "retraction") > 0 : isRow)
    );
  });

/** What a row of commas, hesitations and words such as "sorry" stands for. */
function meaningOf(
  row: readonly Word[],
  said: readonly Word[],
  rest: readonly Word[],
  vocabulary: Vocabulary,
) {
  const [before, next] = [said.at(-1), rest[0]];
  const spoken = row.filter((word) => !isMark(word));
  if (!spoken[0] || !next) return row;
  const startsAnew =
    has(next, "article", "set", ...ACTION_VERBS) && !(has(next, "preposition") && has(rest[1], "article"));
  const isJoined = !leadOf(said) || has(before, "and", "except") || has(next, "and", "except");
  if (!holdsTalk(row, vocabulary, "correction")) {
    const isRepeat =
      !!before &&
      ((!!(before.sorts ?? before.named) && isDeviceWord(next)) ||
        (isNumber(before.key) && isNumber(next.key)));
    // What is to go off is not also to be muted: "turn off the TV, well, mute it".
    const isNewVerb = has(next, "article", "set") || (holds(said, "off") && has(rest[1], "it"));
    // "Turn off the, uh, turn on the fan"
    const isBrokenOff = has(before, "article") && has(next, "set") && !next.sorts;
    const isAnother = isRepeat || isBrokenOff || (startsAnew && said.some(isDeviceWord) && isNewVerb);
    return isAnother && !isJoined ? [asTag(spoken[0], "rather")] : [];
  }
  // "Turn on no lights" corrects nothing.
  const isAlike =
    (!!before?.color && !!next.color) || (!!before && isDeviceWord(before) && isDeviceWord(next));
  const isStep = has(next, "raise", "lower");
  const isCut =
    isMark(row.at(-1)) ||
    isNumber(next.key) ||
    isAlike ||
    talkAt(rest, 0, vocabulary, "only") > 0 ||
    (startsAnew && (!isStep || (has(before, "raise", "lower") && !leadOf(rest.slice(1)))));
  const isPlainNo = spoken.length === 1 && has(spoken[0], "never") && !isCut;
  if (isPlainNo) return row;
  if (isJoined) return holds(row, "never") && leadOf(said) ? row : [];
  return [asTag(spoken[0], holds(rest, "also") && !holds(row, "never") ? "and" : "rather")];
}

/** "…, not the heater" and "…, leave the hall on" name an exception. */
function isContrast(words: readonly Word[], at: number, vocabulary: Vocabulary): boolean {
  const [said, rest] = [words.slice(0, at), words.slice(at + 1)];
  const namesOther =
    (has(rest[0], "article", "preposition") || isDeviceWord(rest[0] ?? asTag(words[at] as Word))) &&
    rest.some(isDeviceWord);
  const isWhole = holds(said, ...ACTION_VERBS) && said.some((word) => isDeviceWord(word) || has(word, "all"));
  return talkAt(words, at, vocabulary, "contrast") === 1 && has(words[at], "never") && namesOther && isWhole;
}

/** How many words at the start of `rest` deny a device that was said: "not the freezer", "forget the fan". */
function denialIn(rest: readonly Word[], said: readonly Word[], vocabulary: Vocabulary): number {
  const from = talkAt(rest, 0, vocabulary, "drops");
  const start = from + Number(has(rest[from], "article"));
  const stems = said.flatMap((word) => (isDeviceWord(word) || word.tags.length === 0 ? word.stems : []));
  const end = rest.findIndex((word, at) => at >= start && !word.stems.every((stem) => stems.includes(stem)));
  const length = end < 0 ? rest.length : end;
  return from > 0 && length > start ? length : 0;
}

/** Where a correction goes on to give up what was said, as in "no, leave it, just dim it", the row takes that in. */
function endOfRow(words: readonly Word[], at: number, vocabulary: Vocabulary): number {
  const endFrom = (from: number) => endOfTalk(words, from, vocabulary, ["hesitation", "correction"], isMark);
  const end = endFrom(at);
  if (at === 0 || !holdsTalk(words.slice(at, end), vocabulary, "correction")) return end;
  const denied = denialIn(words.slice(end), words.slice(0, at), vocabulary);
  const further = endFrom(end + (denied || talkAt(words, end, vocabulary, "gives_up")));
  const next = leadOf(words.slice(further));
  const startsAnew = has(next, "set", ...ACTION_VERBS) && !has(next, "preposition", "off");
  return startsAnew || (denied > 0 && has(next, "article")) ? further : end;
}

/** Leaves one word tagged `rather` where the speaker corrects themselves, and nothing where they only hesitate. */
export function withCorrections(words: readonly Word[], vocabulary: Vocabulary): Word[] {
  const marked: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const end = endOfRow(words, at, vocabulary);
    const [word, rest] = [words[at] as Word, words.slice(end)];
    // "The lamp and the fan, actually not the fan"
    const denied = end > at && holds(marked, "and") ? denialIn(rest, marked, vocabulary) : 0;
    if (denied > 0 && !leadOf(rest.slice(denied)))
      return [...marked, asTag(word, "except"), ...rest.slice(talkAt(rest, 0, vocabulary, "drops"))];
    if (end > at) marked.push(...meaningOf(words.slice(at, end), marked, rest, vocabulary));
    else marked.push(isContrast(words, at, vocabulary) ? asTag(word, "except") : word);
    at = Math.max(end, at + 1);
  }
  return marked;
}
