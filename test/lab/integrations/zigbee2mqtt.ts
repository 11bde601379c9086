/** The real Zigbee2MQTT and its converters, on a simulated radio. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, launch } from "../../support/processes.ts";
import { ieeeOf } from "../../support/zigbee2mqtt.ts";
import { MQTT_URL } from "../lab.ts";
import { PER_KIND } from "./device.ts";
import { createNode, MODELS, startAir } from "./zigbee-air.ts";

const COORDINATOR = { ieee: ieeeOf(1), address: 0, endpoints: [1], has: [] };

function recordOf({ ieee, address, endpoints, has, manufacturer, model, onBattery }) {
  const endpoint = (epId) => [
    epId,
    { epId, profId: 260, inClusterList: has, outClusterList: [], clusters: {} },
  ];
  return {
    id: address + 1,
    type: address === 0 ? "Coordinator" : onBattery ? "EndDevice" : "Router",
    ieeeAddr: ieee,
    nwkAddr: address,
    manufName: manufacturer,
    modelId: model,
    powerSource: onBattery ? "Battery" : "Mains (single phase)",
    interviewState: "SUCCESSFUL",
    epList: endpoints,
    endpoints: Object.fromEntries(endpoints.map(endpoint)),
  };
}

/** A node may have the bridge's `options` for it. A group has an `id`, a `name`, and `members` as `[node, endpoint]`. */
export async function startZigbee2mqtt(data, nodes, { groups = [], advanced, mqtt } = {}) {
  const air = await startAir(nodes);
  const records = [
    ...[COORDINATOR, ...nodes].map(recordOf),
    ...groups.map(({ id, members }) => ({
      id: 1000 + id,
      type: "Group",
      groupID: id,
      members: members.map(([{ ieee }, endpointID]) => ({ deviceIeeeAddr: ieee, endpointID })),
      meta: {},
    })),
  ];
  const configuration = {
    version: 5,
    mqtt: { server: MQTT_URL, ...mqtt },
    homeassistant: { enabled: true },
    advanced: { log_output: ["console"], ...advanced },
    ota: { disable_automatic_update_check: true },
    devices: Object.fromEntries(
      nodes.map(({ ieee, name, options }) => [ieee, { friendly_name: name, ...options }]),
    ),
    groups: Object.fromEntries(groups.map(({ id, name }) => [id, { friendly_name: name }])),
  };
  const cached = nodes.map(({ ieee, device }) => [
    ieee,
    { state: device.state === "unlocked" ? "UNLOCK" : "OFF" },
  ]);
  mkdirSync(data, { recursive: true });
  writeFileSync(join(data, "database.db"), records.map((record) => JSON.stringify(record)).join("\n"));
  writeFileSync(join(data, "configuration.yaml"), JSON.stringify(configuration));
  writeFileSync(join(data, "state.json"), JSON.stringify(Object.fromEntries(cached)));

  const home = join(process.env.ATTEST_HUB_LAB, "zigbee2mqtt");
  const program = launch(
    join(home, "bin/node"),
    [
      "--require",
      join(import.meta.dirname, "../full/zigbee-radio.cjs"),
      join(home, "node_modules/zigbee2mqtt/index.js"),
    ],
    // Started inside a Git repository, it would take that for its own and try to build itself.
    { GIT_DIR: data, ZIGBEE2MQTT_DATA: data, Z2M_ONBOARD_NO_SERVER: "1", ZIGBEE_AIR_PORT: air.port },
  );
  await program.says(/Zigbee2MQTT started!/);
  return async () => {
    await program.stop("SIGKILL");
    air.stop();
  };
}

/** Waits until Home Assistant shows each device, by its entity's id. */
export async function awaitEntities(lab, entities) {
  for (const [id, device] of entities) {
    await eventually(id, async () => {
      if ((await lab.stateOf(id)).state === device.state) return true;
      device.press(device.state);
    });
  }
}

export default {
  name: "Zigbee2MQTT",
  full: true,
  async start(lab) {
    const nodes = Object.entries(MODELS).flatMap(([kind, model]) =>
      Array.from({ length: PER_KIND }, (_, n) => ({ kind, ...createNode(`z2m_${kind}_${n}`, model) })),
    );
    const stop = await startZigbee2mqtt(join(lab.folder, "zigbee2mqtt"), nodes);
    const entities = new Map(nodes.map(({ kind, name, device }) => [`${kind}.${name}`, device]));
    await awaitEntities(lab, entities);
    return { entities, stop };
  },
};
