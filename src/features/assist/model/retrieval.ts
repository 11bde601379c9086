/** The few devices that a sentence is likeliest to be about, so that the prompt is as small in any house. */

import { addTo } from "../../../lib/maps.ts";
import { within } from "../../../lib/waiting.ts";
import { cosine } from "../../../links/ollama/embedder.ts";
import type { Installed, Inventory, Models } from "../../../links/ollama/host.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { isOfSort } from "../house/sorts.ts";
import { masked } from "../masking.ts";
import { holds, type Word } from "../words/scan.ts";
import { COMFORTS, labelOf, PLANNER_KINDS } from "./label.ts";

const MOST_CANDIDATES = 12;
/** The most devices of one kind, which leaves room in the prompt for other kinds. */
const MOST_ALIKE = 6;

const BATCH = 32;
const EMBED_MS = 1500;
const BACKGROUND_MS = 60_000;

interface EmbeddingIndex {
  readonly model: Installed;
  readonly vectors: Map<string, Float32Array>;
  filling?: Promise<unknown>;
}

const indexes = new WeakMap<Models, EmbeddingIndex>();

/** Computes embeddings in the background, since a large house takes a while. Turns use those that are ready. */
async function fill(
  { vectors, model }: EmbeddingIndex,
  labels: readonly string[],
  { hub, turn, models }: TurnContext,
) {
  const usage: TurnContext["usage"] = [];
  const wanted = new Set(labels);
  if (vectors.size > 2 * wanted.size + BATCH) vectors.clear();
  const missing = [...wanted].filter((label) => !vectors.has(label));
  try {
    for (let from = 0; from < missing.length; from += BATCH) {
      const batch = missing.slice(from, from + BATCH);
      const found = (await models?.embed(model, batch, BACKGROUND_MS, usage)) ?? [];
      for (const [at, label] of batch.entries()) vectors.set(label, Float32Array.from(found[at] ?? []));
    }
  } finally {
    if (usage.length > 0)
      hub.voice.record(turn.who, { text: "", language: turn.language, understood_by: null, usage });
  }
}

/** How near each device is to the sentence in meaning: from -1 to 1, and 0 for a device that is not indexed yet. */
async function similarities(entities: readonly ExposedEntity[], model: Installed, context: TurnContext) {
  const { models, turn, usage } = context;
  if (!models) return [];
  const kept = indexes.get(models);
  const index: EmbeddingIndex = kept?.model.name === model.name ? kept : { model, vectors: new Map() };
  indexes.set(models, index);
  const labels = entities.map(labelOf);
  const [asked] = await models.embed(model, [masked(turn.text, context)], EMBED_MS, usage).catch(() => []);
  index.filling ??= fill(index, labels, context)
    .catch(() => {})
    .finally(() => Object.assign(index, { filling: undefined }));
  await within(EMBED_MS, index.filling);
  return labels.map((label) => cosine(index.vectors.get(label) ?? [], asked ?? []));
}

/** How many of the sentence's words describe it. Unconfirmed names are matched here, since no model may see them. */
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

/** Whether it serves the speaker's room, as a house's only thermostat does, or the sentence speaks of it. */
export function isAtHand(entity: ExposedEntity, context: TurnContext): boolean {
  const { name, place } = mentionsOf(entity, context);
  const isThermostat = ({ kind }: ExposedEntity) => kind === "climate";
  const isCentral = isThermostat(entity) && context.catalog.entities.filter(isThermostat).length === 1;
  return !context.here || entity.area?.id === context.here || isCentral || name + place > 0;
}

export async function retrieve({ embedding }: Inventory, context: TurnContext): Promise<ExposedEntity[]> {
  const { catalog, here, last, mood, words } = context;
  const isForRoom = mood === "order" && holds(words, "here");
  const entities = catalog.entities.filter(
    (entity) =>
      PLANNER_KINDS.has(entity.kind) &&
      (mood === "question" || !/sensor|weather|person/.test(entity.kind)) &&
      (!isForRoom || isAtHand(entity, context)),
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
