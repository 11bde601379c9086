import { z } from "zod";
import { inTurns } from "../../lib/turns.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import type { Feature } from "../feature.ts";
import type { Setup } from "./setup.ts";

const operation = operationWith<{ readonly setup: Setup }>();

const operations = [
  operation({
    method: "get",
    path: "/api/policy/review",
    summary: "What is guarded only because it is unknown, and the ways around the gate (owners)",
    answer: schemas.review,
    handle: ({ setup, who }) => inTurns(setup.review(who)),
  }),
  operation({
    method: "post",
    path: "/api/policy/review",
    summary: "Class many devices at once (owners)",
    body: z.strictObject({
      verdicts: z.array(z.strictObject({ device: label, risk: schemas.risk })).max(500),
    }),
    handle: ({ setup, who, body }) => setup.settleReview(who, body().verdicts),
  }),
  operation({
    method: "get",
    path: "/api/policy/changes",
    summary: "The latest changes to people and policy, newest first (owners)",
    answer: schemas.list(schemas.policyChange),
    handle: ({ setup, who }) => setup.changes(who),
  }),
  operation({
    method: "get",
    path: "/api/setup",
    summary: "Whether the first run is done, and what came of the test approval (owners)",
    answer: schemas.setup,
    handle: ({ setup, who }) => setup.firstRun(who),
  }),
  operation({
    method: "post",
    path: "/api/setup/test",
    summary: "Ask for a test approval, which moves nothing (owners)",
    answer: schemas.approval,
    handle: ({ setup, who }) => setup.askTest(who),
  }),
  operation({
    method: "post",
    path: "/api/setup/done",
    summary: "End the first run (owners)",
    handle: ({ setup, who }) => setup.finish(who),
  }),
];

export const startSetup = (services: { readonly setup: Setup }): Feature => ({
  operations: provide(services, operations),
});
