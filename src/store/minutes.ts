/** The rows of one minute are stored together and compressed, which takes a fifth of the room and of the writes. */
import { deflateSync, inflateSync } from "node:zlib";
import { keyAt } from "../kernel/ledger/row-keys.ts";

export const MINUTE = keyAt(60_000);

/** A row, with the ids of its texts in their place. */
export type StoredRow = [
  key: number,
  device: number,
  requester: number,
  state: number,
  names: number,
  rest: string,
];

export const minuteOf = (key: number): number => Math.floor(key / MINUTE);
export const textsIn = ([, device, requester, state, names]: StoredRow) => [device, requester, state, names];

/** Like values stand side by side, and each key is counted from the one before. Both compress better. */
type Columns = [number[], number[], number[], number[], number[], string[]];

export function packRows(minute: number, rows: readonly StoredRow[]): Buffer {
  const sorted = rows.toSorted(([a], [b]) => a - b);
  const steps = sorted.map(([key], index) => key - (sorted[index - 1]?.[0] ?? minute * MINUTE));
  const others = [1, 2, 3, 4, 5].map((column) => sorted.map((row) => row[column]));
  return deflateSync(JSON.stringify([steps, ...others]));
}

/** Oldest first. */
export function unpackRows(minute: number, packed: Buffer): StoredRow[] {
  const [steps, devices, requesters, states, names, rests]: Columns = JSON.parse(String(inflateSync(packed)));
  let key = minute * MINUTE;
  return steps.map((step, at) => {
    key += step;
    return [key, devices[at], requesters[at], states[at], names[at], rests[at]] as StoredRow;
  });
}
