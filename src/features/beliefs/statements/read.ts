/** Reads what a person says as assertions, questions and requests to forget, by rule. */
import { tokenize } from "../../../lib/tokens.ts";
import type { Phrases } from "../../../model/phrases.ts";
import { nothing, readAssertion } from "./assertion.ts";
import { complete, cutClause, sentencesOf, spellOutVerbs } from "./clauses.ts";
import { EFFECTS, PLAIN, stripEnd, stripStart } from "./frame.ts";
import { LINKS, SAYING } from "./grammar.ts";
import { type Lexicon, readLexicon, type Tokens } from "./language.ts";
import { asks, findTag, readForget, readQuestion } from "./requests.ts";
import type { Utterance } from "./utterance.ts";

const MAX_CLAUSES = 8;
const MIN_STEM = 3;
const MAX_ENDINGS = 3;
const STOPS = [...LINKS, "article", "i", "vague", "that", "be", "was", "does", "where", "what"] as const;

function readSentence(lang: Lexicon, sentence: Tokens): Utterance[] {
  const closing = lang.ending("closing", sentence);
  const said = closing > 0 ? sentence.slice(0, closing) : sentence;
  const questioned = sentence.some(({ mark }) => mark?.includes("?")) || findTag(lang, said) >= 0;
  let [outer, words] = stripEnd(lang, PLAIN, said);
  const found: Utterance[] = [];
  while (words.length > 0 && found.length < MAX_CLAUSES) {
    const [modality, bare] = stripStart(lang, outer, words);
    const asking = asks(lang, bare, modality.fronted);
    const indirect = lang.at("ask", bare) > 0;
    // A condition may govern any clause of its sentence.
    if (!indirect && lang.has("condition", lang.without(["probable", "tag"], bare)))
      return [nothing("hypothetical")];
    if (asking && modality.reported) return [...found, nothing("not_a_statement")];
    if (asking || questioned) return [...found, readQuestion(lang, bare)];
    const { clause, rest, shares, contrasts } = cutClause(lang, bare);
    if (lang.at("forget", clause)) {
      const unmeant =
        modality.reported || modality.doubted || modality.negated || modality.unsaid || clause[0]?.quoted;
      if (unmeant) return [...found, nothing("not_a_statement")];
      // Only "forget that" is followed by a correction. Any other rest narrows what is to be forgotten.
      const corrects = lang.is("last", lang.skip("forget", clause)) && !asks(lang, rest);
      found.push(readForget(lang, lang.skip("forget", corrects ? clause : bare)));
      words = corrects ? rest : [];
      continue;
    }
    const [utterance, parts] = readAssertion(lang, modality, clause);
    found.push(utterance);
    // After a denial, "it is on the hook" speaks of the same thing.
    const corrects = lang.has("not", clause) && lang.at("vague", rest) && lang.at(["be", "lies"], rest, 1);
    if (shares) words = parts ? complete(lang, parts, rest) : [];
    else words = parts && corrects && !lang.at("there", rest) ? [...parts.subject, ...rest.slice(1)] : rest;
    const wished = utterance.is === "nothing" && utterance.why === "wish" && lang.has("be", clause);
    outer = {
      ...(lang.has(SAYING, clause) ? EFFECTS.hearsay(modality) : modality),
      ...{ negated: false, fronted: false, hedge: contrasts ? "plain" : modality.hedge },
      // "It is not true that A and B" does not say which of them is false.
      doubted: !contrasts && (modality.doubted || modality.negated),
      unsaid: modality.unsaid || (wished && !contrasts),
    };
  }
  return found;
}

export function createStatementReader(phrases: Phrases) {
  const lang = readLexicon(phrases);

  function stem(key: string, depth = 0): string {
    const ending = lang.endings.find((one) => key.endsWith(one) && key.length - one.length >= MIN_STEM);
    if (ending && depth < MAX_ENDINGS) return stem(key.slice(0, -ending.length), depth + 1);
    return key.length > MIN_STEM ? key.replace(/(\p{L})\1$/u, "$1") : key;
  }

  return {
    read(text: string): Utterance[] {
      const sentences = sentencesOf(lang, lang.split(text)).slice(0, MAX_CLAUSES);
      const found = sentences.flatMap((sentence) => readSentence(lang, spellOutVerbs(lang, sentence)));
      const saying = found.filter((one) => one.is !== "nothing" || one.why !== "not_a_statement");
      return saying.length > 0 ? saying.slice(0, MAX_CLAUSES) : [nothing("not_a_statement")];
    },

    keysOf(text: string): string[] {
      const words = lang.split(text);
      // At the end, "on" is a state and no preposition.
      const state = lang.at("passing", words, words.length - 1) ? words.slice(-1) : [];
      return [...lang.without(STOPS, words.slice(0, words.length - state.length)), ...state]
        .flatMap(({ text }) => tokenize(text.replace(/['’]s$/, "")))
        .flatMap(({ key }) => (/[\p{L}\d]/u.test(key) ? [stem(key)] : []));
    },
  };
}
