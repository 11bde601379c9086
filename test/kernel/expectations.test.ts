/** What is expected is what that device can show. Each case is run as the hub's own command and as a watched call. */
import { describe, expect, test } from "vitest";
import { routineOf } from "../../src/api/home-assistant/script.ts";
import { createRig, MIRRORED, mqtt, owner, travels } from "../support/rig.ts";

const range = (count) => Array.from({ length: count }, (_, n) => n);
const LOST = [];

/** `reports` come a second apart, once. Returns the last outcome, and how often the hub sent the command. */
function outcomeOf(way, id, { state, deviceClass, ...attributes }, command, params, reports, gapMs = 1000) {
  const rig = createRig();
  let heard = 0;
  const onSend = (_, report) => {
    if (heard++ > 0) return;
    for (const [index, value] of [reports].flat().entries()) report(value, 100 + index * gapMs);
  };
  rig.add(id, state, { ...MIRRORED, live: true, deviceClass, attributes, onSend });
  if (way === "sent") rig.ask(id, command, params, { requester: owner });
  else rig.call(id, command, params);
  rig.wait(300_000);
  return { ...rig.hub.receipts(owner, { limit: 1 })[0], sends: rig.sent.length };
}

const lamp = (modes, more = {}) => ({
  state: "on",
  brightness: 200,
  supported_color_modes: modes,
  ...(!modes.includes("color_temp") && { min_color_temp_kelvin: null, max_color_temp_kelvin: null }),
  ...more,
});
const white = (kelvin, hs_color = [27, 60]) => ({
  color_mode: "color_temp",
  color_temp_kelvin: kelvin,
  hs_color,
});
const hue = (hs_color, color_mode = "xy") => ({ color_mode, hs_color, color_temp_kelvin: null });
const DIMMER = lamp(["brightness"]);
const COLORED = lamp(["xy", "color_temp"], white(2700));
const STRIP = lamp(["rgb"], hue([240, 100], "rgb"));
const TUNABLE = lamp(["color_temp"], white(4000));
const GREEN = { rgb_color: [0, 255, 0] };
/** What Home Assistant shows for x 0.409, y 0.518. */
const CLIPPED_GREEN = hue([66.4, 73.7]);

const BLIND = { state: "open", deviceClass: "blind", current_position: 100, current_tilt_position: 20 };
const at = (...positions) => positions.map((current_position) => ({ current_position }));
const THERMOSTAT = { state: "heat", supported_features: 1, temperature_unit: "°F", temperature: 64 };
const PLAYER = { state: "playing", supported_features: 1028, volume_level: 0.3 };
const LATCH = { state: "locked", supported_features: 1 };

