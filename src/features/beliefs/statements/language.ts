/** A language's words, from the section `statements` of its translation, and ways to find them in a clause. */
import { getOrInsert } from "../../../lib/maps.ts";
import { fold, listOf, tokenize } from "../../../lib/tokens.ts";
import type { Phrases } from "../../../model/phrases.ts";

export interface WordToken {
  readonly key: string;
  readonly text: string;
  /** The punctuation that follows it. */
  readonly mark?: string;
  readonly quoted?: boolean;
}
export type Tokens = readonly WordToken[];

/** `translations/en/statements.yaml` lists the words of each. */
const KINDS = [
  ...([
    "preface",
    "closing",
    "no",
    "that",
    "whether",
    "retain",
    "retain_after",
    "certain",
    "probable",
  ] as const),
  ...(["possible", "doubt", "disbelief", "untrue", "true", "hearsay", "according", "said", "told"] as const),
  ...(["thinks", "denied", "condition", "when", "unreal", "wish", "later", "order", "ask", "tag"] as const),
  ...(["where", "what", "known", "about", "who_said", "forget", "last", "everything", "be", "was"] as const),
  ...([
    "lies",
    "has",
    "does",
    "did",
    "seems",
    "might",
    "rumoured",
    "stopped",
    "started",
    "acts",
    "left_so",
  ] as const),
  ...(["verb", "put", "helper", "not", "idle", "and", "but", "article", "i", "vague", "somebody"] as const),
  ...(["there", "place", "there_alone", "preposition", "time", "passing", "trait", "abbreviation"] as const),
];
export type WordKind = (typeof KINDS)[number];
type Kinds = WordKind | readonly WordKind[];
export type Lexicon = ReturnType<typeof readLexicon>;

export const wordOf = (text: string): WordToken => ({ key: fold(text), text });
export const pauses = (word?: WordToken): boolean => /[,:–—-]/.test(word?.mark ?? "");
export const spell = (words: Tokens): string =>
  words
    .map(({ text, mark = "" }, at) => text + (at < words.length - 1 ? mark.replace(/[^.,]/g, "") : ""))
    .join(" ");

export function readLexicon(phrases: Phrases) {
  const list = (key: string) => listOf(phrases[`statements.${key}`]);
  const swaps = (key: string) =>
    new Map(list(`swap.${key}`).map((one) => one.split(" = ") as [string, string]));
  const pattern = (key: string) => {
    const regex = new RegExp(phrases[`statements.pattern.${key}`] ?? "$^");
    return (words: Tokens) => regex.test(words.map(({ key }) => key).join(" "));
  };
  const [spellings, suffixes] = [swaps("spelling"), [...swaps("suffix")]];

  function spellOut(text: string): string[] {
    const lower = text.toLowerCase().replaceAll("’", "'");
    const [suffix, word] = suffixes.find(([one]) => lower.endsWith(one)) ?? [];
    return (
      spellings.get(lower)?.split(" ") ?? (suffix && word ? [text.slice(0, -suffix.length), word] : [text])
    );
  }

  function split(text: string): WordToken[] {
    const found = tokenize(text, "words");
    const toggles = (gap: string) => gap.replace(/[^"“”„«»]/g, "").length % 2 === 1;
    let quoted = toggles(text.slice(0, found[0]?.from));
    return found.flatMap(({ from, to }, at) => {
      const gap = text.slice(to, found[at + 1]?.from);
      const words = spellOut(text.slice(from, to)).map((one, part, { length }) => ({
        ...wordOf(one),
        ...{ quoted, mark: part === length - 1 ? gap : "" },
      }));
      quoted = quoted !== toggles(gap);
      return words;
    });
  }

  /** The phrases of each kind, by the kind and their first word. */
  const index = new Map<string, string[][]>();
  for (const kind of KINDS) {
    for (const keys of list(`word.${kind}`).map((one) => split(one).map(({ key }) => key)))
      getOrInsert(index, `${kind} ${keys[0]}`, () => []).push(keys);
  }

  /** How many words the longest such phrase has that begins at `start`. */
  function at(kinds: Kinds, words: Tokens, start = 0): number {
    let longest = 0;
    for (const kind of typeof kinds === "string" ? [kinds] : kinds) {
      for (const keys of index.get(`${kind} ${words[start]?.key ?? ""}`) ?? []) {
        if (keys.length > longest && keys.every((key, n) => words[start + n]?.key === key))
          longest = keys.length;
      }
    }
    return longest;
  }
  const find = (kinds: Kinds, words: Tokens, from = 0) =>
    words.findIndex((_, n) => n >= from && at(kinds, words, n));

  return {
    ...{ split, at, find, endings: list("endings"), verbLast: phrases["statements.verb_last"] === "yes" },
    swap: {
      finite: swaps("finite"),
      ending: swaps("ending"),
      subject: swaps("subject"),
      place: swaps("place"),
    },
    looks: {
      plural: pattern("plural"),
      ongoing: pattern("ongoing"),
      verb: pattern("verb"),
      done: pattern("done"),
      future: pattern("future"),
      value: pattern("value"),
    },
    has: (kinds: Kinds, words: Tokens) => find(kinds, words) >= 0,
    is: (kinds: Kinds, words: Tokens) => words.length > 0 && at(kinds, words) === words.length,
    /** Where such a phrase begins that ends the words, or -1. */
    ending: (kinds: Kinds, words: Tokens) =>
      words.findIndex((_, n) => at(kinds, words, n) === words.length - n),
    skip: (kinds: Kinds, words: Tokens) => words.slice(at(kinds, words)),
    without(kinds: Kinds, words: Tokens): Tokens {
      let until = 0;
      return words.filter((_, n) => {
        if (n >= until) until = n + at(kinds, words, n);
        return n >= until;
      });
    },
  };
}
