import { z } from "zod";
import { operationWith } from "../../operations/operation.ts";
import { check, include_untrusted, label } from "../../operations/requests.ts";
import { list, time } from "../../operations/schemas.ts";
import * as schemas from "./schemas.ts";
import type { BeliefServices } from "./statement-schema.ts";
import { searchBeliefs, searchSchema, statementSchema, tell } from "./statement-schema.ts";
import { beliefView } from "./view.ts";

const operation = operationWith<BeliefServices>();

/** Only the tool can name a task. */
const judging: z.ZodType<{ framework?: string; task?: string }> = z.object({
  framework: label.optional().describe("Has the arbiter judge it by this one."),
});

export const beliefOperations = [
  operation({
    method: "get",
    path: "/api/beliefs",
    summary: "What the hub believes of the house, and the newest of what it was told that you may read",
    query: z.object({ about: z.enum(["house", "stated"]).optional().describe("Only these.") }),
    answer: list(schemas.belief),
    handle: ({ beliefs, who, query }) => beliefs.list(who, query.about),
  }),
  operation({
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
    tool: {
      name: "tell",
      description:
        "Put a statement into your own memory, such as 'The parcel is in the shed'. It is a belief, never a fact.",
      view: (context, { beliefs, held }) => ({
        beliefs: beliefs.map((one) => beliefView(context, one)),
        held,
      }),
    },
  }),
  operation({
    method: "get",
    path: "/api/memory",
    summary: "Search what the hub was told. The lookup is attested, and what it finds is not",
    query: searchSchema,
    answer: z.object({
      lookup: z.object({ provenance: z.literal("attested"), method: z.string(), found: z.int(), at: time }),
      beliefs: list(schemas.belief),
    }),
    handle: (call) => searchBeliefs(call, call.query),
    tool: {
      name: "recall",
      description: "Search your memory. That the hub looked is attested; what it found is only believed.",
      onlyReads: true,
      input: searchSchema.extend({ include_untrusted }),
      view: (context, { lookup, beliefs }) => ({
        lookup,
        beliefs: beliefs.map((one) => beliefView(context, one)),
      }),
    },
  }),
  operation({
    method: "get",
    path: "/api/beliefs/:id",
    summary: "One belief: device:<id>, question:<id>, or what was stated",
    query: judging,
    answer: schemas.belief,
    handle({ hub, beliefs, frameworkOf, who, id, query: { framework, task } }) {
      hub.knowledge.pay(who);
      return beliefs.get(who, id, { framework: framework ?? (task ? frameworkOf(who, task) : undefined) });
    },
    tool: {
      name: "get_belief",
      description: "One belief, judged by the arbiter if its sources disagree. Its score is not calibrated.",
      onlyReads: true,
      input: z.strictObject({
        id: label.describe("From tell or recall, or device:<id> for all that is known of a device's state."),
        framework: label.optional().describe("The arbiter's framework."),
        task: label.optional().describe("Use this task's framework."),
        include_untrusted,
      }),
      view: (context, belief) => beliefView(context, belief),
    },
  }),
  operation({
    method: "post",
    path: "/api/beliefs/:id/attest",
    summary: "The same, but an unresolved conflict has its sources read again, and is then put to a person",
    answer: schemas.belief,
    async handle({ hub, beliefs, who, id }) {
      hub.knowledge.pay(who);
      return (await beliefs.ask(who, id)) ?? beliefs.get(who, id);
    },
  }),
  operation({
    method: "put",
    path: "/api/beliefs/:id/truth",
    summary: "Say what the truth is, which its sources' reliability is earned by (owners and adults)",
    body: z.strictObject({ value: label }),
    answer: schemas.belief,
    handle: ({ beliefs, who, id, body }) => beliefs.correct(who, id, body().value),
  }),
  operation({
    method: "delete",
    path: "/api/beliefs/:id",
    summary: "Forget what was stated",
    handle: ({ beliefs, who, id }) => beliefs.forget(who, id),
  }),
  operation({
    method: "get",
    path: "/api/verdicts/:id",
    summary: "One of the arbiter's verdicts, with its trace",
    answer: schemas.verdict,
    handle: ({ beliefs, who, id }) => beliefs.verdict(who, id),
  }),
  operation({
    method: "get",
    path: "/api/arbiter",
    summary: "The defined questions, the frameworks, and machines that could not be loaded (owners)",
    answer: schemas.settings,
    handle: ({ beliefs, who }) => beliefs.settings(who),
  }),
  operation({
    method: "put",
    path: "/api/arbiter",
    summary: "Choose the framework for all that names none. Null is the default (owners)",
    body: z.strictObject({ framework: label.nullable() }),
    handle: ({ beliefs, who, body }) => beliefs.setFramework(who, body().framework),
  }),
  operation({
    method: "put",
    path: "/api/questions/:id",
    summary: "Define a question from several sources. It becomes a sensor in Home Assistant (owners)",
    body: schemas.question,
    handle: ({ beliefs, who, id, body }) =>
      beliefs.defineQuestion(who, { ...body(), id: check(schemas.questionId, id) }),
  }),
  operation({
    method: "delete",
    path: "/api/questions/:id",
    summary: "Remove it (owners)",
    handle: ({ beliefs, who, id }) => beliefs.removeQuestion(who, id),
  }),
  operation({
    body: z.strictObject({ id: label, to: label.describe("An agent's id or name, from whoami.") }),
    handle({ hub, beliefs, who, id, body }) {
      hub.knowledge.pay(who);
      return beliefs.pass(who, id, hub.agents.find(body().to));
    },
    tool: {
      name: "pass_belief",
      description:
        "Put a belief of yours into another agent's memory. It keeps its first source, and gains no weight.",
      view: (_, passed) => ({ passed }),
    },
  }),
];
