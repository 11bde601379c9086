/** Commands and questions in whole homes, judged by the states that they leave behind. */
import { simulate } from "../home/simulator.ts";
import { play } from "../stage.ts";
import { readCases } from "./data.ts";
import { judge } from "./judge.ts";

export const read = ({ cases, homes }) => readCases(cases, homes);

export async function attempt(one, helpers) {
  const simulator = simulate(one.home, one.setup);
  const before = new Map(simulator.bodies);
  const turn = { text: one.sentence, language: "en", area: one.area };
  const reply = await play(simulator, turn, { ...helpers, now: one.context_now });
  return {
    set: one.dataset,
    group: one.category,
    reply,
    ...judge(one, before, simulator.bodies, reply.speech),
  };
}
