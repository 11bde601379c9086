/** Questions, and requests to forget. */
import { PLAIN, stripInside, stripStart } from "./frame.ts";
import { AUXILIARIES, divide, SAYING, VERBS } from "./grammar.ts";
import { type Lexicon, spell, type Tokens } from "./language.ts";
import { propositionOf, readAction, readParts } from "./parts.ts";
import type { ParsedQuestion, Utterance } from "./utterance.ts";

type Asked = Omit<ParsedQuestion, "is" | "text">;

/** Speech to text gives no question mark, so the order of the words has to tell. */
export function asks(lang: Lexicon, words: Tokens, fronted = false): boolean {
  if (lang.at(["ask", "where", "what", "known"], words)) return true;
  const verb = lang.at(lang.verbLast ? VERBS : AUXILIARIES, words);
  // "Will is home" begins with a name.
  return (
    verb > 0 && !lang.at("be", words, verb) && !(fronted && lang.verbLast) && lang.at("order", words) < 2
  );
}

/** Where "isn't it" begins, or -1. "On the right" is no tag. */
export function findTag(lang: Lexicon, words: Tokens): number {
  const at = lang.ending("tag", words);
  return at > 1 && !lang.at(["article", "be", "not"], words, at - 1) ? at : -1;
}

const thingIn = (lang: Lexicon, words: Tokens) =>
  spell(lang.without([...AUXILIARIES, "lies", "put", "i", "helper", "idle"], words));

function askedProposition(lang: Lexicon, said: Tokens): Asked {
  const [{ subordinate }, clause] = stripStart(lang, PLAIN, lang.skip("whether", said));
  const [, words] = stripInside(lang, PLAIN, clause);
  const action = lang.at(["be", "was"], words)
    ? undefined
    : readAction(lang, lang.skip(["has", "did"], words));
  if (!action && !lang.verbLast && lang.at(["does", "did", "has"], words)) {
    const at = lang.find(VERBS, words, 2);
    const [subject, value] = at > 0 ? [words.slice(1, at), words.slice(at)] : divide(lang, words.slice(1));
    return { subject: spell(subject), value: spell(value), aspect: "state" };
  }
  const parts = action ?? readParts(lang, words, subordinate || lang.at("whether", said) > 0);
  const { subject, value, aspect } = parts ? propositionOf(lang, parts) : ({} as Asked);
  return subject && value ? { subject, value, aspect } : {};
}

function asked(lang: Lexicon, words: Tokens): Asked {
  const topic = lang.find("about", words);
  const about = topic < 0 ? "" : spell(lang.without([...SAYING, "helper"], words.slice(topic + 1)));
  if (lang.at("known", words) || topic === 0) return { about };
  if (lang.at("who_said", words)) {
    const claim = lang.skip("who_said", words);
    return { about: spell(lang.skip("that", claim)), ...askedProposition(lang, claim), aspect: "said" };
  }
  const saying = lang.at(AUXILIARIES, words) ? lang.find(SAYING, words, 2) : -1;
  if (saying > 0) {
    const by = spell(lang.without("helper", words.slice(1, saying)));
    const claim = topic < 0 ? askedProposition(lang, words.slice(saying + 1)) : { about };
    return { ...claim, aspect: "said", by };
  }
  if (lang.at("where", words)) return { subject: thingIn(lang, lang.skip("where", words)), aspect: "place" };
  const rest = lang.skip("what", words);
  if (lang.has(SAYING, rest) && rest.length < words.length) {
    const by = spell(
      lang.without([...SAYING, "helper"], topic < 0 ? rest : words.slice(words.length - rest.length, topic)),
    );
    return { aspect: "said", by, about };
  }
  if (rest.length === words.length) return askedProposition(lang, words);
  const linked = lang.at(["be", "was"], rest) > 0 || lang.ending("be", rest) > 0;
  const subject = lang.without(["be", "was", "idle"], rest);
  const named =
    subject.length > 0 && !lang.at(["place", "passing"], subject) && lang.ending("passing", subject) < 0;
  return linked && named ? { subject: spell(subject), aspect: "state" } : { about: thingIn(lang, rest) };
}

export function readQuestion(lang: Lexicon, words: Tokens): ParsedQuestion {
  const tag = findTag(lang, words);
  const parts = asked(lang, lang.skip("ask", tag < 0 ? words : words.slice(0, tag)));
  if (parts.subject && parts.aspect === "said") delete parts.about;
  return { is: "question", ...parts, text: spell(words) };
}

export function readForget(lang: Lexicon, words: Tokens): Utterance {
  const [everything, last] = [lang.is("everything", words), lang.is("last", words)];
  if (everything || last) return { is: "forget", text: "", everything, last };
  const topic = lang.at(["everything", "last", "known"], words) ? lang.find("about", words) : -1;
  const rest =
    topic < 0 ? lang.skip("that", words) : lang.without([...SAYING, "helper"], words.slice(topic + 1));
  // "Everything except the key" must never be read as the key.
  const unclear = topic < 0 && lang.at("everything", words) > lang.at("article", words);
  const parts = lang.verbLast && lang.at("that", words) ? readParts(lang, rest, true) : undefined;
  const thing = lang.at(["where", "what"], rest)
    ? thingIn(lang, lang.skip(["where", "what"], rest))
    : spell(rest);
  const text = parts ? propositionOf(lang, parts).text : thing;
  return !text || unclear || lang.is("vague", rest)
    ? { is: "nothing", why: "not_a_statement" }
    : { is: "forget", text, everything, last };
}
