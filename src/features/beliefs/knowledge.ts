/** All that beliefs get of the kernel. Nothing here can mint a reading or open the gate. */
import type { Host } from "../../kernel/host.ts";
import type { Stamped } from "../../kernel/ledger/steady.ts";
import type { Matter } from "../../model/approval.ts";
import type { Witness } from "../../model/household.ts";
import { Refusal } from "../../model/refusal.ts";
import { isPerson, type Requester } from "../../model/roles.ts";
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

/** A yes or a no that only a person can give. */
export interface Consultation
  extends Partial<Pick<Matter, "requested_by" | "untrusted_sources" | "decider">> {
  readonly kind: "conflict" | "memory";
  readonly about: string;
  readonly expiresMs: number;
  answered(by: Requester, yes: boolean): void;
}

export type Knowledge = ReturnType<typeof createKnowledge>;

export function createKnowledge({ clock, directory, authority, questions, budget, attestLookup }: Host) {
  const keyOf = (key: string) => `belief ${key}`;

  return {
    ...createSources(directory, authority.household),

    settings: (): KnowledgeSettings => ({
      questions: (authority.setting("questions") ?? []) as unknown as DefinedQuestion[],
      framework: (authority.setting("framework") ?? null) as string | null,
    }),
    set: (who: Requester, changes: Partial<KnowledgeSettings>) => authority.set(who, changes),

    /** The names of the household's people. */
    people: (): string[] => [
      ...authority.household().requesters.flatMap((one) => (isPerson(one) && !one.voice ? one.name : [])),
      ...directory.routes().flatMap(({ kind, name }) => (kind === "person" ? name : [])),
    ],
    /** A statement or a lookup costs what a sentence does. */
    pay(who: Requester): void {
      if (!budget.payTurn(who)) throw new Refusal("over_budget", `${who.name} has said too much for now`);
    },
    /** Steady time, in milliseconds. */
    now: clock.steady,
    stamp: () => ({ at: clock.date(), steady: clock.steady() }),
    timeOf: clock.timeOf,
    ageOf: (stamped: Stamped) => Math.max(0, clock.steady() - clock.timeOf(stamped)),
    after: clock.after,

    consult(key: string, { about, answered, ...rest }: Consultation): void {
      questions.ask(keyOf(key), {
        ...rest,
        asks: [{ device: "", name: about, command: rest.kind, params: {} }],
        answer: (by, { decision }) => void answered(by, decision === "approve"),
      });
    },
    withdraw: (key: string) => questions.withdraw(keyOf(key)),

    attestLookup,
  };
}
