/** Each SQLite file carries the number of its format, so that no release reads a file that it does not understand. */
import { basename } from "node:path";
import type Database from "better-sqlite3";

/** False for a new file, which has no tables yet. It throws for a file of any other format. */
export function hasFormat(db: Database.Database, format: number): boolean {
  const found = Number(db.pragma("user_version", { simple: true }));
  if (found === 0 || found === format) return found === format;
  const origin = found > format ? "from a newer release; this one" : "which no release wrote; this release";
  throw new Error(`${basename(db.name)} has format ${found}, ${origin} reads ${format}`);
}

/** Gives a new file its tables, and checks the format of any other. */
export function ensureSchema(db: Database.Database, format: number, schema: string): void {
  if (hasFormat(db, format)) return;
  db.transaction(() => {
    db.exec(schema);
    db.pragma(`user_version = ${format}`);
  })();
}
