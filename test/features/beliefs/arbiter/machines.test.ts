import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { arbitrate } from "../../../../src/cli/arbitrate.ts";
import { createArbiter } from "../../../../src/features/beliefs/arbiter/arbiter.ts";
import { MAX_STEPS } from "../../../../src/features/beliefs/arbiter/machine/compile.ts";
import { loadMachine } from "../../../../src/features/beliefs/arbiter/machine/load.ts";
import { about, outsider, sensor, word } from "./cases.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "arbiter-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function save(content, file = join(scratch(), "mine.json")) {
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return file;
}

const machine = (states, more = {}) => ({
  machine: "mine",
  version: "1",
  initialState: Object.keys(states)[0],
  states,
  ...more,
});
const load = (states, more) => loadMachine(save(machine(states, more)));
const to = (target, guard) => ({ target, guard });
const DECIDE = { do: "resolveAndSynthesize" };
const CLEAR = about(sensor("a", "open"));
const SENSOR_AND_PERSON = about(sensor("a", "open"), word("ana", "shut"));

const CHOOSER = machine(
  {
    Pick: {
      type: "choice",
      transitions: [
        to("SanskritWay", "selectFramework == 'SANSKRIT'"),
        to("KripkeWay", "selectFramework=='KRIPKE'"),
      ],
    },
    SanskritWay: {
      type: "composite",
      initial: "Doubt",
      states: {
        Doubt: { onEntry: "initializeContext", transitions: [to("Test", "hasValidKnowledgeSources")] },
        Test: { do: "critiqueAndValidate", transitions: [to("Ask", "requiresHumanReview"), to("Settle")] },
        Settle: { ...DECIDE, onExit: "emitTrace" },
      },
    },
    KripkeWay: { do: ["performInference", "resolveAndSynthesize"] },
    Ask: { type: "final" },
  },
  {
    frameworks: { SANSKRIT: { enabled: true }, KRIPKE: { enabled: true }, HYBRID: { enabled: false } },
    globalActions: { onEntry: "initializeContext", onExit: "finalizeOutput" },
  },
);

test("a choice follows the framework, and a state's name says whose callbacks it gets", () => {
  const { judge } = loadMachine(save(CHOOSER));
  expect(judge(SENSOR_AND_PERSON, "kripke")).toMatchObject({
    verdict: "open",
    states_visited: ["Pick", "KripkeWay"],
  });
  expect(judge(SENSOR_AND_PERSON)).toMatchObject({
    framework: "nyaya",
    verdict: null,
    states_visited: ["Pick", "SanskritWay", "Doubt", "Test", "Ask"],
  });
  expect(judge(CLEAR, "SANSKRIT").verdict).toBe("open");
  expect(judge(about())).toMatchObject({
    status: "unknown",
    states_visited: ["Pick", "SanskritWay", "Doubt"],
  });
  expect(() => judge(CLEAR, "hybrid")).toThrow("Choose one of: nyaya, kripke.");
});

test("a machine that never resolves gives no verdict", () => {
  expect(load({ Idle: {} }).judge(CLEAR)).toMatchObject({ verdict: null, undecided: "not_resolved" });
});

test("exit actions run, a state's own and the machine's", () => {
  expect(load({ A: { onExit: "resolveAndSynthesize" } }).judge(CLEAR).verdict).toBe("open");
  expect(load({ A: {} }, { globalActions: { onExit: "resolveAndSynthesize" } }).judge(CLEAR).verdict).toBe(
    "open",
  );
});

test.each([
  ["subject == 'door'", true],
  ["subject == 'gate'", false],
  ["problem == 'none'", true],
  ["status == 'likely'", true],
  ["hasSufficientReputation", true],
  ["hasNoCriticalContradictions == 'false'", false],
  ["isHybridMergeReady", false],
])("the guard %s is %s", (guard, open) => {
  const { judge } = load({ A: { do: "classifyProblem", transitions: [to("B", guard)] }, B: {} });
  expect(judge(CLEAR).states_visited.includes("B")).toBe(open);
});

const spinning = { initial: "Spin", states: { Spin: { ...DECIDE, transitions: [to("Spin")] } } };

test.each([
  ["two states", { A: { ...DECIDE, transitions: [to("B")] }, B: { transitions: [to("A")] } }],
  ["one state", spinning.states],
  ["a composite", { A: { initial: "B", states: { B: DECIDE }, transitions: [to("A")] } }],
  ["a parallel state", { A: { type: "parallel", states: { B: DECIDE, C: DECIDE }, transitions: [to("A")] } }],
  ["two branches", { A: { type: "parallel", states: { B: spinning, C: spinning } } }],
])("a cycle of %s ends undecided, and says so", (_, states) => {
  const trace = load(states).judge(CLEAR);
  expect(trace).toMatchObject({ verdict: null, undecided: "step_limit", needs_followup: true });
  expect(trace.states_visited).toHaveLength(MAX_STEPS);
});

test("branches work apart, and are merged by the strategy", () => {
  const states = { Kripke: { do: ["performInference", "resolveAndSynthesize"] }, Consensus: DECIDE };
  const judge = (mergeStrategy) =>
    load({ Both: { type: "parallel", mergeStrategy, states } }).judge(SENSOR_AND_PERSON);
  expect(judge("reputationWeighted").verdict).toBe("open");
  expect(judge("unanimous")).toMatchObject({ verdict: null, undecided: "frameworks_disagree" });
});

