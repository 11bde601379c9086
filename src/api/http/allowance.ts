/** What one requester may hold of the hub at a time: requests, and memory for their bodies and answers (P10). */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { RequestHandler, Response } from "express";
import { oneAtATime } from "../../lib/waiting.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";

/** More than the commands that a budget allows at once, so that those who wait for theirs leave room for a lock. */
const MOST_REQUESTS = 2000;
const MOST_BYTES = 64 * 1024 * 1024;
/** A command, or an answer of about this size, is never refused for what else its requester holds. */
const SMALL_BYTES = 16 * 1024;
const NOTICED_MS = 10;

interface Account {
  /** The bytes that each has reserved. */
  readonly requests: Map<Response, number>;
  readonly inTurn: ReturnType<typeof oneAtATime>;
}

export type Allowance = ReturnType<typeof createAllowance>;

export function createAllowance() {
  const accounts = new Map<string, Account>();
  const working = new WeakMap<Response, Promise<unknown>>();
  const whoAsked = (response: Response): Requester | undefined => response.locals.who;

  const admit: RequestHandler = (request, response, next) => {
    if (request.socket.destroyed) return;
    const { id, name } = whoAsked(response) as Requester;
    const account = accounts.get(id) ?? { requests: new Map(), inTurn: oneAtATime() };
    if (account.requests.size >= MOST_REQUESTS)
      throw new Refusal("over_budget", `${name} has ${MOST_REQUESTS} requests under way already`);
    accounts.set(id, account);
    account.requests.set(response, 0);
    response.once("close", async () => {
      await working.get(response)?.catch(() => {});
      account.requests.delete(response);
      if (account.requests.size === 0) accounts.delete(id);
    });
    if (request.method !== "GET") return next();
    // A long list takes a while to make, so everybody else gets as long before the requester's next.
    void account.inTurn(async () => {
      if (request.socket.destroyed) return;
      const began = performance.now();
      next();
      await nextTurn();
      const took = performance.now() - began;
      if (took > NOTICED_MS) await sleep(took);
    });
  };

  /** Throws if the requester's unfinished uploads and unread answers have taken its room. */
  function reserve(response: Response, bytes: number): void {
    const who = whoAsked(response);
    const requests = who && accounts.get(who.id)?.requests;
    if (!requests?.has(response)) return;
    const held = () => [...requests].reduce((sum, [one, own]) => sum + Math.max(own, one.writableLength), 0);
    if (bytes > SMALL_BYTES && held() >= MOST_BYTES)
      throw new Refusal("over_budget", `${who?.name} has too many unfinished uploads or unread answers`);
    requests.set(response, bytes);
  }

  return {
    admit,
    reserve,

    /** A body that is packed, or of no stated length, may be as large as its `limit`. */
    reserveBody:
      (limit: number, least = 0): RequestHandler =>
      (request, response, next) => {
        const isUnknown = request.get("transfer-encoding") ?? request.get("content-encoding");
        const bytes = isUnknown ? limit : Math.min(Number(request.get("content-length") ?? 0), limit);
        reserve(response, Math.max(bytes, least));
        next();
      },

    /** A request counts until this work has ended, even if its client has gone. */
    during<T>(response: Response, work: T | Promise<T>): Promise<T> {
      const result = Promise.resolve(work);
      working.set(response, result);
      return result;
    },
  };
}
