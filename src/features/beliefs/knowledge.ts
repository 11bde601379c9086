/** All that beliefs get of the kernel. Nothing here can mint a reading or open the gate. */

import type { Handle } from "../../kernel/handle.ts";
import type { Host } from "../../kernel/host.ts";
import type { Stamped } from "../../kernel/ledger/steady.ts";
import { Refusal } from "../../model/refusal.ts";
import { isPerson, type Requester } from "../../model/roles.ts";
import type { SettingGroup } from "../../model/settings.ts";
import type { History } from "../history/index.ts";
import type { Renames } from "../renames/index.ts";
import type { BeliefStore } from "./ports.ts";
import type { DefinedQuestion } from "./schemas.ts";
import { createSources } from "./sources.ts";

/** A `framework` of null is the default. */
type ArbiterSettings = { readonly questions: readonly DefinedQuestion[]; readonly framework: string | null };

const SETTINGS: SettingGroup<ArbiterSettings> = { defaults: { questions: [], framework: null } };

export type Knowledge = ReturnType<typeof createKnowledge>;

export function createKnowledge(
  { clock, directory, authority, questions, budget, attestLookup, on }: Host,
  { lastingKeyOf }: Renames,
) {
  return {
    ...createSources(directory, authority.household),

    settings: () => authority.settings(SETTINGS),
    set: (who: Requester, changes: Partial<ArbiterSettings>) => authority.set(who, SETTINGS, changes),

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
    /** After each change to the household, the listener can ask who has left it. */
    onPeopleChanged: (listener: (isGone: (id: string) => boolean) => void) =>
      on("policyChanged", () => listener((id) => !authority.requester(id))),

    attestLookup,

    /** What a track record is kept under. It follows the entity that a root or a belief's id ends with. */
    recordKeyOf: (id: string) => id.replace(/[^:]+$/, lastingKeyOf),
  };
}

/** All that beliefs can ask of the hub. */
export interface BeliefsHandle extends Handle {
  readonly knowledge: Knowledge;
  readonly ledger: Pick<History["ledger"], "announceRedacted" | "onRedacting" | "forgetTranscripts">;
}

/** What the parts of this feature share. */
export interface BeliefsContext {
  readonly hub: BeliefsHandle;
  readonly store: BeliefStore;
  onError(error: unknown): void;
}
