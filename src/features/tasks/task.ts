/** A task: work of several steps, which an agent takes on and the hub checks. */
import type { Grade } from "../../model/device.ts";
import type { Witness } from "../../model/household.ts";

export const TASK_STATES = [
  "open",
  "accepted",
  "verified",
  "failed",
  "uncertain",
  "expired",
  "cancelled",
  "overridden",
] as const;

/** One line of the acceptance check. */
export interface AcceptanceCheck {
  readonly device: string;
  readonly when: Witness["when"];
}

export interface CheckResult extends AcceptanceCheck {
  /** Null if the hub could not see. */
  readonly holds: boolean | null;
  readonly grade: Grade | null;
}

export interface TaskTerms {
  readonly title: string;
  /** The only agent that may accept it. */
  readonly worker?: string;
  /** Without `commands`, any that the device takes. It narrows the worker's rights, and never widens them. */
  readonly allowed: readonly { readonly device: string; readonly commands?: readonly string[] }[];
  /** How many commands and repeats it may cost. */
  readonly budget: number;
  readonly acceptance: readonly AcceptanceCheck[];
  /** The arbiter's framework for beliefs that are asked for within it. */
  readonly framework?: string;
}

interface Party {
  readonly id: string;
  readonly name: string;
}

export interface Task extends TaskTerms {
  readonly id: string;
  readonly state: (typeof TASK_STATES)[number];
  readonly creator: Party;
  /** A signed-in person set it, so its lease keeps automations off too. */
  readonly by_person: boolean;
  /** The untrusted sources that its creator had read. */
  readonly untrusted_sources: readonly string[];
  readonly created_at: string;
  readonly deadline: string;
  readonly accepted_by: Party | null;
  /** The fence is the number of the ledger entry that gave the lease, so it only ever grows. */
  readonly lease: { readonly fence: number; readonly until: string } | null;
  /** Commands count whether or not they worked. `failures` are those among them that did not. */
  readonly cost: { readonly commands: number; readonly repeats: number; readonly failures: number };
  /** The worker's report. The hub's own check decides the outcome. */
  readonly report: {
    readonly done: boolean;
    readonly text: string;
    readonly provenance: "believed";
    readonly untrusted_sources: readonly string[];
  } | null;
  readonly findings: readonly CheckResult[];
  /** Who cancelled or overrode it. */
  readonly ended_by?: string;
  /** When a person did that. */
  readonly taken_at?: string;
  /** Its latest ledger entry. */
  readonly head: number;
}

export const isLive = ({ state }: Task): boolean => state === "open" || state === "accepted";
export const spentOn = ({ cost }: Task): number => cost.commands + cost.repeats;
export const devicesOf = ({ allowed, acceptance }: TaskTerms): string[] =>
  [...allowed, ...acceptance].map(({ device }) => device);
