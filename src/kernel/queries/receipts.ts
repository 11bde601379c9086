import type { TraceEntry } from "../../model/entry.ts";
import { explain } from "../../model/explain.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Store } from "../../model/ports.ts";
import type { Receipt } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import { stepsBehind, type Why } from "../../model/trace.ts";
import { isPrivateToAnother } from "../../model/transcripts.ts";
import type { Announcer } from "../receipts/announcer.ts";
import type { Unchained } from "../receipts/state.ts";
import type { Disclosure } from "./disclosure.ts";

interface Needs {
  readonly store: Store;
  readonly announcer: Announcer;
  readonly translator: Translator;
  readonly states: Pick<Unchained, "find">;
  readonly disclosure: Disclosure;
}

/** Another ledger's requesters are not this one's, whatever their ids. */
export const mayReadReceipt = (who: Requester, receipt: Receipt): boolean =>
  isAdult(who) || (receipt.requester_id === who.id && !receipt.imported);

export type ReceiptQueries = ReturnType<typeof createReceiptQueries>;

/** One receipt, and the chain of causes behind it. */
export function createReceiptQueries(needs: Needs) {
  const { store, announcer, translator, states, disclosure } = needs;

  function receipt(who: Requester, id: string): Receipt {
    const stored = announcer.told(id) ?? states.find(id);
    const found = stored && announcer.present(stored);
    if (!found || !mayReadReceipt(who, found) || !disclosure.admits(who, found)) {
      throw new Refusal("not_found", `there is no receipt "${id}" that you can read`);
    }
    return disclosure.receiptFor(who, found);
  }

  /** One's own history can lead into someone else's, or into policy. There, only the shape is shown. */
  function visibleTo(who: Requester, entries: readonly TraceEntry[]): readonly TraceEntry[] {
    if (isAdult(who))
      return entries.map((one) => (isPrivateToAnother(who, one) ? { ...one, words: null } : one));
    const own = new Set<number>();
    return entries.map((entry) => {
      const isOwn =
        entry.kind === "request" || entry.kind === "heard"
          ? entry.actor === who.id
          : entry.parents.some((seq) => own.has(seq));
      if (isOwn) own.add(entry.seq);
      return isOwn ? entry : { ...entry, words: null };
    });
  }

  function trace(who: Requester, id: string): Why {
    const told = receipt(who, id);
    const stored = announcer.latest(id)?.opened ? store.receipt(id) : undefined;
    const { entries, truncated } = stepsBehind(store, told, stored?.head);
    const explained = disclosure
      .traceFor(who, told, visibleTo(who, entries))
      .map((entry) => ({ ...entry, text: explain(entry, translator) }));
    return { receipt: told, entries: explained, truncated };
  }

  return { receipt, trace };
}
