/** Lists of receipts, export and import, and the ledger's upkeep. */

export { auditReceipts } from "./audit.ts";
export { createHistory, type History } from "./history.ts";
export { startHistory } from "./operations.ts";
export type { CommandSample, HistoryQueries, LastCommand } from "./queries.ts";
export type { Redacting, Redaction } from "./retention/redaction.ts";
export type { Retention } from "./retention/runner.ts";
export type { BeliefTransfer, Counts, ExportEnd, ImportReport, LeftOut } from "./transfer/format.ts";
export { type ChainReport, verifyChain } from "./verify.ts";
