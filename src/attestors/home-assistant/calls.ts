/** Calls actions, and tells the hub's own calls from everyone else's. */
import { z } from "zod";
import { messageOf } from "../../errors.ts";
import { type Handover, isRecord, type Params } from "../../kernel/ports.ts";
import { localEvent } from "../../links/callers.ts";
import { HaError, type Session } from "../../links/home-assistant.ts";
import { idsIn } from "../../links/ids.ts";

/** With these, Home Assistant turned the call down before any device could hear of it. */
const REJECTIONS = [
  "not_found",
  "invalid_format",
  "service_validation_error",
  "not_supported",
  "unauthorized",
];
const CONTEXTS_KEPT = 2000;

export const callEventSchema = localEvent(
  z.object({ domain: z.string(), service: z.string(), service_data: z.custom<Params>(isRecord).default({}) }),
);

export type CallEvent = z.infer<typeof callEventSchema>;

export const userSchema = z.object({ id: z.string(), is_admin: z.boolean() });

/** Home Assistant's errors may quote the call, and a lock's code with it. */
const scrubbed = (text: string, { code }: Params) =>
  (code ? text.replaceAll(String(code), "***") : text).slice(0, 500);

export function createCalls({ ask }: Session, userId: string | undefined) {
  /** Calls whose event has not come yet. Home Assistant picks the context, so that is how they are known. */
  const unseen: string[] = [];
  /** A group or a scene passes its context on to the calls that it makes. */
  const contexts = new Set<string>();

  return {
    async call(action: string, entity_id: string, params: Params = {}): Promise<Handover> {
      const [domain, service] = action.split(".");
      const key = `${action} ${entity_id}`;
      unseen.push(key);
      try {
        await ask({ type: "call_service", domain, service, service_data: params, target: { entity_id } });
        return { result: "completed" };
      } catch (error) {
        const rejected = error instanceof HaError && REJECTIONS.includes(error.code);
        // A call that is turned down may have no event; one that never gets its event must not pile up.
        if (rejected && unseen.includes(key)) unseen.splice(unseen.indexOf(key), 1);
        return { result: rejected ? "rejected" : "unknown", detail: scrubbed(messageOf(error), params) };
      } finally {
        unseen.splice(0, unseen.length - CONTEXTS_KEPT);
      }
    },

    isOurs({ data, context }: CallEvent): boolean {
      if (contexts.has(context.id)) return true;
      const index = unseen.indexOf(`${data.domain}.${data.service} ${idsIn(data.service_data.entity_id)}`);
      if (index < 0 || (userId && context.user_id !== userId)) return false;
      unseen.splice(index, 1);
      contexts.add(context.id);
      const [oldest] = contexts;
      if (oldest && contexts.size > CONTEXTS_KEPT) contexts.delete(oldest);
      return true;
    },
  };
}
