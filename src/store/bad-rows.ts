/** SQLite checks how a page is laid out, but not what its rows hold. These are the values that the hub parses. */
import type Database from "better-sqlite3";
import { type Packed, unpack } from "./packing.ts";

/** The tables of `ledger.db` and `beliefs.db` that have such a column. It holds JSON, or a packed receipt. */
const PARSED = [
  { table: "entries", column: "words", isPacked: false },
  { table: "receipts", column: "filed", isPacked: true },
  { table: "unfinished", column: "filed", isPacked: true },
  { table: "watched", column: "rest", isPacked: false },
  { table: "notes", column: "value", isPacked: false },
  { table: "assertions", column: "json", isPacked: false },
  { table: "verdicts", column: "json", isPacked: false },
];

export function isWhole(table: string, row: Record<string, unknown>): boolean {
  const parsed = PARSED.find((one) => one.table === table);
  try {
    if (parsed?.isPacked) unpack(row[parsed.column] as Packed);
    else if (parsed) JSON.parse(String(row[parsed.column]));
    return true;
  } catch {
    return false;
  }
}

/** Names the first row that is not whole. */
export function flawInRows(db: Database.Database, only?: string): string | undefined {
  const hasColumn = db.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ?");
  for (const parsed of PARSED) {
    const table = parsed.table;
    if ((only && only !== table) || !hasColumn.get(table, parsed.column)) continue;
    // SQLite checks JSON much faster than the hub can parse it.
    const where = parsed.isPacked ? "" : `WHERE NOT json_valid(${parsed.column})`;
    const sql = `SELECT rowid AS number, ${parsed.column} FROM ${table} ${where}`;
    for (const row of db.prepare<[], Record<string, unknown>>(sql).iterate())
      if (!isWhole(table, row)) return `row ${row.number} of its ${table} cannot be read`;
  }
  return undefined;
}
