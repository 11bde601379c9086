/** Days of goals, one after the other, so that memory does not grow with their number. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { faultsOfDay, simulateGoals } from "../test/simulation/goals-day.ts";
import { judgeGoals } from "../test/simulation/goals-judge.ts";

const COMMANDS_A_DAY = 400;
/** The days of two seeds differ. A day draws from its seed and the next few. */
const SEEDS_APART = { runs: 1_000_000, days: 10 };

function add(sum, more) {
  for (const [key, value] of Object.entries(more))
    sum[key] = typeof value === "object" ? add(sum[key] ?? {}, value) : (sum[key] ?? 0) + value;
  return sum;
}

export async function runGoals(seed, commands) {
  const total = {};
  for (let day = 0; day * COMMANDS_A_DAY < commands; day++) {
    const daySeed = seed * SEEDS_APART.runs + day * SEEDS_APART.days;
    const given = {
      seed: daySeed,
      commands: Math.min(COMMANDS_A_DAY, commands - day * COMMANDS_A_DAY),
      faults: faultsOfDay(daySeed),
    };
    const { wrong, chainHolds, ...counts } = judgeGoals(simulateGoals(given));
    const found = Object.entries({ ...wrong, brokenChain: chainHolds ? [] : ["the ledger"] });
    for (const [kind, all] of found) for (const one of all) console.error(`Day ${daySeed}, ${kind}: ${one}`);
    add(total, {
      days: 1,
      ...counts,
      wrong: Object.fromEntries(found.map(([kind, all]) => [kind, all.length])),
    });
    // Promises that have not had their turn keep the whole day alive.
    await nextTurn();
  }
  const { keys, starts, endings, undoings, wrong } = total;
  console.log(
    `${total.commands} commands made ${total.goals} goals and ${total.sends} sends, through ${total.crashes} crashes (${total.powerCuts} power cuts), ${total.jumps} jumps of the clock and ${total.offlineSpells} offline spells. ${total.metPeople} goals met a person.`,
  );
  console.log("Goals with each key:", keys);
  console.table({ starts, endings, undoings });
  console.log("Broken promises:", wrong);
  return total;
}
