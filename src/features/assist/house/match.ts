/** Which devices a selection's words describe. */
import type { ExposedEntity } from "../exposure.ts";
import type { Term } from "../intent.ts";
import type { EntityCatalog } from "./catalog.ts";
import { isOfSort } from "./sorts.ts";

/** Each is tried only if the one before it finds nothing. */
const LENIENCIES = ["exact", "words", "alike"] as const;
type Leniency = (typeof LENIENCIES)[number];

export const isNamedWith = (entity: ExposedEntity, { stems }: Term, catalog: EntityCatalog): boolean =>
  stems.every((stem) => catalog.stemsOf(entity).own.has(stem));

export const hasAnyOf = (entity: ExposedEntity, stems: Term["like"], catalog: EntityCatalog) =>
  !!stems?.some((stem) => catalog.stemsOf(entity).own.has(stem));

function describes(term: Term, entity: ExposedEntity, leniency: Leniency, catalog: EntityCatalog): boolean {
  const { stems, named, placed, sorts, like } = term;
  if (placed?.has(entity) || named?.includes(entity)) return true;
  if (sorts?.some((sort) => isOfSort(entity, sort, leniency === "alike"))) return true;
  const { own, ofPlaces } = catalog.stemsOf(entity);
  const isInName = stems.length > 0 && stems.every((stem) => own.has(stem));
  if (leniency === "exact") {
    // A switch called "Hall light" is a light, and a "Hall light" with no area is in the hall.
    return isInName && (sorts ? entity.kind === "switch" : placed ? !entity.area : !named);
  }
  const knows = (stem: string) => own.has(stem) || ofPlaces.has(stem);
  if (named && !placed && !sorts) return false;
  return (stems.length > 0 && stems.every(knows)) || (leniency === "alike" && !!like?.some(knows));
}

/** Drops the devices that cannot match even loosely, so that matching stays fast in a large house. */
function shortlist(terms: readonly Term[], entities: readonly ExposedEntity[], catalog: EntityCatalog) {
  return terms.reduce((left, { sorts, named = [], placed = [], stems, like = [] }) => {
    if (sorts) return left;
    const byStem = [...stems.slice(0, 1), ...like].flatMap(catalog.having);
    const possible = new Set([...named, ...placed, ...byStem]);
    return left.filter((entity) => possible.has(entity));
  }, entities);
}

/** Those among `entities` that every term describes, and that `fits`. */
export function match(
  terms: readonly Term[],
  entities: readonly ExposedEntity[],
  catalog: EntityCatalog,
  fits: (entity: ExposedEntity) => boolean = () => true,
): ExposedEntity[] {
  const possible = shortlist(terms, entities, catalog);
  for (const leniency of LENIENCIES) {
    const found = possible.filter(
      (entity) => terms.every((term) => describes(term, entity, leniency, catalog)) && fits(entity),
    );
    if (found.length > 0) return found;
  }
  return [];
}
