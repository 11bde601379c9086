/** `ledger.db`: the newest entries with their receipts. All that a command needs is here. */

import Database from "better-sqlite3";
import { getOrInsert } from "../lib/maps.ts";
import type { Entry } from "../model/entry.ts";
import type { Notes, ReceiptFilter, RedactReceipt, Store } from "../model/ports.ts";
import type { StoredReceipt } from "../model/receipt.ts";
import { FINAL_STATES, STAGES } from "../model/receipt-states.ts";
import { ensureSchema, formatOf } from "./formats.ts";
import {
  LAST_OF_EACH_REQUESTER,
  LEDGER_FORMAT,
  LEDGER_SCHEMA,
  OLDEST_LEDGER_FORMAT,
  PAGE_BYTES,
  whereClause,
} from "./ledger-schema.ts";
import { openNotes } from "./notes.ts";
import { type Packed, pack, unpack } from "./packing.ts";
import { openRows } from "./rows.ts";
import { createScrubber } from "./scrub.ts";
import { compactLedger, upgradeLedger } from "./upgrade.ts";
import { zeroLogTail } from "./wal.ts";

const BUSY_MS = 1000;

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

const isStage = ({ state }: ReceiptFilter) => STAGES.some((one) => one === state);

function whereOf(filter: ReceiptFilter): string {
  const { state, before } = filter;
  // This condition is redundant, but lets SQLite use a partial index.
  const isRare = state !== "verified" && FINAL_STATES.some((one) => one === state);
  const rare = isRare ? "AND final AND state <> 'verified'" : "";
  return `${whereClause(filter)} ${rare} ${before === undefined ? "" : "AND opened < :before"}`;
}

