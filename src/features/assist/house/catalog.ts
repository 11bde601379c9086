/** The devices within reach, indexed by what they and their places are called. */

import { getOrInsert } from "../../../lib/maps.ts";
import { createPhraseBook, fold } from "../../../lib/tokens.ts";
import type { Place } from "../../../model/device.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { Vocabulary } from "../words/vocabulary.ts";

export type EntityCatalog = ReturnType<ReturnType<typeof createCataloguer>>;

const namesOf = ({ name, aliases = [] }: Pick<Place, "name" | "aliases">) => [name, ...aliases];

/** Returns a function that indexes a list of devices. When one of thousands changes, only its names are split again. */
export function createCataloguer({ split, stem, isMainLight, isOutdoors, isOwnRoom }: Vocabulary) {
  const splitByEntity = new WeakMap<ExposedEntity, ReturnType<typeof splitNames>>();
  const spell = (name: string) => split(name).flatMap(({ key }) => (/^[,;.?!]$/.test(key) ? [] : key));

  /** `own` and `ofPlaces` are the stems in its names, and in its places' names. */
  function splitNames(entity: ExposedEntity) {
    const spelt = namesOf(entity).map(spell);
    const names = [...new Map(spelt.map((keys) => [keys.join(" "), keys])).values()];
    const places = [entity.area, entity.floor].flatMap((place) => (place ? namesOf(place).map(spell) : []));
    // "Energy" describes a sensor of that class, whatever it is called.
    const classed = entity.kind.endsWith("sensor") ? spell(entity.deviceClass ?? "") : [];
    const own = new Set([...names.flat(), ...classed].map(stem));
    const isMain = names.flat().some(isMainLight);
    const isOutsideRoom = names.flat().some(isOutdoors) && !places.flat().some(isOutdoors);
    const isInOwnRoom = places.flat().some(isOwnRoom);
    const ofPlaces = new Set(places.flat().map(stem));
    return { names, places, own, isMain, isOutsideRoom, isInOwnRoom, ofPlaces };
  }
  const stemsOf = (entity: ExposedEntity) => getOrInsert(splitByEntity, entity, () => splitNames(entity));

  return (entities: readonly ExposedEntity[]) => {
    const [names, places] = [createPhraseBook<ExposedEntity[]>(), createPhraseBook<Set<ExposedEntity>>()];
    const byStem = new Map<string, ExposedEntity[]>();
    const areas = new Map<string, Place>();
    for (const entity of entities) {
      const words = stemsOf(entity);
      for (const keys of words.names) names.enter(keys, () => []).push(entity);
      for (const keys of words.places) places.enter(keys, () => new Set()).add(entity);
      for (const one of [...words.own, ...words.ofPlaces]) getOrInsert(byStem, one, () => []).push(entity);
      if (entity.area) areas.set(entity.area.id, entity.area);
    }
    const isCalled = (said: string) => (area: Place) => namesOf(area).map(fold).includes(fold(said.trim()));
    return {
      ...{ entities, names, places, spell, stemsOf },
      /** Whether any device or place has this stem in a name. */
      knows: (stemmed: string) => byStem.has(stemmed),
      /** The devices that have it in a name of theirs or of their places. */
      having: (stemmed: string): readonly ExposedEntity[] => byStem.get(stemmed) ?? [],
      /** The id of the area with this id or name. */
      areaId: (said: string) =>
        areas.has(said) ? said : ([...areas.values()].find(isCalled(said))?.id ?? said),
    };
  };
}
