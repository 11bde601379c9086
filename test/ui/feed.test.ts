import { expect, test } from "vitest";
import { feedOf } from "../../src/ui/panel/activity/feed.ts";

const at = (seconds) => new Date(seconds * 1000).toISOString();
const call = (id, seconds, requester_id = "automation.a") => ({
  id,
  requester_id,
  history: [{ at: at(seconds) }],
});
const run = (id, seconds, receipts) => ({ id, started_at: at(seconds), receipts });
const shape = (items) => items.map(({ id, receipts }) => `${id}: ${receipts.map((one) => one.id)}`);

test("a run's commands are together, however long it took and whatever came between", () => {
  const receipts = [call("c", 900), call("tap", 500, "owner"), call("b", 1), call("a", 0)];
  const verdicts = [run("second", 1, ["b"]), run("first", 0, ["a", "c"])];
  expect(shape(feedOf(receipts, verdicts, []))).toEqual(["first: c,a", "tap: tap", "second: b"]);
});

test("without a verdict, only an automation's calls in quick succession are", () => {
  const receipts = [
    call("d", 61),
    call("y", 61, "owner"),
    call("x", 60, "owner"),
    call("c", 60),
    call("b", 0),
  ];
  expect(shape(feedOf(receipts, [], []))).toEqual(["d: d,c", "y: y", "x: x", "b: b"]);
});

test("a run that died is listed once, with or without commands", () => {
  const dead = [run("early", 30, []), run("late", 0, ["a"])];
  expect(shape(feedOf([call("b", 60), call("a", 0)], dead, dead))).toEqual(["b: b", "early: ", "late: a"]);
});
