/** All that an owner can see and set. Each change is a ledger entry that names who made it. */

import type { Approval, Verdict } from "../../model/approval.ts";
import { APPROVAL_MS } from "../../model/approval.ts";
import type { Store } from "../../model/ports.ts";
import type { Requester } from "../../model/roles.ts";
import type { SteadyClock } from "../ledger/steady.ts";
import { assertOwner } from "./access.ts";
import { CHANGES_SHOWN, latestChanges, type PolicyChange } from "./changes.ts";
import { createPeople } from "./people.ts";
import type { Questions } from "./questions.ts";
import { createReview } from "./review.ts";
import { createRules, type RuleNeeds } from "./rules.ts";
import { createTokens } from "./tokens.ts";

interface Needs extends RuleNeeds {
  readonly clock: SteadyClock;
  readonly store: Store;
  readonly questions: Questions;
  readonly ownerToken?: string;
}

export interface Setup {
  readonly done: boolean;
  /** How the last test approval was answered. */
  readonly test: (Verdict & { readonly by: string; readonly at: string }) | null;
}

export type Policy = ReturnType<typeof createPolicy>;

export function createPolicy(needs: Needs) {
  const { clock, store, authority, directory, questions, ownerToken } = needs;
  const rules = createRules(needs);

  return {
    ...createTokens({ ...needs, key: store.key }),
    ...createPeople(authority, !!ownerToken),
    ...rules,
    ...createReview(needs, rules),

    changes(who: Requester): PolicyChange[] {
      assertOwner(who);
      const entries = [...store.sealedPolicy(CHANGES_SHOWN), ...store.policyEntries()];
      return latestChanges(entries, (id) => directory.route(id)?.name ?? id);
    },

    /** Whether the hub's script, card and entities should be in Home Assistant. */
    setInstalled: (who: Requester, installed: boolean) => authority.set(who, { installed }),

    setup(who: Requester): Setup {
      assertOwner(who);
      return {
        done: !!authority.setting("setup"),
        test: (authority.setting("test") ?? null) as Setup["test"],
      };
    },
    finishSetup(who: Requester): void {
      assertOwner(who);
      authority.change(who, [{ put: "settings", item: { id: "setup", value: true } }]);
    },

    /** Goes wherever a real request would, and moves nothing. */
    askTest(who: Requester): Approval {
      assertOwner(who);
      return questions.ask("a test", {
        kind: "test",
        requested_by: who.name,
        expiresMs: APPROVAL_MS,
        answer: ({ name }, verdict) => ({
          put: "settings",
          item: { id: "test", value: { ...verdict, by: name, at: clock.date() } },
        }),
      });
    },
  };
}
