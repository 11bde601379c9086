/** The real Zigbee2MQTT and its converters, on Mosquitto. Only the radio is simulated. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { attachZigbee2mqtt } from "../../../src/attestors/zigbee2mqtt/attestor.ts";
import { createMqttLink } from "../../../src/links/mqtt.ts";
import { startBareHub, temporaryFolder } from "../../support/hub.ts";
import { launch } from "../../support/processes.ts";
import { ieeeOf } from "../../support/zigbee2mqtt.ts";
import { assertInLab, MQTT_URL, startMosquitto } from "../lab.ts";

const LAMP = { modelId: "LCT015", manufName: "Philips", clusters: [0, 4, 6, 8, 768], epList: [11] };
const TWO_GANG = { modelId: "TS0012", manufName: "_TZ3000_lab", clusters: [0, 4, 6], epList: [1, 2] };
/** Each one's place in this list is its network address. */
const DEVICES = [
  { name: "Coordinator", type: "Coordinator", clusters: [], epList: [1] },
  { name: "Küche/lamp", ...LAMP },
  { name: "wall", ...TWO_GANG },
  { name: "stuck", ...LAMP },
  { name: "dead", ...LAMP },
];
const [LAMP_ID, WALL, STUCK, DEAD] = [1, 2, 3, 4].map((address) => `z2m:${ieeeOf(address + 1)}`);

function recordOf({ name: _, clusters, epList, ...device }, address) {
  const endpoint = (epId) => [
    epId,
    { epId, profId: 260, inClusterList: clusters, outClusterList: [], clusters: {} },
  ];
  return {
    id: address + 1,
    type: "Router",
    ieeeAddr: ieeeOf(address + 1),
    nwkAddr: address,
    powerSource: "Mains (single phase)",
    interviewState: "SUCCESSFUL",
    endpoints: Object.fromEntries(epList.map(endpoint)),
    ...device,
  };
}

async function startZigbee2mqtt(data, advanced) {
  const member = (address, endpointID) => ({ deviceIeeeAddr: ieeeOf(address + 1), endpointID });
  const group = {
    id: 99,
    type: "Group",
    groupID: 5,
    members: [member(1, 11), member(2, 2), member(4, 11)],
    meta: {},
  };
  const records = [...DEVICES.map(recordOf), group];
  const named = DEVICES.map(({ name }, address) => [ieeeOf(address + 1), { friendly_name: name }]).slice(1);
  const configuration = {
    version: 5,
    mqtt: { server: MQTT_URL },
    homeassistant: { enabled: true },
    advanced: { log_output: ["console"], ...advanced },
    ota: { disable_automatic_update_check: true },
    devices: Object.fromEntries(named),
    groups: { 5: { friendly_name: "Hall" } },
  };
  writeFileSync(join(data, "database.db"), records.map((record) => JSON.stringify(record)).join("\n"));
  writeFileSync(join(data, "configuration.yaml"), JSON.stringify(configuration));
  writeFileSync(join(data, "faults.json"), JSON.stringify({ stuck: [3], dead: [4] }));
  const cached = records.slice(1, -1).map(({ ieeeAddr }) => [ieeeAddr, { state: "OFF" }]);
  writeFileSync(join(data, "state.json"), JSON.stringify(Object.fromEntries(cached)));

  const home = join(process.env.ATTEST_HUB_LAB, "zigbee2mqtt");
  const program = launch(
    join(home, "bin/node"),
    [
      "--require",
      join(import.meta.dirname, "zigbee-radio.cjs"),
      join(home, "node_modules/zigbee2mqtt/index.js"),
    ],
    // Started inside a Git repository, it would take that for its own and try to build itself.
    { GIT_DIR: data, ZIGBEE2MQTT_DATA: data, Z2M_ONBOARD_NO_SERVER: "1" },
  );
  onTestFinished(() => program.stop("SIGKILL"));
  await program.says(/Zigbee2MQTT started!/);
}

/** A second attestor, whose routes and requests are in reach. */
async function startAttestor() {
  const found = { routes: new Map() };
  const ignore = () => {};
  const describe = (route) => found.routes.set(route.id, route);
  const reports = { describe, observe: ignore, repeated: ignore, connected: ignore, disconnected: ignore };
  const link = createMqttLink(MQTT_URL, {});
  onTestFinished(link.close);
  const attach = (_name, attestor) => Object.assign(found, { attestor }) && reports;
  attachZigbee2mqtt(attach, link, "zigbee2mqtt", pino({ level: "silent" }));
  await link.start();
  await expect.poll(() => found.routes.size).toBe(6);
  return found;
}

test.each(["disable", "epoch"])(
  "P2: the real bridge's guesses verify nothing, with last_seen %s",
  async (last_seen) => {
    assertInLab();
    const folder = temporaryFolder();
    const mosquitto = await startMosquitto(folder);
    onTestFinished(() => mosquitto.stop());
    const { http, listen } = await startBareHub({ mqtt: { url: MQTT_URL } });
    const discovery = await listen("homeassistant/#");
    await startZigbee2mqtt(folder, { last_seen });
    const { routes, attestor } = await startAttestor();

    const announced = () =>
      discovery.heard.flatMap(({ topic, text }) =>
        text ? `${topic.split("/")[1]} mqtt:${JSON.parse(text).unique_id}` : [],
      );
    const known = [...routes.values()].map(({ kind, knownAs }) => `${kind} ${knownAs}`);
    await expect.poll(announced).toEqual(expect.arrayContaining(known));

    const outcomeOf = ({ state, reason, evidence }) => [state, reason ?? evidence?.grade];
    const outcome = async (...order) => outcomeOf(await http.actuate(...order));
    expect(
      await Promise.all([
        outcome(LAMP_ID, "turn_on", { brightness: 100, color_temp_kelvin: 2700 }),
        outcome(`${WALL}:right`, "turn_on"),
        outcome(STUCK, "turn_on"),
        outcome(DEAD, "turn_on"),
      ]),
    ).toEqual([
      ["verified", "controller"],
      ["verified", "controller"],
      ["failed", "wrong_state"],
      ["uncertain", "no_answer"],
    ]);

    for (const id of [LAMP_ID, WALL, DEAD]) await attestor.setEcho(id, false);
    expect(routes.get(`${WALL}:right`)).toMatchObject({ grade: "device", echoes: false });
    expect(await outcome(LAMP_ID, "turn_on", { hs_color: [240, 80] })).toEqual(["verified", "device"]);
    expect(await outcome(WALL, "turn_on")).toEqual(["verified", "device"]);

    await http.actuate("z2m:group:5", "turn_off");
    const latest = async (id) => outcomeOf((await http.get(`/api/receipts?device=${id}`))[0]);
    expect(await Promise.all([LAMP_ID, `${WALL}:right`, DEAD].map(latest))).toEqual([
      ["verified", "device"],
      ["verified", "device"],
      ["uncertain", "no_answer"],
    ]);
  },
);
