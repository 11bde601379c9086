/** Puts an idiom into plain words. What stands around it stays, and must still be accounted for. */

import { isNumber } from "../../../lib/tokens.ts";
import { type Dictionary, has, holds, isDeviceWord, leadOf, scanWords, type Word } from "./scan.ts";
import { endOfTalk, holdsTalk, talkAt } from "./talk.ts";
import { TIMES, UNITS } from "./vocabulary.ts";

type SlotTest = (words: readonly Word[], said: string, dictionary: Dictionary) => boolean;

const LONGEST_ITEM = 4;

const isItem: SlotTest = (words, _, { vocabulary }) =>
  words.length <= LONGEST_ITEM &&
  !holds(words, "never", "later", "polite", "it", "and") &&
  !holdsTalk(words, vocabulary, "hearsay", "correction");

const SLOTS: Readonly<Record<string, SlotTest>> = {
  device: (words, _, { catalog }) =>
    words.some((word) => !has(word, "article")) &&
    words.every((word) => isDeviceWord(word) || has(word, "article") || word.stems.every(catalog.knows)),
  item: isItem,
  other: (words, said, dictionary) =>
    isItem(words, said, dictionary) &&
    words.every((word) => word.tags.length === 0 || has(word, "article")) &&
    !holdsTalk(words, dictionary.vocabulary, "reason", "retraction", "doubt", "hesitation"),
  value: (words) =>
    words.some((word) => isNumber(word.key) || word.color || has(word, "half", "span")) &&
    words.every(
      (word) => isNumber(word.key) || word.color || has(word, "half", "span", ...UNITS) || word.key === "an",
    ),
  // Only its capitals tell "put Taylor Swift on" from "put socks on".
  name: (words, said) =>
    /^\p{Lu}\S*( [\p{Lu}\d]\S*)*$/u.test(said) && !words.some(isDeviceWord) && !holds(words, ...TIMES),
};

/** What is to be remembered, played or listed keeps the speaker's own words. */
function isDictated(before: readonly Word[], { vocabulary }: Dictionary): boolean {
  const lead = leadOf(before.slice(endOfTalk(before, 0, vocabulary, ["opening"], (word) => !leadOf([word]))));
  if (!lead || isDeviceWord(lead) || talkAt(before, before.indexOf(lead), vocabulary, "reason") > 0)
    return false;
  return lead.tags.length === 0 || (has(lead, "play", "add") && !has(lead, "set"));
}

export function withoutIdioms(given: string, dictionary: Dictionary): string {
  const { vocabulary, catalog } = dictionary;
  const scan = (text: string) => scanWords(text, dictionary);
  const isKnown = (word: Word) =>
    isNumber(word.key) ||
    word.like ||
    word.stems.every((stem) => vocabulary.knows(stem) || catalog.knows(stem));
  return vocabulary.idioms.reduce((text, { pattern, plain }) => {
    const found = pattern.exec(text);
    if (!found) return text;
    const slots = found.groups ?? {};
    const fits = Object.entries(slots).every(
      ([slot, said]) => !said || (SLOTS[slot]?.(scan(said), said, dictionary) ?? true),
    );
    const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    const meant = before + plain.replace(/\{(\w+)\}/g, (_, slot) => slots[slot] ?? "") + after;
    // A house that has a "Towel warmer", or no "rail", keeps its own word.
    const keepsNames = scan(text).every(
      ({ named, sorts, from, to }) => !named || sorts || meant.includes(text.slice(from, to)),
    );
    const isPlain = scan(plain.replace(/\{\w+\}/g, "")).every((word) => isKnown(word) || !leadOf([word]));
    return fits && keepsNames && isPlain && !isDictated(scan(before), dictionary) ? meant : text;
  }, given);
}