function connect(path: string, readonly: boolean): Database.Database {
  const db = new Database(path, { readonly, fileMustExist: readonly, timeout: BUSY_MS });
  try {
    const format = formatOf(db, LEDGER_FORMAT, OLDEST_LEDGER_FORMAT);
    if (readonly && format > 0) return db;
    if (readonly) {
      // A first start was cut off. A reader must not change the file, so it gets empty tables in memory.
      db.close();
      return connect(":memory:", false);
    }
    if (format === OLDEST_LEDGER_FORMAT) upgradeLedger(db);
    if (format > 0) compactLedger(db);
    db.pragma(`page_size = ${PAGE_BYTES}`);
    db.pragma("journal_mode = WAL");
    db.pragma("wal_autocheckpoint = 2000");
    // In WAL mode SQLite falls back to NORMAL, which can lose a commit in a power cut.
    db.pragma("synchronous = FULL");
    // What was sealed or redacted must not linger in a free page.
    db.pragma("secure_delete = ON");
    db.pragma("cache_size = -2048");
    ensureSchema(db, LEDGER_FORMAT, LEDGER_SCHEMA);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export type Live = ReturnType<typeof openLive>;

export function openLive(path: string, readonly: boolean) {
  const db = connect(path, readonly);
  const prepared = new Map<string, Database.Statement>();
  const statement = (sql: string) => getOrInsert(prepared, sql, () => db.prepare<unknown[]>(sql));
  const run = (sql: string, ...values: unknown[]) => statement(sql).run(...values);
  const column = <T>(sql: string, ...values: unknown[]) =>
    statement(sql)
      .pluck()
      .all(...values) as T[];
  const entries = (rest: string, ...values: unknown[]) =>
    (statement(`${ENTRIES} ${rest}`).all(...values) as Row[]).map(entryOf);
  const receipts = (rest: string, ...values: unknown[]) =>
    column<Packed>(`SELECT filed, opened FROM ${rest}`, ...values).map(unpack);

  function file(stored: StoredReceipt): void {
    const { id, device, requester_id, part_of, state, final, imported } = stored.receipt;
    if (final) run("DELETE FROM unfinished WHERE opened = ?", stored.opened);
    const sql = final
      ? "REPLACE INTO receipts VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)"
      : "REPLACE INTO unfinished VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?)";
    run(
      sql,
      stored.opened,
      id,
      device,
      requester_id,
      Number(!!part_of),
      state,
      pack(stored),
      Number(!!imported),
    );
  }

  /** They are opened on first use, since a reader of format 2 does not find their tables. */
  let rows: ReturnType<typeof openRows> | undefined;
  const watched = () => (rows ??= openRows(db));
  const { put, remove, ...notes } = openNotes(db);
  const scrubber = createScrubber(db);

  /** After a restart, the next write is the log's only frame. This one changes nothing but the file's header. */
  function zeroLog(): boolean {
    if (db.pragma("wal_checkpoint(RESTART)", { simple: true })) return false;
    db.pragma(`user_version = ${LEDGER_FORMAT}`);
    const [result] = db.pragma("wal_checkpoint(PASSIVE)") as { log: number }[];
    if (result?.log !== 1) return false;
    zeroLogTail(`${path}-wal`, Number(db.pragma("page_size", { simple: true })));
    return true;
  }

  return {
    ...notes,
    rows: (filter: ReceiptFilter) => watched().rows(filter),
    rowCounts: () => watched().rowCounts(),
    lastRowOfEachRequester: () => watched().lastRowOfEachRequester(),
    sweepTexts: () => watched().sweepTexts(),
    keep: db.transaction<Store["keep"]>((added, keptFrom, noted) => {
      watched().keep(added, keptFrom);
      for (const [name, value] of Object.entries(noted)) put(name, value);
    }),
    commit: db.transaction((added: readonly Entry[], changed: readonly StoredReceipt[], noted?: Notes) => {
      for (const { seq, kind, actor, parents, at, words, salt, digest, hash } of added) {
        // A commit that reported an error may still have reached the disk, so its retry must be able to overwrite it.
        run(
          `INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, unhex(?), unhex(?), unhex(?))
           ON CONFLICT (seq) DO UPDATE SET hash = iif(hash = excluded.hash, hash, NULL)`,
          ...[seq, kind, actor, parents.join(), at, words, salt, digest, hash],
        );
      }
      changed.forEach(file);
      for (const [name, value] of noted ?? []) {
        if (value) put(name, value);
        else remove(name);
      }
    }),
    first: () => column<number | null>("SELECT min(seq) FROM entries")[0] ?? 1,
    head: () => entries("ORDER BY seq DESC LIMIT 1")[0],
    entry: (seq: number) => entries("WHERE seq = ?", seq)[0],
    entries: (from: number, limit: number) => entries("WHERE seq >= ? ORDER BY seq LIMIT ?", from, limit),
    policyEntries: () => entries("WHERE kind = 'policy' ORDER BY seq"),
    receipt: (id: string) => receipts("all_receipts WHERE id = ? ORDER BY opened DESC LIMIT 1", id)[0],
    receipts: (filter: ReceiptFilter) =>
      receipts(
        `${isStage(filter) ? "unfinished" : "all_receipts"} ${whereOf(filter)} ORDER BY opened DESC LIMIT :limit`,
        filter,
      ),
    lastOfEachRequester: () => receipts(`receipts WHERE opened IN (${LAST_OF_EACH_REQUESTER})`),
    unfinished: () => receipts("unfinished ORDER BY opened"),
    /** Oldest first. */
    openedIn: (from: number, before: number) =>
      receipts("all_receipts WHERE opened >= ? AND opened < ? ORDER BY opened", from, before),
    openedBefore: (seq: number) => column<number>("SELECT opened FROM all_receipts WHERE opened < ?", seq),

    /** Deletes the entries before `before`, and these receipts, once they are in a segment. */
    release: db.transaction((before: number, opened: readonly number[]) => {
      run("DELETE FROM entries WHERE seq < ?", before);
      for (const seq of opened) run("DELETE FROM receipts WHERE opened = ?", seq);
    }),
    redact: db.transaction((seqs: readonly number[], strip: RedactReceipt) => {
      for (const seq of seqs) {
        run("UPDATE entries SET words = NULL, salt = NULL WHERE seq = ?", seq);
        for (const stored of receipts("receipts WHERE opened = ?", seq)) file(strip(stored));
      }
    }),
    scrub: scrubber.scrub,
    checkpoint: scrubber.checkpoint,
    /** False if another program is reading the log. It does not wait for that one. */
    emptyLog({ keepLength = false } = {}): boolean {
      db.pragma("busy_timeout = 0");
      try {
        return keepLength ? zeroLog() : !db.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
      } finally {
        db.pragma(`busy_timeout = ${BUSY_MS}`);
      }
    },
    bytesInUse: () =>
      column<number>(
        "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
      )[0] ?? 0,
    /** Runs `read` on the file as it is at one moment, whatever a running hub adds meanwhile. */
    snapshot: <T>(read: () => T): T => db.transaction(read)(),
    isOpen: () => db.open,
    close(): void {
      if (!db.open) return;
      db.close();
      scrubber.close();
    },
  };
}
