/** The script, its goals and its blueprints, called as automations call them. The hub is a process, so that it can be killed. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { obeys, startHouse } from "../../src/demo/house.ts";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { asEntities } from "./devices.ts";
import { MQTT_URL, startLab } from "./lab.ts";

const device = (kind, id, state = "OFF", command = obeys) => ({ declared: { id, kind }, state, command });
const valve = (id) =>
  device("valve", id, "closed", (payload, body) => body.go([30, payload === "OPEN" ? "open" : "closed"]));
const DEVICES = [
  ...["heater", "iron", "sprinkler", "pump", "feeder", "fountain"].map((id) => device("switch", id)),
  ...["hall", "porch", "desk"].map((id) => device("light", id)),
  ...["main", "garden"].map(valve),
];

const GROUPS = `
group:
  downstairs: { entities: [light.lamp_4, switch.fountain, lock.front_door] }
  vault: { entities: [light.lamp_5, switch.fountain] }
`;

/** YAML reads a date without quotes as a date, and no template can pass that on as it is. */
const IN_YAML = `
- id: in_yaml
  alias: In YAML
  triggers: { trigger: event, event_type: in_yaml }
  actions:
    - action: script.attest_hub_actuate
      target: { entity_id: date.date }
      data: { command: date.set_value, date: 2031-05-04 }
`;

let lab;
let house;
let hub;
let http;

const stateOf = async (id) => (await lab.stateOf(id).catch(() => undefined))?.state;
const truth = (id) => house.bodies.get(id) ?? lab.truth.get(id);
const shows = (id, state) =>
  eventually(`${id} to be ${state}`, async () => (await stateOf(id)) === state, 30_000);
const pulse = () => lab.stateOf("binary_sensor.attest_hub_running").catch(() => undefined);

/** `target` stands beside `data`, as in any other action. */
async function script(data, target) {
  const call = { domain: "script", service: "attest_hub_actuate", service_data: data, target };
  return (await lab.ask({ type: "call_service", ...call, return_response: true })).response;
}

async function startHub() {
  const before = (await pulse())?.attributes.since;
  hub = await serve(lab.folder, { home_assistant: lab.options.home_assistant });
  http = httpClient(hub.httpUrl);
  await eventually("the pulse", async () => (await pulse()).attributes.since !== before);
}

beforeAll(async () => {
  lab = await startLab((home) => {
    const edit = (name, change) =>
      writeFileSync(join(home, name), change(readFileSync(join(home, name), "utf8")));
    edit("mqtt.yaml", (text) => JSON.stringify([...JSON.parse(text), ...asEntities(DEVICES)]));
    edit("configuration.yaml", (text) => text.replace("time_zone: UTC", "time_zone: Asia/Kolkata") + GROUPS);
    appendFileSync(join(home, "automations.yaml"), IN_YAML);
  });
  house = await startHouse(MQTT_URL, DEVICES);
  await shows("switch.fountain", "off");
  await startHub();
  await shows("script.attest_hub_actuate", "off");
  for (const device of ["light.lamp_9", "group.vault"])
    await http("POST /api/policy/risks", { device, risk: "guarded" });
});

afterAll(async () => {
  await hub?.stop();
  await house?.stop();
  await lab?.stop();
});

const membersOf = ({ members }) => members.map(({ device }) => device).sort();

