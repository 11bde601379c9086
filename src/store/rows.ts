/** What is kept in the ledger's file but outside its chain: compact rows, and notes for the next start. */
import type Database from "better-sqlite3";
import type { ReceiptFilter, Row, Store } from "../model/ports.ts";

/** Rows are indexed in blocks, each covering half an hour of keys. */
const BLOCK = 1_800_000_000;

/**
 * Text that rows share is kept once, in `texts`. With a plain index on the device, each batch would rewrite a page
 * per device; block by block, it only appends.
 */
export const ROWS_SCHEMA = `
  CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);
  CREATE TABLE watched (
    key INTEGER PRIMARY KEY, device INTEGER NOT NULL, requester INTEGER NOT NULL, state INTEGER NOT NULL,
    names INTEGER NOT NULL, rest TEXT NOT NULL
  );
  CREATE INDEX watched_by_device ON watched (key / ${BLOCK}, device);
  CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);
`;

const SHARED = ["device", "requester", "state", "names"] as const;
const idOf = (name: string) => `(SELECT id FROM texts WHERE text = :${name})`;
const textOf = (name: string) => `(SELECT text FROM texts WHERE id = ${name}) AS ${name}`;

export function openRows(
  db: Database.Database,
): Pick<Store, "keep" | "rows" | "lastRowOfEachRequester" | "note" | "notesNamed"> {
  const share = db.prepare("INSERT OR IGNORE INTO texts (text) VALUES (?)");
  const add = db.prepare(`INSERT OR REPLACE INTO watched VALUES (:key, ${SHARED.map(idOf).join()}, :rest)`);
  const drop = db.prepare("DELETE FROM watched WHERE key < ?");
  const put = db.prepare(
    "INSERT INTO notes VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value WHERE value <> excluded.value",
  );
  const get = db.prepare<[string], string>("SELECT value FROM notes WHERE name = ?").pluck();
  const named = db.prepare<[string], string>("SELECT value FROM notes WHERE name GLOB ?").pluck();
  const last = db.prepare<[number], number | null>("SELECT max(key) FROM watched WHERE key < ?").pluck();
  const select = (where: string) =>
    db.prepare<[object], Row>(`
      SELECT key, ${SHARED.map(textOf).join()}, rest FROM watched ${where}
        AND (:requester IS NULL OR watched.requester = ${idOf("requester")})
        AND (:state IS NULL OR watched.state = ${idOf("state")})
      ORDER BY key DESC LIMIT :limit`);
  const all = select("WHERE key < :before");
  const inBlock = select(
    `INDEXED BY watched_by_device WHERE key / ${BLOCK} = :block AND watched.device = ${idOf("device")} AND key < :before`,
  );
  const lastOfEach = db.prepare<[], Row>(`
    SELECT key, ${SHARED.map(textOf).join()}, rest FROM watched
    WHERE key IN (SELECT max(key) FROM watched GROUP BY requester)`);

  function rows({ device, requester, state, before = Number.MAX_SAFE_INTEGER, limit }: ReceiptFilter): Row[] {
    const values = { device, requester: requester ?? null, state: state ?? null, before, limit };
    if (device === undefined) return all.all(values);
    const found: Row[] = [];
    for (let key = last.get(before); key && found.length < limit; key = last.get(key - (key % BLOCK))) {
      found.push(...inBlock.all({ ...values, block: Math.floor(key / BLOCK), limit: limit - found.length }));
    }
    return found;
  }

  return {
    rows,
    lastRowOfEachRequester: () => lastOfEach.all(),
    note: (name) => JSON.parse(get.get(name) ?? "null") ?? undefined,
    notesNamed: (prefix) => named.all(`${prefix}*`).map((value) => JSON.parse(value)),
    keep: db.transaction((added, keptFrom, notes) => {
      for (const row of added) {
        for (const name of SHARED) share.run(row[name]);
        add.run(row);
      }
      drop.run(keptFrom);
      for (const [name, value] of Object.entries(notes)) put.run(name, JSON.stringify(value));
    }),
  };
}
