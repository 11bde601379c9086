/** The reads through Home Assistant, against stand-ins for what the lab cannot make go wrong or CI cannot run. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { poll } from "../../src/attestors/home-assistant/reads/poll.ts";
import { refresh } from "../../src/attestors/home-assistant/reads/refresh.ts";
import { zha } from "../../src/attestors/home-assistant/reads/zha.ts";
import { zigbee2mqtt } from "../../src/attestors/home-assistant/reads/zigbee2mqtt.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: async () => {} }));
afterEach(() => vi.restoreAllMocks());

const ask = (read, id, value, session, more = {}) =>
  read.ask({
    id,
    value,
    session: { ping: async () => true, ...session },
    shown: async () => value,
    call: async () => {},
    cannotBeAsked() {},
    ...more,
  });

describe("a poll", () => {
  const NOW = 1000;
  const error = (text, timestamp = NOW) => ({
    name: "homeassistant.components.rest.switch",
    message: [text],
    timestamp,
  });

  test.each([
    ["nothing was logged", {}, {}],
    ["it logged an error", { log: [error("Error fetching data for switch.relay from x")] }, undefined],
    ["the error is old", { log: [error("Error fetching data for switch.relay from x", NOW - 5)] }, {}],
    ["the error is another's", { log: [error("Error fetching data for switch.relay_2 from x")] }, {}],
    [
      "an update may still hang",
      { log: [error("Timed out while fetching data for switch.relay ", NOW - 30)] },
      undefined,
    ],
    ["its errors are not logged", { level: 50 }, undefined],
    ["the state was not written", { written: NOW - 1 }, undefined],
  ])("when %s", async (_, { log = [], level = 30, written = NOW }, answer) => {
    const session = {
      ask: async ({ type }) => (type === "system_log/list" ? log : [{ domain: "rest", level }]),
      post: async () => [NOW, written],
    };
    expect(await ask(poll, "switch.relay", { state: "on" }, session, { platform: "rest" })).toEqual(answer);
  });
});

test.each([
  [[5, 5, 6], {}],
  [[5], undefined],
])("a refresh counts only once the entity is written after the action: %j", async (writes, answer) => {
  const session = { post: async () => [9, writes.length > 1 ? writes.shift() : writes[0]] };
  expect(await ask(refresh, "switch.plug", { state: "on" }, session)).toEqual(answer);
});

describe("P2: reads that overlap get no answer from a silent device", () => {
  const overlapping = (read, session, call) =>
    Promise.all(
      [1, 2, 3].map((n) =>
        afterTurns(n).then(() => ask(read, "switch.a", {}, session, { call, platform: "rest" })),
      ),
    );
  const afterTurns = async (turns) => {
    for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
  };

  test("by a poll, which Home Assistant skips while another runs", async () => {
    const log = [];
    let updates = 0;
    let isUpdating = false;
    async function call() {
      if (isUpdating) return;
      isUpdating = true;
      await afterTurns(10);
      log.push({ name: "homeassistant.components.rest.switch", message: ["Error"], timestamp: ++updates });
      isUpdating = false;
    }
    const session = {
      ask: async ({ type }) => (type === "system_log/list" ? log : []),
      post: async () => [updates + 0.5, updates + 0.5],
    };
    expect(await overlapping(poll, session, call)).toEqual([undefined, undefined, undefined]);
    expect(updates).toBe(2);
  });

  test.each([
    ["switch.a", undefined],
    ["switch.other", {}],
  ])("by someone else's update of %s", async (entity_id, answer) => {
    let writes = 0;
    const hear = (entity_id) => refresh.onCall({ service: "update_entity", service_data: { entity_id } });
    async function post() {
      if (writes > 0) hear(entity_id);
      return [9, writes++];
    }
    expect(
      await ask(
        refresh,
        "switch.a",
        {},
        { post },
        { call: () => afterTurns(1).then(() => hear("switch.a")) },
      ),
    ).toEqual(answer);
  });

  test("by a refresh, where each call writes the state", async () => {
    let writes = 0;
    const session = { post: () => afterTurns(1).then(() => [9, writes]) };
    expect(await overlapping(refresh, session, async () => writes++)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("ZHA's attribute read", () => {
  const IEEE = "00:11:22:33:44:55:66:77";

  /** `clusters` has each one's class and its answers. A list of answers is given one by one. */
  function read(id, value, clusters, { isVirtual = false, unchangedS = 0 } = {}) {
    let frames = 0;
    const session = {
      async ask({ type, cluster_id, attribute }) {
        if (type === "zha/devices/clusters")
          return Object.entries(clusters).map(([id, [name]]) => ({
            type: "in",
            id: +id,
            name,
            endpoint_id: 1,
          }));
        if (type === "zha/device") return { last_seen: String(frames) };
        if (!isVirtual) frames++;
        const answer = clusters[cluster_id][1][attribute] ?? "None";
        return Array.isArray(answer) ? (answer.length > 1 ? answer.shift() : answer[0]) : answer;
      },
      post: async () => [unchangedS, 0],
      get: async () => ({ data: { endpoints: {} } }),
    };
    return ask(zha, id, value, session, { unique_id: `${IEEE}-1` });
  }

  test.each([
    ["switch.a", `${IEEE}-1`, true],
    ["switch.a", `${IEEE}-2-6`, true],
    ["lock.a", `${IEEE}-1-257`, true],
    ["switch.child_lock", `${IEEE}-1-6-child_lock`, false],
    ["fan.purifier", `${IEEE}-1-64637`, false],
    ["light.group", "light_zha_group_0x0002", false],
    ["sensor.a", `${IEEE}-1-1026`, false],
  ])("%s, known as %s, can be read: %s", (id, unique_id, can) => {
    expect(zha.offers({ id, unique_id, value: { state: "on" } })).toBe(can);
  });

  test("a quirk's cluster counts only if the device is heard", async () => {
    const clusters = { 6: ["TuyaOnOff", { 0: "Bool.true" }] };
    expect(await read("switch.a", { state: "on" }, clusters)).toEqual({ covers: ["state"] });
    expect(await read("switch.a", { state: "on" }, clusters, { isVirtual: true })).toBeUndefined();
  });

  test("a lamp that is still fading is read until it stands", async () => {
    const clusters = { 6: ["OnOff", { 0: "Bool.true" }], 8: ["LevelControl", { 0: ["200", "120", "50"] }] };
    expect(await read("light.a", { state: "on", brightness: 50 }, clusters)).toEqual({
      covers: ["state", "brightness"],
      value: { state: "on", brightness: 50 },
    });
  });

  test("a level that a quirk rescales is taken from the entity, and a colour that is not answered is not covered", async () => {
    const shown = { state: "on", brightness: 128, supported_color_modes: ["xy"] };
    const clusters = { 6: ["OnOff", { 0: "Bool.true" }], 8: ["Percent", { 0: "50" }], 768: ["Color", {}] };
    expect(await read("light.a", shown, clusters)).toEqual({
      covers: ["state", "brightness"],
      value: { state: "on", brightness: 128 },
    });
  });

  test.each([
    ["LockState.Locked", { covers: ["state"] }],
    ["LockState.Not_fully_locked", { covers: ["state"], value: { state: "jammed" } }],
    ["LockState.Undefined", undefined],
  ])("a lock answers %s", async (text, answer) => {
    expect(await read("lock.a", { state: "locked" }, { 257: ["DoorLock", { 0: text }] })).toEqual(answer);
  });

  test("a blind is read while it stands, or once it has long been silent on its way", async () => {
    const clusters = { 258: ["WindowCovering", { 8: "70" }] };
    expect(await read("cover.a", { state: "open", current_position: 30 }, clusters)).toEqual({
      covers: ["state", "current_position"],
    });
    const closing = { state: "closing", current_position: 30 };
    expect(await read("cover.a", closing, clusters, { unchangedS: 2 })).toBeUndefined();
    expect(await read("cover.a", closing, clusters, { unchangedS: 30 })).toBeDefined();
  });

  test("a thermostat is asked for the set point of its mode", async () => {
    const clusters = { 513: ["Thermostat", { 28: "SystemMode.Heat", 18: "2100" }] };
    const covers = async (state) => (await read("climate.a", { state, temperature: 21 }, clusters)).covers;
    expect(await covers("heat")).toEqual(["state", "temperature"]);
    expect(await covers("cool")).toEqual(["state"]);
  });
});

