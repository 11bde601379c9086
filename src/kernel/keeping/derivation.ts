/** Which entries a redaction takes: a receipt goes whole, with the sentence behind it and all that came of either. */
import type { Params } from "../json.ts";
import type { Entry, EntryKind } from "../ledger/chain.ts";
import { scan } from "../ledger/scan.ts";
import type { Clock, Store } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import { kindOf } from "../transfer/imported.ts";

export const MOST_REDACTED = 10_000;

/** They hold nobody's words, and the ledger cannot be checked without them. */
export const KEPT: readonly EntryKind[] = ["boot", "redaction", "dropped", "restored", "import"];
/** Their other parents only brought them about: a newer command, a restart. */
const ONE_OWN_PARENT: readonly EntryKind[] = ["outcome", "shared", "confirmed", "resumed", "imported"];

export const wordsOf = ({ words }: Entry): Params => JSON.parse(words ?? "{}");

/** Whether any value in this JSON has the text in it, in any case. Field names are not words. */
export function holds(json: string, text: string): boolean {
  const fold = (one: string) => one.normalize().toLowerCase();
  const wanted = fold(text);
  if (!fold(json).includes(JSON.stringify(wanted).slice(1, -1))) return false;
  let isFound = false;
  JSON.parse(json, (_, value: unknown) => {
    isFound ||= typeof value !== "object" && fold(String(value)).includes(wanted);
    return value;
  });
  return isFound;
}

export function createDerivation(store: Store, clock: Clock) {
  const taken = new Map<number, EntryKind>();
  /** The scan must go back to here. */
  let from = Infinity;

  function add({ seq, kind }: Entry): void {
    taken.set(seq, kind);
    if (taken.size > MOST_REDACTED)
      throw new Refusal(
        "bad_request",
        `this would redact over ${MOST_REDACTED} entries; name less at a time`,
      );
  }

  const parentsOf = (entry: Entry) =>
    ONE_OWN_PARENT.includes(kindOf(entry)) ? entry.parents.slice(0, 1) : entry.parents;

  /** Those that say the same as it does. A request's other causes, such as a grant, stay. */
  function sourcesOf(entry: Entry): Entry[] {
    const parents = parentsOf(entry).flatMap((seq) => (taken.has(seq) ? [] : (store.entry(seq) ?? [])));
    if (entry.kind === "policy") return [];
    if (kindOf(entry) !== "request") return parents;
    return parents.filter(
      (one) => one.kind === "heard" || (kindOf(one) === "request" && wordsOf(entry).part_of),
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
    take,
    follow,
    async takeHolding(text: string): Promise<void> {
      for await (const slice of scan(store, clock))
        for (const entry of slice) if (entry.words !== null && holds(entry.words, text)) take(entry);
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
