import { expect, test } from "vitest";
import { dropEnded, isTrouble, noteLatest, troubleOf } from "../../src/ui/latest.ts";

const NOW = Date.parse("2030-01-01T00:00:00Z");
const at = (seconds) => new Date(NOW + seconds * 1000).toISOString();

/** A failed "on", with steps at these seconds from now. */
const failure = (id, steps, more = {}) => ({
  ...{ id, device: "light.a", command: "turn_on", params: {}, revision: 1 },
  ...{ state: "failed", reason: "wrong_state", final: true, attention: true },
  history: steps.map((seconds) => ({ at: at(seconds) })),
  ...more,
});
const reading = (state, seconds, provenance = "attested") => ({
  value: { state },
  at: at(seconds),
  provenance,
});

test("a slow command that ends does not take the place of one that was given after it", () => {
  const latest = new Map();
  for (const one of [failure("slow", [-30]), failure("later", [-5]), failure("slow", [-30, 0])])
    noteLatest(latest, one);
  expect(latest.get("light.a").asked.id).toBe("later");
});

test.each([
  ["is denied", { state: "refused" }, "first"],
  ["waits for an adult", { state: "held", final: false }, "first"],
  ["runs out", { state: "expired" }, "first"],
  ["is withdrawn", { state: "cancelled" }, "first"],
  ["is under way", { state: "started", final: false }, "first"],
  ["fails too", {}, "second"],
  ["works", { state: "verified", attention: false }, undefined],
])("which failure needs a look once a later request %s", (_, more, id) => {
  const latest = new Map();
  for (const one of [failure("first", [-30]), failure("second", [-5], more)]) noteLatest(latest, one);
  expect(troubleOf(latest.get("light.a"))?.id).toBe(id);
});

test.each([
  ["the lamp has come on since", {}, reading("on", 5), false],
  ["it is still off", {}, reading("off", 5), true],
  ["it showed on before, too", {}, reading("on", -5), true],
  ["it is only believed to be on", {}, reading("on", 5, "believed"), true],
  ["its witness said no", { reason: "witness" }, reading("on", 5), true],
  ["a brightness was wanted", { params: { brightness: 9 } }, reading("on", 5), true],
  ["it was denied, and so never sent", { state: "refused" }, reading("off", 5), false],
])("whether a failure needs a look when %s", (_, more, now, needsLook) => {
  expect(isTrouble(failure("a", [0], more), now)).toBe(needsLook);
});

test("an old failure is kept only while it has an incident, and a fresh one need have none", () => {
  const ages = { open: -600, ended: -600, fresh: -5 };
  const latest = new Map();
  for (const [id, age] of Object.entries(ages)) noteLatest(latest, failure(id, [age], { device: id }));
  dropEnded(latest, [{ devices: [{ device: "open" }] }], NOW);
  expect([...latest.keys()]).toEqual(["open", "fresh"]);
});
