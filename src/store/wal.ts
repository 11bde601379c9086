/** Checks the write-ahead log, since SQLite silently skips a damaged one and the newest entries are lost. */
import { closeSync, fstatSync, fsyncSync, openSync, readFileSync, writeSync } from "node:fs";

/** See https://www.sqlite.org/fileformat2.html#walformat. */
const [HEADER, FRAME_HEADER, MAGIC] = [32, 24, 0x377f0682];

type Checksum = readonly [number, number];

function flawIn(log: Buffer): string | undefined {
  if (log.length === 0) return undefined;
  if (log.length < HEADER || (log.readUInt32BE(0) & ~1) !== MAGIC) return "it is no write-ahead log";
  const word = (at: number) => (log.readUInt32BE(0) & 1 ? log.readUInt32BE(at) : log.readUInt32LE(at));
  function summed([a, b]: Checksum, from: number, length: number): Checksum {
    for (let at = from; at < from + length; at += 8) {
      a = (a + word(at) + b) >>> 0;
      b = (b + word(at + 4) + a) >>> 0;
    }
    return [a, b];
  }
  const isAt = (at: number, [a, b]: Checksum) => log.readUInt32BE(at) === a && log.readUInt32BE(at + 4) === b;

  let sum = summed([0, 0], 0, 24);
  if (!isAt(24, sum)) return "its header is wrong";
  const [page, salts] = [log.readUInt32BE(8), log.subarray(16, 24)];
  let [isSound, lostCommits] = [true, 0];
  for (let at = HEADER; at + FRAME_HEADER + page <= log.length; at += FRAME_HEADER + page) {
    const isCurrent = salts.equals(log.subarray(at + 8, at + 16));
    if (isSound) sum = summed(summed(sum, at, 8), at + FRAME_HEADER, page);
    isSound &&= isCurrent && isAt(at + 16, sum);
    if (!isSound && isCurrent && log.readUInt32BE(at + 4) > 0) lostCommits++;
  }
  // One lost commit is no damage: a power cut can tear the last one before anybody was told of it.
  return lostCommits > 1 ? `${lostCommits} commits follow a bad page` : undefined;
}

/** Reads the log twice, since a running hub may restart it in the middle of one reading. */
export const flawInLog = (path: string): string | undefined =>
  flawIn(readFileSync(path)) && flawIn(readFileSync(path));

/** The numbers of the pages that the log holds, or has held since it was last emptied. */
export function pagesInLog(path: string): number[] {
  const log = readFileSync(path);
  if (log.length < HEADER) return [];
  const frame = FRAME_HEADER + log.readUInt32BE(8);
  const length = Math.floor((log.length - HEADER) / frame);
  return Array.from({ length }, (_, index) => log.readUInt32BE(HEADER + index * frame));
}

/** Overwrites all that follows the log's first frame, and keeps its length. SQLite holds no lock on this file. */
export function zeroLogTail(path: string, pageBytes: number): void {
  const [file, from] = [openSync(path, "r+"), HEADER + FRAME_HEADER + pageBytes];
  try {
    const zeros = Buffer.alloc(Math.max(0, fstatSync(file).size - from));
    writeSync(file, zeros, 0, zeros.length, from);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
