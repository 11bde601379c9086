import { expect, test } from "vitest";
import { judge } from "./judge.ts";
import { FAULTS, simulate } from "./world.ts";

test("P2: a lost dim is not verified, however near the levels are", { timeout: 600_000 }, () => {
  const levels = Array.from({ length: 30 }, (_, n) => n + 1);
  const faults = { ...FAULTS, lostCommands: 0.3 };
  const { wrong, answers } = judge(simulate({ seed: 4, commands: 3000, faults, levels }));

  expect(wrong.falseVerified).toEqual([]);
  expect(answers.reporting.missed.all).toBeGreaterThan(50);
});
