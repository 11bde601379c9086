/** The hub beside a real Home Assistant with a large, busy house in it. Its last line is its result. */
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MQTT_URL, startLab } from "../test/lab/lab.ts";
import { httpClient } from "../test/support/clients.ts";
import { serve } from "../test/support/processes.ts";
import { usageOf } from "./process.ts";

const [WARM_UP_S, MEASURED_S] = [15, 60];

const lab = await startLab((home) => {
  cpSync(join(import.meta.dirname, "crowd"), join(home, "custom_components/crowd"), { recursive: true });
  appendFileSync(
    join(home, "configuration.yaml"),
    "light crowd:\n  platform: crowd\nsensor crowd:\n  platform: crowd\nrecorder:\n  exclude: { domains: [sensor] }\n",
  );
});

async function measure(broker, mqtt) {
  const hub = await serve(lab.folder, { ...lab.options, mqtt }, { data: join(lab.folder, broker) });
  const http = httpClient(hub.httpUrl);
  await sleep(WARM_UP_S * 1000);
  const [before, changes] = [usageOf(hub.pid), await lab.events("state_changed")];
  await sleep(MEASURED_S * 1000);
  const [after, count] = [usageOf(hub.pid), changes.length];
  // As when someone opens the panel.
  const entities = (await http.get("/api/devices")).length;
  const result = {
    changes_per_second: Math.round(count / MEASURED_S),
    resident_mb: Math.round(after.residentMb),
    peak_mb: Math.round(usageOf(hub.pid).peakMb),
    cores: Number(((after.cpuSeconds - before.cpuSeconds) / MEASURED_S).toFixed(3)),
    written_mb: after.writtenMb - before.writtenMb,
    entities,
    watched_calls: (await http.get("/api/receipts?limit=1000")).length,
  };
  await hub.stop();
  console.log(
    `With ${broker}: ${result.entities} entities, ${result.changes_per_second} changes a second: ${result.resident_mb} MB, and ${result.peak_mb} MB at the peak (the mark is 120), ${result.cores} of a core (0.25).`,
  );
  return result;
}

const mosquitto = await measure("Mosquitto", { url: MQTT_URL });
const aedes = await measure("its own broker", {});
await lab.stop();
console.log(JSON.stringify({ mosquitto, aedes }));
