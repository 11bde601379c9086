/** The few devices that a sentence is likeliest to be about, so that the prompt is as small in any house. */

import { addTo } from "../../../lib/maps.ts";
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
export function mentionsOf(entity: ExposedEntity, { catalog, words }: TurnContext) {
  const { own, ofPlaces } = catalog.stemsOf(entity);
  const nouns = words.filter((word) => word.tags.length === 0 || word.sorts);
  const count = (test: (word: Word) => unknown) => nouns.filter(test).length;
  const isName = ({ named, stems, like = [] }: Word) =>
    named?.includes(entity) || [...stems, ...like].some((stem) => own.has(stem));
  return {
    name: count(isName),
    sort: count(({ sorts }) => sorts?.some((sort) => sort !== "everything" && isOfSort(entity, sort, true))),
    place: count(({ placed, stems }) => placed?.has(entity) || stems.some((stem) => ofPlaces.has(stem))),
  };
}

export async function retrieve({ embedding }: Inventory, context: TurnContext): Promise<ExposedEntity[]> {
  const { catalog, here, last, mood } = context;
  const entities = catalog.entities.filter(
    ({ kind }) => PLANNER_KINDS.has(kind) && (mood === "question" || !/sensor|weather|person/.test(kind)),
  );
  const similar = embedding ? await similarities(entities, embedding, context) : [];
  const scored = entities.map((entity, at) => {
    const { name, sort, place } = mentionsOf(entity, context);
    const comfort = COMFORTS.includes(entity.kind) ? 1 - COMFORTS.indexOf(entity.kind) / COMFORTS.length : 0;
    const isNear = (!!here && entity.area?.id === here) || last.includes(entity);
    const mentioned = 3 * (name + place) + 2 * (sort + Number(isNear));
    return { entity, score: mentioned + 4 * (similar[at] ?? 0) + comfort - Number(entity.aside) };
  });
  const taken = new Map<string, number>();
  return scored
    .sort((a, b) => b.score - a.score)
    .map(({ entity }) => entity)
    .filter(({ kind }) => addTo(taken, kind, 1) <= MOST_ALIKE)
    .slice(0, MOST_CANDIDATES);
}
