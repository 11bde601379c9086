/** Checks the whole ledger for an owner. */
export type { LedgerCheck } from "./operations.ts";
export { startIntegrity } from "./operations.ts";
