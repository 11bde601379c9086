/** Sorts evidence by what it rests on in the end (P7). */
import type { Evidence } from "./evidence.ts";

export interface Family {
  readonly root: string;
  /** The root speaks for itself in `nearest`. */
  readonly firsthand: boolean;
  /** The pieces that passed through the fewest hands. Only they say what the root holds. */
  readonly nearest: readonly Evidence[];
  readonly all: readonly Evidence[];
}

export const isRelayed = ({ derivation }: Evidence): boolean =>
  derivation === "derived" || derivation === "reported" || derivation === "retrieved";

const isFirsthand = (piece: Evidence) => piece.source === piece.root && !isRelayed(piece);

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

export function familiesOf(evidence: readonly Evidence[]): Family[] {
  const speakers = new Set(evidence.filter(isFirsthand).map(({ root }) => root));
  const relays = evidence.filter(({ source, root }) => source !== root && !speakers.has(source));
  const cited = groupBy(relays, ({ source }) => source);

  function follow(start: string): { root: string; hands: number } {
    const seen = new Set([start]);
    let names = [start];
    for (let hands = 1; names.length > 0; hands++) {
      const first = names.find((name) => !cited.has(name));
      if (first !== undefined) return { root: first, hands };
      const next = names.flatMap((name) => cited.get(name) ?? []).map(({ root }) => root);
      names = distinct(next).filter((name) => !seen.has(name));
      for (const name of names) seen.add(name);
    }
    // Sources that only cite each other are one rumour, named after one of those in the ring.
    return { root: distinct([...seen].filter(isInRing))[0] ?? start, hands: 1 };
  }

  const reach = new Map<string, Set<string>>();
  function reachable(start: string): Set<string> {
    const found = reach.get(start) ?? new Set([start]);
    if (!reach.has(start))
      for (const name of found) for (const { root } of cited.get(name) ?? []) found.add(root);
    reach.set(start, found);
    return found;
  }
  const isInRing = (name: string) => [...reachable(name)].every((other) => reachable(other).has(name));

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
