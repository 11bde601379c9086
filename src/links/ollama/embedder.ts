import type { Usage } from "../../model/usage.ts";
import type { Models } from "./host.ts";

const EMBED_MS = 4000;

/** Embeds text for memory search. If the host is asleep or has no such model, the search uses full text only. */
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

export function cosine(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let [both, ofA, ofB] = [0, 0, 0];
  for (let at = 0; at < a.length; at++) {
    const [x = 0, y = 0] = [a[at], b[at]];
    [both, ofA, ofB] = [both + x * y, ofA + x * x, ofB + y * y];
  }
  return both / (Math.sqrt(ofA * ofB) || 1);
}
