/** The first run, and what an owner looks over afterwards. */

import type { TrustedHost } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { APPROVAL_MS, type Approval } from "../../model/approval.ts";
import type { Requester } from "../../model/roles.ts";
import type { Inferred } from "../../model/schemas.ts";
import { changesTo, type SettingGroup } from "../../model/settings.ts";
import type { setup } from "../../operations/schemas.ts";
import type { Repeats } from "../repeats/index.ts";
import { CHANGES_SHOWN, latestChanges, type PolicyChange } from "./changes.ts";
import { createReview } from "./review.ts";

export type FirstRun = Inferred<typeof setup>;

const FIRST_RUN: SettingGroup<{ setup: boolean; test: FirstRun["test"] }> = {
  defaults: { setup: false, test: null },
};

export type Setup = ReturnType<typeof createSetup>;

export function createSetup(host: TrustedHost, repeats: Repeats) {
  const { clock, store, authority, directory, policyQuestions } = host;

  return {
    ...createReview(host, repeats),

    changes(who: Requester): PolicyChange[] {
      assertOwner(who);
      const entries = [...store.sealedPolicy(CHANGES_SHOWN), ...store.policyEntries()];
      return latestChanges(entries, (id) => directory.route(id)?.name ?? id);
    },

    firstRun(who: Requester): FirstRun {
      assertOwner(who);
      const { setup: done, test } = authority.settings(FIRST_RUN);
      return { done, test };
    },
    finish: (who: Requester) => authority.set(who, FIRST_RUN, { setup: true }),

    /** Goes wherever a real request would, and moves nothing. */
    askTest(who: Requester): Approval {
      assertOwner(who);
      return policyQuestions.ask("a test", {
        kind: "test",
        requested_by: who.name,
        expiresMs: APPROVAL_MS,
        answer: ({ name }, verdict) =>
          changesTo(FIRST_RUN, { test: { ...verdict, by: name, at: clock.date() } })[0],
      });
    },
  };
}
