/** Which entries a redaction covers: a whole receipt, the sentence that caused it, and all that followed from either. */

import type { Clock } from "../../../lib/clock.ts";
import type { Params } from "../../../lib/json.ts";
import type { Entry, EntryKind } from "../../../model/entry.ts";
import type { Store } from "../../../model/ports.ts";
import { Refusal } from "../../../model/refusal.ts";
import { kindOf } from "../imported.ts";
import { scan } from "../scan.ts";
import type { Search } from "./search.ts";

/** A search takes this many at a time, so that all that follows from them fits in memory. */
export const BATCH = 2500;
/** At most this many entries may follow from one batch. */
const MOST_REDACTED = 50_000;

/** They hold nobody's words, and the ledger cannot be checked or replayed without them. */
export const KEPT: readonly EntryKind[] = [
  "boot",
  "runtime",
  "redaction",
  "dropped",
  "restored",
  "repaired",
  "import",
];
/** Their other parents only brought them about: a newer command, a restart. */
const ONE_OWN_PARENT: readonly EntryKind[] = ["outcome", "shared", "confirmed", "resumed", "imported"];

export const payloadOf = ({ words }: Entry): Params => JSON.parse(words ?? "{}");

/** The id of the receipt that an entry opens, if it still says so. */
export const receiptOpenedBy = (entry: Entry): string | undefined =>
  entry.words !== null && kindOf(entry) === "request" ? String(payloadOf(entry).id) : undefined;

export type Derivation = ReturnType<typeof createDerivation>;

export function createDerivation(store: Store, clock: Clock) {
  const taken = new Map<number, EntryKind>();
  /** What is needed of those that still have words. It is noted on the way, since reading them again would take long. */
  const worded: { seq: number; kind: EntryKind; receipt?: string; verdicts?: readonly string[] }[] = [];
  /** The scan must go back to here. */
  let from = Infinity;

  function add(entry: Entry): void {
    const { seq, kind, words } = entry;
    taken.set(seq, kind);
    const verdicts = payloadOf(entry).verdicts as string[] | undefined;
    if (words !== null) worded.push({ seq, kind, receipt: receiptOpenedBy(entry), verdicts });
    if (taken.size > MOST_REDACTED)
      throw new Refusal(
        "bad_request",
        `over ${MOST_REDACTED} entries follow from this; redact the later ones first`,
      );
  }

  const parentsOf = (entry: Entry) =>
    ONE_OWN_PARENT.includes(kindOf(entry)) ? entry.parents.slice(0, 1) : entry.parents;

  /** The parents whose words this entry repeats. A request's other causes, such as a grant, are not redacted. */
  function sourcesOf(entry: Entry): Entry[] {
    const parents = parentsOf(entry).flatMap((seq) => (taken.has(seq) ? [] : (store.entry(seq) ?? [])));
    if (entry.kind === "policy") return [];
    if (kindOf(entry) !== "request") return parents;
    return parents.filter(
      (one) => kindOf(one) === "heard" || (kindOf(one) === "request" && payloadOf(entry).part_of),
    );
  }

  function take(entry: Entry): void {
    if (taken.has(entry.seq) || KEPT.includes(entry.kind)) return;
    add(entry);
    from = Math.min(from, entry.seq);
    sourcesOf(entry).forEach(take);
  }

  function follow(entry: Entry): void {
    const isDerived = parentsOf(entry).some((seq) => (taken.get(seq) ?? "policy") !== "policy");
    if (!isDerived || taken.has(entry.seq) || entry.kind === "policy") return;
    add(entry);
    // One send can serve two equal requests. What is derived does not take its own causes with it.
    if (kindOf(entry) !== "request") sourcesOf(entry).forEach(take);
  }

  return {
    taken: taken as ReadonlyMap<number, EntryKind>,
    worded: () => worded.toSorted((a, b) => a.seq - b.seq),
    take,
    follow,
    /** Takes a batch, from this entry on. Returns where to go on, if it is full. */
    async takeFound(
      { isInJson }: Search,
      start: number,
      isSkipped: (entry: Entry) => boolean,
    ): Promise<number | undefined> {
      for await (const slice of scan(store, clock, start)) {
        for (const entry of slice) {
          if (entry.words === null || isSkipped(entry) || !isInJson(entry.words)) continue;
          if (taken.size >= BATCH) return entry.seq;
          take(entry);
        }
      }
      return undefined;
    },
    /** Follows all that is taken to its end. Returns the last entry that it has looked at. */
    async close(): Promise<number> {
      let last = store.head()?.seq ?? 0;
      while (from < Infinity) {
        const start = from;
        [from, last] = [Infinity, store.head()?.seq ?? 0];
        for await (const slice of scan(store, clock, start)) slice.forEach(follow);
      }
      return last;
    },
  };
}
