/** An entity's id can change in Home Assistant. Whatever the hub keeps under that id moves with it. */
import { isRecord, own } from "../lib/json.ts";
import type { Change } from "./household.ts";

/**
 * By old id, the new one. All of them change at once. What was kept under an id that goes to another entity moves to an
 * id that no entity can have, such as `light.hall~3`, so that the newcomer inherits nothing.
 */
export type Moves = Readonly<Record<string, string>>;

/** The setting that marks a change of the household as one that only follows a rename. */
export const LAST_RENAME = "last_rename";

export const followsRename = (changes: readonly Change[]): boolean =>
  changes.some((change) => "put" in change && change.item.id === LAST_RENAME);

export const movedId = (id: string, moves: Moves): string => own(moves, id) ?? id;

/** A copy of plain data, in which each text and each key that is an old id is the new one. */
export function withMoves<T>(data: T, moves: Moves): T {
  if (typeof data === "string") return movedId(data, moves) as T;
  if (Array.isArray(data)) return data.map((one) => withMoves(one, moves)) as T;
  return isRecord(data) ? (Object.fromEntries(withMoves(Object.entries(data), moves)) as T) : data;
}

/** Changes the keys of a map in place, and leaves its values as they are. */
export function moveKeys<V>(map: Map<string, V>, moves: Moves): void {
  const moved = Object.entries(moves).flatMap(([from, to]) => (map.has(from) ? [[to, map.get(from)]] : []));
  for (const from of Object.keys(moves)) map.delete(from);
  for (const [to, value] of moved as [string, V][]) map.set(to, value);
}
