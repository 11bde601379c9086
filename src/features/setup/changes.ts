/** The changes to the household, for an owner to read: by name, and without anything secret. */

import { FORMER } from "../../kernel/policy/people.ts";
import type { PolicyPayload } from "../../kernel/policy/recorded.ts";
import type { Entry } from "../../model/entry.ts";
import type { List } from "../../model/household.ts";
import { followsRename } from "../../model/renames.ts";
import type { Inferred } from "../../model/schemas.ts";
import type { policyChange } from "../../operations/schemas.ts";

export const CHANGES_SHOWN = 100;

export type PolicyChange = Inferred<typeof policyChange>;

/** What is shown of an item, whichever list it is in. */
type Facts = Pick<PolicyChange, "requester" | "command" | "role" | "risk">;

/** Newest first. */
export function latestChanges(entries: readonly Entry[], deviceName: (id: string) => string): PolicyChange[] {
  /** Every item as it last stood, so that what was dropped can still be named. */
  const items = new Map<string, Facts & { id: string; name?: string; device?: string }>();
  const nameOf = (id: string) => items.get(`requesters ${id}`)?.name ?? id;
  const all: PolicyChange[] = [];

  for (const { at, words } of entries) {
    const said: PolicyPayload | null = JSON.parse(words ?? "null");
    if (!said) continue;
    if ("household" in said) {
      for (const list of Object.keys(said.household) as List[])
        for (const item of said.household[list]) items.set(`${list} ${item.id}`, item);
      continue;
    }
    const { by, changes } = said;
    for (const change of changes) {
      const list = "put" in change ? change.put : change.drop;
      const id = "put" in change ? change.item.id : change.id;
      if (list === "ended" || id.startsWith(FORMER) || ("put" in change && "waiting" in change.item))
        continue;
      if ("put" in change) items.set(`${list} ${id}`, change.item);
      if (followsRename(changes)) continue;
      const { device, requester, command, role, risk } = items.get(`${list} ${id}`) ?? {};
      const about = device ? deviceName(device) : nameOf(requester ?? id);
      const action = "put" in change ? "put" : "drop";
      all.push({
        at,
        by,
        action,
        list,
        about,
        requester: requester && nameOf(requester),
        command,
        role,
        risk,
      });
    }
  }
  return all.slice(-CHANGES_SHOWN).reverse();
}