describe.each(["sent", "watched"])("%s", (way) => {
  const cases = (kind, command) => (_, before, params, reports, state) => {
    const receipt = outcomeOf(way, `${kind}.a`, before, command, params, reports);
    expect(receipt.state, receipt.message).toBe(state);
    expect(receipt.attention).toBe(state === "failed");
  };
  /** A watched lamp that changes to something else may have been told so by another integration. */
  const amiss = way === "sent" ? "failed" : "uncertain";

  // biome-ignore format: One case a line.
  test.each([
    ["case 37: 72 goes to 20", DIMMER, { brightness: 72 }, { brightness: 20 }, amiss],
    ["72 goes to 70", DIMMER, { brightness: 72 }, { brightness: 70 }, "verified"],
    ["72 goes to the third of ten levels", { ...DIMMER, brightness: 204 }, { brightness: 72 }, { brightness: 77 }, "verified"],
    ["8 goes to 13 on a dimmer that has shown finer levels", DIMMER, { brightness: 8 }, { brightness: 13 }, "uncertain"],
    ["1 goes to the lowest of ten levels", { ...DIMMER, brightness: 255 }, { brightness: 1 }, { brightness: 26 }, "uncertain"],
    ["1 goes to one percent", DIMMER, { brightness: 1 }, { brightness: 3 }, "verified"],
    ["255 goes to 254", DIMMER, { brightness: 255 }, { brightness: 254 }, "verified"],
    ["72 goes to 85", DIMMER, { brightness: 72 }, { brightness: 85 }, amiss],
    ["a lost dim", DIMMER, { brightness: 72 }, LOST, "failed"],
    ["a lost dim by a little", DIMMER, { brightness: 197 }, LOST, "uncertain"],
    ["case 35: a clipped green", COLORED, GREEN, CLIPPED_GREEN, "verified"],
    ["a dark green that is clipped as a hue", lamp(["hs"], hue([0, 100], "hs")), { rgb_color: [0, 79, 34] }, hue([66.8, 65.9], "hs"), "verified"],
    ["green by name", COLORED, { color_name: "Lime" }, hue([120, 100]), "verified"],
    ["green as xy", COLORED, { xy_color: [0.172, 0.747] }, CLIPPED_GREEN, "verified"],
    ["green on a lamp that shows the clipped one already", { ...COLORED, ...CLIPPED_GREEN }, GREEN, LOST, "uncertain"],
    ["green that comes out blue", COLORED, GREEN, hue([240, 100]), amiss],
    ["green that comes out pure yellow", COLORED, GREEN, hue([60, 100]), amiss],
    ["green that a strip, which clips nothing, shows pale", STRIP, GREEN, hue([66.4, 73.7], "rgb"), amiss],
    ["orange that leaves a red lamp red", { ...COLORED, ...hue([10, 100]) }, { hs_color: [30, 100] }, LOST, "failed"],
    ["orange that leaves a lamp at its warmest white", { ...COLORED, ...white(2000, [30.6, 94.5]) }, { hs_color: [30, 100] }, LOST, "failed"],
    ["red with a white channel", STRIP, { rgbw_color: [255, 0, 0, 255] }, hue([0, 50], "rgb"), "verified"],
    ["the warm channel alone", STRIP, { rgbww_color: [0, 0, 0, 0, 255] }, hue([30.6, 94.5], "rgb"), "verified"],
    ["kelvin on a colour lamp", STRIP, { color_temp_kelvin: 2700 }, hue([28.4, 65.7], "rgb"), "verified"],
    ["kelvin that a colour lamp lost", STRIP, { color_temp_kelvin: 2700 }, LOST, "failed"],
    ["kelvin in whole mireds", TUNABLE, { color_temp_kelvin: 6000 }, white(6024), "verified"],
    ["kelvin that is lost by 300", TUNABLE, { color_temp_kelvin: 3700 }, LOST, "failed"],
    ["kelvin that leaves a lamp in its colour", { ...COLORED, ...hue([240, 100]) }, { color_temp_kelvin: 3000 }, LOST, "failed"],
    ["a warm colour on a tunable lamp", TUNABLE, { xy_color: [0.46, 0.41] }, white(2690), "verified"],
    ["the white channel", lamp(["hs", "white"], hue([0, 100], "hs")), { white: 90 }, { color_mode: "white", brightness: 90 }, "verified"],
    ["the white channel, lost", lamp(["hs", "white"], hue([0, 100], "hs")), { white: true }, LOST, "failed"],
    ["a light profile", { ...DIMMER, state: "off" }, { profile: "relax" }, "on", "uncertain"],
    ["a light profile that is lost", { ...DIMMER, state: "off" }, { profile: "relax" }, LOST, "failed"],
    ["a flash", { ...DIMMER, supported_features: 8 }, { flash: "short" }, LOST, "uncertain"],
  ])("a lamp: %s", cases("light", "turn_on"));

  test.each([
    ["tunable", TUNABLE, white(2000, [30.6, 94.5])],
    ["plain", { ...DIMMER, state: "off" }, "on"],
  ])("a %s white lamp that is asked for orange is neither verified nor blamed", (_, before, reports) => {
    const { state } = outcomeOf(way, "light.a", before, "turn_on", { color_name: "orange" }, reports);
    expect(state).toBe(way === "sent" ? "refused" : "uncertain");
  });

  // biome-ignore format: One case a line.
  test.each([
    ["case 29: it ends at 1%", BLIND, {}, ["closing", { state: "open", current_position: 1 }], "verified"],
    ["it is at 1% already", { ...BLIND, current_position: 1 }, {}, LOST, "verified"],
    ["it stops at 6%", BLIND, {}, ["closing", { state: "open", current_position: 6 }], "failed"],
    ["a garage stops at 1%", { ...BLIND, deviceClass: "garage" }, {}, ["closing", { state: "open", current_position: 1 }], "failed"],
    ["it sticks, and never said closing", BLIND, {}, at(90, 80, 70), "failed"],
    ["someone sends it back up", BLIND, {}, at(90, 80, 70, 80, 90), "superseded"],
  ])("closing a cover: %s", cases("cover", "close_cover"));

  test.each([2000, 6000])("case 30: a position that falls every %i ms is movement", (gapMs) => {
    const reports = [...at(90, 80, 70, 60, 50, 40, 30, 20, 10), { state: "closed", current_position: 0 }];
    expect(outcomeOf(way, "cover.a", BLIND, "close_cover", {}, reports, gapMs)).toMatchObject({
      state: "verified",
      revision: 1,
      sends: way === "sent" ? 1 : 0,
    });
  });

  // biome-ignore format: One case a line.
  test.each([
    ["steps of 10", BLIND, { position: 34 }, at(80, 50, 30), "verified"],
    ["steps of 5", BLIND, { position: 33 }, at(80, 50, 35), "verified"],
    ["steps of 10, near the end", BLIND, { position: 4 }, [...at(50), { state: "closed", current_position: 0 }], "uncertain"],
    ["steps of 25, or a stall", BLIND, { position: 40 }, at(75, 50), "uncertain"],
    ["a lost move from a quarter", { ...BLIND, current_position: 50 }, { position: 60 }, LOST, "failed"],
    ["a stop 7 short", BLIND, { position: 33 }, at(80, 50, 40), "failed"],
    ["a lost move by 3", { ...BLIND, current_position: 50 }, { position: 53 }, LOST, "uncertain"],
    ["a lost move by 6", { ...BLIND, current_position: 50 }, { position: 56 }, LOST, "failed"],
  ])("a position: %s", cases("cover", "set_cover_position"));

  const VALVE = { state: "open", supported_features: 7, current_position: 100 };
  // biome-ignore format: One case a line.
  test.each([
    ["close_valve", VALVE, {}, ["closing", { state: "open", current_position: 1 }], "uncertain"],
    ["close_valve", VALVE, {}, ["closing", { state: "open", current_position: 3 }], "failed"],
    ["open_valve", { ...VALVE, current_position: 10 }, {}, at(50, 99), "verified"],
    ["set_valve_position", VALVE, { position: 40 }, at(50), "uncertain"],
    ["set_valve_position", VALVE, { position: 42 }, at(40), "verified"],
  ])("a valve: %s, case %#", (command, ...rest) => cases("valve", command)("", ...rest));

  const SLATS = { ...BLIND, open_tilt_position: 50, closed_tilt_positions: [0, 100] };
  test.each([
    ["open_cover_tilt", SLATS, {}, 50, "verified"],
    ["open_cover_tilt", SLATS, {}, 100, "failed"],
    ["open_cover_tilt", BLIND, {}, 100, "verified"],
    ["close_cover_tilt", SLATS, {}, 100, "verified"],
    ["close_cover_tilt", BLIND, {}, 100, "failed"],
    ["close_cover_tilt", { ...BLIND, current_tilt_position: 100 }, {}, 39, "uncertain"],
    ["close_cover_tilt", { ...BLIND, current_tilt_position: 39 }, {}, 39, "failed"],
    ["open_cover_tilt", BLIND, {}, 80, "uncertain"],
    ["open_cover_tilt", BLIND, {}, 40, "failed"],
    [
      "set_cover_tilt_position",
      { ...SLATS, current_tilt_position: 0 },
      { tilt_position: 40 },
      33,
      "verified",
    ],
    ["set_cover_tilt_position", SLATS, { tilt_position: 40 }, 25, "failed"],
    ["toggle_cover_tilt", { ...SLATS, current_tilt_position: 100 }, {}, 50, "verified"],
    ["toggle_cover_tilt", SLATS, {}, 0, "verified"],
  ])("slats: %s, case %#", (command, before, params, current_tilt_position, state) => {
    cases("cover", command)("", before, params, { current_tilt_position }, state);
  });

  test.each([1, 0.5])("case 32: each °F is verified on a thermostat that keeps steps of %d °C", (step) => {
    for (const temperature of range(16).map((n) => 66 + n)) {
      const shown = Math.round(Math.round((temperature - 32) / 1.8 / step) * step * 1.8 + 32);
      const { state } = outcomeOf(
        way,
        "climate.a",
        THERMOSTAT,
        "set_temperature",
        { temperature },
        { temperature: shown },
      );
      expect([temperature, state]).toEqual([temperature, "verified"]);
    }
  });

  const CELSIUS = { ...THERMOSTAT, temperature_unit: "°C", temperature: 19 };
  // biome-ignore format: One case a line.
  test.each([
    ["71 °F that goes to 73", THERMOSTAT, { temperature: 71 }, { temperature: 73 }, "failed"],
    ["71 °F that leaves 72", { ...THERMOSTAT, temperature: 72 }, { temperature: 71 }, LOST, "uncertain"],
    ["71 °F that leaves 69", { ...THERMOSTAT, temperature: 69 }, { temperature: 71 }, LOST, "failed"],
    ["71 °F cut off to whole °C", THERMOSTAT, { temperature: 71 }, { temperature: 70 }, "verified"],
    ["66 °F that leaves 64", THERMOSTAT, { temperature: 66 }, LOST, "failed"],
    ["21.5 °C in whole °F", CELSIUS, { temperature: 21.5 }, { temperature: 21.7 }, "verified"],
    ["21.5 °C in whole degrees that it does not state", CELSIUS, { temperature: 21.5 }, { temperature: 22 }, "verified"],
    ["21.5 °C that leaves 22", { ...CELSIUS, temperature: 22 }, { temperature: 21.5 }, LOST, "failed"],
    ["21.5 °C that goes to 22, in stated halves", { ...CELSIUS, target_temp_step: 0.5 }, { temperature: 21.5 }, { temperature: 22 }, "failed"],
    ["19.5 °C that leaves 19", { ...CELSIUS, target_temp_step: 0.5 }, { temperature: 19.5 }, LOST, "failed"],
    ["20 °C that leaves 19", { ...CELSIUS, target_temp_step: 1 }, { temperature: 20 }, LOST, "failed"],
    ["19.4 °C that leaves 19", { ...CELSIUS, target_temp_step: 1 }, { temperature: 19.4 }, LOST, "uncertain"],
  ])("a thermostat: %s", cases("climate", "set_temperature"));

  test.each([
    ["by one of 80 steps", PLAYER, { volume_level: 0.3125 }, "verified"],
    ["by a fifth", PLAYER, { volume_level: 0.5 }, "verified"],
    ["lost", PLAYER, LOST, "failed"],
    ["the wrong way", PLAYER, { volume_level: 0.2 }, "failed"],
    ["at the top", { ...PLAYER, volume_level: 1 }, LOST, "uncertain"],
    ["with steps but no level", { state: "on", supported_features: 1024 }, LOST, "uncertain"],
  ])("case 33: volume up %s is sent once", (_, before, reports, state) => {
    const receipt = outcomeOf(way, "media_player.a", before, "volume_up", {}, reports);
    expect(receipt).toMatchObject({ state, sends: way === "sent" ? 1 : 0 });
  });

  // biome-ignore format: One case a line.
  test.each([
    ["0.31 in 80 steps", PLAYER, { volume_level: 0.31 }, { volume_level: 0.3125 }, "verified"],
    ["0.5 in 15 steps", { ...PLAYER, volume_level: 0.2 }, { volume_level: 0.5 }, { volume_level: 0.533 }, "verified"],
    ["0.04 in 10 steps", PLAYER, { volume_level: 0.04 }, { volume_level: 0 }, "uncertain"],
    ["0.58 cut off to 10 steps", PLAYER, { volume_level: 0.58 }, { volume_level: 0.5 }, "uncertain"],
    ["0.58 that goes to 0.4", PLAYER, { volume_level: 0.58 }, { volume_level: 0.4 }, "failed"],
    ["0.32 that leaves 0.3", PLAYER, { volume_level: 0.32 }, LOST, "uncertain"],
    ["0.4 that leaves 0.3", PLAYER, { volume_level: 0.4 }, LOST, "failed"],
  ])("a volume: %s", cases("media_player", "volume_set"));

  test.each([
    ["goes to unlocked", LATCH, ["unlocking", "unlocked"], "verified"],
    ["says open", LATCH, ["opening", "open"], "verified"],
    ["was unlocked, and moves", { ...LATCH, state: "unlocked" }, ["unlocking", "unlocked"], "verified"],
    ["was unlocked, and does not move", { ...LATCH, state: "unlocked" }, LOST, "uncertain"],
    ["stays locked", LATCH, LOST, "failed"],
    ["jams", LATCH, ["unlocking", "jammed"], "failed"],
  ])("case 34: a latch that %s is sent once", (_, before, reports, state) => {
    const receipt = outcomeOf(way, "lock.a", before, "open", {}, reports);
    expect(receipt).toMatchObject({ state, sends: way === "sent" ? 1 : 0 });
  });

  test.each([
    [
      "light.a",
      { ...DIMMER, brightness: 255 },
      ["turn_on", { brightness: 13 }],
      ["turn_on", { brightness: 8 }],
      { brightness: 13 },
    ],
    ["lock.a", LATCH, ["unlock", {}], ["open", {}], "unlocked"],
  ])(
    "%s: what an earlier command brings about is no sign of a lost one",
    (id, { state, ...attributes }, ...rest) => {
      const [earlier, lost, report] = rest;
      const rig = createRig();
      rig.add(id, state, { ...MIRRORED, live: true, attributes, onSend() {} });
      for (const order of [earlier, lost]) {
        if (way === "sent") rig.ask(id, ...order, { requester: owner });
        else rig.call(id, ...order);
        rig.wait(2000);
      }
      rig.report(id, report);
      rig.wait(60_000);
      expect(rig.hub.receipts(owner, { limit: 1 })[0]).toMatchObject({
        state: "uncertain",
        attention: false,
      });
    },
  );

  const UPDATE = { state: "on", supported_features: 1, installed_version: "1", latest_version: "2" };
  const LIST = { state: "1", supported_features: 4, items: [{ summary: "Milk", status: "needs_action" }] };
  // biome-ignore format: One case a line.
  test.each([
    ["fan", "increase_speed", { state: "on", supported_features: 1, percentage: 20, percentage_step: 1 }, { percentage_step: 30 }, { percentage: 50 }, "verified"],
    ["select", "select_next", { state: "b", options: ["a", "b"] }, { cycle: false }, LOST, "verified"],
    ["todo", "update_item", LIST, { item: "Milk", rename: "Oats" }, { items: [{ summary: "Oats" }] }, "verified"],
    ["todo", "update_item", LIST, { item: "Milk", rename: "Oats" }, LOST, "failed"],
    ["datetime", "set_value", { state: "x" }, { datetime: "2027-01-01 08:00:00" }, "2027-01-01T07:00:00+00:00", "verified"],
    ["datetime", "set_value", { state: "2027-01-01T07:00:00+00:00" }, { datetime: "2027-01-01 09:00:00" }, LOST, "uncertain"],
    ["datetime", "set_value", { state: "2027-01-01T07:00:00+00:00" }, { datetime: "2027-01-01T09:00:00+01:00" }, LOST, "failed"],
    ["media_player", "join", { state: "on", supported_features: 524288, group_members: [] }, { group_members: ["media_player.a"] }, { group_members: ["b", "c"] }, "failed"],
    ["counter", "decrement", { state: "3" }, {}, "2", "verified"],
    ["update", "skip", UPDATE, {}, "off", "verified"],
  ])("%s.%s, case %#", (kind, command, before, params, reports, state) => {
    cases(kind, command)("", before, params, reports, state);
  });
});

