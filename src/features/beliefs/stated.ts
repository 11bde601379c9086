/** What assertions come to, as evidence for the belief that they are about. */

import type { BeliefEvidence } from "./evidence.ts";
import type { Assertion } from "./ports.ts";
import type { Belief } from "./schemas.ts";
import type { BeliefCase, Verdicts } from "./verdicts.ts";

/** In milliseconds. */
type AgeOf = (assertion: Assertion) => number;

const HEDGE_WEIGHTS = { certain: 1, plain: 0.9, probable: 0.6, possible: 0.3 };
const DOUBT = 0.3;
const POORLY_READ = 0.7;
/** For a state that changes and was only mentioned. What someone asked to have remembered does not age. */
const FRESH_FOR_S = 24 * 3600;

const isFirsthand = ({ reported_by, untrusted_sources }: Assertion) =>
  reported_by === undefined && untrusted_sources.length === 0;
const isFirm = (one: Assertion) =>
  isFirsthand(one) &&
  one.stance !== "doubts" &&
  one.hedge !== "possible" &&
  (one.retained || one.understood === "well");

type Claim = Pick<Assertion, "stance" | "keys">;

export function statementsContradict(a: Claim, b: Claim): boolean {
  const [affirms, affirmsToo] = [a.stance === "asserts", b.stance === "asserts"];
  return a.keys.value === b.keys.value ? affirms !== affirmsToo : affirms && affirmsToo;
}

/** Where either assertion was passed on by an agent, the newer replaces the older only if both have one root. */
const supersedes = (newer: Assertion, older: Assertion) =>
  isFirm(newer) &&
  statementsContradict(newer, older) &&
  ((!newer.passed_by && !older.passed_by) || newer.root === older.root);

/** `all` is newest first. In a state that changes, a firm statement supersedes what it contradicts. */
export const unsuperseded = (all: readonly Assertion[]): Assertion[] =>
  all.filter(
    (one, at) => one.scope === "lasting" || !all.slice(0, at).some((newer) => supersedes(newer, one)),
  );

const agree = (a: Claim, b: Claim) =>
  a.keys.value === b.keys.value && (a.stance === "asserts") === (b.stance === "asserts");
const isHearsay = (one: Assertion) => one.reported_by !== undefined && one.untrusted_sources.length === 0;

function counts(one: Assertion, at: number, all: readonly Assertion[]): boolean {
  // An import does not corroborate what was said here, since the same person may have said both (P7).
  if (one.imported) return !all.some((other) => !other.imported && agree(one, other));
  // Only the first piece of hearsay can count, since all may have one origin, or repeat a known speaker (P7).
  const outranks = (other: Assertion, index: number) =>
    agree(one, other) && (isFirsthand(other) || (isHearsay(other) && index > at));
  return !isHearsay(one) || !all.some(outranks);
}

const evidenceOf = (assertions: readonly Assertion[], ageOf: AgeOf): BeliefEvidence[] =>
  assertions.filter(counts).map((one) => ({
    value: one.keys.value,
    denies: one.stance !== "asserts",
    source: isFirsthand(one) ? one.root : one.speaker.id,
    root: one.root,
    derivation: one.reported_by === undefined ? "stated" : "reported",
    provenance: "believed",
    untrusted: one.untrusted_sources.length > 0,
    age_s: ageOf(one) / 1000,
    ...(one.scope === "changing" && !one.retained && { fresh_for_s: FRESH_FOR_S }),
    weight:
      (one.stance === "doubts" ? DOUBT : HEDGE_WEIGHTS[one.hedge]) *
      (one.understood === "well" ? 1 : POORLY_READ),
  }));

/** There must be at least one assertion. */
export function caseOf(all: readonly Assertion[], ageOf: AgeOf): BeliefCase {
  const assertions = unsuperseded(all);
  const { topic, holder, subject, scope } = all[0] as Assertion;
  const names = assertions.flatMap((one) => [
    [one.speaker.id, one.speaker.name],
    [one.root, one.reported_by ?? one.untrusted_sources[0] ?? one.speaker.name],
    [one.keys.value, one.value],
  ]);
  return {
    belief: topic,
    holder,
    matter: { subject, scope, evidence: evidenceOf(assertions, ageOf) },
    fingerprint: assertions.map(({ id, at }) => id + at).join(),
    names: Object.fromEntries(names),
  };
}

export async function statedBelief(
  all: readonly Assertion[],
  verdicts: Verdicts,
  ageOf: AgeOf,
  framework?: string,
): Promise<Belief> {
  const assertions = unsuperseded(all);
  const finding = await verdicts.find(caseOf(all, ageOf), framework);
  const leading = assertions.find(({ keys }) => keys.value === finding.value);
  const { topic, text } = leading ?? (assertions[0] as Assertion);
  const isRefuted = finding.truth && !leading;
  return {
    ...{ id: topic, name: text, ...finding, value: leading?.value ?? null },
    ...(isRefuted && { status: "rejected" }),
    provenance: "believed",
    untrusted_sources: [...new Set(assertions.flatMap(({ untrusted_sources }) => untrusted_sources))],
    values: ["yes", "no"],
    sources: [],
    assertions,
  };
}
