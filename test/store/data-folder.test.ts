import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { unpack } from "../../src/store/packing.ts";
import { httpClient } from "../support/clients.ts";
import { verify } from "../support/folder.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";

async function usedFolder() {
  const hub = await startPracticeHub();
  await hub.http("POST /api/devices/mqtt:plug/actuate?wait=true", { id: "abc", command: "turn_on" });
  const { token } = (await hub.http("POST /api/tokens", { name: "Kid", role: "child" })).body;
  await hub.stop();
  return { data: hub.data, token };
}

function tamper(data, sql) {
  const db = new Database(join(data, "ledger.db"));
  db.function("unpacked", (stored) => JSON.stringify(unpack(stored)));
  db.exec(sql);
  db.close();
}

test("P8: ledger verify passes a true ledger, also beside a running hub", async () => {
  const { data } = await usedFolder();
  expect(await verify(data)).toMatchObject({
    code: 0,
    output: expect.stringContaining("The chain holds: 5 entries"),
  });
  await startBareHub({}, data);
  expect((await verify(data)).output).toContain("6 entries");
});

test.each([
  ["UPDATE entries SET words = replace(words, 'failed', 'verified')", "entry 4: its words were altered"],
  ["UPDATE entries SET parents = 'x' WHERE seq = 3", "entry 3: its hash"],
  ["UPDATE entries SET words = NULL, salt = NULL WHERE seq = 2", "entry 2: its words are gone"],
  [
    "DELETE FROM entries WHERE seq = 1",
    "entry 1: it is missing, and the ledger does not say that it was dropped",
  ],
  ["DELETE FROM entries WHERE seq = 2", "entry 2: it is missing"],
  ["DELETE FROM entries WHERE seq > 3", "entry 4: it is missing, although receipt abc"],
  [
    "UPDATE receipts SET filed = replace(unpacked(filed), 'failed', 'verified')",
    'entry 4: the stored receipt abc differs from it in "state"',
  ],
])("P8: after %s, ledger verify names %s", async (sql, flaw) => {
  const { data } = await usedFolder();
  tamper(data, sql);
  expect(await verify(data)).toMatchObject({ code: 1, output: expect.stringContaining(flaw) });
});

test("P8: against a published head, ledger verify catches a ledger that was cut short or swapped", async () => {
  const [{ data }, other] = await Promise.all([usedFolder(), usedFolder()]);
  const [, head] = /Its head is (\S+)/.exec((await verify(data)).output);
  expect(await verify(data, "--head", head)).toMatchObject({
    code: 0,
    output: expect.stringContaining("holds the head"),
  });
  tamper(data, "DELETE FROM entries WHERE seq = 5");
  const [alone, cut, swapped, typo] = await Promise.all([
    verify(data),
    verify(data, "--head", head),
    verify(other.data, "--head", head),
    verify(data, "--head", "4"),
  ]);
  expect(alone.code).toBe(0);
  expect(cut).toMatchObject({ code: 1, output: expect.stringMatching(/entry 5: it is missing.*cut short/) });
  expect(swapped).toMatchObject({ code: 1, output: expect.stringMatching(/entry 5: .*swapped/) });
  expect(typo).toMatchObject({ code: 1, output: expect.stringContaining("--head must be") });
});

test("only the hub's user can read a file that holds words", async () => {
  const { data } = await startPracticeHub();
  const open = readdirSync(data).filter((file) => statSync(join(data, file)).mode & 0o077);
  expect(open.filter((file) => file !== "hub.lock" && file !== "catalog.db")).toEqual([]);
  expect(readdirSync(data)).toContain("ledger.db-wal");
});

test("no file holds a token", async () => {
  const { data, token } = await usedFolder();
  expect(readdirSync(data).filter((file) => readFileSync(join(data, file)).includes(token))).toEqual([]);
});

test.each([
  ["edited", (text) => text.replace('"child"', '"owner"')],
  ["empty", () => ""],
])("a household file that is %s gives no authority, and is kept aside", async (_, edit) => {
  const { data, token } = await usedFolder();
  const file = join(data, "household.json");
  const [right, wrong] = [readFileSync(file, "utf8"), edit(readFileSync(file, "utf8"))];
  writeFileSync(file, wrong);

  const hub = await startBareHub({}, data);
  expect((await httpClient(hub.httpUrl, token)("GET /api/tokens")).status).toBe(403);
  const kept = readdirSync(data).find((name) => name.endsWith(".rejected"));
  expect([file, join(data, kept)].map((path) => readFileSync(path, "utf8"))).toEqual([right, wrong]);
});

test.each([
  ["has lost its key", (data) => rmSync(join(data, "ledger.key")), "ledger.key is missing"],
  ["is from a newer release", (data) => tamper(data, "PRAGMA user_version = 99"), "from a newer release"],
  ["is no database", (data) => writeFileSync(join(data, "ledger.db"), "x".repeat(5000)), "not a database"],
])("a hub does not start on a ledger that %s", async (_, harm, cause) => {
  const { data } = await usedFolder();
  harm(data);
  await expect(startBareHub({}, data)).rejects.toThrow(cause);
});
