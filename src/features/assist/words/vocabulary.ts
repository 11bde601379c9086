/** A language's words, from the section `words` of its translation. */

import { createPhraseBook, expand, fold, listOf, type TextToken, tokenize } from "../../../lib/tokens.ts";
import type { Phrases } from "../../../model/phrases.ts";
import { SORTS, type Sort } from "../house/sorts.ts";
import { ACTION_VERBS, ASPECTS } from "../intent.ts";

/** What a word can mean besides a sort of device. `translations/en/words.yaml` says what each is for. */
const TAGS = [
  ...ACTION_VERBS,
  ...ASPECTS,
  ...(["set", "weak", "add", "complete", "remove", "print", "called", "code"] as const),
  ...(["been", "home", "away", "night", "but", "preface", "idle"] as const),
  ...([
    "still",
    "topic",
    "gerund",
    "ensure",
    "you",
    "yours",
    "ones",
    "them",
    "both",
    "everywhere",
    "rather",
    "low",
    "slightly",
    "going",
    "with",
    "theirs",
    "douses",
  ] as const),
  ...(["percent", "degrees", "kelvin", "most", "least", "half", "fully", "to", "by", "at"] as const),
  ...(["filler", "polite", "article", "preposition", "and", "pause_mark", "also", "except"] as const),
  ...(["all", "here", "there", "it", "me", "yes", "no", "thanks"] as const),
  ...(["ask", "read", "is", "any", "which", "count", "did", "failed", "or", "answer"] as const),
  ...(["why", "why_not", "anew"] as const),
  ...(["never", "later", "span", "today", "tomorrow", "week", "agenda", "tasks", "title"] as const),
];
export type Tag = (typeof TAGS)[number];

/** The phrases that stand around an order, from `words.talk`. They give a word no meaning of its own. */
export type Talk =
  | ("opening" | "closing" | "reason" | "subject" | "predicate" | "governor" | "person" | "uses" | "settled")
  | ("hearsay" | "doubt" | "imminent" | "open_end" | "reserved" | "wanting" | "body")
  | `too_${"dark" | "bright" | "cold" | "hot" | "quiet" | "loud"}`
  | ("hesitation" | "correction" | "retraction" | "contrast" | "only")
  | ("mistake" | "other" | "more" | "overshot" | "undo" | "help" | "checks" | "asks_date" | "asks_time")
  | ("untitled" | "pair" | "staple" | "adds" | "adds_it" | "lacks" | "needs" | "cooking")
  | ("music" | "game" | "objection" | "gives_up" | "drops" | "praise" | "go_on" | "stove")
  | ("realises" | "afterwards");

export const UNITS: readonly Tag[] = ["percent", "degrees", "kelvin"];
/** They say when, or on what condition. */
export const TIMES: readonly Tag[] = ["later", "today", "tomorrow", "week"];

export interface WordMeaning {
  tags: Tag[];
  sorts?: Sort[];
  usual?: boolean;
  plural?: boolean;
  color?: string;
  kelvin?: number;
  mode?: string;
  mediaClass?: string;
}

export type Vocabulary = ReturnType<typeof readVocabulary>;

const MIN_STEM = 3;

const keysOf = (text: string) => tokenize(text).map(({ key }) => key);

function readNumbers(phrases: Phrases) {
  const numbers = createPhraseBook<number>();
  const spoken = (key: string) => (phrases[`words.${key}`] ?? "").split(", ");
  const enter = (words: string, value: number) => {
    for (const one of expand(words)) numbers.enter(keysOf(one), () => value);
  };
  for (const [value, word] of spoken("numbers").entries()) enter(word, value);
  enter(phrases["words.couple"] ?? "", 2);
  for (const [index, ten] of spoken("tens").entries()) {
    const value = 20 + index * 10;
    enter(ten, value);
    const compound = (phrases["words.ten_and_unit"] ?? "").replace("{ten}", ten);
    for (const [less, unit] of value < 100 ? spoken("units").entries() : [])
      enter(compound.replace("{unit}", unit), value + less + 1);
  }
  return numbers;
}

