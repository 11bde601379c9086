/** A real Home Assistant in the lab, which knows the names, places and states of a simulated home. */
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { parseWith } from "../../src/api/home-assistant/assist.ts";
import { HA_URL, startLab } from "../../test/lab/lab.ts";
import { eventually } from "../../test/support/processes.ts";

/** The lab waits for its MQTT devices. The mirror then clears them away. */
const CONFIGURATION = `
homeassistant: { time_zone: UTC, unit_system: metric, country: DE }
logger: { default: warning }
mqtt: !include mqtt.yaml
conversation:
weather:
mirror:
`;

/** What its form suggests. */
const OLLAMA_PROMPT = `You are a voice assistant for Home Assistant.
Answer questions about the world truthfully.
Respond simply and to the point in plain text.
`;

export async function startMirror() {
  const lab = await startLab((home) => {
    cpSync(join(import.meta.dirname, "mirror"), join(home, "custom_components/mirror"), { recursive: true });
    writeFileSync(join(home, "configuration.yaml"), CONFIGURATION);
  });
  const sentence = ({ language, satellite }) => ({ language, device_id: satellite?.device });
  let [shownHome, satellites, simulated] = [];

  async function showHome(home) {
    const { areas, entities } = home;
    if (shownHome !== JSON.stringify(home))
      satellites = await lab.ask({ type: "mirror/home", areas, entities });
    shownHome = JSON.stringify(home);
  }

  const showValues = (ids) =>
    lab.ask({
      type: "mirror/values",
      values: Object.fromEntries(ids.map((id) => [id, simulated.shown(id)])),
    });

  return {
    stop: lab.stop,
    parser: {
      parse: (turn) => parseWith(lab.session(), turn),
      async pass(turn) {
        const { response } = await lab.ask({
          type: "conversation/process",
          text: turn.text,
          ...sentence(turn),
        });
        return response.speech.plain.speech;
      },
    },
    /** Gives the satellite that stands where this turn is spoken. */
    async show(simulator, turn) {
      simulated = simulator;
      await showHome(simulator.home);
      await showValues(simulator.home.entities.map(({ id }) => id));
      const satellite = turn.area && { device: satellites[turn.area] };
      // The first sentence in a new home is slow, and the hub would not wait for it.
      await lab.ask({
        type: "conversation/agent/homeassistant/debug",
        sentences: [turn.text],
        ...sentence({ ...turn, satellite }),
      });
      return satellite;
    },

    /** From now on, what Home Assistant tells a device of this home is done in the simulator that was last shown. */
    async takeCalls(home, now) {
      await showHome(home);
      await lab.ask({ type: "mirror/take_calls", entity_ids: home.entities.map(({ id }) => id), now });
      await lab.session().subscribe({ type: "subscribe_events", event_type: "mirror_call" }, ({ data }) => {
        simulated.take(data);
        showValues([data.route]);
      });
    },
    /** Over plain HTTP, since a model may take longer than `fetch` or the session would wait. */
    async converse({ text, agent_id, conversation_id, ...turn }) {
      const headers = { authorization: `Bearer ${lab.token}` };
      const asking = request(`${HA_URL}/api/conversation/process`, { method: "POST", headers });
      asking.end(JSON.stringify({ text, agent_id, conversation_id, ...sentence(turn) }));
      const [answer] = await once(asking, "response");
      if (answer.statusCode !== 200)
        throw new Error(`Home Assistant answered ${answer.statusCode}\n${lab.log()}`);
      return (await json(answer)).response;
    },
    /** Its answer also comes after every call that was made before. */
    timers: () => lab.ask({ type: "mirror/timers" }),
    endTimer: (timer, { runs }) => lab.ask({ type: "mirror/end_timer", timer, runs }),

    /** Sets up its own agent for Ollama, with control of the home and otherwise its defaults, and gives its id. */
    async addOllamaAgent(url, model) {
      const { entry_id } = (await lab.addIntegration("ollama", { url })).result;
      const flows = "/api/config/config_entries/subentries/flow";
      const { flow_id } = await lab.post(flows, { handler: [entry_id, "conversation"] });
      await lab.post(`${flows}/${flow_id}`, {
        name: "Ollama",
        model,
        prompt: OLLAMA_PROMPT,
        llm_hass_api: ["assist"],
      });
      await eventually("the agent", () => lab.stateOf("conversation.ollama"));
      return "conversation.ollama";
    },
  };
}
