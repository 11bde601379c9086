/** History and beliefs as the lines of an export, a slice at a time. */

import type { Entry } from "../../../model/entry.ts";
import type { Household } from "../../../model/household.ts";
import type { Store } from "../../../model/ports.ts";
import type { StoredReceipt } from "../../../model/receipt.ts";
import { orRefusal, Refusal } from "../../../model/refusal.ts";
import type { Requester } from "../../../model/roles.ts";
import { isTranscript } from "../../../model/transcripts.ts";
import type { HostWithRows } from "../../monitoring/index.ts";
import { idOf, kindOf, ledgerIdOf, originalOf } from "../imported.ts";
import { type BeliefTransfer, FORMAT, HISTORY, type LeftOut, noCounts, tally, VERSION } from "./format.ts";

const SLICE = 256;
const KINDS: ReadonlySet<string> = new Set(HISTORY);
const FOR_REPLAY: ReadonlySet<string> = new Set(["route", "runtime"]);

function authorityIn({ requesters, tokens, grants, tools, ...rules }: Household): LeftOut {
  return {
    people: requesters.length,
    tokens: tokens.length,
    grants: grants.length,
    tools: tools.length,
    rules: Object.values(rules).flat().length,
  };
}

/** The entries between these two that can be read. Around damage, they are read one by one. */
function readable(store: Store, from: number, last: number): Entry[] {
  const count = last - from + 1;
  const slice = orRefusal(() => store.entries(from, count));
  if (!(slice instanceof Refusal)) return slice.filter(({ seq }) => seq <= last);
  return Array.from({ length: count }, (_, index) => orRefusal(() => store.entry(from + index))).flatMap(
    (entry) => (entry instanceof Refusal ? [] : (entry ?? [])),
  );
}

/** The receipts that these entries opened, oldest first. */
function openedBy(store: Store, slice: readonly Entry[]): StoredReceipt[] {
  const [first, last] = [slice[0]?.seq ?? 0, slice.at(-1)?.seq ?? 0];
  const seqs = new Set(slice.map(({ seq }) => seq));
  // An entry that is lost may have opened one too.
  const lost = last - first + 1 - slice.length;
  const opens = (entry: Entry) => ["request", "imported"].includes(kindOf(entry));
  return [false, true]
    .flatMap((imported) => {
      const limit = slice.filter((entry) => imported === (entry.kind === "imported") && opens(entry)).length;
      return limit > 0 ? store.receipts({ imported, before: last + 1, limit: limit + lost }) : [];
    })
    .filter(({ opened }) => seqs.has(opened))
    .sort((a, b) => a.opened - b.opened);
}

export async function* exportLines(
  { clock, store, rows, authority }: HostWithRows,
  who: Requester,
  beliefTransfer: BeliefTransfer,
): AsyncGenerator<readonly object[]> {
  const { seq = 0, hash = "" } = store.head() ?? {};
  const [head, ledger] = [{ seq, hash }, ledgerIdOf(store.key)];
  const counts = noCounts();
  const left = { ...authorityIn(authority.household()), dropped_entries: store.oldest() - 1 };

  /** Damage leaves out only what it has hit, and the last line says so. */
  function orLeftOut<T>(read: () => T[]): T[] {
    const found = orRefusal(read);
    if (!(found instanceof Refusal)) return found;
    if (found.reason !== "storage") throw found;
    tally(left, "damaged_parts");
    return [];
  }

  function entryLine(stored: Entry) {
    const entry = originalOf(stored);
    const isHistory = KINDS.has(entry.kind);
    if (!isHistory) tally(left, FOR_REPLAY.has(entry.kind) ? "replay_entries" : "authority_entries");
    else if (!entry.words) tally(left, "redacted_words");
    // An export cannot be redacted later, so it has only the exporter's own transcripts, and none from satellites.
    const isWithheld = !!entry.words && isTranscript(entry) && stored.actor !== who.id;
    if (isWithheld) tally(left, "others_transcripts");
    return isHistory
      ? [{ type: "entry", id: idOf(stored), ...entry, ...(isWithheld && { words: null }) }]
      : [];
  }

  function receiptLine({ receipt, opened, head }: StoredReceipt) {
    const members = receipt.members?.map(({ id }) => store.receipt(id)?.opened ?? opened);
    return { type: "receipt", opened, head, members, receipt };
  }

  yield [{ type: "header", format: FORMAT, version: VERSION, ledger, at: clock.date(), head }];

  // A receipt comes soon after its last entry, so that an import can file it before those are sealed.
  let waiting: StoredReceipt[] = [];
  /** The watched calls that have moved into the chain, and left a row behind. */
  let chainedRows = 0;
  const lost = new Set<number>();
  for (let from = store.oldest(); from <= head.seq; from += SLICE) {
    if (store.oldest() > from)
      throw new Error("the size cap has dropped entries that were still to be exported");
    const next = Math.min(from + SLICE, head.seq + 1);
    const slice = readable(store, from, next - 1);
    const seqs = new Set(slice.map(({ seq }) => seq));
    for (let seq = from; seq < next; seq++) if (!seqs.has(seq)) lost.add(seq);
    const isDue = (stored: StoredReceipt) =>
      stored.receipt.final && stored.head < next && !lost.has(stored.head);
    const opened = orLeftOut(() => openedBy(store, slice));
    chainedRows += orLeftOut(() => opened.filter(({ receipt }) => rows.find(receipt.id))).length;
    const all = [...waiting, ...opened];
    const [entries, receipts] = [
      slice.flatMap(entryLine),
      all.filter(isDue).flatMap((stored) => orLeftOut(() => [receiptLine(stored)])),
    ];
    waiting = all.filter((stored) => !isDue(stored));
    counts.entries += entries.length;
    counts.receipts += receipts.length;
    yield [...entries, ...receipts];
    await new Promise<void>(clock.soon);
  }
  tally(left, "unfinished_receipts", waiting.length);
  if (lost.size > 0) tally(left, "damaged_entries", lost.size);

  const rowCounts = rows.counts();
  const nextCount = () => orLeftOut(() => [rowCounts.next().value])[0];
  let allRows = 0;
  for (let count = nextCount(); count !== undefined; count = nextCount()) {
    allRows += count;
    await new Promise<void>(clock.soon);
  }
  if (allRows > 0) tally(left, "watched_calls", Math.max(0, allRows - chainedRows));

  const [{ beliefs, left_out } = { beliefs: [], left_out: {} }] = orLeftOut(() => [beliefTransfer.pack()]);
  counts.beliefs = beliefs.length;
  yield beliefs.map((one) => ({ type: "belief", ...one, ledger: one.ledger ?? ledger }));
  yield [{ type: "end", ...counts, left_out: { ...left, ...left_out } }];
}
