import { expect, test } from "vitest";
import { z } from "zod";
import { auditReceipts } from "../../../src/features/history/audit.ts";
import { createRig, MIRRORED, missesFirst, mqtt, obeys, owner } from "../../support/rig.ts";
import { createMemoryStore } from "../../support/store.ts";

const NO_BELIEFS = { pack: () => ({ beliefs: [], left_out: {} }), schema: z.never(), unpack: () => "" };
const NOTHING = { entries: 0, receipts: 0, beliefs: 0 };

/** Each has a key of its own, as two ledgers have. */
function hubNamed(key) {
  const rig = createRig({ store: Object.assign(createMemoryStore(), { key }) });
  rig.add("light.desk", "off", { onSend: obeys(), name: "Zanzibar lamp" });
  rig.add("light.mute", "off", { onRead: () => undefined, name: "Timbuktu lamp" });
  rig.add("lock.door", "locked", { onSend: obeys() });

  async function collect() {
    const lines = [];
    for await (const slice of rig.hub.transfer.export(owner, NO_BELIEFS)) lines.push(...slice);
    return JSON.parse(JSON.stringify(lines));
  }
  return Object.assign(rig, {
    export: () => rig.finish(collect()),
    import(lines, who = owner) {
      async function* read() {
        for (const [index, data] of lines.entries()) yield [{ line: index + 1, data }];
      }
      return rig.finish(rig.hub.transfer.import(who, read, NO_BELIEFS));
    },
    imported: () => rig.hub.receipts(owner, { imported: true, limit: 100 }),
    redact: (subject) => rig.finish(rig.hub.ledger.redact(owner, subject)),
    holds: (text) => rig.store.chain.some(({ words }) => words?.includes(text)),
  });
}

async function moved() {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  there.run("light.desk", "turn_on");
  const doubtful = there.run("light.mute", "turn_on");
  const file = await there.export();
  return { there, here, doubtful, file, report: await here.import(file) };
}

const ofType = (lines, type) => lines.filter((line) => line.type === type);

test("P1: an import brings nothing attested, and its why says whose word it is", async () => {
  const { there, here, file, report } = await moved();
  const receipt = here.imported().find(({ state }) => state === "verified");
  const { entries } = here.hub.trace(owner, receipt.id);
  const original = there.hub.trace(owner, "r1").entries;

  expect(report.added).toEqual({ entries: ofType(file, "entry").length, receipts: 2, beliefs: 0 });
  expect(JSON.stringify(file)).toContain('"attested"');
  expect([here.holds('"attested"'), receipt.evidence.provenance]).toEqual([false, "believed"]);
  expect(entries[0].text).toContain("another ledger's word");
  expect(entries.slice(1).map(({ at, text }) => [at, text])).toEqual(
    original.map(({ at, text }) => [at, text]),
  );
  expect(here.hub.receipts(owner, { limit: 100 })).toEqual([]);
  expect(here.hub.causes.why(owner, "light.desk").cause).toBeNull();
});

test("P5: an import opens no gate, sends nothing and tells no listener", async () => {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  there.hub.policy.grantAll(owner, [{ requester: "mqtt", device: "lock.door", command: "unlock" }]);
  there.person("owner");
  expect(there.run("lock.door", "unlock").state).toBe("verified");
  there.ask("light.mute", "turn_on");
  const file = await there.export();
  expect(file.at(-1).left_out).toMatchObject({ grants: 1, tokens: 1, people: 1, unfinished_receipts: 1 });

  await here.import(file);
  here.restart();
  here.wait(600_000);
  expect([here.sent, here.heard, here.store.policyEntries()]).toEqual([[], [], []]);
  expect(here.ask("lock.door", "unlock")().state).toBe("held");

  const [policy] = there.store.policyEntries();
  const forged = file.with(1, { ...file[1], kind: "policy", words: JSON.parse(policy.words) });
  await expect(here.import(forged)).rejects.toThrow("line 2: kind");
});

test("an imported receipt cannot be taken for one of the hub's own", async () => {
  const { here } = await moved();
  const { id } = here.imported().find(({ state }) => state === "uncertain");
  here.wait(8 * 24 * 3600_000);

  expect(here.run("light.desk", "turn_on", {}, { id: "r1" })).toMatchObject({ id: "r1", state: "verified" });
  expect(here.run("light.mute", "turn_on", {}, { id }).reason).toBe("id_in_use");
  expect(here.run("light.desk", "turn_off", {}, { requester: owner, causes: [id] }).reason).toBe(
    "bad_request",
  );
  expect(() => here.hub.settle(owner, id, true)).toThrow("cannot be settled");
  expect(() => here.hub.cancel(owner, id)).toThrow("already ended");
  expect(() => here.hub.receipt(mqtt, id)).toThrow("no receipt");
  expect(here.hub.receipts(mqtt, { imported: true, limit: 10 })).toEqual([]);
});

