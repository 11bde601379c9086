/** Every file of the data folder, with every kind of damage. */
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { pino } from "pino";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startHub } from "../../src/app/hub.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { verify } from "../../src/cli/verify.ts";
import { optionsSchema } from "../../src/config/options.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { FIRST_OWNER } from "../../src/model/roles.ts";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { httpClient } from "../support/clients.ts";
import { HARMS, pagesOf, spoilPage } from "../support/damage.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { OWNER_TOKEN, scratchFolder, writeOptions } from "../support/processes.ts";

const SEGMENT = "segments/000000000001.jsonl.gz";
const options = { mqtt_devices: PRACTICE_HOUSE.map(declare) };
const STORED = join(import.meta.dirname, "formats/2");
const { token: storedToken } = JSON.parse(readFileSync(join(STORED, "answers.json"), "utf8"));
/** The same folder after a stop, and as a power cut leaves it. */
const [stopped, crashed] = [scratchFolder(), scratchFolder()];

beforeAll(async () => {
  cpSync(STORED, stopped, { recursive: true });
  writeFileSync(join(stopped, "tool-credentials.json"), '{"a-tool":{"key":"a secret of some length"}}');
  const given = optionsSchema.parse({ http: { port: 0 }, broker: { port: 0 } });
  const hub = await startHub({ options: given, data: stopped, log: pino({ level: "silent" }) });
  hub.handle.policy.firstToken();
  hub.handle.restores.acknowledge(hub.handle.owner, []);
  // These are only in the log.
  for (const to of ["light.a", "light.b", "light.c"])
    await hub.handle.request({ requester: FIRST_OWNER, to, command: "turn_on", params: {} }).recorded();
  cpSync(stopped, crashed, { recursive: true });
  await hub.stop();
});
afterAll(() => {
  for (const folder of [stopped, crashed]) rmSync(folder, { recursive: true });
});

/** A copy that does not look restored. */
function copyOf(source) {
  const data = temporaryFolder();
  cpSync(source, data, { recursive: true });
  if (source === crashed) return data;
  const folder = openDataFolder(data, console.error);
  folder.mark.renew();
  folder.close();
  return data;
}

async function examine(data) {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await doctor({ data, options: writeOptions(temporaryFolder(), {}) });
  const result = { code: process.exitCode ?? 0, output: printed.mock.calls.join("\n") };
  process.exitCode = undefined;
  printed.mockRestore();
  return result;
}

async function start(data, more = {}) {
  const lines = [];
  const log = pino({ level: "warn" }, { write: (line) => lines.push(line) });
  const hub = await startBareHub(options, data, { log, ...more });
  onTestFinished((await startHouse(hub.mqttUrl, PRACTICE_HOUSE)).stop);
  return { ...hub, logged: () => lines.join("") };
}

const casesOf = (table) =>
  Object.entries(table).flatMap(([file, harms]) => harms.map((harm) => [file, harm]));
const ALL = Object.keys(HARMS);
const but = (...left) => ALL.filter((harm) => !left.includes(harm));
const NO_FILE = ["a directory", "unreadable"];
const bytesOf = (path) => lstatSync(path, { throwIfNoEntry: false })?.isFile() && readFileSync(path);

test.each([
  ["stop", stopped],
  ["crash", crashed],
])("a sound folder shows no problem after a %s", async (_, source) => {
  const data = copyOf(source);
  expect(await examine(data)).toMatchObject({ code: 0 });
  const { http } = await start(data);
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  expect(await http.get("/api/health")).toEqual({ status: "online", problem: null, away: [] });
});

