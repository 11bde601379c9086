/** The store of a replay. It keeps no entries, and only what a restart or a person could still need. */

import { LRUCache } from "lru-cache";
import type { Json } from "../lib/json.ts";
import type { Entry } from "../model/entry.ts";
import type { Store } from "../model/ports.ts";
import type { StoredReceipt } from "../model/receipt.ts";

const ENDED_KEPT = 20_000;

/** `take` is shown each commit, and returns the receipts that are to count as written. */
export function createScratchStore(
  take: (entries: readonly Entry[], receipts: readonly StoredReceipt[]) => readonly StoredReceipt[],
): Store {
  const open = new Map<string, StoredReceipt>();
  const ended = new LRUCache<string, StoredReceipt>({ max: ENDED_KEPT });
  const notes: Record<string, Json> = {};
  let head: Entry | undefined;
  const nothing = async () => {};

  return {
    key: "",
    notesNamed: () => [],
    commit(entries, receipts) {
      head = entries.at(-1) ?? head;
      for (const stored of take(entries, receipts)) {
        const { id, final } = stored.receipt;
        (final ? ended : open).set(id, stored);
        if (final) open.delete(id);
      }
    },
    head: () => head,
    receipt: (id) => open.get(id) ?? ended.get(id),
    unfinished: () => [...open.values()],
    entry: () => undefined,
    entries: () => [],
    oldest: () => 1,
    policyEntries: () => [],
    sealedPolicy: () => [],
    receipts: () => [],
    lastOfEachRequester: () => [],
    rows: () => [],
    rowCounts: () => [],
    lastRowOfEachRequester: () => [],
    note: (name) => notes[name],
    keep(_rows, _keptFrom, { steady }) {
      if (steady) notes.steady = steady;
    },
    saveHousehold() {},
    retention: { sealable: () => 0, overCap: () => 0, seal: nothing, drop: nothing, redact: nothing },
  };
}
