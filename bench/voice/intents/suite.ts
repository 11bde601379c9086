/** The sentences that Home Assistant's own parser is tested with, judged by the commands that devices get. */
import { simulate } from "../home/simulator.ts";
import { play } from "../stage.ts";
import { readCases } from "./data.ts";
import { areaIdOf, furnish } from "./furnish.ts";
import { judgeCommand } from "./judge-command.ts";
import { judgeQuestion } from "./judge-question.ts";
import { COMMANDS } from "./wanted.ts";

export const read = ({ intents }) => readCases(intents);

export async function attempt(one, helpers) {
  const simulator = simulate(furnish(one));
  const turn = { text: one.sentence, language: one.language, area: areaIdOf(one.context.area) };
  const reply = await play(simulator, turn, helpers);
  const judge = COMMANDS[one.intent] ? judgeCommand : judgeQuestion;
  return { set: one.language, group: one.intent, reply, ...judge(one, simulator, reply) };
}
