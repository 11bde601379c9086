/** All that an owner can set. Each change is a ledger entry that names who made it. */

import type { Store } from "../../model/ports.ts";
import type { Requester } from "../../model/roles.ts";
import { INSTALLATION } from "../../model/settings.ts";
import type { SteadyClock } from "../ledger/steady.ts";
import { createPeople } from "./people.ts";
import { createRules, type RuleNeeds } from "./rules.ts";
import { createTokens } from "./tokens.ts";

interface Needs extends RuleNeeds {
  readonly clock: SteadyClock;
  readonly store: Store;
  readonly ownerToken?: string;
}

export type Policy = ReturnType<typeof createPolicy>;

export function createPolicy(needs: Needs) {
  const { store, authority, ownerToken } = needs;
  return {
    ...createTokens({ ...needs, key: store.key }),
    ...createPeople(authority, !!ownerToken),
    ...createRules(needs),
    /** Whether the hub's script, card and entities should be in Home Assistant. */
    setInstalled: (who: Requester, installed: boolean) => authority.set(who, INSTALLATION, { installed }),
  };
}
