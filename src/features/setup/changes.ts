/** The changes to the household, for an owner to read: by name, and without anything secret. */

import { FORMER } from "../../kernel/policy/people.ts";
import type { PolicyPayload } from "../../kernel/policy/recorded.ts";
import type { Entry } from "../../model/entry.ts";
import type { List } from "../../model/household.ts";

export const CHANGES_SHOWN = 100;

/** What is shown of an item, whichever list it is in. */
interface Facts {
  readonly requester?: string;
  readonly command?: string | null;
  readonly role?: string;
  readonly risk?: string;
}

export interface PolicyChange extends Facts {
  readonly at: string;
  readonly by: string;
  readonly action: "put" | "drop";
  readonly list: List;
  /** The person, device or setting that it is about. */
  readonly about: string;
}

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
      const { device, requester, command, role, risk } = items.get(`${list} ${id}`) ?? {};
      const about = device ? deviceName(device) : nameOf(requester ?? id);
      all.push({
        at,
        by,
        action: "put" in change ? "put" : "drop",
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
