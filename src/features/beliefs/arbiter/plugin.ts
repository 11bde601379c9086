/** What a framework is: functions from plain JSON to plain JSON, so that one can also run in a sandbox. */
import type { Case } from "../evidence.ts";
import type { VoteTally } from "../score.ts";
import type { Vote } from "../votes.ts";
import type { RejectedPath, Undecided } from "./trace.ts";

export const CALLBACKS = [
  "initializeContext",
  "classifyProblem",
  "gatherKnowledgeSources",
  "constructReasoningModel",
  "computeEpistemicWeights",
  "performInference",
  "critiqueAndValidate",
  "resolveAndSynthesize",
  "emitTrace",
  "finalizeOutput",
] as const;
export type Callback = (typeof CALLBACKS)[number];

/** What a callback may change. */
export interface PluginFindings {
  /** One for each claim of each root: a framework never sees a repeat. It may weigh them again. */
  readonly votes: readonly Vote[];
  readonly ruled_out: readonly RejectedPath[];
  /** The kind of doubt, once `classifyProblem` has run. */
  readonly problem: "none" | "ignorance" | "conflict" | null;
  /** An objection to any verdict, which no later step overrules. */
  readonly withheld: Undecided | null;
  readonly outcome: VoteTally | null;
}

export interface ArbiterContext extends PluginFindings {
  readonly subject: string;
  /** For each value, the attested facts that its assumptions go against. */
  readonly clashes: readonly { readonly value: string; readonly fact: NonNullable<RejectedPath["fact"]> }[];
  readonly scope: NonNullable<Case["scope"]>;
}

export interface Plugin {
  readonly name: string;
  readonly version: string;
  /** Each returns what it changes. One that is left out is the generic one. */
  readonly callbacks: Partial<Record<Callback, (context: ArbiterContext) => Partial<PluginFindings>>>;
}