test("case 36: a scene's kelvin past a lamp's limit, or an effect that it does not list, leaves no lamp unchecked", () => {
  const rig = createRig();
  const limited = { ...TUNABLE, max_color_temp_kelvin: 9000, supported_features: 4, effect_list: ["candle"] };
  rig.add("light.a", "on", { ...MIRRORED, attributes: limited });
  rig.add("light.b", "off", MIRRORED);
  const effects = [
    { route: "light.a", command: "turn_on", params: { color_temp_kelvin: 9009, effect: "None" } },
    { route: "light.b", command: "turn_on" },
  ];
  rig.add("scene.day", "unknown", {
    ...MIRRORED,
    contents: { type: "scene", effects },
    onSend() {
      rig.clock.after(50, () => rig.report("light.a", white(9009)));
      rig.clock.after(50, () => rig.report("light.b", "on"));
    },
  });
  expect(rig.run("scene.day", "turn_on")).toMatchObject({ state: "verified", message: "2 of 2 are done." });
});

test.each([
  [10, true],
  [10, false],
  [6, false],
])("case 39: 15 shutters of 35 s behind a box that takes %i all close (known: %s)", (takes, isKnown) => {
  const rig = createRig();
  const gateway = { id: "box", atOnce: 10, gapMs: 0, busyWhileMoving: isKnown, readsPerMinute: 0 };
  let busy = 0;
  const onSend = (order, report) => {
    if (busy === takes) return;
    busy++;
    rig.clock.after(35_000, () => busy--);
    travels(35_000)(order, report);
  };
  const devices = range(15).map((n) =>
    rig.add(`cover.c${n}`, "open", { ...MIRRORED, deviceClass: "shutter", gateway, onSend }),
  );
  expect(rig.run({ devices }, "close_cover")).toMatchObject({ message: "15 of 15 are done.", revision: 1 });
});

