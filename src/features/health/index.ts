/** Incidents, and the report on how the house is doing. */
export { createHealth } from "./health.ts";
export { startHealth } from "./operations.ts";
