/** Stores a data folder in today's format for the tests, with what the hub answered from it. Run it once for each new format. */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { startHub } from "../src/app/hub.ts";
import { optionsSchema } from "../src/config/options.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "../src/demo/house.ts";
import { openDataFolder } from "../src/store/data-folder.ts";
import { SEGMENT } from "../src/store/segments.ts";
import { httpClient } from "../test/support/clients.ts";
import { OWNER_TOKEN } from "../test/support/processes.ts";
import { createRig, owner } from "../test/support/rig.ts";

const data = join(import.meta.dirname, "../test/store/formats", process.argv[2] ?? "");
if (existsSync(data)) throw new Error("Name a format that is not stored yet: a stored one never changes.");

async function start() {
  const mqtt_devices = PRACTICE_HOUSE.map(declare);
  const options = optionsSchema.parse({ http: { port: 0 }, broker: { port: 0 }, mqtt_devices });
  const hub = await startHub({ options, data, log: pino({ level: "silent" }), ownerToken: OWNER_TOKEN });
  const house = await startHouse(hub.mqttUrl, PRACTICE_HOUSE);
  return { url: hub.httpUrl, http: httpClient(hub.httpUrl), stop: () => house.stop().then(hub.stop) };
}
const actuate = ({ http }, id, device, command) =>
  http(`POST /api/devices/mqtt:${device}/actuate?wait=true`, { id, command });

const first = await start();
await actuate(first, "old", "lamp", "turn_on");
await first.stop();

// One segment, without the weeks of history that would come before it.
const folder = openDataFolder(data, console.error);
const rig = createRig({ store: folder.store });
for (let count = 0; count < SEGMENT; count++) rig.hub.voice.record(owner, { text: "", usage: [] });
rig.wait();
await folder.store.retention.seal(SEGMENT + 1);
folder.close();

const hub = await start();
const { http } = hub;
const { token } = (await http("POST /api/tokens", { name: "Child", role: "child" })).body;
await http("POST /api/policy/grants", { requester: "mqtt", device: "mqtt:door", command: "unlock" });
await http("POST /api/policy/risks", { device: "mqtt:fountain", risk: "guarded" });
await actuate(hub, "repeated", "porch", "turn_on");
await actuate(hub, "failed", "plug", "turn_on");
await actuate(hub, "redacted", "lamp", "turn_off");
await http("POST /api/redactions", { receipt: "redacted" });
await http("POST /api/conversation", { text: "turn on the desk lamp" });
await http("POST /api/conversation", { text: "remember that the spare key is in the blue pot" });

const answers = { token, routes: {} };
const receipts = await http.get("/api/receipts");
for (const path of [...receipts.map(({ id }) => `trace/${id}`), "tokens", "policy"])
  answers.routes[`/api/${path}`] = await http.get(`/api/${path}`);
// The hub stops while this one is held.
await httpClient(hub.url, token)("POST /api/devices/mqtt:garage/actuate?wait=true", {
  id: "held",
  command: "open_cover",
});
await hub.stop();

for (const name of ["hub.lock", "machines"]) rmSync(join(data, name), { force: true, recursive: true });
writeFileSync(join(data, "answers.json"), JSON.stringify(answers));
