/** All that happens before the SDK sees a request. The SDK is loaded when the first one comes. */
import { setTimeout as sleep } from "node:timers/promises";
import express, { type RequestHandler } from "express";
import type { Logger } from "pino";
import { Refusal, type Requester } from "../../kernel/handle.ts";
import { parseJson } from "../requests.ts";
import type { Services } from "./tool.ts";

/** Room for an image that is handed in. */
export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
const TURN_MS = 40;
const BURST_MS = 20 * TURN_MS;
/** A large message takes longer to read, so it costs more turns. */
const BYTES_PER_TURN = 64 * 1024;
const MAX_WAITING = 100;
const REFUSAL_DELAY_MS = 1000;

/** A flood waits its turn unread. To refuse it at once would only bring its next request sooner (P10). */
function createPace(): RequestHandler {
  const lines = new Map<string, { freeAt: number; waiting: number }>();
  return async (request, response, next) => {
    const { id, name } = response.locals.who as Requester;
    const line = lines.get(id) ?? { freeAt: 0, waiting: 0 };
    lines.set(id, line);
    if (line.waiting >= MAX_WAITING) {
      await sleep(REFUSAL_DELAY_MS);
      throw new Refusal("over_budget", `${name} has ${MAX_WAITING} requests waiting already`);
    }
    const bytes = Math.min(Number(request.get("content-length") ?? BYTES_PER_TURN), MAX_MESSAGE_BYTES);
    const turn = Math.max(line.freeAt, performance.now() - BURST_MS);
    line.freeAt = turn + Math.max(1, bytes / BYTES_PER_TURN) * TURN_MS;
    line.waiting++;
    if (turn > performance.now()) await sleep(turn - performance.now());
    line.waiting--;
    if (!request.socket.destroyed) next();
  };
}

export function mcpDoor(
  services: Omit<Services, "who">,
  authenticate: RequestHandler,
  about: { version: string; log: Logger },
): RequestHandler[] {
  const onlyPosts: RequestHandler = (request, response, next) =>
    request.method === "POST" ? next() : void response.set("allow", "POST").status(405).end();

  const serve: RequestHandler = async (request, response) => {
    const message = parseJson(new TextDecoder().decode(request.body));
    // Or one turn would pay for many calls.
    if (Array.isArray(message)) throw new Refusal("bad_request", "send one message at a time, not a batch");
    const { serveMcp } = await import("./server.ts");
    await serveMcp({ ...services, who: response.locals.who }, { request, response, message }, about);
  };

  const readBody = express.raw({ type: () => true, limit: MAX_MESSAGE_BYTES });
  // Again after the wait, in which the token may have been revoked.
  return [authenticate, onlyPosts, createPace(), readBody, authenticate, serve];
}
