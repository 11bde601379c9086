/** Cuts text into sentences, and a sentence into clauses. */
import { conjugate, findVerb, LINKS, VERBS } from "./grammar.ts";
import { type Lexicon, pauses, type Tokens, wordOf } from "./language.ts";
import type { Parts } from "./parts.ts";
import { asks } from "./requests.ts";

/** How far past "and" the next clause's verb is looked for. */
const REACH = 10;

export function sentencesOf(lang: Lexicon, words: Tokens): Tokens[] {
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

/** In "the boiler's leaking" the verb looks like a possessive. */
export function spellOutVerbs(lang: Lexicon, words: Tokens): Tokens {
  const verbless = !findVerb(lang, words);
  return words.flatMap((word, n) => {
    if (lang.verbLast || !/.['’]s$/.test(word.text) || lang.at(LINKS, words, n - 1)) return [word];
    const next = words.slice(n + 1, n + 4);
    const likely = lang.at(["passing", "trait", "there_alone"], next) || lang.looks.ongoing(next.slice(0, 1));
    const isVerb = lang.at(["not", "article", "place"], next) || (verbless && likely);
    return isVerb ? [{ ...word, ...wordOf(word.text.slice(0, -2)) }, conjugate(lang, [])] : [word];
  });
}

interface Cut {
  clause: Tokens;
  rest: Tokens;
  /** The rest has no subject of its own, as in "closed but not locked". */
  shares?: boolean;
  contrasts?: boolean;
}

function standsAlone(lang: Lexicon, next: Tokens): boolean {
  const verb = lang.at(VERBS, next);
  if (verb) return lang.at(["article", "i"], next, verb) > 0 && asks(lang, next);
  const opens = lang.at(["order", "forget", "retain"], next) > 0 || asks(lang, next);
  const action = lang.has(["put", "left_so", "said"], next.slice(1, 3)) && !lang.at(["not", "idle"], next);
  return opens || action || lang.at("doubt", next) > 0 || !!findVerb(lang, next);
}

export function cutClause(lang: Lexicon, words: Tokens): Cut {
  const put = lang.find(["put", "left_so"], words, 1);
  const verb = Math.min(findVerb(lang, words, 0)?.end ?? words.length, put < 0 ? words.length : put + 1);
  const from = lang.at(["order", "forget"], words) ? 2 : verb;
  for (let at = from; at < words.length; at++) {
    const joint = lang.at(["and", "but"], words, at);
    // "In the drawer not the box" denies only the box.
    const instead =
      at > from &&
      lang.at("not", words, at) &&
      lang.at(["article", "place"], words, at + 1) &&
      lang.at("place", words, from);
    const runsOn = at > from && lang.at("vague", words, at) && lang.at("be", words, at + 1) && !lang.verbLast;
    const stops = pauses(words[at - 1]) || (words[at]?.quoted && /[.!]/.test(words[at - 1]?.mark ?? ""));
    if (!joint && !instead && !runsOn && !stops) continue;
    const ahead = words.slice(at + joint, at + joint + REACH);
    const end = ahead.findIndex((word, n) => pauses(word) || lang.at(["and", "but"], ahead, n + 1));
    const next = end < 0 ? ahead : ahead.slice(0, end + 1);
    if (lang.at("according", next) || (!joint && !runsOn && lang.at("that", next))) continue;
    const bare = lang.without(["not", "idle", "probable", "possible", "certain"], next);
    const goesOn =
      lang.at(["passing", ...VERBS], bare) || (lang.at("place", bare) && lang.at("but", words, at));
    const whole = standsAlone(lang, next);
    const shares = !whole && (lang.at("not", next) > 0 || (joint > 0 && goesOn > 0));
    if (!whole && !shares) continue;
    // "Weil" joins clauses, and also sends the next one's verb to its end.
    const rest = words.slice(lang.at("that", words, at) ? at : at + joint);
    return { clause: words.slice(0, at), rest, shares, contrasts: !lang.at("and", words, at) };
  }
  return { clause: words, rest: [] };
}

/** Gives a clause the subject, verb and preposition that it takes from the one before. */
export function complete(lang: Lexicon, before: Parts, rest: Tokens): Tokens {
  if (lang.at(VERBS, rest)) return [...before.subject, ...rest];
  const bare = lang.at("not", rest) && lang.at("article", rest, 1);
  const place = bare ? before.rest.slice(0, lang.at("place", before.rest)) : [];
  return [...before.subject, ...before.verb, ...rest.toSpliced(1, 0, ...place)];
}
