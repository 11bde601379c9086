/** Scores the hub on a set of family talk, and with `parser` Home Assistant's own agent beside it. */
import { modelsOf } from "../stage.ts";
import { homeAssistantAgent, hubAgent } from "./agents.ts";
import { NOW, readFamily } from "./cases.ts";
import { judge } from "./judge.ts";
import { play } from "./play.ts";

const isRight = ({ faults }) => faults.length === 0;

export const tally = (results) => ({
  cases: results.length,
  done_or_answered: results.filter(isRight).length,
  wrong_moves: results.filter(({ wrong }) => wrong).length,
});

export function print({ id, turns, replies, wrong, faults }) {
  const label = wrong ? "WRONG" : faults.length > 0 ? "MISSED" : "RIGHT";
  console.log(`${label} ${id}, in the ${turns[0].in}`);
  for (const [index, { speech, by }] of replies.entries())
    console.log(`  > ${turns[index].say}\n  < ${by ? `(${by}) ` : ""}${speech}`);
  for (const fault of faults) console.log(`  - ${fault}`);
}

async function scoreAgent(name, open, cases) {
  console.log(`\n${name}`);
  const results = [];
  for (const one of cases) {
    const record = await play(one, open);
    const result = { ...one, ...record, ...judge(one, record) };
    if (!isRight(result)) print(result);
    results.push(result);
  }
  const groups = Object.fromEntries(
    [...new Set(cases.map(({ group }) => group))].map((group) => [
      group,
      tally(results.filter((one) => one.group === group)),
    ]),
  );
  console.table({ ...groups, "in all": tally(results) });
  return { ...tally(results), groups, failed: results.filter((one) => !isRight(one)).map(({ id }) => id) };
}

export async function scoreFamily(options) {
  const cases = readFamily(options.family);
  const mirror = options.parser ? await (await import("../mirror.ts")).startMirror() : undefined;
  try {
    await mirror?.takeCalls(cases[0].home, NOW);
    const agent = hubAgent({ mirror, models: modelsOf(options) });
    const hub = await scoreAgent("Attest Hub", agent, cases);
    const home_assistant = mirror && (await scoreAgent("Home Assistant", homeAssistantAgent(mirror), cases));
    return { hub, home_assistant, parser: !!mirror, model: options.model ?? null };
  } finally {
    await mirror?.stop();
  }
}
