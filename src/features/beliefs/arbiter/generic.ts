/** The callbacks that a framework gets unless it has its own, and the guards that every machine can name. */
import { tallyVotes } from "../score.ts";
import { type ArbiterContext, isVouchedFor, liveVotes, openValues, type Plugin } from "./context.ts";

/** About the weight of one person's unhedged statement. */
const SUFFICIENT_WEIGHT = 0.5;

export const GENERIC: Plugin["callbacks"] = {
  classifyProblem(context) {
    if (liveVotes(context).length === 0) return { problem: "ignorance" };
    const disputed = openValues(context).length > 1 || liveVotes(context).some(({ denies }) => denies);
    return { problem: disputed ? "conflict" : "none" };
  },
  resolveAndSynthesize: ({ votes }) => ({ outcome: tallyVotes(votes) }),
};

const outcomeSoFar = ({ outcome, votes }: ArbiterContext) => outcome ?? tallyVotes(votes);

const needsPerson = (context: ArbiterContext) =>
  context.withheld !== null || !isVouchedFor(context, outcomeSoFar(context).verdict);

export const GUARDS = new Map<string, (context: ArbiterContext) => boolean>([
  ["hasValidKnowledgeSources", (context) => liveVotes(context).length > 0],
  [
    "hasSufficientReputation",
    ({ votes }) => votes.some((vote) => !vote.untrusted && vote.weight >= SUFFICIENT_WEIGHT),
  ],
  [
    "hasNoCriticalContradictions",
    (context) => !context.withheld && outcomeSoFar(context).status !== "contested",
  ],
  ["isHybridMergeReady", ({ outcome }) => outcome !== null],
  ["requiresHumanReview", needsPerson],
]);

/** What a guard can compare with a literal, besides `selectFramework`. */
export const READINGS = new Map<string, (context: ArbiterContext) => string | null>([
  ["subject", ({ subject }) => subject],
  ["scope", ({ scope }) => scope],
  ["problem", ({ problem }) => problem],
  ["status", (context) => outcomeSoFar(context).status],
  ["verdict", (context) => outcomeSoFar(context).verdict],
]);
