/** The real kernel on real files, with enough history to have sealed some. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { LIVE } from "../../src/store/ledger-writer.ts";
import { SEGMENT } from "../../src/store/segments.ts";
import { filesWith, verify } from "../support/folder.ts";
import { temporaryFolder } from "../support/hub.ts";
import { scratchFolder } from "../support/processes.ts";
import { createRig, mqtt, obeys, owner } from "../support/rig.ts";

const SECRET = "the spare key is under the blue pot";
const FIRST = "000000000001.jsonl.gz";
const fail = (error) => expect.fail(error.stack);
const [unsealed, sealed] = [scratchFolder(), scratchFolder()];
let seed = 0;

function start(data, more) {
  const folder = openDataFolder(data, fail);
  const rig = createRig({ store: folder.store, commandsPerMinute: 1e9, seed: ++seed, ...more });
  rig.add("light.old", "off", { onSend: obeys() });
  rig.add("lock.door", "locked", { onSend: obeys() });
  rig.add("switch.mute", "off", { echoes: true });
  return { ...rig, data, close: folder.close };
}

function copyOf(folder) {
  const data = temporaryFolder();
  cpSync(folder, data, { recursive: true });
  return data;
}

function startOn(data, more) {
  const rig = start(data, more);
  onTestFinished(rig.close);
  return rig;
}

beforeAll(async () => {
  const rig = start(unsealed);
  rig.hub.policy.grant(owner, { requester: "mqtt", device: "lock.door", command: "unlock" });
  const heard = rig.hub.voice.record(owner, { text: SECRET, language: "en", usage: [] });
  rig.run("light.old", "turn_on", {}, { id: "first", heard });
  rig.run("switch.mute", "turn_on", {}, { id: "doubtful" });
  rig.run(rig.add("light.rare", "off", { onSend: obeys() }), "turn_on", {}, { requester: owner });
  const lamps = Array.from({ length: 100 }, (_, n) => rig.add(`light.l${n}`, "off", { onSend: obeys() }));
  for (let round = 0; rig.store.head().seq < LIVE + 2 * SEGMENT + 1; round++) {
    const command = round % 2 ? "turn_off" : "turn_on";
    for (const to of lamps) rig.hub.request({ requester: mqtt, to, command, params: {} });
    rig.wait(60_000);
  }
  rig.close();
  cpSync(unsealed, sealed, { recursive: true });
  const again = start(sealed);
  await again.roll();
  again.close();
}, 120_000);
afterAll(() => {
  for (const folder of [unsealed, sealed]) rmSync(folder, { recursive: true });
});

function allOf({ hub }, filter) {
  const all = [];
  for (let page = [0]; page.length > 0; all.push(...page))
    page = hub.receipts(owner, { ...filter, before: all.at(-1)?.id, limit: 37 });
  return all;
}

test("what is sealed reads as it did before, and the live file is bounded", () => {
  const [before, after] = [unsealed, sealed].map((folder) => startOn(copyOf(folder)));
  expect(readdirSync(join(after.data, "segments"))).toEqual([FIRST, "000000004097.jsonl.gz"]);
  const { store } = after;
  expect(store.receipts({ recent: true, limit: LIVE }).length * 3).toBeLessThan(LIVE + SEGMENT);
  expect(store.entries(SEGMENT - 70, SEGMENT + 200)).toEqual(
    before.store.entries(SEGMENT - 70, SEGMENT + 200),
  );
  expect(after.hub.trace(owner, "first")).toEqual(before.hub.trace(owner, "first"));
  expect(after.hub.causes.why(owner, "light.old").cause.receipt.id).toBe("first");
  for (const filter of [
    { device: "light.l7" },
    { state: "uncertain" },
    { device: "light.old", requester: "mqtt" },
  ]) {
    expect(allOf(after, filter)).not.toEqual([]);
    expect(allOf(after, filter)).toEqual(allOf(before, filter));
  }
  expect(after.hub.policy.changes(owner)).toEqual(before.hub.policy.changes(owner));
});

test("a requester whose only receipt is sealed is still listed", () => {
  const rig = startOn(copyOf(sealed));
  expect(rig.store.receipts({ requester: owner.id, recent: true, limit: 1 })).toEqual([]);
  expect(new Set(rig.hub.requesters(owner).map(({ id }) => id))).toEqual(new Set([owner.id, mqtt.id]));
});

test("a sealed request is still not run twice, a sealed grant still holds, and a sealed doubt can be settled", async () => {
  const rig = startOn(copyOf(sealed));
  rig.run("light.old", "turn_on", {}, { id: "first" });
  expect(rig.sent).toEqual([]);
  const { id, state } = rig.run("lock.door", "unlock", {}, { id: "open" });
  expect([state, rig.hub.trace(owner, id).entries[0].text]).toEqual([
    "verified",
    expect.stringContaining("set the policy"),
  ]);

  await rig.finish(rig.hub.settle(owner, "doubtful", true));
  expect(allOf(rig, { device: "switch.mute" })).toMatchObject([{ id: "doubtful", state: "verified" }]);
  expect(allOf(rig, { state: "uncertain" })).toEqual([]);
  expect(await verify(rig.data)).toMatchObject({
    code: 0,
    output: expect.stringContaining("Checking entries: 50%"),
  });
});

test("a hub seals by itself as the ledger grows, also after a crash in the middle of it", async () => {
  const data = copyOf(unsealed);
  cpSync(join(sealed, "segments", FIRST), join(data, "segments", FIRST));
  const rig = startOn(data, { retention: { transcriptDays: 30, onError: fail } });
  expect(allOf(rig, { device: "light.old" })).toHaveLength(1);
  rig.run("light.old", "turn_off", {}, { id: "last" });
  await expect.poll(rig.store.retention.sealable, { timeout: 20_000 }).toBe(0);
  expect(allOf(rig, { device: "light.old" }).map(({ id }) => id)).toEqual(["last", "first"]);
});

const overwrite = (from) => (path) => writeFileSync(path, readFileSync(path).fill(0, from));

test.each([
  ["lost", (path) => rmSync(path)],
  ["overwritten", (path) => writeFileSync(path, "x".repeat(5000))],
  ["damaged where the start does not look", overwrite(6 * 4096)],
])("a catalog that is %s is made again", (_, harm) => {
  const data = copyOf(sealed);
  harm(join(data, "catalog.db"));
  const rig = startOn(data);
  expect(rig.run("light.old", "turn_on", {}, { id: "new" }).state).toBe("verified");
  expect(rig.hub.receipt(owner, "first").state).toBe("verified");
});

test("a damaged segment stops neither the start nor commands, and a search that meets it says so", async () => {
  const data = copyOf(sealed);
  const path = join(data, "segments", FIRST);
  overwrite(readFileSync(path).length - 500)(path);
  rmSync(join(data, "catalog.db"));
  const rig = startOn(data);
  expect(rig.run("light.old", "turn_on", {}, { id: "new" }).state).toBe("verified");
  expect(rig.hub.receipt(owner, "first").state).toBe("verified");
  await expect(rig.finish(rig.hub.ledger.redact(owner, { containing: SECRET }))).rejects.toMatchObject({
    reason: "storage",
    message: expect.stringContaining(`${FIRST} is damaged`),
  });
});

test("no new chain is begun beside the segments of a lost ledger.db", () => {
  const data = copyOf(sealed);
  rmSync(join(data, "ledger.db"));
  expect(() => openDataFolder(data, fail)).toThrow("ledger.db is missing or empty");
});

/** Changes the text of a segment's first block, and keeps the file readable. */
const edit = (from, to) => (path) => {
  const file = readFileSync(path);
  const [line, ...lines] = String(gunzipSync(file)).split("\n");
  const header = JSON.parse(line);
  const rest = file.subarray(file.length - header.sizes.slice(1).reduce((a, b) => a + b));
  const block = gzipSync(
    lines
      .slice(
        0,
        lines.findIndex((one) => one.startsWith('{"seq":65,')),
      )
      .join("\n")
      .replace(from, to),
  );
  const sizes = header.sizes.with(0, block.length);
  writeFileSync(path, Buffer.concat([gzipSync(`${JSON.stringify({ ...header, sizes })}\n`), block, rest]));
};

