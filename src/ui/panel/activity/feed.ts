/** Receipts, gathered by the run that made them. */
import type { Receipt } from "../../../model/receipt.ts";
import type { Verdict } from "../../../model/verdict.ts";

/** The hub keeps only recent verdicts. Without one, an automation's calls this close together are taken for one run. */
const TOGETHER_MS = 5000;

/** One command, or one run. */
export interface FeedItem {
  readonly id: string;
  readonly at: string;
  readonly verdict?: Verdict;
  /** Newest first. */
  readonly receipts: Receipt[];
}

export const askedAt = ({ history }: Receipt): string => history[0]?.at ?? "";

export const itemOf = (verdict: Verdict): FeedItem => ({
  id: verdict.id,
  at: verdict.started_at,
  verdict,
  receipts: [],
});

/** Keeps the order of the receipts. Of `dead`, those runs that have none of them are put in by their time. */
export function feedOf(
  receipts: readonly Receipt[],
  verdicts: readonly Verdict[],
  dead: readonly Verdict[],
): FeedItem[] {
  const verdictOf = new Map(verdicts.flatMap((one) => one.receipts.map((id) => [id, one] as const)));
  const items: FeedItem[] = [];
  const latest = new Map<Verdict | string, FeedItem>();

  function isWith({ verdict, receipts: others }: FeedItem, receipt: Receipt): boolean {
    const gap = Date.parse(askedAt(others.at(-1) ?? receipt)) - Date.parse(askedAt(receipt));
    return !!verdict || (receipt.requester_id.startsWith("automation.") && Math.abs(gap) <= TOGETHER_MS);
  }

  for (const receipt of receipts) {
    const verdict = verdictOf.get(receipt.id);
    const known = latest.get(verdict ?? receipt.requester_id);
    if (known && isWith(known, receipt)) {
      known.receipts.push(receipt);
      continue;
    }
    const item = { id: verdict?.id ?? receipt.id, at: askedAt(receipt), verdict, receipts: [receipt] };
    latest.set(verdict ?? receipt.requester_id, item);
    items.push(item);
  }
  for (const verdict of dead.filter((one) => !latest.has(one))) {
    const place = items.findIndex(({ at }) => at < verdict.started_at);
    items.splice(place < 0 ? items.length : place, 0, itemOf(verdict));
  }
  return items;
}