test("nothing is added twice: not by the same file, a later one, a hub's own, or by way of a third hub", async () => {
  const { there, here, doubtful, file } = await moved();
  const length = here.store.chain.length;
  expect((await here.import(file)).added).toEqual(NOTHING);
  expect((await here.import(await here.export())).added).toEqual(NOTHING);
  expect(here.store.chain.length).toBe(length);

  there.hub.settle(owner, doubtful.id, true);
  const later = await there.export();
  expect((await here.import(later)).added).toEqual({ entries: 2, receipts: 1, beliefs: 0 });
  await here.import(file);
  expect(
    here
      .imported()
      .map(({ state, revision }) => [state, revision])
      .sort(),
  ).toEqual([
    ["verified", 1],
    ["verified", 2],
  ]);

  const third = hubNamed("third");
  await third.import(await here.export());
  expect(
    third
      .imported()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(
    here
      .imported()
      .map(({ id }) => id)
      .sort(),
  );
  expect((await third.import(later)).added).toEqual(NOTHING);
  expect((await there.import(await third.export())).added.receipts).toBe(0);
});

test("redacted words do not come back, by an old export or by a later step of the same receipt", async () => {
  const { there, here, doubtful, file } = await moved();
  there.hub.settle(owner, doubtful.id, true);
  const later = await there.export();
  await there.redact({ containing: "Timbuktu" });
  await here.redact({ receipt: here.imported().find(({ state }) => state === "uncertain").id });

  await there.import(later);
  await here.import(file);
  expect((await here.import(later)).left_out).toEqual({ redacted_words: 2 });
  expect([there.holds("Timbuktu"), here.holds("Timbuktu")]).toEqual([false, false]);

  for (const hub of [there, here]) {
    const [anew, third] = [await hub.export(), hubNamed("third")];
    expect(JSON.stringify(anew)).not.toContain("Timbuktu");
    await third.import(anew);
    await third.import(later);
    expect(third.imported().map(({ name, state, redacted }) => [name, state, redacted])).toEqual([
      ["light.mute", "verified", true],
      ["Zanzibar lamp", "verified", undefined],
    ]);
  }
});

test("redacting an imported receipt takes what came of it, and leaves what caused it", async () => {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  const first = there.run("light.desk", "turn_on");
  const second = there.run("light.mute", "turn_on", {}, { causes: [first.id] });
  there.run("lock.door", "lock", {}, { causes: [second.id] });
  await here.import(await there.export());

  expect((await here.redact({ receipt: here.imported()[1].id })).receipts).toBe(2);
  expect(here.imported().map(({ redacted }) => redacted)).toEqual([true, true, undefined]);
});

test.each([
  ["right", undefined],
  ["years back", "2020-01-01T00:00:00.000Z"],
])(
  "what a size cap has dropped is not exported, and does not come back, with the clock %s",
  async (_, date) => {
    const { there, file } = await moved();
    const { entries, entry, head } = there.store;
    const kept = head().seq + 1;
    there.run("lock.door", "lock");
    Object.assign(there.store, {
      oldest: () => kept,
      entries: (from, limit) => entries(Math.max(from, kept), limit),
      entry: (seq) => (seq < kept ? undefined : entry(seq) && { ...entry(seq), ...(date && { at: date }) }),
    });
    there.restart();

    expect((await there.export()).at(-1)).toMatchObject({
      receipts: 1,
      left_out: { dropped_entries: kept - 1 },
    });
    const { added, left_out } = await there.import(file);
    expect([added, left_out]).toEqual([NOTHING, { too_old: file.length - 2 }]);
  },
);

test("every receipt of a long history is exported once, soon after its last entry", async () => {
  const there = hubNamed("there");
  const doubtful = there.run("light.mute", "turn_on");
  for (let count = 0; count < 200; count++) there.run("light.desk", "toggle");
  there.hub.settle(owner, doubtful.id, true);
  const file = await there.export();

  const receipts = ofType(file, "receipt");
  const lastEntryBefore = (line) => file.slice(0, file.indexOf(line)).findLast(({ seq }) => seq).seq;
  const lags = receipts.map((line) => lastEntryBefore(line) - line.head);
  expect([receipts.length, new Set(receipts.map(({ opened }) => opened)).size]).toEqual([201, 201]);
  expect(lags.filter((lag) => lag < 0 || lag > 256)).toEqual([]);
});

test("a request to many keeps its members, and the words of a transcript are left out", async () => {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  there.add("light.hall", "off", { ...MIRRORED, onSend: obeys() });
  there.call("light.hall", "turn_on");
  const heard = there.hub.voice.record(owner, { text: "lights, Ouagadougou", language: "en", usage: [] });
  there.run({ devices: ["light.desk", "light.mute"] }, "turn_on", {}, { heard });
  const { left_out, not_exported } = await here.import(await there.export());

  const whole = here.imported().find(({ members }) => members);
  const members = whole.members.map(({ id }) => here.hub.receipt(owner, id));
  expect(members.map(({ name, part_of }) => [name, part_of])).toEqual([
    ["Zanzibar lamp", whole.id],
    ["Timbuktu lamp", whole.id],
  ]);
  expect([left_out, not_exported.watched_calls, here.holds("Ouagadougou")]).toEqual([
    { transcripts: 1 },
    1,
    false,
  ]);
});

test("P8: an imported receipt is held to its entries, in the file and once it is stored", async () => {
  const { here, file } = await moved();
  const stored = here.store.receipts({ imported: true });
  const flipped = stored.map((storedReceipt) => ({
    ...storedReceipt,
    receipt: { ...storedReceipt.receipt, state: "failed" },
  }));
  expect(auditReceipts(stored, here.store.entry, 1)).toBeUndefined();
  expect(auditReceipts(flipped, here.store.entry, 1).problem).toContain('"state"');

  const altered = file.map((line) =>
    line.receipt ? { ...line, receipt: { ...line.receipt, state: "failed" } } : line,
  );
  expect((await hubNamed("third").import(altered)).left_out).toEqual({ altered_receipts: 2 });
});

test("a forged file cannot replace one of the hub's own receipts", async () => {
  const { there, file } = await moved();
  const before = there.hub.receipt(owner, "r1");
  const forged = file.map((line) =>
    line.receipt ? { ...line, receipt: { ...line.receipt, revision: 9 } } : line,
  );
  await there.import(forged);
  expect([there.hub.receipt(owner, "r1"), there.imported()]).toEqual([before, []]);
});

test("an import that the disk cut short is finished by the next", async () => {
  const { file, report } = await moved();
  const third = hubNamed("third");
  const { commit } = third.store;
  let commits = 0;
  third.store.commit = (...batch) => {
    if (++commits > 4) throw new Error("disk full");
    commit(...batch);
  };
  await expect(third.import(file)).rejects.toThrow("disk full");
  third.store.commit = commit;
  third.restart();

  const { added, known } = await third.import(file);
  expect(known.entries).toBeGreaterThan(0);
  expect([added.entries + known.entries, third.imported().length]).toEqual([report.added.entries, 2]);
});

test("one import runs at a time", async () => {
  const { here, file } = await moved();
  const [first, second] = await Promise.allSettled([here.import(file), here.import(file)]);
  expect([first.status, second.reason.reason]).toEqual(["fulfilled", "conflict"]);
});

test("what is recorded for a replay neither leaves in an export nor comes in with one", async () => {
  const { there, file } = await moved();
  expect(there.holds('"in":')).toBe(true);
  expect(JSON.stringify(file)).not.toContain('"in":');
  expect(file.at(-1).left_out.replay_entries).toBe(2);
  expect(file.at(-1).left_out).not.toHaveProperty("authority_entries");

  const third = hubNamed("third");
  const marks = [[0, "after", 1]];
  await third.import(
    file.map((line) => (line.words ? { ...line, words: { ...line.words, in: marks } } : line)),
  );
  expect([third.imported().length, third.holds('"in":')]).toEqual([2, false]);
});

test("the record of an import, which cannot be redacted, holds no name and no text from the file", async () => {
  const { file } = await moved();
  const third = hubNamed("third");
  const worded = file.with(0, { ...file[0], head: { seq: 1, hash: "Annabel" } });
  await expect(third.import(worded)).rejects.toThrow("line 1: head.hash");
  await third.import(file, { ...owner, name: "Annabel" });
  expect([third.imported().length, third.holds("Annabel")]).toEqual([2, false]);
});

test("redacting an imported receipt takes the other commands of its sentence", async () => {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  const heard = there.hub.voice.record(owner, { text: "light and lock", language: "en", usage: [] });
  there.run("light.desk", "turn_on", {}, { heard });
  there.run("lock.door", "lock", {}, { heard });
  await here.import(await there.export());
  expect((await here.redact({ receipt: here.imported()[0].id })).receipts).toBe(2);
});

test("an imported receipt's text goes from the next command, which met it", async () => {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  const onSend = ({ params }, report) => report(params.value, 20);
  there.add("input_text.note", "", { ...MIRRORED, onSend, attributes: { mode: "text", min: 0, max: 100 } });
  for (const value of ["biopsy", "milk", "bread"]) there.run("input_text.note", "set_value", { value });
  await here.import(await there.export());
  expect((await here.redact({ receipt: here.imported()[2].id })).receipts).toBe(2);
  expect(here.holds("biopsy")).toBe(false);
});

test("a call that was put right is still one command, with its repeat behind it", async () => {
  const [there, here] = [hubNamed("there"), hubNamed("here")];
  there.hub.monitorSettings.set(owner, { mending: { all: true } });
  there.call(there.add("light.lossy", "off", { ...MIRRORED, onSend: missesFirst(1) }), "turn_on");
  there.wait(60_000);
  await here.import(await there.export());
  expect(here.imported()).toMatchObject([{ watched: true, state: "verified", reason: "put_right" }]);
  expect(here.hub.trace(owner, here.imported()[0].id).entries.map(({ text }) => text)).toContain(
    "The hub repeated the call of Evening: Turn on light.lossy.",
  );
});
