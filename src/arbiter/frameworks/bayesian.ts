/** Each vote multiplies the odds of its value. It uses nothing but the plug-in interface. */
import type { Candidate, Context, Plugin, Vote } from "../plugin.ts";

/** The log odds that a vote of weight 1 is right. */
const LOG_ODDS = Math.log(4);
/** What all untrusted votes on one side can add up to. */
const UNTRUSTED_AT_MOST = 0.2;
/** The weight by which a value must lead the next. */
const MARGIN = 0.5;
/** The leads at which it is likely, and accepted. */
const LIKELY = 0.5;
const ACCEPTED = 1.6;

const rounded = (number: number) => Math.round(number * 1e6) / 1e6;
const sum = (votes: readonly Vote[]) => votes.reduce((total, { weight }) => total + weight, 0);
const weightOf = (votes: readonly Vote[]) =>
  sum(votes.filter((vote) => !vote.untrusted)) +
  Math.min(UNTRUSTED_AT_MOST, sum(votes.filter((vote) => vote.untrusted)));

/** A value that goes against a fact has no prior. */
function priors({ clashes, votes, ruled_out }: Context) {
  const reason = "contradicts_fact" as const;
  const impossible = (vote: Vote) =>
    vote.weight > 0 && !vote.denies && clashes.some(({ value }) => value === vote.value);
  return {
    ruled_out: [
      ...ruled_out,
      ...clashes.map(({ value, fact }) => ({ candidate: value, reason, check: "prior", fact })),
    ],
    votes: votes.map((vote) => (impossible(vote) ? { ...vote, weight: 0, discounted: reason } : vote)),
  };
}

function posterior({ votes }: Context) {
  const live = votes.filter(({ weight }) => weight > 0);
  const sides = [...new Set(live.map(({ value }) => value))].sort().map((value) => {
    const backers = live.filter((vote) => vote.value === value && !vote.denies);
    const deniers = live.filter((vote) => vote.value === value && vote.denies);
    return { value, backers, deniers, net: rounded(weightOf(backers) - weightOf(deniers)) };
  });
  const top = Math.max(0, ...sides.map(({ net }) => net));
  const odds = (net: number) => Math.exp((net - top) * LOG_ODDS);
  // One more hypothesis, with no votes, stands for every value that nobody named.
  const total = sides.reduce((all, { net }) => all + odds(net), odds(0));

  const candidates = sides.map(({ value, backers, deniers, net }): Candidate => {
    const score = rounded(odds(net) / total);
    const rivals = sides.filter((side) => side.value !== value && side.net > 0).map((side) => side.net);
    const lead = rounded(net - Math.max(0, ...rivals));
    const roots = backers.map(({ root }) => root);
    const held = lead >= ACCEPTED ? "accepted" : lead >= LIKELY ? "likely" : "tentative";
    if (backers.length === 0)
      return {
        value,
        score,
        roots,
        status: deniers.every(({ untrusted }) => untrusted) ? "unknown" : "rejected",
      };
    if (lead >= MARGIN || (rivals.length === 0 && deniers.length === 0))
      return { value, score, roots, status: held };
    return { value, score, roots, status: lead <= -MARGIN ? "rejected" : "contested" };
  });
  candidates.sort((a, b) => b.score - a.score);

  const winner = candidates.find(({ status }) => ["tentative", "likely", "accepted"].includes(status));
  const open = (["contested", "rejected"] as const).find((one) =>
    candidates.some(({ status }) => status === one),
  );
  return {
    outcome: { status: winner?.status ?? open ?? "unknown", verdict: winner?.value ?? null, candidates },
  };
}

export const bayesian: Plugin = {
  name: "bayesian",
  version: "1.0.0",
  callbacks: { constructReasoningModel: priors, resolveAndSynthesize: posterior },
};
