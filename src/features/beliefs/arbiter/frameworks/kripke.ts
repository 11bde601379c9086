/** Possible worlds, one for each value. Weight prunes none of them: a verdict is what holds in all that are left. */

import { tallyVotes } from "../../score.ts";
import { contradicts, type Vote } from "../../votes.ts";
import {
  type ArbiterContext,
  discount,
  isWitness,
  openValues,
  type Plugin,
  ruleOut,
  ruleOutByFacts,
} from "../context.ts";

/** A root that supported an impossible world can no longer rule out the other worlds. */
function dismissRefuted(context: ArbiterContext): ArbiterContext {
  const refuted = context.votes.filter(({ discounted }) => discounted === "contradicts_fact");
  const roots = new Set(refuted.map(({ root }) => root));
  const isDismissed = (vote: Vote) => vote.denies === true && roots.has(vote.root);
  return discount(context, isDismissed, "contradicts_fact", "witnesses");
}

/** A world is ruled out if a witness contradicts it and no witness supports it. */
function pruneByWitnesses(context: ArbiterContext): ArbiterContext {
  const witnesses = context.votes.filter(isWitness);
  const fallen = openValues(context).filter(
    (value) =>
      witnesses.some((witness) => contradicts(witness, { value })) &&
      !witnesses.some((witness) => witness.value === value && !witness.denies),
  );
  return ruleOut(
    context,
    fallen.map((candidate) => ({ candidate, reason: "contradicts_reading", check: "witnesses" })),
  );
}

/** Each round but the last takes a world away, so this ends. */
function fixedPoint(context: ArbiterContext): ArbiterContext {
  const next = pruneByWitnesses(dismissRefuted(ruleOutByFacts(context, "accessibility")));
  return openValues(next).length === openValues(context).length ? next : fixedPoint(next);
}

function select(context: ArbiterContext) {
  const outcome = tallyVotes(context.votes);
  const worlds = openValues(context);
  if (worlds.length <= 1) return { outcome };
  const status = "contested" as const;
  const candidates = outcome.candidates.map((one) => (worlds.includes(one.value) ? { ...one, status } : one));
  return { outcome: { status, verdict: null, candidates } };
}

export const kripke: Plugin = {
  name: "kripke",
  version: "1.0.0",
  callbacks: {
    computeEpistemicWeights: (context) => ruleOutByFacts(context, "accessibility"),
    performInference: fixedPoint,
    resolveAndSynthesize: select,
  },
};
