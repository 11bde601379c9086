/** It is JSON or the model's own thinking, and no sentence. */
export const isRaw = (answer: string): boolean => /[{}]|<think>/.test(answer);
