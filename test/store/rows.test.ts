import { cpSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { pagesOf, spoilPage } from "../support/damage.ts";
import { temporaryFolder } from "../support/hub.ts";
import { createDice } from "../support/random.ts";
import { createMemoryStore } from "../support/store.ts";

const dice = createDice(1);
const some = () => ({
  device: dice.pick(["a", "b", "it's", `rare ${dice.between(1, 100)}`]),
  requester: dice.pick(["x", "y"]),
  state: dice.pick(["verified", "uncertain"]),
});
const ROWS = Array.from({ length: 500 }, (_, n) => ({
  key: 1.9e15 + n * 17e6,
  ...some(),
  names: `[${n % 7}]`,
  rest: `[${n}]`,
}));

function open(data = temporaryFolder()) {
  const folder = openDataFolder(data, console.error);
  onTestFinished(folder.close);
  return { ...folder, data };
}

function expectRows(store, rows) {
  const model = createMemoryStore();
  model.keep(rows, 0, {});
  const filters = Array.from({ length: 100 }, () => ({
    ...Object.fromEntries(
      Object.entries({ ...some(), before: dice.pick(ROWS).key }).filter(() => dice.chance(0.5)),
    ),
    limit: dice.pick([1, 30, 1000]),
  }));
  for (const filter of [...filters, { device: "unheard of", limit: 5 }, { limit: 1000 }])
    expect(store.rows(filter)).toEqual(model.rows(filter));
  expect([...store.rowCounts()].reduce((sum, count) => sum + count, 0)).toBe(model.kept.length);
  expect(new Set([...store.lastRowOfEachRequester()].flat())).toEqual(
    new Set(["x", "y"].flatMap((requester) => model.rows({ requester, limit: 1 }))),
  );
}

test("rows are found by any filter, in whatever order they were added, replaced and dropped", () => {
  const { store } = open();
  const replaced = { ...ROWS[300], device: "b", state: "failed", rest: "[]" };
  for (const part of [2, 0, 1])
    store.keep(
      ROWS.filter((_, n) => n % 3 === part),
      0,
      {},
    );
  store.keep([replaced], ROWS[50].key, {});
  expectRows(store, ROWS.with(300, replaced).slice(50));
});

test("a note comes back as it was, whether or not it is large enough to be compressed", () => {
  const { store } = open();
  store.keep([], 0, { small: { a: 1 }, large: ROWS });
  expect(["small", "large", "other"].map(store.note)).toEqual([{ a: 1 }, ROWS, undefined]);
});

function formatTwoWithRows() {
  const data = temporaryFolder();
  cpSync(join(import.meta.dirname, "formats/2"), data, { recursive: true });
  const db = new Database(join(data, "ledger.db"));
  const share = db
    .prepare("INSERT INTO texts (text) VALUES (?) ON CONFLICT DO UPDATE SET id = id RETURNING id")
    .pluck();
  const add = db.prepare("INSERT INTO watched VALUES (?, ?, ?, ?, ?, ?)");
  db.transaction(() => {
    for (const { key, device, requester, state, names, rest } of ROWS)
      add.run(
        key,
        [device, requester, state, names].map((text) => share.get(text)),
        rest,
      );
  })();
  db.close();
  return data;
}

test("the rows of format 2 are all there after the upgrade", () => {
  expectRows(open(formatTwoWithRows()).store, ROWS);
});

test.each([
  [2, "watched_by_device"],
  [3, "watched_index"],
])("a repair of format %i loses no row with a page of their index", (format, index) => {
  const data = formatTwoWithRows();
  if (format === 3) open(data).close();
  const path = join(data, "ledger.db");
  spoilPage(path, pagesOf(path, index)[0]);
  const { store, problems } = open(data);
  expect(problems.list()).toContainEqual(
    expect.objectContaining({ code: "set_aside", subject: "ledger.db" }),
  );
  expectRows(store, ROWS);
});
