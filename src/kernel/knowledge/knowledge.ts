/** All that beliefs get of the kernel. Nothing here can mint a reading or open the gate. */
import type { Directory } from "../devices/directory.ts";
import type { Authority } from "../gate/authority.ts";
import type { Budget } from "../gate/budget.ts";
import type { Witness } from "../gate/household.ts";
import type { Matter } from "../gate/matter.ts";
import type { Questions } from "../gate/questions.ts";
import { isPerson, type Requester } from "../gate/roles.ts";
import { attest } from "../provenance.ts";
import { Refusal } from "../refusal.ts";
import type { Stamped, SteadyClock } from "../steady.ts";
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

interface Needs {
  readonly clock: SteadyClock;
  readonly directory: Directory;
  readonly authority: Authority;
  readonly questions: Questions;
  readonly budget: Budget;
}

export type Knowledge = ReturnType<typeof createKnowledge>;

export function createKnowledge({ clock, directory, authority, questions, budget }: Needs) {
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

    /** That the hub looked, and how much it found, is attested. What it found is not. */
    attestLookup: (method: string, found: number) => attest({ method, found, at: clock.date() }),
  };
}
