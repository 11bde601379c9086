import type { Usage } from "../../model/usage.ts";
import type { Models } from "./host.ts";

const EMBED_MS = 4000;

/** For searching memory. A host that sleeps, or has no such model, only means that full text is all there is. */
export const embedderOf =
  (models: Models | undefined, usage: Usage[]): Embed =>
  async (texts) => {
    const { embedding } = (await models?.survey().catch(() => undefined)) ?? {};
    const vectors =
      embedding && (await models?.embed(embedding, texts, EMBED_MS, usage).catch(() => undefined));
    return vectors && { model: embedding.name, vectors };
  };

/** Undefined if there is no model, or it does not answer in time. The name tells one model's vectors from another's. */
export type Embed = (texts: string[]) => Promise<{ model: string; vectors: number[][] } | undefined>;
