/** What each device's states are worth: kept over restarts, overruled by an owner, and by what the hub has caught. */
export { startTrust } from "./operations.ts";
export { createTrust, type KeptTrust } from "./trust.ts";
