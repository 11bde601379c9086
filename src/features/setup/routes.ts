import { z } from "zod";
import { label } from "../../operations/requests.ts";
import { routeWith } from "../../operations/route.ts";
import * as schemas from "../../operations/schemas.ts";
import type { Setup } from "./setup.ts";

const route = routeWith<{ readonly setup: Setup }>();

export const setupRoutes = [
  route({
    method: "get",
    path: "/api/policy/review",
    summary: "What is guarded only because it is unknown, and the ways around the gate (owners)",
    answer: schemas.review,
    handle: ({ setup, who }) => setup.review(who),
  }),
  route({
    method: "post",
    path: "/api/policy/review",
    summary: "Class many devices at once (owners)",
    body: z.strictObject({
      verdicts: z.array(z.strictObject({ device: label, risk: schemas.risk })).max(500),
    }),
    handle: ({ setup, who, body }) => setup.settleReview(who, body().verdicts),
  }),
  route({
    method: "get",
    path: "/api/policy/changes",
    summary: "The latest changes to people and policy, newest first (owners)",
    answer: schemas.list(schemas.policyChange),
    handle: ({ setup, who }) => setup.changes(who),
  }),
  route({
    method: "get",
    path: "/api/setup",
    summary: "Whether the first run is done, and what came of the test approval (owners)",
    answer: schemas.setup,
    handle: ({ setup, who }) => setup.firstRun(who),
  }),
  route({
    method: "post",
    path: "/api/setup/test",
    summary: "Ask for a test approval, which moves nothing (owners)",
    answer: schemas.approval,
    handle: ({ setup, who }) => setup.askTest(who),
  }),
  route({
    method: "post",
    path: "/api/setup/done",
    summary: "End the first run (owners)",
    handle: ({ setup, who }) => setup.finish(who),
  }),
];
