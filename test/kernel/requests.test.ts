import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

describe("a bad request is refused with its cause, and nothing is sent", () => {
  test.each([
    ["light.none", "turn_on", {}, "unknown_device", 'no device "light.none"'],
    ["light.lamp", "explode", {}, "unknown_command", "it has turn_on, turn_off, toggle"],
    ["light.lamp", "constructor", {}, "unknown_command", 'no command "constructor"'],
    ["sensor.power", "turn_on", {}, "unknown_command", "it has none"],
    ["lock.door", "open", {}, "unknown_command", "it has lock, unlock"],
    [
      "light.lamp",
      "turn_on",
      { brightness: 256 },
      "bad_params",
      "brightness must be a whole number from 0 to 255",
    ],
    ["light.lamp", "turn_on", { brightness: "128" }, "bad_params", "brightness must be a whole number"],
    ["light.lamp", "turn_on", { color_temp_kelvin: 9000 }, "bad_params", "from 2000 to 6500"],
    ["light.lamp", "turn_on", { rgb_color: [1, 2] }, "bad_params", "a list of 3 numbers"],
    ["light.lamp", "turn_on", { entity_id: "lock.door" }, "bad_params", 'no parameter "entity_id"'],
    ["light.lamp", "toggle", { nonsense: 1 }, "bad_params", 'no parameter "nonsense"'],
    ["light.lamp", "turn_on", { brightness: 1, brightness_pct: 1 }, "bad_params", "cannot be given together"],
    ["light.plain", "turn_on", { brightness: 1 }, "bad_params", "on this device (it takes transition)"],
    ["select.mode", "select_option", { option: "c" }, "bad_params", "one of a, b"],
    ["select.mode", "select_option", {}, "bad_params", "needs the parameter option"],
    [{ areas: ["Attic"] }, "turn_on", {}, "no_targets", 'area "Attic"'],
    [{}, "turn_on", {}, "no_targets", "no device"],
  ])("%j %s %j", (to, command, params, reason, cause) => {
    const rig = createRig();
    for (const id of ["light.lamp", "sensor.power", "lock.door"]) rig.add(id, "off");
    rig.add("light.plain", "off", { attributes: { supported_color_modes: ["onoff"] } });
    rig.add("select.mode", "a", { attributes: { options: ["a", "b"] } });
    expect(rig.run(to, command, params)).toMatchObject({
      state: "refused",
      reason,
      message: expect.stringContaining(cause),
    });
    expect(rig.sent).toEqual([]);
  });
});

describe("what is asked comes to an absolute command", () => {
  const FAN = { supported_features: 49, percentage: 33, percentage_step: 100 / 3 };

  test.each([
    ["light.a", "on", { brightness: 100 }, "turn_on", { brightness_pct: 50 }, "turn_on", { brightness: 128 }],
    [
      "light.a",
      "on",
      { brightness: 250 },
      "turn_on",
      { brightness_step: 20 },
      "turn_on",
      { brightness: 255 },
    ],
    [
      "light.a",
      "off",
      { brightness: 250 },
      "turn_on",
      { brightness_step_pct: 20 },
      "turn_on",
      { brightness: 51 },
    ],
    ["light.a", "on", {}, "turn_on", { brightness: 0, transition: 2 }, "turn_off", { transition: 2 }],
    ["light.a", "on", {}, "toggle", { brightness: 9 }, "turn_off", {}],
    ["cover.a", "closing", {}, "toggle", {}, "open_cover", {}],
    ["fan.a", "on", FAN, "increase_speed", {}, "set_percentage", { percentage: 66 }],
    ["fan.a", "on", { ...FAN, percentage: 66 }, "decrease_speed", {}, "set_percentage", { percentage: 32 }],
    ["fan.a", "on", FAN, "decrease_speed", {}, "turn_off", {}],
    ["input_number.a", "0.2", { min: 0, max: 1, step: 0.1 }, "increment", {}, "set_value", { value: 0.3 }],
    ["select.a", "b", { options: ["a", "b"] }, "select_next", {}, "select_option", { option: "a" }],
    ["select.a", "a", { options: ["a", "b", "c"] }, "select_previous", {}, "select_option", { option: "c" }],
  ])("%s at %s %j: %s %j", (id, state, attributes, asked, given, command, params) => {
    const rig = createRig();
    rig.ask(rig.add(id, state, { attributes }), asked, given, { requester: owner });
    expect(rig.sent).toEqual([{ route: id, command, params, at: 0 }]);
  });

  test.each([
    ["light.a", {}, "turn_on", { rgb_color: [128, 0, 0] }, { hs_color: [356, 95] }, "verified"],
    ["light.a", {}, "turn_on", { rgb_color: [0, 0, 255] }, { hs_color: [120, 100] }, "failed"],
    ["fan.a", FAN, "set_percentage", { percentage: 50 }, { percentage: 66 }, "verified"],
    ["fan.a", FAN, "set_percentage", { percentage: 66 }, { percentage: 33 }, "failed"],
    [
      "climate.a",
      { supported_features: 1, target_temp_step: 1 },
      "set_temperature",
      { temperature: 21.5 },
      { temperature: 22 },
      "verified",
    ],
    [
      "climate.a",
      { supported_features: 1 },
      "set_temperature",
      { temperature: 21.5 },
      { temperature: 22 },
      "failed",
    ],
    [
      "water_heater.a",
      { supported_features: 4 },
      "set_away_mode",
      { away_mode: true },
      { away_mode: "on" },
      "verified",
    ],
    [
      "todo.a",
      { supported_features: 1, items: [{ summary: "Milk" }] },
      "add_item",
      { item: "Milk" },
      {},
      "failed",
    ],
  ])("%s %j: %s %j, shown as %j, is %s", (id, attributes, command, params, shown, state) => {
    const rig = createRig();
    rig.add(id, "on", { ...MIRRORED, attributes, onSend: (_, report) => report(shown, 10) });
    expect(rig.run(id, command, params).state).toBe(state);
  });
});

