/** The devices within reach, indexed by what they and their places are called. */

import { createPhraseBook, fold } from "../../../lib/tokens.ts";
import type { Place } from "../../../model/device.ts";
import type { Thing } from "../reach.ts";
import type { Vocabulary } from "../words/vocabulary.ts";

export type Catalog = ReturnType<ReturnType<typeof createCataloguer>>;

interface Spelling {
  readonly names: readonly (readonly string[])[];
  readonly places: readonly (readonly string[])[];
  /** The stems in its names, and in its places' names. */
  readonly own: ReadonlySet<string>;
  readonly ofPlaces: ReadonlySet<string>;
}

const namesOf = ({ name, aliases = [] }: Pick<Place, "name" | "aliases">) => [name, ...aliases];

/** Returns a function that indexes a list of devices. When one of thousands changes, only its names are split again. */
export function createCataloguer({ split, stem }: Vocabulary) {
  const spellings = new WeakMap<Thing, Spelling>();
  const spell = (name: string) => split(name).flatMap(({ key }) => (/^[,;.?!]$/.test(key) ? [] : key));

  function spellAnew(thing: Thing): Spelling {
    const names = [
      ...new Map(
        namesOf(thing)
          .map(spell)
          .map((keys) => [keys.join(" "), keys]),
      ).values(),
    ];
    const places = [thing.area, thing.floor].flatMap((place) => (place ? namesOf(place).map(spell) : []));
    // "Energy" describes a sensor of that class, whatever it is called.
    const classed = thing.kind.endsWith("sensor") ? spell(thing.deviceClass ?? "") : [];
    const spelling = {
      names,
      places,
      own: new Set([...names.flat(), ...classed].map(stem)),
      ofPlaces: new Set(places.flat().map(stem)),
    };
    spellings.set(thing, spelling);
    return spelling;
  }
  const stemsOf = (thing: Thing) => spellings.get(thing) ?? spellAnew(thing);

  return (things: readonly Thing[]) => {
    const [names, places] = [createPhraseBook<Thing[]>(), createPhraseBook<Set<Thing>>()];
    const byStem = new Map<string, Thing[]>();
    const areas = new Map<string, Place>();
    const index = (one: string, thing: Thing) => byStem.get(one)?.push(thing) ?? byStem.set(one, [thing]);
    for (const thing of things) {
      const spelling = stemsOf(thing);
      for (const keys of spelling.names) names.enter(keys, () => []).push(thing);
      for (const keys of spelling.places) places.enter(keys, () => new Set()).add(thing);
      for (const one of spelling.own) index(one, thing);
      for (const one of spelling.ofPlaces) index(one, thing);
      if (thing.area) areas.set(thing.area.id, thing.area);
    }
    const isCalled = (said: string) => (area: Place) => namesOf(area).map(fold).includes(fold(said.trim()));
    return {
      ...{ things, names, places, spell, stemsOf },
      /** Whether any device or place has this stem in a name. */
      knows: (stemmed: string) => byStem.has(stemmed),
      /** The devices that have it in a name of theirs or of their places. */
      having: (stemmed: string): readonly Thing[] => byStem.get(stemmed) ?? [],
      /** The id of the area with this id or name. */
      areaId: (said: string) =>
        areas.has(said) ? said : ([...areas.values()].find(isCalled(said))?.id ?? said),
    };
  };
}
