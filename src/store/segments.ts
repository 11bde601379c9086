/**
 * Sealed history, in files of 4,096 entries each. A file is JSON lines in gzip, which any tool can read. It is compressed
 * block by block, and its first line gives their sizes, so the hub unpacks only the block that it needs.
 */

import { createHmac } from "node:crypto";
import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { messageOf } from "../lib/errors.ts";
import { replaceFile } from "../lib/files.ts";
import type { Entry } from "../model/entry.ts";
import type { Problems } from "../model/problems.ts";
import type { StoredReceipt } from "../model/receipt.ts";
import { Refusal } from "../model/refusal.ts";
import { parseReceipt } from "./packing.ts";

export const BLOCK = 64;
export const SEGMENT = 4096;
const HEADER_BYTES = 1024;
const BLOCKS_CACHED = 8;

/** The first entry of the block or segment that holds this one. */
export const startOf = (size: number, seq: number): number => seq - ((seq - 1) % size);
export const blocksOf = (first: number): number[] =>
  Array.from({ length: SEGMENT / BLOCK }, (_, index) => first + index * BLOCK);

/** Some entries, and the receipts that they opened. */
export interface Block {
  readonly entries: readonly Entry[];
  readonly receipts: readonly StoredReceipt[];
}

interface Header {
  readonly sizes: readonly number[];
  readonly seal: string;
}

/** Each line begins with its number, so it is found without being parsed. */
const [ENTRY, RECEIPT] = ['{"seq":', '{"opened":'];

const zipped = (lines: readonly object[]) =>
  gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
export const zip = ({ entries, receipts }: Block): Buffer =>
  zipped([
    ...entries.map(({ seq, ...rest }) => ({ seq, ...rest })),
    ...receipts.map(({ opened, ...rest }) => ({ opened, ...rest })),
  ]);

const sum = (sizes: readonly number[]) => sizes.reduce((a, b) => a + b, 0);

export const nameOf = (first: number) => `${String(first).padStart(12, "0")}.jsonl.gz`;

export class BrokenSegment extends Refusal {
  /** The first entry that cannot be trusted. */
  readonly seq: number;

  readonly detail: string;

  constructor(seq: number, detail: string) {
    super("storage", `segments/${nameOf(startOf(SEGMENT, seq))} is damaged: ${detail}`);
    this.detail = detail;
    this.seq = seq;
  }
}

export type Segments = ReturnType<typeof openSegments>;

export function openSegments(folder: string, key: string, problems?: Problems) {
  const pathOf = (first: number) => join(folder, nameOf(first));
  const list = () =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => /^\d{12}\.jsonl\.gz$/.test(name))
      .map((name) => Number.parseInt(name, 10))
      .sort((a, b) => a - b);
  let firsts = list();
  const cached = new LRUCache<number, string[]>({ max: BLOCKS_CACHED });

  function sealOf(first: number, blocks: readonly Buffer[]): string {
    const hmac = createHmac("sha256", key).update(`segment ${first}`);
    for (const block of blocks) hmac.update(block);
    return hmac.digest("hex");
  }

  function reading<T>(seq: number, use: (header: Header, block: (index: number) => Buffer) => T): T {
    const first = startOf(SEGMENT, seq);
    let file: number | undefined;
    function bytes(at: number, length: number): Buffer {
      const buffer = Buffer.allocUnsafe(length);
      return buffer.subarray(0, readSync(file as number, buffer, 0, length, at));
    }
    try {
      file = openSync(pathOf(first), "r");
      const start = String(gunzipSync(bytes(0, HEADER_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }));
      const header: Header = JSON.parse(start.slice(0, start.indexOf("\n")));
      const { size } = fstatSync(file);
      if (size < sum(header.sizes)) throw new Error("it is cut short");
      return use(header, (index) => bytes(size - sum(header.sizes.slice(index)), header.sizes[index] ?? 0));
    } catch (error) {
      const detail = messageOf(error).replace(pathOf(first), nameOf(first));
      problems?.raise({ code: "segment_damaged", subject: `segments/${nameOf(first)}`, detail });
      throw new BrokenSegment(seq, detail);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  function linesAround(seq: number): string[] {
    const [first, start] = [startOf(SEGMENT, seq), startOf(BLOCK, seq)];
    if (!firsts.includes(first)) return [];
    const lines =
      cached.get(start) ??
      reading(start, (_, block) =>
        String(gunzipSync(block((start - first) / BLOCK), { chunkSize: 65_536 })).split("\n"),
      );
    cached.set(start, lines);
    return lines;
  }

  const linesOf = (seq: number, prefix: string) => linesAround(seq).filter((line) => line.startsWith(prefix));
  const entriesIn = (seq: number, prefix = ENTRY) =>
    linesOf(seq, prefix).map((line): Entry => JSON.parse(line));
  const receiptsIn = (seq: number, prefix = RECEIPT) => linesOf(seq, prefix).map(parseReceipt);

  /** Returns a segment's compressed blocks. Throws if its seal does not verify. */
  const unseal = (first: number) =>
    reading(first, ({ sizes, seal }, block) => {
      const blocks = sizes.map((_, index) => block(index));
      if (seal !== sealOf(first, blocks)) throw new Error("its seal does not match");
      return blocks;
    });

  function changed(): void {
    firsts = list();
    cached.clear();
  }

  return {
    /** The first entry of each, oldest first. */
    firsts: (): readonly number[] => firsts,
    changed,
    unseal,
    entry: (seq: number) => entriesIn(seq, `${ENTRY}${seq},`)[0],
    receipt: (opened: number) => receiptsIn(opened, `${RECEIPT}${opened},`)[0],
    /** The entries of the block that holds `seq`. */
    entriesAround: (seq: number) => entriesIn(seq),
    receiptsAround: (seq: number) => receiptsIn(seq),
    block: (start: number): Block => ({ entries: entriesIn(start), receipts: receiptsIn(start) }),
    bytesOf: (first: number) => lstatSync(pathOf(first), { throwIfNoEntry: false })?.size ?? 0,
    write(first: number, blocks: readonly Buffer[]): void {
      const header = {
        format: 1,
        first,
        sizes: blocks.map(({ length }) => length),
        seal: sealOf(first, blocks),
      };
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      replaceFile(pathOf(first), Buffer.concat([zipped([header]), ...blocks]));
      changed();
    },
    remove(first: number): void {
      rmSync(pathOf(first), { force: true, recursive: true });
      problems?.clear({ code: "segment_damaged", subject: `segments/${nameOf(first)}` });
      changed();
    },
  };
}
