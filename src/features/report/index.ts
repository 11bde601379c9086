/** The report on how the house is doing. */
export { startReport } from "./operations.ts";
export { createReport } from "./report.ts";