test("a lamp that may be as near as it can get is sent the command twice at most", () => {
  const before = { ...COLORED, ...CLIPPED_GREEN };
  expect(outcomeOf("sent", "light.a", before, "turn_on", GREEN, LOST).sends).toBe(2);
});

test.each([
  ["update.a", "install"],
  ["lawn_mower.a", "start_mowing"],
  ["automation.a", "turn_off"],
  ["remote.a", "send_command", { command: ["4", "7", "1", "1"] }],
])("%s %s waits for a person", (id, command, params) => {
  const rig = createRig();
  rig.add(id, "on", { ...MIRRORED, attributes: { supported_features: 1 } });
  const receipt = rig.ask(id, command, params)();
  expect([receipt.state, receipt.params, rig.sent]).toEqual(["held", params ? { command: "***" } : {}, []]);
});

describe("a player that an owner has guarded", () => {
  const JOIN = { group_members: ["media_player.nursery"] };
  function createPlayers() {
    const rig = createRig();
    const attributes = { supported_features: 524288 + 1028 + 512, volume_level: 0.3 };
    for (const name of ["hall", "nursery"])
      rig.add(`media_player.${name}`, "on", { ...MIRRORED, attributes });
    const contents = { type: "group", members: ["media_player.hall"] };
    rig.add("media_player.all", "on", { ...MIRRORED, attributes, contents });
    const guard = (device, command) => rig.hub.policy.classify(owner, { device, command, risk: "guarded" });
    return { rig, guard };
  }

  test.each([null, "play_media"])("for %s is joined to another only by an adult", (command) => {
    const { rig, guard } = createPlayers();
    expect(rig.run("media_player.hall", "join", JOIN).attempts).toBe(1);
    guard("media_player.nursery", command);
    expect(rig.run("media_player.hall", "join", JOIN)).toMatchObject({
      state: "refused",
      reason: "forbidden",
    });
    expect(rig.run("media_player.hall", "join", JOIN, { requester: owner }).attempts).toBe(1);
  });

  test("is joined by no program that may not command it, nor by the script while the hub is down", () => {
    const { rig } = createPlayers();
    const requester = { ...mqtt, devices: ["media_player.hall"] };
    expect(rig.run("media_player.hall", "join", JOIN, { requester }).reason).toBe("forbidden");
    expect(routineOf(rig.hub.devices(owner)).groups.flatMap(({ commands }) => commands)).not.toContain(
      "join",
    );
  });

  test("takes a step of its volume under the grant to set it", () => {
    const { rig, guard } = createPlayers();
    guard("media_player.hall", "volume_set");
    expect(rig.ask("media_player.hall", "volume_up")().state).toBe("held");
    rig.hub.policy.grant(owner, { requester: "mqtt", device: "media_player.hall", command: "volume_set" });
    expect(rig.run("media_player.hall", "volume_down").attempts).toBe(1);
  });

  test("holds a step of its volume also if it is a group", () => {
    const { rig, guard } = createPlayers();
    guard("media_player.all", "volume_set");
    expect([rig.ask("media_player.all", "volume_up")().state, rig.sent]).toEqual(["held", []]);
  });
});

