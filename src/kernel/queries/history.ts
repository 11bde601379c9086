import { isAdult, type Requester } from "../gate/roles.ts";
import { type Trace, type TraceEntry, traceFrom } from "../ledger/trace.ts";
import type { Store } from "../ports.ts";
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

export interface HistoryQueries {
  receipt(who: Requester, id: string): Receipt;
  /** Newest first. */
  receipts(who: Requester, filter: { device?: string; limit: number }): Receipt[];
  trace(who: Requester, id: string): Why;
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

  return {
    receipt,
    receipts: (who, filter) =>
      store
        .receipts({ ...filter, requester: isAdult(who) ? undefined : who.id })
        .map((filed) => filed.receipt),
    trace(who, id) {
      const told = receipt(who, id);
      const stored = announcer.latest(id)?.opened ? store.receipt(id) : undefined;
      const { entries, truncated } = traceFrom(store, stored?.head ?? 0);
      const explained = visibleTo(who, entries).map((entry) => ({ ...entry, text: explain(entry, speaker) }));
      return { receipt: told, entries: explained, truncated };
    },
  };
}
