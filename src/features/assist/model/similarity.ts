/** How near each device is to a sentence in meaning, by an embedding model. */

import { within } from "../../../lib/waiting.ts";
import type { Installed, Models } from "../../../links/ollama/host.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { masked } from "../masking.ts";
import { labelOf } from "./label.ts";

const BATCH = 32;
const EMBED_MS = 1500;
const BACKGROUND_MS = 60_000;

interface Index {
  readonly model: string;
  readonly vectors: Map<string, Float32Array>;
  filling?: Promise<unknown>;
}

const indexes = new WeakMap<Models, Index>();

function unit(vector: readonly number[] = []): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (one) => one / length);
}

/** Computes embeddings in the background, since a large house takes a while. Turns use those that are ready. */
async function fill(
  { vectors }: Index,
  labels: readonly string[],
  model: Installed,
  { hub, turn, models }: TurnContext,
): Promise<void> {
  const usage: TurnContext["usage"] = [];
  const wanted = new Set(labels);
  if (vectors.size > 2 * wanted.size + BATCH) vectors.clear();
  const missing = [...wanted].filter((label) => !vectors.has(label));
  try {
    for (let from = 0; from < missing.length; from += BATCH) {
      const batch = missing.slice(from, from + BATCH);
      const found = (await models?.embed(model, batch, BACKGROUND_MS, usage)) ?? [];
      for (const [at, label] of batch.entries()) vectors.set(label, unit(found[at]));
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
): Promise<number[]> {
  const { models, turn, usage } = context;
  if (!models) return [];
  const kept = indexes.get(models);
  const index: Index = kept?.model === model.name ? kept : { model: model.name, vectors: new Map() };
  indexes.set(models, index);
  const labels = entities.map(labelOf);
  const [asked] = await models.embed(model, [masked(turn.text, context)], EMBED_MS, usage).catch(() => []);
  index.filling ??= fill(index, labels, model, context)
    .catch(() => {})
    .finally(() => Object.assign(index, { filling: undefined }));
  await within(EMBED_MS, index.filling);
  const sentence = unit(asked);
  return labels.map(
    (label) => index.vectors.get(label)?.reduce((sum, one, at) => sum + one * (sentence[at] ?? 0), 0) ?? 0,
  );
}