describe("Zigbee2MQTT's get", () => {
  const SWITCH = { state_topic: "attic/wall", value_template: '{{ value_json["state_left"] }}' };
  const ON = { state_left: "ON", power: 0 };

  /** `replies` has the messages that follow each `get`. */
  async function read(value, payload, replies) {
    vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
      const wait = new AbortController();
      setImmediate(() => wait.abort());
      return wait.signal;
    });
    const asked = [];
    const listeners = {};
    const cannotBeAsked = vi.fn();
    const session = {
      async subscribe({ topic }, given) {
        listeners[topic === "attic/bridge/logging" ? "log" : "state"] = given;
        return async () => {};
      },
      async ask({ type, service_data }) {
        if (type === "mqtt/device/debug_info")
          return { entities: [{ entity_id: "light.a", discovery_data: { payload } }] };
        asked.push(`${service_data.topic} ${Object.keys(JSON.parse(service_data.payload))}`);
        for (const { retain = false, ...message } of replies.shift() ?? [])
          listeners[message.level ? "log" : "state"]({ payload: JSON.stringify(message), retain });
      },
    };
    const answer = await ask(zigbee2mqtt, "light.a", value, session, {
      unique_id: "0x1_a_attic",
      cannotBeAsked,
    });
    return { answer, asked, isUnaskable: cannotBeAsked.mock.calls.length > 0 };
  }

  test.each([
    [{ id: "lock.door", unique_id: "mine" }, true, true],
    [{ id: "select.sensitivity", unique_id: "0x1_a_z" }, true, false],
    [{ id: "switch.led", unique_id: "0x1_a_z", entity_category: "config" }, true, false],
    [{ id: "sensor.power", unique_id: "0x1_a_z" }, false, false],
    [{ id: "light.group", unique_id: "5_light_z" }, false, true],
    [{ id: "light.other", unique_id: "mine", ofZigbee2mqtt: false }, false, true],
  ])("%j can be read: %s, also on a battery: %s", (given, ...answers) => {
    const entity = { ofZigbee2mqtt: true, ...given };
    expect([zigbee2mqtt.offers(entity), zigbee2mqtt.isAwake(entity)]).toEqual(answers);
  });

  test("it asks for the property that the entity shows, under the entity's own topic", async () => {
    expect(await read({ state: "on" }, SWITCH, [[ON], [ON]])).toEqual({
      answer: { covers: ["state"] },
      asked: ["attic/wall/get state_left", "attic/wall/get state_left"],
      isUnaskable: false,
    });
  });

  test.each([
    ["silence", []],
    ["a late echo", [[ON]]],
    ["a retained message", [[{ ...ON, retain: true }], [{ ...ON, retain: true }]]],
    ["a report of something else", [[ON], [{ ...ON, power: 7 }]]],
  ])("%s is no answer", async (_, replies) => {
    expect(await read({ state: "on" }, SWITCH, replies)).toMatchObject({
      answer: undefined,
      isUnaskable: false,
    });
  });

  test("a device that the bridge has no way to ask is told from one that is silent", async () => {
    const refusal = { level: "error", message: "z2m: No converter available for 'get' 'state_left' ()" };
    expect(await read({ state: "on" }, SWITCH, [[refusal]])).toMatchObject({
      answer: undefined,
      isUnaskable: true,
    });
  });

  test("a lamp whose colour mode is unknown is asked for it, since its level is not shown without it", async () => {
    const held = [{ state: "ON", brightness: 9, color_temp: 250 }];
    const value = { state: "on", color_mode: "unknown", supported_color_modes: ["color_temp", "xy"] };
    const lamp = { schema: "json", brightness: true, state_topic: "attic/lamp" };
    const { asked } = await read(value, lamp, [held, held, held, held]);
    expect(asked.slice(2)).toEqual(["attic/lamp/get brightness", "attic/lamp/get color_temp"]);
  });

  test("a lamp's answer covers only what it answered", async () => {
    const held = { state: "ON", brightness: 9, color_temp: 250 };
    const value = { state: "on", brightness: 9, color_mode: "color_temp" };
    const { answer } = await read(value, { schema: "json", brightness: true, state_topic: "attic/lamp" }, [
      [held],
      [held],
      [held],
    ]);
    expect(answer).toEqual({ covers: ["state", "brightness"] });
  });
});
