/** Watched calls that need nobody's attention: kept outside the chain, compactly, and written in batches to spare the card. */

import type { TrustedHost } from "../../kernel/host.ts";
import { keyAt, timeOf } from "../../kernel/ledger/row-keys.ts";
import { paged } from "../../lib/paging.ts";
import { needsAttention } from "../../model/attention.ts";
import type { Translator } from "../../model/phrases.ts";
import type { ReceiptFilter, Row, Store } from "../../model/ports.ts";
import type { Receipt } from "../../model/receipt.ts";

const KEPT_MS = 7 * 24 * 3600_000;
/** A batch that grows to this many is written at once. */
const BATCH_ROWS = 1000;
/** If the disk takes nothing for days, memory must not fill instead. */
const MAX_UNWRITTEN = 20_000;
const PAGE = 3000;

const idOf = (key: number): string => `w-${key.toString(36)}`;
export const rowKeyOf = (id: string): number | undefined =>
  /^w-[0-9a-z]{1,11}$/.test(id) ? Number.parseInt(id.slice(2), 36) : undefined;

type Names = [name: string, command: string, reason: Receipt["reason"], grade: string | null];
type Rest = [tookMs: number, by: string, shown: object | null, params: Receipt["params"], more?: More];
/** `skew` is how far the wall clock was ahead of the time in the key. */
type More = Pick<Receipt, "through" | "resolved" | "detail" | "redacted"> & {
  source?: string;
  skew?: number;
};

function rowOf(receipt: Receipt): Row {
  const { id, device, name, requester_id, requested_by, command, params, state, reason, history, evidence } =
    receipt;
  const key = rowKeyOf(id) ?? 0;
  const { through, resolved, detail, redacted } = receipt;
  const asked = Date.parse(history[0]?.at ?? "");
  const more: More = {
    skew: asked - timeOf(key) || undefined,
    through,
    resolved,
    detail,
    redacted,
    source: evidence?.source === device ? undefined : evidence?.source,
  };
  const names: Names = [name, command, reason, evidence?.grade ?? null];
  const rest: Rest = [
    Date.parse(history.at(-1)?.at ?? "") - asked,
    requested_by,
    evidence?.value ?? null,
    params,
    more,
  ];
  return {
    key,
    device: device ?? "",
    requester: requester_id,
    state,
    names: JSON.stringify(names),
    rest: JSON.stringify(rest),
  };
}

function receiptOf(row: Row, translator: Translator): Receipt {
  const { key, device, requester, state } = row;
  const [name, command, reason, grade]: Names = JSON.parse(row.names);
  const [tookMs, requested_by, value, params, { source = device, skew = 0, ...more } = {}]: Rest = JSON.parse(
    row.rest,
  );
  const [asked, at] = [0, tookMs].map((ms) => new Date(timeOf(key) + skew + ms).toISOString());
  const evidence = grade && { grade, source, value, at, provenance: "attested" };
  const history = [
    { state: "requested", at: asked },
    { state, at },
  ];
  const heading = {
    id: idOf(key),
    device,
    name,
    command,
    params,
    watched: true,
    ...more,
    requested_by,
    requester_id: requester,
  };
  // The kernel wrote it from a receipt, so it is one again.
  const receipt = {
    ...heading,
    state,
    final: true,
    attention: needsAttention({ state, reason }),
    revision: 1,
    reason,
    attempts: 0,
    message: "",
    evidence,
    history,
  } as Receipt;
  return {
    ...receipt,
    message: receipt.redacted ? translator.say("receipt.redacted") : translator.outcome(receipt, name),
  };
}

export type Rows = ReturnType<typeof createRows>;

export function createRows({ clock, store, translator }: TrustedHost) {
  const unwritten = new Map<number, Row>();
  let lastKey: number | undefined;

  /** Rows from before steady time began have their date for a key. */
  function keptFrom(): number {
    const [time, { began }] = [clock.steady() - KEPT_MS, clock];
    return keyAt(time < began.time ? Math.min(time, time - began.time + began.date) : time);
  }

  function matching(filter: ReceiptFilter): Row[] {
    const { device, requester, state, before = Infinity, limit } = filter;
    const fits = (row: Row) =>
      row.key < before &&
      (device ?? row.device) === row.device &&
      (requester ?? row.requester) === row.requester &&
      (state ?? row.state) === row.state;
    return [...[...unwritten.values()].filter(fits), ...store.rows(filter)]
      .sort((a, b) => b.key - a.key)
      .slice(0, limit);
  }

  const list = (filter: ReceiptFilter) => matching(filter).map((row) => receiptOf(row, translator));

  function write(notes: Parameters<Store["keep"]>[2]): void {
    store.keep([...unwritten.values()], keptFrom(), notes);
    unwritten.clear();
  }

  function writeFullBatch(): void {
    try {
      write(clock.toNote());
    } catch {
      // The journal finds a full disk by itself, and says so. The next batch tries again.
    }
  }

  function find(id: string): Receipt | undefined {
    const key = rowKeyOf(id);
    return key === undefined
      ? undefined
      : list({ before: key + 1, limit: 1 }).find((receipt) => receipt.id === id);
  }

  return {
    list,
    find,
    /** All of them as they are stored, newest first. That is much quicker than to make receipts of them. */
    pages: () =>
      paged(
        (before) => matching({ before, limit: PAGE }),
        ({ key }) => key,
        PAGE,
      ),
    receiptOf: (row: Row) => receiptOf(row, translator),
    /** How many there are, a few at a time. */
    *counts(): Generator<number> {
      yield unwritten.size;
      yield* store.rowCounts();
    },
    *lastOfEachRequester(): Generator<undefined, Receipt[]> {
      const last = new Map<string, Row>();
      // These may be written between two steps, where the store has looked already.
      const newest = [...unwritten.values()];
      for (const some of store.lastRowOfEachRequester()) {
        for (const row of some) last.set(row.requester, row);
        yield;
      }
      for (const row of newest) last.set(row.requester, row);
      return Array.from(last.values(), (row) => receiptOf(row, translator));
    },
    /** The id for a call that is made now. It sorts after all before it. */
    nextId(): string {
      lastKey ??= store.rows({ limit: 1 })[0]?.key ?? 0;
      lastKey = Math.max(lastKey + 1, keyAt(clock.steady()));
      return idOf(lastKey);
    },
    /** Throws if the disk does not take it. */
    redact(ids: Iterable<string>, strip: (receipt: Receipt) => Receipt): void {
      const stripped = [...ids].flatMap((id) => find(id) ?? []).map((receipt) => rowOf(strip(receipt)));
      store.keep(stripped, 0, {});
      for (const { key } of stripped) unwritten.delete(key);
    },
    /** False if there is no room for it. */
    add(receipt: Receipt): boolean {
      if (unwritten.size >= MAX_UNWRITTEN) return false;
      const row = rowOf(receipt);
      unwritten.set(row.key, row);
      // A disk that takes nothing is tried once for each batch, and not for each row.
      if (unwritten.size % BATCH_ROWS === 0) clock.soon(writeFullBatch);
      return true;
    },
    /** The receipt has moved into the chain. A row that is written already is hidden by that. */
    drop: (id: string) => unwritten.delete(rowKeyOf(id) ?? 0),
    /** Throws if the disk does not take it, and keeps the rows for the next time. */
    write,
  };
}

/** For the features that write or list watched calls. */
export type HostWithRows = TrustedHost & { readonly rows: Rows };