/** `words-idioms.yaml` says how they are written. */
function readIdioms(phrases: Phrases) {
  const anyOf = (_: string, kind: string) =>
    `(?:${listOf(phrases[`words.talk.${kind}`])
      .sort((a, b) => b.length - a.length)
      .join("|")})`;
  return (phrases["words.idioms"] ?? "").split("\n").flatMap((line) => {
    const [idiom, plain] = line.split(" => ");
    if (!idiom || !plain) return [];
    const source = idiom
      .replace(/@([a-z]+)/g, anyOf)
      .replace(/\{([a-z]+)\}/g, "(?<$1>[^,.?!]{1,60}?)")
      .replaceAll("$", "(?= please| thanks|[,.?!]|$)")
      .replaceAll("'", "['’]");
    return { pattern: new RegExp(`(?<![\\p{L}'’])(?=\\S)${source}(?!\\p{L})`, "iu"), plain };
  });
}

export function readVocabulary(phrases: Phrases) {
  const meanings = createPhraseBook<WordMeaning>();
  /** A verb at the start of a clause and its particle further on, such as "send … home". */
  const separated = createPhraseBook<WordMeaning>();
  const numbers = readNumbers(phrases);
  const endings = listOf(phrases["words.endings"]);

  const under = (group: string) =>
    Object.entries(phrases).flatMap(([key, text]) =>
      key.startsWith(`words.${group}.`) ? [[key.slice(`words.${group}.`.length), text] as const] : [],
    );
  const entries = (text = "") =>
    listOf(text).map((one) =>
      (one.includes("…") ? separated : meanings).enter(keysOf(one), () => ({ tags: [] })),
    );

  function stem(key: string): string {
    const ending = endings.find((one) => key.endsWith(one) && key.length - one.length >= MIN_STEM);
    return ending ? stem(key.slice(0, -ending.length)) : key;
  }

  for (const tag of TAGS) for (const entry of entries(phrases[`words.tag.${tag}`])) entry.tags.push(tag);
  for (const sort of SORTS) {
    const [singular = [], plural = []] = (phrases[`words.sort.${sort}`] ?? "").split(" / ").map(entries);
    for (const entry of new Set([...singular, ...plural])) {
      entry.sorts = [...(entry.sorts ?? []), sort];
      entry.usual ||= entry === singular[0] || entry === plural[0];
      entry.plural ||= !singular.includes(entry);
    }
  }
  for (const [color, text] of under("color")) for (const entry of entries(text)) entry.color = color;
  for (const [kelvin, text] of under("white"))
    for (const entry of entries(text)) entry.kelvin = Number(kelvin);
  for (const [mode, text] of under("mode")) for (const entry of entries(text)) entry.mode = mode;
  for (const [name, text] of under("media")) for (const entry of entries(text)) entry.mediaClass = name;
  const stemEntry = ([words, text]: readonly [string, string]) =>
    [keysOf(words).map(stem).join(" "), listOf(text).map(fold).map(stem)] as const;

  /** With "twenty five" as one token, 25. */
  function split(text: string): TextToken[] {
    const tokens = tokenize(text);
    const keys = tokens.map(({ key }) => key);
    const joined: TextToken[] = [];
    for (let at = 0; at < tokens.length; ) {
      const { length = 1, meaning } = numbers.match(keys, at) ?? {};
      const [first, last] = [tokens[at], tokens[at + length - 1]] as [TextToken, TextToken];
      joined.push(meaning === undefined ? first : { key: String(meaning), from: first.from, to: last.to });
      at += length;
    }
    return joined;
  }

  const fractions = createPhraseBook<string>();
  for (const [digit, text] of under("fraction"))
    for (const one of listOf(text))
      fractions.enter(
        split(one).map(({ key }) => key),
        () => digit,
      );

  /** With "21 and a half" as one token, 21.5. */
  function withFractions(tokens: readonly TextToken[]): TextToken[] {
    const keys = tokens.map(({ key }) => key);
    const joined: TextToken[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as TextToken;
      const { length = 0, meaning } = (/^\d+$/.test(token.key) && fractions.match(keys, at + 1)) || {};
      at += length;
      joined.push(
        meaning ? { ...token, key: `${token.key}.${meaning}`, to: (tokens[at] as TextToken).to } : token,
      );
    }
    return joined;
  }

  const stemsIn = (text = "") => listOf(text).flatMap(keysOf).map(stem);
  const own = Object.keys(phrases).filter((key) =>
    /^(seeing\.)?words\.(?!everyday|idioms|language|endings)/.test(key),
  );
  let known: Set<string> | undefined;
  const everyday = new Set(stemsIn(phrases["words.everyday"]));
  const folded = (key: string) => listOf(phrases[`words.${key}`]).map(fold);
  const whyWords = new Map(
    under("why").map(([sort, text]) => [sort, listOf(text).map((one) => keysOf(one).join(" "))]),
  );
  const talk = new Map(under("talk").map(([name]) => [name, createPhraseBook<true>()]));
  const contraction = phrases["words.contraction"] ?? "";
  // In a sentence, "that's" has become two words by now.
  const speltOut = (one: string) => [one, one.replaceAll("'s", ` ${contraction}`)];
  for (const [name, text] of under("talk"))
    for (const one of listOf(text).flatMap(speltOut))
      talk.get(name)?.enter(
        split(one).map(({ key }) => key),
        () => true,
      );
  const placeWords = folded("places");
  const [mainLights, outdoors, ownRooms] = [folded("main_lights"), folded("outdoors"), folded("own_rooms")];
  /** Returns a test of whether some words hold any of the phrases under this key. */
  function phraseTest(key: string) {
    const wanted = listOf(phrases[`words.${key}`]).map((one) => ` ${keysOf(one).join(" ")} `);
    return (words: readonly TextToken[]) =>
      wanted.some((one) => ` ${words.map(({ key }) => key).join(" ")} `.includes(one));
  }
  return {
    ...{ split, withFractions, stem, meanings, separated },
    idioms: readIdioms(phrases),
    like: new Map(under("like").map(stemEntry)),
    unlike: new Map(under("unlike").map(stemEntry)),
    means: folded("means"),
    checks: folded("checks"),
    arithmetic: folded("arithmetic"),
    ordinals: folded("ordinals").map(stem),
    /** What an "'s" stands for, where it is no possessive. */
    contraction,
    allMeansHere: phrases["words.all_means_here"] === "yes",
    /** How many keys from the first on make a phrase of this kind. */
    talkLength: (kind: Talk, keys: readonly string[]) => talk.get(kind)?.match(keys, 0)?.length ?? 0,
    canEndWithVerb: phrases["words.verb_last"] === "yes",
    /** "I have locked the door": the hub says such things only from receipts, never from a model (P11). */
    claimsAction: phraseTest("claims"),
    /** Whether any of the hub's own phrases has a word with this stem. */
    knows(stemmed: string): boolean {
      known ??= new Set(own.flatMap((key) => stemsIn(phrases[key])));
      return known.has(stemmed);
    },
    isEveryday: (stemmed: string) => everyday.has(stemmed),
    /** "Let me in" names no door. */
    asksEntry: phraseTest("entry"),
    /** Whether a word is of this sort in a question that asks why. */
    inWhy: (sort: string, key: string) => whyWords.get(sort)?.includes(key) ?? false,
    isPlaceWord: (key: string) => placeWords.includes(key),
    isMainLight: (key: string) => mainLights.includes(key),
    isOwnRoom: (key: string) => ownRooms.includes(key),
    isOutdoors: (key: string) => outdoors.includes(key),
  };
}
