/** Checks what an owner's plug-in returns. It may weigh and object, but not invent evidence or lift an objection. */
import { z } from "zod";
import { describeIssues } from "../../../../lib/errors.ts";
import { tallyVotes } from "../../score.ts";
import { rounded, type Vote } from "../../votes.ts";
import { type ArbiterContext, ruleOut } from "../context.ts";
import { REASONS, UNDECIDED } from "../trace.ts";

const MAX_WEIGHT = 10;
const MAX_PATHS = 1000;

const reason = z.enum(REASONS);
const vote = z.object({
  root: z.string(),
  value: z.string(),
  weight: z.number().min(0).max(MAX_WEIGHT),
  discounted: reason.optional(),
});

/** Other keys are passed over, so that a callback can return its whole context. */
const findingsSchema = z
  .object({
    votes: z.array(vote),
    ruled_out: z
      .array(z.object({ candidate: z.string(), reason, check: z.string().max(100).optional() }))
      .max(MAX_PATHS),
    problem: z.enum(["none", "ignorance", "conflict"]).nullable(),
    withheld: z.enum(UNDECIDED).nullable(),
  })
  .partial()
  .nullable();

function reweighed(votes: readonly Vote[], given: readonly z.infer<typeof vote>[]): Vote[] {
  const mismatch = new Error(
    "votes: return the same votes in the same order, with weight 0 to set one aside",
  );
  if (given.length !== votes.length) throw mismatch;
  return votes.map((old, index) => {
    const now = given[index];
    if (now?.root !== old.root || now.value !== old.value) throw mismatch;
    // A plug-in cannot revive a vote of weight 0, or raise the weight of an untrusted one (P1, P6).
    if (old.weight === 0) return old;
    const weight = rounded(old.untrusted ? Math.min(old.weight, now.weight) : now.weight);
    return { ...old, weight, ...(weight === 0 && { discounted: now.discounted ?? "unsure" }) };
  });
}

export function findingsOf(output: unknown, context: ArbiterContext, resolves: boolean) {
  const { data, error } = findingsSchema.safeParse(output);
  if (error) throw new Error(describeIssues(error).slice(0, 3).join("; "));
  const { votes: given, ruled_out: paths = [], problem = context.problem, withheld = null } = data ?? {};
  const stranger = paths.find(({ candidate }) => !context.votes.some(({ value }) => value === candidate));
  if (stranger) throw new Error("ruled_out: a candidate is a value that no vote names");
  const weighed = { ...context, votes: given ? reweighed(context.votes, given) : context.votes };
  const { votes, ruled_out } = ruleOut(weighed, paths);
  const findings = { votes, ruled_out, problem, withheld: context.withheld ?? withheld };
  // The hub does the counting, so that a verdict always follows from the votes in its trace.
  return resolves || context.outcome ? { ...findings, outcome: tallyVotes(votes) } : findings;
}
