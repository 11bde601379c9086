/** The part of `latency` that needs Mosquitto and Home Assistant. Its last line is its result. */
import { MQTT_URL, startLab } from "../test/lab/lab.ts";
import { connectMqtt } from "../test/support/clients.ts";
import { serve } from "../test/support/processes.ts";
import { againstRelay } from "./against-relay.ts";
import { compare } from "./compare.ts";

const lab = await startLab();
const mosquitto = await againstRelay(
  "Request to receipt over Mosquitto, against a bare relay",
  MQTT_URL,
  lab.folder,
);

const hub = await serve(lab.folder, { ...lab.options, limits: { commands_per_minute: 1e6 } });
const [asker, eye] = await Promise.all([connectMqtt(MQTT_URL), connectMqtt(MQTT_URL)]);
await eye.subscribeAsync("house/steady/state");

/** The lamp takes 30 ms, and reports the moment that it changes. The arms take turns at switching it. */
const untilLit = (send) => () =>
  new Promise((resolve) => {
    const [command, state] = lab.truth.get("steady").state === "ON" ? ["turn_off", "OFF"] : ["turn_on", "ON"];
    eye.on("message", function seen(_, payload) {
      if (String(payload) === state) resolve(eye.off("message", seen));
    });
    send(command);
  });

const arms = {
  floor: untilLit((command) => lab.call(`light.${command}`, "light.steady")),
  hub: untilLit((command) => asker.publish("attest/devices/light.steady/actuate", command, { qos: 1 })),
};
const title = "Until a 30 ms lamp changes, against calling Home Assistant directly";
// The pause lets the other arm's change reach the hub first. Later, it would supersede the hub's command.
const home_assistant = await compare(title, arms, { rounds: 150, warmUp: 50, pauseMs: 70, target: 1.08 });

await Promise.all([hub.stop(), asker.endAsync(true), eye.endAsync(true)]);
await lab.stop();
console.log(JSON.stringify({ mosquitto, home_assistant }));
