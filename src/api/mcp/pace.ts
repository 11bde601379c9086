import { setTimeout as sleep } from "node:timers/promises";
import type { RequestHandler } from "express";
import { createBuckets } from "../../lib/buckets.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";

const RATE = { perMinute: 25 * 60, burst: 20 };
/** A large message takes longer to read, so it counts as several. */
const BYTES_PER_REQUEST = 64 * 1024;
/** This many of one requester's wait their turn, and the rest are refused. */
const MAX_WAITING = 100;
const REFUSAL_DELAY_MS = 1000;

/** Requests over the rate wait before their bodies are read. A quick refusal would only speed up a flood (P10). */
export function createPace(maxBytes: number): RequestHandler {
  const buckets = createBuckets(performance);
  const queues = new Map<string, { waiting: number }>();
  return async (request, response, next) => {
    const { id, name } = response.locals.who as Requester;
    const queue = queues.get(id) ?? { waiting: 0 };
    queues.set(id, queue);
    if (queue.waiting >= MAX_WAITING) {
      await sleep(REFUSAL_DELAY_MS);
      throw new Refusal("over_budget", `${name} has ${MAX_WAITING} requests waiting already`);
    }
    const bytes = Math.min(Number(request.get("content-length") ?? 0), maxBytes);
    const waitMs = buckets.reserve({ key: id, ...RATE, cost: Math.max(1, bytes / BYTES_PER_REQUEST) });
    queue.waiting++;
    if (waitMs > 0) await sleep(waitMs);
    queue.waiting--;
    if (!request.socket.destroyed) next();
  };
}
