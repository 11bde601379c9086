import type * as schemas from "./schemas.ts";

export type Incident = schemas.Inferred<typeof schemas.incident>;

export interface Notice {
  readonly event: "opened" | "recovered" | "dismissed";
  readonly incident: Incident;
}
