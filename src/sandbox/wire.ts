/** One exchange with one checked address. Nothing here resolves a name or follows a redirect. */

import { createSocket } from "node:dgram";
import { isIP, isIPv6 } from "node:net";
import { inTime } from "../lib/waiting.ts";
import { dial, readAcknowledged, requestOn, reset } from "../links/tcp.ts";
import { canonicalHost } from "./addresses.ts";
import type { HttpAsk } from "./grants.ts";
import { Stop } from "./run.ts";

export const MAX_REPLY_BYTES = 256 * 1024;
const ANSWER_MS = 4000;
/** TCP has no end of message, so an answer ends when the device closes or pauses this long. */
const PAUSE_MS = 200;
/** After this long, a device that took the connection is taken to have nothing to say. */
const SILENCE_MS = 2000;
const ARRIVAL_POLL_MS = 50;

export interface Destination {
  readonly address: string;
  readonly port: number;
  readonly outside: boolean;
  readonly signal: AbortSignal;
  /** Called before the first byte of a request leaves. */
  sending(): void;
}

type Close = (isAbandoned: boolean) => void;

interface Exchange {
  take(chunk: Buffer): void;
  finish(): void;
  fail(error: unknown): void;
}

/** Collects an answer within the limits. `open` returns how to close what it opened, or abandon it. */
async function exchange({ signal }: Destination, open: (exchange: Exchange) => Close): Promise<Buffer> {
  signal.throwIfAborted();
  const chunks: Buffer[] = [];
  const closers: Close[] = [];
  let [bytes, isAbandoned] = [0, true];
  const answered = new Promise<void>((finish, fail) => {
    const abort = () => fail(signal.reason);
    signal.addEventListener("abort", abort);
    closers.push(() => signal.removeEventListener("abort", abort));
    function take(chunk: Buffer): void {
      bytes += chunk.length;
      if (bytes <= MAX_REPLY_BYTES) chunks.push(chunk);
      else fail(new Stop("too_large", `an answer has over ${MAX_REPLY_BYTES} bytes`));
    }
    closers.push(open({ take, finish, fail }));
  });
  try {
    await inTime(ANSWER_MS, answered);
    isAbandoned = false;
    return Buffer.concat(chunks);
  } finally {
    for (const close of closers) close(isAbandoned);
  }
}

export async function overHttp(to: Destination, ask: HttpAsk, headers: Record<string, string>) {
  const { url, method, body = "" } = ask;
  const length = Buffer.byteLength(body);
  const [isSecure, name] = [url.protocol === "https:", canonicalHost(url.hostname)];
  let head: { status: number; location?: string } = { status: 0 };
  const answer = await exchange(to, ({ take, finish, fail }) => {
    // Devices in the home sign their own certificates.
    const tls = { servername: isIP(name) ? "" : name, rejectUnauthorized: to.outside };
    const tcp = dial(to.address, to.port, isSecure ? tls : undefined);
    const request = requestOn(tcp, url, method, { ...headers, host: url.host }, length);
    request.on("error", fail).on("upgrade", () => fail(new Error("the answer is not HTTP")));
    tcp.stream.once(isSecure ? "secureConnect" : "connect", to.sending);
    request.on("response", (response) => {
      head = { status: response.statusCode ?? 0, location: response.headers.location };
      response.on("error", fail).on("data", take).on("end", finish);
    });
    request.end(body);
    return (isAbandoned) => (isAbandoned ? reset(tcp) : request.destroy());
  });
  return { ...head, body: answer };
}

export const overUdp = (to: Destination, data: Buffer, reply = false): Promise<Buffer> =>
  exchange(to, ({ take, finish, fail }) => {
    const socket = createSocket(isIPv6(to.address) ? "udp6" : "udp4").on("error", fail);
    // A connected UDP socket receives only from that address and port.
    socket.once("connect", () => {
      to.sending();
      socket.send(data, (error) => (error ? fail(error) : reply || finish()));
      socket.once("message", (message) => {
        if (reply) take(message);
        finish();
      });
    });
    socket.connect(to.port, to.address);
    return () => socket.close();
  });

export const overTcp = (to: Destination, data: Buffer, reply = true): Promise<Buffer> =>
  exchange(to, ({ take, finish, fail }) => {
    const { socket } = dial(to.address, to.port);
    // A plain close would still deliver unsent bytes, however late, so this waits until they have arrived.
    function finishOnceArrived(): void {
      if (socket.destroyed) return;
      if (readAcknowledged()(socket) >= data.length) finish();
      else setTimeout(finishOnceArrived, ARRIVAL_POLL_MS);
    }
    socket.once("connect", () => {
      to.sending();
      socket
        .setTimeout(SILENCE_MS)
        .write(data, (error) => (error ? fail(error) : reply || finishOnceArrived()));
    });
    socket.on("error", fail).on("end", finish).on("timeout", finishOnceArrived);
    socket.on("data", (chunk) => {
      take(chunk);
      socket.setTimeout(PAUSE_MS);
    });
    return (isAbandoned) => (isAbandoned ? reset({ socket }) : socket.destroy());
  });
