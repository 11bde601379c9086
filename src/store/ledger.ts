import Database from "better-sqlite3";
import {
  type Entry,
  FINAL_STATES,
  type Filed,
  type ReceiptFilter,
  STAGES,
  type Store,
} from "../kernel/ports.ts";
import { openRows, ROWS_SCHEMA } from "./rows.ts";

const FORMAT = 1;

const SCHEMA = `
  CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, kind TEXT NOT NULL, actor TEXT NOT NULL, parents TEXT NOT NULL, at TEXT NOT NULL,
    words TEXT, salt BLOB, digest BLOB NOT NULL, hash BLOB NOT NULL
  );
  CREATE INDEX policy_entries ON entries (seq) WHERE kind = 'policy';
  CREATE TABLE receipts (
    opened INTEGER PRIMARY KEY, id TEXT NOT NULL, device TEXT, requester TEXT NOT NULL, member INTEGER NOT NULL,
    state TEXT NOT NULL, final INTEGER NOT NULL, filed TEXT NOT NULL
  );
  CREATE INDEX receipts_by_id ON receipts (id);
  CREATE INDEX receipts_by_device ON receipts (device);
  CREATE INDEX receipts_by_requester ON receipts (requester);
  CREATE INDEX unfinished_receipts ON receipts (opened) WHERE NOT final;
  -- A command that works never touches this one.
  CREATE INDEX receipts_gone_wrong ON receipts (state) WHERE final AND state <> 'verified';
`;

const ENTRIES = `
  SELECT seq, kind, actor, parents, at, words,
    nullif(lower(hex(salt)), '') AS salt, lower(hex(digest)) AS digest, lower(hex(hash)) AS hash
  FROM entries`;

type Row = Omit<Entry, "parents"> & { parents: string };

/** Lenient on purpose: an altered column should fail the chain's check by name, not throw here. */
const entryOf = (row: Row): Entry => ({
  ...row,
  parents: row.parents ? row.parents.split(",").map(Number) : [],
});
const filedOf = (text: string): Filed => JSON.parse(text);

/** Only fixed text goes into the query: the values are bound by name. */
function whereOf({ device, requester, state, members, imported, before }: ReceiptFilter): string {
  const isRare = state !== "verified" && FINAL_STATES.some((one) => one === state);
  const conditions = [
    device !== undefined && "device = :device",
    requester !== undefined && "requester = :requester",
    state !== undefined && "state = :state",
    // These two say nothing new, but let SQLite use a partial index.
    isRare && "final AND state <> 'verified'",
    STAGES.some((one) => one === state) && "NOT final",
    members === false && "NOT member",
    `filed ->> '$.receipt.imported' IS ${imported ? "NOT NULL" : "NULL"}`,
    before !== undefined && "opened < :before",
  ];
  return `WHERE ${conditions.filter(Boolean).join(" AND ") || "TRUE"}`;
}

function connect(path: string, readonly: boolean): Database.Database {
  const db = new Database(path, { readonly, fileMustExist: readonly, timeout: 1000 });
  const format = Number(db.pragma("user_version", { simple: true }));
  if (format > FORMAT)
    throw new Error(`it has format ${format}, from a newer release; this one reads ${FORMAT}`);
  if (readonly) return db;
  db.pragma("journal_mode = WAL");
  // In WAL mode SQLite falls back to NORMAL, which can lose a commit in a power cut.
  db.pragma("synchronous = FULL");
  if (format === 0) {
    db.transaction(() => {
      db.exec(SCHEMA + ROWS_SCHEMA);
      db.pragma(`user_version = ${FORMAT}`);
    })();
  }
  return db;
}

export type Ledger = ReturnType<typeof openLedger>;

export function openLedger(path: string, { readonly = false } = {}) {
  const db = connect(path, readonly);
  const entries = <P extends unknown[]>(rest: string) => db.prepare<P, Row>(`${ENTRIES} ${rest}`);
  const receipts = <P extends unknown[]>(rest: string) =>
    db.prepare<P, string>(`SELECT filed FROM receipts ${rest}`).pluck();

  const head = entries<[]>("ORDER BY seq DESC LIMIT 1");
  const bySeq = entries<[number]>("WHERE seq = ?");
  const byId = receipts<[string]>("WHERE id = ? ORDER BY opened DESC LIMIT 1");
  // A commit that reported an error may have reached the disk all the same, and is then offered again.
  const addEntry = db.prepare(`
    INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, unhex(?), unhex(?), unhex(?))
    ON CONFLICT (seq) DO UPDATE SET hash = iif(hash = excluded.hash, hash, NULL)`);
  const putReceipt = db.prepare(`
    INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (opened) DO UPDATE SET state = excluded.state, final = excluded.final, filed = excluded.filed`);

  const commit = db.transaction((added: readonly Entry[], changed: readonly Filed[]) => {
    for (const { seq, kind, actor, parents, at, words, salt, digest, hash } of added) {
      addEntry.run(seq, kind, actor, parents.join(), at, words, salt, digest, hash);
    }
    for (const filed of changed) {
      const { id, device, requester_id, part_of, state, final } = filed.receipt;
      putReceipt.run(
        filed.opened,
        id,
        device,
        requester_id,
        Number(!!part_of),
        state,
        Number(final),
        JSON.stringify(filed),
      );
    }
  });

  const port: Omit<Store, "key" | "saveHousehold"> = {
    ...openRows(db),
    commit,
    head: () => head.all().map(entryOf)[0],
    entry: (seq) => bySeq.all(seq).map(entryOf)[0],
    entries: (from, limit) =>
      entries<[number, number]>("WHERE seq >= ? ORDER BY seq LIMIT ?").all(from, limit).map(entryOf),
    policyEntries: () => entries<[]>("WHERE kind = 'policy' ORDER BY seq").all().map(entryOf),
    receipt: (id) => byId.all(id).map(filedOf)[0],
    receipts: (filter) =>
      receipts<[object]>(`${whereOf(filter)} ORDER BY opened DESC LIMIT :limit`)
        .all(filter)
        .map(filedOf),
    unfinished: () => receipts<[]>("WHERE NOT final ORDER BY opened").all().map(filedOf),
  };

  return {
    ...port,
    *allEntries(): Iterable<Entry> {
      for (const row of entries<[]>("ORDER BY seq").iterate()) yield entryOf(row);
    },
    *allReceipts(): Iterable<Filed> {
      for (const text of receipts<[]>("ORDER BY opened").iterate()) yield filedOf(text);
    },
    /** Runs `read` on the file as it is at one moment, whatever a running hub adds meanwhile. */
    snapshot: <T>(read: () => T): T => db.transaction(read)(),
    close: () => void db.close(),
  };
}
