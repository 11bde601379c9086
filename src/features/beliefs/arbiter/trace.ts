/** What the arbiter hands back. This module is light: it does not load xstate. */
import type { BeliefStatus } from "../evidence.ts";
import type { Candidate } from "../score.ts";
import type { Vote } from "../votes.ts";

export const DEFAULT_FRAMEWORK = "bayesian";

/** Why a value was rejected or a vote discounted. These codes are stable. */
export const REASONS = [
  "outweighed",
  "denied",
  "contradicts_fact",
  "contradicts_reading",
  "stale",
  "superseded",
  "synthesized",
  "unsure",
  "unproven_source",
  "erratic_source",
  "contrary_source",
] as const;
export type Reason = (typeof REASONS)[number];

/** Why there is no verdict. These codes are stable. */
export const UNDECIDED = [
  "no_evidence",
  "counterbalanced",
  "unreliable_source",
  "all_ruled_out",
  "frameworks_disagree",
  "not_resolved",
  "step_limit",
  "plugin_failed",
] as const;
export type Undecided = (typeof UNDECIDED)[number];

export interface RejectedPath {
  readonly candidate: string;
  readonly reason: Reason;
  /** The framework's own name for the check that found it. */
  readonly check?: string;
  /** With `contradicts_fact`: the other subject, and what is attested of it. */
  readonly fact?: { readonly subject: string; readonly value: string };
}

export interface ArbiterTrace {
  readonly subject: string;
  readonly framework: string;
  readonly machine: { readonly name: string; readonly version: string; readonly digest: string };
  readonly verdict: string | null;
  readonly status: BeliefStatus;
  readonly undecided: Undecided | null;
  /** A verdict is a belief, whatever it rests on (P1). */
  readonly provenance: "believed";
  /** The verdict's score. Without a verdict there is none. */
  readonly score: number | null;
  readonly calibrated: false;
  /** There is no verdict, or only untrusted sources speak for it. */
  readonly needs_followup: boolean;
  readonly states_visited: readonly string[];
  readonly rejected_paths: readonly RejectedPath[];
  /** The values that something speaks for and that are not among `rejected_paths`. */
  readonly survivors: readonly string[];
  readonly candidates: readonly Candidate[];
  readonly votes: readonly Vote[];
  readonly untrusted_sources: readonly string[];
}
