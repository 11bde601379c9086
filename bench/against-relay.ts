import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { connectMqtt } from "../test/support/clients.ts";
import { launch, serve } from "../test/support/processes.ts";
import { compare } from "./compare.ts";

export const UNLIMITED = { commands_per_minute: 1e9 };

/** Lamps for `mqtt_devices`. */
export const lampsOf = (count) =>
  Array.from({ length: count }, (_, n) => ({
    id: `lamp_${n}`,
    name: `Upstairs hallway ${n}`,
    kind: "light",
    command_topic: `hubbed/lamp_${n}/set`,
    state_topic: `hubbed/lamp_${n}/state`,
  }));

/**
 * Starts a hub and a relay, each a process of its own with lamps that answer at once, and gives them to `measure`.
 * An arm's `toggle(n)` switches its lamp n, and resolves with the verified receipt. So does the hub's `commandAll`.
 */
export async function withArms({ url, folder, devices, grouped }, measure) {
  const own = mkdtempSync(join(folder, "arms-"));
  const hub = await serve(own, { mqtt: { url }, mqtt_devices: lampsOf(devices), limits: UNLIMITED });
  const script = [join(import.meta.dirname, "relay.ts"), url, join(own, "relay.log")];
  const relay = launch(process.execPath, ["--import", "tsx", ...script, ...(grouped ? ["grouped"] : [])]);
  const [asker, lamps] = await Promise.all([connectMqtt(url), connectMqtt(url)]);
  const [lit, waiting] = [new Set(), new Map()];

  const ask = (topic, payload) =>
    new Promise((resolve, reject) => {
      waiting.set(`${topic}/receipt`, (receipt) =>
        JSON.parse(receipt).state === "verified" ? resolve() : reject(new Error(receipt)),
      );
      asker.publish(`${topic}/actuate`, payload, { qos: 1 });
    });
  const toggleVia = (prefix) => (n) => {
    const lamp = `${prefix}lamp_${n}`;
    return ask(lamp, lit.delete(lamp) ? "turn_off" : lit.add(lamp) && "turn_on");
  };
  const target = { devices: lampsOf(devices).map(({ id }) => `mqtt:${id}`) };
  const commandAll = (command) => ask("attest", JSON.stringify({ target, command }));

  try {
    await relay.says(/ready/);
    lamps.on("message", (topic, payload) => lamps.publish(topic.replace(/set$/, "state"), payload));
    asker.on("message", (topic, receipt) => waiting.get(topic)?.(receipt));
    await lamps.subscribeAsync(["hubbed/+/set", "relayed/+/set"]);
    await asker.subscribeAsync(["relay/+/receipt", "attest/devices/+/receipt", "attest/receipt"], { qos: 1 });
    return await measure({
      floor: { pid: relay.pid, toggle: toggleVia("relay/") },
      hub: { pid: hub.pid, toggle: toggleVia("attest/devices/mqtt:"), commandAll },
    });
  } finally {
    await Promise.all([hub.stop(), relay.stop(), asker.endAsync(true), lamps.endAsync(true)]);
  }
}

/** Request to verified receipt, one at a time. */
export const againstRelay = (title, url, folder) =>
  withArms({ url, folder, devices: 1 }, ({ floor, hub }) =>
    compare(
      title,
      { floor: () => floor.toggle(0), hub: () => hub.toggle(0) },
      { rounds: 2000, warmUp: 500, pauseMs: 2, target: 1.6 },
    ),
  );
