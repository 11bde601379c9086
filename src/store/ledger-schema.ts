/** The tables of `ledger.db`. */
import type { ReceiptFilter } from "../model/ports.ts";
import { NOTES_SCHEMA } from "./notes.ts";
import { ROWS_SCHEMA, TEXTS_SCHEMA } from "./rows.ts";

const RECEIPT_COLUMNS = `
  opened INTEGER PRIMARY KEY, id TEXT NOT NULL, device TEXT, requester TEXT NOT NULL, member INTEGER NOT NULL,
  state TEXT NOT NULL, final INTEGER NOT NULL, filed TEXT NOT NULL, imported INTEGER NOT NULL`;

export const LEDGER_SCHEMA = `
  CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, kind TEXT NOT NULL, actor TEXT NOT NULL, parents TEXT NOT NULL, at TEXT NOT NULL,
    words TEXT, salt BLOB, digest BLOB NOT NULL, hash BLOB NOT NULL
  );
  CREATE INDEX policy_entries ON entries (seq) WHERE kind = 'policy';
  CREATE TABLE receipts (${RECEIPT_COLUMNS});
  CREATE INDEX receipts_by_id ON receipts (id);
  CREATE INDEX receipts_by_device ON receipts (device);
  CREATE INDEX receipts_by_requester ON receipts (requester);
  -- A command that works never touches this one.
  CREATE INDEX receipts_gone_wrong ON receipts (state) WHERE final AND state <> 'verified';
  -- A receipt is larger while it is under way. In a table of its own, it leaves no gap among those that stay.
  CREATE TABLE unfinished (${RECEIPT_COLUMNS});
  CREATE VIEW all_receipts AS SELECT * FROM receipts UNION ALL SELECT * FROM unfinished;
  ${TEXTS_SCHEMA}
  ${ROWS_SCHEMA}
  ${NOTES_SCHEMA}`;

/** A commit writes every page that it touches whole, and most have changed by a few bytes. */
export const PAGE_BYTES = 2048;

export const LEDGER_FORMAT = 3;
/** A hub upgrades this one as it starts. Whatever only reads the chain takes it as it is. */
export const OLDEST_LEDGER_FORMAT = 2;

/** What a repair copies as it is, with a placeholder for each column. It indexes the watched calls anew. */
export const LEDGER_TABLES = [
  { name: "entries", values: "?, ?, ?, ?, ?, ?, ?, ?, ?" },
  { name: "receipts", values: "?, ?, ?, ?, ?, ?, ?, ?, ?" },
  { name: "unfinished", values: "?, ?, ?, ?, ?, ?, ?, ?, ?" },
  { name: "texts", values: "?, ?" },
  { name: "notes", values: "?, ?" },
] as const;

/** For the receipts here and in the catalog. Only fixed text goes into the query: the values are bound by name. */
export function whereClause(filter: ReceiptFilter): string {
  const conditions = [
    filter.device !== undefined && "device = :device",
    filter.requester !== undefined && "requester = :requester",
    filter.state !== undefined && "state = :state",
    filter.members === false && "NOT member",
    filter.imported ? "imported" : "NOT imported",
  ];
  return `WHERE ${conditions.filter(Boolean).join(" AND ")}`;
}

/** The entry that opened each requester's latest receipt. It steps through the index, and so reads few rows. */
export const LAST_OF_EACH_REQUESTER = `
  WITH RECURSIVE each (one) AS (
    SELECT min(requester) FROM receipts
    UNION ALL SELECT (SELECT min(requester) FROM receipts WHERE requester > one) FROM each WHERE one IS NOT NULL
  ), last (opened) AS (
    SELECT (SELECT opened FROM receipts WHERE requester = one AND NOT imported ORDER BY opened DESC LIMIT 1) FROM each
  ) SELECT opened FROM last WHERE opened IS NOT NULL`;
