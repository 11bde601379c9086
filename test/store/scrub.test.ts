/** A redaction cleans `ledger.db` in place, while commits go on. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { PAGE_BYTES } from "../../src/store/ledger-schema.ts";
import { flawInDatabase } from "../../src/store/sqlite-damage.ts";
import { pagesOf } from "../support/damage.ts";
import { temporaryFolder } from "../support/hub.ts";
import { createDice } from "../support/random.ts";

const SECRET = "under the blue pot";

/** SQLite leaves a copy of a row only now and then. This puts one into every page that has room, where SQLite would. */
function plantCopies(path) {
  const bytes = readFileSync(path);
  const pages = ["texts", "sqlite_autoindex_texts_1"].flatMap((name) => pagesOf(path, name));
  for (const page of pages) {
    const start = (page - 1) * PAGE_BYTES;
    const [rows, firstRow] = [3, 5].map((at) => bytes.readUInt16BE(start + at));
    if (firstRow - SECRET.length >= 8 + 2 * rows) bytes.write(SECRET, start + firstRow - SECRET.length);
  }
  writeFileSync(path, bytes);
}

function withCopies() {
  const data = temporaryFolder();
  const path = join(data, "ledger.db");
  const earlier = openDataFolder(data, console.error);
  const dice = createDice(1);
  let key = 1.9e15;
  const rowsOf = (count, words) =>
    Array.from({ length: count }, () => ({
      ...{ key: ++key, device: "light.a", requester: "x", state: "verified", rest: "[]" },
      names: `${dice.hex(dice.between(4, 60))} ${words()}`,
    }));
  const rows = rowsOf(3000, () => (dice.chance(0.1) ? SECRET : "harmless"));
  earlier.store.keep(rows, 0, {});
  earlier.close();
  plantCopies(path);

  const { store, close } = openDataFolder(data, console.error);
  onTestFinished(close);
  const stripped = rows.map((row) => (row.names.includes(SECRET) ? { ...row, names: "redacted" } : row));
  store.keep(stripped, 0, {});
  const hasSecret = () => [path, `${path}-wal`].some((file) => readFileSync(file).includes(SECRET));
  return { store, path, stripped, hasSecret, more: () => rowsOf(50, () => "later") };
}

test("P8: no copy of the words stays in any page, and what is committed meanwhile is whole", async () => {
  const { store, path, stripped, hasSecret, more } = withCopies();
  let isDone = false;
  const redacting = store.retention.redact([], undefined, true).finally(() => (isDone = true));
  const added = [];
  for (let turn = 0; !isDone && turn < 1000; turn++, await nextTurn()) {
    added.push(...more());
    store.keep(added.slice(-50), 0, {});
    // A change of policy copies the log into the file.
    if (turn % 2) store.saveHousehold({});
  }
  await redacting;
  expect([added.length >= 100, hasSecret(), flawInDatabase(path)]).toEqual([true, false, undefined]);
  expect(store.rows({ limit: Infinity }).reverse()).toEqual([...stripped, ...added]);
});

test("a redaction waits for a program that is reading the ledger, and commits do not", async () => {
  const { store, path, hasSecret, more } = withCopies();
  const reader = new Database(path, { readonly: true }).exec("BEGIN; SELECT count(*) FROM texts");
  let isDone = false;
  const redacting = store.retention.redact([], undefined, true).finally(() => (isDone = true));
  for (let turn = 0; turn < 20; turn++, await nextTurn()) store.keep(more(), 0, {});
  expect(isDone).toBe(false);
  reader.close();
  await redacting;
  expect(hasSecret()).toBe(false);
});
