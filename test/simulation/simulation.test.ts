import { expect, test } from "vitest";
import { simulate } from "./day.ts";
import { judge } from "./judge.ts";
import { FAULTS } from "./world.ts";

const NOTHING_WRONG = {
  falseVerified: [],
  sentTwice: [],
  late: [],
  unfinished: [],
  unrecorded: [],
  unapproved: [],
};

test("P2, P4, P5: through every fault the hub says nothing false, and doubt is no way out", {
  timeout: 600_000,
}, () => {
  const { wrong, answers, crashes, jumps, repeats, chainHolds } = judge(
    simulate({ seed: 1, commands: 30_000 }),
  );
  const { tookEffect, missed } = answers.reporting;

  expect({ wrong, chainHolds }).toEqual({ wrong: NOTHING_WRONG, chainHolds: true });
  expect(tookEffect.right / tookEffect.all).toBeGreaterThanOrEqual(0.99);
  expect(missed.right / missed.all).toBeGreaterThanOrEqual(0.99);
  // The run means something only if the faults did strike.
  expect([missed.all > 200, crashes > 5, jumps > 10, repeats > 100]).toEqual([true, true, true, true]);
});

test("P2, P4: a wall clock that jumps, also over power cuts, makes nothing late, doubled, lost or falsely verified", {
  timeout: 600_000,
}, () => {
  const faults = {
    ...FAULTS,
    lostCommands: 0.3,
    clockJumps: 0.05,
    repeatedIds: 0.2,
    crashes: 0.01,
    powerCuts: 0.5,
  };
  const { wrong, jumps, powerCuts, repeats, chainHolds } = judge(
    simulate({ seed: 2, commands: 3000, faults }),
  );

  expect({ wrong, chainHolds }).toEqual({ wrong: NOTHING_WRONG, chainHolds: true });
  expect([jumps > 100, powerCuts > 20, repeats > 300]).toEqual([true, true, true]);
});

test("P4: a link that holds frames past their expiry makes nothing late, doubled or lost", {
  timeout: 600_000,
}, () => {
  const faults = { ...FAULTS, stalls: 0.03, crashes: 0.005 };
  const { wrong, heldPastExpiry, chainHolds } = judge(simulate({ seed: 3, commands: 3000, faults }));

  expect({ wrong, chainHolds }).toEqual({ wrong: NOTHING_WRONG, chainHolds: true });
  expect(heldPastExpiry).toBeGreaterThan(50);
});

test.each(["before", "after"])(
  "P4: the hub may die just %s any one of its writes",
  { timeout: 600_000 },
  (when) => {
    const day = { seed: 7, commands: 80, faults: { ...FAULTS, lostCommands: 0.3, crashes: 0 } };
    const { writes } = simulate(day);
    expect(writes).toBeGreaterThan(150);

    for (let write = 1; write <= writes; write++) {
      const { wrong, crashes, chainHolds, commands } = judge(simulate({ ...day, crashAt: [write, when] }));
      expect({ write, wrong, crashes, chainHolds, commands }).toEqual({
        write,
        wrong: NOTHING_WRONG,
        crashes: 1,
        chainHolds: true,
        commands: 80,
      });
    }
  },
);
