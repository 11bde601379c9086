/** Reads the end of a run. What holds here holds for every machine, whatever its callbacks left behind. */
import type { BeliefStatus } from "../evidence.ts";
import { byText, distinct } from "../roots.ts";
import { type Candidate, isHeld, tallyVotes } from "../score.ts";
import { type ArbiterContext, isVouchedFor, openValues } from "./context.ts";
import { REASONS, type RejectedPath, type Undecided } from "./trace.ts";

function rejectedPaths(context: ArbiterContext, candidates: readonly Candidate[]): RejectedPath[] {
  const open = openValues(context);
  return distinct(context.votes.map(({ value }) => value)).flatMap((candidate): RejectedPath[] => {
    const ruled = context.ruled_out.find((path) => path.candidate === candidate);
    if (ruled) return [ruled];
    const named = context.votes.filter(({ value }) => value === candidate);
    if (candidates.some(({ value, status }) => value === candidate && status === "rejected")) {
      const denied = named.some(({ denies, weight }) => denies && weight > 0);
      return [{ candidate, reason: denied ? "denied" : "outweighed" }];
    }
    const reason = REASONS.find((code) =>
      named.some(({ denies, discounted }) => !denies && discounted === code),
    );
    return reason && !open.includes(candidate) ? [{ candidate, reason }] : [];
  });
}

function whyUndecided(context: ArbiterContext, candidates: readonly Candidate[]): [BeliefStatus, Undecided] {
  const statuses = candidates.map(({ status }) => status);
  const objection = context.withheld ?? (context.outcome ? "counterbalanced" : "not_resolved");
  if (statuses.includes("contested")) return ["contested", objection];
  const stopped = context.withheld === "step_limit" ? context.withheld : undefined;
  if (statuses.includes("rejected") || context.ruled_out.length > 0)
    return ["rejected", stopped ?? "all_ruled_out"];
  return ["unknown", stopped ?? "no_evidence"];
}

export function conclude(context: ArbiterContext) {
  const outcome = context.outcome ?? tallyVotes(context.votes);
  const decided = context.outcome && !context.withheld ? outcome.verdict : null;

  const candidates = outcome.candidates
    .map((candidate): Candidate => {
      const { value, status } = candidate;
      if (context.ruled_out.some((path) => path.candidate === value))
        return { ...candidate, score: 0, status: "rejected" };
      if (!isHeld(status)) return candidate;
      if (value !== decided) return { ...candidate, status: "contested" };
      return isVouchedFor(context, value) ? candidate : { ...candidate, status: "tentative" };
    })
    .sort((a, b) => b.score - a.score || byText(a.value, b.value));

  const winner = candidates.find(({ status }) => isHeld(status));
  const [status, undecided] = winner ? [winner.status, null] : whyUndecided(context, candidates);
  const rejected_paths = rejectedPaths(context, candidates);
  return {
    verdict: winner?.value ?? null,
    status,
    undecided,
    provenance: "believed" as const,
    score: winner?.score ?? null,
    calibrated: false as const,
    needs_followup: !winner || !isVouchedFor(context, winner.value),
    rejected_paths,
    survivors: openValues(context).filter(
      (value) => !rejected_paths.some(({ candidate }) => candidate === value),
    ),
    candidates,
    votes: context.votes,
  };
}
