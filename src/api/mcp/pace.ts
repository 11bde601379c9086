import { setTimeout as sleep } from "node:timers/promises";
import type { RequestHandler } from "express";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";

const TURN_MS = 40;
const BURST_MS = 20 * TURN_MS;
/** A large message takes longer to read, so it costs more turns. */
const BYTES_PER_TURN = 64 * 1024;
const MAX_WAITING = 100;
const REFUSAL_DELAY_MS = 1000;

/** A flood waits its turn unread. To refuse it at once would only bring its next request sooner (P10). */
export function createPace(maxBytes: number): RequestHandler {
  const lines = new Map<string, { freeAt: number; waiting: number }>();
  return async (request, response, next) => {
    const { id, name } = response.locals.who as Requester;
    const line = lines.get(id) ?? { freeAt: 0, waiting: 0 };
    lines.set(id, line);
    if (line.waiting >= MAX_WAITING) {
      await sleep(REFUSAL_DELAY_MS);
      throw new Refusal("over_budget", `${name} has ${MAX_WAITING} requests waiting already`);
    }
    const bytes = Math.min(Number(request.get("content-length") ?? BYTES_PER_TURN), maxBytes);
    const turn = Math.max(line.freeAt, performance.now() - BURST_MS);
    line.freeAt = turn + Math.max(1, bytes / BYTES_PER_TURN) * TURN_MS;
    line.waiting++;
    if (turn > performance.now()) await sleep(turn - performance.now());
    line.waiting--;
    if (!request.socket.destroyed) next();
  };
}
