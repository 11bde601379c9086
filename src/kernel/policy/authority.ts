import { digest } from "../../lib/digest.ts";
import { own } from "../../lib/json.ts";
import { callerWithId } from "../../model/callers.ts";
import type { Events } from "../../model/events.ts";
import { applyChange, type Change, type Household } from "../../model/household.ts";
import type { Store } from "../../model/ports.ts";
import { FIRST_OWNER, MQTT_REQUESTER, type Requester } from "../../model/roles.ts";
import { changesTo, OPENINGS, type SettingGroup, settingsIn } from "../../model/settings.ts";
import { flawOf, GENESIS } from "../ledger/chain.ts";
import type { Journal } from "../ledger/journal.ts";
import { assertOwner } from "./access.ts";
import { lapsedBy } from "./lapsed-grants.ts";
import { after, householdOf, inForce } from "./recorded.ts";

type Actor = Pick<Requester, "id" | "name">;

export type Authority = ReturnType<typeof createAuthority>;

/** What any feature gets of it. `set` takes a signed-in owner. */
export type HouseholdSettings = Pick<Authority, "household" | "requester" | "settings" | "set">;

/** The household as the ledger has it. A change goes to the ledger first, and to the file after. */
export function createAuthority(store: Store, journal: Journal, events: Events) {
  const entries = inForce(store.policyEntries());
  for (const entry of entries) {
    const flaw = flawOf(store.key, store.entry(entry.seq - 1) ?? GENESIS, entry);
    if (flaw || entry.words === null) {
      const problem = flaw?.problem ?? "its words are gone";
      throw new Error(
        `The policy in the ledger cannot be trusted. Entry ${flaw?.seq ?? entry.seq}: ${problem}.`,
      );
    }
  }
  let { household, origins } = householdOf(entries);
  let since = entries[0]?.seq ?? Infinity;

  const settings = <T extends object>(group: SettingGroup<T>): T => settingsIn(household, group);

  function record(by: Actor, changes: readonly Change[], parents: readonly number[] = []): void {
    if (changes.length === 0) return;
    const payload = { by: by.name, changes, policy: digest(changes.reduce(applyChange, household)) };
    const seq = journal.recordNow({ kind: "policy", actor: by.id, parents, words: payload });
    ({ household, origins } = after({ household, origins }, payload, seq));
    since = Math.min(since, seq);
    store.saveHousehold(household);
    events.emit("policyChanged", changes);
  }

  function change(by: Actor, changes: readonly Change[], parents?: readonly number[]): void {
    const lapsed = lapsedBy(household, changes).map((id): Change => ({ drop: "grants", id }));
    record(by, [...lapsed, ...changes], parents);
  }

  function member(id: string): Requester | undefined {
    const found = household.requesters.find((one) => one.id === id);
    if (found?.role !== "satellite") return found;
    return { ...found, opened: settings(OPENINGS).opened };
  }

  return {
    household: (): Household => household,
    origin: (id: string) => own(origins, id),
    /** Makes sure that the next start needs no entry before this one. */
    restateIfBefore(seq: number): void {
      // An entry is checked against the one before it.
      if (since <= seq)
        since = journal.recordNow({ kind: "policy", parents: [], words: { household, origins } });
    },
    /** The requester as it stands now: nothing, if it has been removed. */
    requester: (id: string): Requester | undefined =>
      [MQTT_REQUESTER, FIRST_OWNER].find((one) => one.id === id) ?? member(id) ?? callerWithId(id),
    settings,
    /** Makes the changes, and ends the grants that lapse with them. */
    change,
    /** Makes these changes and no others, as a replay must. */
    record,
    /** An owner sets some of a group's settings at once. */
    set<T>(who: Requester, group: SettingGroup<T>, values: Partial<NoInfer<T>>): void {
      assertOwner(who);
      change(who, changesTo(group, values));
    },
  };
}
