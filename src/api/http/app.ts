import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import express, { type ErrorRequestHandler, type RequestHandler, type Response } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { messageOf } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { deviceOperations } from "../../operations/devices.ts";
import { type HttpRoute, type Operation, provide } from "../../operations/operation.ts";
import {
  check,
  decodePayload,
  label,
  MAX_PAYLOAD_BYTES,
  parseJson,
  tooLarge,
} from "../../operations/requests.ts";
import { asRefusal } from "../disk.ts";
import { type Card, sourceOf } from "../home-assistant/card.ts";
import { mcpEndpoint } from "../mcp/endpoint.ts";
import { agentRoutes } from "./agent-routes.ts";
import { createAllowance } from "./allowance.ts";
import { approvalRoutes } from "./approval-routes.ts";
import { commandRoutes } from "./command-routes.ts";
import type { Connections } from "./connections.ts";
import { createEventsRoute } from "./events.ts";
import { createIdentifier } from "./identify.ts";
import { installationRoutes } from "./installation-routes.ts";
import { describeApi } from "./openapi.ts";
import { peopleRoutes } from "./people-routes.ts";
import { policyRoutes } from "./policy-routes.ts";
import type { HttpServices } from "./services.ts";
import { signInRoutes } from "./sign-in.ts";
import { statusRoutes } from "./status-routes.ts";
import { STATUS_OF } from "./statuses.ts";
import { GUESS_EVERY_MS } from "./throttle.ts";

const NOBODY: Requester = { id: "", name: "nobody", role: "guest", devices: [] };

export interface HttpAppNeeds extends Omit<HttpServices, "identifier"> {
  /** The features' own. */
  readonly operations: readonly Operation[];
  /** What an agent gets over MCP. It approves nothing. */
  readonly agentsHub: Handle;
  /** The Supervisor's address, if there is one. */
  readonly ingressPeer?: string;
  /** The folder of the built panel. */
  readonly panel: string;
  readonly card: Promise<Card>;
  readonly connections: Connections;
  readonly version: string;
  readonly log: Logger;
}

const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  // Under ingress the panel's frame has Home Assistant's own origin.
  "content-security-policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'self'",
  // For the card, which is on Home Assistant's origin. With a wildcard, browsers let no cookie be used from there.
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "authorization, content-type",
  "access-control-allow-methods": "GET, POST, PUT, DELETE",
  "access-control-max-age": "7200",
};

const pathSchema = z.object({ id: label.default("") });

/** Express would put U+FFFD in a query in place of what it cannot decode. */
const checkUrl: RequestHandler = ({ url }, _, next) => {
  try {
    decodeURIComponent(url);
  } catch {
    throw new Refusal("bad_request", "the URL is not percent-encoded UTF-8");
  }
  next();
};

const PIECE = 100;
/** About what a device or a receipt takes while its list is on the way. */
const ITEM_BYTES = 1024;

/** A large house's devices, as one string and one buffer, would be a tenth of the hub's memory. */
async function* piecesOf(list: readonly unknown[]) {
  for (let from = 0; from < list.length; from += PIECE) {
    yield (from > 0 ? "," : "[") + JSON.stringify(list.slice(from, from + PIECE)).slice(1, -1);
    await nextTurn();
  }
  yield "]";
}

const fail = (response: Response, status: number, error: string, message: string) =>
  void response.status(status).json({ error, message });

