import { LRUCache } from "lru-cache";
import type { Events } from "../../model/events.ts";
import type { Speaker } from "../../model/phrases.ts";
import type { Store } from "../../model/ports.ts";
import type { Filed, Receipt } from "../../model/receipt.ts";

const UNRECORDED_KEPT = 1000;

export type Announcer = ReturnType<typeof createAnnouncer>;

/** What the world has been told of each receipt. Nobody hears of an outcome before it is on disk. */
export function createAnnouncer(store: Store, speaker: Speaker, events: Events) {
  /** Receipts whose end is not on disk yet. */
  const open = new Map<string, { filed: Filed; told?: Receipt }>();
  /** Refusals that were answered without being recorded. */
  const unrecorded = new LRUCache<string, Filed>({ max: UNRECORDED_KEPT });
  const waiting = new Map<string, ((receipt: Receipt) => boolean)[]>();

  function tell(receipt: Receipt): void {
    const entry = open.get(receipt.id);
    if (entry) entry.told = receipt;
    const rest = waiting.get(receipt.id)?.filter((satisfied) => !satisfied(receipt));
    if (rest?.length) waiting.set(receipt.id, rest);
    else waiting.delete(receipt.id);
    if (!receipt.imported) events.emit("receipt", receipt);
  }

  /** Revision 0 is the hub's word while it cannot write: the recorded outcome follows if the disk recovers. */
  function unwritten({ receipt }: Filed): Receipt {
    const outcome =
      receipt.attempts > 0
        ? ({ state: "uncertain", reason: "storage" } as const)
        : ({ state: "refused", reason: "storage", detail: "the ledger cannot be written" } as const);
    const { state, reason } = outcome;
    const history = receipt.history.with(-1, { at: receipt.history.at(-1)?.at ?? "", state });
    const message = speaker.outcome(outcome, receipt.name);
    return { ...receipt, state, reason, message, history, revision: 0, evidence: null };
  }

  const stored = (id: string) => unrecorded.get(id) ?? store.receipt(id);
  const told = (id: string): Receipt | undefined => (open.has(id) ? open.get(id)?.told : stored(id)?.receipt);

  return {
    told,
    /** The receipt as the kernel has it, which may be ahead of the disk. */
    latest: (id: string): Filed | undefined => open.get(id)?.filed ?? stored(id),
    hold(filed: Filed): void {
      const { id } = filed.receipt;
      open.set(id, { filed, told: filed.receipt.revision > 1 ? told(id) : open.get(id)?.told });
    },
    /** For a step that needs no commit of its own. */
    tell,
    flushed(receipts: readonly Filed[], written: boolean): void {
      for (const filed of receipts) {
        const { id, final } = filed.receipt;
        const entry = open.get(id);
        if (written) {
          if (final && entry?.filed === filed) open.delete(id);
          tell(filed.receipt);
        } else if (final && !entry?.told?.final) {
          tell(unwritten(filed));
        }
      }
    },
    tellUnrecorded(filed: Filed): void {
      unrecorded.set(filed.receipt.id, filed);
      tell(filed.receipt);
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
