/** The real Zigbee2MQTT and its converters, on Mosquitto. Only the radio is simulated. */
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { attachZigbee2mqtt } from "../../../src/attestors/zigbee2mqtt/attestor.ts";
import { createMqttLink } from "../../../src/links/mqtt.ts";
import { startBareHub, temporaryFolder } from "../../support/hub.ts";
import { ieeeOf } from "../../support/zigbee2mqtt.ts";
import { CLUSTERS, createNode, MODELS } from "../integrations/zigbee-air.ts";
import { startZigbee2mqtt } from "../integrations/zigbee2mqtt.ts";
import { assertInLab, MQTT_URL, startMosquitto } from "../lab.ts";

const TWO_GANG = { model: "TS0012", manufacturer: "_TZ3000_lab", has: [0, 4, 6], endpoints: [1, 2] };
const [LAMP_ID, WALL, STUCK, DEAD] = [1, 2, 3, 4].map((address) => `z2m:${ieeeOf(address + 1)}`);

async function startBridge(data, advanced) {
  const nodes = [
    createNode("Küche/lamp", MODELS.light),
    createNode("wall", TWO_GANG),
    createNode("stuck", MODELS.light, { ignores: [CLUSTERS.ON_OFF] }),
    createNode("dead", MODELS.light),
  ];
  const [lamp, wall, , dead] = nodes;
  dead.device.dead = true;
  for (const { devices } of nodes) for (const device of devices.values()) device.reports = false;
  const members = [
    [lamp, 11],
    [wall, 2],
    [dead, 11],
  ];
  onTestFinished(
    await startZigbee2mqtt(data, nodes, { advanced, groups: [{ id: 5, name: "Hall", members }] }),
  );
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
    await startBridge(folder, { last_seen });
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
      // On a busy machine the answer is so late that it could be a wall press.
      expect.toBeOneOf([
        ["failed", "wrong_state"],
        ["uncertain", "reverted"],
      ]),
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
