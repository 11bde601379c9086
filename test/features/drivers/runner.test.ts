import { expect, onTestFinished, test } from "vitest";
import { startRunner } from "../../../src/attestors/tool/runner.ts";
import { valueFrom } from "../../../src/attestors/tool/value.ts";

/** Its runs end when the test says so, and reach nothing. */
function runnerWith(grant = { needs: [], credentials: {} }) {
  const [runs, seen] = [[], []];
  const run = (tool, { entry }) =>
    new Promise((resolve) => {
      const end = (value, calls = []) => resolve({ ok: true, value, calls, reached: true });
      runs.push({ entry, grant: tool.grant, end });
    });
  const runner = startRunner({ manifest: { kind: "switch" }, grant }, { run, ran() {} }, (value) =>
    seen.push(value),
  );
  onTestFinished(runner.stop);
  return { runner, runs, seen };
}

test("P6, P9: outside the home a read gets only fixed URLs, and what it brings is marked", async () => {
  const needs = [{ outside: true }, { outside: true, fixed: true }, { outside: false }];
  const { runner, runs, seen } = runnerWith({ needs, credentials: { 0: "first", 2: "third" } });
  void runner.read();
  expect(runs[0].grant).toEqual({ needs: needs.slice(1), credentials: { 1: "third" } });
  runs[0].end({ state: "on", untrusted: false }, [{ outside: true }]);
  await expect.poll(() => seen).toEqual([{ state: "on", untrusted: true }]);
});

test("P2, P3: a read from before a send is dropped, and sends do not overlap", async () => {
  const { runner, runs, seen } = runnerWith();
  void runner.read();
  const sent = runner.send({ command: "turn_on", params: {} });
  expect((await runner.send({ command: "turn_off", params: {} })).result).toBe("rejected");
  runs[1].end(null);
  await sent;
  runs[0].end("on");
  await expect.poll(() => runs.map(({ entry }) => entry)).toEqual(["read", "send", "read"]);
  runs[2].end("off");
  await expect.poll(() => seen).toEqual([{ state: "off" }]);
});

test("a tool's value is bounded, and must be a state of its kind", () => {
  const many = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`a${index}`, index]));
  const value = valueFrom("sensor", {
    state: "x".repeat(500),
    note: "a\nb",
    deep: {},
    "Do this": 1,
    ...many,
  });
  expect([value.state.length, value.note, value.deep, Object.keys(value).length]).toEqual([
    100,
    "a b",
    undefined,
    17,
  ]);
  expect(valueFrom("lock", "on")).toMatch(/a lock is one of: locked/);
  expect(valueFrom("switch", null)).toMatch(/must return a state/);
});
