import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createArbiter } from "../../../../src/features/beliefs/arbiter/arbiter.ts";
import { about, outsider, sensor } from "./cases.ts";

const imported = vi.hoisted(() => vi.fn());
vi.mock("../../../../src/sandbox/pure.ts", (original) => {
  imported();
  return original();
});

const TIE = about(sensor("gps", "home"), sensor("router", "away"));
const MANUAL = readFileSync(join(import.meta.dirname, "../../../../docs/reference/beliefs.md"), "utf8");
const [, EXAMPLE] = /```js\n(.*?)```/s.exec(MANUAL);
const inferring = (body) => `const callbacks = { performInference(context) { ${body} } };`;
const machine = (state) =>
  JSON.stringify({ machine: "mine", version: 1, initialState: "A", states: { A: state } });

function house(files) {
  const folder = mkdtempSync(join(tmpdir(), "arbiter-"));
  const put = (file, text) => writeFileSync(join(folder, file), text);
  for (const [file, text] of Object.entries(files)) put(file, text);
  const arbiter = createArbiter({ folder });
  onTestFinished(() => {
    arbiter.stop();
    rmSync(folder, { recursive: true });
  });
  const by = (framework, input = TIE) => arbiter.judge(input, { framework });
  return { ...arbiter, by, put, remove: (file) => rmSync(join(folder, file)) };
}

test("a house with no plug-in judges at once, and does not load the sandbox", async () => {
  const { by, loaded } = house({ "mine.json": machine({ do: "resolveAndSynthesize" }) });
  expect(by("mine").undecided).toBe("counterbalanced");
  await loaded();
  expect(imported).not.toHaveBeenCalled();
});

test("the manual's plug-in judges, is read again, and keeps its last good version", async () => {
  const { by, put, remove, frameworks, problems } = house({ "gps.js": EXAMPLE });
  expect(frameworks().at(-1)).toMatchObject({ name: "gps", origin: "owner" });
  const first = await by("gps");
  expect(first).toMatchObject({ framework: "gps", verdict: "away", provenance: "believed" });
  expect(imported).toHaveBeenCalled();

  put("gps.js", EXAMPLE.replace('"1"', '"2.0"').replace('"gps"', '"router"'));
  expect(await by("gps")).toMatchObject({ verdict: "home", machine: { version: "2.0" } });
  put("gps.js", "\nconst callbacks = ;");
  expect((await by("gps")).verdict).toBe("home");
  expect(problems()).toEqual([{ file: "gps.js", message: expect.stringMatching(/^line 2: SyntaxError/) }]);
  remove("gps.js");
  expect(() => by("gps")).toThrow("There is no framework");
});

test("a machine can name a plug-in, whose source is then part of its digest", async () => {
  const state = { framework: "gps", do: ["computeEpistemicWeights", "resolveAndSynthesize"] };
  const { by, put, remove, problems } = house({ "mine.json": machine(state) });
  expect(problems()[0].message).toContain('there is no plug-in "gps"');
  put("gps.js", EXAMPLE);
  const [first, other] = await Promise.all([by("mine"), by("mine", about(sensor("contact", "open")))]);
  expect([first.verdict, other.verdict, problems()]).toEqual(["away", "open", []]);
  put("gps.js", EXAMPLE.replace("/ 4", "/ 40"));
  expect((await by("mine")).machine.digest).not.toBe(first.machine.digest);
  remove("gps.js");
  expect((await by("mine")).undecided).toBe("plugin_failed");
});

test("plug-ins that cannot be loaded are named, and not offered", async () => {
  const { loaded, problems, frameworks } = house({
    "empty.js": "",
    "kripke.js": EXAMPLE,
    "typo.js": "const callbacks = { infer() {} };",
  });
  await loaded();
  expect(problems()).toEqual([
    { file: "empty.js", message: expect.stringContaining("must define callbacks") },
    { file: "kripke.js", message: expect.stringContaining("is built in") },
    { file: "typo.js", message: 'there is no callback "infer"' },
  ]);
  expect(frameworks().filter(({ origin }) => origin === "owner")).toEqual([]);
});

test.each([
  ["for (;;);", "computed for over"],
  ["const a = []; for (;;) try { a.push(new Uint8Array(4e6)); } catch {}", "memory"],
  ["hub.http('x');", "'hub' is not defined"],
  ["return { votes: [...context.votes, ...context.votes] };", "the same votes"],
  ["return { votes: context.votes.map((vote) => ({ ...vote, value: 'ajar' })) };", "the same votes"],
  ["return { ruled_out: [{ candidate: 'ajar', reason: 'stale' }] };", "no vote names"],
  ["return { withheld: 'because' };", "withheld"],
])("a plug-in that does %s leaves the verdict undecided", async (body, message) => {
  const { by, problems } = house({ "bad.js": inferring(body) });
  const trace = await by("bad", about(sensor("contact", "open")));
  expect(trace).toMatchObject({ verdict: null, undecided: "plugin_failed", needs_followup: true });
  expect(problems()).toEqual([{ file: "bad.js", message: expect.stringContaining(message) }]);
});

test("P6: a plug-in cannot launder an outsider, revive a vote or dictate the verdict", async () => {
  const body = `return {
    votes: context.votes.map((vote) => ({ ...vote, weight: 9, untrusted: false, provenance: "attested" })),
    outcome: { verdict: "ajar" },
  };`;
  const input = about(outsider("mail", "open"), sensor("model", "shut", { provenance: "synthesized" }));
  const { by } = house({ "eager.js": inferring(body) });
  const [trace, plain] = [await by("eager", input), by("consensus", input)];
  expect(trace).toMatchObject({ votes: plain.votes, verdict: plain.verdict, needs_followup: true });
});

test("a machine that goes round a plug-in ends", async () => {
  const state = { framework: "idle", do: "performInference", transitions: [{ target: "A" }] };
  const { by } = house({ "idle.js": inferring(""), "mine.json": machine(state) });
  expect(await by("mine")).toMatchObject({ verdict: null, undecided: "step_limit" });
});
