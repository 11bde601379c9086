/** What a rename changes in the household. It goes by the data alone, so a new setting needs nothing here. */
import { isDeepStrictEqual } from "node:util";
import { lapsedBy } from "../../kernel/policy/lapsed-grants.ts";
import type { Change, Household, List } from "../../model/household.ts";
import { LAST_RENAME, type Moves, withMoves } from "../../model/renames.ts";

type Item = Household[List][number];

/** Changes every item that `edit` gives another form. No grant lapses by it, and no rule gains or loses its rank. */
function changesBy(household: Household, edit: (item: Item) => Item): Change[] {
  const isEdited = (item: Item) => item.id !== LAST_RENAME && !isDeepStrictEqual(edit(item), item);
  // The last rule on a device counts, so all of its rules are put again in their order.
  const reruled = new Set(household.risks.filter(isEdited).map(({ identity }) => identity));
  const changes = (Object.keys(household) as List[]).flatMap((list): Change[] => {
    const items: readonly Item[] =
      list === "risks"
        ? household.risks.filter(({ identity }) => reruled.has(identity))
        : household[list].filter(isEdited);
    return [
      ...items.filter((item) => edit(item).id !== item.id).map(({ id }) => ({ drop: list, id })),
      ...items.map((item) => ({ put: list, item: edit(item) }) as Change),
    ];
  });
  const kept = lapsedBy(household, changes);
  const grants = household.grants.filter(({ id }) => kept.includes(id));
  return [...changes, ...grants.map((item): Change => ({ put: "grants", item }))];
}

export const changesForMoves = (household: Household, moves: Moves): Change[] =>
  changesBy(household, (item) => withMoves(item, moves));

/** A rule holds its device by identity, and names the id that it had. That may be from before the hub followed renames. */
export function changesForIdentity(household: Household, identity: string, id: string): Change[] {
  const isStale = (item: Item) =>
    "device" in item &&
    ("identity" in item ? item.identity : item.id) === identity &&
    item.device !== id &&
    !item.device.includes(":");
  const { grants, risks, witnesses, hushes } = household;
  if (![grants, risks, witnesses, hushes].some((items) => items.some(isStale))) return [];
  return changesBy(household, (item) => (isStale(item) ? { ...item, device: id } : item));
}
