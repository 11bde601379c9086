/** All that an owner can see and set. Each change is a ledger entry that names who made it. */
import type { Clock, Store } from "../ports.ts";
import { APPROVAL_MS } from "./approvals.ts";
import type { Change, List } from "./household.ts";
import type { Approval, Verdict } from "./matter.ts";
import { createPeople } from "./people.ts";
import type { Questions } from "./questions.ts";
import { createReview } from "./review.ts";
import { assertOwner, type Requester } from "./roles.ts";
import { createRules, type RuleNeeds } from "./rules.ts";
import { createTokens } from "./tokens.ts";

const CHANGES_SHOWN = 100;

interface Needs extends RuleNeeds {
  readonly clock: Clock;
  readonly store: Store;
  readonly questions: Questions;
  readonly ownerToken?: string;
}

export interface Setup {
  readonly done: boolean;
  /** How the last test approval was answered. */
  readonly test: (Verdict & { readonly by: string; readonly at: string }) | null;
}

/** One change to the household, without anything secret. */
export interface PolicyChange {
  readonly at: string;
  readonly by: string;
  readonly action: "put" | "drop";
  readonly list: List;
  /** The person, device or setting that it is about. */
  readonly about: string;
  readonly requester?: string;
  readonly command?: string | null;
  readonly role?: string;
  readonly risk?: string;
}

export type Policy = ReturnType<typeof createPolicy>;

export function createPolicy(needs: Needs) {
  const { clock, store, authority, directory, questions, ownerToken } = needs;
  const rules = createRules(needs);

  function changes(who: Requester): PolicyChange[] {
    assertOwner(who);
    /** Every item as it last stood, so that what was dropped can still be named. */
    const items = new Map<
      string,
      Partial<Record<"name" | "device" | "requester" | "role" | "risk", string>> & { command?: string | null }
    >();
    const nameOf = (id: string) => items.get(id)?.name ?? id;
    const all = store.policyEntries().flatMap(({ at, words }) => {
      const { by, changes } = JSON.parse(words ?? "") as { by: string; changes: Change[] };
      return changes.map((change): PolicyChange => {
        if ("put" in change)
          items.set(change.item.id, {
            ...change.item,
            name: "name" in change.item ? change.item.name : undefined,
          });
        const [action, list, id] =
          "put" in change
            ? (["put", change.put, change.item.id] as const)
            : (["drop", change.drop, change.id] as const);
        const { device, requester, command, role, risk } = items.get(id) ?? {};
        const about = device ? (directory.route(device)?.name ?? device) : nameOf(requester ?? id);
        return {
          at,
          by,
          action,
          list,
          about,
          requester: requester && nameOf(requester),
          command,
          role,
          risk,
        };
      });
    });
    return all.slice(-CHANGES_SHOWN).reverse();
  }

  return {
    ...createTokens({ ...needs, key: store.key }),
    ...createPeople(authority, !!ownerToken),
    ...rules,
    ...createReview(needs, rules),
    changes,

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
