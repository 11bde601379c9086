/** Tells the subject, verb and value of a bare clause, and puts them in their plain order. */
import { conjugate, divide, findVerb, isNounPhrase, LINKS, MODALS, VERBS } from "./grammar.ts";
import { type Lexicon, spell, type Tokens, type WordKind, wordOf } from "./language.ts";
import type { Proposition } from "./utterance.ts";

export interface Parts {
  subject: Tokens;
  verb: Tokens;
  rest: Tokens;
  /** The verb as it was said, which may have been "seems" or "stopped". */
  kind?: WordKind;
  /** The whole, where the parts do not spell it. */
  text?: Tokens;
}

const joined = (lang: Lexicon, [subject, rest]: [Tokens, Tokens]): Parts => ({
  ...{ subject, rest },
  ...{ verb: [conjugate(lang, subject)], kind: "be" },
});

/** "the keys on the table", after a verb of putting or seeing. */
export function readPlaced(lang: Lexicon, words: Tokens): Parts | undefined {
  const swapped = (some: Tokens, swaps: Map<string, string>, count: number) =>
    some.map((word, n) => (n < count && swaps.has(word.key) ? wordOf(swaps.get(word.key) ?? "") : word));
  const [thing, where] = divide(lang, words);
  const parts = joined(lang, [
    swapped(thing, lang.swap.subject, 1),
    lang.split(spell(swapped(where, lang.swap.place, 2))),
  ]);
  return isNounPhrase(lang, thing) && propositionOf(lang, parts).scope === "changing" ? parts : undefined;
}

/** "I put the keys in the drawer" and "I locked the door" tell of the thing, not of the one who did it. */
export function readAction(lang: Lexicon, words: Tokens): Parts | undefined {
  const at = lang.find(["put", "left_so"], words, 1);
  if (at < 0 || lang.has(["be", "was"], words.slice(0, at))) return undefined;
  const before = lang.without("helper", words.slice(0, at));
  const state = lang.at("put", words, at) ? [] : words.slice(at, at + 1);
  if (!lang.verbLast) {
    const thing = words.slice(at + 1);
    if (!isNounPhrase(lang, before) || (state.length && !lang.at("article", thing))) return undefined;
    return readPlaced(lang, [...thing, ...state]);
  }
  const doer = lang.has("i", before) ? lang.find("i", before) : -1;
  const thing = doer < 0 ? before.slice(lang.at("article", before) + 1) : before.toSpliced(doer, 1);
  return readPlaced(lang, [...thing, ...state]);
}

/** "might be open" and "does work" become "is open" and "works". */
function dropModal(lang: Lexicon, parts: Parts): Parts {
  const { subject, kind } = parts;
  const at = lang.verbLast ? parts.rest.length - 1 : 0;
  const bare = parts.rest.slice(at, at + 1);
  const verb = conjugate(lang, subject, bare[0]?.text);
  const isVerb = kind === "does" || lang.verbLast || (!lang.looks.ongoing(bare) && lang.at(VERBS, [verb]));
  if (bare.length && isVerb && (lang.at(VERBS, [verb]) || kind === "does" || lang.looks.verb(bare))) {
    const marker = lang.verbLast ? lang.at("order", parts.rest, at - 1) : 0;
    return { subject, verb: [verb], rest: parts.rest.toSpliced(at - marker, 1 + marker), kind };
  }
  const needsIng = kind === "stopped" || kind === "started";
  if (!bare.length || (needsIng && !lang.looks.ongoing(bare))) return { ...parts, kind: "verb" };
  return { ...joined(lang, [subject, parts.rest]), kind };
}

