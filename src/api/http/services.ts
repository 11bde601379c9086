/** What the routes that belong to no feature work with. */

import type { AdminHandle } from "../../kernel/handle.ts";
import type { Documents } from "../../links/documents.ts";
import { operationWith } from "../../operations/operation.ts";
import type { Home } from "../home-assistant/api.ts";
import type { Identifier } from "./identify.ts";

/** One place where the hub installs things: Home Assistant, or the broker. */
export interface Installation {
  /** Resolves once it has tried to do as the owner has asked. It goes on trying after that. */
  settle(): Promise<unknown>;
  /** What is not yet as the owner has asked. */
  left(): string[];
}

export interface HttpServices {
  readonly hub: AdminHandle;
  readonly home?: Home;
  readonly installations: readonly Installation[];
  readonly documents: Documents;
  readonly identifier: Identifier;
}

export const operation = operationWith<HttpServices>();
