import { describe, expect, test } from "vitest";
import { readPhrases } from "../../../src/config/bundled.ts";
import { callerWithId } from "../../../src/model/callers.ts";
import { adviceOf, sectionsOf } from "../../../src/model/findings.ts";
import { createTranslator } from "../../../src/model/phrases.ts";
import { report as schema } from "../../../src/model/report-schema.ts";
import { owner } from "../../support/rig.ts";
import { behind, createHouse, DAY, HOUR, inArea, MINUTE, SECOND } from "./house.ts";

const AREAS = ["Hall", "Kitchen", "Garden", "Attic"];
const idsOf = (list) => list.map(({ device }) => device).sort();

/** What there is to do. On the way it checks the report's shape, and that every sentence is there in both languages. */
function advice(house) {
  const report = { ...house.health(), around: [], local_voice: [], language: "en", advice: [] };
  expect(schema.parse(report)).toEqual(report);
  const [english, german] = ["en", "de"].map((language) => createTranslator(readPhrases(language)));
  const worded = [english, german].map((translator) => sectionsOf(report, translator, String));
  expect(JSON.stringify(worded)).not.toMatch(/health\.|undefined|NaN/);
  return adviceOf(report, english).map(({ name, text }) => `${name}: ${text}`);
}

/** 24 plugs in four areas. Each area has both gateways. */
function furnish(house, loses, kind = "switch") {
  return Array.from({ length: 24 }, (_, n) => {
    const place = { n, area: AREAS[n % 4], gateway: n < 12 ? "zigbee" : "zwave" };
    return house.device(`${kind}.d${n}`, () => loses(place), {
      ...inArea(place.area),
      ...behind(place.gateway),
    });
  });
}

describe("the worst", () => {
  test("come first, with their trend and what to do, and the automation names its worst device", () => {
    const house = createHouse();
    const isLate = () => house.clock.now() > 20 * DAY;
    const plugs = [
      house.device("switch.worse", () => isLate() && house.dice.chance(0.6)),
      house.device("switch.steady", () => house.dice.chance(0.3)),
      house.device("switch.better", () => house.dice.chance(isLate() ? 0.05 : 0.6)),
      house.device("switch.sound"),
    ];
    house.live(28, () => plugs.map((plug) => house.flip(plug, plug === plugs[0] ? "pump" : "rest")));
    const { unreliable, automations } = house.health();
    expect(unreliable.map(({ device, trend, advice }) => [device, trend, advice])).toEqual([
      ["switch.worse", "worse", "auto_retry"],
      ["switch.steady", "steady", "auto_retry"],
      ["switch.better", "better", "none"],
    ]);
    expect(automations[0]).toMatchObject({
      ...{ automation: "automation.pump", trend: "worse", advice: "device", of: 32 },
      mostly: { device: "switch.worse" },
    });
    expect(advice(house)[0]).toMatch(
      /^switch.worse: \d+ of its 32 commands in the past week missed. That is worse than before. Switch on auto-retry/,
    );
  });

  test("bulbs that are off at the wall are not among them, do not fail together, and cost their automation nothing", () => {
    const house = createHouse();
    const isDark = ({ n }) => house.devices.get(`light.d${n}`).value.state === "unavailable";
    const lamps = furnish(house, isDark, "light");
    const dark = lamps.slice(0, 3);
    house.live(14, (hour) => {
      if (hour === 22 || hour === 7)
        for (const id of dark) house.report(id, hour === 22 ? "unavailable" : "off");
      house.flip(lamps);
    });
    const { unreliable, automations, together, unpowered, weeks } = house.health();
    expect([unreliable, automations, together, idsOf(unpowered), advice(house)]).toEqual([
      [],
      [],
      [],
      dark,
      [],
    ]);
    expect(weeks[1]).toMatchObject({ misses: 21, unpowered: 21 });
    house.hub.monitorSettings.mute(owner, dark[0], { mode: "unpowered" });
    expect(idsOf(house.health().unpowered)).toEqual(dark.slice(1));
  });

  test("a plug that keeps being offline is, and so is one that never obeys", () => {
    const house = createHouse();
    const plugs = ["switch.away", "switch.deaf"].map((id) => house.device(id, () => true));
    house.report(plugs[0], "unavailable");
    house.live(2, () => house.flip(plugs));
    expect(house.health().unreliable).toMatchObject([
      { device: plugs[0], offline: true, advice: "offline", trend: null },
      { device: plugs[1], offline: false, advice: "dead" },
    ]);
    expect(advice(house)).toHaveLength(3);
  });
});

