/** What the table of integrations does not ask of the real ZHA: levels, colours, quirks, and many lamps at once. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually } from "../support/processes.ts";
import { furnish, startZha } from "./integrations/zha.ts";
import { CLUSTERS, createNode, MODELS } from "./integrations/zigbee-air.ts";
import { startLab } from "./lab.ts";
import { MODES, startOutcomes } from "./outcomes.ts";

const { POWER, ON_OFF, LEVEL, COLOR, COVERING, THERMOSTAT, FAN, TUYA } = CLUSTERS;
const { light: LAMP, switch: PLUG, lock: LOCK } = MODELS;
/** Its quirk has an on/off cluster that never asks the device. */
const TUYA_RELAY = {
  ...{ manufacturer: "_TZE200_7tdtqgwv", model: "TS0601", deviceType: 0x51, endpoints: [1] },
  ...{ has: [0, 4, 5, 10, TUYA], outClusters: [0x19] },
};
const INVERTED = { ...LAMP, manufacturer: "Lab", model: "Inverted" };
const having = (deviceType, cluster) => ({
  manufacturer: "Lab",
  model: "Plain",
  deviceType,
  endpoints: [1],
  has: [0, cluster],
});

const DEVICES = {
  "light.healthy": [LAMP, { reports: false }],
  "light.stuck": [LAMP, { ignores: [ON_OFF] }],
  "light.stuck_on": [LAMP, { state: "on", ignores: [ON_OFF] }],
  "light.undimmed": [LAMP, { state: "on", ignores: [LEVEL] }],
  "light.uncoloured": [LAMP, { state: "on", ignores: [COLOR] }],
  "light.tuya": [TUYA_RELAY],
  "light.inverted": [INVERTED, { inverts: true, reports: false }],
  "light.inverted_stuck": [INVERTED, { inverts: true, ignores: [ON_OFF] }],
  "switch.stuck": [PLUG, { ignores: [ON_OFF] }],
  "switch.with_battery": [{ ...PLUG, has: [...PLUG.has, POWER], onBattery: true }, { reports: false }],
  "switch.wrapped": [PLUG, { reports: false }],
  "switch.wrapped_stuck": [PLUG, { ignores: [ON_OFF] }],
  "lock.healthy": [LOCK],
  "cover.silent": [having(0x202, COVERING)],
  "climate.healthy": [having(0x301, THERMOSTAT)],
  "climate.stuck": [having(0x301, THERMOSTAT), { ignores: [THERMOSTAT] }],
  "fan.healthy": [having(0x300, FAN)],
  "fan.stuck": [having(0x300, FAN), { ignores: [FAN] }],
  "light.member": [LAMP, { reports: false }],
  "light.dead_member": [LAMP],
};
const SCENE = Array.from({ length: 30 }, (_, n) => `light.scene_${n}`);
const STUCK_IN_SCENE = "light.scene_7";

let lab;
let zha;
let hub;

beforeAll(async () => {
  lab = await startLab(furnish);
  zha = await startZha(lab, [
    ...MODES.flatMap((mode) =>
      Object.entries(DEVICES).map(([id, made]) => createNode(`${id}_${mode}`, ...made)),
    ),
    ...SCENE.map((id) =>
      createNode(id, LAMP, { reports: false, ignores: id === STUCK_IN_SCENE ? [LEVEL] : [] }),
    ),
  ]);
  for (const entity_id of zha.entities.keys()) {
    if (!entity_id.includes("wrapped")) continue;
    const { result } = await lab.addIntegration("switch_as_x", { entity_id, target_domain: "fan" });
    const made = await eventually("the fan", async () =>
      (await lab.ask({ type: "config/entity_registry/list" })).find(
        (one) => one.config_entry_id === result.entry_id,
      ),
    );
    const new_entity_id = entity_id.replace("switch", "fan");
    await lab.ask({ type: "config/entity_registry/update", entity_id: made.entity_id, new_entity_id });
    await eventually(new_entity_id, () => lab.stateOf(new_entity_id));
  }
  // ZHA reads each device once as it starts, and polls no lamp until that is over.
  const [lamp] = SCENE;
  for (const state of ["on", "off"]) {
    zha.entities.get(lamp).press(state);
    await eventually("ZHA to poll", async () => {
      await lab.call("homeassistant.update_entity", lamp);
      return (await lab.stateOf(lamp)).state === state;
    });
  }
  hub = await startOutcomes(lab);
});
afterAll(async () => {
  await hub?.stop();
  zha?.stop();
  await lab?.stop();
});

