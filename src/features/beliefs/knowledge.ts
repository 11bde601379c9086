/** All that beliefs get of the kernel. Nothing here can mint a reading or open the gate. */

import type { Host } from "../../kernel/host.ts";
import type { Stamped } from "../../kernel/ledger/steady.ts";
import type { Witness } from "../../model/household.ts";
import { Refusal } from "../../model/refusal.ts";
import { isPerson, type Requester } from "../../model/roles.ts";
import type { SettingGroup } from "../../model/settings.ts";
import { createSources } from "./sources.ts";

/** An owner's question, such as "Anyone home", whose answer is yes, no or unknown. */
export interface DefinedQuestion {
  readonly id: string;
  readonly name: string;
  /** `weigh`: the sources are about one thing. `any`, `all`: each is about a thing of its own. */
  readonly combine: "weigh" | "any" | "all";
  /** Each says yes while its test holds. */
  readonly sources: readonly { readonly device: string; readonly when: Witness["when"] }[];
  readonly framework?: string;
}

export interface KnowledgeSettings {
  readonly questions: readonly DefinedQuestion[];
  /** Null for the default. */
  readonly framework: string | null;
}

const SETTINGS: SettingGroup<KnowledgeSettings> = { defaults: { questions: [], framework: null } };

export type Knowledge = ReturnType<typeof createKnowledge>;

export function createKnowledge({ clock, directory, authority, questions, budget, attestLookup }: Host) {
  return {
    ...createSources(directory, authority.household),

    settings: () => authority.settings(SETTINGS),
    set: (who: Requester, changes: Partial<KnowledgeSettings>) => authority.set(who, SETTINGS, changes),

    /** The names of the household's people. */
    people: (): string[] => [
      ...authority.household().requesters.flatMap((one) => (isPerson(one) && !one.voice ? one.name : [])),
      ...directory.routes().flatMap(({ kind, name }) => (kind === "person" ? name : [])),
    ],
    /** A statement or a lookup counts against the same rate limit as a spoken sentence. */
    pay(who: Requester): void {
      if (!budget.payTurn(who)) throw new Refusal("over_budget", `${who.name} has said too much for now`);
    },
    /** Steady time, in milliseconds. */
    now: clock.steady,
    stamp: () => ({ at: clock.date(), steady: clock.steady() }),
    timeOf: clock.timeOf,
    ageOf: (stamped: Stamped) => Math.max(0, clock.steady() - clock.timeOf(stamped)),
    after: clock.after,

    consult: questions.ask,
    withdraw: questions.withdraw,

    attestLookup,
  };
}
