/** Which of a room's lights an order means, when it names none of them. */
import type { ExposedEntity } from "../exposure.ts";
import type { Intent } from "../intent.ts";
import type { View } from "../voice.ts";
import type { EntityCatalog } from "./catalog.ts";

/** The one that is called "Hall light" or "Küchenlicht" after its room, or else the ceiling light. */
function ownLight(lights: readonly ExposedEntity[], noun: string, catalog: EntityCatalog) {
  const isNamesake = (light: ExposedEntity) => {
    const { names, places } = catalog.stemsOf(light);
    const compounds = places.flatMap((place) => ["", "n", "s"].map((link) => place.join("") + link + noun));
    return names.some((name) => compounds.includes(name.join("")));
  };
  const isMain = (light: ExposedEntity) => catalog.stemsOf(light).isMain;
  return [lights.filter(isNamesake), lights.filter(isMain)].find(({ length }) => length === 1);
}

const orAll = (some: readonly ExposedEntity[], all: readonly ExposedEntity[]) =>
  some.length > 0 ? some : all;

/** "The light" is the room's own, and dimming switches on no lamp while another is lit. */
export function lightsMeant(
  given: readonly ExposedEntity[],
  { action, selection }: Intent,
  catalog: EntityCatalog,
  view: View,
): readonly ExposedEntity[] {
  const { terms, all, except } = selection;
  if (!action || all || given.some(({ kind }) => kind !== "light")) return given;
  const { verb, aspect = "brightness", isFromLevel } = action;
  const isOneRoom = given.every(({ area }) => area && area.id === given[0]?.area?.id);
  // The porch light is switched from the hall, and is none of "the lights" there.
  const indoors = orAll(
    given.filter((light) => !isOneRoom || !catalog.stemsOf(light).isOutsideRoom),
    given,
  );
  const stateOf = (light: ExposedEntity) => view.reading(light)?.value.state;
  const isLit = indoors.some((light) => stateOf(light) === "on");
  const notOff = isLit ? indoors.filter((light) => stateOf(light) !== "off") : indoors;
  const setsLevelHere = verb === "set" && aspect === "brightness" && !terms.some(({ placed }) => placed);
  const isForLit = ["raise", "lower", "toggle"].includes(verb) || isFromLevel || setsLevelHere;
  const meant = isForLit ? notOff : indoors;

  const noun = terms.find(({ sorts }) => sorts?.includes("light"));
  if (!noun || !isOneRoom || except || terms.some(({ plural }) => plural)) return meant;
  const likely = verb === "off" ? notOff : meant;
  const own = noun.usual ? ownLight(likely, noun.stems.join(""), catalog) : undefined;
  return own ?? (likely.length === 1 ? likely : meant);
}
