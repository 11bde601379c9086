import { z } from "zod";
import { check, label } from "../../operations/requests.ts";
import { routeWith } from "../../operations/route.ts";
import { list, time } from "../../operations/schemas.ts";
import * as schemas from "./schemas.ts";
import type { BeliefServices } from "./statement-schema.ts";
import { search, searchSchema, statementSchema, tell } from "./statement-schema.ts";

const route = routeWith<BeliefServices>();

export const beliefRoutes = [
  route({
    method: "get",
    path: "/api/beliefs",
    summary: "What the hub believes of the house, and the newest of what it was told that you may read",
    query: z.object({ about: z.enum(["house", "stated"]).optional().describe("Only these.") }),
    answer: list(schemas.belief),
    handle: ({ beliefs, who, query }) => beliefs.list(who, query.about),
  }),
  route({
    method: "post",
    path: "/api/beliefs",
    summary: "State something. A question or a hypothetical asserts nothing",
    body: statementSchema,
    answer: z.object({
      assertions: list(schemas.assertion),
      beliefs: list(schemas.belief),
      held: z.boolean(),
    }),
    handle: (call) => tell(call, call.body()),
  }),
  route({
    method: "get",
    path: "/api/memory",
    summary: "Search what the hub was told. The lookup is attested, and what it finds is not",
    query: searchSchema,
    answer: z.object({
      lookup: z.object({ provenance: z.literal("attested"), method: z.string(), found: z.int(), at: time }),
      beliefs: list(schemas.belief),
    }),
    handle: (call) => search(call, call.query),
  }),
  route({
    method: "get",
    path: "/api/beliefs/:id",
    summary: "One belief: device:<id>, question:<id>, or what was stated",
    query: z.object({ framework: label.optional().describe("Has the arbiter judge it by this one.") }),
    answer: schemas.belief,
    handle({ hub, beliefs, who, id, query }) {
      hub.knowledge.pay(who);
      return beliefs.get(who, id, query);
    },
  }),
  route({
    method: "post",
    path: "/api/beliefs/:id/attest",
    summary: "The same, but an unresolved conflict has its sources read again, and is then put to a person",
    answer: schemas.belief,
    async handle({ hub, beliefs, who, id }) {
      hub.knowledge.pay(who);
      return (await beliefs.ask(who, id)) ?? beliefs.get(who, id);
    },
  }),
  route({
    method: "put",
    path: "/api/beliefs/:id/truth",
    summary: "Say what the truth is, which its sources' reliability is earned by (owners and adults)",
    body: z.strictObject({ value: label }),
    answer: schemas.belief,
    handle: ({ beliefs, who, id, body }) => beliefs.correct(who, id, body().value),
  }),
  route({
    method: "delete",
    path: "/api/beliefs/:id",
    summary: "Forget what was stated",
    handle: ({ beliefs, who, id }) => beliefs.forget(who, id),
  }),
  route({
    method: "get",
    path: "/api/verdicts/:id",
    summary: "One of the arbiter's verdicts, with its trace",
    answer: schemas.verdict,
    handle: ({ beliefs, who, id }) => beliefs.verdict(who, id),
  }),
  route({
    method: "get",
    path: "/api/arbiter",
    summary: "The defined questions, the frameworks, and machines that could not be loaded (owners)",
    answer: schemas.settings,
    handle: ({ beliefs, who }) => beliefs.settings(who),
  }),
  route({
    method: "put",
    path: "/api/arbiter",
    summary: "Choose the framework for all that names none. Null is the default (owners)",
    body: z.strictObject({ framework: label.nullable() }),
    handle: ({ beliefs, who, body }) => beliefs.setFramework(who, body().framework),
  }),
  route({
    method: "put",
    path: "/api/questions/:id",
    summary: "Define a question from several sources. It becomes a sensor in Home Assistant (owners)",
    body: schemas.question,
    handle: ({ beliefs, who, id, body }) =>
      beliefs.defineQuestion(who, { ...body(), id: check(schemas.questionId, id) }),
  }),
  route({
    method: "delete",
    path: "/api/questions/:id",
    summary: "Remove it (owners)",
    handle: ({ beliefs, who, id }) => beliefs.removeQuestion(who, id),
  }),
];
