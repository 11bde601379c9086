/** Lists of receipts, export and import, and the ledger's upkeep. */

import type { Handle } from "../../kernel/handle.ts";
import type { HostWithRows } from "../monitoring/index.ts";
import type { Renames } from "../renames/index.ts";
import { createHistoryQueries } from "./queries.ts";
import { createRetentionRunner, type Retention } from "./retention/runner.ts";
import { createTransfer } from "./transfer/transfer.ts";

export type History = ReturnType<typeof createHistory>;
export type HistoryHandle = Handle & History["queries"] & Pick<History, "ledger" | "transfer">;

export function createHistory(host: HostWithRows, renames: Renames, retention: Retention | undefined) {
  const retentionRunner = createRetentionRunner(host, retention);
  return {
    queries: createHistoryQueries(host, renames),
    ledger: retentionRunner.queries,
    transfer: createTransfer(host),
    roll: retentionRunner.roll,
  };
}
