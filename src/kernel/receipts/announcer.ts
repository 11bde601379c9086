import { LRUCache } from "lru-cache";
import type { Events } from "../../model/events.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Store } from "../../model/ports.ts";
import type { Receipt, StoredReceipt } from "../../model/receipt.ts";

const UNRECORDED_KEPT = 1000;

export type Announcer = ReturnType<typeof createAnnouncer>;

/** What the world has been told of each receipt. Nobody hears of an outcome before it is on disk. */
export function createAnnouncer(store: Store, translator: Translator, events: Events) {
  /** Receipts whose end is not on disk yet. */
  const open = new Map<string, { stored: StoredReceipt; told?: Receipt }>();
  /** Refusals that were answered without being recorded. */
  const unrecorded = new LRUCache<string, StoredReceipt>({ max: UNRECORDED_KEPT });
  const waiting = new Map<string, ((receipt: Receipt) => boolean)[]>();
  let present = (receipt: Receipt) => receipt;

  function tell(receipt: Receipt): void {
    const entry = open.get(receipt.id);
    if (entry) entry.told = receipt;
    const rest = waiting.get(receipt.id)?.filter((satisfied) => !satisfied(receipt));
    if (rest?.length) waiting.set(receipt.id, rest);
    else waiting.delete(receipt.id);
    if (!receipt.imported) events.emit(receipt.step_of ? "step" : "receipt", present(receipt));
  }

  /** Revision 0 is the hub's word while it cannot write: the recorded outcome follows if the disk recovers. */
  function unwritten({ receipt }: StoredReceipt): Receipt {
    const outcome =
      receipt.attempts > 0
        ? ({ state: "uncertain", reason: "storage" } as const)
        : ({ state: "refused", reason: "storage", detail: "the ledger cannot be written" } as const);
    const { state, reason } = outcome;
    const history = receipt.history.with(-1, { at: receipt.history.at(-1)?.at ?? "", state });
    const message = translator.outcome(outcome, receipt.name);
    return { ...receipt, state, reason, message, history, attention: true, revision: 0, evidence: null };
  }

  const stored = (id: string) => unrecorded.get(id) ?? store.receipt(id);
  const told = (id: string): Receipt | undefined => (open.has(id) ? open.get(id)?.told : stored(id)?.receipt);

  return {
    told,
    /** A receipt is stored with the ids that it was opened with, and shown with those that its entities have now. */
    present: (receipt: Receipt) => present(receipt),
    presentWith(withIds: typeof present): void {
      present = withIds;
    },
    /** The receipt as the kernel has it, which may be ahead of the disk. */
    latest: (id: string): StoredReceipt | undefined => open.get(id)?.stored ?? stored(id),
    hold(storedReceipt: StoredReceipt): void {
      const { id } = storedReceipt.receipt;
      open.set(id, {
        stored: storedReceipt,
        told: storedReceipt.receipt.revision > 1 ? told(id) : open.get(id)?.told,
      });
    },
    /** For a step that needs no commit of its own. */
    tell,
    flushed(receipts: readonly StoredReceipt[], written: boolean): void {
      for (const storedReceipt of receipts) {
        const { id, final } = storedReceipt.receipt;
        const entry = open.get(id);
        if (written) {
          if (final && entry?.stored === storedReceipt) open.delete(id);
          tell(storedReceipt.receipt);
        } else if (final && !entry?.told?.final) {
          tell(unwritten(storedReceipt));
        }
      }
    },
    tellUnrecorded(storedReceipt: StoredReceipt): void {
      unrecorded.set(storedReceipt.receipt.id, storedReceipt);
      tell(storedReceipt.receipt);
    },
    when: (id: string, ready: (receipt: Receipt) => boolean) =>
      new Promise<Receipt>((resolve) => {
        const satisfied = (receipt: Receipt | undefined) => {
          if (!receipt || !ready(receipt)) return false;
          resolve(receipt);
          return true;
        };
        if (!satisfied(told(id))) waiting.set(id, [...(waiting.get(id) ?? []), satisfied]);
      }),
  };
}
