import { join } from "node:path";
import { connectMqtt } from "../test/support/clients.ts";
import { launch, serve } from "../test/support/processes.ts";
import { compare } from "./compare.ts";

/** Request to verified receipt, with a lamp that answers at once. The hub and the relay are processes of their own. */
export async function againstRelay(title, url, folder) {
  const lamp = { id: "lamp", kind: "light", command_topic: "hubbed/set", state_topic: "hubbed/state" };
  const options = { mqtt: { url }, mqtt_devices: [lamp], limits: { commands_per_minute: 1e6 } };
  const hub = await serve(folder, options, { data: join(folder, "relay-data") });
  const relay = launch(process.execPath, [
    "--import",
    "tsx",
    join(import.meta.dirname, "relay.ts"),
    url,
    join(folder, "relay.log"),
  ]);
  const [asker, lamps] = await Promise.all([connectMqtt(url), connectMqtt(url)]);
  try {
    await relay.says(/ready/);
    lamps.on("message", (topic, payload) => lamps.publish(topic.replace("set", "state"), payload));
    await lamps.subscribeAsync(["hubbed/set", "relayed/set"]);
    await asker.subscribeAsync(["relay/receipt", "attest/devices/mqtt:lamp/receipt"], { qos: 1 });

    const via = (prefix) => (round) =>
      new Promise((resolve, reject) => {
        asker.once("message", (_, receipt) =>
          JSON.parse(receipt).state === "verified" ? resolve() : reject(new Error(receipt)),
        );
        asker.publish(`${prefix}/actuate`, round % 2 ? "turn_off" : "turn_on", { qos: 1 });
      });
    const arms = { floor: via("relay"), hub: via("attest/devices/mqtt:lamp") };
    return await compare(title, arms, { rounds: 2000, warmUp: 500, pauseMs: 2, target: 2 });
  } finally {
    await Promise.all([hub.stop(), relay.stop(), asker.endAsync(true), lamps.endAsync(true)]);
  }
}
