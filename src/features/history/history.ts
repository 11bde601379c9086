/** Lists of receipts, export and import, and the ledger's upkeep. */
import type { Handle } from "../../kernel/handle.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { createHistoryQueries } from "./queries.ts";
import { createKeeper, type Retention } from "./retention/keeper.ts";
import { createTransfer } from "./transfer/transfer.ts";

export type History = ReturnType<typeof createHistory>;
export type HistoryHandle = Handle & History["queries"] & Pick<History, "ledger" | "transfer">;

export function createHistory(host: TrustedHost, retention: Retention | undefined) {
  const keeper = createKeeper(host, retention);
  return {
    queries: createHistoryQueries(host),
    ledger: keeper.queries,
    transfer: createTransfer({ ...host, household: host.authority.household }),
    roll: keeper.roll,
  };
}
