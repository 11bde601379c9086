/** Stands between the embedded broker and its sockets, so that no client can stall it or fill its memory. */

import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { addTo } from "../lib/maps.ts";
import { reset } from "./tcp.ts";

const MAX_CONNECT_BYTES = 64 * 1024;
/** Zigbee2MQTT's list of 300 devices takes some 3 MB. */
const MAX_PACKET_BYTES = 20 * 1024 * 1024;
/** For all clients together: packets that have not arrived whole, and what has not been read yet. */
const MAX_HELD_BYTES = 48 * 1024 * 1024;
/** A client that buffers less than this is normal, and is left out of the total. */
const LITTLE_BYTES = 16 * 1024;
/** Node's memory overhead for each pending write, which is more than most messages take themselves. */
const WRITE_BYTES = 256;

/** Follows the lengths in a stream of MQTT packets. Aedes would first gather a packet of up to 256 MB. */
function createFraming() {
  let limit = MAX_CONNECT_BYTES;
  /** Bytes of the present packet's header that have been read, and of its body. */
  let [headerBytes, length, bodyBytes] = [0, 0, 0];
  let isInBody = false;

  return {
    unfinished: () => bodyBytes,
    /** False if the chunk announces a packet that is too large. */
    admits(chunk: Buffer): boolean {
      for (let at = 0; at < chunk.length; ) {
        if (isInBody) {
          const taken = Math.min(length - bodyBytes, chunk.length - at);
          at += taken;
          bodyBytes += taken;
        } else {
          // After the packet's type comes its length, seven bits in each byte.
          const byte = chunk[at++] as number;
          if (headerBytes++ === 0) continue;
          length += (byte & 0x7f) * 128 ** (headerBytes - 2);
          if (length > limit || headerBytes > 5) return false;
          isInBody = byte < 0x80;
        }
        if (!isInBody || bodyBytes < length) continue;
        [headerBytes, length, bodyBytes, isInBody, limit] = [0, 0, 0, false, MAX_PACKET_BYTES];
      }
      return true;
    },
  };
}

/** `dropped` hears why a client was disconnected. */
export function createBrokerConnections(dropped: (socket: Socket, why: string) => void) {
  const held = new Map<Socket, () => number>();
  /** A large payload is one buffer for all its subscribers. This is how many of them have yet to read it. */
  const readers = new Map<Buffer, number>();

  function drop(socket: Socket, why: string): void {
    if (held.delete(socket)) dropped(socket, why);
    reset({ socket });
  }

  function dropLargestIfFull(): void {
    const all = Array.from(held, ([socket, bytes]) => ({ socket, bytes: bytes() }));
    let total = all.reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [payload, count] of readers) total -= (count - 1) * payload.length;
    if (total <= MAX_HELD_BYTES) return;
    const largest = all.reduce((a, b) => (b.bytes > a.bytes ? b : a));
    drop(largest.socket, "it has stopped reading, or does not finish what it sends");
  }

  /** Wraps the socket for Aedes, which would otherwise stall every client while one is slow to read. */
  function accept(socket: Socket, hasCommands: () => boolean): Duplex {
    const framing = createFraming();
    let writes = 0;
    const bytes = () => socket.writableLength + writes * WRITE_BYTES + framing.unfinished();
    function write(chunk: Buffer): void {
      const isLarge = chunk.length > LITTLE_BYTES;
      writes++;
      if (isLarge) addTo(readers, chunk, 1);
      socket.write(chunk, () => {
        writes--;
        if (isLarge) addTo(readers, chunk, -1);
      });
    }
    const stream = new Duplex({
      writableHighWaterMark: Number.MAX_SAFE_INTEGER,
      read: () => void socket.resume(),
      writev(chunks, done) {
        const parts: Buffer[] = chunks.map(({ chunk }) => chunk);
        const hasLarge = parts.some(({ length }) => length > LITTLE_BYTES);
        for (const part of hasLarge ? parts : [Buffer.concat(parts)]) write(part);
        if (bytes() > LITTLE_BYTES) dropLargestIfFull();
        done();
      },
      destroy(_, done) {
        // A device that comes back must not get the commands of its old connection.
        if (hasCommands()) reset({ socket });
        else socket.destroy();
        done();
      },
    });
    held.set(socket, bytes);
    socket.on("data", (chunk) => {
      if (!framing.admits(chunk)) return drop(socket, "it sent a packet that is too large");
      if (!stream.push(chunk)) socket.pause();
      if (bytes() > LITTLE_BYTES) dropLargestIfFull();
    });
    socket.on("error", () => {}).once("end", () => stream.push(null));
    socket.once("close", () => {
      held.delete(socket);
      // After a clean end, Aedes still reads the last packets.
      if (!socket.readableEnded) stream.destroy();
    });
    return stream;
  }

  return { accept, drop, sockets: () => [...held.keys()] };
}
