/** HTTP with one device on the network. Nothing that it says can lead a request elsewhere, or make one endless. */

import { readFileSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";
import { messageOf } from "../lib/errors.ts";
import { dialUrl, readAcknowledged, requestOn, reset } from "./tcp.ts";

/** A device on the network has this long for its whole reply. */
const ANSWER_MS = 5000;
const MAX_REPLY_BYTES = 512 * 1024;
const MOST_REDIRECTS = 3;
/** Reading the neighbour table costs milliseconds on a crowded network, and requests come in runs. */
const NEIGHBOURS_MS = 250;

export interface LanRequest {
  readonly url: URL;
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: Buffer | string;
  /** For the whole exchange. */
  readonly ms?: number;
  /** For a command: it must have begun to arrive by this time, on the clock of `performance.now`. */
  readonly arriveBy?: number;
}

export interface LanReply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  /** Identifies the host that answered: its certificate, else its hardware address, else its IP address. */
  readonly pin: string;
  /** This machine's address, as the device sees it. */
  readonly localAddress: string;
}

export type LanClient = (request: LanRequest) => Promise<LanReply>;

export class LanError extends Error {
  /** No byte of the request left this machine. */
  readonly unsent: boolean;

  constructor(message: string, unsent: boolean) {
    super(message);
    this.unsent = unsent;
  }
}

let neighbours = { table: "", until: 0 };

/** Empty where there is none to read: on other systems, and in some containers. */
function neighbourTable(): string {
  try {
    return readFileSync("/proc/net/arp", "latin1");
  } catch {
    return "";
  }
}

/** Known only on Linux, and only of a neighbour that has just been spoken to. */
export function hardwareAddressOf(address: string): string | undefined {
  const recent = performance.now() < neighbours.until && lookUp(neighbours.table, address);
  if (recent) return recent;
  neighbours = { table: neighbourTable(), until: performance.now() + NEIGHBOURS_MS };
  return lookUp(neighbours.table, address);
}

function lookUp(table: string, address: string): string | undefined {
  const start = table.indexOf(`\n${address} `);
  const [, , flags, mac] = start < 0 ? [] : table.slice(start + 1, start + 100).split(/\s+/);
  return flags === "0x0" ? undefined : mac;
}

function pinOf(socket: Socket, address: string): string {
  const certificate = socket instanceof TLSSocket && socket.getPeerCertificate().fingerprint256;
  const mac = !certificate && hardwareAddressOf(address);
  return certificate ? `certificate:${certificate}` : mac ? `mac:${mac}` : `host:${address}`;
}

function exchange(address: string, pinned: string | undefined, given: LanRequest): Promise<LanReply> {
  const { url, method = "GET", body = "", ms = ANSWER_MS, arriveBy = Infinity } = given;
  return new Promise((resolve, reject) => {
    const isSecure = url.protocol === "https:";
    const length = Buffer.byteLength(body);
    // Devices sign their own certificates, so the pin stands in for an authority.
    const { stream, socket } = dialUrl(url, { rejectUnauthorized: false });
    const request = requestOn({ stream, socket }, url, method, { host: url.host, ...given.headers }, length);
    let expiry: NodeJS.Timeout | undefined;
    let peer: Pick<LanReply, "pin" | "localAddress"> | undefined;
    const timer = setTimeout(() => fail(`no answer within ${ms / 1000} s`), ms).unref();
    let isOver = false;
    function end(): void {
      isOver = true;
      clearTimeout(timer);
      clearTimeout(expiry);
    }
    function fail(why: unknown): void {
      if (isOver) return;
      reject(new LanError(messageOf(why), !peer));
      reset({ stream, socket });
      end();
    }

    request.on("error", fail).on("close", () => fail("the connection closed"));
    stream.once(isSecure ? "secureConnect" : "connect", () => {
      const pin = pinOf(stream, address);
      if (pinned && pin !== pinned) return fail("another host has its address");
      const leftMs = arriveBy - performance.now();
      if (leftMs <= 0) return fail("the command expired");
      peer = { pin, localAddress: socket.localAddress ?? "" };
      const before = socket.bytesWritten;
      const cutIfStuck = () => readAcknowledged()(socket) > before || fail("the command expired on its way");
      if (leftMs < ms) expiry = setTimeout(cutIfStuck, leftMs).unref();
      request.end(body);
    });
    request.on("response", (response) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on("error", fail).on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > MAX_REPLY_BYTES) fail(`its reply is over ${MAX_REPLY_BYTES} bytes`);
        else chunks.push(chunk);
      });
      response.on("end", () => {
        if (!peer) return fail("it spoke before it was asked");
        const { statusCode: status = 0, headers } = response;
        resolve({ status, headers, body: Buffer.concat(chunks), ...peer });
        end();
        request.destroy();
      });
    });
  });
}

/** Asks as part of a command that expires in so many milliseconds. */
export function expiring(ask: LanClient, expiresInMs: number): LanClient {
  const arriveBy = performance.now() + expiresInMs;
  return (request) => ask({ ...request, arriveBy });
}

export const isAt = (url: URL, address: string): boolean =>
  /^https?:$/.test(url.protocol) && url.hostname === address && !url.username && !url.password;

/** Asks the host at this IPv4 address and no other. With a pin, nothing is sent to a host that does not match it. */
export const askerOf =
  (address: string, pin?: string): LanClient =>
  async (request) => {
    let { url } = request;
    for (let redirects = 0; ; redirects++) {
      if (!isAt(url, address)) throw new LanError(`it points at another host than ${address}`, true);
      const reply = await exchange(address, pin, { ...request, url });
      const { location = "" } = reply.headers;
      const isMoved = [301, 302, 303, 307, 308].includes(reply.status) && URL.canParse(location, url.href);
      // Only a GET is safe to make twice.
      if (!isMoved || (request.method ?? "GET") !== "GET" || redirects === MOST_REDIRECTS) return reply;
      url = new URL(location, url);
    }
  };