test.each(
  casesOf({
    "beliefs.db": ALL,
    "catalog.db": ALL,
    "household.json": but("bad in one page"),
    "tool-credentials.json": but("missing", "bad in one page"),
    "hub.lock": ["garbage", ...NO_FILE],
    "hub.mark": ["missing", ...NO_FILE],
    "ledger.db-wal": ["garbage", ...NO_FILE],
    "ledger.db-shm": NO_FILE,
    "beliefs.db-journal": ["a directory"],
    segments: ["missing", "garbage", "unreadable"],
    [SEGMENT]: ALL,
  }),
)("%s is %s: commands go on, and it is named and kept", async (file, harm) => {
  const data = copyOf(stopped);
  HARMS[harm](join(data, file));
  const damaged = bytesOf(join(data, file));
  expect(await examine(data)).toMatchObject({ code: 1, output: expect.stringContaining(file) });

  const { http, httpUrl, logged } = await start(data);
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  expect((await httpClient(httpUrl, storedToken)("GET /api/devices")).status).toBe(200);
  await expect
    .poll(() => http.get("/api/health"))
    .toMatchObject({ status: "online", problem: expect.stringContaining(file) });
  const { message, remedy } = (await http.get("/api/status")).problems.find((one) =>
    one.subject.includes(file),
  );
  expect(`${message} ${remedy}`).toMatch(/^[^{}]+\. [A-Z].+\.$/);
  await expect.poll(logged).toContain(JSON.stringify(message).slice(1, -1));
  // Without these two, the hub cannot tell that its ledger has not gone back.
  expect(!!(await http.get("/api/status")).restored_at).toBe(["hub.mark", "ledger.db-wal"].includes(file));

  const kept = readdirSync(data, { recursive: true }).filter((name) => name.startsWith(file));
  if (damaged?.length > 0) expect(kept.map((name) => bytesOf(join(data, name)))).toContainEqual(damaged);
  const exported = await fetch(`${httpUrl}/api/export`, {
    headers: { authorization: `Bearer ${OWNER_TOKEN}` },
  });
  expect(JSON.parse((await exported.text()).trimEnd().split("\n").at(-1)).type).toBe("end");
});

test.each(
  casesOf({
    "hub.lock": ["missing", "empty"],
    "hub.mark": ["empty", "truncated"],
    "ledger.db-wal": ["missing", "empty"],
    "ledger.db-shm": ["missing", "empty", "garbage"],
    "tool-credentials.json": ["missing"],
  }),
)("%s is %s, which loses nothing and is no problem", async (file, harm) => {
  const data = copyOf(stopped);
  HARMS[harm](join(data, file));
  const { http } = await start(data);
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  expect(await http.get("/api/status")).toMatchObject({ problems: [], restored_at: null });
});

test.each(casesOf({ "ledger.db": ALL, "ledger.key": but("bad in one page") }))(
  "%s is %s: that is no new start, and the backup that it asks for repairs it",
  async (file, harm) => {
    const data = copyOf(stopped);
    // The segments alone would give a lost ledger away.
    if (file === "ledger.db") rmSync(join(data, "segments"), { recursive: true });
    const backup = readFileSync(join(data, file));
    HARMS[harm](join(data, file));
    const files = ["ledger.db", "ledger.key", "household.json"];
    const contents = () => files.map((name) => String(bytesOf(join(data, name))));
    const before = contents();

    const named = new RegExp(`${file} .*backup`, "s");
    for (const _ of [1, 2]) await expect(start(data)).rejects.toThrow(named);
    expect(await examine(data)).toMatchObject({ code: 1, output: expect.stringMatching(named) });
    expect(() => verify({ data })).toThrow(named);
    expect(contents()).toEqual(before);

    HARMS.missing(join(data, file));
    writeFileSync(join(data, file), backup);
    const { httpUrl, handle } = await start(data, { ownerToken: undefined });
    expect((await httpClient(httpUrl, storedToken)("GET /api/devices")).status).toBe(200);
    expect(handle.policy.firstToken()).toBeUndefined();
  },
);

test("another ledger's key is not written with", async () => {
  const data = copyOf(stopped);
  writeFileSync(join(data, "ledger.key"), "0".repeat(64));
  await expect(start(data)).rejects.toThrow("another ledger's");
  expect((await examine(data)).output).toContain("another ledger's");
});

test.each(["missing", "empty"])(
  "a ledger with no policy does not go on with a key that is %s",
  async (harm) => {
    const { data, stop } = await startBareHub();
    await stop();
    HARMS[harm](join(data, "ledger.key"));
    await expect(start(data)).rejects.toThrow("ledger.key is");
  },
);

test.each([
  ["its lock", ["hub.lock"], []],
  ["an empty ledger.db", ["hub.lock"], ["ledger.db"]],
  ["the ledger's tables", ["hub.lock", "ledger.db"], ["ledger.key.new"]],
  ["an empty key", ["hub.lock", "ledger.db"], ["ledger.key"]],
  ["an empty beliefs.db", ["hub.lock", "ledger.db", "ledger.key"], ["beliefs.db"]],
])("a first start that crashed after making %s starts again", async (_, whole, empty) => {
  const data = temporaryFolder();
  openDataFolder(data, console.error).close();
  for (const name of readdirSync(data)) if (!whole.includes(name)) rmSync(join(data, name));
  for (const name of empty) writeFileSync(join(data, name), "");
  expect(await examine(data)).toMatchObject({ code: 0 });
  const { handle } = await start(data, { ownerToken: undefined });
  expect([handle.status().problems, handle.policy.firstToken()]).toEqual([[], expect.any(String)]);
  expect(readFileSync(join(data, "ledger.key"), "utf8")).toMatch(/^[0-9a-f]{64}\n$/);
});

