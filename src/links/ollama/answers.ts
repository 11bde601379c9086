/** Whether the answer is JSON or the model's reasoning instead of a sentence. */
export const isRaw = (answer: string): boolean => /[{}]|<think>/.test(answer);
