/** Keeps a command from reaching a client of the embedded broker after it has expired (P4). */
import type { Socket } from "node:net";
import { readAcknowledged } from "./tcp.ts";

interface Delivery {
  readonly socket: Socket;
  /** It has arrived once the client has acknowledged this many bytes. */
  readonly end: number;
  readonly arriveBy: number;
}

/** `late` must reset the socket, since only a TCP reset discards a command that is still queued. */
export function createDeliveries(late: (socket: Socket) => void) {
  let open: Delivery[] = [];
  let timer: { readonly at: number; readonly handle: NodeJS.Timeout } | undefined;

  /** One check covers every pending delivery, so a stream of commands needs few of them. */
  function check(): void {
    timer = undefined;
    const acknowledgedBy = readAcknowledged();
    const sockets = new Set(open.flatMap(({ socket }) => (socket.destroyed ? [] : socket)));
    const acknowledged = new Map(Array.from(sockets, (socket) => [socket, acknowledgedBy(socket)]));
    open = open.filter(({ socket, end }) => (acknowledged.get(socket) ?? Infinity) < end);
    for (const { socket, arriveBy } of open) {
      if (arriveBy <= performance.now()) late(socket);
      else checkAt(arriveBy);
    }
  }

  function checkAt(at: number): void {
    if (timer && timer.at <= at) return;
    clearTimeout(timer?.handle);
    timer = { at, handle: setTimeout(check, at - performance.now()).unref() };
  }

  return {
    /** A command has just been written to this socket. */
    written(socket: Socket, arriveBy: number): void {
      open.push({ socket, end: socket.bytesWritten, arriveBy });
      checkAt(arriveBy);
    },
    isAwaited: (socket: Socket) => open.some((delivery) => delivery.socket === socket),
  };
}