test.each([
  ["has other words", edit("blue pot", "red pot"), "entry 3: its words were altered"],
  ["has another receipt", edit('"state":"uncertain"', '"state":"verified"'), "its seal does not match"],
  [
    "is cut short",
    (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000)),
    `${FIRST} is damaged`,
  ],
  ["is gone", (path) => rmSync(path), "entry 1: it is missing"],
])("P8: ledger verify names a segment that %s", async (_, harm, flaw) => {
  const data = copyOf(sealed);
  harm(join(data, "segments", FIRST));
  expect(await verify(data)).toMatchObject({ code: 1, output: expect.stringContaining(flaw) });
});

test("P8: redaction reaches into a segment, which still verifies", async () => {
  const rig = startOn(copyOf(sealed));
  expect(filesWith(rig.data, SECRET)).toEqual([FIRST]);
  expect(await rig.finish(rig.hub.ledger.redact(owner, { receipt: "first" }))).toMatchObject({
    entries: 4,
    receipts: 1,
  });
  expect(filesWith(rig.data, SECRET)).toEqual([]);
  expect(allOf(rig, { device: "light.old" })).toMatchObject([
    { id: "first", state: "verified", redacted: true },
  ]);
  expect(await verify(rig.data)).toMatchObject({
    code: 0,
    output: expect.stringContaining("4 of them redacted"),
  });
});

test("P8: the size cap drops the oldest segment, on the record, and the household outlives it", async () => {
  const probe = startOn(copyOf(sealed));
  let maxBytes = 50e6;
  while (probe.store.retention.overCap(maxBytes) === 0) maxBytes -= 50_000;
  const rig = start(copyOf(sealed), { retention: { transcriptDays: 30, maxBytes, onError: fail } });
  await rig.roll();
  expect(readdirSync(join(rig.data, "segments"))).toEqual(["000000004097.jsonl.gz"]);
  expect(JSON.parse(rig.store.head().words)).toMatchObject({ from: 1, through: { seq: SEGMENT } });
  expect(() => rig.hub.receipt(owner, "first")).toThrow("no receipt");
  rig.close();

  expect(startOn(rig.data).run("lock.door", "unlock", {}, { id: "open" }).state).toBe("verified");
  expect(await verify(rig.data)).toMatchObject({
    code: 0,
    output: expect.stringContaining("1 to 4096 were dropped"),
  });
  rmSync(join(rig.data, "segments"), { recursive: true });
  expect(await verify(rig.data)).toMatchObject({
    code: 1,
    output: expect.stringContaining("entry 4097: it is missing"),
  });
});
