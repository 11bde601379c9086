/** One call to a model. What its host did not count is null, and never guessed. */
export interface Usage {
  readonly purpose: "planner" | "reader" | "embedding" | "author";
  readonly model: string;
  readonly prompt_tokens: number | null;
  readonly answer_tokens: number | null;
  readonly ms: number;
}
