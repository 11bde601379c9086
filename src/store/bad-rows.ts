/** SQLite checks how a page is laid out, but not what its rows hold. These are the values that the hub parses. */
import { inflateSync } from "node:zlib";
import type Database from "better-sqlite3";
import { type Packed, unpack, unpackNote } from "./packing.ts";

/** The tables of `ledger.db` and `beliefs.db` that have such a column, and how many of their rows one step reads. */
const PARSED = [
  { table: "entries", column: "words", step: 2000 },
  { table: "receipts", column: "filed", step: 200 },
  { table: "unfinished", column: "filed", step: 200 },
  { table: "watched", column: "packed", step: 50 },
  // As format 2 has them.
  { table: "watched", column: "rest", step: 10_000 },
  { table: "notes", column: "value", step: 20 },
  { table: "assertions", column: "json", step: 2000 },
  { table: "verdicts", column: "json", step: 200 },
];

/** Any other column holds plain JSON. */
const UNPACKERS: Readonly<Record<string, (packed: Packed) => unknown>> = {
  filed: unpack,
  value: unpackNote,
  // It ends with a checksum.
  packed: (packed) => inflateSync(packed),
};

export function isWhole(table: string, row: Record<string, unknown>): boolean {
  const { column } = PARSED.find((one) => one.table === table && one.column in row) ?? {};
  try {
    if (column) (UNPACKERS[column] ?? ((text) => JSON.parse(String(text))))(row[column] as Packed);
    return true;
  } catch {
    return false;
  }
}

/** Names the first row that is not whole. */
export function* flawInRows(db: Database.Database, only?: string): Generator<undefined, string | undefined> {
  const hasColumn = db.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ?");
  for (const parsed of PARSED) {
    const table = parsed.table;
    if ((only && only !== table) || !hasColumn.get(table, parsed.column)) continue;
    // SQLite checks JSON much faster than the hub can parse it.
    const isSuspect = UNPACKERS[parsed.column] ? "" : `AND NOT json_valid(${parsed.column})`;
    const suspects = db.prepare<[number, number], Record<string, unknown>>(
      `SELECT rowid AS number, ${parsed.column} FROM ${table} WHERE rowid > ? AND rowid <= ? ${isSuspect}`,
    );
    const endOfStep = db
      .prepare<[number, number], number>(`SELECT rowid FROM ${table} WHERE rowid > ? LIMIT 1 OFFSET ? - 1`)
      .pluck();
    for (let from = -1; from < Infinity; yield) {
      const end = endOfStep.get(from, parsed.step) ?? from;
      const to = end > from ? end : Infinity;
      const bad = suspects.all(from, to).find((row) => !isWhole(table, row));
      if (bad) return `row ${bad.number} of its ${table} cannot be read`;
      from = to;
    }
  }
  return undefined;
}
