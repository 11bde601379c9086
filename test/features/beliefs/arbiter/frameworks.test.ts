import { describe, expect, test } from "vitest";
import { createArbiter } from "../../../../src/features/beliefs/arbiter/arbiter.ts";
import { about, FRAMEWORKS, FROZEN_GPS, outsider, sensor, word } from "./cases.ts";

const arbiter = createArbiter();
const by = (framework, ...evidence) => arbiter.judge(about(...evidence), { framework });

const readings = (facts) => ({
  ...about(...["a", "b", "c"].map((lamp) => word(`reading-${lamp}`, lamp))),
  assumes: { a: { "light.a": ["on"] }, b: { "light.b": ["on"] }, c: { "light.c": ["on"] } },
  facts,
});

describe.each(FRAMEWORKS)("%s", (framework) => {
  const judge = (input) => arbiter.judge(input, { framework });

  test("gives the plain answers", () => {
    expect(judge(FROZEN_GPS)).toMatchObject({
      framework,
      verdict: "away",
      status: "likely",
      needs_followup: false,
      rejected_paths: [{ candidate: "home", reason: "stale" }],
    });
    expect(by(framework, sensor("a", "open"), sensor("b", "shut"))).toMatchObject({
      verdict: null,
      status: "contested",
      undecided: "counterbalanced",
      needs_followup: true,
      survivors: ["open", "shut"],
    });
    expect(by(framework, sensor("a", "open"), outsider("mail", "shut"))).toMatchObject({
      verdict: "open",
      status: "likely",
      untrusted_sources: ["mail"],
    });
    expect(by(framework, sensor("a", "open"), sensor("b", "shut", { age_s: 7200 })).verdict).toBe("open");
    expect(by(framework, sensor("a", "open", { changed_s: 1e7 })).status).toBe("likely");
    expect(by(framework, outsider("mail", "shut"))).toMatchObject({
      status: "tentative",
      needs_followup: true,
    });
  });

  test("keeps every reading of a sentence that no fact rules out", () => {
    expect(judge(readings({ "light.a": "on" }))).toMatchObject({ verdict: null, survivors: ["a", "b", "c"] });
  });
});

test.each(FRAMEWORKS.slice(1))("%s rules out the readings that go against a fact", (framework) => {
  const judge = (facts) => arbiter.judge(readings(facts), { framework });
  expect(judge({ "light.a": "off" })).toMatchObject({
    verdict: null,
    survivors: ["b", "c"],
    rejected_paths: [
      { candidate: "a", reason: "contradicts_fact", fact: { subject: "light.a", value: "off" } },
    ],
  });
  expect(judge({ "light.a": "off", "light.c": "off" })).toMatchObject({ verdict: "b", survivors: ["b"] });
  expect(judge({ "light.a": "off", "light.b": "off", "light.c": "off" })).toMatchObject({
    status: "rejected",
    undecided: "all_ruled_out",
    survivors: [],
  });
});

test.each([
  ["asiddha", "unproven_source", word("ben", "shut", { root: "cy", derivation: "reported" })],
  ["badhita", "stale", sensor("b", "shut", { age_s: 4000 })],
  ["viruddha", "contrary_source", sensor("b", "shut", { record: { right: 0, wrong: 3 } })],
  ["savyabhicara", "erratic_source", sensor("b", "shut", { record: { right: 4, wrong: 2 } })],
])("nyaya finds %s", (check, reason, flawed) => {
  const trace = by("nyaya", sensor("a", "open"), flawed);
  expect(trace).toMatchObject({ verdict: "open", rejected_paths: [{ candidate: "shut", reason, check }] });
  expect(trace.votes[1]).toMatchObject({ weight: 0, discounted: reason });
  expect(trace.states_visited.join(" ")).toBe(
    "Nyaya Samshaya Pramana PanchaAvayava Tarka Hetvabhasa Nirnaya",
  );
});

test("the frameworks differ", () => {
  const verdicts = (...evidence) => FRAMEWORKS.map((framework) => by(framework, ...evidence).verdict);
  const [open, shut] = ["open", "shut"];
  const erratic = { record: { right: 4, wrong: 2 } };
  expect(verdicts(sensor("a", open), sensor("b", open), sensor("c", shut))).toEqual([
    open,
    open,
    null,
    open,
    null,
    open,
  ]);
  expect(verdicts(sensor("a", open), word("ana", shut))).toEqual([null, null, open, open, open, null]);
  expect(verdicts(sensor("a", open), sensor("b", shut, erratic))).toEqual([
    null,
    open,
    null,
    open,
    open,
    null,
  ]);
});

test("kripke does not let a witness of an impossible world prune another", () => {
  const evidence = [sensor("a", "running"), sensor("a", "idle", { denies: true }), word("ana", "idle")];
  const input = { ...about(...evidence), assumes: { running: { plug: ["on"] } } };
  const judge = (plug) => arbiter.judge({ ...input, facts: { plug } }, { framework: "kripke" });
  expect([judge("on").verdict, judge("off").verdict]).toEqual(["running", "idle"]);
});

test("bayesian suspects a reading that has long stood still, but not enough to settle one against one", () => {
  const [moved, still] = [{ changed_s: 60 }, { changed_s: 1e6 }];
  expect(by("bayesian", sensor("a", "open", moved), sensor("b", "shut", still)).verdict).toBeNull();
  const pair = [sensor("b", "shut", still), sensor("c", "shut", still)];
  expect(by("bayesian", sensor("a", "open", moved), ...pair).verdict).toBeNull();
  expect(by("bayesian", sensor("a", "open", moved), word("ana", "open"), pair[0]).verdict).toBe("open");
});

test("bayesian does not go by one sensor that has often been wrong", () => {
  const shaky = sensor("a", "open", { record: { right: 3, wrong: 3 } });
  expect(by("bayesian", shaky)).toMatchObject({
    verdict: null,
    undecided: "unreliable_source",
    survivors: ["open"],
  });
  expect(by("bayesian", shaky, word("ana", "open")).verdict).toBe("open");
});

test("an unknown framework lists the known ones", () => {
  expect(() => by("tarot")).toThrow(
    `There is no framework "tarot". Choose one of: ${FRAMEWORKS.join(", ")}.`,
  );
});
