import { isAdult, type Requester } from "../gate/roles.ts";
import { type Trace, type TraceEntry, traceFrom } from "../ledger/trace.ts";
import type { ReceiptFilter, Store } from "../ports.ts";
import type { Announcer } from "../receipts/announcer.ts";
import { explain } from "../receipts/explain.ts";
import type { Speaker } from "../receipts/phrases.ts";
import type { Receipt } from "../receipts/receipt.ts";
import { Refusal } from "../refusal.ts";

/** The chain of causes behind a receipt. */
export interface Why extends Trace {
  readonly receipt: Receipt;
  readonly entries: readonly (TraceEntry & { readonly text: string })[];
}

export interface HistoryFilter extends Omit<ReceiptFilter, "before"> {
  /** The id of the last receipt of the page before. */
  readonly before?: string;
  /** Only those requested up to this time. */
  readonly until?: string;
}

/** One command that was tried: how it ended, and how long the device took to show it. */
export interface Mark {
  readonly state: string;
  readonly ms: number | null;
}

export interface HistoryQueries {
  receipt(who: Requester, id: string): Receipt;
  /** Newest first. */
  receipts(who: Requester, filter: HistoryFilter): Receipt[];
  trace(who: Requester, id: string): Why;
  /** A device's latest tries, oldest first. */
  marks(who: Requester, device: string): Mark[];
  /** The latest command that can have moved the device. */
  lastCause(who: Requester, device: string): Why | null;
}

const MARKS = 30;

const wasTried = ({ state }: Receipt) => state === "verified" || state === "failed" || state === "uncertain";

function markOf({ state, reason, history, evidence }: Receipt): Mark {
  const sent = history.find((step) => step.state === "started");
  const timed = state === "verified" && sent && evidence && reason !== "already" && reason !== "settled";
  return { state, ms: timed ? Math.max(0, Date.parse(evidence.at) - Date.parse(sent.at)) : null };
}

export const mayReadReceipt = (who: Requester, receipt: Receipt): boolean =>
  isAdult(who) || receipt.requester_id === who.id;

export function createHistoryQueries(store: Store, announcer: Announcer, speaker: Speaker): HistoryQueries {
  function receipt(who: Requester, id: string): Receipt {
    const found = announcer.told(id);
    if (!found || !mayReadReceipt(who, found)) {
      throw new Refusal("not_found", `there is no receipt "${id}" that you can read`);
    }
    return found;
  }

  /** One's own history can lead into someone else's, or into policy. There, only the shape is shown. */
  function visibleTo(who: Requester, entries: readonly TraceEntry[]): readonly TraceEntry[] {
    if (isAdult(who)) return entries;
    const own = new Set<number>();
    return entries.map((entry) => {
      const isOwn =
        entry.kind === "request" ? entry.actor === who.id : entry.parents.some((seq) => own.has(seq));
      if (isOwn) own.add(entry.seq);
      return isOwn ? entry : { ...entry, words: null };
    });
  }

  /** The first entry after this time. Entries are in the order of time, unless the clock was set back. */
  function entryAfter(time: string): number {
    let [low, high] = [1, (store.head()?.seq ?? 0) + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (Date.parse(store.entry(middle)?.at ?? "") > Date.parse(time)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  function receipts(who: Requester, { before, until, requester, ...filter }: HistoryFilter): Receipt[] {
    if (!isAdult(who) && (requester ?? who.id) !== who.id) return [];
    const ends = [
      ...(before === undefined ? [] : [announcer.latest(receipt(who, before).id)?.opened ?? 0]),
      ...(until === undefined ? [] : [entryAfter(until)]),
    ];
    return store
      .receipts({
        ...filter,
        requester: isAdult(who) ? requester : who.id,
        before: ends.length > 0 ? Math.min(...ends) : undefined,
      })
      .map((filed) => filed.receipt);
  }

  function trace(who: Requester, id: string): Why {
    const told = receipt(who, id);
    const stored = announcer.latest(id)?.opened ? store.receipt(id) : undefined;
    const { entries, truncated } = traceFrom(store, stored?.head ?? 0);
    const explained = visibleTo(who, entries).map((entry) => ({ ...entry, text: explain(entry, speaker) }));
    return { receipt: told, entries: explained, truncated };
  }

  return {
    receipt,
    receipts,
    trace,
    marks: (who, device) =>
      receipts(who, { device, limit: MARKS })
        .filter((one) => wasTried(one) && one.reason !== "unobservable")
        .map(markOf)
        .reverse(),
    lastCause(who, device) {
      const last = receipts(who, { device, limit: MARKS }).find((one) => one.attempts > 0 || wasTried(one));
      return last ? trace(who, last.id) : null;
    },
  };
}
