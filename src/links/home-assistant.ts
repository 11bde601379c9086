/** A connection to Home Assistant, with the deadlines and the readable errors that its client library lacks. */

import { setTimeout as sleep } from "node:timers/promises";
import { createConnection, type HaWebSocket, type MessageBase } from "home-assistant-js-websocket";
import WebSocket from "ws";
import { messageOf } from "../lib/errors.ts";
import type { Params } from "../lib/json.ts";
import { inTime } from "../lib/waiting.ts";
import { readAtMost } from "./body.ts";
import { askHttp } from "./http.ts";
import { dialUrl, reset, startOn, type TcpConnection } from "./tcp.ts";

const LOGIN_MS = 5000;
const ANSWER_MS = 30_000;
const PING_EVERY_MS = 15_000;
const PONG_MS = 8000;
const RETRY_MS = [250, 1000, 1000, 2000, 5000];
/** Home Assistant can ban an address that keeps offering a bad token. */
const BAD_TOKEN_RETRY_MS = 300_000;

export interface Access {
  readonly url: string;
  readonly token: string;
}

/** An error that Home Assistant returned. `code` is one of its error codes, such as `not_found`. */
export class HaError extends Error {
  readonly code: string;
  /** The action that does not exist, if that is what went wrong. */
  readonly missingAction: string | undefined;

  constructor(code: string, message: string, missingAction?: string) {
    super(message);
    this.code = code;
    this.missingAction = missingAction;
  }
}

function toError(error: unknown): Error {
  if (error instanceof Error) return error;
  const { code, message, translation_key: key, translation_placeholders } = Object(error) as Params;
  if (typeof code !== "string") return new Error("the connection was lost");
  const { domain, service } = Object(translation_placeholders) as Params;
  return new HaError(code, String(message), key === "service_not_found" ? `${domain}.${service}` : undefined);
}

const answered = <T>(work: Promise<T>, ms: number) =>
  inTime(ms, work).catch((error) => Promise.reject(toError(error)));

function signIn({ url, token }: Access, tcp: TcpConnection, signal?: AbortSignal): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    const address = `${url.replace(/^http/, "ws")}/api/websocket`;
    const socket = startOn(
      tcp,
      (createConnection) => new WebSocket(address, { perMessageDeflate: false, createConnection }),
    );
    const fail = (error: Error) => {
      reject(error);
      if (socket.readyState === WebSocket.OPEN) reset(tcp);
      else socket.terminate();
    };
    const abort = () => fail(new Error("the hub is stopping"));
    const timer = setTimeout(() => fail(new Error(`no answer within ${LOGIN_MS / 1000} s`)), LOGIN_MS);
    signal?.addEventListener("abort", abort);
    // The Supervisor's proxy refuses the upgrade until Home Assistant has finished starting.
    socket.on("unexpected-response", (_, { statusCode }) =>
      fail(new Error(statusCode === 502 ? "it is down, or still starting" : `it answered ${statusCode}`)),
    );
    socket.on("error", fail).once("close", () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      reject(new Error("the connection closed"));
    });
    socket.on("message", function greet(data) {
      try {
        const { type, ha_version } = JSON.parse(String(data)) as { type?: string; ha_version?: string };
        if (type === "auth_required") socket.send(JSON.stringify({ type: "auth", access_token: token }));
        if (type === "auth_invalid") fail(new HaError("unauthorized", "the token was not accepted"));
        if (type !== "auth_ok") return;
        clearTimeout(timer);
        resolve(Object.assign(socket.off("message", greet), { haVersion: ha_version }));
      } catch {
        fail(new Error("what answers there is not Home Assistant"));
      }
    });
  });
}

/**
 * Gives each message a task of its own, so that a call's result is acted on before the event that followed it.
 * Those that came together still share one commit of the ledger. With `allowSynchronousEvents`, each would wait for one.
 */
const withMessagesApart = (socket: WebSocket) =>
  Object.assign(socket, {
    emit(event: string | symbol, ...args: unknown[]): boolean {
      const emit = () => WebSocket.prototype.emit.call(socket, event, ...args);
      return event === "message" || event === "close" ? !!setImmediate(emit) : emit();
    },
  });

