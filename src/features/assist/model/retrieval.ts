/** The few devices that a sentence is likeliest to be about, so that the prompt is as small in any house. */

import type { Inventory } from "../../../links/ollama/host.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { isOfSort } from "../house/sorts.ts";
import type { Word } from "../words/scan.ts";
import { COMFORTS, PLANNER_KINDS } from "./label.ts";
import { similarities } from "./similarity.ts";

const MOST_CANDIDATES = 12;
/** The most devices of one kind, which leaves room in the prompt for other kinds. */
const MOST_ALIKE = 6;

/** How many of the sentence's words describe it. This is where a name that nobody has confirmed is matched. */
export function mentionsOf(entity: ExposedEntity, words: readonly Word[], { catalog }: TurnContext) {
  const { own, ofPlaces } = catalog.stemsOf(entity);
  const nouns = words.filter((word) => word.tags.length === 0 || word.sorts);
  const count = (test: (word: Word) => unknown) => nouns.filter(test).length;
  return {
    name: count(
      ({ named, stems, like = [] }) =>
        named?.includes(entity) || [...stems, ...like].some((stem) => own.has(stem)),
    ),
    sort: count(({ sorts }) => sorts?.some((sort) => sort !== "everything" && isOfSort(entity, sort, true))),
    place: count(({ placed, stems }) => placed?.has(entity) || stems.some((stem) => ofPlaces.has(stem))),
  };
}

export async function retrieve(
  words: readonly Word[],
  isQuestion: boolean,
  { embedding }: Inventory,
  context: TurnContext,
): Promise<ExposedEntity[]> {
  const { catalog, here, last } = context;
  const entities = catalog.entities.filter(
    ({ kind }) => PLANNER_KINDS.has(kind) && (isQuestion || !/sensor|weather|person/.test(kind)),
  );
  const similar = embedding ? await similarities(entities, embedding, context) : [];
  const scored = entities.map((entity, at) => {
    const { name, sort, place } = mentionsOf(entity, words, context);
    const comfort = COMFORTS.includes(entity.kind) ? 1 - COMFORTS.indexOf(entity.kind) / COMFORTS.length : 0;
    const isNear = (!!here && entity.area?.id === here) || last.includes(entity);
    return {
      entity,
      score:
        3 * (name + place) +
        2 * (sort + Number(isNear)) +
        4 * (similar[at] ?? 0) +
        comfort -
        Number(entity.aside),
    };
  });
  const taken = new Map<string, number>();
  function hasRoom({ kind }: ExposedEntity): boolean {
    const count = (taken.get(kind) ?? 0) + 1;
    taken.set(kind, count);
    return count <= MOST_ALIKE;
  }
  return scored
    .sort((a, b) => b.score - a.score)
    .map(({ entity }) => entity)
    .filter(hasRoom)
    .slice(0, MOST_CANDIDATES);
}
