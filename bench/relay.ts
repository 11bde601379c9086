/** The least that any hub could do: the same four MQTT hops, and two synced writes. */
import { fsyncSync, openSync, writeSync } from "node:fs";
import { connectMqtt } from "../test/support/clients.ts";

const [url, file] = process.argv.slice(2);
const log = openSync(file, "a");
const client = await connectMqtt(url);

client.on("message", (topic, payload) => {
  writeSync(log, `${topic} ${payload}\n`);
  fsyncSync(log);
  if (topic === "relay/actuate") client.publish("relayed/set", String(payload) === "turn_on" ? "ON" : "OFF");
  else client.publish("relay/receipt", JSON.stringify({ state: "verified" }), { qos: 1 });
});
await client.subscribeAsync(["relay/actuate", "relayed/state"], { qos: 1 });
console.log("ready");
