/** SSDP. The sockets are ours: on node-ssdp's own, a port in use goes unnoticed and a failed join throws uncaught. */
import type { RemoteInfo, Socket } from "node:dgram";
import { setTimeout as sleep } from "node:timers/promises";
import ssdp, { type SsdpHeaders } from "node-ssdp";
import { isAt } from "../../links/lan.ts";
import type { Sighting } from "./entry.ts";
import { type Listener, type NetworkInterface, openSocket, type SightingSink } from "./sockets.ts";

const GROUP = { address: "239.255.255.250", port: 1900 };
const SEARCHES = ["upnp:rootdevice", "urn:schemas-upnp-org:device:MediaRenderer:1"];
const MAX_MESSAGE_BYTES = 2048;
const MAX_LOCATION_LENGTH = 500;
const USUAL_MAX_AGE_S = 1800;
const LONGEST_MAX_AGE_S = 86_400;
/** A device may take up to three seconds, but one that is asked directly should not. */
const DIRECT_ANSWER_MS = 1500;

/** What node-ssdp does not export of its client. */
interface Client extends NodeJS.EventEmitter {
  search(type: string): void;
  _parseMessage(message: Buffer, from: Pick<RemoteInfo, "address">): void;
}

function sightingOf(headers: SsdpHeaders, address: string): Sighting | undefined {
  const location = String(headers.LOCATION ?? "").trim();
  if (location.length > MAX_LOCATION_LENGTH || !URL.canParse(location)) return undefined;
  const url = new URL(location);
  if (!isAt(url, address)) return undefined;
  const maxAge = Number(/max-age\s{0,4}=\s{0,4}(\d+)/i.exec(String(headers["CACHE-CONTROL"]))?.[1]);
  const [udn] = String(headers.USN).split("::");
  return {
    protocol: "upnp",
    by: "ssdp",
    url: url.href,
    version: `${udn} ${String(headers["BOOTID.UPNP.ORG"] ?? "")}`.slice(0, 100),
    leaseMs: Math.min(maxAge || USUAL_MAX_AGE_S, LONGEST_MAX_AGE_S) * 1000,
  };
}

/** Returns a function that takes one packet. */
export function ssdpReader(sink: SightingSink): (message: Buffer, from: Pick<RemoteInfo, "address">) => void {
  const client = new ssdp.Client() as unknown as Client;
  const alive = (headers: SsdpHeaders, { address }: RemoteInfo) => {
    const sighting = sightingOf(headers, address);
    if (sighting) sink.hear(sighting);
  };
  client.on("advertise-alive", alive);
  client.on("response", (headers, status, from) => status === 200 && alive(headers, from));
  client.on("advertise-bye", (_, { address }: RemoteInfo) => sink.doubt(address, "ssdp"));
  return (message, from) => {
    if (message.length > MAX_MESSAGE_BYTES || !sink.admits(from.address, message.length)) return;
    try {
      client._parseMessage(message, from);
    } catch {
      // Not SSDP.
    }
  };
}

function search(socket: Socket, address: string): void {
  const client = Object.assign(new ssdp.Client({ ssdpIp: address }), { sockets: { socket }, _started: true });
  for (const type of SEARCHES) client.search(type);
}

/** Searches go out from a port of their own: an answer to a shared port may reach the other process. */
export async function searchSsdp(link: NetworkInterface, sink: SightingSink): Promise<Listener> {
  const socket = (await openSocket(link)).on("message", ssdpReader(sink));
  return { search: () => search(socket, GROUP.address), close: () => socket.close() };
}

export async function listenToSsdp(link: NetworkInterface, sink: SightingSink): Promise<Listener> {
  const socket = (await openSocket(link, GROUP)).on("message", ssdpReader(sink));
  return { search() {}, close: () => socket.close() };
}

/** Asks one host, which may be beyond the reach of multicast, for its descriptions. */
export async function askBySsdp(address: string, admits: SightingSink["admits"]): Promise<Sighting[]> {
  const heard = new Map<string, Sighting>();
  const socket = await openSocket({ name: "", address: "0.0.0.0", netmask: "0.0.0.0" });
  const sink: SightingSink = {
    admits: (from, bytes) => from === address && admits(from, bytes),
    hear: (sighting) => heard.set(sighting.url, sighting),
    doubt() {},
  };
  search(socket.on("message", ssdpReader(sink)), address);
  await sleep(DIRECT_ANSWER_MS);
  socket.close();
  return [...heard.values()];
}
