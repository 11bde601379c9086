/** Asks a driver what is at a URL, and notes which host answered. */

import { inTime } from "../../lib/waiting.ts";
import { type askerOf, hardwareAddressOf, type LanClient } from "../../links/lan.ts";
import type { Driver } from "./driver.ts";
import { type FoundDevice, type ProbeTarget, routeIdOf, shortDigest } from "./entry.ts";

const INSPECTION_MS = 8000;
export const MOST_PER_ADDRESS = 32;

export interface InspectNeeds {
  readonly drivers: { readonly upnp: Driver; readonly ipp: Driver };
  readonly askerOf: typeof askerOf;
  busyMs(): number;
}

export type Inspect = (target: ProbeTarget, only?: { pin?: string; ms?: number }) => Promise<FoundDevice[]>;

/** An id for a device that gives none. The usual ports are left out, so that a printer is the same with and without TLS. */
function fallbackClaim({ hostname, port, pathname }: URL, index: number): string {
  const host = hardwareAddressOf(hostname) ?? hostname;
  return `at-${shortDigest(`${host} ${port === "631" ? "" : port} ${pathname} ${index}`)}`;
}

export const inspectorOf =
  (network: InspectNeeds): Inspect =>
  async ({ protocol, by, url, said }, { pin, ms = INSPECTION_MS } = {}) => {
    const location = new URL(url);
    const address = location.hostname;
    const end = performance.now() + ms;
    // All later answers must come from the host that gave the first one.
    const ask: LanClient = async (request) => {
      const left = Math.ceil(end - performance.now());
      if (left <= 0) throw new Error("it takes too long to describe itself");
      const reply = await network.askerOf(address, pin)(left < 2000 ? { ...request, ms: left } : request);
      pin ??= reply.pin;
      return reply;
    };
    const descriptions =
      protocol === "mdns" ? (said ? [said] : []) : await inTime(ms, network.drivers[protocol](location, ask));
    return descriptions.slice(0, MOST_PER_ADDRESS).map((description, index) => ({
      protocol,
      by,
      url,
      address,
      pin: pin ?? `host:${address}`,
      key: routeIdOf(protocol, description.claim || fallbackClaim(location, index)),
      description,
    }));
  };
