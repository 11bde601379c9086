/**
 * Models that a home's host can run, best first by their average on the Home LLM Leaderboard of August 2026. Each that
 * is the best for some amount of memory has that amount, since Ollama does not tell how much its host has.
 */
const RANKED: readonly { model: string; memory_gb?: number }[] = [
  { model: "gemma4:12b", memory_gb: 12 },
  { model: "ministral-3:14b" },
  { model: "qwen3.5:4b", memory_gb: 6 },
  { model: "ministral-3:8b" },
  { model: "qwen3:14b" },
  { model: "ministral-3:3b", memory_gb: 4 },
  { model: "qwen3:8b" },
  { model: "gemma4:e4b" },
  { model: "qwen3:4b-instruct" },
  { model: "qwen3:1.7b" },
];

export const BEST_FIRST = RANKED.map(({ model }) => model);

/** The smallest comes first. */
export const RECOMMENDED = RANKED.flatMap(({ model, memory_gb }) =>
  memory_gb ? { memory_gb, model } : [],
).toReversed();

export const RECOMMENDED_EMBEDDING = "all-minilm";
