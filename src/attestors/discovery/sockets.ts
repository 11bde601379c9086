/** The interfaces that discovery listens on, and its UDP sockets there. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { isIPv4 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Sighting } from "./entry.ts";

const RECEIVE_BUFFER_BYTES = 1024 * 1024;

export interface NetworkInterface {
  readonly name: string;
  readonly address: string;
  readonly netmask: string;
}

export interface SightingSink {
  /** Whether a packet from there is looked at. */
  admits(address: string, bytes: number): boolean;
  hear(sighting: Sighting): void;
  doubt(address: string, by: "ssdp" | "mdns"): void;
}

export interface Listener {
  search(): void;
  close(): void;
}

export const linksOf = (names: readonly string[]): NetworkInterface[] =>
  Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .filter(() => names.length === 0 || names.includes(name))
      .map(({ address, netmask }) => ({ name, address, netmask })),
  );

const bitsOf = (address: string) => address.split(".").reduce((bits, part) => (bits << 8) | Number(part), 0);

/** Checks that a sender is on this subnet, since a socket hears every interface and addresses can be forged. */
export const isOn = (link: NetworkInterface, address: string): boolean =>
  isIPv4(address) && ((bitsOf(address) ^ bitsOf(link.address)) & bitsOf(link.netmask)) === 0;

/** With a group, it shares that group's port. Without, it has a port of its own. */
export async function openSocket(link: NetworkInterface, group?: { address: string; port: number }) {
  const socket = createSocket({ type: "udp4", reuseAddr: !!group, recvBufferSize: RECEIVE_BUFFER_BYTES });
  // Binding to the group address leaves unicast packets to Home Assistant. Only Linux can send from such a socket.
  const shared = process.platform === "linux" ? group?.address : undefined;
  try {
    socket.unref().bind(group?.port ?? 0, group ? shared : link.address);
    await once(socket, "listening");
    if (group) socket.addMembership(group.address, link.address);
    socket.setMulticastInterface(link.address);
    // A send that fails is made up for by the next search.
    return socket.on("error", () => {});
  } catch (error) {
    socket.close();
    throw error;
  }
}
