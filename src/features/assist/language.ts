/** What the hub can hear and say in one language. One without a translation is answered in English. */
import { getOrInsert, memoize } from "../../lib/maps.ts";
import { baseLanguage, hasWordLists, isWordList } from "../../model/languages.ts";
import type { Phrases } from "../../model/phrases.ts";
import { createCues } from "./cues.ts";
import type { ExposedEntity } from "./exposure.ts";
import { createCataloguer, type EntityCatalog } from "./house/catalog.ts";
import { createSpeechFormatter } from "./speech/formatter.ts";
import { createAnswerReader } from "./words/answers.ts";
import { readVocabulary } from "./words/vocabulary.ts";

export type AssistLanguage = ReturnType<ReturnType<typeof createLanguages>>;

function prepare(phrases: Phrases) {
  const vocabulary = readVocabulary(phrases);
  const index = createCataloguer(vocabulary);
  const catalogs = new WeakMap<readonly ExposedEntity[], EntityCatalog>();
  const catalogOf = (entities: readonly ExposedEntity[]) =>
    getOrInsert(catalogs, entities, () => index(entities));
  return {
    vocabulary,
    cues: createCues(phrases, vocabulary),
    formatter: createSpeechFormatter(phrases),
    readAnswer: createAnswerReader(phrases),
    catalogOf,
  };
}

export function createLanguages(phrasesOf: (language: string) => Phrases) {
  const prepared = new Map<string, ReturnType<typeof prepare>>();
  const load = memoize((code: string) => {
    const phrases = phrasesOf(code);
    // Only where the words are known can a question be told from an order.
    const isKnown = hasWordLists(code);
    const usable = () =>
      isKnown ? phrases : Object.fromEntries(Object.entries(phrases).filter(([key]) => !isWordList(key)));
    return { ...getOrInsert(prepared, `${phrases["words.language"]} ${isKnown}`, () => prepare(usable())), isKnown };
  });
  return (language: string) => load(baseLanguage(language));
}
