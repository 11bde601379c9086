import { parseCookie } from "cookie";
import type { Request } from "express";
import { z } from "zod";
import { type Handle, Refusal, type Requester } from "../../kernel/handle.ts";
import { route } from "./route.ts";

const COOKIE = "attest_hub";

/** The cookie only reads, so a page on another site cannot act with it. */
export function identify(hub: Handle, request: Request): Requester | undefined {
  const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
  const token =
    bearer ?? (request.method === "GET" ? parseCookie(request.headers.cookie ?? "")[COOKIE] : undefined);
  return token ? hub.policy.authenticate(token) : undefined;
}

export const signInRoute = route({
  method: "get",
  path: "/sign-in",
  summary: "Let a browser read as this token's holder, and show the latest receipts",
  open: true,
  query: z.object({ token: z.string() }),
  handle({ hub, query, response }) {
    if (!hub.policy.authenticate(query.token)) throw new Refusal("forbidden", "this token is not known");
    response.cookie(COOKIE, query.token, { httpOnly: true, sameSite: "strict" }).redirect("api/receipts");
  },
});
