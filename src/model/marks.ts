/** How the inputs of a command are spelt in the ledger. The frequent ones are short, since every command pays for them. */

import type { Value } from "./device.ts";
import type { Handover } from "./ports.ts";

/** Raised whenever a replay could no longer read what an earlier release recorded. */
export const RECORDING_FORMAT = 1;

/** A report, a read, a standing state, or a stale one. */
export type Basis = "r" | "d" | "c" | "s";

/** A state with no attributes is only its name. */
export type Brief = string | Value;

/** A `route` that is left out is the receipt's own device. */
export type Input =
  /** A reading came. Without a value, it is the one that the entry cites. */
  | readonly [basis: Basis, value?: Brief, route?: string, covers?: readonly string[]]
  /** What stood when the request came, or when a route was described anew. */
  | readonly ["=", basis: Basis | null, value: Brief | null, route?: string, away?: true]
  /** An attempt was on disk, and this is what the hub had learnt of the device by then. */
  | readonly ["w", ...Learnt]
  /** A send was handed over: the latest, or the one so many before it. */
  | readonly ["h", before?: number, handover?: Handover]
  /** A command's timer rang. */
  | readonly ["t", purpose?: "slot"]
  | readonly ["connected" | "away" | "removed", route: string]
  | readonly ["called", route: string, command: string]
  /** A goal withdraws its step as a newer request is admitted, before that one has its place in the queue. */
  | readonly ["withdrawn", request: number, by: string, admitted?: number]
  /** The device's entry before this one, where that is another receipt's. */
  | readonly ["after", entry: number]
  /** At a full gateway, the order within a millisecond decides who goes first. The next input was the nth since this entry. */
  | readonly ["nth", entry: number, n: number]
  /** The requests that the entry belongs to, where its first parent does not tell. */
  | readonly ["for", ...requests: number[]]
  /** Something bore on the command that is not recorded. */
  | readonly ["lost", what: "readings" | "budget"];

/** An entry's payload lists under `in` what has reached its device since the entry before, and how long ago. */
export type Mark = readonly [agoMs: number, ...Input];

/** The payload of a `boot` entry, and of each `runtime` entry that restates it. */
export interface Runtime {
  readonly format?: number;
  readonly build: string;
  readonly profiles: string;
  readonly policy: string;
  readonly commandsPerMinute: number;
  readonly language?: string;
  /** What the monotonic clock showed. No wait begins before its zero. */
  readonly uptime?: number;
  /** It is the same as in the run before if the time between the two was measured. */
  readonly measuredSince?: number;
}

/** As the ledger keeps it. Zeros at the end are left out. */
export type Learnt = readonly [
  mean?: number,
  deviation?: number,
  doubt?: number,
  travel?: number,
  repeated?: number,
];
