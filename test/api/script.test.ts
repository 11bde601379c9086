/** How a call of the script becomes a request. The script itself runs in the lab. */
import { describe, expect, test } from "vitest";
import { callSchema, requestFor } from "../../src/api/home-assistant/script-request.ts";
import { plainGroupsIn } from "../../src/api/home-assistant/script-target.ts";
import { timingOf } from "../../src/api/home-assistant/script-timing.ts";
import { boot } from "../support/boot.ts";
import { createVirtualClock } from "../support/clock.ts";
import { createDice } from "../support/random.ts";
import { owner } from "../support/rig.ts";
import { createMemoryStore } from "../support/store.ts";

const automation = { id: "automation.evening", name: "Evening", role: "automation" };
const [hall, attic] = ["hall", "attic"].map((id) => ({ area: { id, name: id } }));
const group = (...members) => ({ contents: { type: "group", members } });
const WHITE = {
  supported_color_modes: ["color_temp"],
  min_color_temp_kelvin: 2200,
  max_color_temp_kelvin: 6500,
  brightness: 100,
};

const HOUSE = {
  "light.white": [hall, WHITE],
  "light.rgb": [attic, { supported_color_modes: ["rgb"] }],
  "light.plain": [hall, { supported_color_modes: ["onoff"] }],
  "light.hidden": [{ ...hall, auxiliary: true }],
  "light.both": [group("light.white", "light.rgb"), WHITE],
  "mqtt:Lamp": [{ ...hall, kind: "light" }],
  "switch.fan": [hall],
  "lock.door": [hall],
  "siren.alarm": [{ ...hall, unit: "abc" }, { supported_features: 3 }],
  "group.mixed": [group("light.white", "switch.fan", "lock.door")],
  "group.outer": [group("group.mixed", "light.rgb")],
  "select.mode": [{}, { options: ["1", "2"] }],
  "media_player.radio": [{}, { supported_features: 12 }],
  "timer.tea": [],
  "input_datetime.both": [{}, { has_date: true, has_time: true }],
  "input_datetime.wake": [{}, { has_date: false, has_time: true }],
};

function house() {
  const clock = createVirtualClock();
  const kernel = boot({ clock, store: createMemoryStore(), dice: createDice(1) });
  const reports = kernel.attach("the house", { send() {}, read() {} });
  for (const [id, [route, attributes] = []] of Object.entries(HOUSE)) {
    reports.describe({ id, identity: id, name: id, kind: id.split(".")[0], grade: "device", ...route });
    reports.observe(id, { value: { state: "on", ...attributes }, basis: "report" });
  }
  reports.connected();
  let calls = 0;
  const read = (command, target, params, more) =>
    requestFor(
      kernel.host,
      automation,
      `call-${++calls}`,
      callSchema.parse({ command, target, params, ...more }),
    );
  function call(...given) {
    const request = read(...given);
    kernel.handle.request(request);
    clock.advance();
    return kernel.handle.receipt(owner, request.id);
  }
  return { kernel, read, call };
}

