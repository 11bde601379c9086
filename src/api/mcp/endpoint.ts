/** All that happens between signing in and the SDK. The SDK is loaded when the first one comes. */
import express, { type RequestHandler } from "express";
import type { Logger } from "pino";
import { Refusal } from "../../model/refusal.ts";
import { decodePayload, parseJson } from "../../operations/requests.ts";
import type { Allowance } from "../http/allowance.ts";
import { createPace } from "./pace.ts";
import type { McpServices } from "./server.ts";

/** Room for an image that is handed in. */
const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
/** A small message can have a large answer, so none is taken from whoever leaves too many unread. */
const LEAST_HELD_BYTES = 64 * 1024;

export function mcpEndpoint(
  services: Omit<McpServices, "who">,
  authenticate: RequestHandler,
  allowance: Allowance,
  about: { version: string; log: Logger },
): RequestHandler[] {
  const onlyPosts: RequestHandler = (request, response, next) =>
    request.method === "POST" ? next() : void response.set("allow", "POST").status(405).end();

  const serve: RequestHandler = async (request, response) => {
    const message = parseJson(decodePayload(request.body ?? new Uint8Array(), MAX_MESSAGE_BYTES));
    // The rate limit counts messages, so a batch would get many calls for the price of one.
    if (Array.isArray(message)) throw new Refusal("bad_request", "send one message at a time, not a batch");
    const { serveMcp } = await import("./server.ts");
    await serveMcp({ ...services, who: response.locals.who }, { request, response, message }, about);
  };

  const reserve = allowance.reserveBody(MAX_MESSAGE_BYTES, LEAST_HELD_BYTES);
  const readBody = express.raw({ type: () => true, limit: MAX_MESSAGE_BYTES });
  // Again after the wait, in which the token may have been revoked.
  return [onlyPosts, createPace(MAX_MESSAGE_BYTES), reserve, readBody, authenticate, serve];
}
