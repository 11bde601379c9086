/** What the hub can hear and say in one language. One without a translation gets the English of both. */
import type { Phrases } from "../../model/phrases.ts";
import type { ExposedEntity } from "./exposure.ts";
import { createCataloguer, type EntityCatalog } from "./house/catalog.ts";
import { createSpeechFormatter, type SpeechFormatter } from "./speech/formatter.ts";
import { readVocabulary, type Vocabulary } from "./words/vocabulary.ts";

export interface AssistLanguage {
  /** Its words are known, so a question can be told from an order. */
  readonly isKnown: boolean;
  readonly vocabulary: Vocabulary;
  readonly formatter: SpeechFormatter;
  catalogOf(entities: readonly ExposedEntity[]): EntityCatalog;
}

function prepare(phrases: Phrases): Omit<AssistLanguage, "isKnown"> {
  const vocabulary = readVocabulary(phrases);
  const catalogue = createCataloguer(vocabulary);
  const catalogs = new WeakMap<readonly ExposedEntity[], EntityCatalog>();
  return {
    vocabulary,
    formatter: createSpeechFormatter(phrases),
    catalogOf(entities) {
      const catalog = catalogs.get(entities) ?? catalogue(entities);
      catalogs.set(entities, catalog);
      return catalog;
    },
  };
}

export function createLanguages(
  phrasesOf: (language: string) => Phrases,
): (language: string) => AssistLanguage {
  const asked = new Map<string, AssistLanguage>();
  const prepared = new Map<string | undefined, Omit<AssistLanguage, "isKnown">>();

  function load(code: string): AssistLanguage {
    const phrases = phrasesOf(code);
    const spoken = phrases["words.language"];
    const ready = prepared.get(spoken) ?? prepare(phrases);
    prepared.set(spoken, ready);
    return { ...ready, isKnown: spoken === code };
  }

  return (language) => {
    const code = /^[a-z]{2,3}(?![a-z])/.exec(language.toLowerCase())?.[0] ?? "und";
    const found = asked.get(code) ?? load(code);
    asked.set(code, found);
    return found;
  };
}
