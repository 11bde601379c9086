/** What the kernel needs from the world. Attestors and the store import this file and no other of its. */

import type { Json, Params } from "../lib/json.ts";
import type { Caller } from "./callers.ts";
import type { Observation, Route } from "./device.ts";
import type { Entry } from "./entry.ts";
import type { Household } from "./household.ts";
import type { Attested } from "./provenance.ts";
import type { StoredReceipt } from "./receipt.ts";

export interface ReceiptFilter {
  readonly device?: string;
  readonly requester?: string;
  readonly state?: string;
  /** False leaves out the members of requests to many. */
  readonly members?: boolean;
  /** True gives only imported receipts, which are otherwise left out. */
  readonly imported?: boolean;
  /** True leaves out what is sealed, which is slower to read. */
  readonly recent?: boolean;
  /** Only those that were opened before this ledger entry. */
  readonly before?: number;
  readonly limit: number;
}

/** A watched call that needs nobody's attention, in compact form. */
export interface Row {
  /** The call's steady time in thousandths of a millisecond, made unique. */
  readonly key: number;
  readonly device: string;
  readonly requester: string;
  readonly state: string;
  /** JSON that many rows share, so that the store keeps it once. */
  readonly names: string;
  readonly rest: string;
}

/** Returns a redacted copy of a receipt. */
export type RedactReceipt = (stored: StoredReceipt) => StoredReceipt;

/** The slow work on the ledger's files. The kernel asks for one thing at a time, and can ask for it again. */
export interface RetentionStore {
  /** The entries before this one are ready to be sealed. 0 if none is. */
  sealable(): number;
  seal(before: number): Promise<void>;
  /** The entries up to this one must go for the rest to fit into so many bytes. 0 if none must. */
  overCap(bytes: number): number;
  drop(through: number): Promise<void>;
  /** Deletes the copies of its files that it has kept long enough by this steady time, if it makes any. */
  expireBackups?(now: number): void;
  /** Takes the words out of these entries and the receipts that they opened. `thoroughly` leaves no copy of them. */
  redact(seqs: readonly number[], strip: RedactReceipt, thoroughly: boolean): Promise<void>;
}

/** By name. Null takes a note away. */
export type Notes = ReadonlyMap<string, object | null>;

export interface Store {
  /** The key of the ledger's hashes. */
  readonly key: string;
  /** All of it is on disk when this returns, or it throws and none is. */
  commit(entries: readonly Entry[], receipts: readonly StoredReceipt[], notes?: Notes): void;
  head(): Entry | undefined;
  entry(seq: number): Entry | undefined;
  /** Oldest first, from this number or from the oldest that is kept. */
  entries(from: number, limit: number): Entry[];
  /** The number of the oldest entry that is kept. */
  oldest(): number;
  /** The policy entries that are not sealed yet. */
  policyEntries(): Entry[];
  /** The newest sealed policy entries, oldest first. */
  sealedPolicy(limit: number): Entry[];
  /** The newest receipt with this id. */
  receipt(id: string): StoredReceipt | undefined;
  /** Newest first. */
  receipts(filter: ReceiptFilter): StoredReceipt[];
  /** In no order, and maybe with some earlier ones. Imported ones are left out. */
  lastOfEachRequester(): StoredReceipt[];
  unfinished(): StoredReceipt[];
  saveHousehold(household: Household): void;
  /** Outside the chain: adds these rows, drops those before `keptFrom`, and replaces these notes. */
  keep(rows: readonly Row[], keptFrom: number, notes: Params): void;
  /** Newest first. Here `before` is a row's key. */
  rows(filter: ReceiptFilter): Row[];
  /** How many rows there are, a few at a time. */
  rowCounts(): Iterable<number>;
  /** A few at a time, since it takes a look at all of the week. */
  lastRowOfEachRequester(): Iterable<Row[]>;
  /** What the hub has noted for its next start, such as the ages of readings. */
  note(name: string): Json | undefined;
  /** Those whose names begin with this. */
  notesNamed(prefix: string): Json[];
  readonly retention: RetentionStore;
}

export interface Order {
  readonly route: string;
  readonly command: string;
  readonly params: Params;
  /** The name under which the device's `jobs` must show what comes of this very send. */
  readonly job?: string;
}

/** How a send ended. None of these says anything about the device. */
export type Handover =
  | { readonly result: "completed" }
  /** Turned down before it could reach the device. */
  | { readonly result: "rejected"; readonly detail: string }
  /** Its link was too slow or gone, so it did not go out and never will. It may be tried again. */
  | { readonly result: "unsent"; readonly detail: string }
  /** It may or may not have gone out. */
  | { readonly result: "unknown"; readonly detail: string };

export interface Repeat {
  /** The state and the attributes whose change would matter. */
  readonly keys: readonly string[];
  /** To be asked at the last moment, once all that has arrived has been passed on. */
  isWanted(): boolean;
}

export interface Sending {
  /** No part of the command may arrive later than this, whatever stalls on the way (P4). */
  readonly expiresInMs: number;
  /** Set for a repeat, which must not overrule a change that the hub has not seen yet. If it is stopped, it is `unsent`. */
  readonly repeat?: Repeat;
  done(handover: Handover): void;
  /** Records a step in the middle of a send, such as a print job's id, and says when it is on disk. */
  checkpoint(note: Params, then: (written: boolean) => void): void;
}

export interface Picture {
  /** A MIME type. */
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** Reads and sends, and decides nothing. It must never buffer an order for later. */
export interface Attestor {
  send(order: Order, sending: Sending): void;
  /** Asks the device itself, or only its controller. The answer, if any, arrives through `observe`. */
  read(route: string, from: "device" | "controller"): void;
  /** For a route with `echoSwitch`. The route is described anew once it has taken effect. */
  setEcho?(route: string, echoes: boolean): Promise<void>;
  /** Its picture as it is now, or the `media` that it made. It ends in time, and is bounded in size. */
  picture?(route: string, media?: string): Promise<Picture>;
}

export interface Call {
  readonly route: string;
  readonly command: string;
  readonly params: Params;
  readonly caller: Caller;
  /** The scene or script that made it. */
  readonly through?: string;
  /** The same for all the calls of one run, those that a group passes on included. */
  readonly run: string;
  /** How long it took the hub to hear of it. */
  readonly ageMs?: number;
}

/** What an attestor tells the kernel. */
export interface Reports {
  /** Adds a route or replaces its description. */
  describe(route: Route): void;
  remove(route: string): void;
  observe(route: string, observation: Observation): void;
  /** The device repeated its value, which is no new reading. `at` defaults to now. */
  repeated(route: string, at?: string): void;
  /** Someone else gave a command, around the hub. */
  called(call: Call): void;
  /** Says that every call by others is reported from now on, until the attestor disconnects. */
  watching(): void;
  /** For a route with a `pin`: the pin that it was confirmed with, which need not be its present one. */
  confirmedPin(route: string): string | undefined;
  isIgnored(route: string): boolean;
  connected(): void;
  disconnected(why: string): void;
}

/** `name` is what the hub calls it when it is disconnected: "Home Assistant". */
export type Attach = (name: string, attestor: Attestor) => Reports;

export type Frame = Attested<Picture & { readonly digest: string; readonly at: string }>;
