/** The renames so far. History is never rewritten, so it is read through them. */
import type { Receipt } from "../../model/receipt.ts";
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

/** The receipt with the ids that these renames have given. What people wrote in it stays as it is. */
export function afterRenames(renames: readonly Rename[], receipt: Receipt): Receipt {
  if (renames.length === 0 || receipt.imported) return receipt;
  const { device, requester_id, evidence, readings, members, target } = receipt;
  const ids = {
    ...{ device, requester_id, evidence },
    ...(readings && { readings }),
    ...(members && { members }),
    ...(target && { target }),
  };
  const text = JSON.stringify(ids);
  const first = renames.findIndex(({ moves }) => Object.keys(moves).some((old) => text.includes(old)));
  if (first < 0) return receipt;
  return { ...receipt, ...renames.slice(first).reduce((now, { moves }) => withMoves(now, moves), ids) };
}
