/** SQLite checks how a page is laid out, but not what its rows hold. These are the values that the hub parses. */
import type Database from "better-sqlite3";
import { type Packed, unpack } from "./packing.ts";

interface Parsed {
  readonly column: string;
  parse(value: unknown): unknown;
  /** Leaves out the rows that SQLite can tell are whole, which is much faster. */
  readonly where: string;
}

const json = (column: string): Parsed => ({
  column,
  parse: (value) => JSON.parse(String(value)),
  where: `NOT json_valid(${column})`,
});
const packed: Parsed = { column: "filed", parse: (value) => unpack(value as Packed), where: "TRUE" };

/** By table, of `ledger.db` and `beliefs.db`. */
const PARSED: Readonly<Record<string, Parsed>> = {
  entries: json("words"),
  receipts: packed,
  unfinished: packed,
  watched: json("rest"),
  notes: json("value"),
  assertions: json("json"),
  verdicts: json("json"),
};

export function isWhole(table: string, row: Record<string, unknown>): boolean {
  const parsed = PARSED[table];
  try {
    parsed?.parse(row[parsed.column]);
    return true;
  } catch {
    return false;
  }
}

/** Names the first row that is not whole. */
export function flawInRows(db: Database.Database, only?: string): string | undefined {
  const hasColumn = db.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ?");
  for (const [table, { column, where }] of Object.entries(PARSED)) {
    if ((only && only !== table) || !hasColumn.get(table, column)) continue;
    const sql = `SELECT rowid AS number, ${column} FROM ${table} WHERE ${where}`;
    for (const row of db.prepare<[], Record<string, unknown>>(sql).iterate())
      if (!isWhole(table, row)) return `row ${row.number} of its ${table} cannot be read`;
  }
  return undefined;
}
