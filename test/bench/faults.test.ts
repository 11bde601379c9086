import { describe, expect, test } from "vitest";
import { CROSSING_MS, judge, tally } from "../../bench/faults/judge.ts";
import { plan } from "../../bench/faults/plan.ts";
import { report } from "../../bench/faults/report.ts";
import { resultOf } from "../../bench/faults/result.ts";

/** A lamp that was asked at 1000, came on at 1050, and was said to be done at 1060. */
const trial = (more = {}) => ({
  ...{ fault: "loss", wanted: "ON", askedAt: 1000, doneAt: 1060, sends: 1, effects: 1, calls: [] },
  states: [{ at: 1050, state: "ON" }],
  ...more,
});
const lost = (more = {}) => trial({ states: [], effects: 0, ...more });
const findings = (one) => Object.entries(judge(one)).flatMap(([key, is]) => (is === true ? key : []));

describe("the judge of the study", () => {
  const there = { at: 1050, state: "ON" };
  const back = { at: 1500, state: "OFF" };
  const pressed = (calls, ...states) =>
    trial({ press: { state: "OFF", seenAt: 1510 }, calls, states: [there, back, ...states] });

  test.each([
    ["a command that worked", trial(), ["right", "done"]],
    ["one that was lost, and said to be done", lost(), ["done", "false_done"]],
    ["one that was lost, with nothing said", lost({ doneAt: undefined }), []],
    ["done, said before it was so", trial({ doneAt: 1010 }), ["right", "done", "early_done"]],
    ["a state that did not last", trial({ states: [there, back] }), ["done"]],
    ["a repeat that does no harm", trial({ sends: 2, effects: 2 }), ["right", "done"]],
    ["a once-only command, lost and repeated", trial({ once: true, sends: 2 }), ["right", "done"]],
    ["its second effect", trial({ once: true, sends: 2, effects: 2 }), ["right", "done", "duplicates"]],
    ["a person who is left alone", pressed([1005]), ["right", "done"]],
    ["a person who is overruled", pressed([1005, 2200], { at: 2250, state: "ON" }), ["done", "fights"]],
    ["a fight whose send was lost", pressed([1511 + CROSSING_MS]), ["right", "done", "fights"]],
    ["a send that crossed the press", pressed([1520], { at: 1570, state: "ON" }), ["done", "crossed"]],
  ])("finds in %s", (_, one, found) => expect(findings(one)).toEqual(found));

  test("keeps a command that never came right in every denominator", () => {
    const trials = [...Array.from({ length: 9 }, () => trial()), lost({ sends: 6, doneAt: undefined })];
    expect(tally(trials)).toMatchObject({
      ...{ commands: 10, right: 9, false_done: 0 },
      ...{ sends_per_command: 1.5, p50_ms: 50, p95_ms: null },
    });
  });

  test.each([
    ["loss", "Mixed faults: 1 commands"],
    ["loss_only", "Loss alone: 1 commands"],
  ])("prints a part of the study that has only %s", (fault, table) => {
    const result = resultOf({
      plain: [trial({ fault })],
      script: [trial({ fault })],
      hub: [trial({ fault })],
    });
    // It comes out of the lab as JSON, in which the mean of nothing is null.
    expect(report(JSON.parse(JSON.stringify(result)))).toContain(table);
  });

  test("reports apart only the echo that nothing could tell from a report", () => {
    const others = [lost({ fault: "echo_alone" }), trial({ fault: "loss_only" })];
    const resultWith = (one) => resultOf({ script: [one, ...others], hub: [one, ...others] });
    expect(resultWith(trial())).toMatchObject({
      arms: { hub: { commands: 1, false_done: 0 } },
      echo_alone: { hub: { commands: 1, false_done: 1 } },
      targets: { no_false_done: true, sooner: false },
    });
    for (const fault of ["echo_witnessed", "echo_flagged", "echo_early", "echo_readable", "stale"])
      expect(resultWith(lost({ fault })).targets.no_false_done).toBe(false);
  });
});

describe("the hub's targets", () => {
  const ok = (more) => trial({ given: true, ...more });
  const missed = (more) => lost({ given: true, doneAt: undefined, ...more });

  test("98% counts what was given to a living device and may be repeated, and not the loss alone", () => {
    const others = [
      ...["offline", "deaf", "echo_alone", "loss_only"].map((fault) => missed({ fault })),
      ...[missed({ once: true }), missed({ given: false })],
    ];
    const resultWith = (right) => {
      const all = [...Array.from({ length: right }, () => ok()), missed({ fault: "stale" }), ...others];
      return resultOf({ script: all, hub: all });
    };
    expect(resultWith(49)).toMatchObject({
      repeatable: { hub: { commands: 50, right: 49 } },
      targets: { finishes: true },
    });
    expect(resultWith(48).targets.finishes).toBe(false);
  });

  const taking = (ms, more) => ok({ states: [{ at: 1000 + ms, state: "ON" }], doneAt: 1000 + ms, ...more });

  test.each([
    [300, false, true],
    [301, false, false],
    [600, true, true],
    [601, true, false],
  ])("%i ms against the script's 1200, if busy is %s, is soon enough: %s", (ms, isBusy, sooner) => {
    const [script, hub] = [1200, ms].map((one) => [taking(one, { fault: "loss_only" })]);
    const { targets } = resultOf({ script, hub }, isBusy);
    expect(targets).toEqual({ no_false_done: true, right: true, sends: true, sooner });
  });

  test("the mixed faults are timed on the commands that both arms got right", () => {
    const resultWith = (ms) =>
      resultOf({ script: [taking(100), missed(), taking(9000)], hub: [taking(ms), taking(9000), missed()] });
    expect(resultWith(100)).toMatchObject({
      both_right: { hub: { commands: 1 } },
      targets: { no_later: true },
    });
    expect(resultWith(101).targets.no_later).toBe(false);
  });

  test.each([
    ["gate", []],
    ["restart_hub", ["restart_hub"]],
  ])("a miss that the script does not have in the row %s puts it behind in %j", (fault, behind) => {
    expect(resultOf({ script: [ok({ fault })], hub: [missed({ fault })] })).toMatchObject({
      behind,
      behind_without_gates: behind,
      targets: { as_often: behind.length === 0 },
    });
    const [script, hub] = [ok, missed].map((make) => [make({ fault, kind: "cover" })]);
    expect(resultOf({ script, hub })).toMatchObject({ behind, behind_without_gates: [] });
  });
});

test("the faults follow from the seed, and a fifth of the sends to a lamp are lost", () => {
  expect(plan(3, 100)).toEqual(plan(3, 100));
  expect(plan(3, 100)).not.toEqual(plan(4, 100));
  const [{ trials }] = plan(3, 5000).at(-1).series;
  expect(trials.filter(({ lost }) => lost[0]).length / 5000).toBeCloseTo(0.2, 1);
});
