/** What kind of value a statement gives: a day, a time, a place. The patterns are under `beliefs.kinds`. */
import type { Phrases } from "../../model/phrases.ts";
import type { Assertion } from "./ports.ts";

/** Each takes its words out before the next looks, so "at 8 on 3 May" has no number. */
const PATTERNED = ["time", "day", "name", "colour", "number"] as const;

export type Kind = (typeof PATTERNED)[number] | "place";
export type Valued = Pick<Assertion, "subject" | "value" | "aspect">;

export interface Kinds {
  /** The words that give each. It is empty for free text. */
  readonly parts: ReadonlyMap<Kind, string>;
  /** The content words beside those: "starts" and "ends" each have a time of their own. */
  readonly frame: string;
}

export function createKinds(phrases: Phrases, keysOf: (text: string) => string[]) {
  const pattern = (name: string) =>
    new RegExp(`(?<![\\p{L}\\d])(?:${phrases[`beliefs.kinds.${name}`] ?? "$^"})(?![\\p{L}\\d])`, "giu");
  const patterns = PATTERNED.map((kind) => [kind, pattern(kind)] as const);
  const [definite, filler] = [pattern("definite"), pattern("filler")];
  const only = (kind: Kind, value: string): Kinds => ({ parts: new Map([[kind, value]]), frame: "" });

  return function kindsOf({ subject, value, aspect }: Valued): Kinds {
    const parts = new Map<Kind, string>();
    let rest = value;
    for (const [kind, regex] of patterns) {
      const found = rest.match(regex);
      if (found) parts.set(kind, found.join(" "));
      rest = rest.replace(regex, " ");
    }
    const frame = keysOf(rest.replace(filler, " ")).join(" ");
    const isWhen = parts.has("day") || parts.has("time");
    if (aspect === "place" && (frame || !isWhen)) return only("place", value);
    // "The plumber is Bob" names him, and "Sam is French" does not.
    if (parts.size === 0 && subject.search(definite) === 0 && /^(\p{Lu}\p{Ll}\S* ?)+$/u.test(value))
      return only("name", value);
    // A colour with other content words excludes no other colour: one can drink both red wine and white wine.
    return parts.has("colour") && frame ? { parts: new Map(), frame } : { parts, frame };
  };
}
