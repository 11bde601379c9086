import { pino } from "pino";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { watchOutages } from "../../src/attestors/home-assistant/outages.ts";
import { attachMqttDevices } from "../../src/attestors/mqtt/attestor.ts";
import { optionsSchema } from "../../src/config/options.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("in Home Assistant", () => {
  const MQTT = { key: "entry", name: "MQTT" };
  const BRIDGE = { key: "bridge", name: "Zigbee2MQTT" };
  const HOUSE = {
    "light.a": { device: "a", gateways: [BRIDGE, MQTT] },
    "light.b": { device: "b", gateways: [BRIDGE, MQTT] },
    "switch.c": { device: "c", gateways: [MQTT] },
    "sensor.status": { device: "bridge", gateways: [MQTT] },
    "switch.left": { device: "relay", gateways: [{ key: "shelly", name: "Shelly" }] },
    "switch.right": { device: "relay", gateways: [{ key: "shelly", name: "Shelly" }] },
  };
  const ON_BROKER = ["light.a", "light.b", "switch.c"];

  function open({ startedS = 86_400, dark = [], darkForS = startedS, worked = [] } = {}) {
    const stateOf = (state, agoS = 0, more = {}) => ({
      value: { state, ...more },
      updated: Date.now() / 1000 - agoS,
    });
    const entities = new Map(
      Object.keys(HOUSE).map((id) => [
        id,
        dark.includes(id) ? stateOf("unavailable", darkForS) : stateOf("on", startedS),
      ]),
    );
    const told = new Map();
    const tell = (id) => told.set(id, outages.of(id));
    const outages = watchOutages(entities, { registry: { behind: (id) => HOUSE[id] } }, tell);
    outages.listed((id) => worked.includes(id));
    return {
      awaited: () => Object.fromEntries([...told].filter(([, name]) => name)),
      show(ids, state, more = {}) {
        for (const id of ids) {
          const before = entities.get(id);
          entities.set(id, stateOf(state, 0, more));
          outages.changed(id, before, entities.get(id));
          tell(id);
        }
        vi.advanceTimersByTime(1);
      },
    };
  }

  test.each([
    ["one device", ["light.a"], {}],
    ["one device with two relays", ["switch.left", "switch.right"], {}],
    ["some devices of each gateway", ["light.a", "switch.c"], {}],
    ["all behind a bridge", ["light.a", "light.b"], { "light.a": "Zigbee2MQTT", "light.b": "Zigbee2MQTT" }],
    ["all on a broker", ON_BROKER, { "light.a": "MQTT", "light.b": "MQTT", "switch.c": "MQTT" }],
  ])("when %s went, %j, these are waited for: %j", (_, ids, awaited) => {
    const house = open();
    house.show(ids, "unavailable");
    expect(house.awaited()).toEqual(awaited);
  });

  test("a device that was offline before its broker went is not waited for", () => {
    const house = open({ dark: ["light.a"], darkForS: 1 });
    house.show(["light.b", "switch.c"], "unavailable");
    expect(Object.keys(house.awaited())).toEqual(["light.b", "switch.c"]);
  });

  test("devices that die one after the other are no outage", () => {
    const house = open();
    for (const id of ON_BROKER) {
      house.show([id], "unavailable");
      vi.advanceTimersByTime(60_000);
    }
    expect(house.awaited()).toEqual({});
  });

  test("once the first is back the others have 20 s, and one that goes again is offline by itself", () => {
    const house = open();
    house.show(ON_BROKER, "unavailable");
    house.show(["light.a", "switch.c"], "on");
    house.show(["switch.c"], "unavailable");
    expect(Object.keys(house.awaited())).toEqual(["light.b"]);
    vi.advanceTimersByTime(20_000);
    expect(house.awaited()).toEqual({});
  });

  test("after five minutes they are simply offline", () => {
    const house = open();
    house.show(ON_BROKER, "unavailable");
    vi.advanceTimersByTime(299_000);
    expect(Object.keys(house.awaited())).toEqual(ON_BROKER);
    vi.advanceTimersByTime(1000);
    expect(house.awaited()).toEqual({});
  });

  test("an integration that reloads is waited for, until it has reached its device", () => {
    const house = open();
    house.show(["switch.left"], "unavailable", { restored: true });
    house.show(["switch.left"], "unavailable");
    expect(house.awaited()).toEqual({ "switch.left": "Shelly" });
    vi.advanceTimersByTime(60_000);
    expect(house.awaited()).toEqual({});
  });

  test.each([
    ["has just started", { startedS: 20, dark: ["light.a"], worked: ["light.a"] }, ["light.a"]],
    ["has just started", { startedS: 20, dark: ["light.a"] }, []],
    [
      "has just started",
      { startedS: 20, dark: ["switch.left", "switch.right"] },
      ["switch.left", "switch.right"],
    ],
    ["has run for long", { dark: ["light.a"], worked: ["light.a"] }, []],
    ["has run for long", { dark: ["switch.left", "switch.right"], darkForS: 10 }, []],
    ["has run for long", { dark: ON_BROKER, darkForS: 10 }, ON_BROKER],
    ["has run for long", { dark: ON_BROKER, darkForS: 3600 }, []],
  ])("on connecting to one that %s, with %j, the hub waits for %j", (_, found, awaited) => {
    expect(Object.keys(open(found).awaited())).toEqual(awaited);
  });
});

describe("on the hub's own broker link", () => {
  function open() {
    const device = (id, gateway) => ({
      id,
      kind: "switch",
      command_topic: "set",
      availability_topic: id,
      gateway,
    });
    const options = optionsSchema.parse({
      mqtt_gateways: [{ id: "radio" }],
      mqtt_devices: [device("a", "radio"), device("b", "radio"), device("c", undefined)],
    });
    const shown = new Map();
    const observe = (id, { value }) => shown.set(id, value);
    const reports = { describe() {}, connected() {}, disconnected() {}, observe };
    const link = { join: (subscriber) => Object.assign(link, subscriber) };
    attachMqttDevices(() => reports, link, options, pino({ level: "silent" }));
    link.up();
    return {
      link,
      say: (topic, text, retained = false) => link.message({ topic, payload: Buffer.from(text), retained }),
      awaited: () => [...shown].flatMap(([id, { outage }]) => (outage ? `${id}: ${outage}` : [])),
    };
  }

  test("a gateway is down once all its devices have gone together", () => {
    const { say, awaited } = open();
    say("a", "offline");
    say("c", "offline");
    expect(awaited()).toEqual([]);
    say("b", "offline");
    expect(awaited()).toEqual(["mqtt:a: the gateway radio", "mqtt:b: the gateway radio"]);
  });

  test("after the broker's restart, a device that left its will there has 20 s to connect again", () => {
    const { link, say, awaited } = open();
    say("a", "offline");
    vi.advanceTimersByTime(60_000);
    say("b", "offline");
    link.down("it went");
    vi.advanceTimersByTime(60_000);
    link.down("it is still away");
    link.up();
    for (const id of ["a", "b", "c"]) say(id, "offline", true);
    expect(awaited()).toEqual(["mqtt:b: the MQTT broker", "mqtt:c: the MQTT broker"]);
    vi.advanceTimersByTime(20_000);
    expect(awaited()).toEqual([]);
  });
});
