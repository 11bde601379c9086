/** What it is for some words to have a text in them. */

/** Up to this length, a text must begin a word, or "Ted" would take all that was attested. */
const SHORT = 4;

const fold = (text: string) => text.normalize().toLowerCase();

export type Search = ReturnType<typeof searchFor>;

export function searchFor(text: string) {
  const wanted = fold(text);
  const spelt = JSON.stringify(wanted).slice(1, -1);
  const literal = wanted.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const pattern = new RegExp(wanted.length <= SHORT ? `(?<!\\p{Ll})${literal}` : literal, "u");
  const isIn = (words: string) => pattern.test(fold(words));

  return {
    isIn,
    /** In any value of it. Field names are not words. */
    isInJson(json: string): boolean {
      if (!fold(json).includes(spelt)) return false;
      let isFound = false;
      JSON.parse(json, (_, value: unknown) => {
        isFound ||= typeof value !== "object" && isIn(String(value));
        return value;
      });
      return isFound;
    },
  };
}