function arrange(lang: Lexicon, words: Tokens, subordinate: boolean): Parts | undefined {
  const last = subordinate && lang.verbLast ? lang.ending(VERBS, words) : -1;
  const found = findVerb(lang, words, Math.max(last, 0));
  if (!found) return undefined;
  const { at, end, kind } = found;
  const [before, verb, after] = [words.slice(0, at), words.slice(at, end), words.slice(end)];
  if (lang.at("there", words) && after.length) {
    const place = lang.find("place", after, 1);
    const [subject, rest] =
      place > 0
        ? [after.slice(0, place), after.slice(place)]
        : [after, words.slice(0, lang.at("there", words))];
    return { subject, verb: [], rest, kind, text: words };
  }
  if (lang.at("place", before) && after.length) {
    const state = lang.ending("passing", after);
    const [subject, rest] =
      state > 1 ? [[...after.slice(0, state), ...before], after.slice(state)] : [after, before];
    return { subject, verb, rest, kind, text: words };
  }
  // "The light is on in the hall" and "ist im Flur an" tell a state of the one in the hall.
  const state = lang.verbLast ? lang.ending("passing", after) : lang.at("passing", after);
  const [head, tail] = [after.slice(0, state), after.slice(state)];
  const [where, how] = lang.verbLast ? [head, tail] : [tail, head];
  const located = state > 0 && lang.at("place", where) && where.length > 1 && !lang.has("time", where);
  if (
    before.length &&
    kind === "be" &&
    located &&
    lang.at("place", after) < 2 &&
    !lang.at("article", where, where.length - 1)
  )
    return { subject: [...before, ...where], verb, rest: how, kind };
  if (before.length && (after.length || !lang.verbLast)) return { subject: before, verb, rest: after, kind };
  const others = [...before, ...after];
  const [subject, rest] =
    kind === "acts" && lang.ending("passing", others) < 0 ? [others, []] : divide(lang, others);
  return { subject, verb, rest, kind };
}

export function readParts(lang: Lexicon, words: Tokens, subordinate = false): Parts | undefined {
  const parts = arrange(lang, words, subordinate);
  return parts && [...MODALS, "does"].includes(parts.kind ?? "") ? dropModal(lang, parts) : parts;
}

/** For a verb that is not known. */
export function guessParts(lang: Lexicon, words: Tokens, subordinate = false): Parts {
  if (subordinate && lang.verbLast && words.length > 1) {
    const [subject, rest] = divide(lang, words.slice(0, -1));
    return { subject, verb: words.slice(-1), rest };
  }
  const least = lang.at("article", words) + 1;
  const link = lang.find([...LINKS, "article"], words, least + 1);
  const like = words.findLastIndex(
    (word, n) => n >= least && (link < 0 || n < link) && lang.looks.verb([word]),
  );
  const at = like < 0 ? least : like;
  return { subject: words.slice(0, at), verb: words.slice(at, at + 1), rest: words.slice(at + 1) };
}

export function propositionOf(lang: Lexicon, { subject, verb, rest, text }: Parts): Proposition {
  const timed = lang.has("time", rest) || /^\d+([:.]\d+)?([ap]m|st|nd|rd|th)?$/.test(rest[1]?.key ?? "");
  const placed = lang.at("place", rest) > 0 && rest.length > lang.at(["place", "passing"], rest) && !timed;
  const links = verb.length === 0 || lang.is(["be", "was"], verb);
  const place = (links || lang.is("lies", verb)) && (placed || lang.is("there_alone", rest));
  const state = lang.at("passing", rest) > 0 && !(timed && lang.at("place", rest));
  const happened = rest.length === 1 && lang.looks.done(rest) && !lang.at("trait", rest);
  const ongoing =
    lang.looks.ongoing(rest.slice(0, 1)) || (lang.verbLast && lang.looks.ongoing(rest.slice(-1)));
  const passes = links
    ? state || ongoing || lang.is("there", rest) || (lang.ending("passing", rest) >= 0 && !timed)
    : !timed && (lang.is("acts", verb) || lang.ending("passing", rest) >= 0);
  const unmarked = (words: Tokens) =>
    words.map((word, n) => (n === words.length - 1 ? wordOf(word.text) : word));
  const bare = links || place || (lang.is("lies", verb) && state);
  return {
    text: spell(text ?? [subject, verb, rest].flatMap(unmarked)),
    subject: spell(subject),
    value: spell(bare ? rest : [...unmarked(verb), ...rest]),
    aspect: place ? "place" : "state",
    scope: place || passes || happened ? "changing" : "lasting",
  };
}
