/** An agent as an owner sees it, and as it sees itself. */
import type { Requester } from "./roles.ts";

export interface AgentView {
  readonly id: string;
  readonly name: string;
  readonly role: Requester["role"];
  /** Null for all that its role may read. */
  readonly devices: readonly string[] | null;
  readonly commands_per_minute: number;
  /** What it has read of outsiders' text. While there is any, its commands are held. */
  readonly untrusted_sources: readonly string[];
}
