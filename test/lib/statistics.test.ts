import { expect, test } from "vitest";
import { binomialTail, overlapTail } from "../../src/lib/statistics.ts";

test.each([
  [8, 10, 0.5, 56 / 1024],
  [1, 3, 0.1, 1 - 0.9 ** 3],
  [0, 5, 0.1, 1],
  [6, 5, 0.1, 0],
])("at least %i hits in %i trials at %f", (hits, trials, chance, expected) => {
  expect(binomialTail(hits, trials, chance)).toBeCloseTo(expected, 4);
});

test.each([
  [4, 4, 4, 8, 1 / 70],
  [3, 4, 4, 8, 17 / 70],
  [5, 5, 9, 9, 1],
  [0, 3, 3, 9, 1],
])("at least %i in common between %i and %i of %i", (common, first, second, total, expected) => {
  expect(overlapTail(common, first, second, total)).toBeCloseTo(expected, 4);
});
