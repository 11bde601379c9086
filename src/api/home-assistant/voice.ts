/** What a voice can do in Home Assistant without the hub ever hearing of it. */
import { z } from "zod";
import type { Session } from "../../links/home-assistant.ts";

const pipelinesSchema = z.object({
  pipelines: z.array(
    z.object({
      name: z.string(),
      conversation_engine: z.string(),
      prefer_local_intents: z.boolean().optional(),
    }),
  ),
});
const exposureSchema = z.object({
  exposed_entities: z.record(z.string(), z.object({ conversation: z.boolean().optional() })),
});

/** Asked afresh, since not every change of exposure has an event. */
export async function voiceOf({ ask }: Session) {
  const { pipelines } = pipelinesSchema.parse(
    await ask({ type: "assist_pipeline/pipeline/list" }).catch(() => ({ pipelines: [] })),
  );
  const { exposed_entities } = exposureSchema.parse(await ask({ type: "homeassistant/expose_entity/list" }));
  const local = pipelines.filter(
    (one) => one.prefer_local_intents || one.conversation_engine === "conversation.home_assistant",
  );
  return {
    local: local.map(({ name }) => name),
    isExposed: (id: string) => exposed_entities[id]?.conversation === true,
  };
}
