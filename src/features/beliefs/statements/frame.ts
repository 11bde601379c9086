/** Takes off what stands around a proposition: who said it, how surely, and whether to remember it. */
import { findVerb, isNounPhrase, LINKS, nameLength, SAYING, VERBS } from "./grammar.ts";
import { type Lexicon, pauses, spell, type Tokens, type WordKind } from "./language.ts";
import type { ParsedAssertion } from "./utterance.ts";

export interface Modality extends Pick<ParsedAssertion, "retain" | "hedge" | "reported"> {
  negated?: boolean;
  doubted?: boolean;
  /** "Sam did not say" leaves open whether it is so. */
  unsaid?: boolean;
  /** After "that", where some languages put the verb last. */
  subordinate?: boolean;
  /** After an adverb, where they put it first without asking anything. */
  fronted?: boolean;
}

/** What was taken off, and the words that are left. */
type Stripped = [Modality, Tokens];

export const PLAIN: Modality = { retain: false, hedge: "plain" };
const MAX_DEPTH = 12;
const WEAKER = ["plain", "certain", "probable", "possible"];

const hedged = (hedge: Modality["hedge"]) => (modality: Modality) =>
  WEAKER.indexOf(hedge) > WEAKER.indexOf(modality.hedge) ? { ...modality, hedge } : modality;
const negate = (modality: Modality) => ({ ...modality, negated: !modality.negated });

export const EFFECTS = {
  // Only the speaker can ask for something to be remembered.
  retain: (modality) => ({ ...modality, retain: modality.retain || !modality.reported }),
  ...{ certain: hedged("certain"), probable: hedged("probable"), possible: hedged("possible") },
  doubt: (modality) => ({ ...modality, doubted: true }),
  disbelief: (modality) => negate(hedged("probable")(modality)),
  hearsay: (modality) => ({ ...modality, reported: modality.reported ?? { by: null } }),
  untrue: negate,
  not: negate,
  true: (modality) => modality,
  idle: (modality) => modality,
} satisfies Partial<Record<WordKind, (modality: Modality) => Modality>>;
type Effect = keyof typeof EFFECTS;

const INSIDE: Effect[] = ["certain", "probable", "possible", "doubt", "hearsay", "not", "idle"];
const LEADING = (Object.keys(EFFECTS) as Effect[]).filter((kind) => kind !== "not");

function effectAt(lang: Lexicon, kinds: Effect[], words: Tokens, at: number) {
  const length = lang.at(kinds, words, at);
  const kind = length ? kinds.find((one) => lang.at(one, words, at) === length) : undefined;
  return kind && { kind, length };
}

function attribute(lang: Lexicon, modality: Modality, speaker: Tokens): Modality {
  const name = lang.without(["helper", "not", "idle"], speaker);
  const unsaid = modality.unsaid || modality.negated || modality.doubted || lang.has("not", speaker);
  if (lang.is("i", name)) return { ...modality, unsaid };
  const unnamed = name.length === 0 || lang.is("somebody", name);
  return { ...modality, unsaid, reported: { by: unnamed ? (modality.reported?.by ?? null) : spell(name) } };
}

function stripReport(lang: Lexicon, modality: Modality, words: Tokens): Stripped | undefined {
  if (lang.at("according", words)) {
    const rest = lang.skip("according", words);
    const length = nameLength(lang, rest);
    return [{ ...attribute(lang, modality, rest.slice(0, length)), fronted: true }, rest.slice(length)];
  }
  const at = lang.find(SAYING, words, 1);
  const name = lang.without(["helper", "not", "idle"], words.slice(0, Math.max(at, 0)));
  if (!isNounPhrase(lang, name) || findVerb(lang, name) || lang.at(["order", "forget"], words))
    return undefined;
  if (lang.at(VERBS, words) && !modality.fronted && words.length > 1 && at > 1) return undefined;
  let rest = words.slice(at + lang.at(SAYING, words, at));
  if (lang.at("be", rest) && !lang.verbLast) return undefined;
  if (lang.at("told", words, at)) rest = rest.slice(lang.at("article", rest) + 1);
  for (let n = 0; n < 3; n++) rest = lang.skip("helper", rest);
  const unsaid = lang.at("denied", words, at) || (lang.at("not", rest) && lang.has("that", rest.slice(0, 2)));
  const next = attribute(lang, unsaid ? { ...modality, unsaid: true } : modality, words.slice(0, at));
  return [{ ...(lang.at("thinks", words, at) ? EFFECTS.probable(next) : next), fronted: true }, rest];
}

