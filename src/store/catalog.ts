/** `catalog.db` finds receipts in the segments. It holds no words, and is made again from them if it is lost. */

import { hash } from "node:crypto";
import Database from "better-sqlite3";
import type { ReceiptFilter } from "../model/ports.ts";
import { ensureSchema } from "./formats.ts";
import { LAST_OF_EACH_REQUESTER, whereClause } from "./ledger-schema.ts";
import { type Block, SEGMENT } from "./segments.ts";

const FORMAT = 1;
const SCHEMA = `
  CREATE TABLE segments (first INTEGER PRIMARY KEY);
  CREATE TABLE policy (seq INTEGER PRIMARY KEY);
  CREATE TABLE receipts (
    opened INTEGER PRIMARY KEY, id INTEGER NOT NULL, device INTEGER, requester INTEGER NOT NULL,
    state INTEGER NOT NULL, member INTEGER NOT NULL, imported INTEGER NOT NULL
  );
  CREATE INDEX by_id ON receipts (id);
  CREATE INDEX by_device ON receipts (device);
  CREATE INDEX by_device_and_state ON receipts (device, state);
  CREATE INDEX by_requester ON receipts (requester);
  CREATE INDEX by_state ON receipts (state);
  CREATE INDEX imported_receipts ON receipts (opened) WHERE imported;`;

/** The part of a segment's block that the catalog indexes. */
export interface IndexRows {
  readonly policy: readonly number[];
  readonly receipts: readonly unknown[][];
}

export type Catalog = ReturnType<typeof openCatalog>;

export function openCatalog(path: string, key: string) {
  const db = new Database(path, { timeout: 1000 });
  db.pragma("auto_vacuum = FULL");
  db.pragma("cache_size = -1024");
  ensureSchema(db, FORMAT, SCHEMA);

  /** The hash is keyed, so that nobody can craft two texts with the same tag. */
  const tagOf = (text: string | null | undefined) =>
    typeof text === "string" ? Number.parseInt(hash("sha256", key + text).slice(0, 12), 16) : null;
  const numbers = (sql: string, ...values: unknown[]) =>
    db
      .prepare<unknown[], number>(sql)
      .pluck()
      .all(...values);
  const byId = db
    .prepare<[number | null], number>("SELECT opened FROM receipts WHERE id = ? ORDER BY 1 DESC")
    .pluck();
  const add = db.prepare("INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?)");

  function remove(first: number): void {
    const span = [first, first + SEGMENT - 1];
    db.prepare("DELETE FROM receipts WHERE opened BETWEEN ? AND ?").run(span);
    db.prepare("DELETE FROM policy WHERE seq BETWEEN ? AND ?").run(span);
    db.prepare("DELETE FROM segments WHERE first = ?").run(first);
  }

  return {
    indexRowsOf: ({ entries, receipts }: Block): IndexRows => ({
      policy: entries.filter(({ kind }) => kind === "policy").map(({ seq }) => seq),
      receipts: receipts.map(
        ({ opened, receipt: { id, device, requester_id, state, part_of, imported } }) => [
          ...[opened, ...[id, device, requester_id, state].map(tagOf)],
          ...[Number(!!part_of), Number(!!imported)],
        ],
      ),
    }),
    put: db.transaction((first: number, blocks: readonly IndexRows[], isWhole: boolean = true) => {
      remove(first);
      for (const { policy, receipts } of blocks) {
        for (const seq of policy) db.prepare("INSERT INTO policy VALUES (?)").run(seq);
        for (const row of receipts) add.run(row);
      }
      if (isWhole) db.prepare("INSERT INTO segments VALUES (?)").run(first);
    }),
    remove: db.transaction(remove),
    segments: () => numbers("SELECT first FROM segments"),
    /** These three lookups return the entries that opened the matching receipts, newest first. */
    withId: (id: string) => byId.all(tagOf(id)),
    matching: (filter: ReceiptFilter & { before: number }) =>
      numbers(
        `SELECT opened FROM receipts ${whereClause(filter)} AND opened < :before ORDER BY opened DESC LIMIT :limit`,
        {
          ...filter,
          device: tagOf(filter.device),
          requester: tagOf(filter.requester),
          state: tagOf(filter.state),
        },
      ),
    lastOfEachRequester: () => numbers(LAST_OF_EACH_REQUESTER),
    policy: (before: number, limit: number) =>
      numbers("SELECT seq FROM policy WHERE seq < ? ORDER BY seq DESC LIMIT ?", before, limit),
    bytes: () => numbers("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0] ?? 0,
    close: () => void db.close(),
  };
}
