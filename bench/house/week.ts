import { join } from "node:path";
import Database from "better-sqlite3";
import { DAY, MINUTE } from "./virtual.ts";

const MINUTES_PER_BLOCK = 10;

/** Repeats the watched calls of a closed folder's first `ms`, back in time, until they fill a week. */
export function fillWeek(data, ms) {
  const db = new Database(join(data, "ledger.db"));
  db.pragma("journal_mode = DELETE");
  db.exec(`
    CREATE TEMP TABLE lived AS SELECT * FROM watched; DELETE FROM watched;
    CREATE TEMP TABLE lived_index AS SELECT * FROM watched_index; DELETE FROM watched_index`);
  const rows = db.prepare("REPLACE INTO watched SELECT minute - ?, packed FROM lived");
  const index = db.prepare(
    "REPLACE INTO watched_index SELECT block - ?, device, requester, state, minutes FROM lived_index",
  );
  db.transaction(() => {
    for (let back = 7 * DAY - ms; back >= 0; back -= ms) {
      rows.run(back / MINUTE);
      index.run(back / MINUTE / MINUTES_PER_BLOCK);
    }
  })();
  db.pragma("journal_mode = WAL");
  db.close();
}
