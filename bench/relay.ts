/**
 * The least that any hub could do: the same four MQTT hops, and a synced write before each of its two sends.
 * With `grouped`, all that arrives in one turn of the event loop shares a write to the disk, and one to the broker.
 */
import { fsyncSync, openSync, writeSync } from "node:fs";
import { connectMqtt } from "../test/support/clients.ts";

const [url, file, grouped] = process.argv.slice(2);
const log = openSync(file, "a");
const client = await connectMqtt(url);
const arrived = [];

function passOn() {
  writeSync(log, arrived.map(({ topic, payload }) => `${topic} ${payload}\n`).join(""));
  fsyncSync(log);
  for (const { topic, payload } of arrived.splice(0)) {
    const [, lamp, verb] = topic.split("/");
    if (verb === "actuate") client.publish(`relayed/${lamp}/set`, payload === "turn_on" ? "ON" : "OFF");
    else client.publish(`relay/${lamp}/receipt`, JSON.stringify({ state: "verified" }), { qos: 1 });
  }
}

client.on("message", (topic, payload) => {
  arrived.push({ topic, payload: String(payload) });
  if (!grouped) passOn();
  else if (arrived.length === 1) {
    client.stream.cork();
    setImmediate(passOn);
    setImmediate(() => client.stream.uncork());
  }
});
await client.subscribeAsync(["relay/+/actuate", "relayed/+/state"], { qos: 1 });
console.log("ready");
