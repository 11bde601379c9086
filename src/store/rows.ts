/** Compact rows, which are kept in the ledger's file but outside its chain. */
import type Database from "better-sqlite3";
import { getOrInsert, groupBy, memoize } from "../lib/maps.ts";
import type { ReceiptFilter, Row } from "../model/ports.ts";
import { minuteOf, packRows, type StoredRow, textsIn, unpackRows } from "./minutes.ts";
import { openRowIndex, ROW_INDEX_SCHEMA } from "./row-index.ts";

/** After a long stop, the minutes that have lapsed go a few at a time. */
const DROPPED_AT_ONCE = 60;

/** Text that rows share is kept once. */
export const TEXTS_SCHEMA = "CREATE TABLE texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);";
export const ROWS_SCHEMA = `
  CREATE TABLE watched (minute INTEGER PRIMARY KEY, packed BLOB NOT NULL);
  ${ROW_INDEX_SCHEMA}`;

const FILTERS = ["device", "requester", "state"] as const;

export function openRows(db: Database.Database) {
  const index = openRowIndex(db);
  const idOf = db.prepare<[string], number>("SELECT id FROM texts WHERE text = ?").pluck();
  const textOf = db.prepare<[number], string>("SELECT text FROM texts WHERE id = ?").pluck();
  const addText = db.prepare("INSERT INTO texts (text) VALUES (?)");
  const keepTexts = db.prepare("DELETE FROM texts WHERE id NOT IN (SELECT value FROM json_each(?))");
  const get = db.prepare<[number], Buffer>("SELECT packed FROM watched WHERE minute = ?").pluck();
  const put = db.prepare("REPLACE INTO watched VALUES (?, ?)");
  const drop = db.prepare("DELETE FROM watched WHERE minute < ? ORDER BY minute LIMIT ?");
  const lastUpTo = db.prepare<[number], number>("SELECT max(minute) FROM watched WHERE minute <= ?").pluck();
  /** While texts are swept, those that are known to be in use. */
  let used: Set<number> | undefined;
  /** A search of all rows would otherwise look each text up thousands of times. */
  const known = new Map<number, string>();
  const text = (id: number) => known.get(id) ?? getOrInsert(known, id, () => textOf.get(id) ?? "");

  function* minutesFrom(last: number): Generator<number> {
    for (let minute = lastUpTo.get(last); minute; minute = lastUpTo.get(minute - 1)) yield minute;
  }

  function rowsOf(minute: number): StoredRow[] {
    const packed = get.get(minute);
    return packed ? unpackRows(minute, packed) : [];
  }

  function withTexts(stored: readonly StoredRow[]): Row[] {
    return stored.map(([key, device, requester, state, names, rest]) => ({
      key,
      device: text(device),
      requester: text(requester),
      state: text(state),
      names: text(names),
      rest,
    }));
  }

  function rows(filter: ReceiptFilter): Row[] {
    const { before = Number.MAX_SAFE_INTEGER, limit } = filter;
    // No row has the id -1.
    const ids = FILTERS.map((name) =>
      filter[name] === undefined ? undefined : (idOf.get(filter[name]) ?? -1),
    );
    if (ids.includes(-1)) return [];
    const [device, requester, state] = ids;
    const fits = (row: StoredRow) => row[0] < before && ids.every((id, at) => !id || id === row[at + 1]);
    const last = minuteOf(before);
    let found: StoredRow[] = [];
    for (const minute of ids.some(Boolean)
      ? index.minutesWith({ device, requester, state }, last)
      : minutesFrom(last)) {
      found = found.concat(rowsOf(minute).filter(fits).reverse());
      if (found.length >= limit) break;
    }
    return withTexts(found.slice(0, limit));
  }

  /** Each takes the place of any row with its key. */
  function add(added: readonly StoredRow[]): void {
    for (const [minute, ones] of groupBy(added, ([key]) => minuteOf(key))) {
      const byKey = new Map([...rowsOf(minute), ...ones].map((row) => [row[0], row]));
      put.run(minute, packRows(minute, [...byKey.values()]));
    }
    added.forEach(index.add);
  }

  function dropBefore(key: number): void {
    const minute = minuteOf(key);
    drop.run(minute, DROPPED_AT_ONCE);
    index.dropBefore(minute);
    const all = rowsOf(minute);
    const kept = all.filter((row) => row[0] >= key);
    if (kept.length < all.length) put.run(minute, packRows(minute, kept));
  }

  function share(text: string): number {
    const id = idOf.get(text) ?? Number(addText.run(text).lastInsertRowid);
    used?.add(id);
    return id;
  }

  return {
    rows,
    add,
    *rowCounts(): Generator<number> {
      for (const minute of minutesFrom(Number.MAX_SAFE_INTEGER)) yield rowsOf(minute).length;
    },
    *lastRowOfEachRequester(): Generator<Row[]> {
      for (const lasts of index.lastMinutes())
        yield [...groupBy(lasts, ({ minute }) => minute)].flatMap(([minute, ones]) => {
          const byRequester = new Map(rowsOf(minute).map((row) => [row[2], row]));
          return withTexts(ones.map(({ requester }) => byRequester.get(requester)).filter((row) => !!row));
        });
    },
    /** The old ones go first, so that the new ones take their pages, which are then written only once. */
    keep(added: readonly Row[], keptFrom: number): void {
      if (keptFrom > 0) dropBefore(keptFrom);
      const id = memoize(share);
      add(
        added
          .filter(({ key }) => key >= keptFrom)
          .map((row) => [row.key, id(row.device), id(row.requester), id(row.state), id(row.names), row.rest]),
      );
    },
    /** Deletes the texts that no row has any more. Rows can be added between its steps. */
    *sweepTexts(): Generator<undefined, void> {
      const inUse = new Set<number>();
      used = inUse;
      try {
        for (const minute of minutesFrom(Number.MAX_SAFE_INTEGER)) {
          for (const row of rowsOf(minute)) for (const id of textsIn(row)) inUse.add(id);
          yield;
        }
        keepTexts.run(JSON.stringify([...inUse]));
        known.clear();
      } finally {
        used = undefined;
      }
    },
  };
}