test("a text that is not shown back is sent once, since it may be an infrared code", () => {
  const before = { state: "old", mode: "text" };
  expect(outcomeOf("sent", "text.a", before, "set_value", { value: "code" }, LOST).sends).toBe(1);
});

test("a camera is guarded, and out of a program's reach", () => {
  const rig = createRig();
  rig.add("camera.a", "idle", { ...MIRRORED, attributes: { supported_features: 1 } });
  expect(rig.run("camera.a", "turn_off").state).toBe("refused");
  expect(rig.hub.device(owner, "camera.a").risks.turn_off).toBe("guarded");
});

test("turning off an area passes by its cameras, remotes and automations, and their switches are no suspects", () => {
  const rig = createRig();
  const placed = {
    ...MIRRORED,
    area: { id: "hall", name: "Hall" },
    unit: "u",
    attributes: { supported_features: 1 },
  };
  for (const kind of ["camera", "remote", "automation", "update", "switch"])
    rig.add(`${kind}.a`, "on", placed);
  rig.run({ areas: ["Hall"] }, "turn_off");
  expect(new Set(rig.sent.map(({ route }) => route))).toEqual(new Set(["switch.a"]));
  expect(rig.hub.policy.review(owner).suspects).toEqual([]);
});

test("a text in password mode takes no command, and a watched one leaves no trace of it", () => {
  const rig = createRig();
  rig.add("text.pin", "unknown", { ...MIRRORED, attributes: { mode: "password" } });
  rig.call("text.pin", "set_value", { value: "x4711" });
  expect(rig.run("text.pin", "set_value", { value: "x4711" }).state).toBe("refused");
  expect(JSON.stringify([rig.heard, rig.store.chain])).not.toContain("x4711");
});
