/** Joins what the branches of a parallel state found. */
import { tallyVotes } from "../../score.ts";
import { rounded } from "../../votes.ts";
import { ruleOut } from "../context.ts";
import type { ArbiterContext } from "../plugin.ts";
import type { MergeStrategy } from "./schema.ts";

/** A vote gets the mean of its weights, and what any branch ruled out stays out. */
export function merge(
  before: ArbiterContext,
  branches: readonly ArbiterContext[],
  strategy: MergeStrategy,
): ArbiterContext {
  const votes = before.votes.map((vote, index) => {
    const views = branches.flatMap((branch) => branch.votes[index] ?? []);
    const weight = rounded(views.reduce((sum, view) => sum + view.weight, 0) / views.length);
    return weight > 0 ? { ...vote, weight } : (views[0] ?? vote);
  });
  const joined = ruleOut(
    { ...before, votes },
    branches.flatMap(({ ruled_out }) => ruled_out),
  );
  const outcome = branches.every((branch) => branch.outcome) ? tallyVotes(joined.votes) : null;
  const split = branches.some(
    (branch) => (branch.withheld ? null : branch.outcome?.verdict) !== outcome?.verdict,
  );
  const withheld = strategy === "unanimous" && split ? "frameworks_disagree" : before.withheld;
  return { ...joined, outcome, withheld };
}
