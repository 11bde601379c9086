/** What a framework is, and the changes to its context that frameworks share. A context is plain JSON, for the sandbox. */
import type { Case } from "../evidence.ts";
import { byText, distinct } from "../roots.ts";
import type { VoteTally } from "../score.ts";
import { type Vote, votesOf } from "../votes.ts";
import type { Reason, RejectedPath, Undecided } from "./trace.ts";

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

export function contextOf(input: Case): ArbiterContext {
  const facts = new Map(Object.entries(input.facts ?? {}));
  const votes = votesOf(input);
  const named = new Set(openValues({ votes }));
  const clashes = Object.entries(input.assumes ?? {})
    .filter(([value]) => named.has(value))
    .flatMap(([value, needs]) =>
      Object.entries(needs).flatMap(([subject, allowed]) => {
        const found = facts.get(subject);
        return found === undefined || allowed.includes(found)
          ? []
          : [{ value, fact: { subject, value: found } }];
      }),
    )
    .sort((a, b) => byText(a.value, b.value) || byText(a.fact.subject, b.fact.subject));
  const { subject, scope = "changing" } = input;
  const findings = { votes, ruled_out: [], problem: null, withheld: null, outcome: null };
  return { subject, scope, clashes, ...findings };
}

export const liveVotes = ({ votes }: Pick<ArbiterContext, "votes">): Vote[] =>
  votes.filter(({ weight }) => weight > 0);

/** The values that a live vote speaks for. */
export const openValues = (context: Pick<ArbiterContext, "votes">): string[] =>
  distinct(liveVotes(context).flatMap(({ value, denies }) => (denies ? [] : [value])));

/** Whether any trusted source supports the value. */
export const isVouchedFor = (context: ArbiterContext, value: string | null): boolean =>
  liveVotes(context).some((vote) => vote.value === value && !vote.denies && !vote.untrusted);

/** It counts, is current, and no outsider wrote it. */
export const isSound = (vote: Vote) => vote.weight > 0 && !vote.untrusted && vote.factors.freshness === 1;

export const isWitness = (vote: Vote) => isSound(vote) && vote.provenance === "attested";

/** Sets votes aside. A value that this leaves with nothing to speak for it is ruled out. */
export function discount(
  context: ArbiterContext,
  fails: (vote: Vote) => boolean,
  reason: Reason,
  check: string,
): ArbiterContext {
  const votes = context.votes.map((vote) =>
    vote.weight > 0 && fails(vote) ? { ...vote, weight: 0, discounted: reason } : vote,
  );
  const left = new Set(openValues({ votes }));
  const lost = openValues(context).filter((value) => !left.has(value));
  const paths = lost.map((candidate) => ({ candidate, reason, check }));
  return { ...context, votes, ruled_out: [...context.ruled_out, ...paths] };
}

export function ruleOut(context: ArbiterContext, paths: readonly RejectedPath[]): ArbiterContext {
  const ruled_out = [...context.ruled_out];
  for (const path of paths)
    if (!ruled_out.some(({ candidate }) => candidate === path.candidate)) ruled_out.push(path);
  const votes = context.votes.map((vote) => {
    const path =
      vote.weight > 0 && !vote.denies && ruled_out.find(({ candidate }) => candidate === vote.value);
    return path ? { ...vote, weight: 0, discounted: path.reason } : vote;
  });
  return { ...context, votes, ruled_out };
}

export const ruleOutByFacts = (context: ArbiterContext, check: string): ArbiterContext =>
  ruleOut(
    context,
    context.clashes.map(({ value, fact }) => ({ candidate: value, reason: "contradicts_fact", check, fact })),
  );
