/** Which addresses a tool may ever reach, and whether they are in the home. It opens no connection. */

import { lookup } from "node:dns/promises";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import { within } from "../lib/waiting.ts";
import type { Address } from "../links/listen.ts";

const RESOLVE_MS = 3000;
/** How long the addresses of a forbidden name are used before it is looked up again. */
const REMEMBER_MS = 30_000;

const NEVER = Object.entries({
  "in the Supervisor's network": ["172.30.32.0/23", "fd0c:ac1e:2100::/48"],
  "a metadata address": [
    "169.254.169.0/24",
    "169.254.170.0/24",
    "100.100.100.200/32",
    "fd00:ec2::/32",
    "fe80::a9fe:a9fe/128",
  ],
  "a multicast address": ["224.0.0.0/4", "ff00::/8"],
  "a broadcast address": ["255.255.255.255/32", "169.254.255.255/32"],
  "not one device's address": [
    "0.0.0.0/8",
    "240.0.0.0/4",
    "::/96",
    "::ffff:0:0:0/96",
    "2002::/16",
    "2001::/32",
  ],
}).flatMap(([why, ranges]) => ranges.map((range) => ({ why, range: ipaddr.parseCIDR(range) })));
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");
const HOME = ["loopback", "private", "linkLocal", "uniqueLocal"];

type Ip = ipaddr.IPv4 | ipaddr.IPv6;

export interface LocatorNeeds {
  /** Without a port, the whole host. */
  forbidden(): readonly { readonly host: string; readonly port?: number }[];
  resolve?(name: string): Promise<readonly string[]>;
  /** This machine's addresses, each with its prefix length. */
  interfaces?(): readonly string[];
}

export type Located =
  | { readonly refused: string }
  | { readonly addresses: readonly { readonly address: string; readonly outside: boolean }[] };

export type Locate = (endpoint: Address) => Promise<Located>;

/** One spelling for each host, as a URL would have it but without brackets or a last dot. */
export function canonicalHost(host: string): string {
  const url = `http://${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}`;
  return (URL.canParse(url) ? new URL(url).hostname : host.toLowerCase()).replace(/^\[|[\].]$/g, "");
}

export const isAddress = (host: string): boolean => ipaddr.isValid(canonicalHost(host));

const isIn = (address: Ip, range: [Ip, number]) => address.kind() === range[0].kind() && address.match(range);
const same = (a: Ip, b: Ip) => a.toByteArray().join() === b.toByteArray().join();

/** Unwraps an IPv4 address that is embedded in an IPv6 one, since that is where packets end up. */
function unwrapped(text: string): Ip {
  const address = ipaddr.process(text);
  return isIn(address, NAT64) ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

const systemResolve = async (name: string) =>
  (await lookup(name, { all: true })).map(({ address }) => address);
const systemInterfaces = () =>
  Object.values(networkInterfaces()).flatMap((list = []) => list.flatMap(({ cidr }) => cidr ?? []));

export function createLocator(surroundings: LocatorNeeds): Locate {
  const { resolve = systemResolve, interfaces = systemInterfaces } = surroundings;
  const remembered = new Map<string, { until: number; addresses: Promise<readonly string[]> }>();

  async function addressesOf(host: string): Promise<readonly string[]> {
    return ipaddr.isValid(host) ? [host] : ((await within(RESOLVE_MS, resolve(host))) ?? []);
  }

  /** A name that stops resolving keeps its last addresses forbidden. */
  function forbiddenAddressesOf(host: string): Promise<readonly string[]> {
    const known = remembered.get(host);
    if (known && performance.now() < known.until) return known.addresses;
    const addresses = addressesOf(host).then((found) =>
      found.length > 0 ? found : (known?.addresses ?? []),
    );
    remembered.set(host, { until: performance.now() + REMEMBER_MS, addresses });
    return addresses;
  }

  return async (endpoint) => {
    const host = canonicalHost(endpoint.host);
    const refuse = (why: string) => ({ refused: `${endpoint.host} port ${endpoint.port} is ${why}` });
    const OURS = "the hub, Home Assistant, the broker or the Supervisor";
    const barred = surroundings
      .forbidden()
      .filter(({ port }) => port === undefined || port === endpoint.port)
      .map(({ host, port }) => ({ host: canonicalHost(host), port }));
    if (barred.some((entry) => entry.host === host)) return refuse(OURS);

    const [found, ...lists] = await Promise.all([
      addressesOf(host),
      ...barred.map((entry) => forbiddenAddressesOf(entry.host)),
    ]);
    const theirs = lists.flat().map(unwrapped);
    const own = interfaces().map((cidr) => ({ cidr, range: ipaddr.parseCIDR(cidr) }));
    const isHere = (address: Ip) =>
      ["loopback", "unspecified"].includes(address.range()) ||
      own.some(({ range }) => same(range[0], address));
    // A container's port is often published on this machine too, so a forbidden port is forbidden here as well.
    const isBarredHere = barred.some(({ port }) => port !== undefined) || theirs.some(isHere);
    const broadcasts = own
      .filter(({ range }) => range[0].kind() === "ipv4" && range[1] < 31)
      .map(({ cidr }) => ipaddr.IPv4.broadcastAddressFromCIDR(cidr));

    for (const address of found.map(unwrapped)) {
      if (theirs.some((one) => same(one, address)) || (isBarredHere && isHere(address))) return refuse(OURS);
      const never = address.range() !== "loopback" && NEVER.find(({ range }) => isIn(address, range));
      if (never) return refuse(never.why);
      if (broadcasts.some((one) => same(one, address))) return refuse("a broadcast address");
    }
    const addresses = found
      .map((text) => ipaddr.process(text))
      // Small devices often listen on IPv4 alone.
      .sort((a, b) => a.kind().localeCompare(b.kind()))
      .map((address) => ({ address: address.toString(), outside: !HOME.includes(address.range()) }));
    return { addresses };
  };
}
