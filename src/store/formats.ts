/** Opens an SQLite file in today's format. Migration N takes format N - 1 to N, and never changes once it is released. */
import { chmodSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename } from "node:path";
import Database from "better-sqlite3";
import { DAMAGED_DATABASE } from "./set-aside.ts";

const BACKUP = /\.format-\d+\.backup(\.new)?$/;

function formatOf(db: Database.Database, migrations: readonly string[]): number {
  const format = Number(db.pragma("user_version", { simple: true }));
  if (format <= migrations.length) return format;
  throw new Error(
    `${basename(db.name)} has format ${format}, from a newer release; this one reads ${migrations.length}`,
  );
}

function backUp(db: Database.Database, format: number): void {
  const path = `${db.name}.format-${format}.backup`;
  rmSync(`${path}.new`, { force: true });
  db.prepare("VACUUM INTO ?").run(`${path}.new`);
  chmodSync(`${path}.new`, 0o600);
  renameSync(`${path}.new`, path);
}

/** The file is copied first. All steps share one transaction, so a failure leaves it as it was. */
export function migrate(db: Database.Database, migrations: readonly string[]): void {
  const format = formatOf(db, migrations);
  if (format === migrations.length) return;
  if (format > 0 && !db.memory) backUp(db, format);
  db.transaction(() => {
    for (const migration of migrations.slice(format)) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}

/** For a reader, which must not change the file: an older format is migrated in memory. */
export function asOfToday(db: Database.Database, migrations: readonly string[]): Database.Database {
  if (formatOf(db, migrations) === migrations.length) return db;
  // These two bytes of the header ask for a write-ahead log, which memory cannot have.
  const copy = new Database(db.serialize().fill(1, 18, 20));
  db.close();
  migrate(copy, migrations);
  return copy;
}

/** They, and the copies of damaged databases, hold words that the hub may since have been told to redact. */
export const backupsIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && (BACKUP.test(file.name) || DAMAGED_DATABASE.test(file.name)))
    .map(({ name }) => name);
