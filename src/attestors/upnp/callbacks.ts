/** Where devices send their events: one server for each local address, for as long as anyone listens. */

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { getOrInsert } from "../../lib/maps.ts";

const MAX_EVENT_BYTES = 256 * 1024;
const EVENT_MS = 5000;
const MOST_CONNECTIONS_EACH = 32;

interface Listener {
  readonly from: string;
  hear(): void;
}

interface CallbackServer {
  readonly server: Server;
  readonly port: Promise<number>;
  /** By path. */
  readonly listeners: Map<string, Listener>;
}

export type EventCallback = Awaited<ReturnType<typeof openCallback>>;

const servers = new Map<string, CallbackServer>();

function receive(
  listeners: CallbackServer["listeners"],
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const listener = listeners.get(request.url ?? "");
  const answer = (status: number) => response.writeHead(status, { Connection: "close" }).end();
  const isExpected =
    request.method === "NOTIFY" && listener && listener.from === request.socket.remoteAddress;
  if (!isExpected) return void answer(412);
  // The body is counted and dropped: an event is never evidence.
  let bytes = 0;
  request.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MAX_EVENT_BYTES) request.destroy();
  });
  request.on("end", () => {
    if (bytes > MAX_EVENT_BYTES) return;
    answer(200);
    listener.hear();
  });
}

function start(address: string): CallbackServer {
  const listeners: CallbackServer["listeners"] = new Map();
  const sockets = new Set<Socket>();
  const server = createServer((request, response) => receive(listeners, request, response));
  server.on("connection", (socket) => {
    const { remoteAddress } = socket;
    const isKnown = [...listeners.values()].some(({ from }) => from === remoteAddress);
    const others = [...sockets].filter((other) => other.remoteAddress === remoteAddress);
    if (!isKnown || others.length >= MOST_CONNECTIONS_EACH) return void socket.destroy();
    const timer = setTimeout(() => socket.destroy(), EVENT_MS).unref();
    sockets.add(socket.unref());
    socket.on("close", () => {
      clearTimeout(timer);
      sockets.delete(socket);
    });
  });
  // A failed connection is ignored, since an event is only a hint to poll.
  server.on("error", () => {});
  const port = once(server.listen(0, address).unref(), "listening").then(
    () => (server.address() as AddressInfo).port,
  );
  return { server, port, listeners };
}

/** A secret URL at `address` that only the host `from` can use. It rejects if it cannot listen there. */
export async function openCallback(address: string, from: string, hear: () => void) {
  const shared = getOrInsert(servers, address, () => start(address));
  const path = `/${randomBytes(16).toString("hex")}`;
  shared.listeners.set(path, { from, hear });
  function close(): void {
    if (!shared.listeners.delete(path) || shared.listeners.size > 0) return;
    servers.delete(address);
    shared.server.close().closeAllConnections();
  }
  try {
    return { url: `http://${address}:${await shared.port}${path}`, close };
  } catch (error) {
    close();
    throw error;
  }
}