describe("targets", () => {
  test.each([
    ["light.turn_off", { entity_id: " Light.White " }, "light.white"],
    ["turn_off", { entity_id: "mqtt:Lamp", area_id: "none" }, "mqtt:Lamp"],
    ["light.turn_off", { entity_id: "light.white, light.rgb,switch.fan" }, ["light.white", "light.rgb"]],
    ["light.turn_off", { entity_id: "all" }, ["light.white", "light.rgb", "light.plain", "light.hidden"]],
    ["lock", { entity_id: "ALL" }, ["lock.door"]],
    ["light.turn_off", { entity_id: "all", exclude: { area_id: ["hall"] } }, ["light.rgb"]],
    [
      "light.turn_off",
      { entity_id: "all", exclude: { entity_id: "light.both" } },
      ["light.plain", "light.hidden"],
    ],
    ["light.turn_off", { entity_id: "light.both" }, "light.both"],
    ["light.turn_off", { entity_id: "light.both", exclude: { entity_id: "light.rgb" } }, ["light.white"]],
    ["light.turn_off", { entity_id: "group.outer" }, ["light.rgb", "light.white"]],
    ["homeassistant.turn_off", { entity_id: "group.mixed" }, ["light.white", "switch.fan"]],
    [
      "homeassistant.turn_off",
      { area_id: ["hall", "empty"] },
      ["light.white", "light.plain", "mqtt:Lamp", "switch.fan"],
    ],
    ["siren.turn_on", { device_id: "abc" }, ["siren.alarm"]],
  ])("%s for %j reaches %j", (command, target, reached) => {
    expect(house().read(command, target).to).toEqual(
      typeof reached === "string" ? reached : { devices: reached },
    );
  });

  test.each([
    ["light.turn_off", { entity_id: "none" }, "no_targets"],
    ["light.turn_off", { entity_id: "switch.fan" }, "no_targets"],
    ["homeassistant.turn_off", { entity_id: "all" }, "no_targets"],
    ["light.turn_off", { entity_id: "light.typo" }, "unknown_device"],
    ["light.turn_off", { entity_id: "all", exclude: "light.rgb" }, "bad_request"],
    ["light.turn_off", { entity_id: "all", exclude: { entity: "light.rgb" } }, "bad_request"],
    ["light.turn.off", { entity_id: "light.white" }, "bad_request"],
  ])("%s for %j is refused as %s", (command, target, reason) => {
    expect(house().call(command, target)).toMatchObject({ state: "refused", reason });
  });

  test("P5: neither all nor a part of a guarded group gets around the gate", () => {
    const { kernel, call } = house();
    expect(call("lock.unlock", { entity_id: "all" }).state).toBe("held");
    kernel.handle.policy.classify(owner, { device: "group.mixed", command: null, risk: "guarded" });
    expect(call("light.turn_off", { entity_id: "group.outer" }).reason).toBe("forbidden");
    expect(plainGroupsIn(kernel.host)).toEqual(["light.both"]);
  });

  test("what someone changed while the script waited is left alone", () => {
    const { read, call } = house();
    const changed = ["light.white"];
    expect(read("turn_on", { entity_id: "light.both" }, {}, { changed }).to).toEqual({
      devices: ["light.rgb"],
    });
    expect(call("turn_on", { entity_id: "light.white" }, {}, { changed }).reason).toBe("conflict");
  });
});

describe("parameters", () => {
  test.each([
    [
      "light.white",
      "turn_on",
      { brightness: "127.9", transition: "1.5" },
      { brightness: 127, transition: 1.5 },
    ],
    [
      "light.white",
      "turn_on",
      { brightness: 999, color_temp_kelvin: "9000" },
      { brightness: 255, color_temp_kelvin: 6500 },
    ],
    ["light.white", "turn_on", { brightness_step: 300 }, { brightness_step: 255 }],
    ["light.rgb", "turn_on", { rgb_color: ["255", 0.5, "10"] }, { rgb_color: [255, 0, 10] }],
    ["light.plain", "turn_on", { brightness_pct: 50, color_name: "red", flash: "short" }, {}],
    ["select.mode", "select_option", { option: 2 }, { option: "2" }],
    ["media_player.radio", "volume_mute", { is_volume_muted: " Yes" }, { is_volume_muted: true }],
    ["media_player.radio", "volume_mute", { is_volume_muted: 0 }, { is_volume_muted: false }],
    ["timer.tea", "start", { duration: { days: 1, minutes: "5" } }, { duration: "24:05:00" }],
    ["timer.tea", "start", { duration: 90 }, { duration: "0:01:30" }],
    ["input_datetime.wake", "set_datetime", { time: "7:30" }, { time: "07:30:00" }],
    [
      "input_datetime.both",
      "set_datetime",
      { date: "2027-01-02", time: "7:30" },
      { datetime: "2027-01-02 07:30:00" },
    ],
  ])("%s takes %s with %j", (entity_id, command, given, params) => {
    const receipt = house().call(command, { entity_id }, given);
    expect([receipt.reason, receipt.params]).toEqual([null, params]);
  });

  test.each([{ brightness: "bright" }, { brightness: "" }, { brightness_pct: 150 }, { kelvin: 3000 }])(
    "%j is refused, as it is by Home Assistant",
    (params) => {
      const { call } = house();
      for (const entity_id of ["light.white", "light.white,light.rgb"])
        expect(call("turn_on", { entity_id }, params)).toMatchObject({
          state: "refused",
          reason: "bad_params",
        });
    },
  );
});

