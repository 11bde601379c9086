import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../../src/links/broker.ts";
import { mqttListener } from "../support/clients.ts";
import { standInForHomeAssistant } from "../support/home-assistant.ts";
import { startBareHub } from "../support/hub.ts";
import { entryOf, ieeeOf, MODELS } from "../support/zigbee2mqtt.ts";

const lamp = (id) => ({ id, kind: "light", command_topic: `${id}/set`, state_topic: `${id}/state` });
const [KEPT, GONE] = [1, 2].map((number) => `z2m:${ieeeOf(number)}`);

test("a device that went while the hub was stopped loses its retained state, once its source has said so", async () => {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 }, {});
  onTestFinished(broker.close);
  const client = await mqttListener(broker.url, "attest/devices/+/state");
  onTestFinished(client.close);
  function retained() {
    const latest = new Map(client.heard.map(({ topic, text }) => [topic.split("/")[2], text]));
    return [...latest].flatMap(([device, text]) => (text ? device : [])).sort();
  }

  const ha = await standInForHomeAssistant(["light.gone", "light.kept"]);
  const options = { mqtt: { url: broker.url }, home_assistant: ha.access };
  const first = await startBareHub({ ...options, mqtt_devices: ["gone", "kept"].map(lamp) });
  for (const id of [KEPT, GONE]) await client.publish(`attest/devices/${id}/state`, {}, { retain: true });
  await expect.poll(retained).toHaveLength(6);
  await first.stop();

  ha.down();
  ha.entities.shift();
  await client.publish("zigbee2mqtt/bridge/state", { state: "online" }, { retain: true });
  await startBareHub({ ...options, mqtt_devices: [lamp("kept")] }, first.data);
  await expect.poll(retained).toEqual(["light.gone", "light.kept", "mqtt:kept", KEPT, GONE]);
  await ha.up();
  await expect.poll(retained).toEqual(["light.kept", "mqtt:kept", KEPT, GONE]);
  await client.publish("zigbee2mqtt/bridge/devices", [
    entryOf({ ...MODELS.plug, ieee: ieeeOf(1), name: "plug" }),
  ]);
  await expect.poll(retained).toEqual(["light.kept", "mqtt:kept", KEPT, `${KEPT}:power`]);
});
