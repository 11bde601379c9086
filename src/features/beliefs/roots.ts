/** Sorts evidence by what it rests on in the end (P7). */
import type { BeliefEvidence } from "./evidence.ts";

export interface Family {
  readonly root: string;
  /** Whether `nearest` comes from the root itself, and not through a relay. */
  readonly firsthand: boolean;
  /** The pieces that passed through the fewest hands. Only they say what the root holds. */
  readonly nearest: readonly BeliefEvidence[];
  readonly all: readonly BeliefEvidence[];
}

export const isRelayed = ({ derivation }: BeliefEvidence): boolean =>
  derivation === "derived" || derivation === "reported" || derivation === "retrieved";

const isFirsthand = (piece: BeliefEvidence) => piece.source === piece.root && !isRelayed(piece);

/** The same in every locale, so that a trace is too. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const distinct = (names: readonly string[]): string[] => [...new Set(names)].sort(byText);

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Keeps a long chain of relays from being walked once for each of its links. */
function remembering<T>(find: (name: string) => T): (name: string) => T {
  const found = new Map<string, T>();
  return (name) => {
    const answer = found.get(name) ?? find(name);
    found.set(name, answer);
    return answer;
  };
}

/** Follows a cited root back to the first, and counts the hands that it passed through. */
function tracer(evidence: readonly BeliefEvidence[]) {
  const speakers = new Set(evidence.filter(isFirsthand).map(({ root }) => root));
  const relays = evidence.filter(({ source, root }) => source !== root && !speakers.has(source));
  const cited = groupBy(relays, ({ source }) => source);
  const citedBy = remembering((name) => distinct((cited.get(name) ?? []).map(({ root }) => root)));

  /** Nearest first. */
  const upstream = remembering((start) => {
    const hands = new Map([[start, 1]]);
    for (const [name, count] of hands) {
      for (const next of citedBy(name)) if (!hands.has(next)) hands.set(next, count + 1);
    }
    return hands;
  });
  const isInRing = remembering((name) =>
    [...upstream(name).keys()].every((other) => upstream(other).has(name)),
  );

  return remembering((start) => {
    for (const [root, hands] of upstream(start)) if (!cited.has(root)) return { root, hands };
    // Sources that only cite each other are one rumour, named after one of them.
    return { root: distinct([...upstream(start).keys()].filter(isInRing))[0] ?? start, hands: 1 };
  });
}

export function familiesOf(evidence: readonly BeliefEvidence[]): Family[] {
  const follow = tracer(evidence);
  const placed = evidence.map((piece) => ({
    piece,
    ...(isFirsthand(piece) ? { root: piece.root, hands: 0 } : follow(piece.root)),
  }));
  return [...groupBy(placed, ({ root }) => root)]
    .sort(([a], [b]) => byText(a, b))
    .map(([root, members]) => {
      const fewest = Math.min(...members.map(({ hands }) => hands));
      const nearest = members.filter(({ hands }) => hands === fewest).map(({ piece }) => piece);
      return { root, firsthand: fewest === 0, nearest, all: members.map(({ piece }) => piece) };
    });
}