test("a branch can leave its parallel state", () => {
  const leaving = { initial: "Look", states: { Look: { transitions: [to("Ask")] } } };
  const { judge } = load({ Both: { type: "parallel", states: { A: leaving, B: DECIDE } }, Ask: {} });
  expect(judge(CLEAR)).toMatchObject({ verdict: null, states_visited: ["Both", "A", "Look", "B", "Ask"] });
});

test("loading names every unknown state, guard, callback and plug-in at once", () => {
  const states = {
    A: { do: "guess", framework: "tarot", transitions: [to("Gone", "constructor"), to("B", "1 + 1 == 2")] },
    B: { type: "composite", initial: "Lost", states: { C: { onExit: "toString" } } },
  };
  const faults = [
    'A: there is no plug-in "tarot"',
    'A: there is no callback "guess"',
    'B.C: there is no callback "toString"',
    'B: there is no state "Lost" to start in',
    'A: there is no guard "constructor"',
    'A: there is no state "Gone"',
    'A: there is no guard "1 + 1 == 2"',
  ];
  expect(() => load(states)).toThrow(faults.join("\n  "));
});

const nested = (depth) => ({ A: depth > 1 ? { initial: "A", states: nested(depth - 1) } : DECIDE });

test.each([
  ["nest no more than 8 deep", nested(9)],
  ["more than 200 states", Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`S${n}`, {}]))],
  ["over 65536 bytes", { A: { description: "x".repeat(70000) } }],
  ["states.A.transition: there is no such key", { A: { transition: [] } }],
  ["needs an initial state", { A: { states: { B: {} } } }],
  ["is in a parallel branch", { A: { transitions: [to("C")] }, B: { type: "parallel", states: { C: {} } } }],
])("a machine is refused: %s", (message, states) => {
  expect(() => load(states)).toThrow(message);
});

test("odd names, deep nesting, a byte order mark and CRLF are all fine", () => {
  expect(load({ "a.b #c": { transitions: [to("end")] }, end: DECIDE }).judge(CLEAR).verdict).toBe("open");
  expect(load(nested(8)).judge(CLEAR).verdict).toBe("open");
  const windows = `\uFEFF${JSON.stringify(CHOOSER, null, "\t").replaceAll("\n", "\r\n")}`;
  expect(loadMachine(save(windows)).judge(CLEAR)).toEqual(loadMachine(save(CHOOSER)).judge(CLEAR));
});

test("the owner's folder is followed, and a bad file keeps its last good version and spoils no other", () => {
  const [folder, log] = [join(scratch(), "machines"), { warn: vi.fn() }];
  const arbiter = createArbiter({ folder, log });
  const put = (file, content) => save(content, join(folder, file));
  const version = () => arbiter.judge(CLEAR, { framework: "mine" }).machine.version;
  expect(arbiter.problems()).toEqual([]);

  mkdirSync(folder);
  put("mine.json", machine({ A: DECIDE }));
  expect(version()).toBe("1");
  put("mine.json", machine({ A: DECIDE }, { version: "1.1" }));
  expect(version()).toBe("1.1");

  put("mine.json", "{");
  put("copy.json", machine({ A: {} }));
  put("usurper.json", machine({ A: {} }, { machine: "Kripke" }));
  put("._mine.json", "\0");
  expect(arbiter.problems()).toEqual([
    { file: "mine.json", message: expect.stringContaining("mine.json cannot be read") },
    { file: "copy.json", message: 'mine.json already has the name "mine"' },
    { file: "usurper.json", message: expect.stringContaining("is built in") },
  ]);
  expect(version()).toBe("1.1");
  expect(arbiter.frameworks().slice(6)).toEqual([{ name: "mine", version: "1.1", origin: "owner" }]);
  expect(log.warn).toHaveBeenCalledTimes(3);

  rmSync(folder, { recursive: true });
  expect(version).toThrow('There is no framework "mine"');
});

function printed(input, flags = {}) {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => print.mockRestore());
  arbitrate(save(input), flags);
  return JSON.parse(print.mock.lastCall[0]);
}

test("arbitrate prints a trace, by a framework or by a machine's file", () => {
  const input = about(sensor("contact", "open"), outsider("agent", "shut", { root: "mail" }));
  expect(printed(input)).toMatchObject({ framework: "bayesian", verdict: "open", needs_followup: false });
  expect(printed(input, { framework: "nyaya" }).states_visited).toContain("Tarka");
  expect(printed(input, { framework: "kripke", machine: save(CHOOSER) }).states_visited).toContain(
    "KripkeWay",
  );
});

test("arbitrate takes numbers and booleans, needs few keys, and names what is wrong", () => {
  expect(printed(about({ value: 21, source: "a" }, { value: "21", source: "b" })).verdict).toBe("21");
  expect(printed(about({ value: false, source: "a" })).verdict).toBe("false");
  expect(() => printed(about({ value: null, source: "a" }))).toThrow("evidence[0].value: expected text");
  const warned = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(printed(about({ value: "on", source: "a", untrused: true })).verdict).toBe("on");
  expect(warned.mock.calls).toEqual([
    [expect.stringContaining("evidence[0].untrused: there is no such key")],
  ]);
  warned.mockRestore();
});
