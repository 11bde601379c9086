/** Takes off what stands around a proposition: who said it, how surely, and whether to remember it. */
import { findVerb, isNounPhrase, LINKS, nameLength, SAYING, VERBS } from "./grammar.ts";
import { pauses, type StatementLanguage, type StatementWords, spell, type WordKind } from "./language.ts";
import type { ParsedAssertion } from "./utterance.ts";

export interface StatementFrame extends Pick<ParsedAssertion, "retain" | "hedge" | "reported"> {
  negated?: boolean;
  doubted?: boolean;
  /** "Sam did not say" leaves open whether it is so. */
  unsaid?: boolean;
  /** After "that", where some languages put the verb last. */
  subordinate?: boolean;
  /** After an adverb, where they put it first without asking anything. */
  fronted?: boolean;
}

export const PLAIN: StatementFrame = { retain: false, hedge: "plain" };
const MAX_DEPTH = 12;
const WEAKER = ["plain", "certain", "probable", "possible"];

const hedged = (hedge: StatementFrame["hedge"]) => (frame: StatementFrame) =>
  WEAKER.indexOf(hedge) > WEAKER.indexOf(frame.hedge) ? { ...frame, hedge } : frame;
const negate = (frame: StatementFrame) => ({ ...frame, negated: !frame.negated });

export const EFFECTS = {
  // Only the speaker can ask for something to be remembered.
  retain: (frame) => ({ ...frame, retain: frame.retain || !frame.reported }),
  ...{ certain: hedged("certain"), probable: hedged("probable"), possible: hedged("possible") },
  doubt: (frame) => ({ ...frame, doubted: true }),
  disbelief: (frame) => negate(hedged("probable")(frame)),
  hearsay: (frame) => ({ ...frame, reported: frame.reported ?? { by: null } }),
  ...{
    untrue: negate,
    not: negate,
    true: (frame: StatementFrame) => frame,
    idle: (frame: StatementFrame) => frame,
  },
} satisfies Partial<Record<WordKind, (frame: StatementFrame) => StatementFrame>>;
type Effect = keyof typeof EFFECTS;

const INSIDE: Effect[] = ["certain", "probable", "possible", "doubt", "hearsay", "not", "idle"];
const LEADING = (Object.keys(EFFECTS) as Effect[]).filter((kind) => kind !== "not");

function effectAt(lang: StatementLanguage, kinds: Effect[], words: StatementWords, at: number) {
  const length = lang.at(kinds, words, at);
  const kind = length ? kinds.find((one) => lang.at(one, words, at) === length) : undefined;
  return kind && { kind, length };
}

function credit(lang: StatementLanguage, frame: StatementFrame, speaker: StatementWords): StatementFrame {
  const name = lang.without(["helper", "not", "idle"], speaker);
  const unsaid = frame.unsaid || frame.negated || frame.doubted || lang.has("not", speaker);
  if (lang.is("i", name)) return { ...frame, unsaid };
  const unnamed = name.length === 0 || lang.is("somebody", name);
  return { ...frame, unsaid, reported: { by: unnamed ? (frame.reported?.by ?? null) : spell(name) } };
}

function peelReport(
  lang: StatementLanguage,
  frame: StatementFrame,
  words: StatementWords,
): [StatementFrame, StatementWords] | undefined {
  if (lang.at("according", words)) {
    const rest = lang.skip("according", words);
    const length = nameLength(lang, rest);
    return [{ ...credit(lang, frame, rest.slice(0, length)), fronted: true }, rest.slice(length)];
  }
  const at = lang.find(SAYING, words, 1);
  const name = lang.without(["helper", "not", "idle"], words.slice(0, Math.max(at, 0)));
  if (!isNounPhrase(lang, name) || findVerb(lang, name) || lang.at(["order", "forget"], words))
    return undefined;
  if (lang.at(VERBS, words) && !frame.fronted && words.length > 1 && at > 1) return undefined;
  let rest = words.slice(at + lang.at(SAYING, words, at));
  if (lang.at("be", rest) && !lang.verbLast) return undefined;
  if (lang.at("told", words, at)) rest = rest.slice(lang.at("article", rest) + 1);
  for (let n = 0; n < 3; n++) rest = lang.skip("helper", rest);
  const unsaid = lang.at("denied", words, at) || (lang.at("not", rest) && lang.has("that", rest.slice(0, 2)));
  const next = credit(lang, unsaid ? { ...frame, unsaid: true } : frame, words.slice(0, at));
  return [{ ...(lang.at("thinks", words, at) ? EFFECTS.probable(next) : next), fronted: true }, rest];
}

