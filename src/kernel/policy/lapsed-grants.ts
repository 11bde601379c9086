/** A grant is for things as they stood when it was given. Once those change it ends, so it can never come back (P5). */

import { own } from "../../lib/json.ts";
import type { Entry } from "../../model/entry.ts";
import {
  applyChange,
  type Change,
  EMPTY_HOUSEHOLD,
  type Grant,
  type Household,
} from "../../model/household.ts";
import type { Profiles } from "../../model/profile.ts";
import { confirmedPin } from "../devices/confirmations.ts";
import type { PolicyPayload } from "./recorded.ts";

const lastRule = ({ risks }: Household, { identity, device, command }: Grant) =>
  risks.findLast(
    (rule) => (rule.identity === identity || rule.device === device) && (rule.command ?? command) === command,
  );

function hasLapsed(grant: Grant, before: Household, after: Household, profiles: Profiles): boolean {
  const { requester, device } = grant;
  const both = <T>(of: (household: Household) => T) => [of(before), of(after)] as const;
  const differs = (of: (household: Household) => unknown) => of(before) !== of(after);
  const [held, holds] = both(({ requesters }) => requesters.find(({ id }) => id === requester));
  const [wasListed, isListed] = [held, holds].map((one) => one?.devices?.includes(device) ?? true);
  const wasJudged = before.confirmations.some(({ id }) => id === device);
  const wasRunning = before.tools.some(({ id }) => id === device);
  const [oldRule, rule] = both((household) => lastRule(household, grant));
  // To call a lock guarded changes nothing, but to call a switch guarded does.
  const wasRoutine = own(profiles, rule?.kind ?? "")?.risk === "routine";
  const staysGuarded = !oldRule && rule?.risk === "guarded" && !wasRoutine;
  return (
    (oldRule?.risk !== rule?.risk && !staysGuarded) ||
    (!!held && held.role !== holds?.role) ||
    (!!wasListed && !isListed) ||
    (wasJudged && differs((household) => confirmedPin(household, device))) ||
    (wasRunning && differs(({ tools }) => tools.find(({ id }) => id === device)?.digest)) ||
    differs(({ merges }) => merges.find(({ id }) => id === device)?.into)
  );
}

/**
 * The ids of the grants that these changes leave in the household, although they have lapsed. Only a history needs
 * `profiles`: a rule that is being made is judged by the device itself.
 */
export function lapsedBy(before: Household, changes: readonly Change[], profiles: Profiles = {}): string[] {
  const after = changes.reduce(applyChange, before);
  return after.grants.flatMap((grant) =>
    before.grants.includes(grant) && hasLapsed(grant, before, after, profiles) ? grant.id : [],
  );
}

/** The same for a whole history, as the first release wrote it: that one let no grant lapse. */
export function lapsedIn(entries: readonly Entry[], profiles: Profiles): Set<string> {
  const lapsed = new Set<string>();
  let household = EMPTY_HOUSEHOLD;
  for (const { words } of entries) {
    const said: PolicyPayload | null = JSON.parse(words ?? "null");
    if (said && "household" in said) household = { ...EMPTY_HOUSEHOLD, ...said.household };
    else if (said) {
      for (const id of lapsedBy(household, said.changes, profiles)) lapsed.add(id);
      for (const change of said.changes)
        if ("put" in change && change.put === "grants" && !change.item.waiting) lapsed.delete(change.item.id);
      household = said.changes.reduce(applyChange, household);
    }
  }
  return lapsed;
}
