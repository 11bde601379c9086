import { expect, test } from "vitest";
import { EVERY_LEVEL, simulate } from "./day.ts";
import { judge } from "./judge.ts";
import { FAULTS } from "./world.ts";

test.each([30, 255])("P2: no lost dim to any level up to %i is verified", { timeout: 600_000 }, (top) => {
  const levels = EVERY_LEVEL.slice(0, top);
  const faults = { ...FAULTS, lostCommands: 0.3 };
  const { wrong, answers } = judge(simulate({ seed: 4, commands: 3000, faults, levels }));

  expect(wrong.falseVerified).toEqual([]);
  expect(answers.reporting.missed.all).toBeGreaterThan(50);
});