test.each(["garbage", "bad in one page"])(
  "after a crash, a log that is %s counts as a restore",
  async (harm) => {
    const data = copyOf(crashed);
    HARMS[harm](join(data, "ledger.db-wal"));
    expect(await examine(data)).toMatchObject({ code: 1, output: expect.stringContaining("ledger.db-wal") });
    expect(() => verify({ data })).toThrow("ledger.db-wal");
    expect((await start(data)).handle.status()).toMatchObject({
      restored_at: expect.any(String),
      problems: expect.arrayContaining([expect.objectContaining({ subject: "ledger.db-wal" })]),
    });
  },
);

test.each(["missing", "garbage", "bad in one page"])(
  "a revoked token stays revoked after a crash, though the log is %s",
  async (harm) => {
    const first = await startBareHub();
    const { token, id } = (await first.http("POST /api/tokens", { name: "Script", role: "automation" })).body;
    await first.stop();
    const second = await startBareHub({}, first.data);
    await second.http(`DELETE /api/tokens/${id}`);
    const data = temporaryFolder();
    cpSync(first.data, data, { recursive: true });
    HARMS[harm](join(data, "ledger.db-wal"));
    const { httpUrl } = await startBareHub({}, data);
    expect((await httpClient(httpUrl, token)("GET /api/devices")).status).toBe(401);
  },
);

test("a belief whose text is damaged is named, and left out", async () => {
  const data = copyOf(stopped);
  const db = new Database(join(data, "beliefs.db"));
  db.exec("UPDATE assertions SET json = substr(json, 2) WHERE json LIKE '%blue pot%'");
  db.close();
  expect(await examine(data)).toMatchObject({ code: 1, output: expect.stringContaining("beliefs.db") });
  const { http } = await start(data);
  expect((await http.get("/api/status")).problems).toMatchObject([{ subject: "beliefs.db" }]);
  expect((await http("POST /api/conversation", { text: "where is the spare key" })).status).toBe(200);
});

test("what a damaged beliefs.db still holds is remembered, and the notice stays while its copy does", async () => {
  const data = copyOf(stopped);
  const path = join(data, "beliefs.db");
  spoilPage(path, pagesOf(path, "assertions_by_topic")[0]);
  await (await start(data)).stop();
  const { http, stop } = await start(data);
  const { speech } = (await http("POST /api/conversation", { text: "where is the spare key" })).body;
  expect(speech).toContain("blue pot");

  const [{ detail }] = (await http.get("/api/status")).problems;
  await http("POST /api/redactions", { containing: "blue pot" });
  expect(existsSync(join(data, detail))).toBe(false);
  await stop();
  expect((await start(data)).handle.status().problems).toEqual([]);
});

test.each(["forget the spare key", "forget everything"])(
  "“%s” leaves no words in the copy of a damaged beliefs.db",
  async (text) => {
    const data = temporaryFolder();
    const path = join(data, "beliefs.db");
    const before = await start(data);
    await before.http("POST /api/beliefs", { text: "the spare key is in the blue pot" });
    await before.stop();
    spoilPage(path, pagesOf(path, "assertions_by_topic")[0]);
    const { http } = await start(data);
    const holding = () =>
      readdirSync(data).filter(
        (name) => name.startsWith("beliefs.db") && readFileSync(join(data, name)).includes("blue pot"),
      );
    expect(holding()).toHaveLength(2);
    await http("POST /api/conversation", { text });
    expect(holding()).toEqual([]);
  },
);

test.each([
  ["ledger.db", "receipts_by_requester"],
  ["beliefs.db", "verdicts"],
])("a page of %s that goes bad where nothing reads is found by the daily check", async (file, name) => {
  const data = copyOf(stopped);
  const [page] = pagesOf(join(data, file), name);
  const folder = openDataFolder(data, console.error);
  onTestFinished(folder.close);
  await folder.check();
  spoilPage(join(data, file), page);
  await folder.check();
  expect(folder.problems.list()).toMatchObject([{ subject: file }]);
});

test("a second hub is still kept off a folder whose lock was repaired", async () => {
  const data = copyOf(stopped);
  HARMS.garbage(join(data, "hub.lock"));
  await start(data);
  await expect(start(data)).rejects.toThrow("another hub is already running");
});
