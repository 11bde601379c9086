import type { Route } from "./device.ts";
import { Refusal } from "./refusal.ts";
import type { Trigger } from "./trigger.ts";

export const ROLES = ["owner", "adult", "child", "automation", "agent", "satellite", "guest"] as const;
export type Role = (typeof ROLES)[number];

export const PEOPLES_ROLES = ["owner", "adult", "child", "guest"] as const;

export interface Requester {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Many unidentified clients share this one requester. */
  readonly shared?: boolean;
  /** A spoken sentence. Whoever it seems to be, a voice is not an authenticated person (P5). */
  readonly voice?: boolean;
  /** For an automation, what set off the run that is asking. */
  readonly trigger?: Trigger;
  /** If set, the only devices that it may read and command. It is ignored for owners and adults. */
  readonly devices?: readonly string[];
  /** Without a list of `devices`, it reaches only what is exposed to Assist. */
  readonly exposedOnly?: true;
  /** What a satellite reaches besides the exposed devices: those that an owner has opened to voice. */
  readonly opened?: readonly string[];
  /** A program's own budget, in place of its role's. */
  readonly commands_per_minute?: number;
  /** The Home Assistant user that this person is. */
  readonly user?: string;
  /** An owner has set the role, so it no longer follows whether the user is an administrator. */
  readonly chosen?: boolean;
  /** The phones that an owner has picked for approvals. Left out, they are the user's own. */
  readonly phones?: readonly string[];
}

/** Requesters that exist without being added to the household. */
export const MQTT_REQUESTER: Requester = { id: "mqtt", name: "mqtt", role: "automation", shared: true };
export const FIRST_OWNER: Requester = { id: "owner", name: "owner", role: "owner" };

const PRIVATE_KINDS = new Set(["camera", "image", "person", "device_tracker", "zone"]);
const SENSITIVE_KINDS = new Set(["lock", "alarm_control_panel", "calendar", "todo"]);
/** Device classes whose state reveals whether the house is open or empty. */
const SENSITIVE_CLASSES = new Set(
  "door garage garage_door gate lock opening window motion occupancy presence".split(" "),
);

/** Owners and adults read all history and decide approvals. */
export const isAdult = ({ role }: Pick<Requester, "role">): boolean => role === "owner" || role === "adult";

export const isPerson = ({ role }: Pick<Requester, "role">): boolean =>
  role !== "automation" && role !== "agent";

export const SATELLITE_PREFIX = "voice:";

/** Whether this is a voice satellite, even one that an owner has not allowed yet. */
export const isSatellite = ({ id }: Pick<Requester, "id">): boolean => id.startsWith(SATELLITE_PREFIX);

export const mayApprove = (who: Requester): boolean => isAdult(who) && !who.voice;

export function assertLimitable(role: Role): void {
  if (isAdult({ role }))
    throw new Refusal("bad_request", `an ${role} approves for the whole house, so takes no list of devices`);
}

/** It has a list of devices, and this id is not on it. */
export const isUnlisted = (who: Requester, id: string): boolean =>
  !isAdult(who) && !!who.devices && !who.devices.includes(id);

export function mayRead(who: Requester, route: Route): boolean {
  if (isAdult(who)) return true;
  if (isUnlisted(who, route.id)) return false;
  const isPrivate = PRIVATE_KINDS.has(route.kind) || !!route.whereabouts;
  // Anyone in earshot can speak as the satellite, so a device list never widens its access.
  if (who.role === "satellite") return !isPrivate && (!!route.exposed || !!who.opened?.includes(route.id));
  if (who.devices) return true;
  if (isPrivate) return false;
  if (who.role !== "guest") return !who.exposedOnly || !!route.exposed;
  return (
    !!route.exposed && !SENSITIVE_KINDS.has(route.kind) && !SENSITIVE_CLASSES.has(route.deviceClass ?? "")
  );
}

export const mayCommand = (who: Requester, route: Route): boolean =>
  who.role !== "guest" && mayRead(who, route);
