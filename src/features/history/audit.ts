import { isDeepStrictEqual } from "node:util";
import type { Flaw } from "../../kernel/ledger/chain.ts";
import type { Params } from "../../lib/json.ts";
import type { Entry } from "../../model/entry.ts";
import type { StoredReceipt } from "../../model/receipt.ts";

/** Receipts are stored beside the chain, for speed. Each must say what its first and last entry say. */
export function auditReceipts(
  all: Iterable<StoredReceipt>,
  entry: (seq: number) => Entry | undefined,
  oldest: number,
): Flaw | undefined {
  for (const { receipt, opened, head } of all) {
    for (const seq of receipt.final ? [opened, head] : [opened]) {
      if (seq < oldest) continue;
      const found = entry(seq);
      if (!found) return { seq, problem: `it is missing, although receipt ${receipt.id} rests on it` };
      const payload: Params = JSON.parse(found.words ?? "{}");
      const [key] =
        Object.entries(receipt).find(
          ([key, value]) => key in payload && !isDeepStrictEqual(value, payload[key]),
        ) ?? [];
      if (key) return { seq, problem: `the stored receipt ${receipt.id} differs from it in "${key}"` };
    }
  }
  return undefined;
}
