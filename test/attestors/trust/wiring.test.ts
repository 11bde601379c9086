import { expect, test } from "vitest";
import { holds, isAlike } from "../../../src/attestors/home-assistant/trust/payloads.ts";
import { trustOfWire, wiresOf } from "../../../src/attestors/home-assistant/trust/wiring.ts";

const POWER = { command_topic: "set", state_topic: "state" };

test.each([
  [
    "light",
    { ...POWER, brightness_command_topic: "b" },
    { state: "state_topic", brightness: "no_state_topic" },
  ],
  [
    "light",
    { ...POWER, rgb_command_topic: "c" },
    { brightness: "no_state_topic", hs_color: "no_state_topic" },
  ],
  ["light", { ...POWER, rgb_command_topic: "c", rgb_state_topic: "d" }, { brightness: "state_topic" }],
  ["light", { ...POWER, schema: "json" }, { brightness: "state_topic", xy_color: "state_topic" }],
  ["light", { command_topic: "set", schema: "template" }, { state: "no_state_topic" }],
  ["climate", { mode_state_topic: "m" }, { state: "state_topic", temperature: "no_state_topic" }],
  ["climate", { temperature_state_topic: "t", optimistic: "true" }, { temperature: "optimistic" }],
  ["water_heater", { temperature_state_topic: "t" }, { state: "no_state_topic", temperature: "state_topic" }],
  [
    "fan",
    { ...POWER, oscillation_command_topic: "o" },
    { state: "state_topic", oscillating: "no_state_topic" },
  ],
  ["humidifier", { ...POWER, target_humidity_command_topic: "h" }, { humidity: "no_state_topic" }],
  [
    "cover",
    { command_topic: "set", position_topic: "p" },
    { state: "state_topic", current_position: "state_topic" },
  ],
  ["cover", { position_topic: "p", set_position_topic: "p" }, { current_position: "same_topic" }],
  [
    "cover",
    { ...POWER, tilt_status_topic: "t", tilt_optimistic: true },
    { current_tilt_position: "optimistic" },
  ],
  ["switch", { command_topic: "a/set", state_topic: "a/#" }, { state: "same_topic" }],
  ["switch", { command_topic: "a/b/set", state_topic: "+/b" }, { state: "state_topic" }],
  ["lock", { command_topic: "door", state_topic: "door" }, { state: "same_topic" }],
])("P2: a %s that is discovered as %j has %j", (domain, config, reasons) => {
  const found = wiresOf(domain, config).map((wire) => [wire.key, trustOfWire(wire, config).reason]);
  expect(Object.fromEntries(found)).toMatchObject(reasons);
});

const templated = (template) => ({ isWired: true, template });

test.each([
  ["ON", "state", "on", {}, true],
  ["1", "state", "on", {}, true],
  ["OFF", "state", "on", {}, false],
  ["online", "state", "on", {}, false],
  ["", "state", "0", {}, false],
  ["21.0", "state", "21", {}, true],
  ["an", "state", "on", { config: { payload_on: "an" } }, true],
  ["1", "state", "on", { config: { payload_on: "0" } }, false],
  ['{"state":"ON","rssi":80}', "state", "on", {}, true],
  ['{"state":"ON","rssi":80}', "brightness", 80, {}, false],
  ['{"POWER1":"ON"}', "state", "on", {}, false],
  ['{"left":{"state":"ON"}}', "state", "on", {}, false],
  ['{"Dimmer":50}', "brightness", 128, {}, true],
  ['{"color":{"x":0.3,"y":0.4}}', "hs_color", [30, 50], {}, true],
  ["ON", "hs_color", [30, 50], {}, false],
  ["370", "color_temp_kelvin", 2700, {}, true],
  ['{"left":"ON","right":"OFF"}', "state", "on", templated("{{ value_json.right }}"), false],
  ['{"left":"ON","right":"OFF"}', "state", "on", templated("{{ value_json['left'] }}"), true],
  ['{"battery":50}', "percentage", 50, templated("{{ value_json.speed }}"), false],
  ["2", "percentage", 66, { isWired: true }, true],
  ["error", "percentage", 66, { isWired: true }, false],
])("P2: whether the message %j holds the %s %j, given %j, is %j", (payload, key, shown, known, isHeld) => {
  expect(holds(payload, key, shown, known)).toBe(isHeld);
});

test.each([
  ["an", "an", true],
  ["7", "9", false],
  ['{"POWER2":"ON","Time":"12:00"}', '{"POWER2":"ON","Time":"12:05"}', true],
  ['{"POWER2":"ON"}', '{"POWER1":"ON"}', false],
  ['{"relay":"closed"}', '{"relay":"error"}', false],
])("P2: whether %j is said again by %j is %j", (cause, payload, isSame) => {
  expect(isAlike(cause, payload)).toBe(isSame);
});
