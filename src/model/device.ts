import type { Json, Params } from "../lib/json.ts";
import type { Provenance } from "./provenance.ts";

/** A state and its attributes, spelt as Home Assistant spells them. */
export type Value = { readonly state: string; readonly [attribute: string]: Json };

export type Grade = "witness" | "device" | "controller";

/** A radio or cloud account that several devices share. */
export interface Gateway {
  readonly id: string;
  /** How many commands may be unanswered at a time. */
  readonly atOnce: number;
  readonly gapMs: number;
  /** A command keeps its place until the device has stopped moving. */
  readonly busyWhileMoving: boolean;
  readonly readsPerMinute: number;
}

/** One thing that a script or scene does. Without a command, it may be any that the device takes. */
export type Effect =
  { readonly route: string; readonly command?: string; readonly params?: Params } | "unknown" | "external";

export type Contents =
  /** Passes every command on to its members. */
  | { readonly type: "group"; readonly members: readonly string[] }
  /** Brings its members to stored states, which can be checked if every effect is known. */
  | { readonly type: "scene"; readonly effects: readonly Effect[] }
  /** May have any of these effects. The hub cannot tell which, or when. */
  | { readonly type: "script"; readonly effects: readonly Effect[] };

/** How an entity's state, or one of its attributes, comes about. */
export interface Trust {
  /** The device reports it, it is written once the device has acknowledged a command, or it is written regardless. */
  readonly origin: "reported" | "acknowledged" | "assumed";
  /** How the hub knows that, from the strongest source to the weakest. */
  readonly source: "owner" | "caught" | "wiring" | "reviewed" | "behaviour" | "unreviewed";
  /** A stable code, which is translated for people. */
  readonly reason: string;
  /** The integration or the entity that the reason names. */
  readonly detail?: string;
}

/** One way to reach a device, as its attestor describes it. */
export interface Route {
  /** The public id: `light.kitchen`, `mqtt:lamp`. */
  readonly id: string;
  /** Outlives a rename. Routes with the same identity are one device, with one queue and one risk (P3). */
  readonly identity: string;
  readonly name: string;
  readonly kind: string;
  readonly deviceClass?: string;
  readonly area?: Place;
  readonly floor?: Place;
  readonly labels?: readonly Place[];
  readonly aliases?: readonly string[];
  /** The names of it and of its places that a person typed, and so are trusted. Aliases always are. */
  readonly typed?: readonly string[];
  /** Open to guests and to voice. */
  readonly exposed?: boolean;
  /** Tells where a person is, although its kind does not say so. */
  readonly whereabouts?: boolean;
  /** A setting or a hidden entity: commands to an area, floor or label pass it by. */
  readonly auxiliary?: boolean;
  /** It takes no commands, although its kind has some. */
  readonly readOnly?: boolean;
  /** Set for a device that announced itself. It identifies the host that a person's confirmation is tied to. */
  readonly pin?: string;
  readonly announced?: Announcement;
  /** A self-authored tool, by its digest. The kernel sets `external` and its grade from an owner's grant. */
  readonly authored?: { readonly digest: string; readonly external?: boolean };
  /** What a controller's registry says this device is. A route that is `knownAs` one of these leads to it too. */
  readonly knows?: readonly string[];
  readonly knownAs?: readonly string[];
  /** Set by the kernel: the route that this one is merged into, and whose identity it has. */
  readonly sameAs?: Pick<Route, "id" | "kind">;
  /** The piece of hardware that it is one part of, such as an opener with its door and its light. */
  readonly unit?: string;
  readonly unitName?: string;
  /** Who else can command it, without the gate. */
  readonly around?: readonly ("home_assistant" | "assist" | "broker")[];
  readonly contents?: Contents;
  /** The routes that a command to it is passed on to, as that to a `switch_as_x` is to its switch. */
  readonly wraps?: readonly string[];
  /** A command to it runs a script or sends a code, which may toggle the device or press its button. */
  readonly mayToggle?: boolean;
  readonly gateway?: Gateway;

  /** What its reports are worth. Absent if it never reports. */
  readonly grade?: Grade;
  /** By `state` or an attribute's name. An attribute that has no entry is worth what the state is. */
  readonly trust?: Readonly<Record<string, Trust>>;
  /** It hangs on a live connection, which cannot lose a change unnoticed. */
  readonly live?: boolean;
  /** It repeats our command back as its state, whatever happened. */
  readonly echoes?: boolean;
  /** Its echo comes only once the device has acknowledged, so it can be read at once. */
  readonly echoesLate?: boolean;
  /** Its echo can be turned off, and on again. */
  readonly echoSwitch?: boolean;
  /** It may show a command's state for a while, then fall back to the true one. */
  readonly fallsBack?: boolean;
  /** The device itself can be made to report. */
  readonly readable?: boolean;
  /** It runs on a battery, so it is not woken to be read. */
  readonly sleeps?: boolean;
  /** It is computed from other entities, so it is no independent source of evidence. */
  readonly derived?: boolean;
  /** A controller keeps its state current, and can be asked for that state at any time. */
  readonly standing?: boolean;
}

/** Where a device was found on the network, and what it says of itself. That is believed, and untrusted. */
export interface Announcement {
  readonly by: "ssdp" | "mdns" | "address";
  readonly address: string;
  readonly model: string;
  /** Such as `plays_audio` and `prints`. A service that has no driver has none. */
  readonly capabilities: readonly string[];
}

/** An area, a floor or a label. */
export interface Place {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
}

export interface Observation {
  readonly value: Value;
  /**
   * `report`: it just came by itself. `read`: it is known to answer a read of the device. `standing`: what
   * the controller holds now. `stale`: retained, restored or from before a reconnection, and never evidence.
   */
  readonly basis: "report" | "read" | "standing" | "stale";
  /** The only keys that the device's message or answer held. The rest is what its controller holds. */
  readonly covers?: readonly string[];
  /** Its attestor is checking it. Until it comes again with `wasHeld`, it is shown as stale. */
  readonly isHeld?: boolean;
  /** Its attestor held it back to check it, so it says nothing of how quick the device is. */
  readonly wasHeld?: boolean;
  /** By its controller's clock, in seconds: when the state last changed, and when the controller started. */
  readonly changed?: { readonly at: number; readonly started: number };
  /** When its source last heard from the device, if that was not just now. */
  readonly at?: string;
}

export interface Reading extends Observation {
  readonly at: string;
  readonly source: string;
  readonly provenance: Provenance;
}

export const isOffline = (value: Value | undefined): boolean => value?.state === "unavailable";

const UNDER_WAY = ["opening", "closing", "locking", "unlocking"];

export const isUnderWay = (value: Value | undefined): boolean => UNDER_WAY.includes(value?.state ?? "");

/** An attestor sets `outage` on a device that is offline only because its broker or gateway is down, and names that. */
export const outageOf = (value: Value | undefined): string | undefined =>
  isOffline(value) && typeof value?.outage === "string" ? value.outage : undefined;

/** Whether it says anything about the device's state. */
export function isKnown(value: Value | undefined): value is Value {
  return value !== undefined && value.state !== "unavailable" && value.state !== "unknown";
}
