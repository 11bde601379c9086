/** Sorts evidence by what it rests on in the end (P7). */
import { groupBy, memoize } from "../../lib/maps.ts";
import type { BeliefEvidence } from "./evidence.ts";

export interface RootEvidence {
  readonly root: string;
  /** Whether `nearest` comes from the root itself, and not through a relay. */
  readonly firsthand: boolean;
  /** The pieces that took the fewest hops. Only they say what the root holds. */
  readonly nearest: readonly BeliefEvidence[];
  readonly all: readonly BeliefEvidence[];
}

export const isRelayed = ({ derivation }: BeliefEvidence) =>
  derivation === "derived" || derivation === "reported" || derivation === "retrieved";

export const isFirsthand = (piece: BeliefEvidence) => piece.source === piece.root && !isRelayed(piece);

/** The same in every locale, so that a trace is too. */
export const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const distinct = (names: readonly string[]): string[] => [...new Set(names)].sort(byText);

/** Follows a cited root back to the first, and counts the hops. It is memoized, since chains of relays can be long. */
function rootFinder(evidence: readonly BeliefEvidence[]) {
  const speakers = new Set(evidence.filter(isFirsthand).map(({ root }) => root));
  const relays = evidence.filter(({ source, root }) => source !== root && !speakers.has(source));
  const cited = groupBy(relays, ({ source }) => source);
  const citedBy = memoize((name: string) => distinct((cited.get(name) ?? []).map(({ root }) => root)));

  /** Nearest first. */
  const upstream = memoize((start: string) => {
    const hops = new Map([[start, 1]]);
    for (const [name, count] of hops) {
      for (const next of citedBy(name)) if (!hops.has(next)) hops.set(next, count + 1);
    }
    return hops;
  });
  const isInRing = memoize((name: string) =>
    [...upstream(name).keys()].every((other) => upstream(other).has(name)),
  );

  return memoize((start: string) => {
    for (const [root, hops] of upstream(start)) if (!cited.has(root)) return { root, hops };
    // Sources that only cite each other are one rumour, named after one of them.
    return { root: distinct([...upstream(start).keys()].filter(isInRing))[0] ?? start, hops: 1 };
  });
}

export function byRoot(evidence: readonly BeliefEvidence[]): RootEvidence[] {
  const follow = rootFinder(evidence);
  const placed = evidence.map((piece) => ({
    piece,
    ...(isFirsthand(piece) ? { root: piece.root, hops: 0 } : follow(piece.root)),
  }));
  return [...groupBy(placed, ({ root }) => root)]
    .sort(([a], [b]) => byText(a, b))
    .map(([root, members]) => {
      const fewest = Math.min(...members.map(({ hops }) => hops));
      const nearest = members.filter(({ hops }) => hops === fewest).map(({ piece }) => piece);
      return { root, firsthand: fewest === 0, nearest, all: members.map(({ piece }) => piece) };
    });
}