function stripOne(lang: Lexicon, modality: Modality, words: Tokens): Stripped | undefined {
  const effect = effectAt(lang, LEADING, words, 0);
  const length = lang.at("preface", words);
  if (lang.at("ask", words) > Math.max(length, effect?.length ?? 0)) return undefined;
  if (effect && effect.length >= Math.max(length, lang.at("according", words))) {
    const rest = words.slice(effect.length);
    const next = { ...EFFECTS[effect.kind](modality), fronted: effect.kind !== "retain" };
    if (effect.kind === "doubt" && lang.at("whether", rest))
      return [{ ...next, subordinate: true }, rest.slice(1)];
    return effect.kind === "retain" && lang.at("be", rest) ? undefined : [next, rest];
  }
  if (length) return [modality, words.slice(length)];
  if (
    lang.at("no", words) &&
    (pauses(words[0]) || lang.at(["article", "i", "vague"], words, 1) || lang.verbLast)
  )
    return [modality, words.slice(1)];
  if (lang.at("that", words) && words.length > 1 && !lang.at("be", words, 1))
    return [{ ...modality, subordinate: true }, words.slice(1)];
  return stripReport(lang, modality, words);
}

export function stripStart(lang: Lexicon, modality: Modality, words: Tokens): Stripped {
  let state: Stripped = [modality, words];
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const next = stripOne(lang, ...state);
    if (!next) return state;
    state = next;
  }
  return [{ ...state[0], unsaid: true }, state[1]];
}

/** "…, said Sam", "… the plumber says" and "…, remember that" hold for the whole sentence. */
export function stripEnd(lang: Lexicon, modality: Modality, words: Tokens): Stripped {
  const kept = lang.ending("retain_after", words);
  if (kept > 1) return [EFFECTS.retain(modality), words.slice(0, kept)];
  const comma = words.findLastIndex((word, n) => n < words.length - 1 && pauses(word)) + 1;
  const said = lang.ending(SAYING, lang.at("helper", words, words.length - 1) ? words.slice(0, -1) : words);
  const start = comma || said - 1 - lang.at("article", words, said - 2);
  const [before, tail] = [words.slice(0, Math.max(start, 0)), words.slice(start)];
  if (!comma && (lang.verbLast || lang.has("what", before))) return [modality, words];
  if (!findVerb(lang, before) || !lang.has(SAYING, tail) || lang.has(["be", "hearsay", "probable"], tail))
    return [modality, words];
  const speaker = lang.without(SAYING, tail);
  return isNounPhrase(lang, lang.without("helper", speaker))
    ? [attribute(lang, modality, speaker), before]
    : [modality, words];
}

/** Takes the hedges and negations out of a clause. */
export function stripInside(lang: Lexicon, outer: Modality, words: Tokens): Stripped {
  const kept = [];
  let modality = outer;
  for (let at = 0; at < words.length; at++) {
    const effect = effectAt(lang, INSIDE, words, at);
    const from = at + lang.at("according", words, at);
    if (from > at && from < words.length && !lang.at([...LINKS, "be"], words, from)) {
      const length = nameLength(lang, words.slice(from, from + MAX_DEPTH));
      modality = {
        ...attribute(lang, { ...modality, negated: false }, words.slice(from, from + length)),
        negated: modality.negated,
      };
      at = from + length - 1;
    } else if (effect && !(lang.at("no", words, at) && at === words.length - 1)) {
      modality = EFFECTS[effect.kind](modality);
      at += effect.length - 1;
    } else kept.push(...words.slice(at, at + 1));
  }
  return [modality, kept];
}