export function createApp(needs: HttpAppNeeds) {
  const { hub, agentsHub, home, installations, documents, panel, card, connections, version, log } = needs;
  const identifier = createIdentifier(hub, needs.ingressPeer);
  const allowance = createAllowance();
  const own = [
    statusRoutes,
    signInRoutes,
    commandRoutes,
    approvalRoutes,
    peopleRoutes,
    agentRoutes,
    policyRoutes,
    installationRoutes,
    createEventsRoute(hub),
  ].flat();
  const operations = [
    ...provide({ hub: agentsHub }, deviceOperations),
    ...provide({ hub, home, installations, documents, identifier }, own),
    ...needs.operations,
  ];
  const routes = operations.flatMap(({ route }) => route ?? []);
  const tools = operations.flatMap(({ tool }) => tool ?? []);
  let description: object | undefined;
  routes.push({
    method: "get",
    path: "/api/openapi.json",
    summary: "This description",
    open: true,
    answer: z.looseObject({}),
    handle: () => (description ??= describeApi(routes, version)),
  });

  const authenticate: RequestHandler = async (request, response, next) => {
    response.locals.who = await identifier.identify(request, () => home?.users.refresh());
    if (!response.locals.who)
      throw new Refusal("unauthorized", "send a known token as Authorization: Bearer <token>");
    next();
  };
  const signIn = [authenticate, allowance.admit, connections.keep];

  function stepsOf(one: HttpRoute): RequestHandler[] {
    const { open, streamed, upload: limit = MAX_PAYLOAD_BYTES } = one;
    // Whatever its content type: `curl -d` calls JSON a form.
    const readBody = streamed ? [] : [allowance.reserveBody(limit), express.raw({ type: () => true, limit })];
    // Again after the wait for a turn or the body, in which the token may have been revoked.
    return open ? [...readBody, serve(one)] : [...signIn, ...readBody, authenticate, serve(one)];
  }

  const serve =
    (route: HttpRoute): RequestHandler =>
    async (request, response) => {
      const { method, query = z.unknown(), body = z.unknown(), optionalBody, upload, handle } = route;
      if (upload && request.body && request.is("text/plain"))
        check(z.string(), decodePayload(request.body, upload));
      if (request.socket.destroyed) return;
      const reserve = (bytes: number) => allowance.reserve(response, bytes);
      const who: Requester = response.locals.who ?? NOBODY;
      const payload: Uint8Array = request.body ?? new Uint8Array();
      const work = handle({
        reserve,
        who,
        isStill: () => identifier.isStill(request, who),
        id: check(pathSchema, request.params).id,
        query: check(query, request.query),
        body: () => check(body, optionalBody && !payload.length ? {} : parseJson(decodePayload(payload))),
        request,
        response,
      });
      const answer = await allowance.during(response, work);
      if (answer === undefined) return void (response.headersSent || response.status(204).end());
      const json = Array.isArray(answer) && answer.length > PIECE ? answer : JSON.stringify(answer);
      // The answer to anything else tells what was done, so it is never refused.
      if (method === "get") reserve(json.length * (Array.isArray(json) ? ITEM_BYTES : 1));
      if (Array.isArray(json)) await pipeline(piecesOf(json), response.type("json")).catch(() => {});
      else response.type("json").send(json);
    };

  const onError: ErrorRequestHandler = (thrown, _request, response, _next) => {
    const status = Number(Object(thrown).status);
    const error = status === 413 ? tooLarge(thrown.limit) : (asRefusal(thrown) ?? thrown);
    if (error.reason === "unauthorized") response.set("www-authenticate", "Bearer");
    if (error.reason === "too_many_guesses") response.set("retry-after", String(GUESS_EVERY_MS / 1000));
    if (error instanceof Refusal) return fail(response, STATUS_OF[error.reason], error.reason, error.message);
    if (status >= 400 && status < 500) return fail(response, status, "bad_request", messageOf(error));
    log.error(error, "A request failed");
    fail(response, 500, "internal", "the hub made a mistake; its log has the details");
  };

  const app = express().disable("x-powered-by").disable("etag");
  app.use(connections.inOrder);
  app.use((request, response, next) => {
    response.set(HEADERS);
    if (request.method === "OPTIONS") response.status(204).end();
    else next();
  });
  app.use(checkUrl);
  for (const one of routes) app[one.method](one.path, stepsOf(one));
  app.all("/mcp", signIn, mcpEndpoint({ hub: agentsHub, tools }, authenticate, allowance, { version, log }));
  app.get("/attest-hub-card.js", async (_, response) => response.type("js").send(sourceOf(await card)));
  app.use(
    express.static(panel, { setHeaders: (response) => response.setHeader("cache-control", "no-cache") }),
  );
  app.use((request, response) =>
    fail(response, 404, "not_found", `there is no ${request.method} ${request.path}; see /api/openapi.json`),
  );
  return app.use(onError);
}
