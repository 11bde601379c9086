/** Commits to the ledger's files and maintains them. Each step is safe to interrupt and repeat. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as pause, setTimeout as sleep } from "node:timers/promises";
import { inSlices } from "../lib/paging.ts";
import type { Entry } from "../model/entry.ts";
import type { Notes, RedactReceipt, RetentionStore } from "../model/ports.ts";
import type { StoredReceipt } from "../model/receipt.ts";
import type { IndexRows } from "./catalog.ts";
import type { Files } from "./ledger.ts";
import { align, listSegment } from "./recover-catalog.ts";
import { BLOCK, type Block, blocksOf, SEGMENT, startOf, zip } from "./segments.ts";
import { damagedCopies } from "./set-aside.ts";
import { isBeingBackedUp } from "./snapshot.ts";

/** The live file holds at least this many entries, and at most a segment more. */
export const LIVE = 4 * SEGMENT;
const REDACTED_AT_ONCE = 200;
/** How long a redaction waits for another program that is reading the ledger, such as a backup. */
const [READER_TRIES, READER_MS] = [150, 100];
/** The copy of a damaged file holds words, so it is deleted after this long, or at the next redaction. */
const DAMAGED_COPY_KEPT_MS = 7 * 24 * 3600_000;

type Steps = Generator<"waiting" | undefined, void>;

export function createLedgerWriter(folder: string, { live, segments, withCatalog }: Files) {
  let [first, last] = [live.first(), live.head()?.seq ?? 0];
  /** The receipts that have changed since their segment was begun. */
  const revised = new Set<number>();

  /** Yields to the event loop so that commands can run. False if the hub has stopped meanwhile. */
  const goOn = () => pause().then(live.isOpen);

  async function sealOne(): Promise<void> {
    const segment = startOf(SEGMENT, first);
    // Seals more blocks per turn as the backlog grows, so that it keeps up with a flood of commands.
    const blocksPerTurn = 1 + Math.floor((last - segment - LIVE) / SEGMENT) ** 2;
    const zipped: Buffer[] = [];
    const indexRows: IndexRows[] = [];
    const opened: number[] = [];
    revised.clear();
    for (const start of blocksOf(segment)) {
      if (zipped.length % blocksPerTurn === 0 && !(await goOn())) return;
      const block = {
        entries: live.entries(start, BLOCK).filter(({ seq }) => seq < start + BLOCK),
        receipts: live.openedIn(start, start + BLOCK).filter(({ receipt }) => receipt.final),
      };
      zipped.push(zip(block));
      indexRows.push(withCatalog(({ indexRowsOf }) => indexRowsOf(block)));
      opened.push(...block.receipts.map((stored) => stored.opened));
    }
    segments.write(segment, zipped);
    if (!(await goOn())) return;
    withCatalog(({ put }) => put(segment, indexRows));
    if (!(await goOn())) return;
    live.release(
      segment + SEGMENT,
      opened.filter((seq) => !revised.has(seq)),
    );
    first = segment + SEGMENT;
  }

  function* redactSegment(segment: number, picked: ReadonlySet<number>, strip: RedactReceipt): Steps {
    const touched = new Set([...picked].map((seq) => startOf(BLOCK, seq)));
    const stripped = ({ entries, receipts }: Block): Block => ({
      entries: entries.map((entry) =>
        picked.has(entry.seq) ? { ...entry, words: null, salt: null } : entry,
      ),
      receipts: receipts.map((stored) => (picked.has(stored.opened) ? strip(stored) : stored)),
    });
    const blocks = segments.unseal(segment);
    for (const [index, start] of blocksOf(segment).entries()) {
      if (!touched.has(start)) continue;
      blocks[index] = zip(stripped(segments.block(start)));
      yield;
    }
    segments.write(segment, blocks);
  }

  function* redact(seqs: readonly number[], strip: RedactReceipt, thoroughly: boolean): Steps {
    for (const slice of inSlices(seqs, REDACTED_AT_ONCE)) yield void live.redact(slice, strip);
    const picked = new Set(seqs);
    for (const segment of new Set(seqs.map((seq) => startOf(SEGMENT, seq)))) {
      if (!segments.firsts().includes(segment)) continue;
      yield* redactSegment(segment, picked, strip);
      if (thoroughly) yield* listSegment(withCatalog, segments, segment);
    }
    if (thoroughly) {
      yield* live.sweepTexts();
      for (const { detail: name } of damagedCopies(folder)) rmSync(join(folder, name));
      yield* live.scrub();
    }
    while (!live.emptyLog({ keepLength: isBeingBackedUp(folder) })) yield "waiting";
  }

  const retention: RetentionStore = {
    sealable: () => (last - first >= LIVE + SEGMENT && live.isOpen() ? startOf(SEGMENT, last - LIVE) : 0),
    async seal(before) {
      while (first < before && live.isOpen()) await sealOne();
    },

    overCap(bytes) {
      const all = segments.firsts().filter((one) => one < first);
      if (all.length === 0 || !live.isOpen() || isBeingBackedUp(folder)) return 0;
      const catalogShare = withCatalog((catalog) => catalog.bytes()) / all.length;
      let room = bytes - live.bytesInUse();
      for (const segment of all.reverse()) {
        room -= segments.bytesOf(segment) + catalogShare;
        if (room < 0) return segment + SEGMENT - 1;
      }
      return 0;
    },
    async drop(through) {
      live.release(0, live.openedBefore(through + 1));
      for (const segment of segments.firsts().filter((one) => one < through)) {
        segments.remove(segment);
        withCatalog(({ remove }) => remove(segment));
        if (!(await goOn())) return;
      }
    },

    expireBackups(now) {
      if (!live.isOpen()) return;
      // The wall clock can jump, so a backup's age counts from when the hub first saw it, not from its date.
      const noted = (live.note("backups") ?? {}) as Record<string, number>;
      const backups: Record<string, number> = {};
      for (const { detail: name } of damagedCopies(folder)) {
        const seen = noted[name] ?? now;
        if (now - seen < DAMAGED_COPY_KEPT_MS) backups[name] = seen;
        else rmSync(join(folder, name));
      }
      live.keep([], 0, { backups });
    },

    async redact(...order) {
      let tries = 0;
      for (const step of redact(...order)) {
        if (step === "waiting" && ++tries > READER_TRIES)
          throw new Error("another program is reading ledger.db, so its log cannot be emptied yet");
        if (step === "waiting") await sleep(READER_MS);
        if (!(await goOn())) throw new Error("the hub has stopped");
      }
    },
  };

  if (segments.firsts().length > 0) withCatalog((catalog) => align(catalog, segments));

  return {
    retention,
    keep: live.keep,
    commit(entries: readonly Entry[], receipts: readonly StoredReceipt[], notes?: Notes): void {
      live.commit(entries, receipts, notes);
      last = entries.at(-1)?.seq ?? last;
      for (const { opened } of receipts)
        if (opened < first + SEGMENT && last - first >= LIVE) revised.add(opened);
    },
  };
}
