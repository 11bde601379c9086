/** Reads the ledger as one, whether an entry is in the live file or in a segment. */
import type { Entry } from "../model/entry.ts";
import type { ReceiptFilter } from "../model/ports.ts";
import type { StoredReceipt } from "../model/receipt.ts";
import type { Catalog } from "./catalog.ts";
import type { Live } from "./live.ts";
import { BLOCK, blocksOf, SEGMENT, type Segments, startOf } from "./segments.ts";

export interface Files {
  readonly live: Live;
  readonly segments: Segments;
  withCatalog<T>(use: (catalog: Catalog) => T): T;
}

export type Ledger = ReturnType<typeof readLedger>;

export function readLedger({ live, segments, withCatalog }: Files) {
  /** After a crash, the newest segment can be in the live file too. That copy is the one that counts. */
  const sealed = (first = live.first()) => segments.firsts().filter((one) => one < first);

  function entries(from: number, limit: number): Entry[] {
    const found: Entry[] = [];
    for (const first of sealed().filter((one) => one + SEGMENT > from)) {
      for (const start of blocksOf(first).filter((one) => one >= startOf(BLOCK, from))) {
        found.push(...segments.entriesAround(start).filter(({ seq }) => seq >= from));
        if (found.length >= limit) return found.slice(0, limit);
      }
    }
    return found.concat(live.entries(from, limit - found.length));
  }

  function sealedReceipt(id: string): StoredReceipt | undefined {
    if (segments.firsts().length === 0) return undefined;
    for (const opened of withCatalog(({ withId }) => withId(id))) {
      const stored = opened < live.first() ? segments.receipt(opened) : undefined;
      if (stored?.receipt.id === id) return stored;
    }
    return undefined;
  }

  function receipts(filter: ReceiptFilter): StoredReceipt[] {
    const [newer, first] = [live.receipts(filter), live.first()];
    const isFull = newer.length === filter.limit && newer.every(({ opened }) => opened >= first);
    if (isFull || filter.recent || sealed(first).length === 0) return newer;
    // A receipt that changed after it was sealed is in the live file again.
    const revised = new Set(live.openedBefore(first));
    const room = filter.limit - newer.filter(({ opened }) => opened >= first).length;
    const bounds = { before: Math.min(first, filter.before ?? first), limit: room + revised.size };
    const older = withCatalog(({ matching }) => matching({ ...filter, ...bounds }))
      .filter((opened) => !revised.has(opened))
      .slice(0, room)
      .flatMap((opened) => segments.receipt(opened) ?? []);
    return [...newer, ...older].sort((a, b) => b.opened - a.opened).slice(0, filter.limit);
  }

  const entry = (seq: number) => live.entry(seq) ?? (seq < live.first() ? segments.entry(seq) : undefined);

  return {
    entry,
    entries,
    receipts,
    head: live.head,
    oldest: () => sealed()[0] ?? live.first(),
    firstUnsealed: live.first,
    policyEntries: live.policyEntries,
    sealedPolicy: (limit: number) =>
      sealed().length === 0
        ? []
        : withCatalog(({ policy }) => policy(live.first(), limit))
            .reverse()
            .flatMap((seq) => segments.entry(seq) ?? []),
    receipt: (id: string) => live.receipt(id) ?? sealedReceipt(id),
    unfinished: live.unfinished,
    lastOfEachRequester(): StoredReceipt[] {
      const older = sealed().length === 0 ? [] : withCatalog((catalog) => catalog.lastOfEachRequester());
      const read = older.flatMap((opened) => segments.receipt(opened) ?? []);
      return [...read, ...live.lastOfEachRequester(), ...live.unfinished()];
    },
    rows: live.rows,
    rowCounts: live.rowCounts,
    lastRowOfEachRequester: live.lastRowOfEachRequester,
    note: live.note,
    notesNamed: live.notesNamed,

    /** Checks each seal on its way. */
    *allEntries(): Iterable<Entry> {
      for (const first of sealed()) {
        for (const start of blocksOf(first)) yield* segments.entriesAround(start);
        segments.unseal(first);
      }
      for (let slice = live.entries(0, SEGMENT); slice.length > 0; ) {
        yield* slice;
        slice = live.entries((slice.at(-1) as Entry).seq + 1, SEGMENT);
      }
    },
    *allReceipts(): Iterable<StoredReceipt> {
      for (const first of sealed())
        for (const start of blocksOf(first)) yield* segments.receiptsAround(start);
      const [first, last] = [live.first(), live.head()?.seq ?? 0];
      yield* live.openedIn(0, first);
      for (let from = first; from <= last; from += SEGMENT) {
        yield* live.openedIn(from, from + SEGMENT > last ? Number.MAX_SAFE_INTEGER : from + SEGMENT);
      }
    },
    /** Runs `read` on the live file as it is at one moment, and on the segments that were there by then. */
    snapshot: <T>(read: () => T): T =>
      live.snapshot(() => {
        live.head();
        segments.changed();
        return read();
      }),
  };
}
