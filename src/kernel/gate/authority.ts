import { digest } from "../digest.ts";
import type { Params } from "../json.ts";
import { flawOf, GENESIS } from "../ledger/chain.ts";
import type { Journal } from "../ledger/journal.ts";
import type { Store } from "../ports.ts";
import { callerWithId } from "./callers.ts";
import { applyChange, type Change, EMPTY_HOUSEHOLD, type Household } from "./household.ts";
import { assertOwner, FIRST_OWNER, MQTT_REQUESTER, type Requester } from "./roles.ts";

export type Authority = ReturnType<typeof createAuthority>;

/** The household as the ledger has it. A change goes to the ledger first, and to the file after. */
export function createAuthority(
  store: Store,
  journal: Journal,
  changed: (changes: readonly Change[]) => void,
) {
  let household = EMPTY_HOUSEHOLD;
  /** The entry that made each item, so that "why?" can reach the grant behind a command. */
  const origins = new Map<string, number>();

  function apply(changes: readonly Change[], seq: number): void {
    household = changes.reduce(applyChange, household);
    for (const change of changes) if ("put" in change) origins.set(change.item.id, seq);
  }

  for (const entry of store.policyEntries()) {
    const flaw = flawOf(store.key, store.entry(entry.seq - 1) ?? GENESIS, entry);
    if (flaw || entry.words === null) {
      const problem = flaw?.problem ?? "its words are gone";
      throw new Error(
        `The policy in the ledger cannot be trusted. Entry ${flaw?.seq ?? entry.seq}: ${problem}.`,
      );
    }
    apply((JSON.parse(entry.words) as { changes: Change[] }).changes, entry.seq);
  }

  function change(
    by: Pick<Requester, "id" | "name">,
    changes: readonly Change[],
    parents: readonly number[] = [],
  ): void {
    if (changes.length === 0) return;
    const words = { by: by.name, changes, policy: digest(changes.reduce(applyChange, household)) };
    apply(changes, journal.recordNow({ kind: "policy", actor: by.id, parents, words }));
    store.saveHousehold(household);
    changed(changes);
  }

  return {
    household: (): Household => household,
    origin: (id: string) => origins.get(id),
    /** The requester as it stands now: nothing, if it has been removed. */
    requester: (id: string): Requester | undefined =>
      [MQTT_REQUESTER, FIRST_OWNER].find((one) => one.id === id) ??
      household.requesters.find((one) => one.id === id) ??
      callerWithId(id),
    setting: (id: string) => household.settings.find((one) => one.id === id)?.value,
    change,
    /** An owner sets some settings at once, each under its key. */
    set(who: Requester, settings: object, prefix = ""): void {
      assertOwner(who);
      change(
        who,
        Object.entries(settings as Params).map(([key, value]) => ({
          put: "settings",
          item: { id: prefix + key, value },
        })),
      );
    },
  };
}
