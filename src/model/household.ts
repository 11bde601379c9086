/** Who may do what: plain data, and the changes that an owner can make to it. */
import type { Json } from "../lib/json.ts";
import type { Requester } from "./roles.ts";

export const RISKS = ["routine", "guarded", "external"] as const;
export type Risk = (typeof RISKS)[number];

export interface Token {
  readonly id: string;
  readonly requester: string;
  readonly hash: string;
  readonly created_at: string;
}

interface AboutDevice {
  readonly id: string;
  /** Its public id when the rule was made. */
  readonly device: string;
  readonly identity: string;
}

/** An owner's standing approval of one guarded command. */
export interface Grant extends AboutDevice {
  readonly requester: string;
  readonly command: string;
  /** It came back with a backup, and allows nothing until an owner gives it again. */
  readonly waiting?: true;
}

/** An owner's override of the risk of a device or of one command, as for a switch that really opens a gate. */
export interface RiskRule extends AboutDevice {
  /** The kind of the route that the rule was made for. */
  readonly kind?: string;
  readonly command: string | null;
  readonly risk: Risk;
}

/** A person's decision to confirm or ignore a device that announced itself. `id` is its route. */
export interface Confirmation {
  readonly id: string;
  readonly device: string;
  readonly pin: string;
  readonly confirmed: boolean;
  /** Another host that claimed to be it, and was turned away. */
  readonly rejected?: string;
}

/** An owner's statement that the route `id` leads to the same device as another route. */
export interface Merge {
  readonly id: string;
  readonly device: string;
  readonly into: string;
}

/** A sensor that an owner tied to a device: the device is in `state` exactly while the reading passes the test. */
export interface Witness extends AboutDevice {
  readonly sensor: string;
  readonly state: string;
  readonly when: { readonly above: number } | { readonly below: number } | { readonly is: string };
  /** How long the sensor may take to follow. */
  readonly lag_s: number;
}

/** No incident is raised for the device: ever, until a time, or for being offline. `id` is its identity. */
export interface Mute {
  readonly id: string;
  readonly device: string;
  readonly mode: "muted" | "snoozed" | "unpowered";
  readonly until?: string;
  /** The same moment in steady time, which a change of the wall clock does not move. */
  readonly ends?: number;
}

/** The untrusted sources whose text the requester `id` has read through a model. */
export interface Taint {
  readonly id: string;
  readonly sources: readonly string[];
}

/** An owner's permission for a tool to run, with exactly this manifest and source. `id` is its route. */
export interface ToolGrant {
  readonly id: string;
  readonly device: string;
  readonly digest: string;
  readonly needs: readonly { readonly to: string; readonly outside: boolean; readonly fixed: boolean }[];
  /** Runs that a witness or a person has confirmed since the grant, or since its last miss. */
  readonly confirmed: number;
}

export interface Setting {
  readonly id: string;
  readonly value: Json;
}

export interface Household {
  readonly requesters: readonly Requester[];
  readonly tokens: readonly Token[];
  /** Sessions that were signed out of, by digest. */
  readonly ended: readonly { readonly id: string; readonly requester: string; readonly until: number }[];
  readonly taints: readonly Taint[];
  readonly grants: readonly Grant[];
  readonly risks: readonly RiskRule[];
  readonly confirmations: readonly Confirmation[];
  readonly merges: readonly Merge[];
  readonly witnesses: readonly Witness[];
  readonly hushes: readonly Mute[];
  readonly tools: readonly ToolGrant[];
  readonly settings: readonly Setting[];
}

export type List = keyof Household;

export type Change =
  | { [L in List]: { readonly put: L; readonly item: Household[L][number] } }[List]
  | { readonly drop: List; readonly id: string };

export const EMPTY_HOUSEHOLD: Household = {
  requesters: [],
  tokens: [],
  ended: [],
  taints: [],
  grants: [],
  risks: [],
  confirmations: [],
  merges: [],
  witnesses: [],
  hushes: [],
  tools: [],
  settings: [],
};

export function applyChange(household: Household, change: Change): Household {
  const [list, id] = "put" in change ? [change.put, change.item.id] : [change.drop, change.id];
  const others = household[list].filter((item) => item.id !== id);
  return { ...household, [list]: "put" in change ? [...others, change.item] : others };
}
