/** The few devices that a sentence is likeliest to be about, so that the prompt is as small in any house. */

import type { Inventory } from "../../../links/ollama/host.ts";
import type { Context } from "../context.ts";
import { isOfSort } from "../house/sorts.ts";
import type { Thing } from "../reach.ts";
import type { Word } from "../words/scan.ts";
import { COMFORTS, KINDS } from "./label.ts";
import { similarities } from "./similarity.ts";

const MOST_CANDIDATES = 12;
/** The most devices of one kind, which leaves room in the prompt for other kinds. */
const MOST_ALIKE = 6;

/** How many of the sentence's words describe it. This is where a name that nobody has confirmed is matched. */
export function mentionsOf(thing: Thing, words: readonly Word[], { catalog }: Context) {
  const { own, ofPlaces } = catalog.stemsOf(thing);
  const nouns = words.filter((word) => word.tags.length === 0 || word.sorts);
  const count = (test: (word: Word) => unknown) => nouns.filter(test).length;
  return {
    name: count(
      ({ named, stems, like = [] }) =>
        named?.includes(thing) || [...stems, ...like].some((stem) => own.has(stem)),
    ),
    sort: count(({ sorts }) => sorts?.some((sort) => sort !== "everything" && isOfSort(thing, sort, true))),
    place: count(({ placed, stems }) => placed?.has(thing) || stems.some((stem) => ofPlaces.has(stem))),
  };
}

export async function retrieve(
  words: readonly Word[],
  isQuestion: boolean,
  { embedding }: Inventory,
  context: Context,
): Promise<Thing[]> {
  const { catalog, here, last } = context;
  const things = catalog.things.filter(
    ({ kind }) => KINDS.has(kind) && (isQuestion || !/sensor|weather|person/.test(kind)),
  );
  const similar = embedding ? await similarities(things, embedding, context) : [];
  const scored = things.map((thing, at) => {
    const { name, sort, place } = mentionsOf(thing, words, context);
    const comfort = COMFORTS.includes(thing.kind) ? 1 - COMFORTS.indexOf(thing.kind) / COMFORTS.length : 0;
    const isNear = (!!here && thing.area?.id === here) || last.includes(thing);
    return {
      thing,
      score:
        3 * (name + place) +
        2 * (sort + Number(isNear)) +
        4 * (similar[at] ?? 0) +
        comfort -
        Number(thing.aside),
    };
  });
  const taken = new Map<string, number>();
  function hasRoom({ kind }: Thing): boolean {
    const count = (taken.get(kind) ?? 0) + 1;
    taken.set(kind, count);
    return count <= MOST_ALIKE;
  }
  return scored
    .sort((a, b) => b.score - a.score)
    .map(({ thing }) => thing)
    .filter(hasRoom)
    .slice(0, MOST_CANDIDATES);
}
