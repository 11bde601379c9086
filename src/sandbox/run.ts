/** What goes into a run and what comes of it. This module is light: it does not load QuickJS. */
import { Failure } from "../lib/errors.ts";
import type { Json } from "../lib/json.ts";
import type { Need } from "./manifest.ts";

export type GrantedNeed = Need & { readonly outside: boolean };

export interface SandboxGrant {
  readonly needs: readonly GrantedNeed[];
  readonly calls_per_minute: number;
  /** By the index of the need whose header it fills. */
  readonly credentials: Readonly<Record<number, string>>;
}

export interface SandboxTool {
  readonly id: string;
  readonly source: string;
  readonly grant: SandboxGrant;
}

export type EntryPoint =
  { readonly entry: "read" } | { readonly entry: "send"; readonly command: string; readonly params: Json };

export interface RunLimits {
  /** Aborted when the tool's grant is revoked. */
  readonly signal?: AbortSignal;
  /** The time until the command expires, if that is sooner than a run's own limit. */
  readonly withinMs?: number;
}

export type Stopped =
  "time" | "memory" | "budget" | "not_granted" | "redirect" | "credential" | "too_large" | "error" | "busy";

/** A call that the hub tried to make. One that it refused is named in the run's message instead. */
export interface SandboxCall {
  readonly type: Need["type"];
  /** Origin and path without the query, or host and port. */
  readonly target: string;
  readonly method?: string;
  status?: number;
  readonly outside: boolean;
}

export type RunResult =
  | { readonly ok: true; readonly value: Json }
  | { readonly ok: false; readonly stopped: Stopped; readonly message: string };

export type Run = RunResult & {
  readonly calls: readonly SandboxCall[];
  /** Whether any of a request may have left the hub. */
  readonly reached: boolean;
};

/** Ends a run. The tool never hears of it, so it cannot catch it. */
export class Stop extends Failure<Stopped> {}
