/** What a connection may hold of the hub before, and apart from, anybody's signing in. */
import { createServer } from "node:http";
import type { Socket } from "node:net";
import type { RequestHandler } from "express";
import { createIdleSockets } from "../../links/idle-sockets.ts";

/** A program that asks many things at once opens all its connections before it sends on any. */
const MOST_IDLE = 2000;
const MOST_PIPELINED = 32;
/** A client that has not read its answer for this long, or up to twice this, loses its connection. */
const STALLED_MS = 30_000;

export type Connections = ReturnType<typeof createConnections>;

export function createConnections() {
  /** Those that serve no request of someone who has signed in. */
  const idle = createIdleSockets(MOST_IDLE);
  const pipelined = new WeakMap<Socket, number>();

  const server = createServer()
    .on("connection", (socket) => idle.add(socket.once("close", () => idle.delete(socket))))
    // Silence is no fault while the hub itself is working on the answer.
    .setTimeout(STALLED_MS, (socket) => {
      if (idle.has(socket) || socket.writableLength > 0) socket.destroy();
    });

  /** Node would start all of a connection's pipelined requests at once, and keep their answers. */
  const inOrder: RequestHandler = ({ socket }, response, next) => {
    if (response.socket) return next();
    const count = (change: number) => pipelined.set(socket, (pipelined.get(socket) ?? 0) + change);
    count(1);
    if ((pipelined.get(socket) ?? 0) > MOST_PIPELINED) socket.destroy();
    response.once("socket", () =>
      setImmediate(() => {
        count(-1);
        if (!socket.destroyed) next();
      }),
    );
  };

  /** Keeps the connection until the answer is out. */
  const keep: RequestHandler = ({ socket }, response, next) => {
    idle.delete(socket);
    response.once("close", () => idle.add(socket));
    next();
  };

  return { server, inOrder, keep };
}
