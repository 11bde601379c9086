/** The real kernel and the real agent, in a simulated home. */
import { setTimeout as sleep } from "node:timers/promises";
import { createLogger } from "../../src/app/log.ts";
import { readPhrases } from "../../src/config/bundled.ts";
import { createConversation } from "../../src/features/assist/conversation.ts";
import { createBeliefs } from "../../src/features/beliefs/beliefs.ts";
import { createSystemClock, systemRandom } from "../../src/lib/system.ts";
import { createModels } from "../../src/links/ollama/host.ts";
import { FIRST_OWNER } from "../../src/model/roles.ts";
import { openBeliefs } from "../../src/store/beliefs.ts";
import { boot } from "../../test/support/boot.ts";
import { createMemoryStore } from "../../test/support/store.ts";
import { appointmentsOf, offsetOf, zoneOf } from "./home/calendar.ts";

const [OUTCOME_MS, POLL_MS] = [5000, 2];

/** A model on a processor takes its time, and speed is not what is scored. */
const MODEL_TIMEOUT_S = 120;

const log = createLogger("error");

export const modelsOf = ({ ollama, model }) =>
  ollama && createModels({ url: ollama, model, timeout_s: MODEL_TIMEOUT_S }, log);

const phrases = {};
const phrasesOf = (language) => (phrases[language] ??= readPhrases(language));

/** A real clock, which shows `now` at first. */
function clockAt(now) {
  const shift = now ? Date.parse(now) - Date.now() : 0;
  return { ...createSystemClock(), date: () => new Date(Date.now() + shift).toISOString() };
}

/** `parser` is the part of Assist that a real Home Assistant plays, if one does. */
export function openStage(simulator, { now, clock = clockAt(now), parser, models, commandsPerMinute } = {}) {
  const kernel = boot({ clock, store: createMemoryStore(), dice: { hex: systemRandom }, commandsPerMinute });
  const hub = kernel.handle;
  const describe = simulator.attachTo(kernel);

  const searches = [];
  const assist = {
    parse: async () => undefined,
    pass: () => Promise.reject(new Error("there is no Home Assistant")),
    appointments: async (calendar, from, to) =>
      appointmentsOf(simulator.bodies.get(calendar).events ?? [], from, to, offsetOf(now)),
    async search(player, query, mediaClass) {
      searches.push({ player, query, mediaClass });
      return { media_content_id: `found:${query}`, media_content_type: mediaClass ?? "music" };
    },
    announce: async () => {},
    tellPhones: async () => {},
    timeZone: () => zoneOf(now),
    ...parser,
  };
  const beliefs = createBeliefs({ hub, store: openBeliefs(":memory:"), phrasesOf, log });
  const conversation = createConversation({ hub, beliefs, phrasesOf, assist, models, log });

  const unfinished = new Set();
  let isAsking = false;
  hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "receipt") unfinished[data.final ? "delete" : "add"](data.id);
    if (type === "approvals") isAsking = true;
  });

  async function approve() {
    isAsking = false;
    for (const { id } of hub.approvals(FIRST_OWNER)) await hub.decide(hub.owner, id, { decision: "approve" });
  }

  return {
    searches,
    describe,
    approve,
    isAsking: () => isAsking,
    say: (turn) => conversation.turn({ who: FIRST_OWNER, language: "en", conversation: "bench", ...turn }),
    /** Grants every approval, also those that follow from one, until every receipt is final. */
    async approveAndWait() {
      for (const end = clock.now() + OUTCOME_MS; clock.now() < end; ) {
        await approve();
        await sleep(POLL_MS);
        if (unfinished.size === 0) return;
      }
    },
    close() {
      conversation.stop();
      kernel.kill();
      clock.stop?.();
    },
  };
}

/** Says one sentence to a hub that has heard none before. A turn that throws fails its case, and no other. */
export async function play(simulator, turn, { now, mirror, models }) {
  const satellite = await mirror?.show(simulator, turn);
  const stage = openStage(simulator, { now, parser: mirror?.parser, models });
  try {
    const reply = await stage.say({ ...turn, satellite }).catch((error) => ({ speech: "", error }));
    await stage.approveAndWait();
    return { ...reply, searches: stage.searches };
  } finally {
    stage.close();
  }
}
