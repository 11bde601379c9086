import { randomUUID } from "node:crypto";
import { z } from "zod";
import { assertOwner } from "../../kernel/policy/access.ts";
import { inTurns } from "../../lib/turns.ts";
import { installedSchema, type Models } from "../../links/ollama/host.ts";
import { pullSchema } from "../../links/ollama/pull.ts";
import { RECOMMENDED, RECOMMENDED_EMBEDDING } from "../../links/ollama/recommended.ts";
import { Refusal } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import { texts } from "../../model/schemas.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import { list } from "../../operations/schemas.ts";
import type { Conversation, createConversation } from "./conversation.ts";
import { isListable } from "./parser.ts";
import { type AssistHandle, replySchema } from "./ports.ts";

interface Services {
  readonly hub: AssistHandle;
  readonly conversation: Conversation;
  readonly models?: Models;
}

const operation = operationWith<Services>();

const optional = <T extends z.ZodType>(schema: T) =>
  z.preprocess((given) => given || undefined, schema.optional());
const customIntent = label.refine(
  isListable,
  "Home Assistant's own intents move devices, and cannot be passed to it",
);
const modelName = z
  .string()
  .trim()
  .regex(/^\w[\w./:-]{0,199}$/, "must be a model's name, such as qwen3:4b-instruct");

const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a time such as 22:00");
const quietHours = z.strictObject({ from: timeOfDay, to: timeOfDay }).nullable();

const modelsSchema = z.object({
  host: z.enum(["none", "asleep", "awake"]),
  tier: z.enum(["none", "text", "embeddings", "vision"]),
  wanted: z.string().nullable().describe("The option ollama.model."),
  chat: z.string().nullable(),
  embedding: z.string().nullable(),
  installed: list(installedSchema),
  recommended: list(z.object({ memory_gb: z.number(), model: z.string() })),
  recommended_embedding: z.string(),
  pull: pullSchema.nullable(),
});

export type ModelsView = z.infer<typeof modelsSchema>;

async function describe(models: Models | undefined): Promise<ModelsView> {
  const inventory = await models?.survey().catch(() => undefined);
  return {
    host: inventory ? "awake" : models ? "asleep" : "none",
    tier: inventory?.tier ?? "none",
    wanted: models?.wanted ?? null,
    chat: inventory?.chat?.name ?? null,
    embedding: inventory?.embedding?.name ?? null,
    installed: inventory?.installed ?? [],
    recommended: RECOMMENDED,
    recommended_embedding: RECOMMENDED_EMBEDDING,
    pull: models?.pulling() ?? null,
  };
}

const operations = [
  operation({
    method: "post",
    path: "/api/conversation",
    summary: "Say a sentence, as the token's holder. Like a voice, it approves nothing",
    body: z.strictObject({
      text: z.string().trim().min(1).max(MAX_SENTENCE),
      language: optional(label).describe("Left out, it is the hub's."),
      conversation_id: optional(label).describe("Turns with the same id can follow up on each other."),
      area: optional(label).describe('The id or the name of the area that is "here".'),
    }),
    answer: replySchema,
    async handle({ hub, conversation, who, body }) {
      const { text, area, language = hub.translator.say("words.language"), conversation_id: id } = body();
      const turn = { who, text, language, area, conversation: id ?? randomUUID(), isNewConversation: !id };
      return { ...(await conversation.turn(turn)), conversation_id: turn.conversation };
    },
  }),
  operation({
    method: "get",
    path: "/api/voice",
    summary:
      "What is opened to voice, what is passed to Home Assistant, and the names that nobody has confirmed (owners)",
    answer: z.object({
      reachable: z.int(),
      opened: texts,
      intents: texts,
      quiet_hours: quietHours,
      unconfirmed_names: texts,
    }),
    handle: ({ hub, who }) => hub.voice.overview(who),
  }),
  operation({
    method: "put",
    path: "/api/voice",
    summary: "Set any of these (owners)",
    body: z.strictObject({
      opened: z
        .array(label)
        .max(1000)
        .optional()
        .describe("Devices that a voice can reach although Assist cannot."),
      intents: z.array(customIntent).max(200).optional(),
      quiet_hours: quietHours.optional(),
    }),
    handle: ({ hub, who, body }) => hub.voice.set(who, body()),
  }),
  operation({
    method: "post",
    path: "/api/voice/names",
    summary: "Confirm names, so that the planner may see them (owners)",
    body: z.strictObject({ names: z.array(z.string()).max(2000) }),
    handle: ({ hub, who, body }) => hub.voice.confirmNames(who, body().names),
  }),
  operation({
    method: "get",
    path: "/api/models",
    summary: "What the Ollama host has, what is used, and what is recommended (owners)",
    answer: modelsSchema,
    handle({ who, models }) {
      assertOwner(who);
      return describe(models);
    },
  }),
  operation({
    method: "post",
    path: "/api/models/pull",
    summary: "Have the Ollama host download a model; GET /api/models shows the progress (owners)",
    body: z.strictObject({ model: modelName }),
    answer: pullSchema,
    handle({ who, models, body }) {
      assertOwner(who);
      if (!models) throw new Refusal("conflict", "there is no Ollama host: set ollama.url in the options");
      return models.pull(body().model);
    },
  }),
];

/** Most of the feature's code is loaded with the first sentence, so a house that says none does not hold it. */
export function startAssist(needs: Parameters<typeof createConversation>[0]) {
  let loaded: ReturnType<typeof load> | undefined;
  const load = async () => (await import("./conversation.ts")).createConversation(needs);
  const conversation: Conversation = {
    async turn(given) {
      loaded ??= load();
      const { prepare, turn } = await loaded;
      await inTurns(prepare(given.language));
      return turn(given);
    },
    stop: async () => (await loaded)?.stop(),
  };
  const services = { hub: needs.hub, models: needs.models, conversation };
  return { conversation, operations: provide(services, operations), stop: conversation.stop };
}
