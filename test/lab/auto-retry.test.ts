/** Auto-retry for the whole house, beside an automation that knows nothing of the hub. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connectMqtt } from "../support/clients.ts";
import { startBareHub } from "../support/hub.ts";
import { eventually } from "../support/processes.ts";
import { HA_URL, MQTT_URL, startLab } from "./lab.ts";

const SWITCHES = ["heater", "towel_rail", "night_light", "aquarium"];
const LEAVE_HOME = {
  id: "leave_home",
  alias: "Leave home",
  triggers: { trigger: "event", event_type: "leave_home" },
  actions: [
    {
      action: "switch.turn_off",
      target: { entity_id: ["switch.heater", "switch.towel_rail", "switch.aquarium"] },
    },
    { action: "switch.turn_on", target: { entity_id: "switch.night_light" } },
  ],
};

let lab;
let client;
/** The commands that have reached each switch. */
const heard = Object.fromEntries(SWITCHES.map((id) => [id, []]));
const say = (id, topic, payload) => client.publish(`retry/${id}/${topic}`, payload, { retain: true });
const shows = (id, state) =>
  eventually(`${id} to be ${state}`, async () => (await lab.stateOf(`switch.${id}`)).state === state);

function furnish(home) {
  const entities = SWITCHES.map((id) => ({
    switch: {
      ...{ name: id, unique_id: id, availability_topic: `retry/${id}/availability` },
      ...{ state_topic: `retry/${id}/state`, command_topic: `retry/${id}/set` },
    },
  }));
  const file = join(home, "mqtt.yaml");
  writeFileSync(file, JSON.stringify([...JSON.parse(readFileSync(file, "utf8")), ...entities]));
  appendFileSync(join(home, "automations.yaml"), `- ${JSON.stringify(LEAVE_HOME)}\n`);
}

async function setAvailable(ids, isAvailable) {
  for (const id of ids) say(id, "availability", isAvailable ? "online" : "offline");
  for (const id of ids) await shows(id, !isAvailable ? "unavailable" : id === "night_light" ? "off" : "on");
}

beforeAll(async () => {
  lab = await startLab(furnish);
  client = await connectMqtt(MQTT_URL);
  client.on("message", (topic, payload) => {
    const [, id] = topic.split("/");
    heard[id].push(String(payload));
    say(id, "state", payload);
  });
  await client.subscribeAsync("retry/+/set");
  for (const id of SWITCHES) say(id, "state", id === "night_light" ? "OFF" : "ON");
  await setAvailable(SWITCHES, true);
});

afterAll(async () => {
  await client?.endAsync(true);
  await lab?.stop();
});

async function startHub(data) {
  const hub = await startBareHub({ home_assistant: { url: HA_URL, token: lab.token } }, data);
  await eventually("watching", async () => (await hub.http.get("/api/status")).watching);
  return hub;
}

test("a heater that was offline when leave-home ran ends off, also over a restart of the hub", async () => {
  const first = await startHub();
  await first.http("PUT /api/watching", { mending: { all: true, except: { devices: ["switch.aquarium"] } } });
  const goals = async ({ http }) => (await http.get("/api/goals")).map(({ device }) => device).sort();
  await setAvailable(SWITCHES, false);
  await lab.fire("leave_home");
  await expect.poll(() => goals(first)).toEqual(["switch.heater", "switch.towel_rail"]);
  await lab.call("switch.turn_on", "switch.towel_rail");
  await expect.poll(() => goals(first)).toEqual(["switch.heater"]);
  await first.stop();

  const { http } = await startHub(first.data);
  await setAvailable(SWITCHES.slice(1), true);
  say("heater", "availability", "online");
  await shows("heater", "off");
  await expect
    .poll(() => http.get("/api/receipts?device=switch.heater"))
    .toMatchObject([{ state: "verified", reason: "put_right", watched: true, requested_by: "Leave home" }]);
  expect([await goals({ http }), { ...heard, heater: [...new Set(heard.heater)] }]).toEqual([
    [],
    { heater: ["OFF"], towel_rail: [], night_light: [], aquarium: [] },
  ]);
});
