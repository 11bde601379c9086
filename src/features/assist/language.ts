/** What the hub can hear and say in one language. One without a translation gets the English of both. */
import type { Phrases } from "../../model/phrases.ts";
import { type Catalog, createCataloguer } from "./house/catalog.ts";
import type { Thing } from "./reach.ts";
import { createTongue, type Tongue } from "./speech/tongue.ts";
import { readVocabulary, type Vocabulary } from "./words/vocabulary.ts";

export interface Language {
  /** Its words are known, so a question can be told from an order. */
  readonly isKnown: boolean;
  readonly vocabulary: Vocabulary;
  readonly tongue: Tongue;
  catalogOf(things: readonly Thing[]): Catalog;
}

function prepare(phrases: Phrases): Omit<Language, "isKnown"> {
  const vocabulary = readVocabulary(phrases);
  const catalogue = createCataloguer(vocabulary);
  const catalogs = new WeakMap<readonly Thing[], Catalog>();
  return {
    vocabulary,
    tongue: createTongue(phrases),
    catalogOf(things) {
      const catalog = catalogs.get(things) ?? catalogue(things);
      catalogs.set(things, catalog);
      return catalog;
    },
  };
}

export function createLanguages(phrasesOf: (language: string) => Phrases): (language: string) => Language {
  const asked = new Map<string, Language>();
  const prepared = new Map<string | undefined, Omit<Language, "isKnown">>();

  function load(code: string): Language {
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
