/** Finds assertions by their words, or by their meaning where there is a model for that. */

import { LRUCache } from "lru-cache";
import { cosine, type Embed } from "../../links/ollama/embedder.ts";
import type { Requester } from "../../model/roles.ts";
import { holdersFor } from "./holders.ts";
import type { Assertion, BeliefStore } from "./ports.ts";

const MOST_FOUND = 200;
const MOST_KEYS = 32;
/** Of each memory, only the newest are compared by meaning. */
const MOST_EMBEDDED = 200;
const MOST_VECTORS = 2000;
const LEAST_SIMILAR = 0.55;
const MOST_SIMILAR = 3;

/** The text that is embedded. It leaves out a password's value, which no model should see. */
const labelOf = ({ aspect, subject, text }: Assertion) => (aspect === "property" ? subject : text);

export function createRetrieval(store: BeliefStore) {
  /** By assertion. They are kept in memory only, so that nothing of what is forgotten stays on disk. */
  const known = new LRUCache<string, Float32Array>({ max: MOST_VECTORS });
  let knownTo: string | undefined;

  return {
    forget(assertions: readonly Assertion[]): void {
      for (const { id } of assertions) known.delete(id);
    },

    /** Those that have any of the words, the best match first. With no words, the newest. */
    byWords: (who: Requester, keys: readonly string[]): Assertion[] =>
      holdersFor(who).flatMap((holder) =>
        keys.length > 0
          ? store.search(holder, keys.slice(0, MOST_KEYS), MOST_FOUND)
          : store.held(holder, MOST_FOUND),
      ),

    async byMeaning(who: Requester, text: string, embed: Embed): Promise<Assertion[] | undefined> {
      const all = holdersFor(who).flatMap((holder) => store.held(holder, MOST_EMBEDDED));
      const missing = all.filter(({ id }) => !known.get(id));
      const { model, vectors: [asked, ...vectors] = [] } =
        (all.length > 0 && (await embed([text, ...missing.map(labelOf)]))) || {};
      if (!asked) return undefined;
      if (model !== knownTo) known.clear();
      knownTo = model;
      // Some may have been forgotten while the model worked.
      for (const [at, { id }] of missing.entries())
        if (store.has(id)) known.set(id, Float32Array.from(vectors[at] ?? []));
      return all
        .map((assertion) => ({ assertion, similar: cosine(known.get(assertion.id) ?? [], asked) }))
        .filter(({ similar }) => similar >= LEAST_SIMILAR)
        .sort((a, b) => b.similar - a.similar)
        .slice(0, MOST_SIMILAR)
        .map(({ assertion }) => assertion);
    },
  };
}
