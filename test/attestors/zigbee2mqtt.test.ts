/** Through the whole hub, against a bridge that echoes as the real one does. */
import { expect, test } from "vitest";
import { startBareHub } from "../support/hub.ts";
import { MODELS, startBridge } from "../support/zigbee2mqtt.ts";

const { lamp, plug, twoGang, unreadable, lock, contact } = MODELS;
const NO_ECHO = { options: { optimistic: false } };

async function startNetwork(devices, groups = {}) {
  const hub = await startBareHub();
  const bridge = await startBridge(hub.mqttUrl, { devices, groups });
  const listed = () => hub.http.get("/api/devices");
  const stateOf = async (id) => (await listed()).find((one) => one.id === id)?.reading?.value.state;
  await expect.poll(() => stateOf(bridge.idOf(Object.keys(devices).at(-1)))).toMatch(/^(off|unlocked)$/);
  const actuate = (name, command, params?) => hub.http.actuate(bridge.idOf(name), command, params);
  return { hub, bridge, listed, stateOf, actuate };
}

const outcomeOf = ({ state, reason, evidence }) => [state, reason ?? evidence?.grade];

async function commandEach() {
  const { bridge, actuate } = await startNetwork({
    good: { ...lamp, quiet: true },
    stuck: { ...lamp, stuck: true },
    dead: { ...lamp, dead: true },
    lossy: { ...plug, loses: 1 },
    tuya: { ...unreadable, stuck: true },
    honest: { ...plug, ...NO_ECHO },
    "honest tuya": { ...unreadable, ...NO_ECHO },
    "honest and stuck": { ...plug, ...NO_ECHO, stuck: true },
    door: lock,
  });
  const outcomes = await Promise.all(
    Object.keys(bridge.bodies).map(async (name) => {
      const params = bridge.bodies[name].truth.brightness && { brightness: 128 };
      return [name, outcomeOf(await actuate(name, name === "door" ? "lock" : "turn_on", params))];
    }),
  );
  expect(Object.fromEntries(outcomes)).toEqual({
    good: ["verified", "controller"],
    stuck: ["failed", "wrong_state"],
    dead: ["uncertain", "no_answer"],
    lossy: ["verified", "controller"],
    tuya: ["uncertain", "echo"],
    honest: ["verified", "device"],
    "honest tuya": ["verified", "device"],
    "honest and stuck": ["failed", "wrong_state"],
    door: ["verified", "device"],
  });
  expect(bridge.on("good/set")).toEqual([{ state: "ON", brightness: 127 }]);
  expect(bridge.on("lossy/set")).toHaveLength(2);
  expect(bridge.on("tuya/get")).toEqual([]);
}

/** It is sent once, and only a member that missed is sent again. */
async function commandGroup() {
  const { hub, bridge } = await startNetwork(
    {
      dead: { ...lamp, ...NO_ECHO, dead: true },
      missed: { ...lamp, ...NO_ECHO, loses: 1 },
      echoing: lamp,
      wall: { ...twoGang, ...NO_ECHO },
    },
    { Hall: { id: 5, members: [["dead"], ["missed"], ["echoing"], ["wall", 2]] } },
  );
  await hub.http.actuate("z2m:group:5", "turn_on");
  const outcome = async (id) => {
    const [receipt] = await hub.http.get(`/api/receipts?device=${id}`);
    return outcomeOf(receipt);
  };
  expect(await outcome(bridge.idOf("dead"))).toEqual(["uncertain", "no_answer"]);
  expect(await outcome(bridge.idOf("missed"))).toEqual(["verified", "device"]);
  expect(await outcome(bridge.idOf("echoing"))).toEqual(["verified", "controller"]);
  expect(await outcome(bridge.idOf("wall", "right"))).toEqual(["verified", "device"]);
  expect(["Hall", "missed", "echoing", "wall"].map((name) => bridge.on(`${name}/set`).length)).toEqual([
    1, 1, 0, 0,
  ]);
  expect(bridge.bodies.wall.truth).toEqual({ state_left: "OFF", state_right: "ON" });
}

// Side by side, since each spends its time waiting for a dead lamp.
test("P2: neither an echo nor a group's guess verifies, and a device that answers gets a definite outcome", async () => {
  await Promise.all([commandEach(), commandGroup()]);
});

test("P5: nothing is broadcast to a group that has a lock among its lamps", async () => {
  const { hub, bridge } = await startNetwork(
    { lamp, lock },
    { Mixed: { id: 6, members: [["lamp"], ["lock"]] } },
  );
  expect(await hub.http.actuate("z2m:group:6", "turn_on")).toMatchObject({ final: true });
  expect([bridge.on("Mixed/set"), bridge.on("lock/set")]).toEqual([[], []]);
});

test("renames, removals and availability are followed", async () => {
  const { bridge, listed, stateOf, actuate } = await startNetwork({
    plug: { ...plug, ...NO_ECHO },
    door: contact,
  });
  const id = bridge.idOf("plug");
  bridge.rename("plug", "Küche/Kaffee maschine");
  bridge.report("door", { contact: false });
  await expect.poll(() => stateOf(bridge.idOf("door"))).toBe("on");
  expect(await actuate("plug", "toggle")).toMatchObject({
    state: "verified",
    message: "Küche/Kaffee maschine is on.",
  });
  expect(bridge.on("plug/set")).toEqual([]);

  bridge.setAvailable("plug", false);
  await expect.poll(() => stateOf(id)).toBe("unavailable");
  expect(await actuate("plug", "turn_off")).toMatchObject({
    state: "failed",
    reason: "offline",
    attempts: 0,
  });
  bridge.remove("plug");
  await expect
    .poll(async () => (await listed()).map((one) => one.id))
    .toEqual([bridge.idOf("door"), bridge.idOf("door", "battery")]);
});

test("a battery that runs low is in the health report, although nothing else of its device has changed", async () => {
  const low = {
    type: "binary",
    name: "battery_low",
    property: "battery_low",
    access: 1,
    value_on: true,
    value_off: false,
  };
  const { bridge, hub } = await startNetwork({
    remote: { exposes: [low], truth: { battery_low: false } },
    door: contact,
  });
  const found = async () => (await hub.http.get("/api/report")).sensors;
  expect(await found()).toEqual([]);
  bridge.report("door", { battery: 9 });
  bridge.report("remote", { battery_low: true });
  await expect.poll(found).toMatchObject([
    { kind: "battery", device: bridge.idOf("remote"), name: "remote", value: null },
    { kind: "battery", device: bridge.idOf("door"), name: "door", value: 9 },
  ]);
});

test("P12: a house without Zigbee2MQTT hears nothing of it, and one whose bridge is disconnected is told", async () => {
  const hub = await startBareHub();
  const connection = () => hub.handle.status().connections.find(({ name }) => name === "Zigbee2MQTT");
  expect(connection()).toBeUndefined();
  const bridge = await startBridge(hub.mqttUrl, { devices: { plug } });
  await expect.poll(() => connection()?.connected).toBe(true);
  bridge.stop();
  await expect.poll(() => connection().connected).toBe(false);
  const request = { command: "turn_on", expires_in: 1 };
  const { body } = await hub.http(`POST /api/devices/${bridge.idOf("plug")}/actuate?wait=true`, request);
  expect(body).toMatchObject({ state: "expired", reason: "away" });
  expect(bridge.on("plug/set")).toEqual([]);
});
