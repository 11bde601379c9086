/** The hub's one tokeniser, for sentences, statements, names and the vocabulary. */

export interface TextToken {
  /** In lower case, without accents or apostrophes. A number is in digits, however it was said. */
  readonly key: string;
  /** Where it stands in the text. */
  readonly from: number;
  readonly to: number;
}

/** What counts as one token. */
const PATTERNS = {
  /** A run of letters, a number or a sign: "21°C" is three. */
  parts: /(?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)?|[\p{L}\p{M}]+(?:['’]\p{L}+)*|[%°&,;.?!]/gu,
  /** What stands between spaces, less the punctuation around it, so that a password comes back as it was given. */
  words: /(?!-+(?:\s|$))[^\s.,;:!?…"“”„«»'‘’()–—](?:\S*[^\s.,;:!?…"“”„«»'‘’()–—])?/gu,
  /** Like `words`, but a comma or colon also cuts, except inside a number: "738324A,please" is two. */
  chunks: /(?!["'“”„‘’(¿¡.?!])(?:[^\s,;:]|(?<=\d)[,:](?=\d))+(?<!["'“”‘’).?!])/gu,
};

export const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("ß", "ss");

export const tokenize = (text: string, into: keyof typeof PATTERNS = "parts"): TextToken[] =>
  Array.from(text.matchAll(PATTERNS[into]), ({ 0: word, index }) => ({
    key: fold(word).replace(/(?<=\d),/, "."),
    from: index,
    to: index + word.length,
  }));

export const isNumber = (key: string): boolean => /^-?\d/.test(key);

/** "(an|ein)schalten" is "anschalten" and "einschalten". */
export function expand(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\(([^()]*)\)(.*)$/.exec(pattern) ?? [];
  return choices === undefined
    ? [pattern]
    : choices.split("|").flatMap((one) => expand(before + one + after));
}

export const listOf = (text = "") =>
  text.split(/, /).flatMap((one) => (one.trim() ? expand(one.trim()) : []));

/** Phrases of one or more words, each with what it means. */
export function createPhraseBook<T>() {
  const meanings = new Map<string, T>();
  /** How long the longest phrase is that begins with each word. */
  const longest = new Map<string, number>();

  return {
    get: (keys: readonly string[]) => meanings.get(keys.join(" ")),
    /** The phrase's meaning, which is made if it has none yet. */
    enter(keys: readonly string[], make: () => T): T {
      const [first = "", phrase] = [keys[0], keys.join(" ")];
      const meaning = meanings.get(phrase) ?? make();
      meanings.set(phrase, meaning);
      longest.set(first, Math.max(keys.length, longest.get(first) ?? 0));
      return meaning;
    },
    /** The longest phrase that begins at `start`. */
    match(keys: readonly string[], start: number): { length: number; meaning: T } | undefined {
      for (
        let length = Math.min(longest.get(keys[start] ?? "") ?? 0, keys.length - start);
        length > 0;
        length--
      ) {
        const meaning = meanings.get(keys.slice(start, start + length).join(" "));
        if (meaning !== undefined) return { length, meaning };
      }
      return undefined;
    },
  };
}
