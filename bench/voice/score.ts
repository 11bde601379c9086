import * as assist from "./assist/suite.ts";
import { scoreFamily } from "./family/score.ts";
import * as intents from "./intents/suite.ts";
import { report } from "./report.ts";
import { modelsOf } from "./stage.ts";

export const suiteOf = (options) => (options.intents ? intents : assist);

/** Says every sentence of the suite that the options name. */
export async function score(options) {
  if (options.family) return scoreFamily(options);
  const suite = suiteOf(options);
  const cases = suite.read(options);
  const mirror = options.parser ? await (await import("./mirror.ts")).startMirror() : undefined;
  const models = modelsOf(options);
  const results = [];
  try {
    for (const one of cases) {
      const result = await suite.attempt(one, { mirror, models });
      if (result.reply.error) result.faults.unshift(`the agent threw: ${result.reply.error.stack}`);
      results.push({ id: one.id, sentence: one.sentence, ...result });
    }
  } finally {
    await mirror?.stop();
  }
  return { ...report(results), parser: !!mirror, model: options.model ?? null };
}
