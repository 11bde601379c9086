/**
 * The operating system goes on sending what is in a socket's queue for minutes after the socket was closed.
 * Only a reset empties that queue, so every connection that carries commands is opened here.
 */

import { readFileSync } from "node:fs";
import { request } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import { type ConnectionOptions, connect as connectTls } from "node:tls";
import ipaddr from "ipaddr.js";
import { memoize } from "../lib/maps.ts";

export interface TcpConnection {
  /** What to write to and read from. */
  readonly stream: Socket;
  /** The socket under it, which is the stream itself without TLS. */
  readonly socket: Socket;
}

const USUAL_PORTS: Readonly<Record<string, number>> = {
  "http:": 80,
  "ws:": 80,
  "https:": 443,
  "wss:": 443,
  "mqtt:": 1883,
  "mqtts:": 8883,
};

export const portOf = ({ port, protocol }: URL): number | undefined =>
  port ? Number(port) : USUAL_PORTS[protocol];

export function dial(host: string, port: number, tls?: ConnectionOptions): TcpConnection {
  // Without noDelay on both ends, each hop waits 44 ms for a delayed acknowledgement.
  const socket = connect({ host, port, noDelay: true });
  const stream = tls ? connectTls({ host, servername: isIP(host) ? "" : host, ...tls, socket }) : socket;
  return { stream, socket };
}

/** For `mqtt`, `ws` and `http`, and their secure forms. */
export function dialUrl(url: URL, tls: ConnectionOptions = {}): TcpConnection {
  const isSecure = ["mqtts:", "wss:", "https:"].includes(url.protocol);
  return dial(url.hostname.replace(/^\[|\]$/g, ""), portOf(url) ?? 80, isSecure ? tls : undefined);
}

/** Starts a client on a connection, and closes the connection if the client throws, as for a bad header. */
export function startOn<T>(
  { stream, socket }: TcpConnection,
  start: (createConnection: () => Socket) => T,
): T {
  try {
    return start(() => stream);
  } catch (error) {
    stream.destroy();
    socket.destroy();
    throw error;
  }
}

/** Begins an HTTP request, which is sent once it is ended with a body of `length` bytes. */
export function requestOn(tcp: TcpConnection, url: URL, method: string, given: object, length: number) {
  // Without a length, Node sends a GET's body bare, and a server reads it as a second request.
  const headers = { ...given, ...(length > 0 && { "content-length": length }) };
  const path = url.pathname + url.search;
  return startOn(tcp, (createConnection) => request({ method, path, headers, createConnection }));
}

/**
 * Ends the connection, and drops whatever has not left this machine yet. The stream closes by itself.
 * Destroying a TLS stream in the same turn would close it at once, which corrupts Node's pool of HTTP parsers.
 */
export function reset({ socket, stream = socket }: { socket: Socket; stream?: Socket }): void {
  // Node cannot reset a socket that is still connecting or has begun to close.
  if (socket.connecting || stream.writableEnded) stream.destroy();
  else if (!socket.destroyed) socket.resetAndDestroy();
}

/** As Linux lists it: each four bytes of the address in the processor's order, then the port. */
function endpoint(address = "::", port = 0): string {
  const bytes = Buffer.from(ipaddr.parse(address).toByteArray()).swap32();
  return `${bytes.toString("hex")}:${port.toString(16).padStart(4, "0")}`.toUpperCase();
}

/** Returns a function that says how many of the bytes written to a socket its peer has acknowledged by now. */
export function readAcknowledged(): (socket: Socket) => number {
  // Other systems do not tell, and there only Node's own queue is known.
  const table = memoize((name: string) =>
    process.platform === "linux" ? readFileSync(`/proc/net/${name}`, "latin1") : "",
  );

  return (socket) => {
    const { localAddress, localPort, remoteAddress, remotePort, remoteFamily } = socket;
    const ends = `${endpoint(localAddress, localPort)} ${endpoint(remoteAddress, remotePort)}`;
    const [, queued = "0"] =
      new RegExp(`${ends} \\w\\w (\\w+):`).exec(table(remoteFamily === "IPv6" ? "tcp6" : "tcp")) ?? [];
    return socket.bytesWritten - socket.writableLength - Number.parseInt(queued, 16);
  };
}
