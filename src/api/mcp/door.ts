/** All that happens before the SDK sees a request. The SDK is loaded when the first one comes. */
import express, { type RequestHandler } from "express";
import type { Logger } from "pino";
import { Refusal } from "../../kernel/handle.ts";
import { decode, parseJson } from "../requests.ts";
import { createPace } from "./pace.ts";
import type { Services } from "./tool.ts";

/** Room for an image that is handed in. */
const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;

export function mcpDoor(
  services: Omit<Services, "who">,
  authenticate: RequestHandler,
  about: { version: string; log: Logger },
): RequestHandler[] {
  const onlyPosts: RequestHandler = (request, response, next) =>
    request.method === "POST" ? next() : void response.set("allow", "POST").status(405).end();

  const serve: RequestHandler = async (request, response) => {
    const message = parseJson(decode(request.body ?? new Uint8Array(), MAX_MESSAGE_BYTES));
    // Or one turn would pay for many calls.
    if (Array.isArray(message)) throw new Refusal("bad_request", "send one message at a time, not a batch");
    const { serveMcp } = await import("./server.ts");
    await serveMcp({ ...services, who: response.locals.who }, { request, response, message }, about);
  };

  const readBody = express.raw({ type: () => true, limit: MAX_MESSAGE_BYTES });
  // Again after the wait, in which the token may have been revoked.
  return [authenticate, onlyPosts, createPace(MAX_MESSAGE_BYTES), readBody, authenticate, serve];
}
