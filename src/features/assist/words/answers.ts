/** Reads the answer to one of the hub's questions by a few words alone, from the section `answers` of a translation. */

import { createPhraseBook, listOf, tokenize } from "../../../lib/tokens.ts";
import type { Phrases } from "../../../model/phrases.ts";
import type { ExposedEntity } from "../exposure.ts";

export const ORDINALS = ["first", "second", "third", "fourth", "fifth"] as const;
const LISTS = ["yes", "no", "thanks", "all", "small", ...ORDINALS] as const;

export interface Answer {
  readonly says: ReadonlySet<(typeof LISTS)[number]>;
  /** The options that have every name and place that was said. Undefined if none was. */
  readonly described?: readonly ExposedEntity[];
}

/** "L’entrée" is two words, and Chinese has no spaces, so each of its characters is one. */
const keysOf = (text: string) =>
  tokenize(text.replace(/['’]/g, " ").replace(/\p{Script=Han}/gu, " $& ")).flatMap(({ key }) =>
    /^[,;.?!]$/.test(key) ? [] : key,
  );

/** The reader gives undefined if any word is no part of an answer, since "yes, tomorrow" is no yes. */
export function createAnswerReader(phrases: Phrases) {
  const lists = createPhraseBook<(typeof LISTS)[number]>();
  for (const list of LISTS)
    for (const one of listOf(phrases[`answers.${list}`])) lists.enter(keysOf(one), () => list);

  return (text: string, options: readonly ExposedEntity[]): Answer | undefined => {
    const names = createPhraseBook<ExposedEntity[]>();
    for (const entity of options)
      for (const named of [entity, entity.area, entity.floor])
        for (const name of named ? [named.name, ...(named.aliases ?? [])] : [])
          names.enter(keysOf(name), () => []).push(entity);

    const keys = keysOf(text);
    const says = new Set<(typeof LISTS)[number]>();
    let described: readonly ExposedEntity[] | undefined;
    for (let at = 0; at < keys.length; ) {
      const [word, name] = [lists.match(keys, at), names.match(keys, at)];
      if (name && name.length > (word?.length ?? 0)) {
        described = (described ?? options).filter((entity) => name.meaning.includes(entity));
        at += name.length;
      } else if (word) {
        says.add(word.meaning);
        at += word.length;
      } else return undefined;
    }
    return { says, described };
  };
}
