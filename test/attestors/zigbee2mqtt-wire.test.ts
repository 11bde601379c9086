/** The attestor alone, message by message. */
import fc from "fast-check";
import { pino } from "pino";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { attachZigbee2mqtt } from "../../src/attestors/zigbee2mqtt/attestor.ts";
import { control, entryOf, feature, ieeeOf, MODELS } from "../support/zigbee2mqtt.ts";

const IEEE = ieeeOf(1);
const ID = `z2m:${IEEE}`;
const NO_ECHO = { config: { device_options: { optimistic: false } } };
const entry = (model, number = 1, name = "it") => entryOf({ ieee: ieeeOf(number), name, ...model });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function wire() {
  const rig = { routes: new Map(), described: 0, seen: [], published: [], repeats: [], away: undefined };
  const reports = {
    describe(route) {
      rig.described++;
      rig.routes.set(route.id, route);
    },
    remove: (id) => rig.routes.delete(id),
    observe: (id, { value, basis }) => rig.seen.push({ id, basis, ...value }),
    repeated: (...repeat) => rig.repeats.push(repeat),
    connected: () => Object.assign(rig, { away: false }),
    disconnected: (why) => Object.assign(rig, { away: why }),
  };
  const link = {
    join: (party) => Object.assign(rig, { party }),
    command(compose) {
      const message = compose();
      if (Array.isArray(message)) link.publish(...message);
    },
    publish: (topic, payload) => rig.published.push([topic.slice(2), JSON.parse(payload)]) > 0,
  };
  const attach = (_name, attestor) => Object.assign(rig, { attestor }) && reports;
  attachZigbee2mqtt(attach, link, "z", pino({ level: "silent" }));

  return Object.assign(rig, {
    /** Gives what the kernel is told because of it. */
    hear(topic, payload, retained = false) {
      const text = typeof payload === "string" ? payload : JSON.stringify(payload);
      rig.seen = [];
      rig.party.message({ topic: `z/${topic}`, payload: Buffer.from(text), retained });
      return rig.seen;
    },
    fresh: (topic, payload) => rig.hear(topic, payload).filter(({ basis }) => basis !== "stale"),
    send(command, params = {}, route = ID) {
      rig.attestor.send({ route, command, params }, { done() {} });
      return rig.published.at(-1);
    },
  });
}

function network(entries, { info = { config: {} }, groups = [], state = undefined } = {}) {
  const rig = wire();
  rig.hear("bridge/state", "online", true);
  rig.hear("bridge/info", info, true);
  rig.hear("bridge/devices", entries, true);
  rig.hear("bridge/groups", groups, true);
  if (state) rig.hear("it", state, true);
  return rig;
}

const groupOf = (...members) => [
  {
    id: 5,
    friendly_name: "all",
    members: members.map(([number, endpoint]) => ({ ieee_address: ieeeOf(number), endpoint })),
  },
];

test.each([
  [{ switch_left: { type: "light", object_id: "lamp" } }, `${IEEE}_lamp_z`],
  [{ switch_left: { object_id: "lamp" }, lamp: { unique_id: "mine" }, name: "Hall" }, "mine"],
  [{ switch_right: { object_id: "lamp" }, switch_left: null }, `${IEEE}_switch_left_z`],
])("a part is known by the id that an owner has the bridge give its entity: %j", (homeassistant, id) => {
  const rig = network([entry(MODELS.twoGang)], {
    info: { config: { devices: { [IEEE]: { homeassistant } } } },
  });
  expect(rig.routes.get(ID).knownAs).toEqual([`mqtt:${id}`]);
});

test("a sensor that says the same again is not dated by the wall clock", () => {
  const rig = network([entry(MODELS.plug, 2, "it")]);
  for (let times = 0; times < 2; times++) rig.hear("it", { state: "ON", power: 5 });
  expect(rig.repeats).toContainEqual([`z2m:${ieeeOf(2)}:power`]);
});