function peelOne(
  lang: StatementLanguage,
  frame: StatementFrame,
  words: StatementWords,
): [StatementFrame, StatementWords] | undefined {
  const effect = effectAt(lang, LEADING, words, 0);
  const length = lang.at("preface", words);
  if (lang.at("ask", words) > Math.max(length, effect?.length ?? 0)) return undefined;
  if (effect && effect.length >= Math.max(length, lang.at("according", words))) {
    const rest = words.slice(effect.length);
    const next = { ...EFFECTS[effect.kind](frame), fronted: effect.kind !== "retain" };
    if (effect.kind === "doubt" && lang.at("whether", rest))
      return [{ ...next, subordinate: true }, rest.slice(1)];
    return effect.kind === "retain" && lang.at("be", rest) ? undefined : [next, rest];
  }
  if (length) return [frame, words.slice(length)];
  if (
    lang.at("no", words) &&
    (pauses(words[0]) || lang.at(["article", "i", "vague"], words, 1) || lang.verbLast)
  )
    return [frame, words.slice(1)];
  if (lang.at("that", words) && words.length > 1 && !lang.at("be", words, 1))
    return [{ ...frame, subordinate: true }, words.slice(1)];
  return peelReport(lang, frame, words);
}

export function peelStart(
  lang: StatementLanguage,
  frame: StatementFrame,
  words: StatementWords,
): [StatementFrame, StatementWords] {
  let state: [StatementFrame, StatementWords] = [frame, words];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const next = peelOne(lang, ...state);
    if (!next) return state;
    state = next;
  }
  return [{ ...state[0], unsaid: true }, state[1]];
}

/** "…, said Sam", "… the plumber says" and "…, remember that" hold for the whole sentence. */
export function peelEnd(
  lang: StatementLanguage,
  frame: StatementFrame,
  words: StatementWords,
): [StatementFrame, StatementWords] {
  const kept = lang.ending("retain_after", words);
  if (kept > 1) return [EFFECTS.retain(frame), words.slice(0, kept)];
  const comma = words.findLastIndex((word, n) => n < words.length - 1 && pauses(word)) + 1;
  const said = lang.ending(SAYING, lang.at("helper", words, words.length - 1) ? words.slice(0, -1) : words);
  const start = comma || said - 1 - lang.at("article", words, said - 2);
  const [before, tail] = [words.slice(0, Math.max(start, 0)), words.slice(start)];
  if (!comma && (lang.verbLast || lang.has("what", before))) return [frame, words];
  if (!findVerb(lang, before) || !lang.has(SAYING, tail) || lang.has(["be", "hearsay", "probable"], tail))
    return [frame, words];
  const speaker = lang.without(SAYING, tail);
  return isNounPhrase(lang, lang.without("helper", speaker))
    ? [credit(lang, frame, speaker), before]
    : [frame, words];
}

/** Takes the hedges and negations out of a clause. */
export function peelInside(
  lang: StatementLanguage,
  outer: StatementFrame,
  words: StatementWords,
): [StatementFrame, StatementWords] {
  const kept = [];
  let frame = outer;
  for (let at = 0; at < words.length; at++) {
    const effect = effectAt(lang, INSIDE, words, at);
    const from = at + lang.at("according", words, at);
    if (from > at && from < words.length && !lang.at([...LINKS, "be"], words, from)) {
      const length = nameLength(lang, words.slice(from, from + MAX_DEPTH));
      frame = {
        ...credit(lang, { ...frame, negated: false }, words.slice(from, from + length)),
        negated: frame.negated,
      };
      at = from + length - 1;
    } else if (effect && !(lang.at("no", words, at) && at === words.length - 1)) {
      frame = EFFECTS[effect.kind](frame);
      at += effect.length - 1;
    } else kept.push(...words.slice(at, at + 1));
  }
  return [frame, kept];
}
