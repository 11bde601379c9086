/** Receipts for the calls that others make in Home Assistant, and auto-retry for those that fail. */

export { isAutoRetried } from "./auto-retry.ts";
export type { Gap } from "./coverage.ts";
export { interpret, isProfiled } from "./interpret.ts";
export { createMonitor, type Monitor } from "./monitor.ts";
export { isInForce } from "./mutes.ts";
export { startMonitoring } from "./operations.ts";
export { createRows, type HostWithRows, type Rows, rowKeyOf } from "./rows.ts";
export { settingsOf } from "./settings.ts";
