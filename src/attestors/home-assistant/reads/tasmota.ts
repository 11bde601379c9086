/** Asks a Tasmota device through Home Assistant's own broker, as the integration does when a device comes online. */
import { EventEmitter, on } from "node:events";
import { z } from "zod";
import { own } from "../../../lib/json.ts";
import type { Session } from "../../../links/home-assistant.ts";
import { domainOf } from "../states.ts";
import type { Read } from "./read.ts";

const ANSWER_MS = 3000;

/** `mark` tells a whole state from the answer to a command, which may hold only a part of it. */
const STATE = { command: "STATE", payload: "", answer: "RESULT", mark: '"Uptime' };
const SHUTTERS = { command: "STATUS", payload: "10", answer: "STATUS10", mark: '"Shutter' };
const QUESTIONS = { switch: STATE, light: STATE, fan: STATE, cover: SHUTTERS };

const messageSchema = z.object({ payload: z.string(), retain: z.coerce.boolean() });
/** The full topic, with the topic, host name and prefixes that go into it. */
const discoverySchema = z.object({
  ft: z.string(),
  t: z.string(),
  hn: z.string(),
  tp: z.tuple([z.string(), z.string()], z.string()),
});

/** The first message on the topic that passes the check. `listening` runs once none can be missed. */
async function first(
  session: Session,
  topic: string,
  check: (message: z.infer<typeof messageSchema>) => boolean,
  listening?: () => Promise<unknown>,
): Promise<string> {
  const heard = new EventEmitter();
  const messages = on(heard, "message", { signal: AbortSignal.timeout(ANSWER_MS) });
  const unsubscribe = await session.subscribe({ type: "mqtt/subscribe", topic }, (event) =>
    heard.emit("message", event),
  );
  try {
    await listening?.();
    for await (const [event] of messages) {
      const message = messageSchema.parse(event);
      if (check(message)) return message.payload;
    }
    throw new Error(`nothing came on ${topic}`);
  } finally {
    unsubscribe().catch(() => {});
  }
}

export const tasmota: Read = {
  offers: ({ id }) => !!own(QUESTIONS, domainOf(id)),

  async ask({ session, id, unique_id }) {
    const { command, payload, answer, mark } = own(QUESTIONS, domainOf(id)) ?? STATE;
    const [mac = ""] = String(unique_id).split("_");
    const discovery = await first(session, `tasmota/discovery/${mac}/config`, () => true);
    const { ft, t, hn, tp } = discoverySchema.parse(JSON.parse(discovery));
    const under = (prefix: string) => {
      const parts: Record<string, string> = { prefix, topic: t, hostname: hn, id: mac.slice(-6) };
      return ft.replace(/%(prefix|topic|hostname|id)%/g, (_, name) => parts[name] ?? "");
    };
    const service_data = { topic: under(tp[0]) + command, payload };
    // The entity takes its state from the same message.
    await first(
      session,
      under(tp[1]) + answer,
      (message) => !message.retain && message.payload.includes(mark),
      () => session.ask({ type: "call_service", domain: "mqtt", service: "publish", service_data }),
    );
    return {};
  },
};
