import { expect, test } from "vitest";
import { comesAfter, ofLastDay } from "../../src/ui/order.ts";

const NOW = Date.parse("2030-01-01T00:00:00Z");
const YEAR = 365 * 24 * 3600;

/** With steps at these seconds from now. */
const receipt = (...steps) => ({
  history: steps.map((seconds) => ({ at: new Date(NOW + seconds * 1000).toISOString() })),
});

test.each([
  ["a new one goes above the list", receipt(0), receipt(-5), true],
  ["a slow one that ends stays below a later one", receipt(-30, 0), receipt(-5), false],
  ["a new one goes above one from a clock that was ahead", receipt(0), receipt(YEAR), true],
  ["a new one goes above the list when the clock is back", receipt(-3 * YEAR), receipt(-5), true],
])("in a live list, %s", (_, heard, listed, isAbove) => {
  expect(comesAfter(heard, listed)).toBe(isAbove);
});

test("the last day's receipts leave out those from a clock that was ahead", () => {
  const [old, earlier, later, ahead] = [-YEAR, -60, -5, YEAR].map((seconds) => receipt(seconds));
  expect(ofLastDay([ahead, earlier, old, later], NOW)).toEqual([later, earlier]);
});
