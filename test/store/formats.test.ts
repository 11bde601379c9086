/** Each folder under `formats` was written by a hub of that format, and never changes. `tools/store-format.ts` adds one. */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { migrate } from "../../src/store/formats.ts";
import { httpClient } from "../support/clients.ts";
import { verify } from "../support/folder.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";

const STORED = join(import.meta.dirname, "formats");
const options = { mqtt_devices: PRACTICE_HOUSE.map(declare), history: { transcript_days: 36_500 } };
const backupsIn = (data) => readdirSync(data).filter((name) => name.endsWith(".backup"));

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

test.each(readdirSync(STORED))("a data folder of format %s opens whole", async (format) => {
  const data = copyOf(format);
  const { token, routes } = JSON.parse(readFileSync(join(data, "answers.json"), "utf8"));
  expect((await verify(data)).code).toBe(0);
  expect(backupsIn(data)).toEqual([]);

  const { http, httpUrl } = await startBareHub(options, data);
  for (const [path, answer] of Object.entries(routes))
    expect(stored(await http.get(path))).toMatchObject(stored(answer));
  expect(await httpClient(httpUrl, token).get("/api/receipts/held")).toMatchObject({ state: "expired" });
  const { speech } = (await http("POST /api/conversation", { text: "where is the spare key" })).body;
  expect(speech).toContain("blue pot");
  expect(readdirSync(data).filter((name) => name.endsWith(".rejected"))).toEqual([]);
  expect((await verify(data)).code).toBe(0);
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

test("a migration leaves a backup, until a redaction needs its words gone", async () => {
  const { http, data } = await startBareHub(options, copyOf("1"));
  expect(backupsIn(data)).toEqual(["ledger.db.format-1.backup"]);
  const backup = open(join(data, "ledger.db.format-1.backup"));
  expect([backup.format(), backup.prepare("SELECT id FROM receipts").pluck().all()]).toEqual([
    1,
    expect.arrayContaining(["old", "held"]),
  ]);
  await http("POST /api/redactions", { receipt: "old" });
  expect(backupsIn(data)).toEqual([]);
});

test("a migration that fails leaves the file as it was", () => {
  const db = open(join(temporaryFolder(), "some.db"));
  const first = "CREATE TABLE things (name); INSERT INTO things VALUES ('one')";
  migrate(db, [first]);
  expect(() => migrate(db, [first, "DELETE FROM things", "DROP TABLE none"])).toThrow("no such table");
  expect([db.format(), db.prepare("SELECT name FROM things").pluck().all()]).toEqual([1, ["one"]]);
});
