import { expect, test } from "vitest";
import { DAY, live } from "../../bench/month/house.ts";
import { judge } from "../../bench/month/judge.ts";

const lived = live({ seed: 1, days: 9, devices: 30, loss: 0.1 });
const notices = lived.log.filter(({ type }) => type === "notice");

test("P14: in a simulated house each important failure is told in time, no all-clear is false, and the rest is calm", () => {
  const result = judge(lived);
  expect(result.important_failures).toBeGreaterThan(5);
  expect(result.all_clears).toBeGreaterThan(3);
  expect(result).toMatchObject({ told_within_60_s: result.important_failures, false_all_clears: 0 });
  expect([1, 2]).toContain(result.most_other_notices_in_a_week);
});

test("the judge notices silence, a false all-clear and nagging", () => {
  const judged = (change) => judge({ ...lived, log: lived.log.flatMap(change) });
  expect(judged((entry) => (notices.includes(entry) ? [] : entry)).told_within_60_s).toBe(0);
  const cleared = (entry) => (entry.event === "opened" ? [entry, { ...entry, event: "recovered" }] : entry);
  expect(judged(cleared).false_all_clears).toBeGreaterThan(5);
  const daily = [1, 2, 3].map((day) => ({ type: "weekly", at: day * DAY }));
  expect(judge({ ...lived, log: daily }).most_other_notices_in_a_week).toBe(3);
});
