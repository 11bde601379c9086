/** Drivers that a model or an agent writes, and that run in the sandbox. */
export { type Authoring, createAuthor } from "./authoring.ts";
export { openCredentials, readCredentials } from "./credentials.ts";
export { createTools } from "./drivers.ts";
export type { DriversHandle } from "./handle.ts";
export { createSubmitter } from "./proposals.ts";
export type { ToolView } from "./record.ts";
export { createRegistry } from "./registry.ts";
export { toolRoutes } from "./routes.ts";
export { driverTools } from "./tools.ts";
