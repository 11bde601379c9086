/** One bad page in ledger.db, with the real kernel on enough history to seal. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { verify } from "../../src/cli/verify.ts";
import { inspectDataFolder, openDataFolder } from "../../src/store/data-folder.ts";
import { LIVE } from "../../src/store/ledger-writer.ts";
import { SEGMENT } from "../../src/store/segments.ts";
import { pagesOf, spoilPage } from "../support/damage.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { OWNER_TOKEN, scratchFolder } from "../support/processes.ts";
import { createRig, mqtt, obeys, owner } from "../support/rig.ts";
import { createMemoryStore } from "../support/store.ts";

const source = scratchFolder();
const noBeliefs = { pack: () => ({ beliefs: [], left_out: {} }) };
const FIRST = { requester: mqtt, to: "light.old", command: "turn_on", params: {}, id: "first" };
let seed = 0;

function open(data, more) {
  const folder = openDataFolder(data, console.error);
  const { store, problems, close } = folder;
  const rig = createRig({ store, problems, commandsPerMinute: 1e9, seed: ++seed, ...more });
  rig.add("light.old", "off", { onSend: obeys() });
  rig.add("lock.door", "locked", { onSend: obeys() });
  return { ...rig, close };
}

function start(data, more) {
  const rig = open(data, more);
  onTestFinished(rig.close);
  return rig;
}

beforeAll(() => {
  const rig = open(source);
  rig.hub.policy.grant(owner, { requester: "mqtt", device: "lock.door", command: "unlock" });
  rig.run("light.old", "turn_on", {}, { id: "first" });
  const lamps = Array.from({ length: 100 }, (_, n) => rig.add(`light.l${n}`, "off", { onSend: obeys() }));
  for (let round = 0; rig.store.head().seq < LIVE + 2 * SEGMENT + 500; round++) {
    const command = round % 2 ? "turn_off" : "turn_on";
    for (const to of lamps) rig.hub.request({ requester: mqtt, to, command, params: {} });
    rig.wait(60_000);
  }
  rig.close();
}, 120_000);
afterAll(() => rmSync(source, { recursive: true }));

function copy() {
  const data = temporaryFolder();
  cpSync(source, data, { recursive: true });
  const path = join(data, "ledger.db");
  const spoiler = (name, index) => {
    const page = pagesOf(path, name).at(index);
    return () => spoilPage(path, page);
  };
  return { data, spoiler };
}

async function endOfExport(rig) {
  async function read() {
    let last;
    for await (const lines of rig.hub.transfer.export(owner, noBeliefs)) last = lines.at(-1);
    return last;
  }
  return rig.finish(read());
}

function verdictOn(data) {
  const quiet = [vi.spyOn(console, "log"), vi.spyOn(process.stderr, "write")];
  for (const spy of quiet) spy.mockImplementation(() => true);
  try {
    verify({ data });
    return "holds";
  } catch (error) {
    return error.message;
  } finally {
    for (const spy of quiet) spy.mockRestore();
  }
}

const LOST = /broken at entry \d+: .*lost with a damaged page/;

test.each([
  ["the first entries, which hold the policy", "entries", 0, LOST],
  ["entries that are due to be sealed", "entries", 100, LOST],
  ["the newest entries", "entries", -1, LOST],
  ["receipts", "receipts", 30, /holds/],
  ["an index", "receipts_by_device", 3, /holds/],
  ["the notes", "notes", 0, /holds/],
])("a bad page among %s ends neither sealing, the size cap nor export", async (_, name, index, verdict) => {
  const { data, spoiler } = copy();
  spoiler(name, index)();
  expect(verdictOn(data)).toContain("ledger.db is damaged");

  const rig = start(data);
  expect(rig.hub.status().problems).toMatchObject([{ code: "set_aside", subject: "ledger.db" }]);
  expect(rig.run("lock.door", "unlock", {}, { id: "granted" }).state).toBe("verified");
  await rig.roll();
  expect(readdirSync(join(data, "segments"))).toHaveLength(2);
  const { receipts, left_out } = await endOfExport(rig);
  expect([receipts > 8000, left_out.damaged_entries > 0]).toEqual([true, verdict === LOST]);
  expect(verdictOn(data)).toMatch(verdict);
  rig.close();

  await start(data, { retention: { transcriptDays: 30, maxBytes: 1, onError: console.error } }).roll();
  expect(readdirSync(join(data, "segments"))).toEqual([]);
});

test("P4: a request whose receipt was lost is not run again", async () => {
  const { data, spoiler } = copy();
  spoiler("receipts", 0)();
  const rig = start(data);
  const again = rig.hub.request(FIRST);
  expect([(await rig.finish(again.ended())).reason, rig.sent]).toEqual(["id_in_use", []]);
});

test("P8: a repair takes no authority from an edited household.json, and hides no later tampering", () => {
  const [edited, tampered] = [copy(), copy()];
  edited.spoiler("entries", 0)();
  const file = join(edited.data, "household.json");
  writeFileSync(file, readFileSync(file, "utf8").replace("lock.door", "lock.safe"));
  expect(() => start(edited.data)).toThrow(/ledger.db is damaged.*backup/);

  tampered.spoiler("entries", 100)();
  start(tampered.data).close();
  edit(tampered.data, "UPDATE entries SET actor = 'someone' WHERE seq = 20000");
  expect(verdictOn(tampered.data)).toContain("entry 20000: its hash");
});

function edit(data, sql) {
  const db = new Database(join(data, "ledger.db"));
  db.exec(sql);
  db.close();
}

test.each([
  ["a receipt", "UPDATE receipts SET filed = substr(filed, 1, 20) WHERE opened BETWEEN 900 AND 950", /holds/],
  ["an entry", "UPDATE entries SET words = substr(words, 2) WHERE seq = 900", LOST],
  ["a note", "INSERT OR REPLACE INTO notes VALUES ('steady', '{')", /holds/],
])("bad bytes inside %s, on a page that SQLite finds sound, are repaired too", async (_, sql, verdict) => {
  const { data } = copy();
  edit(data, sql);
  expect(inspectDataFolder(data)).toMatchObject([{ code: "ledger_damaged" }]);
  expect(verdictOn(data)).toMatch(/ledger.db is damaged|entry 900: its words were altered/);

  const rig = start(data);
  expect(rig.hub.status().problems).toMatchObject([{ code: "set_aside", subject: "ledger.db" }]);
  expect((await endOfExport(rig)).receipts).toBeGreaterThan(8000);
  await rig.roll();
  expect(readdirSync(join(data, "segments"))).toHaveLength(2);
  expect(verdictOn(data)).toMatch(verdict);
});

test.each([
  ["", ""],
  [", though the ledger's note of that file is gone", "DELETE FROM notes WHERE name = 'household'"],
])("P8: a repair does not seal a policy that was edited along with household.json%s", (_, sql) => {
  const { data, spoiler } = copy();
  edit(
    data,
    `UPDATE entries SET words = replace(words, 'lock.door', 'lock.safe') WHERE kind = 'policy'; ${sql}`,
  );
  const file = join(data, "household.json");
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("lock.door", "lock.safe"));
  spoiler("entries", 100)();
  expect(() => start(data)).toThrow("The policy in the ledger cannot be trusted");
});

test("P8: a bad page elsewhere does not account for an entry that was deleted", () => {
  const { data, spoiler } = copy();
  edit(data, "DELETE FROM entries WHERE seq = 900");
  spoiler("receipts", 30)();
  start(data).close();
  expect(verdictOn(data)).toContain("entry 900: it is missing");
});

test("a grant whose revocation is lost does not come back with an older household.json", () => {
  const { data, spoiler } = copy();
  const file = join(data, "household.json");
  const older = readFileSync(file);
  const rig = open(data);
  rig.hub.policy.revokeGrant(owner, JSON.parse(String(older)).grants[0].id);
  rig.close();
  spoiler("entries", -1)();
  writeFileSync(file, older);
  expect(() => start(data)).toThrow(/ledger.db is damaged.*backup/);
});

test("a ledger with no note of household.json is repaired if its policy says the same", () => {
  const { data, spoiler } = copy();
  edit(data, "DELETE FROM notes WHERE name = 'household'");
  spoiler("entries", 100)();
  expect(start(data).hub.status().problems).toMatchObject([{ code: "set_aside", subject: "ledger.db" }]);
});

test("a page that goes bad under a running hub shows in health, and the restart that it asks for repairs it", async () => {
  const { data, spoiler } = copy();
  const [entries, ids] = [spoiler("entries", 100), pagesOf(join(data, "ledger.db"), "receipts_by_id")];
  const rig = start(data);
  entries();
  for (const page of ids) spoilPage(join(data, "ledger.db"), page);
  expect((await endOfExport(rig)).left_out.damaged_entries).toBeGreaterThan(0);
  await expect(rig.roll()).rejects.toThrow("ledger.db is damaged");
  expect(rig.hub.status().problems.map(({ code }) => code)).toEqual(["ledger_damaged", "sealing"]);
  const again = rig.hub.request(FIRST);
  expect(await rig.finish(again.ended())).toMatchObject({ state: "refused", reason: "storage" });
  rig.close();

  const { http, httpUrl } = await startBareHub({}, data);
  await expect.poll(() => readdirSync(join(data, "segments")).length, { timeout: 60_000 }).toBe(2);
  expect((await http.get("/api/health")).problem).toMatch(/^ledger.db was damaged[^\n]+$/);
  const headers = { authorization: `Bearer ${OWNER_TOKEN}` };
  const exported = await (await fetch(`${httpUrl}/api/export`, { headers })).text();
  expect((await (await startBareHub()).http("POST /api/import", exported)).status).toBe(200);
});

test.each([
  ["sealing", { sealable: () => 1, seal: () => Promise.reject(new Error("no space left")) }],
  ["size_cap", { overCap: () => expect.fail("no space left") }],
])("a job that fails (%s) is a problem until it has worked", async (code, failing) => {
  const store = createMemoryStore();
  const sound = { ...store.retention };
  const rig = createRig({ store, retention: { transcriptDays: 30, maxBytes: 1e9, onError() {} } });
  const codes = () => rig.hub.status().problems.map((one) => one.code);
  Object.assign(store.retention, failing);
  await expect(rig.roll()).rejects.toThrow("no space left");
  expect(codes()).toEqual([code]);
  Object.assign(store.retention, sound);
  await rig.roll();
  expect(codes()).toEqual([]);
});
