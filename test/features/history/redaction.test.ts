import { expect, onTestFinished, test } from "vitest";
import { BATCH } from "../../../src/features/history/retention/derivation.ts";
import { verifyChain } from "../../../src/features/history/verify.ts";
import { openDataFolder } from "../../../src/store/data-folder.ts";
import { filesWith } from "../../support/folder.ts";
import { temporaryFolder } from "../../support/hub.ts";
import { createRig, MIRRORED, obeys, owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const DAY_MS = 24 * 3600_000;
const TEXT = { ...MIRRORED, attributes: { mode: "text", min: 0, max: 100 } };
const fail = (error) => expect.fail(error.stack);

function house(more) {
  const rig = createRig(more);
  rig.add("light.a", "off", { onSend: obeys() });
  rig.add("light.mute", "on");
  rig.add("light.b", "off", { onSend: obeys() });
  rig.add("input_text.note", "", { ...TEXT, onSend: ({ params }, report) => report(params.value, 20) });
  rig.add("lock.door", "locked", { onSend: obeys() });
  return Object.assign(rig, {
    hear: (text) => rig.hub.voice.record(owner, { text, language: "en", usage: [] }),
    redact: (subject, how, who = owner) => rig.finish(rig.hub.ledger.redact(who, subject, how)),
    redacted: () =>
      rig.hub.receipts(owner, { limit: 100 }).flatMap(({ id, redacted }) => (redacted ? id : [])),
    holds: (text) =>
      JSON.stringify([rig.store.chain, rig.store.receipts({}), rig.store.kept, rig.store.notes]).includes(
        text,
      ),
    flaw: () => verifyChain(rig.store.key, rig.store.entries(1, 1e6)).flaw,
  });
}

test("P8: a receipt's words go, while its shape, its links and the chain stay, and the redaction is recorded", async () => {
  const rig = house();
  const before = rig.run(
    "input_text.note",
    "set_value",
    { value: "biopsy at nine" },
    { heard: rig.hear("note biopsy at nine") },
  );
  const shapes = () =>
    rig.hub.trace(owner, before.id).entries.map(({ words: _, text: __, ...shape }) => shape);
  const shapesBefore = shapes();

  expect(await rig.redact({ receipt: before.id }, { dry_run: true })).toMatchObject({
    entry: null,
    entries: 4,
  });
  expect(rig.holds("biopsy")).toBe(true);
  const { entry } = await rig.redact({ receipt: before.id }, { reason: "private" });
  expect([rig.holds("biopsy"), rig.flaw()]).toEqual([false, undefined]);
  expect(shapes()).toEqual(shapesBefore);
  expect(rig.hub.receipt(owner, before.id)).toMatchObject({
    ...{ redacted: true, device: "input_text.note", params: {}, state: "verified", history: before.history },
    evidence: { grade: "controller" },
  });
  expect(rig.store.entry(entry)).toMatchObject({ kind: "redaction", actor: owner.id });
  expect(JSON.parse(rig.store.entry(entry).words)).toMatchObject({
    reason: "private",
    entries: [
      [2, 2],
      [4, 6],
    ],
  });
  expect(await rig.redact({ receipt: before.id })).toMatchObject({ entry: null, entries: 0 });
});

test("it follows what was derived, and spares what only brought it about or was superseded by it", async () => {
  const rig = house();
  rig.hub.policy.grant(owner, { requester: "mqtt", device: "lock.door", command: "unlock" });
  rig.run("light.b", "turn_on", {}, { id: "cause" });
  rig.ask("light.mute", "turn_off", {}, { id: "superseded" });
  const heard = rig.hear("open up and light the way");
  rig.ask("lock.door", "unlock", {}, { id: "named", heard, causes: ["cause"] });
  rig.run("light.mute", "turn_on", {}, { id: "same sentence", heard });
  rig.run("light.a", "turn_off", {}, { id: "derived", causes: ["named"] });
  rig.run("lock.door", "unlock", {}, { id: "same grant" });

  await rig.redact({ receipt: "named" });
  expect(rig.redacted()).toEqual(["derived", "same sentence", "named"]);
  expect(rig.hub.receipt(owner, "superseded").state).toBe("superseded");
  expect(
    rig.hub
      .trace(owner, "named")
      .entries.filter(({ words }) => words)
      .map(({ kind }) => kind),
  ).toEqual([...["policy", "request", "attempt", "outcome"]]);
});

test("a member goes with its whole request, and a request with all who shared its send", async () => {
  const rig = house();
  const { id, members } = rig.run({ devices: ["light.a", "light.b"] }, "turn_on");
  rig.ask("input_text.note", "set_value", { value: "biopsy" }, { id: "one" });
  rig.run("input_text.note", "set_value", { value: "biopsy" }, { id: "other" });
  await rig.redact({ receipt: members[1].id });
  expect(rig.redacted().sort()).toEqual([id, ...members.map((member) => member.id)].sort());
  await rig.redact({ containing: "biopsy" });
  expect([rig.holds("biopsy"), rig.flaw()]).toEqual([false, undefined]);
});

test("by text, it finds watched calls, refused requests, tasks and people who have left, but no field's name", async () => {
  const rig = house();
  rig.call("input_text.note", "set_value", { value: "call Dr. Müller" });
  rig.run("light.MÜLLER", "turn_on");
  const acceptance = [{ device: "light.a", when: { is: "on" } }];
  const terms = { title: "Wait for Müller", allowed: [{ device: "light.a" }], acceptance, budget: 5 };
  const task = await rig.finish(rig.hub.tasks.create(owner, terms, 60_000));
  const token = rig.hub.policy.createToken(owner, { name: "Müller", role: "adult" });
  rig.person("owner");
  rig.wait(600_000);
  expect(rig.hub.tasks.get(owner, task.id).state).toBe("expired");

  expect(await rig.redact({ containing: "requested_by" })).toMatchObject({ entries: 0, receipts: 0 });
  expect(await rig.redact({ containing: "müller" })).toMatchObject({ receipts: 2, in_household: true });
  rig.hub.policy.revokeToken(owner, token.id);
  expect(await rig.redact({ containing: "müller" })).toMatchObject({ in_household: false });
  expect([rig.holds("Müller"), rig.holds("MÜLLER"), rig.flaw()]).toEqual([false, false, undefined]);
  expect(() => rig.restart()).not.toThrow();
});

test("the arbiter's verdict on a sentence goes with the sentence, and with its time", async () => {
  const lamps = [
    ["light.a", "Reading lamp", "off", "Study"],
    ["light.b", "Reading lamp", "on", "Hall"],
  ];
  const talk = createTalk(lamps, { retention: { transcriptDays: 1, onError: fail } });
  async function judged(text) {
    const [{ id }] = (await talk.turn(text, { conversation: text })).receipts;
    const [verdict] = talk.hub.trace(owner, id).entries[0].words.verdicts;
    return { id, subject: () => talk.beliefs.verdict(owner, verdict).subject };
  }
  const first = await judged("switch off the reading lamp");
  talk.report("light.a", "on");
  const second = await judged("turn off the reading lamp");
  await talk.finish(talk.hub.ledger.redact(owner, { receipt: first.id }));
  expect(first.subject).toThrow("no verdict");
  expect(second.subject()).toBe("turn off the reading lamp");
  talk.wait(2 * DAY_MS);
  await talk.finish(talk.roll());
  await talk.finish(talk.roll());
  expect(second.subject).toThrow("no verdict");
});

test("a reading that comes late does not bring the words back", async () => {
  const rig = house();
  rig.add("input_text.slow", "", TEXT);
  const receipt = rig.ask("input_text.slow", "set_value", { value: "biopsy" });
  for (let waits = 0; waits < 600 && !receipt().final; waits++) rig.wait(100);
  await rig.redact({ receipt: receipt().id });
  rig.report("input_text.slow", "biopsy");
  rig.wait(100);
  expect(receipt()).toMatchObject({ state: "verified", reason: "late", redacted: true });
  expect(rig.holds("biopsy")).toBe(false);
});

test("a redaction that a crash cut off is finished after the next start", async () => {
  const rig = house({ retention: { transcriptDays: 30, onError: fail } });
  const receipt = rig.ask("input_text.note", "set_value", { value: "biopsy" });
  rig.wait(100);
  const { redact } = rig.store.retention;
  rig.store.retention.redact = () => Promise.reject(new Error("the power failed"));
  await expect(rig.redact({ receipt: receipt().id })).rejects.toThrow("will be finished later");
  rig.store.retention.redact = redact;
  rig.restart();
  rig.wait(10_000);
  const isHeld = () => {
    rig.wait();
    return rig.holds("biopsy");
  };
  await expect.poll(isHeld, { interval: 1, timeout: 10_000 }).toBe(false);
  expect(rig.flaw()).toBeUndefined();
});

test("it is refused to all but owners, for what is under way, and for the ledger's own records", async () => {
  const rig = house();
  const held = rig.ask("lock.door", "unlock");
  expect(() => rig.hub.ledger.redact(rig.person("adult"), { entry: 2 })).toThrow("owner");
  await expect(rig.redact({ receipt: held().id })).rejects.toThrow("still under way");
  await expect(rig.redact({ entry: 1 })).rejects.toThrow("own record");
  await expect(rig.redact({ receipt: "none" })).rejects.toThrow("no recorded receipt");
  await expect(rig.redact({ containing: "biopsy" }, { reason: "the Biopsy" })).rejects.toThrow(
    "the reason stays",
  );
  expect(rig.store.chain.filter(({ words }) => words === null)).toEqual([]);
});

test("transcripts leave the files after their time, and the commands that came of them stay", async () => {
  const data = temporaryFolder();
  const { store, close } = openDataFolder(data, fail);
  onTestFinished(close);
  const rig = house({ store, retention: { transcriptDays: 2, onError: fail } });
  async function pass(days) {
    for (let round = 0; round < days * 4; round++) {
      rig.wait(DAY_MS / 4);
      await rig.finish(rig.roll());
    }
  }
  for (let n = 0; n < 300; n++) rig.hear(`an old sentence ${"of some length ".repeat(n % 40)}`);
  const { id } = rig.run("light.a", "turn_on", {}, { heard: rig.hear("an old sentence that did something") });
  await pass(1);
  rig.hear("a new sentence");
  await pass(1.5);

  expect(filesWith(data, "an old sentence")).toEqual([]);
  expect(filesWith(data, "a new sentence")).not.toEqual([]);
  expect(rig.hub.trace(owner, id).entries.map(({ words }) => !!words)).toEqual([false, true, true, true]);
  expect(rig.flaw()).toBeUndefined();
});

test("a short text must begin a word, and a longer one is found inside any", async () => {
  const rig = house();
  for (const value of ["Ted's party", "Frauenarzttermin"]) rig.run("input_text.note", "set_value", { value });
  rig.run("light.a", "turn_on", {}, { heard: rig.hear("lamp on") });
  const found = async (containing) => (await rig.redact({ containing }, { dry_run: true })).receipts;
  // The second command met the first one's text.
  expect(await found("Ted")).toBe(2);
  expect([await found("Tom"), await found("Eve"), await found("(.*)")]).toEqual([0, 0, 0]);
  expect(await found("Arzttermin")).toBe(1);
});

test("a name on more entries than one batch takes goes from all of them", async () => {
  const rig = house({ commandsPerMinute: 1e9 });
  const requester = { ...rig.person("adult"), name: "Annabel" };
  for (let n = 0; n < BATCH + 10; n++) {
    rig.hub.request({ requester, to: "light.none", command: "on", params: {} });
    rig.wait(1000);
  }
  expect(await rig.redact({ containing: "Annabel" }, { dry_run: true })).toMatchObject({
    receipts: BATCH,
    more: true,
  });
  expect(await rig.redact({ containing: "Annabel" })).toMatchObject({ receipts: BATCH + 10, more: false });
  expect([rig.holds("Annabel"), rig.flaw()]).toEqual([false, undefined]);
});

test("what was typed as a device goes, whatever the request was refused for", async () => {
  const rig = house();
  rig.run("light.a", "turn_on", {}, { id: "taken" });
  rig.run("biopsy at nine", "biopsy", {}, { id: "taken" });
  await rig.redact({ containing: "biopsy" });
  expect(rig.holds("biopsy")).toBe(false);
});

test("a name goes from the file even after the watched calls that had it have lapsed", async () => {
  const data = temporaryFolder();
  const { store, close } = openDataFolder(data, fail);
  onTestFinished(close);
  const rig = house({ store });
  rig.call(rig.add("light.c", "off", { onSend: obeys(), name: "Zebulon's lamp" }), "turn_on");
  rig.report("light.c", "on");
  rig.wait(9 * DAY_MS);
  rig.flush();
  expect(filesWith(data, "Zebulon")).not.toEqual([]);
  await rig.redact({ containing: "Zebulon" });
  expect(filesWith(data, "Zebulon")).toEqual([]);
});

test("a clock that is behind takes no transcript early, and one that ran ahead keeps none for good", async () => {
  const ahead = house();
  ahead.wait(300 * DAY_MS);
  ahead.store.keep([], 0, { transcripts: ahead.hear("a sentence") });
  ahead.wait(1000);
  const rig = house({ store: ahead.store, retention: { transcriptDays: 1, onError: fail } });
  async function pass(ms) {
    rig.wait(ms);
    for (let rounds = 0; rounds < 2; rounds++) await rig.finish(rig.roll());
    return rig.holds("a sentence");
  }
  expect([await pass(11_000), await pass(2 * DAY_MS)]).toEqual([true, false]);
});

test("a text is found in what a replay keeps of a reading, and not in how that is spelt", async () => {
  const rig = house();
  const found = async (containing) => (await rig.redact({ containing }, { dry_run: true })).receipts;
  rig.ask("light.mute", "turn_off");
  rig.run("light.mute", "turn_on");
  rig.report("input_text.note", "biopsy");
  rig.run("input_text.note", "no_such_command");
  expect(rig.holds("after")).toBe(true);
  expect([await found("after"), await found("biopsy")]).toEqual([0, 1]);
});

test("a receipt's text goes from the later commands that met it on its device, and no further", async () => {
  const rig = house();
  const note = (value, id) => rig.run("input_text.note", "set_value", { value }, { id });
  const effects = [{ route: "input_text.note", command: "set_value" }];
  rig.add("script.notes", "off", { contents: { type: "script", effects } });
  note("biopsy", "named");
  rig.run("script.notes", "turn_on", {}, { id: "around", requester: owner });
  note("milk", "next");
  note("bread", "later");
  await rig.redact({ receipt: "named" });
  expect([rig.holds("biopsy"), rig.redacted(), rig.flaw()]).toEqual([
    false,
    ["next", "around", "named"],
    undefined,
  ]);

  note("on", "plain");
  rig.run("light.a", "turn_on");
  note("off", "met");
  note("on", "anew");
  note("off", "met anew");
  expect((await rig.redact({ receipt: "plain" })).receipts).toBe(2);
  expect(rig.redacted().slice(0, 2)).toEqual(["met", "plain"]);
});

test("the memories that a redaction deletes are counted, and a dry run leaves them", async () => {
  const talk = createTalk();
  await talk.say("remember that the map is in Zanzibar");
  const redact = (how) => talk.finish(talk.hub.ledger.redact(owner, { containing: "zanzibar" }, how));
  for (const how of [{ dry_run: true }, { dry_run: true }, {}]) expect((await redact(how)).memories).toBe(1);
  expect([(await redact()).memories, await talk.beliefs.list(owner, "stated")]).toEqual([0, []]);
});
