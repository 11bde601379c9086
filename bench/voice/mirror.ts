/** A real Home Assistant in the lab, which knows the names, places and states of a simulated home. */
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseWith } from "../../src/api/home-assistant/assist.ts";
import { startLab } from "../../test/lab/lab.ts";

/** The lab waits for its MQTT devices. The mirror then clears them away. */
const CONFIGURATION = `
homeassistant: { time_zone: UTC, unit_system: metric, country: DE }
logger: { default: warning }
mqtt: !include mqtt.yaml
conversation:
weather:
mirror:
`;

export async function startMirror() {
  const lab = await startLab((home) => {
    cpSync(join(import.meta.dirname, "mirror"), join(home, "custom_components/mirror"), { recursive: true });
    writeFileSync(join(home, "configuration.yaml"), CONFIGURATION);
  });
  const sentence = ({ language, satellite }) => ({ language, device_id: satellite?.device });
  let [shownHome, satellites] = [];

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
    async show({ home, shown }, turn) {
      const { areas, entities } = home;
      if (shownHome !== JSON.stringify(home))
        satellites = await lab.ask({ type: "mirror/home", areas, entities });
      shownHome = JSON.stringify(home);
      await lab.ask({
        type: "mirror/values",
        values: Object.fromEntries(entities.map(({ id }) => [id, shown(id)])),
      });
      const satellite = turn.area && { device: satellites[turn.area] };
      // The first sentence in a new home is slow, and the hub would not wait for it.
      await lab.ask({
        type: "conversation/agent/homeassistant/debug",
        sentences: [turn.text],
        ...sentence({ ...turn, satellite }),
      });
      return satellite;
    },
  };
}
