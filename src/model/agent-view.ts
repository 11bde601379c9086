import type * as schemas from "./schemas.ts";

export type AgentView = schemas.Inferred<typeof schemas.agent>;
