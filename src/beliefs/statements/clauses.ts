/** Cuts text into sentences, and a sentence into clauses. */
import { findVerb, VERBS } from "./grammar.ts";
import { type Language, pauses, type Words } from "./language.ts";
import { asks } from "./requests.ts";

/** How far past "and" the next clause's verb is looked for. */
const REACH = 10;

export function sentencesOf(lang: Language, words: Words): Words[] {
  const ends = words.flatMap(({ key, mark = "" }, n) => {
    const short =
      lang.at("abbreviation", words, n) ||
      (/^\d\d?$/.test(key) && lang.verbLast && lang.at("time", words, n + 1));
    const stops = /[!?;\n]/.test(mark) || (mark.includes(".") && !mark.includes("..") && !short);
    const quoting = words[n]?.quoted && (words[n + 1]?.quoted || lang.has("said", words.slice(n + 1, n + 4)));
    return (stops && !quoting) || n === words.length - 1 ? [n + 1] : [];
  });
  return ends.map((end, n) => words.slice(ends[n - 1] ?? 0, end));
}

export interface Cut {
  clause: Words;
  rest: Words;
  /** The rest has no subject of its own, as in "closed but not locked". */
  shares?: boolean;
  contrasts?: boolean;
}

export function cutClause(lang: Language, words: Words): Cut {
  const put = lang.find("put", words, 1);
  const verb = findVerb(lang, words, 0)?.end ?? (put < 0 ? words.length : put + 1);
  const from = lang.at(["order", "forget"], words) ? 2 : put > 0 ? Math.min(verb, put + 1) : verb;
  for (let at = from; at < words.length; at++) {
    const joint = lang.at(["and", "but"], words, at);
    // "In the drawer not the box" denies only the box.
    const instead =
      at > from &&
      lang.at("not", words, at) > 0 &&
      lang.at(["article", "place"], words, at + 1) > 0 &&
      lang.has("place", words.slice(from, Math.min(at, from + 1)));
    if (!joint && !instead && !pauses(words[at - 1])) continue;
    const ahead = words.slice(at + joint, at + joint + REACH);
    const stop = ahead.findIndex((word, n) => pauses(word) || lang.at(["and", "but"], ahead, n + 1));
    const next = stop < 0 ? ahead : ahead.slice(0, stop + 1);
    if (lang.at("according", next) || (!joint && lang.at("that", next) && !lang.at("but", words, at)))
      continue;
    const bare = lang.without(["not", "idle", "probable", "possible", "certain"], next);
    const whole =
      findVerb(lang, next) ||
      lang.has(["put", "said", "doubt"], next.slice(0, 3)) ||
      lang.at(["order", "forget", "retain"], next) ||
      (asks(lang, next) && !lang.at(VERBS, next));
    const shares =
      !whole &&
      (joint > 0 || lang.at("not", next) > 0) &&
      (lang.at(["passing", ...VERBS], bare) > 0 ||
        lang.at("not", next) > 0 ||
        (lang.at("place", bare) > 0 && lang.at("but", words, at) > 0));
    if (whole || shares) {
      const rest = words.slice(lang.at("that", words, at) ? at : at + joint);
      return { clause: words.slice(0, at), rest, shares, contrasts: !lang.at("and", words, at) };
    }
  }
  return { clause: words, rest: [] };
}
