/** Each vote multiplies the odds of its value. */

import { type Candidate, tallyOf, UNTRUSTED_AT_MOST } from "../../score.ts";
import { contradicts, rounded, type Vote } from "../../votes.ts";
import { type ArbiterContext, isSound, liveVotes, type Plugin, ruleOutByFacts } from "../context.ts";

/** A vote of weight 1 gives odds of 9 to 1, as a root with no record is taken to have. */
const ODDS = 9;
/** In a dispute, a reading may be stuck: it loses `slope` each time that its standing grows e-fold after `from_s`. */
const STUCK = { from_s: 3600, slope: 0.13, least: 0.4 };
/** A value wins by this much weight over the next, or with this many times the weight of the next. */
const WINS = { by: 1, times: 4 };
/** A sensor whose record has brought its reliability below this decides nothing by itself. */
const TRUSTED_ALONE = 0.85;
/** The leads at which a winner is likely, and accepted. */
const [LIKELY, ACCEPTED] = [0.5, 1.6];

const sum = (votes: readonly Vote[]) => votes.reduce((total, { weight }) => total + weight, 0);
const weightOf = (votes: readonly Vote[]) =>
  sum(votes.filter((vote) => !vote.untrusted)) +
  Math.min(UNTRUSTED_AT_MOST, sum(votes.filter((vote) => vote.untrusted)));

/** A source that others contradict weighs less, since it may be spoofed, out of date or stuck. */
function likelihoods({ votes, scope }: ArbiterContext) {
  const current = votes.filter(isSound);

  function inDispute(vote: Vote): Vote {
    const opponents = current.filter((other) => contradicts(vote, other));
    if (vote.weight === 0 || opponents.length === 0) return vote;
    if (vote.untrusted) return { ...vote, weight: 0, discounted: "unproven_source" };
    if (vote.factors.freshness < 1 && opponents.some(({ provenance }) => provenance === "attested"))
      return { ...vote, weight: 0, discounted: "stale" };
    if (scope === "lasting") return vote;
    const standing = Math.log(Math.max(1, (vote.changed_s ?? 0) / STUCK.from_s));
    return { ...vote, weight: rounded(vote.weight * Math.max(STUCK.least, 1 - STUCK.slope * standing)) };
  }
  return { votes: votes.map(inDispute) };
}

const wins = (weight: number, over: number) =>
  rounded(weight - over) >= WINS.by || weight >= WINS.times * over;

function standing(support: number, opponent: number): Candidate["status"] {
  if (wins(opponent, support)) return "rejected";
  if (!wins(support, opponent)) return "contested";
  const lead = rounded(support - opponent);
  return lead >= ACCEPTED ? "accepted" : lead >= LIKELY ? "likely" : "tentative";
}

function posterior({ votes, withheld }: ArbiterContext) {
  const live = liveVotes({ votes });
  const sides = [...new Set(live.map(({ value }) => value))].sort().map((value) => {
    const backers = live.filter((vote) => vote.value === value && !vote.denies);
    const deniers = live.filter((vote) => vote.value === value && vote.denies);
    const [support, denial] = [rounded(weightOf(backers)), rounded(weightOf(deniers))];
    return { value, backers, deniers, support, denial, net: rounded(support - denial) };
  });
  const top = Math.max(0, ...sides.map(({ net }) => net));
  const odds = (net: number) => ODDS ** (net - top);
  // One more hypothesis, with no votes, stands for every value that nobody named.
  const total = sides.reduce((all, { net }) => all + odds(net), odds(0));

  const candidates = sides.map(({ value, backers, deniers, support, denial, net }): Candidate => {
    const rivals = sides.filter((side) => side.value !== value).map((side) => side.support);
    const unsettled = backers.length === 0 && deniers.every(({ untrusted }) => untrusted);
    const status = unsettled ? "unknown" : standing(support, Math.max(denial, ...rivals));
    const score = backers.length > 0 ? rounded(odds(net) / total) : 0;
    return { value, score, status, roots: backers.map(({ root }) => root) };
  });

  const outcome = tallyOf(candidates);
  const vouchers = live.filter((vote) => vote.value === outcome.verdict && !vote.denies && !vote.untrusted);
  const shaky = ({ provenance, factors }: Vote) =>
    provenance === "attested" && factors.reliability < TRUSTED_ALONE;
  const isUnreliable = vouchers.length === 1 && vouchers.every(shaky);
  return { outcome, withheld: isUnreliable ? ("unreliable_source" as const) : withheld };
}

export const bayesian: Plugin = {
  name: "bayesian",
  version: "1.0.0",
  callbacks: {
    // A value that goes against a fact has no prior.
    constructReasoningModel: (context) => ruleOutByFacts(context, "prior"),
    computeEpistemicWeights: likelihoods,
    resolveAndSynthesize: posterior,
  },
};
