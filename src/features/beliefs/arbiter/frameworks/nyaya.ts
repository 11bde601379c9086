/** Nyāya: a reason is examined before it is counted, and one that commits a fallacy is set aside. */

import { tallyVotes } from "../../score.ts";
import { contradicts, type Vote } from "../../votes.ts";
import {
  type ArbiterContext,
  discount,
  isSound,
  isWitness,
  liveVotes,
  type Plugin,
  ruleOutByFacts,
} from "../context.ts";
import type { Reason } from "../trace.ts";

/** A record shows a habit only from this many mistakes on. */
const HABIT = 2;
/** A root that is wrong this often fits either answer. */
const ERRATIC_SHARE = 1 / 3;
/** One that is wrong this often speaks for the opposite. */
const CONTRARY_SHARE = 2 / 3;

const isWrong = ({ record }: Vote, share: number) =>
  record !== undefined && record.wrong >= HABIT && record.wrong >= share * (record.right + record.wrong);

/** A flawed reason is set aside only if a sound one contradicts it. Otherwise it is still the best there is. */
function setAside(
  context: ArbiterContext,
  isFlawed: (vote: Vote) => boolean,
  reason: Reason,
  check: string,
): ArbiterContext {
  const sound = context.votes.filter((vote) => isSound(vote) && !isFlawed(vote));
  const yields = (vote: Vote) => isFlawed(vote) && sound.some((other) => contradicts(vote, other));
  return discount(context, yields, reason, check);
}

/** The reason is itself not established: it is an outsider's word, or a word at second hand. */
function asiddha(context: ArbiterContext): ArbiterContext {
  const isUnproven = ({ untrusted, provenance, factors }: Vote) =>
    untrusted || (provenance !== "attested" && factors.directness < 1);
  return setAside(context, isUnproven, "unproven_source", "asiddha");
}

/** Something stronger overrules it: an attested fact, or a current reading where its own is past its time. */
function badhita(context: ArbiterContext): ArbiterContext {
  const possible = ruleOutByFacts(context, "badhita");
  const witnesses = possible.votes.filter(isWitness);
  const overruled = (vote: Vote) =>
    vote.factors.freshness < 1 && witnesses.some((one) => contradicts(vote, one));
  return discount(possible, overruled, "stale", "badhita");
}

/** The reason proves the opposite: its root is mostly wrong. */
const viruddha = (context: ArbiterContext) =>
  setAside(context, (vote) => isWrong(vote, CONTRARY_SHARE), "contrary_source", "viruddha");

/** The reason strays: its root is often wrong, or holds both sides. */
function savyabhicara(context: ArbiterContext): ArbiterContext {
  const live = liveVotes(context);
  const wavers = (vote: Vote) => live.some((other) => other.root === vote.root && contradicts(vote, other));
  const isErratic = (vote: Vote) => isWrong(vote, ERRATIC_SHARE) || wavers(vote);
  return setAside(context, isErratic, "erratic_source", "savyabhicara");
}

/** As good a reason speaks for the other side. */
function satpratipaksa({ votes, withheld }: ArbiterContext) {
  const outcome = tallyVotes(votes);
  return { outcome, withheld: outcome.status === "contested" ? ("counterbalanced" as const) : withheld };
}

export const nyaya: Plugin = {
  name: "nyaya",
  version: "1.0.0",
  callbacks: {
    // Facts come first, or a sound reason for an impossible value would push a weak one for the true value aside.
    gatherKnowledgeSources: (context) => ruleOutByFacts(context, "badhita"),
    constructReasoningModel: asiddha,
    critiqueAndValidate: badhita,
    performInference: (context) => savyabhicara(viruddha(context)),
    // Last, so that a machine can let another framework break the tie first.
    resolveAndSynthesize: satpratipaksa,
  },
};
