/** Home Assistant's view of its MQTT entities: their topics, and the messages on those, whichever broker it uses. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { isRecord, type Params } from "../../../lib/json.ts";
import { oneAtATime } from "../../../lib/waiting.ts";
import type { Session } from "../../../links/home-assistant.ts";
import { domainOf } from "../states.ts";
import { matches, type Wire, wiresOf } from "./wiring.ts";

const GATHER_MS = 10;
/** Home Assistant does nothing else while it writes its diagnostics. It is left alone as long again, up to this. */
const LONGEST_REST_MS = 500;

const messageSchema = z.object({ payload: z.string(), retain: z.coerce.boolean() });
const topics = z.array(z.object({ topic: z.string(), messages: z.array(messageSchema).catch([]) }));
const entitySchema = z.object({
  entity_id: z.string(),
  subscriptions: topics,
  transmitted: topics,
  discovery_data: z.object({
    topic: z.string().catch(""),
    payload: z.record(z.string(), z.json()).optional().catch(undefined),
  }),
});
/** Of hundreds of entities a few are wanted, so each is checked only when it is used. */
const infoSchema = z.object({ entities: z.array(z.custom<Params>(isRecord)) });
const diagnosticsSchema = z.object({ data: z.object({ mqtt_debug_info: infoSchema }) });
const entriesSchema = z.array(z.object({ entry_id: z.string() }));

type Info = z.infer<typeof infoSchema>;

export interface Wiring {
  /** The topics that may give its keys. */
  readonly topics: readonly string[];
  /** Those among them that it has been seen to publish on, so that its own command comes back. */
  readonly looped: readonly string[];
  /** Those that have brought a message, and that are none of the topics that it has published on. */
  readonly clear: readonly string[];
  /** Its discovery message, and what that says of each key. Home Assistant shows neither of an entity from YAML. */
  readonly config?: Params;
  readonly wires?: readonly Wire[];
}

export interface Message {
  /** As it was subscribed to, with any wildcards. */
  readonly topic: string;
  readonly payload: string;
  /** It differs from the one before it on its topic. */
  readonly isNews?: boolean;
}

interface Listener {
  /** It is called before the change that the message brings. */
  onMessage(id: string, message: Message): void;
  /** Its discovery message has changed, and so its topics may have. */
  onDiscovery(id: string): void;
}

function wiringOf(info: z.infer<typeof entitySchema>): Wiring {
  const { entity_id, subscriptions, transmitted, discovery_data } = info;
  const config = discovery_data.payload;
  const wires = config && wiresOf(domainOf(entity_id), config);
  const topics = [...new Set((wires ?? subscriptions).flatMap(({ topic }) => topic ?? []))];
  const looped = topics.filter((filter) => transmitted.some(({ topic }) => matches(filter, topic)));
  const clear = subscriptions
    .filter(({ messages }) => transmitted.length > 0 && messages.some(({ retain }) => !retain))
    .flatMap(({ topic }) => (looped.includes(topic) ? [] : topic));
  return { topics, looped, clear, config, wires };
}

/** Only an administrator is shown all this. */
export function openMqtt(session: Session, { onMessage, onDiscovery }: Listener) {
  const wirings = new Map<string, Wiring>();
  /** By topic, what each entity does with a message. */
  const listeners = new Map<string, Map<string, (message: Message) => void>>();
  const subscribed = new Set<string>();
  /** By device, the request that is about to be made. */
  const due = new Map<string, Promise<Info | undefined>>();
  const inTurn = oneAtATime();
  let restsUntil = 0;

  /** The diagnostics hold every entity and are large, so they serve only those that have no device. */
  async function fetchInfo(device_id: string) {
    if (device_id) return infoSchema.parse(await session.ask({ type: "mqtt/device/debug_info", device_id }));
    const [entry] = entriesSchema.parse(await session.ask({ type: "config_entries/get", domain: "mqtt" }));
    const began = performance.now();
    const diagnostics = await session.get(`diagnostics/config_entry/${entry?.entry_id}`);
    restsUntil = performance.now() + Math.min(performance.now() - began, LONGEST_REST_MS);
    return diagnosticsSchema.parse(diagnostics).data.mqtt_debug_info;
  }

  /** A scene asks about many entities, and all that ask while a request waits for its turn share it. */
  function infoOf(device: string): Promise<Info | undefined> {
    async function request(): Promise<Info | undefined> {
      await sleep(Math.max(GATHER_MS, device ? 0 : restsUntil - performance.now()));
      due.delete(device);
      return fetchInfo(device).catch(() => undefined);
    }
    const shared = due.get(device) ?? (device ? request() : inTurn(request));
    due.set(device, shared);
    return shared;
  }

  /** `last` is the latest payload that Home Assistant has had on the topic. */
  async function listen(
    id: string,
    topic: string,
    take: (message: Message) => void,
    last?: string,
  ): Promise<void> {
    const known = listeners.get(topic);
    if (known) return void known.set(id, take);
    const takers = new Map([[id, take]]);
    listeners.set(topic, takers);
    function heard(event: unknown): void {
      const { payload, retain } = messageSchema.parse(event);
      const isNews = payload !== last;
      last = payload;
      if (!retain) for (const one of takers.values()) one({ topic, payload, isNews });
    }
    await session.subscribe({ type: "mqtt/subscribe", topic }, heard).then(
      () => subscribed.add(topic),
      () => listeners.delete(topic),
    );
  }

  return {
    wiringOf: (id: string) => wirings.get(id),
    /** Whether every message that can change this entity is seen. */
    hears: (id: string) => wirings.get(id)?.topics.every((topic) => subscribed.has(topic)) ?? false,
    forget: (id: string) => wirings.delete(id),

    /** Reads an entity's wiring anew. If Home Assistant does not show it, the entity is left to its behaviour. */
    async load(id: string, device = ""): Promise<void> {
      const listed = (await infoOf(device))?.entities.find(({ entity_id }) => entity_id === id);
      const found = entitySchema.safeParse(listed).data;
      if (!found) return;
      const wiring = wiringOf(found);
      wirings.set(id, wiring);
      const lastOn = (topic: string) =>
        found.subscriptions.find((one) => one.topic === topic)?.messages.at(-1)?.payload;
      const take = (message: Message) =>
        wirings.get(id)?.topics.includes(message.topic) && onMessage(id, message);
      const { topic: discovery } = found.discovery_data;
      await Promise.all([
        ...wiring.topics.map((topic) => listen(id, topic, take, lastOn(topic))),
        discovery && listen(id, discovery, ({ isNews }) => isNews && wirings.has(id) && onDiscovery(id)),
      ]);
    },
  };
}
