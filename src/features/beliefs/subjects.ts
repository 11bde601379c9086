/** The things in the house that several sources speak of, as cases. */

import { OPPOSITES, passes } from "../../kernel/commands/witnesses.ts";
import { own } from "../../lib/json.ts";
import type { Requester } from "../../model/roles.ts";
import type { Saying } from "./belief.ts";
import type { BeliefEvidence } from "./evidence.ts";
import type { BeliefsHandle } from "./handle.ts";
import type { DefinedQuestion } from "./knowledge.ts";
import type { Source } from "./sources.ts";

/** A phone that lies still reports less often than this, so its position is then treated as stale. */
const FRESH_FOR_S = 2 * 3600;
/** The root of all that is worked out from sources which are not shown. */
const UNSHOWN = "derived";

interface Translator {
  readonly source: Source;
  readonly value?: string;
}

export interface BeliefSubject {
  readonly id: string;
  readonly name: string;
  readonly values: readonly string[];
  readonly framework?: string;
  readonly speakers: readonly Translator[];
}

type Part = DefinedQuestion["sources"][number];

const isBlank = ({ state }: Source) => state === "unknown" || state === "unavailable";

export function createSubjects({ knowledge }: BeliefsHandle, who: Requester) {
  const find = (id: string) => knowledge.source(who, id);
  /** A person is wherever their trackers say. */
  const withTrackers = (source: Source) => [
    ...(source.kind === "person" ? (source.from ?? []).flatMap((id) => find(id) ?? []) : []),
    source,
  ];

  function tested(source: Source, when: Part["when"], yes: string, no: string): Translator {
    const holds = isBlank(source) ? undefined : passes({ when }, source.state);
    return { source, value: holds === undefined ? undefined : holds ? yes : no };
  }

  return {
    ofDevice(device: string): BeliefSubject | undefined {
      const source = find(device);
      if (!source) return undefined;
      const about = { id: `device:${device}`, name: source.name };
      if (source.kind === "person" && source.from?.length) {
        const speakers = withTrackers(source).map((one) => tested(one, { is: "home" }, "home", "not_home"));
        return { ...about, values: ["home", "not_home"], speakers };
      }
      const [witness] = source.witnesses;
      const [sensor, opposite] = [find(witness?.sensor ?? ""), own(OPPOSITES, witness?.state ?? "")];
      if (!witness || !sensor || !opposite) return undefined;
      const values = [witness.state, opposite];
      const itself = { source, value: values.find((value) => value === source.state) };
      return { ...about, values, speakers: [itself, tested(sensor, witness.when, witness.state, opposite)] };
    },

    /** One subject if its sources are weighed against each other, and else one for each. */
    ofQuestion({ id, name, combine, sources, framework }: DefinedQuestion): BeliefSubject[] {
      function speakersOf({ device, when }: Part): Translator[] {
        const source = find(device);
        return source ? withTrackers(source).map((one) => tested(one, when, "yes", "no")) : [];
      }
      const about = { id: `question:${id}`, name, values: ["yes", "no"], framework };
      if (combine === "weigh") return [{ ...about, speakers: distinct(sources.flatMap(speakersOf)) }];
      return sources.map((part) => ({
        ...about,
        id: `${about.id}:${part.device}`,
        name: `${name}: ${find(part.device)?.name ?? part.device}`,
        speakers: speakersOf(part),
      }));
    },
  };
}

const distinct = (speakers: readonly Translator[]) => [
  ...new Map(speakers.map((speaker) => [speaker.source.id, speaker])).values(),
];

/**
 * The root of each speaker that has one. What is worked out from another speaker has that one's. What is worked out
 * from nobody knows what has none beside a real source, since it may well be that source again (P7).
 */
function rootsOf(
  speakers: readonly Translator[],
  find: (id: string) => Source | undefined,
): Map<Translator, string> {
  function leavesOf({ id, root, from }: Source, seen = new Set<string>()): string[] {
    if (seen.has(id)) return [];
    seen.add(id);
    return from?.flatMap((one) => leavesOf(find(one) ?? ({ id: one, root: one } as Source), seen)) ?? [root];
  }
  const roots = new Map(
    speakers.flatMap((one) => (one.source.from ? [] : [[one, one.source.root] as const])),
  );
  const hasOriginal = roots.size > 0;
  const rootOfLeaf = new Map([...roots.values()].map((root) => [root, root]));
  for (const speaker of speakers.filter(({ source }) => source.from)) {
    const leaves = leavesOf(speaker.source);
    const agreeing = [...roots].filter(([{ value }]) => value === speaker.value).map(([, root]) => root);
    const shared = leaves.flatMap((leaf) => rootOfLeaf.get(leaf) ?? []);
    const root = shared.find((one) => agreeing.includes(one)) ?? shared[0] ?? speaker.source.id;
    for (const leaf of leaves) if (!rootOfLeaf.has(leaf)) rootOfLeaf.set(leaf, root);
    if (leaves.length > 0 || !hasOriginal) roots.set(speaker, leaves.length > 0 ? root : UNSHOWN);
  }
  return roots;
}

export function hear({ speakers }: BeliefSubject, find: (id: string) => Source | undefined) {
  const roots = rootsOf(speakers, find);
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
  const sayings = speakers.map((speaker): Saying => {
    const { id, name, heard, from } = speaker.source;
    const repeats = !!from && ![id, UNSHOWN].includes(roots.get(speaker) ?? "");
    return {
      source: id,
      name,
      value: speaker.value ?? null,
      at: heard,
      repeats,
      private: speaker.source.private,
    };
  });
  const fingerprint = JSON.stringify(speakers.map(({ source, value }) => [source.id, value, source.changed]));
  return { evidence, sayings, fingerprint };
}
