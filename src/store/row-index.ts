/**
 * Says which minutes have rows of a device, a requester or a state. With a plain index on the device, each batch would
 * rewrite a page per device. This one goes block by block, and so only grows at its end.
 */
import type Database from "better-sqlite3";
import { minuteOf, type StoredRow } from "./minutes.ts";

const MINUTES_PER_BLOCK = 10;
/** Every row is listed under this device too. No text has this id. */
const ANY_DEVICE = 0;
const DROPPED_AT_ONCE = 5000;

/** `minutes` has a bit for each minute of the block. */
export const ROW_INDEX_SCHEMA = `
  CREATE TABLE watched_index (
    block INTEGER, device INTEGER, requester INTEGER, state INTEGER, minutes INTEGER NOT NULL,
    PRIMARY KEY (block, device, requester, state)
  ) WITHOUT ROWID;`;

/** The ids of the texts that a row must have. */
export type Wanted = Partial<Record<"device" | "requester" | "state", number>>;

const blockOf = (minute: number) => Math.floor(minute / MINUTES_PER_BLOCK);

export function openRowIndex(db: Database.Database) {
  const put = db.prepare(`
    INSERT INTO watched_index VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET minutes = minutes | excluded.minutes WHERE minutes & excluded.minutes = 0`);
  const drop = db.prepare("DELETE FROM watched_index WHERE block < ? ORDER BY block LIMIT ?");
  const lastUpTo = db
    .prepare<[number], number>("SELECT max(block) FROM watched_index WHERE block <= ?")
    .pluck();
  const matching = db
    .prepare<unknown[], number>(`
      SELECT minutes FROM watched_index
      WHERE block = ? AND device = ? AND requester = coalesce(?, requester) AND state = coalesce(?, state)`)
    .pluck();
  const requestersIn = db.prepare<[number], { requester: number; minutes: number }>(`
    SELECT requester, max(minutes) AS minutes FROM watched_index
    WHERE block = ? AND device = ${ANY_DEVICE} GROUP BY requester`);

  function* blocksFrom(last: number): Generator<number> {
    for (let block = lastUpTo.get(last); block; block = lastUpTo.get(block - 1)) yield block;
  }

  return {
    add([key, device, requester, state]: StoredRow): void {
      const minute = minuteOf(key);
      for (const listed of [device, ANY_DEVICE])
        put.run(blockOf(minute), listed, requester, state, 1 << (minute % MINUTES_PER_BLOCK));
    },
    dropBefore: (minute: number) => void drop.run(blockOf(minute), DROPPED_AT_ONCE),
    /** For each block, the requesters who have their last row in it, and in which minute. */
    *lastMinutes(): Generator<{ requester: number; minute: number }[]> {
      const seen = new Set<number>();
      for (const block of blocksFrom(Number.MAX_SAFE_INTEGER)) {
        const lasts = requestersIn.all(block).filter(({ requester }) => !seen.has(requester));
        for (const { requester } of lasts) seen.add(requester);
        // The highest bit is the last minute.
        yield lasts.map(({ requester, minutes }) => ({
          requester,
          minute: block * MINUTES_PER_BLOCK + 31 - Math.clz32(minutes),
        }));
      }
    },
    /** Newest first, from the minute `last`. */
    *minutesWith({ device = ANY_DEVICE, requester, state }: Wanted, last: number): Generator<number> {
      for (const block of blocksFrom(blockOf(last))) {
        const bits = matching.all(block, device, requester ?? null, state ?? null).reduce((a, b) => a | b, 0);
        const first = block * MINUTES_PER_BLOCK;
        for (let at = Math.min(MINUTES_PER_BLOCK - 1, last - first); at >= 0; at--)
          if (bits & (1 << at)) yield first + at;
      }
    },
  };
}
