/** A value's score is `for / (for + against + DOUBT)`, over the votes' weights. It ranks, and is no probability. */

import { groupBy } from "../../lib/maps.ts";
import type { BeliefEvidence, BeliefStatus, Case } from "./evidence.ts";
import { byText, distinct } from "./roots.ts";
import { contradicts, reliability, rounded, untrustedSources, type Vote, votesOf } from "./votes.ts";

/** The weight of "none of these", which keeps one weak voice from scoring 1. */
const DOUBT = 0.4;
/** All untrusted votes on one side weigh no more than this together. */
export const UNTRUSTED_AT_MOST = 0.2;
/** A value leads only with this many times the weight of its strongest opponent. */
const LEAD = 2;
const LIKELY = 0.55;
const ACCEPTED = 0.8;

export interface Candidate {
  readonly value: string;
  readonly score: number;
  readonly status: BeliefStatus;
  /** Those that speak for it. */
  readonly roots: readonly string[];
}

export interface VoteTally {
  readonly status: BeliefStatus;
  readonly verdict: string | null;
  /** The values that a live vote names, best first. */
  readonly candidates: readonly Candidate[];
}

const sumByRoot = (votes: readonly Vote[]) =>
  [...groupBy(votes, ({ root }) => root).values()].reduce(
    (sum, own) => sum + Math.max(...own.map(({ weight }) => weight)),
    0,
  );

function weightOf(votes: readonly Vote[]): number {
  const untrusted = sumByRoot(votes.filter((vote) => vote.untrusted));
  return rounded(sumByRoot(votes.filter((vote) => !vote.untrusted)) + Math.min(UNTRUSTED_AT_MOST, untrusted));
}

function standing(support: number, opponent: number, score: number): BeliefStatus {
  if (opponent >= LEAD * support) return "rejected";
  if (support < LEAD * opponent) return "contested";
  return score >= ACCEPTED ? "accepted" : score >= LIKELY ? "likely" : "tentative";
}

/** Counts votes as they are weighed, by `votesOf` or by a framework after it. */
export function tallyVotes(votes: readonly Vote[]): VoteTally {
  const live = votes.filter(({ weight }) => weight > 0);
  const sides = [...groupBy(live, ({ value }) => value)].map(([value, named]) => {
    const [backers, deniers] = [named.filter(({ denies }) => !denies), named.filter(({ denies }) => denies)];
    return { value, backers, support: weightOf(backers), denial: weightOf(deniers) };
  });
  const candidates = sides
    .map(({ value, backers, support, denial }): Candidate => {
      const against = live.filter((vote) => contradicts(vote, { value }));
      const rivals = sides.filter((side) => side.value !== value).map((side) => side.support);
      const score = rounded(support / (support + weightOf(against) + DOUBT));
      const status = standing(support, Math.max(denial, ...rivals), score);
      // An outsider's denial alone settles nothing.
      const unsettled = support === 0 && against.every(({ untrusted }) => untrusted);
      const roots = distinct(backers.map(({ root }) => root));
      return { value, score, status: unsettled ? "unknown" : status, roots };
    })
    .sort((a, b) => b.score - a.score || byText(a.value, b.value));

  return tallyOf(candidates);
}

/** The first candidate that holds is the verdict. */
export function tallyOf(candidates: readonly Candidate[]): VoteTally {
  const winner = candidates.find(({ status }) => isHeld(status));
  const has = (status: BeliefStatus) => candidates.find((one) => one.status === status);
  const { status = "unknown" } = winner ?? has("contested") ?? has("rejected") ?? {};
  return { status, verdict: winner?.value ?? null, candidates };
}

export const isHeld = (status: BeliefStatus): boolean =>
  status === "tentative" || status === "likely" || status === "accepted";

/** What `weigh` gives one fresh attestation that nothing opposes. Every command is scored so, and this is far cheaper. */
export function scoreAlone(record: BeliefEvidence["record"]): number {
  const support = rounded(reliability({ record }));
  return rounded(support / (support + DOUBT));
}

export function weigh(input: Case) {
  const votes = votesOf(input);
  return { ...tallyVotes(votes), votes, untrusted_sources: untrustedSources(input) };
}
