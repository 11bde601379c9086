import { join } from "node:path";
import type { Logger } from "pino";
import { z } from "zod";
import { readPhrases } from "../../config/bundled.ts";
import type { Options } from "../../config/options.ts";
import type { MqttLink } from "../../links/mqtt.ts";
import type { ShowEntity } from "../../links/mqtt-discovery.ts";
import { embedderOf } from "../../links/ollama/embedder.ts";
import type { Models } from "../../links/ollama/host.ts";
import { statementLanguage } from "../../model/languages.ts";
import { Refusal } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import { operationWith, provide, type ViewContext } from "../../operations/operation.ts";
import { check, include_untrusted, label } from "../../operations/requests.ts";
import { list, time } from "../../operations/schemas.ts";
import { type Beliefs, createBeliefs } from "./beliefs.ts";
import { AUDIENCES } from "./holders.ts";
import type { BeliefsHandle } from "./knowledge.ts";
import { mayAssertCause } from "./memory.ts";
import { announceAnswers } from "./mqtt.ts";
import type { BeliefStore } from "./ports.ts";
import type { Belief } from "./schemas.ts";
import * as schemas from "./schemas.ts";
import { readSentence } from "./sentence.ts";

interface BeliefServices {
  readonly hub: BeliefsHandle;
  readonly beliefs: Beliefs;
  readonly models?: Models;
  frameworkOf(who: Requester, task: string): string | undefined;
}

const sentence = z.string().trim().min(1).max(MAX_SENTENCE);
const language = label.optional().describe("Left out, it is the hub's.");

const statementSchema = z.strictObject({
  text: sentence,
  language,
  retain: z.boolean().optional().describe("Keep it for good."),
  share: z.enum(AUDIENCES).optional().describe("Who else may read it. Left out, it is yours alone."),
  untrusted_sources: z.array(label).max(16).optional().describe("Outsiders' text that it rests on."),
});

const searchSchema = z.object({ q: sentence.describe("The words to look for."), language });

function wordingFor(
  { hub, beliefs }: BeliefServices,
  asked = statementLanguage(hub.translator.say("words.language")),
) {
  const wording = beliefs.wording(asked);
  if (!wording) throw new Refusal("bad_request", `statements in "${asked}" cannot be read`);
  return wording;
}

const operation = operationWith<BeliefServices>();

/** Only the tool can name a task. */
const judging: z.ZodType<{ framework?: string; task?: string }> = z.object({
  framework: label.optional().describe("Has the arbiter judge it by this one."),
});

/** A belief as an agent gets it. */
function beliefView({ filter, hub }: ViewContext, belief: Belief) {
  const { id, name, value, status, score, disputed, provenance, untrusted_sources, assertions, sources } =
    belief;
  const common = {
    id,
    status,
    score,
    disputed,
    provenance,
    untrusted_sources: filter.sources(untrusted_sources),
  };
  const stateOf = (source: string, state: string | null) =>
    state === "yes" || state === "no" ? state : state && filter.value(source, { state }).state;
  if (!assertions) {
    const said = sources.map(({ source, value, at }) => ({ source, value: stateOf(source, value), at }));
    return { ...common, value: stateOf(id, value), sources: said };
  }
  // An outsider's or a hearsay's root is named by whoever spoke.
  const byHub = (root: string) =>
    hub.agents.peers().find((peer) => peer.id === root)?.name ?? root.split(":")[0];
  return {
    ...common,
    text: filter.text(untrusted_sources, "text", name),
    assertions: assertions.map(({ text, stance, speaker, root, passed_by, at, untrusted_sources: own }) => ({
      ...{ text: filter.text(own, "text", text), stance, speaker: speaker.name, root: byHub(root), at },
      passed_by: passed_by?.name,
    })),
  };
}

const beliefViews = (context: ViewContext, all: readonly Belief[]) =>
  all.map((one) => beliefView(context, one));

const operations = [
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
    async handle(call) {
      const { hub, beliefs, who, body } = call;
      const { text, language, retain, share, untrusted_sources: untrusted } = body();
      const wording = wordingFor(call, language);
      const read = readSentence(text, wording);
      if (read.cause && !mayAssertCause(who)) throw new Refusal("forbidden", "only an owner asserts a cause");
      hub.knowledge.pay(who);
      const telling = { wording, retain, untrusted, adds: wording.isAddition(text) };
      const { assertions } = beliefs.memory.tell(who, { ...read, share: share ?? read.share }, telling);
      const held = assertions.some(({ id }) => beliefs.memory.awaits(id));
      return { assertions, beliefs: await beliefs.about(assertions), held };
    },
    tool: {
      name: "tell",
      description:
        "Put a statement into your own memory, such as 'The parcel is in the shed'. It is a belief, never a fact.",
      view: (context, { beliefs, held }) => ({ beliefs: beliefViews(context, beliefs), held }),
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
    handle(call) {
      const { hub, beliefs, models, who, query } = call;
      hub.knowledge.pay(who);
      return beliefs.search(who, query.q, wordingFor(call, query.language), embedderOf(models, []));
    },
    tool: {
      name: "recall",
      description: "Search your memory. That the hub looked is attested; what it found is only believed.",
      onlyReads: true,
      input: searchSchema.extend({ include_untrusted }),
      view: (context, { lookup, beliefs }) => ({ lookup, beliefs: beliefViews(context, beliefs) }),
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
    summary: "Read the sources of an unresolved conflict again, and then put it to a person",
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

interface Needs extends Omit<BeliefServices, "beliefs"> {
  readonly store: BeliefStore;
  readonly link: MqttLink;
  readonly showEntity?: ShowEntity;
  readonly options: Options;
  readonly data: string;
  readonly log: Logger;
}

export function startBeliefs({ store, link, showEntity, options, data, log, ...services }: Needs) {
  const { hub } = services;
  const machines = options.arbiter.machines ?? join(data, "machines");
  const beliefs = createBeliefs({ hub, store, phrasesOf: readPhrases, machines, log });
  announceAnswers(hub, beliefs, link, options.mqtt.base_topic, showEntity);
  return { beliefs, operations: provide({ ...services, beliefs }, operations), stop: beliefs.stop };
}
