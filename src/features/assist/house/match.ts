/** Which devices a selection's words describe. */
import type { Thing } from "../reach.ts";
import type { Term } from "../wish.ts";
import type { Catalog } from "./catalog.ts";
import { isOfSort } from "./sorts.ts";

/** Each is tried only if the one before it finds nothing. */
const LENIENCIES = ["exact", "words", "alike"] as const;

export const isNamedWith = (thing: Thing, { stems }: Term, catalog: Catalog): boolean =>
  stems.every((stem) => catalog.stemsOf(thing).own.has(stem));

export const hasAnyOf = (thing: Thing, stems: readonly string[] | undefined, catalog: Catalog): boolean =>
  !!stems?.some((stem) => catalog.stemsOf(thing).own.has(stem));

function describes(
  term: Term,
  thing: Thing,
  leniency: (typeof LENIENCIES)[number],
  catalog: Catalog,
): boolean {
  const { stems, named, placed, sorts, like } = term;
  if (placed?.has(thing) || named?.includes(thing)) return true;
  if (sorts?.some((sort) => isOfSort(thing, sort, leniency === "alike"))) return true;
  const { own, ofPlaces } = catalog.stemsOf(thing);
  const isInName = stems.length > 0 && stems.every((stem) => own.has(stem));
  if (leniency === "exact") {
    // A switch called "Hall light" is a light, and a "Hall light" with no area is in the hall.
    return isInName && (sorts ? thing.kind === "switch" : placed ? !thing.area : !named);
  }
  const knows = (stem: string) => own.has(stem) || ofPlaces.has(stem);
  if (named && !placed && !sorts) return false;
  return (stems.length > 0 && stems.every(knows)) || (leniency === "alike" && !!like?.some(knows));
}

/** Drops the devices that cannot match even loosely, so that matching stays fast in a large house. */
function shortlist(terms: readonly Term[], things: readonly Thing[], catalog: Catalog): readonly Thing[] {
  return terms.reduce((left, { sorts, named = [], placed = [], stems, like = [] }) => {
    if (sorts) return left;
    const possible = new Set([
      ...named,
      ...placed,
      ...[...stems.slice(0, 1), ...like].flatMap(catalog.having),
    ]);
    return left.filter((thing) => possible.has(thing));
  }, things);
}

/** Those among `things` that every term describes, and that `fits`. */
export function match(
  terms: readonly Term[],
  things: readonly Thing[],
  catalog: Catalog,
  fits: (thing: Thing) => boolean = () => true,
): Thing[] {
  const possible = shortlist(terms, things, catalog);
  for (const leniency of LENIENCIES) {
    const found = possible.filter(
      (thing) => terms.every((term) => describes(term, thing, leniency, catalog)) && fits(thing),
    );
    if (found.length > 0) return found;
  }
  return [];
}
