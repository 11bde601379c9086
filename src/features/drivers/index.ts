/** Drivers that a model or an agent writes, and that run in the sandbox. */
export type { Authoring } from "./authoring.ts";
export { readCredentials } from "./credentials.ts";
export type { ToolView } from "./record.ts";
export { startDrivers } from "./start.ts";
