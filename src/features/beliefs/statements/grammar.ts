/** Finds the verb of a clause, and where its subject ends. */
import { type Lexicon, pauses, type Tokens, type WordKind, wordOf } from "./language.ts";

export const MODALS = ["seems", "might", "rumoured", "stopped", "started"] as const;
/** Verbs that are seldom a noun too, and that can open a question. */
export const AUXILIARIES = ["be", "was", "has", "does", "did", "unreal", "might", "rumoured"] as const;
export const VERBS = [...AUXILIARIES, ...MODALS, "lies", "acts", "verb"] as const;
export const SAYING = ["said", "told", "thinks", "denied"] as const;
export const LINKS = ["place", "preposition"] as const;
const MAX_SUBJECT = 8;

export function findVerb(lang: Lexicon, words: Tokens, from = 1) {
  const first = (kinds: readonly WordKind[]) =>
    words.findIndex(
      (_, n) =>
        n >= from &&
        lang.at(kinds, words, n) &&
        // "The can" and "the door leaks are" hold a noun.
        (lang.at(["be", "was"], words, n) ||
          !(
            (lang.at("article", words, n - 1) && !lang.at("vague", words, n - 1)) ||
            lang.at("be", words, n + 1)
          )),
    );
  const [sure, any] = [first(AUXILIARIES), first(VERBS)];
  const between = words.slice(any, sure);
  const at =
    sure < 0 || lang.has(["that", "article", "and", ...LINKS], between) || between.some(pauses) ? any : sure;
  const length = lang.at(VERBS, words, at);
  const kind = VERBS.find((one) => lang.at(one, words, at) === length);
  return at < 0 || !kind ? undefined : { at, kind, end: at + length };
}

/** A second article or a pronoun shows a clause around this one, as in "Sam fears the boiler is leaking". */
export const isNounPhrase = (lang: Lexicon, words: Tokens): boolean =>
  words.length > 0 &&
  words.length <= MAX_SUBJECT &&
  !lang.at(LINKS, words) &&
  !lang.has(["what", "where", "condition", "wish"], words) &&
  !(words.length > 1 && lang.has("i", words) && !lang.has("and", words)) &&
  words.every(
    (_, n) =>
      n === 0 ||
      !(lang.at(["article", "that"], words, n) || pauses(words[n - 1])) ||
      lang.at([...LINKS, "article"], words, n - 1),
  );

/** How many words name the person that comes first. */
export function nameLength(lang: Lexicon, words: Tokens): number {
  const least = lang.at(["article", "abbreviation"], words) + 1;
  const end = words.findIndex(
    (_, n) =>
      n >= least && (pauses(words[n - 1]) || lang.at(["article", "that", "preface", "condition"], words, n)),
  );
  const verb = findVerb(lang, words, least)?.at ?? words.length;
  if (end >= 0 && end <= verb) return end;
  return verb === words.length && !lang.verbLast ? verb : Math.min(least, words.length);
}

/** Parts a subject from a value with no verb between them, as in "is the light in the hall on". */
export function divide(lang: Lexicon, words: Tokens): [Tokens, Tokens] {
  const least = lang.at("article", words) + 1;
  const free = (n: number) => n >= least && !lang.at(["article", ...LINKS], words, n - 1);
  const last = words.length - 1;
  // German writes a unit with a capital, as in "900 Euro".
  const isAmount = (n: number) =>
    lang.verbLast && /^\d[\d.,]*$/.test(words[n]?.key ?? "") && /^\p{Lu}/u.test(words[n + 1]?.text ?? "");
  const at = [
    lang.ending(["passing", "left_so", "there_alone"], words),
    words.findIndex((_, n) => free(n) && (lang.looks.value(words.slice(n)) || isAmount(n))),
    lang.find("trait", words, least),
    lang.at("time", words, last - 1) || !lang.looks.ongoing(words.slice(-1)) ? -1 : last,
    words.findIndex((_, n) => free(n) && lang.at(["place", "article", "time"], words, n)),
  ].find(free);
  const cut = at ?? Math.max(least, last);
  return [words.slice(0, cut), words.slice(cut)];
}

/** The form that a bare verb takes after this subject. With no verb given, that of "be". */
export function conjugate(lang: Lexicon, subject: Tokens, verb = [...lang.swap.finite.keys()][0] ?? "") {
  const [ending = "", instead = ""] =
    [...lang.swap.ending].find(([one]) => one === "-" || verb.endsWith(one)) ?? [];
  const regular = (verb.endsWith(ending) ? verb.slice(0, verb.length - ending.length) : verb) + instead;
  const [one = regular, several = verb] = lang.swap.finite.get(verb)?.split(" ") ?? [];
  const link = lang.find("place", subject);
  return wordOf(lang.looks.plural(link > 0 ? subject.slice(0, link) : subject) ? several : one);
}
