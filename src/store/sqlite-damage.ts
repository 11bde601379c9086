/** Finds damage in an SQLite file, and reads around it. */

import { isGeneratorObject } from "node:util/types";
import Database from "better-sqlite3";
import { messageOf } from "../lib/errors.ts";
import { bisect } from "../lib/paging.ts";
import { atOnce, inTurns } from "../lib/turns.ts";
import { Refusal } from "../model/refusal.ts";
import { flawInRows, isWhole } from "./bad-rows.ts";

export const isCorruption = (error: unknown): boolean =>
  error instanceof Database.SqliteError
    ? /^SQLITE_(CORRUPT|NOTADB|IOERR_(READ|SHORT_READ|CORRUPTFS))/.test(error.code)
    : error instanceof Error && isCorruption(error.cause);

/** Says what is wrong with the first bad page or row. A busy file has no flaw. */
function* flawIn(path: string, tablesOf: (db: Database.Database) => unknown[], only?: "entries") {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { readonly: true, timeout: 1000 });
    db.pragma("cache_size = -512");
    const check = db.prepare<unknown[], string>("SELECT * FROM pragma_quick_check(?)").pluck();
    for (const table of tablesOf(db)) {
      const found = String(table ? check.get(table) : db.pragma("quick_check(1)", { simple: true }));
      if (found !== "ok") return found.split("\n").at(-1);
      yield;
    }
    return yield* flawInRows(db, only);
  } catch (error) {
    return isCorruption(error) ? messageOf(error) : undefined;
  } finally {
    db?.close();
  }
}

/** Reads every page and row, or only the entries. */
export const flawInDatabase = (path: string, only?: "entries") => atOnce(flawIn(path, () => [only], only));

/**
 * The same for a hub that takes commands meanwhile. SQLite checks a table in one step, and the watched calls are too
 * many for that, so they are only read.
 */
export function flawInRunningDatabase(path: string): Promise<string | undefined> {
  const tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'watched*'";
  return inTurns(flawIn(path, (db) => db.prepare(tables).pluck().all()));
}

/** Wraps the methods, so that one which meets corruption reports it and throws a refusal that names the file. */
export function guarded<T extends object>(methods: T, file: string, onDamage: (detail: string) => void): T {
  const guard =
    (method: (...values: unknown[]) => unknown) =>
    (...values: unknown[]): unknown => {
      try {
        const result = method(...values);
        if (!isGeneratorObject(result)) return result;
        // A generator reads only as it is stepped.
        const next: () => unknown = result.next.bind(result);
        return Object.assign(result, { next: guard(next) });
      } catch (error) {
        if (!isCorruption(error)) throw error;
        const detail = messageOf(Object(error).cause ?? error);
        onDamage(detail);
        throw new Refusal("storage", `${file} is damaged: ${detail}`);
      }
    };
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, guard(method)])) as T;
}

type TableRow = Record<string, unknown>;

function orDamaged<T>(read: () => T): T | "damaged" {
  try {
    return read();
  } catch (error) {
    if (!isCorruption(error)) throw error;
    return "damaged";
  }
}

/** Gives `take` each whole row that is not on a bad page. Returns false if the table's last rows are out of reach. */
export function readAround(db: Database.Database, table: string, take: (row: TableRow) => void): boolean {
  const takeWhole = (row: TableRow) => isWhole(table, row) && take(row);
  const scan = (rows: () => Iterable<TableRow>, use: typeof take) =>
    orDamaged(() => {
      for (const row of rows()) use(row);
    }) !== "damaged";
  const hasRowid = !db.prepare("SELECT wr FROM pragma_table_list WHERE name = ?").pluck().get(table);
  if (!hasRowid) return scan(() => db.prepare<[], TableRow>(`SELECT * FROM ${table}`).iterate(), takeWhole);

  const from = db.prepare<[bigint], TableRow>(
    `SELECT rowid AS _key, * FROM ${table} WHERE rowid >= ? ORDER BY rowid`,
  );
  const isReadable = (key: number) => orDamaged(() => from.get(BigInt(key))) !== "damaged";

  /** Finds the first readable key after a bad page: an exponential search, and then a binary one. */
  function firstAfter(bad: number): number | undefined {
    let [low, high] = [bad, bad + 1];
    while (!isReadable(high)) {
      if (high === Number.MAX_SAFE_INTEGER) return undefined;
      [low, high] = [high, Math.min(Number.MAX_SAFE_INTEGER, high + (high - bad))];
    }
    return bisect(low + 1, high, isReadable);
  }

  for (let start: number | undefined = 0; start !== undefined; ) {
    const first = BigInt(start);
    let next: number = start;
    const isDone = scan(
      () => from.iterate(first),
      ({ _key, ...row }) => {
        next = Math.max(next, Number(_key) + 1);
        takeWhole(row);
      },
    );
    if (isDone) return true;
    start = next < Number.MAX_SAFE_INTEGER ? firstAfter(next) : undefined;
  }
  return false;
}
