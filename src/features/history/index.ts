/** Lists of receipts, export and import, and the ledger's upkeep. */

export { auditReceipts } from "./audit.ts";
export { createHistory, type History } from "./history.ts";
export { startHistory } from "./operations.ts";
export type { Causes, HistoryQueries, Mark } from "./queries.ts";
export type { Retention } from "./retention/keeper.ts";
export type { Redacting, Redaction } from "./retention/redaction.ts";
export type { Counts, ExportEnd, LeftOut, Luggage } from "./transfer/format.ts";
export type { ImportReport } from "./transfer/import.ts";
export { type Findings, verifyChain } from "./verify.ts";
