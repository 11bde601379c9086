/**
 * Which model suits how much memory on the Ollama host, which Ollama itself does not tell. Each is an instruct model
 * whose weights take about half of that memory. The smallest comes first.
 */
export const RECOMMENDED = [
  { memory_gb: 4, model: "qwen3:1.7b" },
  { memory_gb: 6, model: "qwen3:4b-instruct" },
  { memory_gb: 12, model: "qwen3:8b" },
  { memory_gb: 16, model: "qwen3:14b" },
] as const;

export const RECOMMENDED_EMBEDDING = "all-minilm";