describe.concurrent.each(MODES)("a command that is %s", (mode) => {
  const outcome = (id, ...order) => hub.outcome(mode, `${id}_${mode}`, ...order);

  test("a lamp that never reports is asked for its level, its white and its colour", async () => {
    for (const params of [
      { brightness: 100, color_temp_kelvin: 2700 },
      { brightness: 255, hs_color: [240, 80] },
      { brightness: 20, transition: 2 },
    ])
      expect(await outcome("light.healthy", "turn_on", params)).toBe("verified");
    expect(await outcome("light.healthy", "turn_off")).toBe("verified");
  });

  test.each([
    ["light.stuck", {}],
    ["switch.stuck", {}],
    ["fan.wrapped_stuck", {}],
    ["light.inverted_stuck", {}],
    ["light.undimmed", { brightness: 30 }],
    ["light.uncoloured", { hs_color: [120, 100] }],
  ])("%s acknowledges what it does not do, and is caught", async (id, params) => {
    expect(await hub.verdict(mode, `${id}_${mode}`, "turn_on", params)).toBe("caught");
  });

  test("a lamp that stays on is caught, although ZHA ignores its first answers", async () => {
    expect(await hub.verdict(mode, `light.stuck_on_${mode}`, "turn_off")).toBe("caught");
  });

  test.each(["light.inverted", "switch.with_battery", "fan.wrapped"])(
    "%s is asked, and verified",
    async (id) => {
      expect(await outcome(id, "turn_on")).toBe("verified");
    },
  );

  test("a blind that never reports is asked in the end", async () => {
    expect(await outcome("cover.silent", "set_cover_position", { position: 40 })).toBe("verified");
  });

  test.each([
    ["climate", "set_temperature", { temperature: 23 }],
    ["fan", "set_percentage", { percentage: 100 }],
  ])("a %s is asked for what was written to it", async (domain, ...order) => {
    const outcomes = ["healthy", "stuck"].map((health) => outcome(`${domain}.${health}`, ...order));
    expect(await Promise.all(outcomes)).toEqual(["verified", "failed"]);
  });

  test("a group's guess for its members verifies only those that answer", async () => {
    const ids = [`light.member_${mode}`, `light.dead_member_${mode}`];
    const members = ids.map((id) => ({ ieee: zha.ieeeOf(id), endpoint_id: LAMP.endpoints[0] }));
    await lab.ask({ type: "zha/group/add", group_name: mode, group_id: 10 + MODES.indexOf(mode), members });
    const group = await eventually("the group", async () =>
      (await hub.http.get("/api/devices")).find(({ id, name }) => id.startsWith("light.") && name === mode),
    );
    zha.entities.get(ids[1]).dead = true;
    await hub.give(mode, group.id, "turn_on");
    const receipts = await Promise.all(ids.map((id) => hub.nextReceipt(id)));
    expect(receipts.map(({ state }) => state)).toEqual(["verified", "uncertain"]);
  });

  test("a virtual cluster's cache proves nothing", async () => {
    expect(await outcome("light.tuya", "turn_on")).toBe("uncertain");
  });

  test("a lock is not read before its bolt has moved, which would show it unlocked again", async () => {
    const changes = await lab.events("state_changed");
    expect(await outcome("lock.healthy", "lock")).toBe("verified");
    const own = changes.filter(({ data }) => data.entity_id === `lock.healthy_${mode}`);
    expect(own.map(({ data }) => data.new_state.state)).toEqual(["locked"]);
  });
});

test.each(MODES)("each of 30 lamps that are %s at once is asked", async (mode) => {
  const brightness = mode === "sent" ? 60 : 160;
  const outcomes = await Promise.all(SCENE.map((id) => hub.verdict(mode, id, "turn_on", { brightness })));
  expect(outcomes).toEqual(SCENE.map((id) => (id === STUCK_IN_SCENE ? "caught" : "verified")));
});
