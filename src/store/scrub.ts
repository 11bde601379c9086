/**
 * When SQLite moves a row to another page, it can leave a copy in the unused middle of the old one. `secure_delete`
 * misses those, and `VACUUM` would rewrite the whole file while every command waits. So they are zeroed in place.
 * No byte that SQLite reads is written, and so neither a reader nor a power cut can meet half a change.
 * See https://www.sqlite.org/fileformat2.html#b_tree_pages.
 */
import { closeSync, fstatSync, fsyncSync, openSync, readSync, writeSync } from "node:fs";
import type Database from "better-sqlite3";
import { pagesInLog } from "./wal.ts";

const PAGES_PER_STEP = 128;
const FILE_HEADER = 100;
/** The length of a b-tree page's header, by its first byte. Any other page begins with a zero. */
const HEADERS: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };

/** Between the pointers to a page's rows, which grow from its start, and the rows, which grow from its end. */
function unusedIn(page: Buffer, number: number): [from: number, to: number] {
  const start = number === 1 ? FILE_HEADER : 0;
  const header = HEADERS[page.readUInt8(start)];
  if (!header) return [0, 0];
  const [from, to] = [start + header + 2 * page.readUInt16BE(start + 3), page.readUInt16BE(start + 5)];
  return from < to && to <= page.length ? [from, to] : [0, 0];
}

/** `db` must be the only connection that writes. */
export function createScrubber(db: Database.Database) {
  /** It stays open for as long as `db`: closing any descriptor of a file would release SQLite's locks on it. */
  let file: number | undefined;
  /** While a scrub is under way, the pages that checkpoints have written behind it. */
  let overwritten: Set<number> | undefined;

  /** Copies the log into the file, without waiting for a reader. False if one has kept a part from being copied. */
  function checkpoint(): boolean {
    if (overwritten) for (const number of pagesInLog(`${db.name}-wal`)) overwritten.add(number);
    const [result] = db.pragma("wal_checkpoint(PASSIVE)") as { log: number; checkpointed: number }[];
    return result?.log === result?.checkpointed;
  }

  /** Commits can come between its steps. It yields "waiting" while a reader keeps it from ending. */
  function* scrub(): Generator<"waiting" | undefined, void> {
    file ??= openSync(db.name, "r+");
    const descriptor = file;
    const size = Number(db.pragma("page_size", { simple: true }));
    const [page, zeros] = [Buffer.alloc(size), Buffer.alloc(size)];
    function clean(number: number): void {
      const at = (number - 1) * size;
      if (number < 1 || readSync(descriptor, page, 0, size, at) < size) return;
      const [from, to] = unusedIn(page, number);
      if (page.compare(zeros, from, to, from, to) !== 0)
        writeSync(descriptor, zeros, 0, to - from, at + from);
    }

    const usual = Number(db.pragma("wal_autocheckpoint", { simple: true }));
    db.pragma("wal_autocheckpoint = 0");
    overwritten = new Set();
    try {
      for (let number = 1; number <= fstatSync(descriptor).size / size; number++) {
        clean(number);
        if (number % PAGES_PER_STEP > 0) continue;
        fsyncSync(descriptor);
        yield;
      }
      while (!checkpoint()) yield "waiting";
      overwritten.forEach(clean);
      fsyncSync(descriptor);
      // SQLite would write the copies back from its cache.
      db.pragma("shrink_memory");
    } finally {
      overwritten = undefined;
      if (db.open) db.pragma(`wal_autocheckpoint = ${Number(usual)}`);
    }
  }

  return { checkpoint, scrub, close: () => void (file !== undefined && closeSync(file)) };
}
