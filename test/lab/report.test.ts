/** The report, from a real Home Assistant's devices, sensors and automations. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, beforeAll, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { eventually, OWNER_TOKEN, runCli, serve } from "../support/processes.ts";
import { startLab } from "./lab.ts";

let lab;
let hub;
let http;

const device = { identifiers: ["shed_plug"], name: "Shed *plug*" };
const part = (kind, name, more) => ({
  [kind]: { name, unique_id: `shed_${name}`, device, state_topic: `shed/${name}`, ...more },
});
const SHED = [
  part("switch", "power", { command_topic: "shed/set" }),
  part("sensor", "battery", { device_class: "battery", unit_of_measurement: "%" }),
  part("sensor", "signal", {
    device_class: "signal_strength",
    unit_of_measurement: "dBm",
    entity_category: "diagnostic",
  }),
];

const automation = (alias, entity_id, to, action, target) => ({
  ...{ id: alias, alias, mode: "queued" },
  triggers: [{ trigger: "state", entity_id, to }],
  actions: [{ action, target: { entity_id: target } }],
});
const AUTOMATIONS = [
  automation("Welcome", "input_button.bell", null, "light.turn_on", "light.lamp_0"),
  automation("Save power", "light.lamp_0", "on", "light.turn_off", "light.lamp_0"),
  automation("Motion on", "binary_sensor.motion", "on", "light.turn_on", "light.lamp_1"),
  automation("Motion off", "binary_sensor.motion", "off", "light.turn_off", "light.lamp_1"),
];
const MOTION = { binary_sensor: { name: "motion", state_topic: "motion", device_class: "motion" } };

const publish = (topic, payload) =>
  lab.ask({ type: "call_service", domain: "mqtt", service: "publish", service_data: { topic, payload } });
const reportWhen = (what, isThere) =>
  eventually(
    what,
    async () => {
      const report = await http.get("/api/report");
      return isThere(report) && report;
    },
    30_000,
  );

async function startHub() {
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
  await eventually("watching", async () => (await http.get("/api/status")).watching);
}

beforeAll(async () => {
  lab = await startLab((home) => {
    const entities = join(home, "mqtt.yaml");
    writeFileSync(entities, JSON.stringify([...JSON.parse(readFileSync(entities, "utf8")), ...SHED, MOTION]));
    appendFileSync(join(home, "configuration.yaml"), `automation report: ${JSON.stringify(AUTOMATIONS)}\n`);
  });
  await startHub();
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

test("two automations that undo each other are named, and a motion light is not", async () => {
  const sent = (id, count) =>
    eventually(`${count} commands to ${id}`, () => lab.truth.get(id).commands >= count);
  await publish("motion", "OFF");
  await sent("lamp_1", 1);
  for (let round = 1; round <= 4; round++) {
    await publish("motion", "ON");
    await sent("lamp_1", 2 * round);
    await publish("motion", "OFF");
    await sent("lamp_1", 2 * round + 1);
  }
  for (let round = 1; round <= 4; round++) {
    await eventually("the pause after the motion", async () => {
      const { last_changed } = await lab.stateOf("binary_sensor.motion");
      return Date.now() - Date.parse(last_changed) > 1000;
    });
    await lab.call("input_button.press", "input_button.bell");
    await sent("lamp_0", 2 * round);
    await eventually("the lamp", async () => (await lab.stateOf("light.lamp_0")).state === "off");
  }
  const { conflicts } = await reportWhen("the fourth undoing", ({ conflicts }) => conflicts[0]?.times === 4);
  expect(conflicts).toMatchObject([
    { undone: { name: "Welcome" }, by: { name: "Save power" }, devices: [{ device: "light.lamp_0" }], of: 4 },
  ]);
});

test("a device that misses commands is shown with its own low battery and weak signal", async () => {
  for (const [name, state] of Object.entries({ power: "OFF", battery: "7", signal: "-91" }))
    await publish(`shed/${name}`, state);
  const ofShed = ({ sensors }) => sensors.filter(({ name }) => name === device.name);
  const calm = await reportWhen("the battery", (report) => ofShed(report).length > 0);
  expect(ofShed(calm)).toMatchObject([{ kind: "battery", value: 7, troubled: false }]);

  await lab.call("switch.turn_on", "switch.shed_plug_power");
  const report = await reportWhen("the miss", (report) => ofShed(report).length === 2);
  expect([ofShed(report), report.weeks[0].misses]).toMatchObject([
    [
      {
        kind: "battery",
        sensor: "sensor.shed_plug_battery",
        device: "switch.shed_plug_power",
        troubled: true,
      },
      { kind: "signal", sensor: "sensor.shed_plug_signal", value: -91, unit: "dBm" },
    ],
    1,
  ]);
  const { output } = await runCli(["report", "--url", hub.httpUrl, "--token", OWNER_TOKEN]);
  expect(output).toMatch(/Week of .*commands, 1 miss\..*battery is at 7 %.*-91 dBm.*"Save power" undid/s);
});

test("once the week is over, that is one notification in Home Assistant", async () => {
  await hub.stop();
  const ledger = new Database(join(lab.folder, "data/ledger.db"));
  ledger.exec(`UPDATE notes SET value = json_set(value, '$.began', (value ->> 'began') - 7 * 86400000)
    WHERE name = 'report_notice'`);
  ledger.close();
  await startHub();
  const { title, message } = await eventually("the notice", async () =>
    (await lab.ask({ type: "persistent_notification/get" })).find(
      ({ notification_id }) => notification_id === "attest_hub_weekly_report",
    ),
  );
  expect([title, message]).toEqual([
    "Your week with Attest Hub",
    expect.stringMatching(/^\d+ commands, 1 miss\.\n\nShed \\\*plug\\\*: Its battery is at 7 %/),
  ]);
});