describe.each([1, 3])("devices that fail together (seed %i)", (seed) => {
  /** `isDown` is asked once for each round of commands, and `isHit` says whom that reaches. */
  function month(isDown, isHit, { loss = 0.01, share = 1 } = {}) {
    const house = createHouse({ seed });
    let down = false;
    const plugs = furnish(house, (place) => (down && isHit(place)) || house.dice.chance(loss));
    house.live(
      28,
      (hour, day) => {
        down = isDown(house.dice, hour, day);
        house.flip(plugs.filter(() => house.dice.chance(share)));
      },
      [3, 7, 12, 18, 22],
    );
    return house;
  }

  test.each([0.01, 0.2])("a loss of %f by chance shows none", (loss) => {
    const house = month(() => false, undefined, { loss });
    expect(house.health().together).toEqual([]);
    if (loss === 0.01) expect(advice(house)).toEqual([]);
  });

  test("nor do bad devices in one area that miss each by itself, or die for good", () => {
    const house = createHouse({ seed });
    const isDead = () => house.clock.now() > 20 * DAY;
    const plugs = furnish(house, ({ area }) =>
      area === "Attic" ? isDead() : area === "Hall" && house.dice.chance(0.4),
    );
    house.live(28, () => house.flip(plugs));
    expect(house.health().together).toEqual([]);
  });

  test("a gateway that is down now and then is found, and no area or time of day", () => {
    const house = month(
      (dice) => dice.chance(0.07),
      ({ gateway }) => gateway === "zwave",
      { share: 0.6 },
    );
    const { together } = house.health();
    expect(together).toMatchObject([{ gateway: "zwave", area: null, time: null }]);
    const gateways = together[0].devices.map(({ device }) => house.devices.get(device).route.gateway.id);
    expect([new Set(gateways), gateways.length > 6]).toEqual([new Set(["zwave"]), true]);
  });

  test("an area is found, across its gateways", () => {
    const house = month(
      (dice) => dice.chance(0.07),
      ({ area }) => area === "Garden",
    );
    expect(house.health().together).toMatchObject([{ gateway: null, area: "Garden", time: null, count: 6 }]);
    expect(advice(house)[0]).toMatch(
      /These 6 have missed together \d+ times.* area Garden. Check the power there/,
    );
  });

  test("a router that restarts each night is found by its time", () => {
    const house = month(
      (_, hour) => hour === 3,
      ({ n }) => n % 3 === 0,
      { share: 0.7 },
    );
    expect(house.health().together).toMatchObject([
      { gateway: null, area: null, time: { from: "03:00", to: "03:05" } },
    ]);
    expect(advice(house)[0]).toMatch(/between 03:00 and 03:05. Look for what runs then/);
    expect(new Set(house.health().unreliable.map(({ advice }) => advice))).not.toContain("auto_retry");
    expect(house.health().unreliable[0].advice).toBe("together");
  });

  test("two that share nothing that the hub knows are found too", () => {
    const house = month(
      (dice) => dice.chance(0.07),
      ({ n }) => n === 0 || n === 13,
    );
    const [found, ...others] = house.health().together;
    expect([idsOf(found.devices), found.area, found.gateway, others]).toEqual([
      ["switch.d0", "switch.d13"],
      null,
      null,
      [],
    ]);
  });
});

test("lamps that go offline with their whole gateway are not taken to be off at the wall", () => {
  const house = createHouse();
  let isDown = false;
  const lamps = furnish(house, () => isDown, "light").slice(0, 12);
  house.live(8, (hour) => {
    isDown = hour === 7;
    for (const id of lamps) house.report(id, isDown ? "unavailable" : "off");
    house.flip(lamps);
  });
  expect(house.health()).toMatchObject({
    unpowered: [],
    together: [{ gateway: "zigbee", time: { from: "07:00" } }],
  });
});

test("the time of day is no finding where the devices are commanded at no other, and one device's parts are no group", () => {
  const house = createHouse();
  let isDown = false;
  const plugs = furnish(house, ({ gateway }) => isDown && gateway === "zwave");
  let isStripDown = false;
  const strip = [1, 2, 3].map((n) => house.device(`switch.strip_${n}`, () => isStripDown, { unit: "strip" }));
  house.live(
    28,
    (_, day) => {
      [isDown, isStripDown] = [day % 4 === 0, day % 4 === 2];
      house.flip([...plugs, ...strip]);
    },
    [22],
  );
  expect(house.health().together).toMatchObject([{ gateway: "zwave", times: 7, time: null }]);
});

