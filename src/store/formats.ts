/** Each SQLite file carries the number of its format, so that no release reads a file that it does not understand. */
import { basename } from "node:path";
import type Database from "better-sqlite3";

/** 0 for a new file, which has no tables yet. It throws for a format that this release does not read. */
export function formatOf(db: Database.Database, format: number, oldest = format): number {
  const found = Number(db.pragma("user_version", { simple: true }));
  if (found === 0 || (found >= oldest && found <= format)) return found;
  const origin = found > format ? "from a newer release; this one" : "which no release wrote; this release";
  const known = oldest < format ? `${oldest} to ${format}` : format;
  throw new Error(`${basename(db.name)} has format ${found}, ${origin} reads ${known}`);
}

/** Gives a new file its tables, and checks the format of any other. */
export function ensureSchema(db: Database.Database, format: number, schema: string): void {
  if (formatOf(db, format) > 0) return;
  db.transaction(() => {
    db.exec(schema);
    db.pragma(`user_version = ${format}`);
  })();
}
