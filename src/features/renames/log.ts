/** The renames so far. History is never rewritten, so it is read through them. */
import { type Moves, withMoves } from "../../model/renames.ts";

/** A place in history: the number of a ledger entry, and the key of a watched call's row. */
export type Place = readonly [entry: number, key: number];

export type Rename = {
  /** They are counted from 1. */
  readonly number: number;
  readonly moves: Moves;
  /** What is recorded from here on has the new ids. */
  readonly from: Place;
};

interface Ids {
  readonly device?: string;
  readonly requester?: string;
}

/** A stretch of history, and the ids that it has for what was asked for. */
export interface Stretch extends Ids {
  readonly from: Place;
  readonly before?: Place;
}

/** The id that this one was just before. Null if it was another entity's then. */
function formerId(id: string, moves: Moves): string | null {
  return Object.keys(moves).find((old) => moves[old] === id) ?? (Object.hasOwn(moves, id) ? null : id);
}

/** Newest first. */
export function stretchesOf(log: readonly Rename[], { device, requester }: Ids): Stretch[] {
  const stretches: Stretch[] = [];
  let last: Omit<Stretch, "from"> = { device, requester };
  for (const { moves, from } of log.toReversed()) {
    const [device, requester] = [last.device, last.requester].map((id) => id && formerId(id, moves));
    if (device === last.device && requester === last.requester) continue;
    stretches.push({ ...last, from });
    if (device === null || requester === null) return stretches;
    last = { device, requester, before: from };
  }
  return [...stretches, { ...last, from: [0, 0] }];
}

/** A key for the entity that has this id now. No rename changes it, and it is the id itself until the first. */
export function lastingKeyOf(log: readonly Rename[], id: string): string {
  let key = id;
  for (const { number, moves } of log.toReversed()) {
    const former = formerId(key, moves);
    if (former === null) return `${key}@${number}`;
    key = former;
  }
  return key;
}

/** The data with the ids that the renames after this place have given. `side` says which of the two the place is. */
export function afterRenames<T>(log: readonly Rename[], place: number, side: 0 | 1, data: T): T {
  const later = log.filter(({ from }) => place < from[side]);
  if (later.length === 0) return data;
  const text = JSON.stringify(data);
  const first = later.findIndex(({ moves }) => Object.keys(moves).some((old) => text.includes(old)));
  return first < 0 ? data : later.slice(first).reduce((now, { moves }) => withMoves(now, moves), data);
}
