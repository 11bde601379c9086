/** The order of history. Receipts in the chain and compact rows are one list, by steady time. */

import { keyAt, timeOf } from "../../kernel/ledger/row-keys.ts";
import { AGREEMENT_MS, type Stamped, type SteadyClock } from "../../kernel/ledger/steady.ts";
import { bisect, merged, paged } from "../../lib/paging.ts";
import type { ReceiptFilter, Store } from "../../model/ports.ts";
import type { StoredReceipt } from "../../model/receipt.ts";
import { type Rows, rowKeyOf } from "../monitoring/index.ts";
import type { Renames } from "../renames/index.ts";

/** A compact row has no entry that opened it. */
export type ListedReceipt = Pick<StoredReceipt, "receipt" | "steady"> & { readonly opened?: number };

/** Where a list ends, in the chain and among the rows. */
export type End = readonly [entry: number, key: number];

/** How long a command is taken to have lasted if the wall clock jumped meanwhile. */
const USUAL_MS = 30_000;

export const askedOn = ({ receipt }: ListedReceipt): number => Date.parse(receipt.history[0]?.at ?? "");

export function createOrder(clock: SteadyClock, store: Store, rows: Rows, renames: Renames) {
  const dateOf = (seq: number) => Date.parse(store.entry(seq)?.at ?? "");
  const firstEntry = (passes: (seq: number) => boolean) =>
    bisect(store.oldest(), (store.head()?.seq ?? 0) + 1, passes);

  /** Receipts that have no steady time are ordered by date, and before all that have one. */
  const listedAt = ({ receipt, opened, steady }: ListedReceipt) =>
    opened ? (steady ?? Math.min(dateOf(opened), clock.began.time - 1)) : timeOf(rowKeyOf(receipt.id) ?? 0);

  /** A watched call comes into the chain later than it was made. */
  function askedAt(listed: ListedReceipt): number {
    const key = listed.receipt.watched && rowKeyOf(listed.receipt.id);
    return Math.min(listedAt(listed), key ? timeOf(key) : Infinity);
  }

  /** Reads the chain (side 0) or the rows (side 1), each stretch under the ids that were in use then. */
  function* overRenames<T>(
    filter: ReceiptFilter,
    side: 0 | 1,
    read: (filter: ReceiptFilter) => T[],
    placeOf: (item: T) => number,
  ): Generator<T> {
    for (const { from, before, ...ids } of renames.stretchesOf(filter.imported ? {} : filter)) {
      const end = before ? Math.min(before[side], filter.before ?? Infinity) : filter.before;
      const named = filter.imported ? filter : { ...filter, ...ids };
      const within = (before?: number) =>
        read({ ...named, before }).filter((one) => placeOf(one) >= from[side]);
      for (const page of paged(within, placeOf, filter.limit, end)) yield* page;
    }
  }

  function* chained(filter: ReceiptFilter): Generator<ListedReceipt> {
    // A step is part of the command that it is a try for.
    for (const stored of overRenames(filter, 0, store.receipts, ({ opened }) => opened))
      if (!stored.receipt.step_of) yield { ...stored, receipt: renames.presentOf(stored.receipt, stored) };
  }

  function* compact(filter: ReceiptFilter): Generator<ListedReceipt> {
    if (filter.imported) return;
    for (const receipt of overRenames(filter, 1, rows.list, ({ id }) => rowKeyOf(id) ?? 0))
      if (!store.receipt(receipt.id)) yield { receipt: renames.presentOf(receipt) };
  }

  const steadyOn = (date: number) => clock.steady() - (Date.parse(clock.date()) - date);

  return {
    askedAt,

    /** Newest first, from the earliest of these ends. */
    list(filter: ReceiptFilter, ends: readonly End[]): Generator<ListedReceipt> {
      const end = (side: 0 | 1) => (ends.length > 0 ? Math.min(...ends.map((one) => one[side])) : undefined);
      return merged(chained({ ...filter, before: end(0) }), compact({ ...filter, before: end(1) }), listedAt);
    },

    /** Where a list ends at this receipt. At the same instant, a chained receipt comes before a row. */
    endAt(listed: ListedReceipt): End {
      const time = listedAt(listed);
      if (listed.opened) return [listed.opened, keyAt(time + 1)];
      const isLater = (seq: number) =>
        store.receipts({ before: seq + 1, limit: 1 }).some((stored) => listedAt(stored) >= time);
      return [firstEntry(isLater), rowKeyOf(listed.receipt.id) ?? 0];
    },

    /**
     * Before the first receipt that is later by both its date and its counted age. One that was dated ahead must not end
     * the list, or it would hide all that came after it.
     */
    endOn(date: number): End {
      const time = steadyOn(date);
      const isLater = (listed: ListedReceipt) => askedOn(listed) > date && listedAt(listed) > time;
      const isLaterEntry = (seq: number) => store.receipts({ before: seq + 1, limit: 1 }).some(isLater);
      const isLaterRow = (key: number) =>
        rows.list({ before: key + 1, limit: 1 }).some((receipt) => isLater({ receipt }));
      const [last, top] = [store.head()?.seq ?? 0, Number.MAX_SAFE_INTEGER];
      return [
        isLaterEntry(last) ? firstEntry(isLaterEntry) : last + 1,
        isLaterRow(top - 1) ? bisect(0, top, isLaterRow) : top,
      ];
    },

    /** The same at a list's other end: it stops at the first receipt that is earlier by both. */
    *downTo(date: number, all: Iterable<ListedReceipt>): Generator<ListedReceipt> {
      const time = steadyOn(date);
      for (const listed of all) {
        if (askedOn(listed) >= date) yield listed;
        else if (listedAt(listed) < time) return;
      }
    },

    /** How long after the receipt's end this was. Dates are finer, so they count where steady time bears them out. */
    msAfter(listed: ListedReceipt, { at, steady }: Required<Stamped>): number {
      const { history } = listed.receipt;
      const [asked, date] = [askedAt(listed), askedOn(listed)];
      const [since, byDate] = [steady - asked, Date.parse(at) - date];
      const lasted = Date.parse(history.at(-1)?.at ?? "") - date;
      const isPossible = lasted >= 0 && lasted < clock.steady() - asked + AGREEMENT_MS;
      return (Math.abs(since - byDate) < AGREEMENT_MS ? byDate : since) - (isPossible ? lasted : USUAL_MS);
    },
  };
}
