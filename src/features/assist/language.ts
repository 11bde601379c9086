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

/** Without `isKnown`, it is heard by no word list, not even where English is what the hub replies in. */
function prepare(phrases: Phrases, isKnown: boolean) {
  const heard = Object.fromEntries(Object.entries(phrases).filter(([key]) => isKnown || !isWordList(key)));
  const vocabulary = readVocabulary(heard);
  const index = createCataloguer(vocabulary);
  const catalogs = new WeakMap<readonly ExposedEntity[], EntityCatalog>();
  const catalogOf = (entities: readonly ExposedEntity[]) =>
    getOrInsert(catalogs, entities, () => index(entities));
  return {
    isKnown,
    vocabulary,
    cues: createCues(heard, vocabulary),
    formatter: createSpeechFormatter(phrases),
    readAnswer: createAnswerReader(phrases),
    catalogOf,
  };
}

/** The translations are bundled, so each is prepared once in a process. */
const prepared = new Map<string, ReturnType<typeof prepare>>();

export function createLanguages(phrasesOf: (language: string) => Phrases) {
  const load = memoize((code: string) => {
    const [phrases, isKnown] = [phrasesOf(code), hasWordLists(code)];
    return getOrInsert(prepared, `${phrases["words.language"]} ${isKnown}`, () => prepare(phrases, isKnown));
  });
  return (language: string) => load(baseLanguage(language));
}
