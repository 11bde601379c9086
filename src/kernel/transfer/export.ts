/** History and beliefs as the lines of an export, a slice at a time. */
import type { Household } from "../gate/household.ts";
import { scan } from "../ledger/scan.ts";
import type { Clock, Entry, Store } from "../ports.ts";
import { paged } from "../queries/paging.ts";
import type { Filed } from "../receipts/receipt.ts";
import { keyOf, type Rows } from "../watching/rows.ts";
import { FORMAT, HISTORY, type LeftOut, type Luggage, leave, noCounts, VERSION } from "./format.ts";
import { idOf, kindOf, ledgerIdOf, originalOf } from "./imported.ts";

const SLICE = 256;
const KINDS: ReadonlySet<string> = new Set(HISTORY);
const FOR_REPLAY: ReadonlySet<string> = new Set(["route", "runtime"]);

export interface Needs {
  readonly clock: Clock;
  readonly store: Store;
  readonly rows: Rows;
  household(): Household;
}

function authorityIn({ requesters, tokens, grants, tools, ...rules }: Household): LeftOut {
  return {
    people: requesters.length,
    tokens: tokens.length,
    grants: grants.length,
    tools: tools.length,
    rules: Object.values(rules).flat().length,
  };
}

/** The receipts that these entries opened, oldest first. */
function openedBy(store: Store, slice: readonly Entry[]): Filed[] {
  const [first, last] = [slice[0]?.seq ?? 0, slice.at(-1)?.seq ?? 0];
  const opens = (entry: Entry) => ["request", "imported"].includes(kindOf(entry));
  return [false, true]
    .flatMap((imported) => {
      const limit = slice.filter((entry) => imported === (entry.kind === "imported") && opens(entry)).length;
      return limit > 0 ? store.receipts({ imported, before: last + 1, limit }) : [];
    })
    .filter(({ opened }) => opened >= first)
    .sort((a, b) => a.opened - b.opened);
}

export async function* exportLines(
  { clock, store, rows, household }: Needs,
  luggage: Luggage,
): AsyncGenerator<readonly object[]> {
  const { seq = 0, hash = "" } = store.head() ?? {};
  const [head, ledger] = [{ seq, hash }, ledgerIdOf(store.key)];
  const counts = noCounts();
  const left = { ...authorityIn(household()), dropped_entries: store.oldest() - 1 };

  function entryLine(stored: Entry) {
    const entry = originalOf(stored);
    const isHistory = KINDS.has(entry.kind);
    if (!isHistory) leave(left, FOR_REPLAY.has(entry.kind) ? "replay_entries" : "authority_entries");
    else if (!entry.words) leave(left, "redacted_words");
    return isHistory ? [{ type: "entry", id: idOf(stored), ...entry }] : [];
  }

  function receiptLine({ receipt, opened, head }: Filed) {
    const members = receipt.members?.map(({ id }) => store.receipt(id)?.opened ?? opened);
    return { type: "receipt", opened, head, members, receipt };
  }

  yield [{ type: "header", format: FORMAT, version: VERSION, ledger, at: clock.date(), head }];

  // A receipt comes soon after its last entry, so that an import can file it before those are sealed.
  let waiting: Filed[] = [];
  let next = store.oldest();
  for await (const read of scan(store, clock, next)) {
    const slice = read.filter(({ seq }) => seq <= head.seq);
    if (slice.length === 0) break;
    if (slice[0]?.seq !== next)
      throw new Error("the size cap has dropped entries that were still to be exported");
    next += slice.length;
    const isDue = (filed: Filed) => filed.receipt.final && filed.head < next;
    const all = [...waiting, ...openedBy(store, slice)];
    const [entries, receipts] = [slice.flatMap(entryLine), all.filter(isDue).map(receiptLine)];
    waiting = all.filter((filed) => !isDue(filed));
    counts.entries += entries.length;
    counts.receipts += receipts.length;
    yield [...entries, ...receipts];
  }
  leave(left, "unfinished_receipts", waiting.length);

  const watched = (before?: number) => rows.list({ before, limit: SLICE });
  for (const page of paged(watched, ({ id }) => keyOf(id) ?? 0, SLICE)) {
    leave(left, "watched_calls", page.filter(({ id }) => !store.receipt(id)).length);
    await new Promise<void>(clock.soon);
  }

  const { beliefs, left_out } = luggage.pack();
  counts.beliefs = beliefs.length;
  yield beliefs.map((one) => ({ type: "belief", ...one, ledger: one.ledger ?? ledger }));
  yield [{ type: "end", ...counts, left_out: { ...left, ...left_out } }];
}
