/** Reads one clause that is no question. */
import { EFFECTS, type Modality, stripInside } from "./frame.ts";
import { findVerb, isNounPhrase, SAYING, VERBS } from "./grammar.ts";
import type { Lexicon, Tokens, WordKind } from "./language.ts";
import { guessParts, type Parts, propositionOf, readAction, readParts, readPlaced } from "./parts.ts";
import type { Utterance } from "./utterance.ts";

export const nothing = (why: "hypothetical" | "wish" | "not_a_statement") =>
  ({ is: "nothing", why }) as const;

const OF_VERB: Partial<Record<WordKind, (modality: Modality) => Modality>> = {
  ...{ seems: EFFECTS.probable, might: EFFECTS.possible },
  ...{ rumoured: EFFECTS.hearsay, stopped: EFFECTS.not },
};

/** "The kitchen lights off" is an order, so a guess needs an article and something like a verb. */
const isLikely = (lang: Lexicon, { subject, verb, rest }: Parts) =>
  lang.at("article", subject) > 0 && lang.looks.verb(verb) && rest.length > lang.at("passing", rest);

export function readAssertion(lang: Lexicon, outer: Modality, clause: Tokens): [Utterance, Parts?] {
  const ordered = lang.at("order", clause) > 0 && !lang.at(VERBS, clause, lang.at("order", clause));
  // "Milch zu kaufen" is German for "to buy milk".
  const errand =
    lang.verbLast &&
    lang.at("order", clause, clause.length - 2) > 0 &&
    !findVerb(lang, clause.slice(0, -1)) &&
    lang.ending(["be", "was"], clause) < 0;
  if (errand || (ordered && !(outer.retain && outer.subordinate)) || lang.has("wish", clause))
    return [nothing("wish")];
  const [inner, words] = stripInside(lang, outer, clause);
  const put = inner.negated === outer.negated ? readAction(lang, words) : undefined;
  const seen = inner.hedge === "certain" ? readPlaced(lang, words) : undefined;
  const known = put ?? readParts(lang, words, inner.subordinate) ?? seen;
  const parts = known ?? guessParts(lang, words, inner.subordinate);
  const { subject, verb, rest, kind } = parts;

  const open = lang.has(["when", "later"], words);
  if (lang.has("unreal", words) || lang.looks.future([...verb, ...rest]) || (open && !inner.retain))
    return [nothing("hypothetical")];

  // If any words of a report or a quotation are left, the statement is still hearsay.
  const relayed = lang.has(SAYING, words);
  const moved = (kind && OF_VERB[kind]?.(inner)) || inner;
  const modality = relayed || words[0]?.quoted ? EFFECTS.hearsay(moved) : moved;
  const proposition = propositionOf(lang, parts);
  const real =
    isNounPhrase(lang, subject) && !lang.is("vague", subject) && !lang.at("article", subject.slice(-1));
  const stated = real && !lang.is("i", subject) && (known || modality.reported || isLikely(lang, parts));
  if (modality.unsaid || !proposition.subject || !proposition.value || !(modality.retain || stated))
    return [nothing("not_a_statement")];

  // A statement in the past tense may no longer hold.
  const unclear =
    !known || !real || open || relayed || kind === "was" || kind === "did" || lang.has(["be", "not"], rest);
  // Doubting a negation counts as leaning towards the positive.
  const leans = modality.doubted && modality.negated;
  return [
    {
      ...{ is: "assertion", retain: modality.retain, proposition },
      stance: leans ? "asserts" : modality.doubted ? "doubts" : modality.negated ? "denies" : "asserts",
      hedge: leans ? "possible" : modality.hedge,
      ...(modality.reported && { reported: modality.reported }),
      understood: unclear ? "poorly" : "well",
    },
    parts,
  ];
}
