/** The first run, the review of risks, and the list of changes to policy. */
export type { PolicyChange } from "./changes.ts";
export { startSetup } from "./operations.ts";
export { createSetup, type FirstRun } from "./setup.ts";
