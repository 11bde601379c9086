/** "Why is it on?" and "why did it not come on?", beside a Home Assistant whose automations know nothing of the hub. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { addAgent, connectAgent } from "../support/mcp.ts";
import { eventually, OWNER_TOKEN, serve } from "../support/processes.ts";
import { launchBrowser, openPage, violationsIn } from "./browser.ts";
import { LOSSES } from "./devices.ts";
import { startLab } from "./lab.ts";

const SECRET = "swordfish-in-a-variable";

const lamp = (n) => `light.lamp_${n}`;
const turnOn = (target) => ({ action: "light.turn_on", target });
const onEvent = (id, actions, more = {}) => ({
  ...{ id, alias: id, triggers: [{ trigger: "event", event_type: id }], actions },
  ...more,
});
const isOn = (entity_id) => ({ condition: "state", entity_id, state: "on" });
const hall = { entity_id: lamp(5) };

const AUTOMATIONS = [
  {
    ...onEvent("Motion", [{ delay: 0.1 }, turnOn({ entity_id: lamp(1) })]),
    triggers: [{ trigger: "state", entity_id: "input_boolean.guests", to: "on" }],
  },
  {
    ...onEvent("Adaptive", [{ ...turnOn({ entity_id: lamp(0) }), data: { transition: 0 } }]),
    triggers: [{ trigger: "state", entity_id: lamp(0), to: "on" }],
  },
  onEvent("Slow", [turnOn({ entity_id: lamp(2) })]),
  onEvent("Never", [turnOn(hall)]),
  onEvent("Off", [turnOn({ area_id: "hall" })], { initial_state: false }),
  onEvent("Dark", [turnOn({ label_id: "cosy" })], {
    variables: { secret: SECRET },
    conditions: [{ and: ["{{ secret != '' }}", isOn("switch.relay")] }],
  }),
  onEvent("Broken", [{ variables: { n: "{{ secret | int }}" } }, { scene: "scene.cosy" }], {
    variables: { secret: SECRET },
  }),
  onEvent("Lost", [turnOn({ entity_id: "light.hallway" })]),
  onEvent("Scripted", [{ action: "script.arrive" }]),
  onEvent("Branch", [
    {
      choose: [
        {
          conditions: [{ condition: "time", after: "03:00:00", before: "03:00:01" }],
          sequence: [turnOn(hall)],
        },
      ],
    },
  ]),
  onEvent("Only off", [{ action: "light.turn_off", target: hall }], { conditions: [isOn(lamp(5))] }),
];

const HELPERS = `
climate:
  - { platform: generic_thermostat, name: Study, heater: input_boolean.boiler, target_sensor: input_number.target, initial_hvac_mode: heat, target_temp: 1, min_temp: 0 }
generic_hygrostat:
  - { name: Cellar, humidifier: input_boolean.mister, target_sensor: input_number.target, target_humidity: 1, dry_tolerance: 0.3, wet_tolerance: 0.3, initial_state: true }
light more:
  - { platform: group, name: Hallway, entities: [${lamp(5)}] }
`;

let lab;
let hub;
let http;

async function startHub() {
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
  await isWatching();
}

const isWatching = () => eventually("watching", async () => (await http.get("/api/status")).watching, 60_000);
const why = (id, state) =>
  eventually(
    `${id} ${state}`,
    async () => {
      const answer = await http.get(`/api/devices/${id}/why`);
      return answer.device.reading.value.state === state && answer;
    },
    30_000,
  );
const kindOf = async (id, state) => (await why(id, state)).because.kind;
const press = (n, state, ms = 0) => lab.truth.get(`lamp_${n}`).go([ms, state]);
const say = async (text, language = "en") =>
  (await http("POST /api/conversation", { text, language })).body.speech;

beforeAll(async () => {
  lab = await startLab((home) => {
    const write = (name, data) => writeFileSync(join(home, name), JSON.stringify(data));
    write("automations.yaml", AUTOMATIONS);
    write("scenes.yaml", [{ id: "cosy", name: "Cosy", entities: { [lamp(5)]: "on" } }]);
    write("scripts.yaml", {
      arrive: { alias: "Arrive", sequence: [isOn("switch.relay"), turnOn(hall)] },
      welcome: { alias: "Welcome", sequence: [turnOn({ entity_id: lamp(6) })] },
    });
    const file = join(home, "configuration.yaml");
    const booleans = "  guests: { name: Guests }\n  boiler:\n  mister:";
    writeFileSync(file, readFileSync(file, "utf8").replace("  guests:", booleans) + HELPERS);
  });
  await lab.ask({ type: "config/area_registry/create", name: "Hall" });
  await lab.ask({ type: "config/label_registry/create", name: "Cosy" });
  const placed = { name: "Hall light", area_id: "hall", labels: ["cosy"] };
  await lab.ask({ type: "config/entity_registry/update", ...hall, ...placed });
  await lab.ask({ type: "config/entity_registry/update", entity_id: "automation.dark", name: "Dark" });
  const exposed = { assistants: ["conversation"], entity_ids: [lamp(1), lamp(5)], should_expose: true };
  await lab.ask({ type: "homeassistant/expose_entity", ...exposed });
  await startHub();
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

test("the wall switch is the cause, though an automation adjusted the lamp since", async () => {
  press(0, "ON");
  await eventually("the adjustment", async () => (await why(lamp(0), "on")).cause);
  expect(await why(lamp(0), "on")).toMatchObject({
    because: { kind: "device" },
    cause: { receipt: { requested_by: "Adaptive" } },
  });
});

test("an automation is named with its trigger", async () => {
  await lab.call("input_boolean.turn_on", "input_boolean.guests");
  expect((await why(lamp(1), "on")).message).toBe("Motion asked for that just now. The trigger was Guests.");
  expect(await say("why is lamp_1 on")).toMatch(/Motion asked for that just now. The trigger was Guests.$/);
});

test("a wall press that still carries a call's context is not put down to the call", async () => {
  await lab.call("light.turn_on", lamp(3));
  expect(await kindOf(lamp(3), "on")).toBe("command");
  press(3, "OFF");
  expect(await kindOf(lamp(3), "off")).toBe("device");
});

test("the thermostat is behind the boiler, and the hygrostat behind its own switch", async () => {
  for (const [value, state] of [
    [0, "on"],
    [5, "off"],
  ]) {
    await lab.call("input_number.set_value", "input_number.target", { value });
    const whoSwitched = async (id) => (await why(`input_boolean.${id}`, state)).because.by?.id;
    await expect.poll(() => whoSwitched("boiler")).toBe("climate.study");
    await expect.poll(() => whoSwitched("mister")).toBe("humidifier.cellar");
  }
});

test("a script that the hub started is behind what it does", async () => {
  const { token } = (await http("POST /api/tokens", { name: "Robin", role: "adult" })).body;
  await httpClient(hub.httpUrl, token)("POST /api/devices/script.welcome/actuate?wait=true", {
    command: "turn_on",
  });
  expect((await why(lamp(6), "on")).message).toBe("Robin did that through Welcome, just now.");
});

test("a goal is named, with who set it", async () => {
  await http(`POST /api/devices/${lamp(7)}/actuate`, { command: "turn_on", for: 600 });
  expect((await why(lamp(7), "on")).message).toBe("A goal that owner set did that just now.");
});

test("each automation that would light the hall says why it did not, and no variable gets out", async () => {
  // This lamp answers after Home Assistant has let go of the call's context.
  LOSSES.set("lamp_2", 1).set("lamp_5", 1);
  for (const id of ["Slow", "Off", "Dark", "Broken", "Lost", "Scripted", "Branch", "Only off"])
    await lab.fire(id);
  press(2, "ON", 5500);
  await eventually(
    "the miss",
    async () => (await why(lamp(5), "off")).cause?.receipt.state === "failed",
    30_000,
  );

  const answer = await http.get(`/api/devices/${lamp(5)}/why-not?state=on`);
  expect(
    Object.fromEntries(answer.automations.map(({ automation, ...rest }) => [automation.name, rest])),
  ).toEqual({
    Never: { verdict: "never_triggered", at: null },
    Off: { verdict: "switched_off", at: null },
    Dark: expect.objectContaining({
      path: "condition/0/conditions/1",
      condition: { kind: "state", entities: [{ id: "switch.relay", name: "Relay" }] },
    }),
    Broken: expect.objectContaining({ verdict: "error", path: "action/0", error: "template" }),
    Lost: expect.objectContaining({ verdict: "lost", outcome: expect.objectContaining({ state: "failed" }) }),
    Scripted: expect.objectContaining({
      verdict: "condition",
      script: { id: "script.arrive", name: "Arrive" },
    }),
    Branch: expect.objectContaining({ condition: { kind: "time", entities: [] } }),
  });
  expect(await say("why did the hall light not come on")).toMatch(
    /^Hall light is off. Lost sent the command .*, but the device did not do it. Broken stopped .* on an error in a template. /,
  );
  expect(await say("warum ist Hall light nicht angegangen", "de")).toMatch(
    /aber das Gerät hat ihn nicht ausgeführt/,
  );
  expect((await why(lamp(2), "on")).because).toMatchObject({
    by: { name: "Slow" },
    trigger: { kind: "event" },
  });

  const data = join(lab.folder, "data");
  const files = readdirSync(data, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const kept = files.map((one) => readFileSync(join(one.parentPath, one.name), "latin1"));
  expect([JSON.stringify(answer), hub.output, ...kept].filter((text) => text.includes(SECRET))).toEqual([]);
});

test("an agent gets both answers, without a name that nobody typed, and within its role", async () => {
  const [owners, butler] = [
    await connectAgent(hub.httpUrl, OWNER_TOKEN),
    await addAgent({ ...hub, http }, "Butler"),
  ];
  const missed = { device: lamp(5), state: "on" };
  expect((await owners("why_not", missed)).message).toMatch(/Dark was .* condition on switch.relay/);
  expect(await owners("why", { device: lamp(1) })).toMatchObject({
    kind: "command",
    by: { id: "automation.motion" },
  });
  expect(await butler("why", { device: lamp(1) })).toMatchObject({ kind: "withheld" });
  expect(await butler("why_not", missed)).toMatchObject({ automations: [], incomplete: "withheld" });
});

test("a device's row in the panel leads to both", async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openPage(browser);
  await page.goto(`${hub.httpUrl}/sign-in?token=${OWNER_TOKEN}`);
  await page.goto(`${hub.httpUrl}/#/devices`);
  await page.getByRole("searchbox").fill("Hall light");
  await page.locator(`[data-device="${lamp(5)}"] .row`).click();
  await page.getByRole("button", { name: /The hub has not seen it change\./ }).click();
  await page.getByRole("button", { name: "Why did it not come on?" }).click();
  await page.getByText("Never has never been triggered.").waitFor();
  expect(await violationsIn(page.locator("dialog"))).toEqual([]);
});

test("causes outlive a restart of the hub, which owns up to what it missed", async () => {
  const shows = (n, state) => eventually(state, async () => (await lab.stateOf(lamp(n))).state === state);
  await hub.stop();
  press(3, "ON");
  press(6, "OFF");
  await shows(6, "off");
  press(6, "ON");
  await shows(6, "on");
  await startHub();
  expect((await why(lamp(1), "on")).message).toMatch(/^Motion asked for that .* The trigger was Guests.$/);
  const kinds = await Promise.all([0, 3, 6].map((n) => kindOf(lamp(n), "on")));
  expect(kinds).toEqual(["device", "unwatched", "unwatched"]);
});

test("they outlive a restart of Home Assistant too, in which the lamps are unavailable", async () => {
  await lab.stopHomeAssistant();
  await lab.startHomeAssistant();
  await isWatching();
  expect((await why(lamp(1), "on")).because).toMatchObject({ by: { name: "Motion" } });
  expect(await kindOf(lamp(0), "on")).toBe("device");
}, 120_000);
