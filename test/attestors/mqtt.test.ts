import { expect, test } from "vitest";
import { decodeState, encodeCommand } from "../../src/attestors/mqtt/codec.ts";
import { mqttDeviceSchema } from "../../src/config/mqtt-device.ts";
import { startBareHub } from "../support/hub.ts";

const declared = (kind, more = {}) => ({
  id: "x",
  kind,
  command_topic: "set",
  state_topic: "state",
  ...more,
});
const device = (...given) => mqttDeviceSchema.parse(declared(...given));

test.each([
  ["light", {}, "turn_on", {}, ["set", "ON"]],
  ["switch", { payload_off: "0" }, "turn_off", {}, ["set", "0"]],
  ["lock", {}, "unlock", {}, ["set", "UNLOCK"]],
  ["cover", {}, "stop_cover", {}, ["set", "STOP"]],
  ["cover", { set_position_topic: "to" }, "set_cover_position", { position: 0 }, ["to", "0"]],
  [
    "light",
    { schema: "json", brightness_scale: 100 },
    "turn_on",
    { brightness: 1 },
    ["set", '{"state":"ON","brightness":1}'],
  ],
])("a %s %j is sent %s %j as %j", (kind, options, command, params, message) => {
  expect(encodeCommand(device(kind, options), { command, params })).toEqual(message);
});

test.each([
  ["light", {}, "on", { state: "on" }],
  [
    "light",
    { brightness_scale: 254 },
    '{"state": "ON", "brightness": 254}',
    { state: "on", brightness: 255 },
  ],
  ["switch", { state_key: "relay.output", state_on: "true" }, '{"relay": {"output": true}}', { state: "on" }],
  ["binary_sensor", { payload_off: "clear" }, "clear", { state: "off" }],
  ["lock", {}, "JAMMED", { state: "jammed" }],
  ["cover", {}, "stopped", { state: "stopped" }],
  [
    "cover",
    { position_topic: "state" },
    '{"state": "open", "position": 40}',
    { state: "open", current_position: 40 },
  ],
  ["sensor", { state_key: "watts" }, '{"watts": 0}', { state: "0" }],
  ["light", {}, "BLUE", {}],
  ["light", {}, '{"state": ', {}],
  ["light", {}, '{"linkquality": 3}', {}],
])("a %s %j that reports %s shows %j", (kind, options, payload, value) => {
  expect(decodeState(device(kind, options), "state", payload)).toEqual(value);
});

test("a device with no command topic takes no command, and one with no state topic cannot be confirmed", async () => {
  const mqtt_devices = [
    { id: "seen", kind: "lock", state_topic: "a" },
    { id: "blind", kind: "switch", command_topic: "b" },
  ];
  const { http } = await startBareHub({ mqtt_devices });
  expect((await http.actuate("mqtt:seen", "lock")).reason).toBe("unknown_command");
  expect(await http.actuate("mqtt:blind", "turn_on")).toMatchObject({
    state: "uncertain",
    reason: "unobservable",
    attempts: 1,
  });
});
