/**
 * Hue lamps behind a bridge, by its API v2 with the event stream. The bridge answers from a cache, into which it
 * writes each command whether or not the lamp heard it. It corrects the cache by polling its lamps in turn, and
 * nobody can make it ask one.
 */
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { createDevice } from "./device.ts";
import { addEntry, entitiesOf, macOf, many } from "./setup.ts";

const HOST = "127.5.0.1";
const BRIDGE_ID = "00005efffe0053a0";
const POLL_EVERY_MS = 700;
/** After so many polls without an answer, the bridge says that a lamp has a connectivity issue. */
const MISSES = 3;

function deviceOf(name, model_id, archetype, services) {
  const id = randomUUID();
  for (const service of services) service.owner = { rid: id, rtype: "device" };
  const product = {
    model_id,
    manufacturer_name: "Signify",
    product_name: name,
    product_archetype: archetype,
  };
  return {
    ...{ id, type: "device", metadata: { name, archetype } },
    product_data: { ...product, certified: true, software_version: "1.72.1972076030" },
    services: services.map((service) => ({ rid: service.id, rtype: service.type })),
  };
}

function createLamp(n) {
  const name = `Hue ${n}`;
  const light = {
    ...{ id: randomUUID(), type: "light", metadata: { name, archetype: "classic_bulb" }, mode: "normal" },
    ...{ on: { on: false }, dimming: { brightness: 100 } },
    dynamics: { status: "none", status_values: ["none"], speed: 0, speed_valid: false },
  };
  const mac_address = ["00", "00", ...macOf(5, n)].join(":");
  const zigbee = { id: randomUUID(), type: "zigbee_connectivity", status: "connected", mac_address };
  return {
    ...{ light, zigbee, misses: 0, uniqueId: new RegExp(`^${light.id}$`) },
    device: createDevice("off", { reports: false, answers: false }),
    resources: [deviceOf(name, "LWA001", "classic_bulb", [light, zigbee]), light, zigbee],
  };
}

function selfSigned() {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "-"];
  const pem = execFileSync("openssl", ["req", "-x509", ...key, "-subj", `/CN=${BRIDGE_ID}`], {
    stdio: "pipe",
  });
  return { key: pem, cert: pem };
}

async function startBridge(lamps) {
  const bridge = { id: randomUUID(), type: "bridge", bridge_id: BRIDGE_ID, time_zone: { time_zone: "UTC" } };
  const own = [deviceOf("Hue Bridge", "BSB002", "bridge_v2", [bridge]), bridge];
  const streams = new Set();

  /** Only what has changed is an event. */
  function update(resource, key, value) {
    if (JSON.stringify(resource[key]) === JSON.stringify(value)) return;
    resource[key] = value;
    const data = [{ id: resource.id, type: resource.type, owner: resource.owner, [key]: value }];
    const event = { id: randomUUID(), type: "update", creationtime: new Date().toISOString(), data };
    for (const stream of streams) stream.write(`id: ${Date.now()}:0\ndata: ${JSON.stringify([event])}\n\n`);
  }

  let turn = 0;
  const polling = setInterval(() => {
    const lamp = lamps[turn++ % lamps.length];
    lamp.misses = lamp.device.dead ? lamp.misses + 1 : 0;
    if (!lamp.device.dead) update(lamp.light, "on", { on: lamp.device.state === "on" });
    update(lamp.zigbee, "status", lamp.misses < MISSES ? "connected" : "connectivity_issue");
  }, POLL_EVERY_MS);

  const server = createServer(selfSigned(), async (request, response) => {
    if (request.url === "/eventstream/clip/v2") {
      streams.add(response.on("close", () => streams.delete(response)));
      return void response.writeHead(200, { "content-type": "text/event-stream" }).write(": hi\n\n");
    }
    const answer = (status, data, ...errors) =>
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify({ errors, data }));
    if (request.url === "/clip/v2/resource")
      return answer(200, [...own, ...lamps.flatMap(({ resources }) => resources)]);
    const lamp = lamps.find(({ light }) => request.url === `/clip/v2/resource/light/${light.id}`);
    if (!lamp) return answer(404, [], { description: "Not Found" });

    const { on } = await json(request);
    lamp.device.command(on.on ? "on" : "off");
    const changed = [{ rid: lamp.light.id, rtype: "light" }];
    const description = "device (light) has communication issues, command (.on.on) may not have effect";
    if (lamp.zigbee.status === "connected") answer(200, changed);
    else answer(207, changed, { description });
    // The event follows the answer, so it does not give itself away as an echo by coming first.
    setTimeout(update, 100, lamp.light, "on", on);
  });
  await once(server.listen(443, HOST), "listening");
  return () => {
    clearInterval(polling);
    server.close().closeAllConnections();
  };
}

export default {
  name: "Hue",
  furnish: (home) =>
    addEntry(home, {
      domain: "hue",
      disabled_by: "user",
      data: { host: HOST, api_key: "lab", api_version: 2 },
    }),
  async start(lab) {
    const lamps = many(createLamp);
    const stop = await startBridge(lamps);
    await lab.ask({ type: "config_entries/disable", entry_id: "hue", disabled_by: null });
    return { entities: await entitiesOf(lab, "hue", lamps), stop };
  },
};
