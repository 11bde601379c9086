/** How near each device is to a sentence in meaning, by an embedding model. */

import { within } from "../../../lib/waiting.ts";
import { cosine } from "../../../links/ollama/embedder.ts";
import type { Installed, Models } from "../../../links/ollama/host.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { masked } from "../masking.ts";
import { labelOf } from "./label.ts";

const BATCH = 32;
const EMBED_MS = 1500;
const BACKGROUND_MS = 60_000;

interface Index {
  readonly model: Installed;
  readonly vectors: Map<string, Float32Array>;
  filling?: Promise<unknown>;
}

const indexes = new WeakMap<Models, Index>();

/** Computes embeddings in the background, since a large house takes a while. Turns use those that are ready. */
async function fill(
  { vectors, model }: Index,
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

/** From -1 to 1, and 0 for a device that is not indexed yet. */
export async function similarities(
  entities: readonly ExposedEntity[],
  model: Installed,
  context: TurnContext,
) {
  const { models, turn, usage } = context;
  if (!models) return [];
  const kept = indexes.get(models);
  const index: Index = kept?.model.name === model.name ? kept : { model, vectors: new Map() };
  indexes.set(models, index);
  const labels = entities.map(labelOf);
  const [asked] = await models.embed(model, [masked(turn.text, context)], EMBED_MS, usage).catch(() => []);
  index.filling ??= fill(index, labels, context)
    .catch(() => {})
    .finally(() => Object.assign(index, { filling: undefined }));
  await within(EMBED_MS, index.filling);
  return labels.map((label) => cosine(index.vectors.get(label) ?? [], asked ?? []));
}
