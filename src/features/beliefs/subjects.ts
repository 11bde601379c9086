/** The things in the house that several sources speak of, as cases. */

import { OPPOSITES } from "../../kernel/commands/witnesses.ts";
import { own } from "../../lib/json.ts";
import { holds } from "../../model/condition.ts";
import type { Requester } from "../../model/roles.ts";
import type { BeliefEvidence } from "./evidence.ts";
import type { Knowledge } from "./knowledge.ts";
import type { DefinedQuestion, SourceReport } from "./schemas.ts";
import type { Source } from "./sources.ts";

/** A phone that lies still reports less often than this, so its position is then treated as stale. */
const FRESH_FOR_S = 2 * 3600;
/** The root of all that is worked out from sources which are not shown. */
const UNKNOWN_ROOT = "derived";

interface Voter {
  readonly source: Source;
  readonly value?: string;
}

export interface BeliefSubject {
  readonly id: string;
  readonly name: string;
  readonly values: readonly string[];
  readonly framework?: string;
  readonly voters: readonly Voter[];
}

type Part = DefinedQuestion["sources"][number];

export function createSubjects(knowledge: Knowledge, who: Requester) {
  const find = (id: string) => knowledge.source(who, id);
  /** A person is wherever their trackers say. */
  const withTrackers = (source: Source) => [
    ...(source.kind === "person" ? (source.from ?? []).flatMap((id) => find(id) ?? []) : []),
    source,
  ];

  function tested(source: Source, when: Part["when"], yes: string, no: string): Voter {
    const isSo = holds(when, source);
    return { source, value: isSo === undefined ? undefined : isSo ? yes : no };
  }

  return {
    ofDevice(device: string): BeliefSubject | undefined {
      const source = find(device);
      if (!source) return undefined;
      const about = { id: `device:${device}`, name: source.name };
      if (source.kind === "person" && source.from?.length) {
        const voters = withTrackers(source).map((one) => tested(one, { is: "home" }, "home", "not_home"));
        return { ...about, values: ["home", "not_home"], voters };
      }
      const [witness] = source.witnesses;
      const [sensor, opposite] = [find(witness?.sensor ?? ""), own(OPPOSITES, witness?.state ?? "")];
      if (!witness || !sensor || !opposite) return undefined;
      const values = [witness.state, opposite];
      const itself = { source, value: values.find((value) => value === source.value.state) };
      return { ...about, values, voters: [itself, tested(sensor, witness.when, witness.state, opposite)] };
    },

    /** One subject if its sources are weighed against each other, and else one for each. */
    ofQuestion({ id, name, combine, sources, framework }: DefinedQuestion): BeliefSubject[] {
      function votersOf({ device, when }: Part): Voter[] {
        const source = find(device);
        return source ? withTrackers(source).map((one) => tested(one, when, "yes", "no")) : [];
      }
      const about = { id: `question:${id}`, name, values: ["yes", "no"], framework };
      if (combine === "weigh") return [{ ...about, voters: distinct(sources.flatMap(votersOf)) }];
      return sources.map((part) => ({
        ...about,
        id: `${about.id}:${part.device}`,
        name: `${name}: ${find(part.device)?.name ?? part.device}`,
        voters: votersOf(part),
      }));
    },
  };
}

const distinct = (voters: readonly Voter[]) => [
  ...new Map(voters.map((voter) => [voter.source.id, voter])).values(),
];

/**
 * The root of each voter that has one. A voter that is derived from another shares its root. One that is derived from
 * unknown sources gets none if there is a real source too, since it may be a copy of that source (P7).
 */
function rootsOf(voters: readonly Voter[], find: (id: string) => Source | undefined) {
  function leavesOf({ id, root, from }: Source, seen = new Set<string>()): string[] {
    if (seen.has(id)) return [];
    seen.add(id);
    return from?.flatMap((one) => leavesOf(find(one) ?? ({ id: one, root: one } as Source), seen)) ?? [root];
  }
  const roots = new Map(voters.flatMap((one) => (one.source.from ? [] : [[one, one.source.root] as const])));
  const hasOriginal = roots.size > 0;
  const rootOfLeaf = new Map([...roots.values()].map((root) => [root, root]));
  for (const voter of voters.filter(({ source }) => source.from)) {
    const leaves = leavesOf(voter.source);
    const agreeing = [...roots].filter(([{ value }]) => value === voter.value).map(([, root]) => root);
    const shared = leaves.flatMap((leaf) => rootOfLeaf.get(leaf) ?? []);
    const root = shared.find((one) => agreeing.includes(one)) ?? shared[0] ?? voter.source.id;
    for (const leaf of leaves) if (!rootOfLeaf.has(leaf)) rootOfLeaf.set(leaf, root);
    if (leaves.length > 0 || !hasOriginal) roots.set(voter, leaves.length > 0 ? root : UNKNOWN_ROOT);
  }
  return roots;
}

export function evidenceFor({ voters }: BeliefSubject, find: (id: string) => Source | undefined) {
  const roots = rootsOf(voters, find);
  const evidence = [...roots].flatMap(([{ source, value }, root]): BeliefEvidence[] => {
    const { id, provenance, from, ages, age_s, changed_s } = source;
    if (value === undefined) return [];
    const timing = {
      ...(ages && { fresh_for_s: FRESH_FOR_S }),
      ...(changed_s !== undefined && { changed_s }),
    };
    const derivation = from ? "derived" : "observed";
    return [{ value, source: id, root, derivation, provenance, age_s, ...timing }];
  });
  const reports = voters.map((voter): SourceReport => {
    const { id, name, heard, changed, value, from, private: isPrivate } = voter.source;
    const repeats = !!from && ![id, UNKNOWN_ROOT].includes(roots.get(voter) ?? "");
    const shown = { state: value.state, at: heard, since: changed };
    return { source: id, name, value: voter.value ?? null, ...shown, repeats, private: isPrivate };
  });
  const fingerprint = JSON.stringify(voters.map(({ source, value }) => [source.id, value, source.changed]));
  return { evidence, reports, fingerprint };
}
