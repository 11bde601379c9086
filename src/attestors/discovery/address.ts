/** Where to look for what a person has typed. */

import { lookup } from "node:dns/promises";
import { isIPv4 } from "node:net";
import ipaddr from "ipaddr.js";
import { messageOf } from "../../lib/errors.ts";
import { inTime } from "../../lib/waiting.ts";
import type { ProbeTarget } from "./entry.ts";

const MAX_TYPED_LENGTH = 500;
const LOOKUP_MS = 5000;
const IPP_PORT = "631";
const IPP_PATHS = ["/ipp/print", "/ipp/printer", "/ipp", "/"];
const CLOUD_METADATA = "169.254.169.254";

const HOME = ["loopback", "private", "linkLocal"];

export const isAtHome = (address: string): boolean =>
  isIPv4(address) && HOME.includes(ipaddr.parse(address).range()) && address !== CLOUD_METADATA;

/** `scheme`, `port` and `path` are empty where none was typed. */
export function parseTyped(typed: string) {
  const [, given = "", rest = ""] = /^(?:([a-z]+):\/\/)?(.*)$/is.exec(typed.trim()) ?? [];
  const scheme = given.toLowerCase();
  if (typed.length > MAX_TYPED_LENGTH || !URL.canParse(`http://${rest}`))
    throw new Error("That is neither an address nor a URL.");
  if (!/^(|https?|ipps?)$/.test(scheme)) throw new Error("The URL must begin with http, https, ipp or ipps.");
  // Parsing as http normalises every form of an address, but drops port 80.
  const url = new URL(`http://${rest}`);
  if (url.username || url.password) throw new Error("The URL must not hold a name or a password.");
  if (url.hostname.startsWith("[")) throw new Error("Only IPv4 addresses can be added.");
  const port = url.port || (/^[^/?#]*:0*80(?:[/?#]|$)/.test(rest) ? "80" : "");
  const path = url.pathname + url.search;
  return { scheme, host: url.hostname, port, path: path === "/" && !scheme.startsWith("http") ? "" : path };
}

/** A name is resolved once, here: from then on the device is known by its address. */
export async function addressOf(host: string): Promise<string> {
  const { address } = isIPv4(host)
    ? { address: host }
    : await inTime(LOOKUP_MS, lookup(host, { family: 4 })).catch((error) => {
        throw new Error(`No IPv4 address was found for ${host}: ${messageOf(error)}.`);
      });
  if (!isAtHome(address)) throw new Error(`${address} is not an address on a home network.`);
  return address;
}

/** In the order to try them. */
export function targetsOf({ scheme, port, path }: ReturnType<typeof parseTyped>, address: string) {
  function at(protocol: ProbeTarget["protocol"], base: string, where: string): ProbeTarget {
    return { protocol, by: "address", url: new URL(base + where).href };
  }
  if (scheme.startsWith("http")) {
    const base = `${scheme}://${address}:${port}`;
    return [at("upnp", base, path), at("ipp", base, path)];
  }
  const schemes = { ipp: ["http"], ipps: ["https"] }[scheme] ?? ["https", "http"];
  const printers = schemes.flatMap((one) =>
    (path ? [path] : IPP_PATHS).map((where) => at("ipp", `${one}://${address}:${port || IPP_PORT}`, where)),
  );
  return path && !scheme ? [at("upnp", `http://${address}:${port}`, path), ...printers] : printers;
}
