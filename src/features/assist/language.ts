/** What the hub can hear and say in one language. One without a translation gets the English of both. */
import { getOrInsert, memoize } from "../../lib/maps.ts";
import type { Phrases } from "../../model/phrases.ts";
import { createCues } from "./cues.ts";
import type { ExposedEntity } from "./exposure.ts";
import { createCataloguer, type EntityCatalog } from "./house/catalog.ts";
import { createSpeechFormatter } from "./speech/formatter.ts";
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
    catalogOf,
  };
}

export function createLanguages(phrasesOf: (language: string) => Phrases) {
  const prepared = new Map<string | undefined, ReturnType<typeof prepare>>();
  const load = memoize((code: string) => {
    const phrases = phrasesOf(code);
    const spoken = phrases["words.language"];
    // Only where the words are known can a question be told from an order.
    return { ...getOrInsert(prepared, spoken, () => prepare(phrases)), isKnown: spoken === code };
  });
  return (language: string) => load(/^[a-z]{2,3}(?![a-z])/.exec(language.toLowerCase())?.[0] ?? "und");
}
