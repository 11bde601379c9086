/** Each folder under `formats` was written by a hub of that format, and never changes. `tools/store-format.ts` adds one. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { readDataFolder } from "../../src/store/data-folder.ts";
import { LEDGER_FORMAT, LEDGER_SCHEMA, LEDGER_TABLES } from "../../src/store/ledger-schema.ts";
import { openLive } from "../../src/store/live.ts";
import { httpClient } from "../support/clients.ts";
import { verify } from "../support/folder.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { runCli } from "../support/processes.ts";

const STORED = join(import.meta.dirname, "formats");
const options = { mqtt_devices: PRACTICE_HOUSE.map(declare), history: { transcript_days: 36_500 } };

function copyOf(format) {
  const data = temporaryFolder();
  cpSync(join(STORED, format), data, { recursive: true });
  return data;
}

function open(path) {
  const db = new Database(path);
  onTestFinished(() => db.close());
  return Object.assign(db, { format: () => db.pragma("user_version", { simple: true }) });
}

/** What was stored. The sentences are made when they are asked for, and may be reworded. */
const stored = (answer) =>
  answer.receipt ? { ...answer, entries: answer.entries.map(({ text: _, ...entry }) => entry) } : answer;

test.each(readdirSync(STORED))("a data folder of format %s opens whole, and verifies", async (format) => {
  const data = copyOf(format);
  const { token, routes } = JSON.parse(readFileSync(join(data, "answers.json"), "utf8"));
  expect((await verify(data)).code).toBe(0);

  const { http, httpUrl } = await startBareHub(options, data);
  for (const [path, answer] of Object.entries(routes))
    expect(stored(await http.get(path))).toMatchObject(stored(answer));
  expect(await httpClient(httpUrl, token).get("/api/receipts/held")).toMatchObject({ state: "expired" });
  const { speech } = (await http("POST /api/conversation", { text: "where is the spare key" })).body;
  expect(speech).toContain("blue pot");
  expect(readdirSync(data).filter((name) => name.endsWith(".rejected"))).toEqual([]);
  expect((await verify(data)).code).toBe(0);
});

test("a ledger of format 2 replays, and says why one receipt does not", async () => {
  const { code, output } = await runCli(["ledger", "replay", "--data", copyOf("2")]);
  expect(output).toContain("Label: different build");
  expect(output).toContain("6 receipts: 5 as recorded, 0 otherwise, 1 skipped.");
  expect(output).toContain("1 skipped: their words, or the policy that they met, were redacted.");
  expect(code).toBe(0);
});

test("P8: an upgrade that finds no room to compact the file starts all the same, and the next start compacts it", () => {
  const path = join(copyOf("2"), "ledger.db");
  const words = "left in a free page ";
  open(path)
    .exec(
      `PRAGMA secure_delete = OFF; CREATE TABLE gone AS SELECT '${words.repeat(20_000)}' AS words; DROP TABLE gone`,
    )
    .close();
  function start() {
    const live = openLive(path, false);
    const entries = live.entries(0, 1000);
    live.close();
    return { entries, hasWords: readFileSync(path).includes(words) };
  }
  const { exec } = Database.prototype;
  const full = vi.spyOn(Database.prototype, "exec").mockImplementation(function (sql) {
    if (sql === "VACUUM") throw new Database.SqliteError("database or disk is full", "SQLITE_FULL");
    return exec.call(this, sql);
  });
  onTestFinished(() => full.mockRestore());
  const { entries, hasWords } = start();
  expect([entries.length > 0, hasWords]).toEqual([true, true]);
  full.mockRestore();
  expect(start()).toEqual({ entries, hasWords: false });
});

test("today's format is among them", async () => {
  const { data, stop } = await startBareHub();
  await stop();
  const newest = copyOf(
    readdirSync(STORED)
      .sort((a, b) => a - b)
      .at(-1),
  );
  for (const name of ["ledger.db", "beliefs.db"])
    expect(open(join(newest, name)).format()).toBe(open(join(data, name)).format());
});

test.each([
  [1, "ledger.db has format 1, which no release wrote; this release reads 2 to 3"],
  [4, "ledger.db has format 4, from a newer release; this one reads 2 to 3"],
])("a ledger of format %i is refused by name, and neither changed nor repaired", async (format, cause) => {
  const data = copyOf("2");
  const path = join(data, "ledger.db");
  open(path).exec(`PRAGMA user_version = ${format}; UPDATE notes SET value = '{'`).close();
  const before = readFileSync(path);
  await expect(startBareHub({}, data)).rejects.toThrow(cause);
  expect(() => readDataFolder(data)).toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a ledger whose first start was cut off reads as empty, and is not changed", () => {
  const data = temporaryFolder();
  writeFileSync(join(data, "ledger.db"), "");
  const { ledger } = readDataFolder(data);
  onTestFinished(ledger.close);
  expect([ledger.head(), readFileSync(join(data, "ledger.db"), "utf8")]).toEqual([undefined, ""]);
});

test("a repair knows every table and column of a stored ledger, and of a new one", () => {
  const stored = open(join(copyOf(String(LEDGER_FORMAT)), "ledger.db"));
  const made = open(":memory:").exec(LEDGER_SCHEMA);
  const columnsIn = (db) =>
    db
      .prepare(`SELECT s.name AS owner, c.name, c.type FROM sqlite_schema s, pragma_table_info(s.name) c
                WHERE s.type = 'table' ORDER BY owner, cid`)
      .all();
  expect(columnsIn(made)).toEqual(columnsIn(stored));
  const copied = LEDGER_TABLES.flatMap(({ name, values }) => values.split(",").map(() => name));
  expect(copied.sort()).toEqual(
    columnsIn(made).flatMap(({ owner }) => (owner.startsWith("watched") ? [] : owner)),
  );
});