describe("routes", () => {
  test("each function has an id, a name and the unique id that Home Assistant knows it by", () => {
    const { routes } = network([
      entry(MODELS.twoGang, 1, "Hall/wall"),
      entry(MODELS.plug, 2, ieeeOf(2)),
      entry(MODELS.contact, 3, "Door"),
      entry({}, 4, "New"),
      { ...entry(MODELS.lamp, 5), disabled: true },
      { ...entry({}, 6), type: "Coordinator" },
      { ieee_address: 7 },
      null,
    ]);
    const [two, three] = [ieeeOf(2), ieeeOf(3)];
    expect(
      [...routes.values()].map((one) => [one.id, one.name, one.kind, one.readOnly, ...one.knownAs]),
    ).toEqual([
      [ID, "Hall/wall", "switch", false, `mqtt:${IEEE}_switch_left_z`],
      [`${ID}:right`, "Hall/wall right", "switch", false, `mqtt:${IEEE}_switch_right_z`],
      [`z2m:${two}`, two, "switch", false, `mqtt:${two}_switch_z`],
      [`z2m:${two}:power`, `${two} power`, "sensor", true, `mqtt:${two}_power_z`],
      [`z2m:${three}`, "Door", "binary_sensor", true, `mqtt:${three}_contact_z`],
      [`z2m:${three}:battery`, "Door battery", "sensor", true, `mqtt:${three}_battery_z`],
      [`z2m:${ieeeOf(4)}`, "New", "sensor", true],
    ]);
    expect(routes.get(`z2m:${two}`).typed).toEqual([]);
    expect(routes.get(`z2m:${three}`)).toMatchObject({ deviceClass: "door", sleeps: true, grade: "device" });
  });

  test("a child lock is no lock", () => {
    const childLock = control("lock", [feature("state", 3, { property: "child_lock" })]);
    const { routes } = network([entry({ exposes: [childLock, ...MODELS.plug.exposes] })]);
    expect([...routes.values()].map(({ kind }) => kind)).toEqual(["switch", "sensor"]);
  });

  test("only what has changed is described again", () => {
    const entries = Array.from({ length: 300 }, (_, index) => entry(MODELS.lamp, index + 1, `lamp ${index}`));
    const rig = network(entries);
    expect(rig.hear("bridge/devices", entries.with(7, entry(MODELS.lamp, 8, "renamed")))).toEqual([]);
    expect(rig.described).toBe(301);
  });

  test.each(["a+b", "a/#", "bridge lamp", "tv/set", "twin"])(
    "%s is addressed by its IEEE address",
    (name) => {
      const rig = network([entry(MODELS.plug, 1, name), entry(MODELS.plug, 2, "twin")]);
      expect(rig.send("turn_on")).toEqual([`${IEEE}/set`, { state: "ON" }]);
    },
  );

  test("P5: a group that may move something unknown, or of another kind, takes no commands", () => {
    const unnamed = { ...MODELS.twoGang, endpoints: { 1: {}, 2: {} } };
    const entries = [entry(MODELS.lamp), entry(MODELS.lock, 2, "lock"), entry(unnamed, 3, "wall")];
    const readOnly = (...members) =>
      network(entries, { groups: groupOf(...members) }).routes.get("z2m:group:5").readOnly;
    expect([readOnly([1, 1]), readOnly([1, 1], [2, 1]), readOnly([1, 1], [3, 2])]).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe("commands and values", () => {
  const blind = {
    exposes: [
      control("cover", [feature("state", 3), feature("position"), feature("tilt")]),
      feature("moving", 1, { values: ["UP"] }),
    ],
  };
  const valve = {
    exposes: [
      control("climate", [
        feature("current_heating_setpoint"),
        feature("system_mode", 7, { values: ["off", "auto", "heat"] }),
      ]),
    ],
  };
  const fan = {
    exposes: [
      control("fan", [
        feature("state", 7, { property: "fan_state" }),
        feature("mode", 7, { property: "fan_mode", values: ["off", "low", "medium", "high", "auto"] }),
      ]),
    ],
  };
  const { lamp, lock, contact } = MODELS;

  test.each([
    ["turn_on", { brightness: 255, transition: 2 }, lamp, { state: "ON", brightness: 254, transition: 2 }],
    ["turn_on", { color_temp_kelvin: 2500 }, lamp, { state: "ON", color_temp: 400 }],
    ["turn_on", { rgb_color: [255, 0, 0] }, lamp, { state: "ON", color: { x: 0.7006, y: 0.2993 } }],
    ["unlock", { code: "1234" }, lock, { state: { state: "UNLOCK", code: "1234" } }],
    ["stop_cover", {}, blind, { state: "STOP" }],
    ["set_cover_position", { position: 0 }, blind, { position: 0 }],
    ["open_cover_tilt", {}, blind, { tilt: 100 }],
    ["turn_on", {}, valve, { system_mode: "heat" }],
    ["set_temperature", { temperature: 20.5 }, valve, { current_heating_setpoint: 20.5 }],
    ["set_percentage", { percentage: 66 }, fan, { fan_mode: "medium" }],
    ["turn_off", {}, fan, { fan_state: "OFF" }],
  ])("%s %j", (command, params, model, payload) => {
    expect(network([entry(model)]).send(command, params)).toEqual(["it/set", payload]);
  });

  test.each([
    [
      { state: "ON", brightness: 254, color_temp: 400 },
      lamp,
      { state: "on", brightness: 255, color_temp_kelvin: 2500 },
    ],
    [{ state: "UNLOCK" }, lock, { state: "unlocked" }],
    [
      { state: "OPEN", position: 0 },
      blind,
      { state: "closed", current_position: 0, supported_features: 191 },
    ],
    [{ position: 20, moving: "UP" }, blind, { state: "opening" }],
    [
      { system_mode: "auto", current_heating_setpoint: 19 },
      valve,
      { state: "auto", temperature: 19, supported_features: 385 },
    ],
    [{ fan_state: "ON", fan_mode: "medium" }, fan, { state: "on", percentage: 66 }],
    [{ contact: false }, contact, { state: "on" }],
  ])("%j", (state, model, value) => {
    expect(network([entry(model)]).hear("it", state)).toMatchObject([value]);
  });

  test("a colour comes back as it was sent, but not while the lamp shows white", () => {
    const rig = network([entry(lamp)]);
    for (let hue = 10; hue < 360; hue += 20) {
      const [, sent] = rig.send("turn_on", { hs_color: [hue, 80] });
      const [{ hs_color }] = rig.hear("it", { ...sent, color_mode: "xy" });
      expect(Math.hypot(hs_color[0] - hue, hs_color[1] - 80)).toBeLessThan(1);
    }
    expect(rig.hear("it", { color_mode: "color_temp" })[0].hs_color).toBeUndefined();
  });
});

describe("P2: what a message is news of", () => {
  test("a guess that rides along with another endpoint or a measurement answers no read", () => {
    const rig = network([entry(MODELS.twoGang)], { state: { state_left: "OFF", state_right: "OFF" } });
    rig.send("turn_on");
    rig.hear("it", { state_left: "ON", state_right: "OFF" });
    expect(rig.hear("it", { state_left: "ON", state_right: "OFF", linkquality: 9, last_seen: 1 })).toEqual(
      [],
    );
    rig.attestor.read(ID);
    expect(rig.fresh("it", { state_left: "ON", state_right: "ON" })).toMatchObject([{ id: `${ID}:right` }]);
    expect(rig.fresh("it", { state_left: "ON", state_right: "ON", power: 3 })).toEqual([]);
    expect(rig.fresh("it", { state_left: "ON", state_right: "ON", power: 3 })).toMatchObject([
      { id: ID, basis: "report" },
    ]);
  });

  test.each(["OFF", "ON"])(
    "with last_seen on, the guess repeated is no answer until it is asked again; then %s is",
    (state) => {
      const rig = network([entry(MODELS.plug)], { state: { state: "OFF" } });
      rig.send("turn_on");
      rig.hear("it", { state: "ON", last_seen: 1 });
      rig.attestor.read(ID);
      expect(rig.fresh("it", { state: "ON", last_seen: 2 })).toEqual([]);
      expect(rig.fresh("it", { state: "ON", last_seen: 3 })).toEqual([]);
      vi.advanceTimersByTime(1000);
      expect(rig.published.filter(([topic]) => topic === "it/get")).toHaveLength(2);
      expect(rig.fresh("it", { state: "ON", last_seen: 4 })).toEqual([]);
      rig.hear("it", { state, last_seen: 4 });
      vi.advanceTimersByTime(1000);
      expect(rig.seen).toMatchObject([{ basis: "report", state: state.toLowerCase() }]);
    },
  );

  test("one endpoint's echo that changes nothing does not answer the other's read", () => {
    const state = { state_left: "ON", state_right: "ON" };
    const rig = network([entry(MODELS.twoGang)], { state });
    rig.attestor.read(ID);
    rig.send("turn_on", {}, `${ID}:right`);
    expect(rig.fresh("it", state)).toMatchObject([{ id: `${ID}:right` }]);
  });

  test("a read counts only once each property that was set has been answered", () => {
    const rig = network([entry(MODELS.lamp)], { state: { state: "OFF", brightness: 9, color_temp: 250 } });
    const guess = { state: "ON", brightness: 254, color_temp: 250 };
    rig.send("turn_on", { brightness: 255 });
    rig.hear("it", guess);
    rig.attestor.read(ID);
    expect(rig.fresh("it", guess)).toEqual([]);
    expect(rig.fresh("it", { ...guess, brightness: 9 })).toMatchObject([{ brightness: 9 }]);
    expect(rig.published.slice(1)).toEqual([
      ["it/get", { state: "" }],
      ["it/get", { brightness: "" }],
    ]);
  });

  test("after a restart, when nobody knows what was set, a read must be answered in full", () => {
    const state = MODELS.lamp.truth;
    const rig = network([entry(MODELS.lamp)], { state });
    rig.attestor.read(ID);
    expect(Object.keys(state).map(() => rig.fresh("it", state).length)).toEqual([0, 0, 0, 1]);
  });

  test("a retained brightness does not ride along with a fresh state", () => {
    const rig = network([entry(MODELS.lamp)], { info: NO_ECHO, state: { state: "OFF", brightness: 254 } });
    rig.send("turn_on", { brightness: 255 });
    expect(rig.fresh("it", { state: "ON", brightness: 254 })).toEqual([]);
    expect(rig.published.at(-1)[0]).toBe("it/get");
  });

  test("a guess for someone else's group command is no answer, even if it changes nothing", () => {
    const state = { state: "ON" };
    const rig = network([entry(MODELS.lamp)], { info: NO_ECHO, groups: groupOf([1, 1]), state });
    rig.send("turn_on");
    rig.attestor.read(ID);
    rig.hear("all/set", state);
    expect([...rig.fresh("it", state), ...rig.fresh("all", state)]).toEqual([]);
    expect(rig.fresh("it", state)).toHaveLength(1);
  });

  test("the replay at the bridge's start is stale, and nothing is sent before it has listed its devices", () => {
    const rig = network([entry(MODELS.contact)], { state: { contact: true } });
    rig.hear("bridge/state", { state: "offline" });
    rig.hear("bridge/state", { state: "online" });
    expect(rig.away).toMatch(/offline/);
    rig.hear("bridge/devices", [entry(MODELS.contact)]);
    expect(rig.away).toBe(false);
    expect(rig.hear("it", { contact: false })).toMatchObject([
      { state: "on", basis: "stale" },
      { basis: "stale" },
    ]);
    expect(rig.hear("it", { contact: true })).toMatchObject([{ state: "off", basis: "report" }]);
  });

  test("what the broker retained may come before the list", () => {
    const rig = wire();
    rig.hear("it", { state: "ON" }, true);
    rig.hear("other/availability", "offline", true);
    expect(rig.attestor).toBeUndefined();
    const seen = rig.hear("bridge/devices", [entry(MODELS.lamp), entry(MODELS.lamp, 2, "other")], true);
    expect(seen.slice(-2)).toMatchObject([
      { state: "on", basis: "stale" },
      { state: "unavailable", basis: "stale" },
    ]);
  });
});

test("unknown states are read one by one, once, and a sensor is left to sleep", () => {
  const rig = network([entry(MODELS.lamp), entry(MODELS.contact, 2, "door"), entry(MODELS.plug, 3, "plug")]);
  vi.advanceTimersByTime(2000);
  expect(rig.published).toHaveLength(1);
  vi.advanceTimersByTime(60_000);
  expect(rig.published.map(([topic]) => topic)).toEqual(["it/get", "plug/get"]);
});

test("the echo is turned off by a request, which may be refused or go unanswered", async () => {
  const rig = network([entry(MODELS.lamp)]);
  const answer = (response) =>
    rig.hear("bridge/response/device/options", {
      ...response,
      transaction: rig.published.at(-1)[1].transaction,
    });
  expect(rig.routes.get(ID)).toMatchObject({ grade: "controller", echoes: true, echoesLate: true });

  const granted = rig.attestor.setEcho(ID, false);
  expect(rig.published).toMatchObject([
    ["bridge/request/device/options", { id: IEEE, options: { optimistic: false } }],
  ]);
  rig.hear("bridge/info", { config: { devices: { [IEEE]: { optimistic: false } } } });
  answer({ status: "ok" });
  await granted;
  expect(rig.routes.get(ID)).toMatchObject({ grade: "device", echoes: false, echoSwitch: true });

  const refused = rig.attestor.setEcho(ID, true);
  answer({ status: "error", error: "read-only file system" });
  await expect(refused).rejects.toThrow(/read-only file system/);
  const ignored = rig.attestor.setEcho(ID, true);
  vi.advanceTimersByTime(10_000);
  await expect(ignored).rejects.toThrow(/did not answer/);
});

test("no message makes it throw, or gives a value without a state", () => {
  const names =
    "state brightness color color_temp color_xy position speed mode contact power occupied_heating_setpoint __proto__";
  const name = fc.constantFrom(...names.split(" "));
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("ON", "LOCK", 1e308, -1, { x: 0, y: 0 }),
  );
  const often = (usual) => fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: junk, weight: 1 });
  const leaf = fc.record({
    name,
    property: name,
    access: often(fc.nat(7)),
    ...Object.fromEntries(["unit", "values", "value_on", "value_min", "value_max"].map((key) => [key, junk])),
  });
  const type = fc.constantFrom("light", "switch", "cover", "lock", "climate", "fan");
  const expose = often(fc.oneof(leaf, fc.record({ type, endpoint: junk, features: fc.array(often(leaf)) })));
  const devices = fc.array(expose).map((exposes) => [entry({ exposes })]);
  const topics = "it it/availability all all/set bridge/state bridge/info bridge/devices bridge/groups".split(
    " ",
  );
  const message = fc.tuple(
    fc.constantFrom(...topics),
    fc.oneof(junk, fc.dictionary(name, junk)),
    fc.boolean(),
  );

  const property = fc.property(devices, fc.array(message), (entries, messages) => {
    const rig = network(entries, { groups: groupOf([1, 1]) });
    for (const one of messages) {
      for (const id of rig.routes.keys()) {
        rig.send("turn_on", {}, id);
        rig.attestor.read(id);
      }
      for (const { state } of rig.hear(...one)) expect(state).toBeTypeOf("string");
    }
  });
  fc.assert(property, { seed: 6, numRuns: 250 });
});
