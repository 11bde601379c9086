/** Brings `ledger.db` from format 2, which had a row of its own for each watched call, and no compressed notes. */
import type Database from "better-sqlite3";
import { LEDGER_FORMAT, PAGE_BYTES } from "./ledger-schema.ts";
import type { StoredRow } from "./minutes.ts";
import { openRows, ROWS_SCHEMA } from "./rows.ts";

const AT_ONCE = 5000;

export function upgradeLedger(db: Database.Database): void {
  db.pragma("journal_mode = DELETE");
  db.pragma("secure_delete = ON");
  // One transaction, so that a crash or a full disk leaves the file as it was.
  db.transaction(() => {
    db.exec(`ALTER TABLE watched RENAME TO earlier; ${ROWS_SCHEMA}`);
    const { add } = openRows(db);
    const after = db
      .prepare<[number, number], StoredRow>("SELECT * FROM earlier WHERE key > ? LIMIT ?")
      .raw();
    for (let rows = after.all(-1, AT_ONCE); rows.length > 0; rows = after.all(rows.at(-1)?.[0] ?? 0, AT_ONCE))
      add(rows);
    db.exec("DROP TABLE earlier");
    db.pragma(`user_version = ${LEDGER_FORMAT}`);
  })();
}

/**
 * Gives the room back after an upgrade. A repair of format 2 also left words in free pages, which a redaction takes to
 * be blank. The size of the pages shows whether this is done, so after a crash or a full disk the next start does it.
 */
export function compactLedger(db: Database.Database): void {
  if (db.pragma("page_size", { simple: true }) === PAGE_BYTES) return;
  // The size cannot change in WAL mode.
  db.pragma("journal_mode = DELETE");
  db.pragma(`page_size = ${PAGE_BYTES}`);
  try {
    db.exec("VACUUM");
  } catch (error) {
    if (Object(error).code !== "SQLITE_FULL") throw error;
  }
}
