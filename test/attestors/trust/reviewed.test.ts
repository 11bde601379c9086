import { expect, test } from "vitest";
import { reviewedTrust } from "../../../src/attestors/home-assistant/trust/reviewed.ts";
import { readIntegrations } from "../../../src/config/bundled.ts";
import { trustIn } from "../../../src/model/trust.ts";

const { integrations } = readIntegrations();
const FLAGGED = { state: "on", assumed_state: true };

test.each([
  ["govee_light_local", "light.a", "brightness", { state: "on" }, "assumed", "reviewed"],
  ["deconz", "light.a", "state", { state: "on" }, "assumed", "reviewed"],
  ["deconz", "lock.a", "state", { state: "locked" }, "reported", "reviewed"],
  ["zha", "lock.a", "state", { state: "locked" }, "acknowledged", "reviewed"],
  ["zha", "cover.a", "current_position", { state: "open" }, "reported", "reviewed"],
  ["zha", "binary_sensor.a", "state", { state: "on" }, "reported", "wiring"],
  ["matter", "climate.a", "state", { state: "heat" }, "acknowledged", "reviewed"],
  ["matter", "climate.a", "temperature", { state: "heat" }, "reported", "reviewed"],
  ["matter", "lock.a", "in_between", { state: "locking" }, "assumed", "reviewed"],
  ["matter", "lock.a", "state", { state: "locked" }, "reported", "reviewed"],
  ["samsungtv", "media_player.a", "state", { state: "off" }, "assumed", "reviewed"],
  ["samsungtv", "media_player.a", "state", { state: "on" }, "reported", "reviewed"],
  ["webostv", "media_player.a", "volume_level", FLAGGED, "reported", "reviewed"],
  ["webostv", "media_player.a", "state", FLAGGED, "assumed", "wiring"],
  ["esphome", "light.a", "brightness", FLAGGED, "assumed", "wiring"],
  ["switchbot", "cover.a", "state", { state: "open" }, "reported", "unreviewed"],
  ["somebodys_own", "switch.a", "state", { state: "on" }, "reported", "unreviewed"],
])("on %s, the %s's %s at %j is %s (%s)", (platform, id, key, value, origin, source) => {
  const trusts = reviewedTrust(id, value, platform, integrations[platform]);
  expect(trustIn(trusts, key)).toMatchObject({ origin, source });
});
