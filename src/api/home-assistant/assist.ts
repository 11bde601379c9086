/** What a conversation asks of Home Assistant: its parser, its calendars and libraries, its satellites and phones. */

import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Assist, Parse, Turn } from "../../features/assist/index.ts";
import type { AdminHandle } from "../../kernel/handle.ts";
import { memoize } from "../../lib/maps.ts";
import { oneAtATime } from "../../lib/waiting.ts";
import { callService, type Session } from "../../links/home-assistant.ts";
import { FIRST_OWNER, mayApprove } from "../../model/roles.ts";
import { asPlain, listPhones, phonesOf } from "./phones.ts";

const IDLE_POLL_MS = 250;
const IDLE_POLLS = 240;
const MOST_WAITING = 5;
const MAX_SPEECH = 2000;

/** This command serves the developer tools, so its shape may change. Whatever does not fit is no parse. */
const parseSchema = z.object({
  results: z.tuple([
    z.object({
      match: z.literal(true),
      intent: z.object({ name: z.string() }),
      details: z.record(z.string(), z.object({ value: z.json() })),
      fuzzy_match: z.literal(false).optional(),
    }),
  ]),
});
const passedSchema = z.object({
  response: z.object({ speech: z.object({ plain: z.object({ speech: z.string() }).optional() }) }),
});
const optional = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined);
const eventsSchema = z.object({
  events: z.array(
    z.object({
      summary: z.string(),
      start: z.string(),
      end: z.string(),
      location: optional,
      description: optional,
    }),
  ),
});
const foundSchema = z.object({
  result: z.array(
    z.object({
      media_content_id: z.string(),
      media_content_type: z.string(),
      can_play: z.boolean().default(true),
    }),
  ),
});

export async function parseWith(
  { ask }: Session,
  { text, language, satellite }: Turn,
): Promise<Parse | undefined> {
  const type = "conversation/agent/homeassistant/debug";
  const answer = await ask({ type, sentences: [text], language, device_id: satellite?.device });
  const [result] = parseSchema.safeParse(answer).data?.results ?? [];
  const slots = Object.entries(result?.details ?? {}).map(([slot, { value }]) => [slot, value]);
  return result && { intent: result.intent.name, slots: Object.fromEntries(slots) };
}

export function createAssist(hub: AdminHandle, current: () => Session | undefined) {
  let timeZone: string | undefined;
  /** Each satellite's announcements, one after another. */
  const queueOf = memoize((_satellite: string) => ({ inTurn: oneAtATime(), waiting: 0 }));

  function session(): Session {
    const open = current();
    if (!open) throw new Error("Home Assistant is away");
    return open;
  }

  const call = (action: string, entity_id: string | undefined, data: object, return_response = false) =>
    callService(session(), action, data, { target: entity_id && { entity_id }, return_response });

  async function query<T>(action: string, entity: string, data: object, schema: z.ZodType<T>): Promise<T> {
    const { response } = z
      .object({ response: z.record(z.string(), z.unknown()) })
      .parse(await call(action, entity, data, true));
    return schema.parse(response[entity]);
  }

  /** An announcement would cut off whatever the satellite is hearing or saying. */
  async function announce(satellite: string, message: string): Promise<unknown> {
    for (let polls = 0; polls < IDLE_POLLS; polls++) {
      await sleep(IDLE_POLL_MS, undefined, { ref: false });
      const state = hub.device(FIRST_OWNER, satellite).reading?.value.state;
      if (state === "idle") return call("assist_satellite.announce", satellite, { message });
      if (state === "unavailable") break;
    }
    throw new Error(`${satellite} did not become idle`);
  }

  const assist: Assist = {
    timeZone: () => timeZone,
    parse: async (turn) => parseWith(session(), turn),

    async pass({ text, language, satellite }) {
      const from = { device_id: satellite?.device, satellite_id: satellite?.entity };
      const answer = await session().ask({
        type: "conversation/process",
        agent_id: "conversation.home_assistant",
        text,
        language,
        ...from,
      });
      return (passedSchema.parse(answer).response.speech.plain?.speech ?? "").slice(0, MAX_SPEECH);
    },

    async appointments(calendar, from, to) {
      const span = { start_date_time: from.toISOString(), end_date_time: to.toISOString() };
      return (await query("calendar.get_events", calendar, span, eventsSchema)).events;
    },

    async search(player, search_query, mediaClass) {
      const data = { search_query, ...(mediaClass && { media_filter_classes: [mediaClass] }) };
      const best = (await query("media_player.search_media", player, data, foundSchema)).result.find(
        ({ can_play }) => can_play,
      );
      return best && { media_content_id: best.media_content_id, media_content_type: best.media_content_type };
    },

    async announce(satellite, speech) {
      const queue = queueOf(satellite);
      if (queue.waiting >= MOST_WAITING) throw new Error(`${satellite} has too much to announce`);
      queue.waiting++;
      return queue.inTurn(() => announce(satellite, speech)).finally(() => queue.waiting--);
    },

    /** With no phone to tell, it waits in Home Assistant's notifications. */
    async tellPhones(speech) {
      const all = await listPhones(session()).catch(() => []);
      const adults = hub.policy.people(hub.owner).filter((person) => person.user && mayApprove(person));
      const phones = new Set(adults.flatMap((person) => phonesOf(person, all)));
      const data = { title: "Attest Hub", message: asPlain(speech) };
      if (phones.size === 0)
        return call("persistent_notification.create", undefined, {
          ...data,
          notification_id: "attest_hub_voice",
        });
      return Promise.all([...phones].map((phone) => call(`notify.${phone}`, undefined, data)));
    },
  };

  return {
    assist,
    async follow({ ask }: Session): Promise<void> {
      const { time_zone } = z.object({ time_zone: z.string() }).parse(await ask({ type: "get_config" }));
      timeZone = new Intl.DateTimeFormat("en", { timeZone: time_zone }).resolvedOptions().timeZone;
    },
  };
}
