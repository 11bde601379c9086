/** Takes away, with an entry in the ledger, the rights that only the first release would have left in a household. */

import type { Entry } from "../../model/entry.ts";
import type { Change } from "../../model/household.ts";
import type { Store } from "../../model/ports.ts";
import type { Profiles } from "../../model/profile.ts";
import { isSatellite } from "../../model/roles.ts";
import type { Authority } from "./authority.ts";
import { lapsedIn } from "./lapsed-grants.ts";

const SEALED_ENTRIES_READ = 500;

function sealedPolicy(store: Store): Entry[] {
  try {
    return store.sealedPolicy(SEALED_ENTRIES_READ);
  } catch {
    // Damage to sealed history must not stop the start.
    return [];
  }
}

export function upgradeHousehold(store: Store, authority: Authority, profiles: Profiles): void {
  const { requesters, grants } = authority.household();
  const live = store.policyEntries();
  const isSealed = grants.some(({ id }) => (authority.origin(id) ?? 0) < (live[0]?.seq ?? 0));
  const lapsed = lapsedIn([...(isSealed ? sealedPolicy(store) : []), ...live], profiles);
  authority.change({ id: "hub", name: "Attest Hub" }, [
    ...requesters
      .filter((one) => isSatellite(one) && one.role !== "guest" && one.role !== "satellite")
      .map((one): Change => ({ put: "requesters", item: { ...one, role: "satellite" } })),
    ...grants.filter(({ id }) => lapsed.has(id)).map(({ id }): Change => ({ drop: "grants", id })),
  ]);
}
