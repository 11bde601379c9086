/** Turns evidence into votes: one for what each root holds, weighed by the product of its factors. */

import { groupBy } from "../../lib/maps.ts";
import type { BeliefEvidence, Case } from "./evidence.ts";
import { byRoot, byText, distinct, isFirsthand, isRelayed, type RootEvidence } from "./roots.ts";

const PROVENANCE = { attested: 1, believed: 0.6, synthesized: 0 };
const HEARSAY = 0.7;
const UNTRUSTED = 0.2;
/** Evidence fades once it is past `fresh_for_s`, and is gone at this many times that. */
const LAPSES_AT = 3;
/** A root that has no record is taken to have had this one. */
const PRIOR = { right: 9, wrong: 1 };
const RELIABILITY = { least: 0.05, most: 2 };
/** A change that nobody saw is taken to be this old. */
const UNSEEN_CHANGE_S = 3600;

type Factor = "provenance" | "directness" | "freshness" | "sureness" | "reliability" | "trust";

/** The piece of evidence that stands for a root. */
export interface Vote extends Omit<BeliefEvidence, "weight"> {
  /** The product of its factors, unless it was discounted or a framework weighed it again. */
  readonly weight: number;
  readonly factors: Readonly<Record<Factor, number>>;
  /** The sources that only pass on this root, and add nothing. */
  readonly repeated_by: readonly string[];
  /** Why it counts for nothing. */
  readonly discounted?: string;
}

/** Coarse enough that the order of a sum cannot break a tie. */
export const rounded = (number: number): number => Math.round(number * 1e6) / 1e6;

function freshness({ age_s, fresh_for_s = Infinity }: BeliefEvidence): number {
  if (age_s <= fresh_for_s) return 1;
  return Math.max(0, (LAPSES_AT - age_s / fresh_for_s) / (LAPSES_AT - 1));
}

export function reliability({ record = { right: 0, wrong: 0 } }: Pick<BeliefEvidence, "record">): number {
  const odds = (record.right + PRIOR.right) / (record.wrong + PRIOR.wrong);
  const earned = Math.log(odds) / Math.log(PRIOR.right / PRIOR.wrong);
  return Math.min(RELIABILITY.most, Math.max(RELIABILITY.least, earned));
}

/** Merges repeats of one claim by taking the weakest of each property, so that repeating it cannot strengthen it. */
function weakest(repeats: readonly BeliefEvidence[]): BeliefEvidence {
  const serialized = (piece: BeliefEvidence) =>
    JSON.stringify(Object.entries(piece).sort(([a], [b]) => byText(a, b)));
  const sorted = repeats.toSorted((a, b) => b.age_s - a.age_s || byText(serialized(a), serialized(b)));
  const least = (worth: (piece: BeliefEvidence) => number) =>
    sorted.reduce((worst, piece) => (worth(piece) < worth(worst) ? piece : worst));
  const { value, denies, source, root, age_s } = least(() => 0);
  return {
    value,
    denies,
    source,
    root,
    age_s,
    derivation: least((piece) => (isRelayed(piece) ? 0 : 1)).derivation,
    provenance: least(({ provenance }) => PROVENANCE[provenance]).provenance,
    fresh_for_s: least(({ fresh_for_s = Infinity }) => fresh_for_s).fresh_for_s,
    changed_s: least(({ changed_s = UNSEEN_CHANGE_S }) => -changed_s).changed_s,
    weight: least(({ weight = 1 }) => weight).weight,
    record: least(reliability).record,
  };
}

/** Keeps only a sensor's latest readings: unlike a repeated statement, a new reading is new evidence. */
function latestReadings(repeats: readonly BeliefEvidence[]): readonly BeliefEvidence[] {
  const isReading = (piece: BeliefEvidence) => piece.provenance === "attested" && isFirsthand(piece);
  const latest = Math.min(...repeats.map(({ age_s }) => age_s));
  return repeats.every(isReading) ? repeats.filter(({ age_s }) => age_s === latest) : repeats;
}

type Claim = Pick<BeliefEvidence, "value" | "denies">;
const claimOf = ({ value, denies }: Claim) => `${denies ? "-" : "+"}${value}`;

export const contradicts = (a: Claim, b: Claim): boolean =>
  a.value === b.value ? !a.denies !== !b.denies : !a.denies && !b.denies;

function cast(group: RootEvidence, scope: Case["scope"]): Vote[] {
  // An outsider who cites a sensor does not taint what the sensor itself says.
  const untrusted = (group.firsthand ? group.nearest : group.all).some((piece) => piece.untrusted);
  const claims = [...groupBy(group.nearest, claimOf)].sort(([a], [b]) => byText(a, b));
  // A root can return to an earlier value, but a relay that seems to may only be delayed.
  const dated = claims.map(([, repeats]) => (group.firsthand ? repeats : [weakest(repeats)]));
  const real = dated.flat().filter(({ provenance }) => provenance !== "synthesized");
  const isCurrent = (piece: BeliefEvidence) =>
    scope === "lasting" || !real.some((other) => other.age_s < piece.age_s && contradicts(other, piece));

  return dated.map((repeats) => {
    const current = repeats.filter(isCurrent);
    const piece = weakest(latestReadings(current.length > 0 ? current : repeats));
    const factors = {
      provenance: PROVENANCE[piece.provenance],
      directness: isRelayed(piece) ? HEARSAY : 1,
      freshness: rounded(freshness(piece)),
      sureness: piece.weight ?? 1,
      reliability: rounded(reliability(piece)),
      trust: untrusted ? UNTRUSTED : 1,
    };
    const product = rounded(Object.values(factors).reduce((a, b) => a * b));
    const weight = current.length > 0 ? product : 0;
    const others = group.all.map(({ source }) => source).filter((source) => source !== piece.source);
    return withoutUndefined({
      ...piece,
      root: group.root,
      denies: piece.denies || undefined,
      untrusted: untrusted || undefined,
      weight,
      factors,
      repeated_by: distinct(others),
      discounted: weight > 0 ? undefined : whyDiscounted(factors, current.length === 0),
    });
  });
}

function whyDiscounted(factors: Vote["factors"], superseded: boolean) {
  if (factors.provenance === 0) return "synthesized";
  if (superseded) return "superseded";
  return factors.freshness < factors.sureness ? "stale" : "unsure";
}

/** A vote is stored as JSON, and should come back equal. */
const withoutUndefined = (vote: Vote): Vote =>
  Object.fromEntries(Object.entries(vote).filter(([, value]) => value !== undefined)) as unknown as Vote;

/** The order does not depend on that of the evidence. Each discounted vote carries its reason. */
export const votesOf = ({ evidence, scope }: Case): Vote[] =>
  byRoot(evidence).flatMap((group) => cast(group, scope));

export const untrustedSources = ({ evidence }: Case): string[] =>
  distinct(evidence.filter(({ untrusted }) => untrusted).map(({ source }) => source));
