/** Each vote multiplies the odds of its value. It uses nothing but the plug-in interface. */
import type { ArbiterContext, Candidate, Plugin, Vote } from "../plugin.ts";

/** A vote of weight 1 gives odds of 9 to 1, as a root with no record is taken to have. */
const ODDS = 9;
/** What all untrusted votes on one side can add up to. */
const UNTRUSTED_AT_MOST = 0.2;
/** In a dispute, a reading may be stuck: it loses `slope` each time that its standing grows e-fold after `from_s`. */
const STUCK = { from_s: 3600, slope: 0.13, least: 0.4 };
/** A value wins by this much weight over the next, or with this many times the weight of the next. */
const WINS = { by: 1, times: 4 };
/** A sensor whose record has brought its reliability below this decides nothing by itself. */
const TRUSTED_ALONE = 0.85;
/** The leads at which a winner is likely, and accepted. */
const [LIKELY, ACCEPTED] = [0.5, 1.6];

const rounded = (number: number) => Math.round(number * 1e6) / 1e6;
const isLive = ({ weight }: Vote) => weight > 0;
const opposed = (a: Vote, b: Vote) =>
  a.value === b.value ? !a.denies !== !b.denies : !a.denies && !b.denies;
const sum = (votes: readonly Vote[]) => votes.reduce((total, { weight }) => total + weight, 0);
const weightOf = (votes: readonly Vote[]) =>
  sum(votes.filter((vote) => !vote.untrusted)) +
  Math.min(UNTRUSTED_AT_MOST, sum(votes.filter((vote) => vote.untrusted)));

/** A value that goes against a fact has no prior. */
function priors({ clashes, votes, ruled_out }: ArbiterContext) {
  const reason = "contradicts_fact" as const;
  const impossible = (vote: Vote) =>
    isLive(vote) && !vote.denies && clashes.some(({ value }) => value === vote.value);
  const paths = clashes.map(({ value, fact }) => ({ candidate: value, reason, check: "prior", fact }));
  return {
    ruled_out: [...ruled_out, ...paths],
    votes: votes.map((vote) => (impossible(vote) ? { ...vote, weight: 0, discounted: reason } : vote)),
  };
}

/** A source that others contradict weighs less, since it may be spoofed, out of date or stuck. */
function likelihoods({ votes, scope }: ArbiterContext) {
  const current = votes.filter((vote) => isLive(vote) && !vote.untrusted && vote.factors.freshness === 1);

  function inDispute(vote: Vote): Vote {
    const opponents = current.filter((other) => opposed(vote, other));
    if (!isLive(vote) || opponents.length === 0) return vote;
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
  const live = votes.filter(isLive);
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

  const winner = candidates.find(({ status }) => ["tentative", "likely", "accepted"].includes(status));
  const open = (["contested", "rejected"] as const).find((one) =>
    candidates.some(({ status }) => status === one),
  );
  const vouchers = live.filter((vote) => vote.value === winner?.value && !vote.denies && !vote.untrusted);
  const shaky = ({ provenance, factors }: Vote) =>
    provenance === "attested" && factors.reliability < TRUSTED_ALONE;
  return {
    outcome: { status: winner?.status ?? open ?? "unknown", verdict: winner?.value ?? null, candidates },
    withheld: vouchers.length === 1 && vouchers.every(shaky) ? ("unreliable_source" as const) : withheld,
  };
}

export const bayesian: Plugin = {
  name: "bayesian",
  version: "1.0.0",
  callbacks: {
    constructReasoningModel: priors,
    computeEpistemicWeights: likelihoods,
    resolveAndSynthesize: posterior,
  },
};