/** Events carry whatever anyone in the house has put into them. One that trips a listener must not stop the hub. */
const contained =
  <T>(listener: (event: T) => unknown) =>
  async (event: T) => {
    try {
      await listener(event);
    } catch (error) {
      process.emitWarning(`An event from Home Assistant could not be handled: ${messageOf(error)}`);
    }
  };

export type Session = Awaited<ReturnType<typeof openSession>>;

/** A session ends with its socket, so no call is ever carried over to a later one. */
export async function openSession(access: Access, signal?: AbortSignal) {
  const tcp = dialUrl(new URL(access.url));
  const socket = withMessagesApart(await signIn(access, tcp, signal));
  const close = () => reset(tcp);
  const connection = await createConnection({ createSocket: async () => socket as unknown as HaWebSocket });
  const ended = new Promise<void>((resolve) => socket.once("close", () => resolve()));
  connection.addEventListener("disconnected", () => connection.close());

  /** The pong arrives after every earlier event. A connection that does not answer is closed. */
  const ping = () =>
    answered(connection.ping(), PONG_MS).then(
      () => true,
      () => {
        close();
        return false;
      },
    );
  const headers = { authorization: `Bearer ${access.token}` };
  const heartbeat = setInterval(ping, PING_EVERY_MS);
  void ended.then(() => clearInterval(heartbeat));

  /** For the little that only the REST API has. */
  async function rest(method: string, path: string, body?: object): Promise<unknown> {
    const response = await askHttp(`${access.url}/api/${path}`, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (!response.ok) throw new HaError(String(response.status), response.statusText);
    return JSON.parse(response.text);
  }

  /** The deadline covers the whole body. A redirect is not followed, since it could lead anywhere. */
  async function download(path: string, maxBytes: number, ms: number): Promise<Buffer> {
    const signal = AbortSignal.timeout(ms);
    try {
      const { ok, status, body } = await fetch(access.url + path, { headers, signal, redirect: "manual" });
      if (ok) return await readAtMost(body, maxBytes, "it");
      await body?.cancel();
      throw new HaError(String(status), `Home Assistant answered ${status}`);
    } catch (error) {
      throw signal.aborted ? new Error(`no answer within ${ms / 1000} s`) : error;
    }
  }

  return {
    download,
    version: connection.haVersion,
    ended,
    ping,
    close,
    ask: (message: MessageBase) => answered(connection.sendMessagePromise<unknown>(message), ANSWER_MS),
    subscribe: <T>(message: MessageBase, listener: (event: T) => void) =>
      answered(connection.subscribeMessage(contained(listener), message, { resubscribe: false }), ANSWER_MS),
    get: (path: string) => rest("GET", path),
    post: (path: string, body: object) => rest("POST", path, body),
    delete: (path: string) => rest("DELETE", path),
  };
}

export interface SessionUser {
  /** Resolves once it is set up. If it throws, the session is ended and another is tried. */
  begin(session: Session): Promise<void>;
  disconnected(why: string): void;
}

/** Opens one session after another until it is stopped. `tried` resolves when the first try is over. */
export function keepConnected(access: Access, users: readonly SessionUser[]) {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run(onTried: () => void): Promise<void> {
    for (let failures = 0; !signal.aborted; failures++) {
      let session: Session | undefined;
      let why = "the connection closed";
      let badToken = false;
      try {
        session = await openSession(access, signal);
        for (const user of users) await user.begin(session);
        failures = 0;
        onTried();
        await session.ended;
      } catch (error) {
        why = messageOf(error);
        badToken = !session && error instanceof HaError;
      }
      session?.close();
      if (!signal.aborted) for (const user of users) user.disconnected(why);
      onTried();
      const wait = badToken ? BAD_TOKEN_RETRY_MS : (RETRY_MS[failures] ?? RETRY_MS.at(-1));
      await sleep(wait, undefined, { signal }).catch(() => {});
    }
  }

  return { tried: new Promise<void>((resolve) => void run(resolve)), stop: () => stopping.abort() };
}

/** Calls an action such as `notify.phone`. `more` adds to the message, a target for example. */
export function callService({ ask }: Session, action: string, service_data: object, more: object = {}) {
  const [domain, service] = action.split(".");
  return ask({ type: "call_service", domain, service, service_data, ...more });
}
