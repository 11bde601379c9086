import type { Socket } from "node:net";
import { largestGroup } from "../lib/groups.ts";

/**
 * Bounds the connections that do nothing. To turn new ones away instead would let anybody lock everybody out, so the
 * one that has been idle longest, of the address that has the most, makes way.
 */
export function createIdleSockets(most: number) {
  const idle = new Map<Socket, string | undefined>();

  function makeWay(): void {
    const [oldest] = largestGroup(idle.keys(), (socket) => idle.get(socket));
    if (oldest) idle.delete(oldest.destroy());
  }

  return {
    add(socket: Socket): void {
      if (socket.destroyed) return;
      idle.delete(socket);
      idle.set(socket, socket.remoteAddress);
      if (idle.size > most) makeWay();
    },
    /** Call this when the socket becomes busy or closes. */
    delete: (socket: Socket): void => void idle.delete(socket),
    has: (socket: Socket): boolean => idle.has(socket),
  };
}