describe("times", () => {
  const timing = (goal, calledAt = "2027-03-27T21:00:00+01:00", waited = 0) =>
    JSON.parse(
      JSON.stringify(
        timingOf(goal, { called_at: Date.parse(calledAt) / 1000, time_zone: "Europe/Berlin", waited }),
      ),
    );

  test.each([
    1200,
    "1200",
    "00:20:00",
    "0:20",
    { minutes: 20 },
    { hours: 0, minutes: "19", seconds: 59, milliseconds: 1000 },
  ])("%j is twenty minutes", (given) => expect(timing({ for: given })).toEqual({ for: 1200 }));

  test("a template's timedelta is a duration, and the editor's zero is no delay", () => {
    expect(timing({ within: "2 days, 0:00:01", after: { hours: 0, minutes: 0 } })).toEqual({
      within: 172_801,
    });
  });

  // The clocks go forward on 28 March, and back on 31 October.
  test.each([
    ["22:00", undefined, "2027-03-27T21:00:00.000Z"],
    ["07:00:00", undefined, "2027-03-28T05:00:00.000Z"],
    ["2:30", undefined, "2027-03-28T01:30:00.000Z"],
    ["21:00", undefined, "2027-03-28T19:00:00.000Z"],
    ["02:30", "2027-10-31T01:00:00+02:00", "2027-10-31T00:30:00.000Z"],
    ["02:30", "2027-10-31T02:15:00+01:00", "2027-10-31T01:30:00.000Z"],
    ["2027-07-01 12:00", undefined, "2027-07-01T10:00:00.000Z"],
    ["2027-12-01", undefined, "2027-11-30T23:00:00.000Z"],
    ["2027-07-01 12:00:00.250000-05:00", undefined, "2027-07-01T17:00:00.250Z"],
    [1_900_000_000, undefined, "2030-03-17T17:46:40.000Z"],
  ])("%j in Berlin, called at %s, is %s", (at, calledAt, instant) => {
    expect(timing({ at }, calledAt)).toEqual({ at: instant });
  });

  test("an end's time of day follows the start", () => {
    expect(timing({ at: "20:00", until: "22:00" }).until).toBe("2027-03-28T20:00:00.000Z");
  });

  test.each([
    ...[null, "", "soon", -5, "-00:20", true, [20], {}, { mins: 20 }, { toString: 1 }].map((given) => ({
      for: given,
    })),
    ...[null, "", 79_200, "25:00", "2027-02-30 10:00", "unknown", 1e30].map((given) => ({ until: given })),
  ])("%j is refused", (goal) => {
    expect(() => timing(goal)).toThrow(`${Object.keys(goal)[0]} must be`);
  });

  test.each([
    [
      { within: 60, for: 600 },
      { within: 20, for: 600 },
    ],
    [
      { after: 100, within: 60 },
      { after: 60, within: 60 },
    ],
    [{ after: 10, within: 60 }, { within: 30 }],
    [{ at: "21:00:30", within: 60 }, { within: 50 }],
    [{ after: 20 }, { expires_in: 10 }],
  ])("P4: after 40 s without the hub, %j is %j", (goal, left) => {
    expect(timing(goal, undefined, 40)).toEqual(left);
  });

  test.each([{}, { within: 40 }, { for: 600 }])("P4: after 40 s without the hub, %j is too late", (goal) => {
    expect(() => timing(goal, undefined, 40)).toThrow("the hub was away");
  });
});
