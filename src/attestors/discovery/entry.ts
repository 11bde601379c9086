/** What discovery knows of one device, and the route that the kernel is told of. */

import { hash } from "node:crypto";
import type { Announcement, Route } from "../../model/device.ts";
import type { Description } from "./driver.ts";

const PLAIN_ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;

/** Somewhere to look. */
export interface ProbeTarget {
  /** `mdns` has no driver: its announcement is all there is to know. */
  readonly protocol: "upnp" | "ipp" | "mdns";
  readonly by: Announcement["by"];
  /** Its host is an IPv4 address. */
  readonly url: string;
  readonly said?: Description;
}

export interface Sighting extends ProbeTarget {
  /** Differs when something else may now be at the same URL. */
  readonly version: string;
  readonly leaseMs: number;
}

/** A device as it answered. */
export interface FoundDevice extends Omit<ProbeTarget, "said"> {
  readonly address: string;
  readonly pin: string;
  /** The device id that follows from the id that it claims for itself. */
  readonly key: string;
  readonly description: Description;
}

export interface TableEntry {
  readonly id: string;
  found: FoundDevice;
  /** Another host already has the id that this one claims. */
  readonly rival: boolean;
  /** The host that was confirmed, kept while a different host answers under its id. */
  displaced?: FoundDevice;
  added: boolean;
  /** False for one that is only remembered: it has no driver until it has answered again. */
  inspected: boolean;
  absentSince?: number;
  /** When to ask whether it is still there. */
  expires: number;
  /** Goes up with each move, departure and return, so that conclusions from before one can be discarded. */
  generation: number;
}

export const shortDigest = (text: string): string => hash("sha256", text).slice(0, 12);

/** Ids go into MQTT topics and URLs. The digest keeps claims apart that would be spelt alike. */
export function routeIdOf(protocol: ProbeTarget["protocol"], claim: string): string {
  if (PLAIN_ID.test(claim)) return `${protocol}:${claim}`;
  const start = claim.slice(0, 40).toLowerCase();
  const words = start.match(/[a-z0-9]+/g) ?? [];
  return `${protocol}:${[...words, shortDigest(claim)].join("-")}`;
}

export const isSecure = ({ pin }: FoundDevice): boolean => pin.startsWith("certificate:");

export function discoveredRouteOf({ id, rival, found }: TableEntry): Route {
  const { protocol, by, address, pin, description } = found;
  const { claim, name, kind, deviceClass, model, capabilities, traits } = description;
  const claims = rival || protocol === "mdns" || !claim ? [] : [claim, traits.root_claim];
  const knownAs = [...new Set(claims)].flatMap((one) =>
    one && typeof one === "string" ? `${protocol}:${one}` : [],
  );
  return {
    id,
    identity: id,
    name,
    kind,
    deviceClass,
    pin,
    announced: { by, address, model, capabilities },
    ...(knownAs.length > 0 && { knownAs }),
    exposed: true,
    readOnly: kind === "service",
    grade: "device",
    readable: true,
  };
}
