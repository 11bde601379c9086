/** Turns a token, or a Home Assistant login, into a session. */

import { parseCookie } from "cookie";
import { z } from "zod";
import { Refusal } from "../../model/refusal.ts";
import type { HttpCall } from "../../operations/operation.ts";
import * as schemas from "../../operations/schemas.ts";
import { COOKIE, OWN_PAGE_HEADER } from "./identify.ts";
import { type HttpServices, operation } from "./services.ts";

const PANEL_SESSION_MS = 7 * 24 * 3600_000;
/** The card signs in again by itself, so a user who has left Home Assistant's page does not stay long. */
const CARD_SESSION_MS = 3600_000;

const secret = z.string().trim().min(1).max(4096);
const proofSchema = z.union([
  z.strictObject({ token: secret }),
  z.strictObject({ home_assistant_token: secret }),
  z.strictObject({ code: secret, client_id: z.url().max(2000) }),
]);

type Proof = z.infer<typeof proofSchema>;
type AnyCall = HttpCall & HttpServices;

async function openSession({ hub, home, identifier, request }: AnyCall, proof: Proof, ms: number) {
  const session = await identifier.guess(request, JSON.stringify(proof), async () => {
    if ("token" in proof) return hub.policy.openSession(proof, ms);
    // The Supervisor's proxy would vouch for any add-on's token, as an administrator's.
    if (!home?.loginUrl)
      throw new Refusal("conflict", "this hub takes no login of Home Assistant's; use ingress, or a token");
    const user = await home.users.vouch(proof);
    return user && hub.policy.openSession({ user }, ms);
  });
  if (!session) throw new Refusal("unauthorized", "that does not sign anyone in");
  return session;
}

async function setCookie(call: AnyCall, proof: Proof): Promise<void> {
  const session = await openSession(call, proof, PANEL_SESSION_MS);
  const secure = call.request.get("x-forwarded-proto") === "https";
  const options = { httpOnly: true, sameSite: "strict", maxAge: PANEL_SESSION_MS, secure } as const;
  call.response.cookie(COOKIE, session, options);
}

/** Keeps another site from signing a browser out, or in as someone else. */
function assertOwnPage({ request }: AnyCall): void {
  if (!request.get(OWN_PAGE_HEADER)) throw new Refusal("forbidden", `send the header ${OWN_PAGE_HEADER}`);
}

export const signInRoutes = [
  operation({
    method: "get",
    path: "/sign-in",
    summary: "Sign a browser in with a token, and open the panel",
    open: true,
    query: z.object({ token: secret }),
    async handle(call) {
      if (call.request.get("sec-fetch-site") === "cross-site")
        throw new Refusal("forbidden", "paste this link into the address bar");
      await setCookie(call, call.query);
      call.response.redirect("./");
    },
  }),
  operation({
    method: "get",
    path: "/api/sign-in",
    summary: "Where Home Assistant's own login is, if there is one",
    open: true,
    answer: z.object({ home_assistant: z.string().nullable() }),
    handle: ({ home }) => ({ home_assistant: home?.loginUrl ?? null }),
  }),
  operation({
    method: "post",
    path: "/api/sign-in",
    summary: "Sign a browser in, with a token or with a code from Home Assistant's login",
    open: true,
    body: proofSchema,
    handle(call) {
      assertOwnPage(call);
      return setCookie(call, call.body());
    },
  }),
  operation({
    method: "delete",
    path: "/api/sign-in",
    summary: "Sign a browser out",
    open: true,
    handle(call) {
      assertOwnPage(call);
      call.hub.policy.endSession(parseCookie(call.request.get("cookie") ?? "")[COOKIE] ?? "");
      call.response.clearCookie(COOKIE);
    },
  }),
  operation({
    method: "post",
    path: "/api/sessions",
    summary: "Trade a Home Assistant user's access token for a bearer token that lasts an hour",
    open: true,
    body: z.strictObject({ home_assistant_token: secret }),
    answer: z.object({ token: z.string() }),
    handle: async (call) => ({ token: await openSession(call, call.body(), CARD_SESSION_MS) }),
  }),
  operation({
    method: "get",
    path: "/api/me",
    summary: "Who you are",
    answer: schemas.me,
    handle: ({ who: { id, name, role } }) => ({ id, name, role }),
  }),
];
