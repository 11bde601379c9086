/** Finds names, places and known words in a sentence. */

import type { TextToken } from "../../../lib/tokens.ts";
import type { EntityCatalog } from "../house/catalog.ts";
import type { Term } from "../intent.ts";
import type { Tag, Vocabulary, WordMeaning } from "./vocabulary.ts";

/** One or more tokens that mean one thing. */
export interface Word extends TextToken, Readonly<Omit<WordMeaning, keyof Term>>, Term {}

/** The words that the hub knows: the house's names, and the language's own. */
export interface Dictionary {
  readonly catalog: EntityCatalog;
  readonly vocabulary: Vocabulary;
}

const MIN_PART = 3;
/** "Sommerhitsplaylist" ends in a class of media, but "husband" does not. */
const MIN_CLASS = 7;

export const has = (word: Word | undefined, ...tags: Tag[]): boolean =>
  !!word && word.tags.some((tag) => tags.includes(tag));

export const holds = (words: readonly Word[], ...tags: Tag[]): boolean =>
  words.some((word) => has(word, ...tags));

const SILENT: readonly string[] = [
  "filler",
  "polite",
  "and",
  "pause_mark",
  "also",
  "yes",
  "still",
  "slightly",
];

/** The first word that says anything. */
export const leadOf = (words: readonly Word[]): Word | undefined =>
  words.find((word) => word.tags.length === 0 || !word.tags.every((tag) => SILENT.includes(tag)));

/** Whether it names a device, a place or a sort of device. */
export const isDeviceWord = ({ named, placed, sorts }: Word): boolean => !!(named ?? placed ?? sorts);

/** "The freezer's off" says "is", and "the freezer's light" does not. */
function withoutContractions(text: string, { catalog, vocabulary }: Dictionary): TextToken[] {
  const { split, withFractions, stem, meanings, isPlaceWord } = vocabulary;
  const tokens = withFractions(split(text));
  const tagsOf = (key: string) => meanings.get([key])?.tags ?? [];
  const isOwned = (key: string) =>
    meanings.get([key]) ? !!meanings.get([key])?.sorts : catalog.knows(stem(key)) || isPlaceWord(key);
  return tokens.flatMap((token, at) => {
    const [{ key, from, to }, next] = [token, tokens[at + 1]?.key];
    const base = key.slice(0, -1);
    if (!next || !key.endsWith("s") || (tagsOf(key).length > 0 && !meanings.get([key])?.sorts)) return token;
    const isWritten =
      /['’]s$/i.test(text.slice(from, to)) && (!isOwned(next) || tagsOf(base).includes("set"));
    // Speech to text may drop the apostrophe: "freezers off", in a house with one freezer.
    const isOne = catalog.names.get([base])?.length === 1 && catalog.having(stem(key)).length === 1;
    const isHeard = at === 0 && isOne && !meanings.get([key]) && !catalog.names.get([key]) && !isOwned(next);
    if (!isWritten && !isHeard) return token;
    const cut = to - (isWritten ? 2 : 1);
    return [
      { key: base, from, to: cut },
      { key: vocabulary.contraction, from: cut, to },
    ];
  });
}

/** "Küchenlicht" becomes two words that the house knows, and "back yard" one. */
function respell(text: string, dictionary: Dictionary): TextToken[] {
  const { catalog } = dictionary;
  const { stem, meanings } = dictionary.vocabulary;
  const isNoun = (key: string) => catalog.knows(stem(key)) || !!meanings.get([key])?.sorts;
  const isKnown = (key: string) => isNoun(key) || !!meanings.get([key]);
  const respelt: TextToken[] = [];
  const tokens = withoutContractions(text, dictionary);
  for (const token of tokens) {
    const { key } = token;
    const before = respelt.at(-1);
    const joined = (before?.key ?? "") + key;
    const isCompound = before && catalog.knows(stem(joined)) && stem(joined) !== stem(before.key);
    if (isCompound && !(isNoun(before.key) && isNoun(key))) {
      respelt.splice(-1, 1, { ...token, key: joined, from: before.from });
      continue;
    }
    const cuts = isKnown(key) ? [] : Array.from(key, (_, cut) => cut).slice(MIN_PART, 1 - MIN_PART);
    const cut = cuts.findLast((at) => isNoun(key.slice(0, at)) && isKnown(key.slice(at)));
    const kind = cut
      ? undefined
      : cuts.find((at) => key.length - at >= MIN_CLASS && meanings.get([key.slice(at)])?.mediaClass);
    if (kind) {
      const to = token.to - (key.length - kind);
      respelt.push({ ...token, key: key.slice(0, kind), to }, { ...token, key: key.slice(kind), from: to });
      continue;
    }
    const parts = cut ? [key.slice(0, cut), key.slice(cut)] : [key];
    respelt.push(...parts.map((part) => ({ ...token, key: part })));
  }
  return respelt;
}

/**
 * The longest phrase wins. With `names`, a device's whole name is one word, whatever the words in it mean; but no
 * device or place can take over a word of the language, such as "off", by being called that.
 */
export function scanWords(text: string, dictionary: Dictionary, { names = true } = {}): Word[] {
  const { catalog, vocabulary } = dictionary;
  const tokens = respell(text, dictionary);
  const keys = tokens.map(({ key }) => key);
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; ) {
    const matches = [
      vocabulary.meanings.match(keys, at),
      names ? catalog.names.match(keys, at) : undefined,
      catalog.places.match(keys, at),
    ] as const;
    const length = Math.max(1, ...matches.map((match) => match?.length ?? 0));
    const ifLongest = <T>(match?: { length: number; meaning: T }) =>
      match?.length === length ? match.meaning : undefined;
    const span = keys.slice(at, at + length);
    const stems = span.map(vocabulary.stem);
    const known = ifLongest(matches[0]);
    const isInNames = known?.tags.includes("idle") && stems.every(catalog.knows);
    const meaning = known && !isInNames ? known : { tags: [] };
    const isNoun = meaning.tags.length === 0 || !!meaning.sorts;
    words.push({
      ...meaning,
      ...(isNoun && { named: ifLongest(matches[1]), placed: ifLongest(matches[2]) }),
      stems,
      like: vocabulary.like.get(stems.join(" ")),
      unlike: vocabulary.unlike.get(stems.join(" ")),
      key: span.join(" "),
      from: (tokens[at] as TextToken).from,
      to: (tokens[at + length - 1] as TextToken).to,
    });
    at += length;
  }
  return words;
}
