/** Incidents. */
export { createHealth } from "./health.ts";
