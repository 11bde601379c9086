/** Lists of receipts, export and import, and the ledger's upkeep. */
import type { Handle } from "../../kernel/handle.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { createHistoryQueries } from "./queries.ts";
import { createRetentionRunner, type Retention } from "./retention/runner.ts";
import { createTransfer } from "./transfer/transfer.ts";

export type History = ReturnType<typeof createHistory>;
export type HistoryHandle = Handle & History["queries"] & Pick<History, "ledger" | "transfer">;

export function createHistory(host: TrustedHost, retention: Retention | undefined) {
  const retentionRunner = createRetentionRunner(host, retention);
  return {
    queries: createHistoryQueries(host),
    ledger: retentionRunner.queries,
    transfer: createTransfer({ ...host, household: host.authority.household }),
    roll: retentionRunner.roll,
  };
}