describe("one request for many", () => {
  function house() {
    const rig = createRig();
    const kitchen = {
      area: { id: "kitchen", name: "Küche", aliases: ["Galley"] },
      floor: { id: "ground", name: "Ground" },
    };
    const add = (id, more) => rig.add(id, "on", { onSend: obeys(), ...more });
    add("light.ceiling", kitchen);
    add("switch.kettle", { ...kitchen, labels: [{ id: "hot", name: "Hot" }] });
    add("light.hall", { floor: kitchen.floor, attributes: { supported_color_modes: ["onoff"] } });
    for (const id of ["lock.back", "script.party", "sensor.heat"]) add(id, kitchen);
    add("switch.child_lock", { ...kitchen, auxiliary: true });
    return rig;
  }

  test.each([
    [{ areas: ["kitchen"] }, ["light.ceiling", "switch.kettle"]],
    [{ areas: [" KU\u0308CHE", "galley"] }, ["light.ceiling", "switch.kettle"]],
    [{ floors: ["Ground"], kinds: ["light"] }, ["light.ceiling", "light.hall"]],
    [{ labels: ["Hot"], devices: ["light.hall", "switch.kettle"] }, ["light.hall", "switch.kettle"]],
  ])("%j reaches %j, each once", (target, reached) => {
    const rig = house();
    expect(rig.run(target, "turn_off").members).toMatchObject(
      reached.map((device) => ({ device, state: "verified" })),
    );
    expect(rig.sent).toHaveLength(reached.length);
  });

  test("a lamp that cannot dim still comes on, and an unknown member stops no other", () => {
    const rig = house();
    const receipt = rig.run({ devices: ["light.ceiling", "light.hall", "light.none"] }, "turn_on", {
      brightness: 9,
    });
    expect(rig.sent.map(({ params }) => params)).toEqual([{ brightness: 9 }, {}]);
    expect(receipt).toMatchObject({
      state: "failed",
      message: expect.stringMatching(/^2 of 3 .*light\.none/),
    });
  });

  test("a scene is sent once, checked member by member, and repeated only where it missed", () => {
    const rig = house();
    const effects = [
      { route: "light.ceiling", command: "turn_on", params: { brightness: 40 } },
      { route: "switch.kettle", command: "turn_off" },
    ];
    const onSend = () => rig.clock.after(10, () => rig.report("switch.kettle", "off"));
    const scene = rig.add("scene.evening", "unknown", { contents: { type: "scene", effects }, onSend });
    expect(rig.run(scene, "turn_on").state).toBe("verified");
    expect(rig.sent).toMatchObject([
      { route: scene },
      { route: "light.ceiling", params: { brightness: 40 } },
    ]);
  });

  test("P3: a group is not sent to while a member has an earlier command to wait for", () => {
    const rig = house();
    const group = rig.add("light.all", "on", {
      contents: { type: "group", members: ["light.ceiling", "light.hall"] },
    });
    rig.ask("light.hall", "turn_on");
    expect(rig.run(group, "turn_off").state).toBe("verified");
    expect(rig.sent.map(({ route, command }) => `${route} ${command}`)).toEqual([
      "light.hall turn_on",
      "light.ceiling turn_off",
      "light.hall turn_off",
    ]);
  });
});
