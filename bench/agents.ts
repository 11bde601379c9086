/** A person commands a lamp on two hubs in turn, and an agent floods one of them by MCP. Then tools misbehave. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { connectMqtt, httpClient } from "../test/support/clients.ts";
import { launch, scratchFolder, serve } from "../test/support/processes.ts";
import { timeStops } from "./agents-tools.ts";
import { compare } from "./compare.ts";
import { usageOf } from "./process.ts";

const DEVICES = 300;
const CONNECTIONS = 200;

async function startHub() {
  const folder = scratchFolder();
  const mqtt_devices = Array.from({ length: DEVICES }, (_, n) => ({
    ...{ id: `lamp${n}`, kind: "light" },
    ...{ command_topic: `lamps/${n}/set`, state_topic: `lamps/${n}` },
  }));
  const hub = await serve(folder, { mqtt_devices, limits: { commands_per_minute: 1e6 } });
  const [lamps, http] = [await connectMqtt(hub.mqttUrl), httpClient(hub.httpUrl)];
  lamps.on("message", (topic, payload) => lamps.publish(topic.replace("/set", ""), payload));
  await lamps.subscribeAsync("lamps/+/set");
  return {
    ...{ pid: hub.pid, url: hub.httpUrl, http },
    async command(round) {
      const receipt = await http.actuate("mqtt:lamp0", round % 2 ? "turn_off" : "turn_on");
      if (receipt.state !== "verified") throw new Error(receipt.message);
    },
    async stop() {
      await lamps.endAsync(true);
      await hub.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function run() {
  const [quiet, flooded] = await Promise.all([startHub(), startHub()]);
  const { token, requester_id } = (await flooded.http("POST /api/tokens", { name: "Flooder", role: "agent" }))
    .body;
  // The default, which the person's lifted budget would lift too.
  await flooded.http(`PUT /api/agents/${requester_id}`, { commands_per_minute: 120 });
  const script = join(import.meta.dirname, "agents-flooder.ts");
  const flooder = launch(process.execPath, ["--import", "tsx", script, flooded.url, token, `${CONNECTIONS}`]);
  try {
    await flooder.says(/flooding/);
    const latency = await compare(
      `A person's command while an agent floods on ${CONNECTIONS} connections`,
      { floor: quiet.command, hub: flooded.command },
      { rounds: 1000, warmUp: 200, pauseMs: 3, target: 2 },
    );
    process.kill(flooder.pid, "SIGUSR2");
    const agent = JSON.parse((await flooder.says(/fared (.*)\n/))[1]);
    const [floor_mb, hub_mb] = [quiet, flooded].map(({ pid }) => Math.round(usageOf(pid).peakMb));
    console.log(`  The agent: ${JSON.stringify(agent)}\n  Peak memory: ${hub_mb} MB against ${floor_mb} MB`);
    await flooder.stop();
    return { ...latency, agent, floor_mb, hub_mb, stops_ms: await timeStops(quiet.http) };
  } finally {
    await flooder.stop();
    await Promise.all([quiet.stop(), flooded.stop()]);
  }
}
