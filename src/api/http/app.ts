import express, { type ErrorRequestHandler, type RequestHandler, type Response } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import { messageOf } from "../../errors.ts";
import { type Handle, Refusal, type Requester } from "../../kernel/handle.ts";
import { check, decode, MAX_PAYLOAD_BYTES, parseJson, tooLarge } from "../requests.ts";
import { commandRoutes } from "./command-routes.ts";
import { eventsRoute } from "./events.ts";
import { describeApi } from "./openapi.ts";
import { policyRoutes } from "./policy-routes.ts";
import { type Route, route } from "./route.ts";
import * as schemas from "./schemas.ts";
import { identify, signInRoute } from "./sign-in.ts";
import { STATUS_OF } from "./statuses.ts";

const NOBODY: Requester = { id: "", name: "nobody", role: "guest", devices: [] };

const statusRoutes = [
  route({
    method: "get",
    path: "/api/health",
    summary: "200 while commands are taken, else 503",
    open: true,
    answer: z.object({
      status: z.enum(["online", "offline"]),
      problem: z.string().nullable(),
      away: z.array(z.string()),
    }),
    handle({ hub, response }) {
      const { storage_problem: problem, connections } = hub.status();
      const away = connections.filter(({ connected }) => !connected).map(({ name }) => name);
      if (problem) response.status(503);
      return { status: problem ? ("offline" as const) : ("online" as const), problem, away };
    },
  }),
  route({
    method: "get",
    path: "/api/status",
    summary: "Each connection, the disk, and the ledger's head",
    answer: schemas.status,
    handle: ({ hub }) => hub.status(),
  }),
];

const fail = (response: Response, status: number, error: string, message: string) =>
  void response.status(status).json({ error, message });

export function createApp(hub: Handle, version: string, log: Logger) {
  const routes: Route[] = [...statusRoutes, ...commandRoutes, ...policyRoutes, eventsRoute, signInRoute];
  routes.push({
    method: "get",
    path: "/api/openapi.json",
    summary: "This description",
    open: true,
    answer: z.looseObject({}),
    handle: () => describeApi(routes, version),
  });

  const authenticate: RequestHandler = (request, response, next) => {
    response.locals.who = identify(hub, request);
    if (response.locals.who) return next();
    response.set("www-authenticate", "Bearer");
    fail(response, 401, "unauthorized", "send a known token as Authorization: Bearer <token>");
  };
  // Whatever its content type: `curl -d` calls JSON a form.
  const readBody = express.raw({ type: () => true, limit: MAX_PAYLOAD_BYTES });

  const serve =
    ({ query = z.unknown(), body = z.unknown(), handle }: Route): RequestHandler =>
    async (request, response) => {
      const answer = await handle({
        hub,
        who: response.locals.who ?? NOBODY,
        id: String(request.params.id ?? ""),
        query: check(query, request.query),
        body: () => check(body, parseJson(decode(request.body ?? new Uint8Array()))),
        request,
        response,
      });
      if (answer !== undefined) response.json(answer);
      else if (!response.headersSent) response.status(204).end();
    };

  const onError: ErrorRequestHandler = (thrown, _request, response, _next) => {
    const status = Number(Object(thrown).status);
    const error = status === 413 ? tooLarge() : thrown;
    if (error instanceof Refusal) return fail(response, STATUS_OF[error.reason], error.reason, error.message);
    if (status >= 400 && status < 500) return fail(response, status, "bad_request", messageOf(error));
    log.error(error, "A request failed");
    fail(response, 500, "internal", "the hub made a mistake; its log has the details");
  };

  const app = express().disable("x-powered-by").disable("etag");
  app.use((_, response, next) => {
    response.set({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
    next();
  });
  for (const one of routes) app[one.method](one.path, one.open ? [] : [authenticate, readBody], serve(one));
  app.use((request, response) =>
    fail(response, 404, "not_found", `there is no ${request.method} ${request.path}; see /api/openapi.json`),
  );
  return app.use(onError);
}
