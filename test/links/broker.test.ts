import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../../src/links/broker.ts";
import { connectMqtt, mqttListener } from "../support/clients.ts";

test("messages that arrive together are all passed on, however each is stored", async () => {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  const [listener, sender] = await Promise.all([mqttListener(broker.url, "a"), connectMqtt(broker.url)]);
  onTestFinished(() => Promise.all([listener.close(), sender.endAsync(true)]).then(broker.close));
  const kinds = [{ retain: true }, {}, { qos: 1 }, {}, { qos: 1, retain: true }, { qos: 1 }];
  for (const [index, options] of kinds.entries()) sender.publish("a", String(index), options);
  await expect.poll(() => listener.on("a").sort(), { timeout: 5000 }).toEqual(Object.keys(kinds));
});
