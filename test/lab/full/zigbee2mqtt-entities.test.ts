/** Home Assistant's entities of the real Zigbee2MQTT, however they were renamed and wherever the bridge is. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually } from "../../support/processes.ts";
import { CLUSTERS, createNode, MODELS } from "../integrations/zigbee-air.ts";
import { awaitEntities, startZigbee2mqtt } from "../integrations/zigbee2mqtt.ts";
import { startLab } from "../lab.ts";
import { MODES, startOutcomes } from "../outcomes.ts";

const BASE = "attic";
const PLACES = {
  "on the hub's broker": ({ options }) => ({ ...options, zigbee2mqtt: { base_topic: BASE } }),
  "under another base topic": ({ options }) => options,
  "on another broker": ({ options: { home_assistant } }) => ({
    home_assistant,
    zigbee2mqtt: { base_topic: BASE },
  }),
};
const { light: LAMP, switch: PLUG } = MODELS;
const overriding = (homeassistant) => ({ options: { homeassistant } });

/** Each has its entity's domain, its model, and what the bridge adds to the entity's id. */
const FORMS = {
  plain: ["light", LAMP],
  renamed: ["switch", { ...PLUG, ...overriding({ switch: { object_id: "pump" } }) }, "_pump"],
  retyped: [
    "light",
    {
      ...PLUG,
      ...overriding({
        switch: { type: "light", object_id: "light" },
        light: { value_template: null, state_value_template: "{{ value_json.state }}" },
      }),
    },
  ],
  wrapped: ["switch", PLUG],
};
const SCENE = Array.from({ length: 30 }, (_, n) => `light.scene_${n}`);

const entities = new Map();
let lab;
let stopBridge;

beforeAll(async () => {
  lab = await startLab();
  const nodes = [];
  function add(domain, name, model, traits, suffix = "") {
    nodes.push(createNode(name, model, traits));
    entities.set(`${domain}.${name}${suffix}`, nodes.at(-1).device);
  }
  for (const mode of MODES) {
    for (const [form, [domain, model, suffix]] of Object.entries(FORMS)) {
      add(domain, `${form}_${mode}_healthy`, model, {}, suffix);
      add(domain, `${form}_${mode}_stuck`, model, { ignores: [CLUSTERS.ON_OFF] }, suffix);
    }
    add("light", `pressed_${mode}`, LAMP);
    add("light", `undimmed_${mode}`, LAMP, { ignores: [CLUSTERS.LEVEL] });
  }
  for (const id of SCENE) add("light", id.split(".")[1], LAMP);
  stopBridge = await startZigbee2mqtt(join(lab.folder, "bridge"), nodes, { mqtt: { base_topic: BASE } });
  await awaitEntities(lab, entities);
  for (const entity_id of entities.keys())
    if (entity_id.includes("wrapped"))
      await lab.addIntegration("switch_as_x", { entity_id, target_domain: "fan" });
});
afterAll(async () => {
  await stopBridge?.();
  await lab?.stop();
});

describe.each(Object.keys(PLACES))("with the bridge %s", (place) => {
  let hub;

  beforeAll(async () => {
    for (const [id, device] of entities) device.press(id.includes("undimmed") ? "on" : "off");
    await awaitEntities(lab, entities);
    // A level that was never read would be new to Home Assistant, as if another integration had rewritten the call.
    for (const mode of MODES) {
      const payload = JSON.stringify({ brightness: "", color_temp: "" });
      await lab.ask({
        type: "call_service",
        domain: "mqtt",
        service: "publish",
        service_data: { topic: `${BASE}/undimmed_${mode}/get`, payload },
      });
      await eventually(
        "its level",
        async () => (await lab.stateOf(`light.undimmed_${mode}`)).attributes.brightness === 255,
      );
    }
    hub = await startOutcomes(lab, PLACES[place](lab));
  });
  afterAll(() => hub?.stop());

  test("each device is listed once", async () => {
    const direct = async () => (await hub.http.get("/api/devices")).filter(({ id }) => /^z2m:\w+$/.test(id));
    await expect.poll(direct).toEqual([]);
  });

  describe.concurrent.each(MODES)("a command that is %s", (mode) => {
    test.each(Object.keys(FORMS))("is judged by the device's own answer, for a %s entity", async (form) => {
      const [domain, , suffix = ""] = FORMS[form];
      const idOf = (health) => `${form === "wrapped" ? "fan" : domain}.${form}_${mode}_${health}${suffix}`;
      const outcomes = ["healthy", "stuck"].map((health) => hub.verdict(mode, idOf(health), "turn_on"));
      expect(await Promise.all(outcomes)).toEqual(["verified", "caught"]);
    });

    test("fails if the level was only echoed", async () => {
      expect(await hub.outcome(mode, `light.undimmed_${mode}`, "turn_on", { brightness: 30 })).toBe("failed");
    });

    test("stays verified when the wall switch is used soon after", async () => {
      const device = entities.get(`light.pressed_${mode}`);
      const { id, state } = await hub.receipt(mode, `light.pressed_${mode}`, "turn_on");
      const { commands } = device;
      device.press("off");
      await sleep(10_000);
      expect([state, (await hub.http.get(`/api/receipts/${id}`)).state]).toEqual(["verified", "verified"]);
      expect(device).toMatchObject({ state: "off", commands });
    });
  });

  test.each(MODES)("each of 30 lamps that are %s at once is verified", async (mode) => {
    const brightness = mode === "sent" ? 60 : 160;
    const outcomes = await Promise.all(SCENE.map((id) => hub.outcome(mode, id, "turn_on", { brightness })));
    expect(outcomes).toEqual(SCENE.map(() => "verified"));
  });
});
