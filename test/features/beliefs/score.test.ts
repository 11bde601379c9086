import { expect, test } from "vitest";
import { weigh } from "../../../src/features/beliefs/score.ts";
import { about, FROZEN_GPS, outsider, sensor, word } from "./arbiter/cases.ts";

const crowd = Array.from({ length: 50 }, (_, n) => outsider(`mail-${n}`, "open", { provenance: "attested" }));
const [good, bad] = [{ record: { right: 20, wrong: 0 } }, { record: { right: 2, wrong: 5 } }];

test.each([
  ["a fresh sensor", [sensor("a", "open")], "likely", "open"],
  ["two that agree", [sensor("a", "open"), sensor("b", "open")], "accepted", "open"],
  ["two that disagree", [sensor("a", "open"), sensor("b", "shut")], "contested", null],
  ["two against one", [sensor("a", "open"), sensor("b", "open"), sensor("c", "shut")], "likely", "open"],
  ["a plain statement", [word("ana", "open")], "likely", "open"],
  ["a hedged one", [word("ana", "open", { weight: 0.5 })], "tentative", "open"],
  ["a reported one", [word("ana", "open", { root: "ben", derivation: "reported" })], "tentative", "open"],
  ["a person against a sensor", [word("ana", "shut"), sensor("a", "open")], "contested", null],
  ["a fading sensor", [sensor("a", "open", { age_s: 9000 })], "tentative", "open"],
  ["a lapsed one", [sensor("a", "open", { age_s: 10800 })], "unknown", null],
  ["one that does not age", [sensor("a", "open", { age_s: 1e9, fresh_for_s: undefined })], "likely", "open"],
  [
    "a good record against a bad one",
    [sensor("a", "open", good), sensor("b", "shut", bad)],
    "likely",
    "open",
  ],
  ["a denial", [word("ana", "open", { denies: true })], "rejected", null],
  [
    "a denial against a claim",
    [word("ana", "open", { denies: true }), word("ben", "open")],
    "contested",
    null,
  ],
  ["an outsider's denial", [outsider("mail", "open", { denies: true })], "unknown", null],
  ["fifty outsiders", crowd, "tentative", "open"],
  ["fifty outsiders against a sensor", [...crowd, sensor("a", "shut")], "likely", "shut"],
])("%s", (_, evidence, status, verdict) => {
  expect(weigh(about(...evidence))).toMatchObject({ status, verdict });
});

test("a frozen GPS and its mirror yield to the router, and stay in view with their age", () => {
  expect(weigh(FROZEN_GPS)).toMatchObject({
    status: "likely",
    verdict: "away",
    votes: [
      { root: "gps", age_s: 86400, weight: 0, discounted: "stale", repeated_by: ["person"] },
      { root: "router", weight: 1, repeated_by: [] },
    ],
  });
});

test("the score is the documented arithmetic", () => {
  const told = word("ana", "shut", { derivation: "reported", weight: 0.5, age_s: 7200 });
  const { candidates, votes } = weigh(about(sensor("a", "open"), told));
  expect(votes[1].weight).toBeCloseTo(0.6 * 0.7 * 0.5 * 0.5);
  expect(candidates[0].score).toBeCloseTo(1 / (1 + 0.105 + 0.4));
});

test("a newer value supersedes in a changing state, and contests in a lasting one", () => {
  const input = about(word("ana", "drawer", { age_s: 60 }), word("ana", "hook"));
  expect(weigh(input)).toMatchObject({
    verdict: "hook",
    votes: [{ discounted: "superseded" }, { weight: 0.6 }],
  });
  expect(weigh({ ...input, scope: "lasting" })).toMatchObject({ verdict: null, status: "contested" });
});

test("a root can go back to an earlier value, but a late relay cannot take it there", () => {
  const history = [word("ana", "drawer", { age_s: 90 }), word("ana", "hook", { age_s: 60 })];
  expect(weigh(about(...history, word("ana", "drawer"))).verdict).toBe("drawer");
  expect(weigh(about(...history, word("ben", "drawer", { root: "ana" }))).verdict).toBe("hook");
});

test("P7: saying it again does not make it fresh", () => {
  const old = word("ana", "open", { age_s: 7200 });
  expect(weigh(about(old, word("ana", "open"))).candidates).toEqual(weigh(about(old)).candidates);
});

test("P6, P7: a chain of relays leads back to its first root, and keeps its mark", () => {
  const chain = [
    outsider("a", "open", { root: "mail" }),
    sensor("b", "open", { root: "a" }),
    sensor("c", "open", { root: "b" }),
  ];
  expect(weigh(about(...chain))).toMatchObject({
    status: "tentative",
    votes: [{ root: "mail", provenance: "believed", untrusted: true, repeated_by: ["b", "c"] }],
  });
});

test("P7: sources that only cite each other are one vote", () => {
  const ring = [
    word("b", "open", { root: "c" }),
    word("c", "open", { root: "b" }),
    word("a", "open", { root: "c" }),
  ];
  expect(weigh(about(...ring)).candidates).toMatchObject([{ roots: ["b"] }]);
});

test("P1: what was generated is no evidence, nor is a relay of it", () => {
  const input = about(
    sensor("model", "open", { provenance: "synthesized" }),
    word("a", "open", { root: "model" }),
  );
  expect(weigh(input)).toMatchObject({ status: "unknown", votes: [{ discounted: "synthesized" }] });
});