describe("the script takes what Home Assistant's actions take", () => {
  test("a target beside the data, fields given flat, numbers as text and a kelvin past the lamp's range", async () => {
    const { max_color_temp_kelvin } = (await lab.stateOf("light.bed_light")).attributes;
    const data = { command: "light.turn_on", brightness: "300", color_temp_kelvin: 20_000, transition: "0" };
    expect(await script(data, { entity_id: "Light.Bed_Light" })).toMatchObject({
      state: "verified",
      params: { brightness: 255, color_temp_kelvin: max_color_temp_kelvin },
    });
    expect(await script({ ...data, entity_id: "light.lamp_0" })).toMatchObject({
      state: "verified",
      params: {},
    });
    expect(
      await script({ action: "fan.oscillate", entity_id: "fan.living_room_fan", oscillating: "on" }),
    ).toMatchObject({
      state: "verified",
      params: { oscillating: true },
    });
    expect(
      (await script({ command: "light.turn_on", entity_id: "light.bed_light", kelvin: 3000 })).reason,
    ).toBe("bad_params");
    await lab.fire("in_yaml");
    await shows("date.date", "2031-05-04");
  });

  test("homeassistant.turn_on, ids with commas and an old-style group", async () => {
    const reached = async (command, entity_id) => membersOf(await script({ command, entity_id }));
    expect(await reached("light.turn_on", "group.downstairs, light.lamp_1")).toEqual([
      "light.lamp_1",
      "light.lamp_4",
    ]);
    expect(await reached("homeassistant.turn_off", "group.downstairs")).toEqual([
      "light.lamp_4",
      "switch.fountain",
    ]);
  });

  test("P5: all reaches nothing guarded unapproved", async () => {
    const held = await script({ command: "lock.unlock" }, { entity_id: "all" });
    expect([held.state, await stateOf("lock.front_door")]).toEqual(["held", "locked"]);
    await http(`POST /api/receipts/${held.id}/cancel`);
    const others = await script({
      command: "fan.turn_off",
      entity_id: "all",
      exclude: { entity_id: ["fan.ceiling_fan"] },
    });
    expect(membersOf(others)).toContain("fan.living_room_fan");
    expect(membersOf(others)).not.toContain("fan.ceiling_fan");
  });
});

describe("with the hub down", () => {
  beforeAll(async () => {
    const listed = async () =>
      JSON.stringify((await lab.session().get("config/script/config/attest_hub_actuate")).variables);
    await eventually("the script's list", async () => !/light.lamp_9|group.vault/.test(await listed()));
    await lab.call("script.reload");
    await hub.stop();
  });
  afterAll(() => startHub());

  test("P5: all and groups reach only what is routine", async () => {
    const { sent } = await script({
      command: "light.turn_off",
      entity_id: "ALL",
      exclude: { entity_id: "light.lamp_8" },
    });
    expect(sent).toEqual(expect.arrayContaining(["light.lamp_7", "light.bed_light"]));
    expect(sent.filter((id) => /lamp_[89]|upstairs|^(?!light)/.test(id))).toEqual([]);
    const sentBy = async (command, entity_id) => (await script({ command, entity_id })).sent.toSorted();
    expect(await sentBy("lock.unlock", "all")).toEqual([]);
    expect(await sentBy("homeassistant.turn_off", "all")).toEqual([]);
    expect(await sentBy("homeassistant.turn_on", "group.vault")).toEqual([]);
    expect(await sentBy("light.turn_off", "group.downstairs,switch.pump")).toEqual(["light.lamp_4"]);
    expect(await sentBy("homeassistant.turn_off", "group.downstairs")).toEqual([
      "light.lamp_4",
      "switch.fountain",
    ]);
    expect([truth("lamp_9").commands, await stateOf("lock.front_door")]).toEqual([0, "locked"]);
  });

  test("fields given flat go with the command", async () => {
    await script({ command: "light.turn_on", brightness: "77" }, { entity_id: "light.bed_light" });
    expect((await lab.stateOf("light.bed_light")).attributes.brightness).toBe(77);
  });

  test("a goal never becomes a command that starts early or never ends, and a notification says so", async () => {
    const goals = [
      { for: "00:20:00" },
      { for: null },
      { until: "6:00" },
      { after: { minutes: 1 } },
      { at: "22:00" },
      { hold: "on" },
    ];
    const call = (goal) => script({ command: "turn_on", entity_id: "switch.sprinkler", within: 1, ...goal });
    for (const receipt of await Promise.all(goals.map(call)))
      expect(receipt).toMatchObject({ state: "refused", reason: "hub_down", attention: true });
    expect(truth("sprinkler").commands).toBe(0);
    expect(await lab.ask({ type: "persistent_notification/get" })).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining("turn_on switch.sprinkler") }),
    );
    expect(
      await script({ command: "turn_off", entity_id: "switch.pump", within: "0:00:01.2" }),
    ).toMatchObject({
      state: "uncertain",
      sent: ["switch.pump"],
    });
  });
});
