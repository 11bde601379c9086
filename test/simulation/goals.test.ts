import { expect, test } from "vitest";
import { faultsOfDay, GOAL_FAULTS, simulateGoals } from "./goals-day.ts";
import { judgeGoals } from "./goals-judge.ts";

const findingsIn = ({ wrong, chainHolds }) => [
  ...Object.values(wrong).flat(),
  ...(chainHolds ? [] : ["chain"]),
];

test("P13: through every fault no goal is forgotten, started late or sent against a person", {
  timeout: 600_000,
}, () => {
  const result = judgeGoals(simulateGoals({ seed: 1, commands: 1500 }));
  expect(findingsIn(result)).toEqual([]);

  // The run means something only if the faults did strike, and goals of every kind met them.
  const { keys, endings, undoings, crashes, jumps, offlineSpells, metPeople } = result;
  expect(Object.keys(keys).sort()).toEqual(["after", "at", "for", "hold", "then", "until", "within"]);
  expect(Math.min(endings.verified, offlineSpells, metPeople)).toBeGreaterThan(100);
  expect(Math.min(undoings.verified, crashes, jumps)).toBeGreaterThan(1);
});

test.each(["before", "after"])(
  "P13: the hub may die just %s any one of its writes",
  { timeout: 600_000 },
  (when) => {
    const day = { seed: 7, commands: 25, faults: { ...GOAL_FAULTS, crashes: 0 } };
    const { writes } = simulateGoals(day);
    expect(writes).toBeGreaterThan(80);

    for (let write = 1; write <= writes; write++) {
      const result = judgeGoals(simulateGoals({ ...day, crashAt: [write, when] }));
      expect([write, findingsIn(result), result.crashes, result.commands]).toEqual([write, [], 1, 25]);
    }
  },
);

test.each([
  ["while an ending travels", 277_000_090],
  ["after a toggle has been sent as an ending", 109_000_090],
  ["between a step's end and the goal's note of it", 164_000_030],
])("P13: a day on which the hub dies %s", (_, seed) => {
  expect(findingsIn(judgeGoals(simulateGoals({ seed, commands: 400, faults: faultsOfDay(seed) })))).toEqual(
    [],
  );
});