describe("automations that undo each other", () => {
  /** Plays the steps five times. A number is a wait in seconds. */
  function conflictsAfter(steps, house = createHouse()) {
    house.device("light.a");
    house.add("binary_sensor.motion", "off", { deviceClass: "motion" });
    for (let round = 0; round < 5; round++) {
      for (const step of steps(round))
        if (typeof step === "number") house.wait(step * SECOND);
        else if (typeof step === "string") house.report("binary_sensor.motion", step);
        else if (step[0] === "person") house.call("light.a", step[1], {}, { caller: { user: "someone" } });
        else house.by(step[0], "light.a", step[1], step[2]);
      house.wait(HOUR);
    }
    return house.health().conflicts;
  }
  const [on, off] = [
    ["a", "turn_on"],
    ["b", "turn_off"],
  ];

  test("are named with their device, over a restart, until they have stopped", () => {
    const house = createHouse();
    const found = conflictsAfter(() => [on, 2, off], house);
    expect(found).toMatchObject([
      { undone: { automation: "automation.a" }, by: { automation: "automation.b" }, times: 5, of: 5 },
    ]);
    expect(advice(house)).toEqual([
      expect.stringMatching(/"automation.b" undid its command to light.a .* 5 of the last 5/),
    ]);
    house.restart();
    expect(house.health().conflicts).toEqual(found);
    expect(conflictsAfter(() => [on], house)).toEqual([]);
  });

  test("are found when they command through the hub", () => {
    const house = createHouse();
    const lamp = house.device("light.a");
    for (let round = 0; round < 3; round++) {
      for (const [name, command] of [on, off]) {
        house.ask(lamp, command, {}, { requester: callerWithId(`automation.${name}`) });
        house.wait(SECOND);
      }
      house.wait(HOUR);
    }
    expect(house.health().conflicts).toMatchObject([{ by: { automation: "automation.b" }, times: 3 }]);
  });

  test.each([
    [
      "set other values",
      () => [["a", "turn_on", { brightness: 255 }], 1, ["b", "turn_on", { brightness: 20 }]],
    ],
    ["answer the same motion", () => ["on", on, 0.1, off, 60, "off"]],
    ["go back and forth", () => [on, 1, off, 1, on, 1, off]],
  ])("are one finding if they %s", (_, steps) => expect(conflictsAfter(steps)).toHaveLength(1));

  test.each([
    ["a motion light in one automation", () => [on, 3, ["a", "turn_off"]]],
    ["a motion light in two", () => [on, 60, off]],
    ["one whose sensor clears at once", () => ["on", on, 5, "off", off, 3, "on", on, 4, "off", off]],
    [
      "one that is now and then set off again at once",
      (round) => [on, 60, off, round % 2 ? 60 : 3, on, 60, off],
    ],
    ["a lamp that is dimmed after it was switched on", () => [on, 1, ["b", "turn_on", { brightness: 20 }]]],
    [
      "two that agree",
      () => [["a", "turn_on", { brightness: 20 }], 1, ["b", "turn_on", { brightness: "20" }]],
    ],
    ["a person who switches it off", () => [on, 1, ["person", "turn_off"], 1, off]],
  ])("are not %s", (_, steps) => expect(conflictsAfter(steps)).toEqual([]));
});

describe("a device's own sensors", () => {
  function withSensor(id, state, deviceClass, unit_of_measurement, { misses = true, ...more } = {}) {
    const house = createHouse();
    const plug = house.device("switch.plug", () => misses, { unit: "plug", unitName: "Plug" });
    house.add(id, state, { unit: "plug", deviceClass, attributes: { unit_of_measurement }, ...more });
    for (let n = 0; n < 4; n++) house.flip(plug);
    return house;
  }

  test.each([
    ["sensor.battery", "9", "battery", "%", "battery"],
    ["binary_sensor.battery", "on", "battery", undefined, "battery"],
    ["sensor.rssi", "-88", "signal_strength", "dBm", "signal"],
    ["sensor.wifi", "12", "signal_strength", "%", "signal"],
    ["sensor.plug_lqi", "18", undefined, undefined, "signal"],
  ])("%s at %s explains its misses", (id, state, deviceClass, unit, kind) => {
    const house = withSensor(id, state, deviceClass, unit);
    expect(house.health()).toMatchObject({
      sensors: [{ kind, sensor: id, device: "switch.plug", name: "Plug", troubled: true }],
      unreliable: [{ advice: kind }],
    });
    expect(advice(house)).toHaveLength(1);
  });

  test.each([
    ["sensor.battery", "80", "battery", "%", {}],
    ["sensor.battery", "unknown", "battery", "%", {}],
    ["sensor.battery", "", "battery", "%", {}],
    ["sensor.battery", "3.1", "battery", "V", {}],
    ["sensor.battery", "9", "battery", "%", { unit: "another" }],
    ["binary_sensor.battery", "off", "battery", undefined, {}],
    ["sensor.rssi", "-55", "signal_strength", "dBm", {}],
    ["sensor.rssi", "-88", "signal_strength", "dBm", { misses: false }],
  ])("%s at '%s' (%s, %s, %o) is no finding", (...sensor) => {
    expect(withSensor(...sensor).health().sensors).toEqual([]);
  });

  test("a low battery is named before anything is missed, and after its sensor has died, but not a phone's", () => {
    const house = withSensor("sensor.battery", "9", "battery", "%", { misses: false });
    house.wait(MINUTE);
    house.report("sensor.battery", "unavailable");
    expect(advice(house)).toEqual(["Plug: Its battery is at 9 %. Change or charge its battery."]);
    house.add("device_tracker.phone", "home", { unit: "plug" });
    expect(advice(house)).toEqual([]);
  });
});
