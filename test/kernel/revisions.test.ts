/** What a device does after its receipt is final. */
import { expect, test } from "vitest";
import { sentAndWatched, trusted } from "../support/judged.ts";
import { MIRRORED, obeys, owner } from "../support/rig.ts";

const LONG = 600_000;

sentAndWatched((create, isSent) => {
  test.each([
    ["reported", {}, "verified"],
    ["acknowledged", { readable: true }, "verified"],
    ["acknowledged", {}, "uncertain echo"],
  ])("a lock that is %s as locked with %j, and jams 2 s later, has a fault", (origin, route, first) => {
    const house = create();
    const lock = house.addDevice("lock.door", "unlocked", { origin, ...route });
    house.clock.after(2000, () => lock.press("jammed"));
    expect(house.after(LONG, lock.id, "lock")).toEqual([first, "failed fault"]);
  });

  test.each([
    ["reported", "off", {}, "verified"],
    ["acknowledged", "off", { readable: true }, "verified"],
    ["acknowledged", "on", { readable: true }, "verified already"],
    ["assumed", "off", { readable: true }, "verified"],
    ["acknowledged", "off", {}, "uncertain echo"],
    ["reported", "on", {}, "uncertain already"],
    ["assumed", "off", { fallsBack: true }, "uncertain echo"],
  ])(
    "a wall switch leaves the receipt of a lamp that is %s, from %s and with %j",
    (origin, from, route, outcome) => {
      const house = create();
      const lamp = house.addDevice("light.a", from, { origin, ...route });
      house.clock.after(3000, () => lamp.press("off"));
      expect([house.after(LONG, lamp.id, "turn_on"), lamp.commands]).toEqual([[outcome], 1]);
    },
  );

  test.each([
    ["off", { fallsBack: true }, ["verified", "uncertain echo"]],
    ["on", { live: true }, ["verified already", "uncertain already"]],
    ["on", {}, ["uncertain already"]],
  ])(
    "a wall switch alerts nobody to a lamp that was %s, with %j, even if it is read",
    (from, route, outcomes) => {
      const house = create();
      const lamp = house.addDevice("light.a", from, route);
      house.clock.after(3000, () => lamp.press("off"));
      house.clock.after(5000, () => house.report(lamp.id, { power: 0 }));
      house.clock.after(6000, () => house.report(lamp.id, {}, "read"));
      expect(house.after(LONG, lamp.id, "turn_on")).toEqual(outcomes);
      expect(house.heard.filter(({ attention }) => attention)).toEqual([]);
    },
  );

  test("a wall switch leaves the receipt of a lamp behind a bridge that echoes", () => {
    const house = create();
    const route = { grade: "controller", ...trusted({ state: "acknowledged" }), readable: true };
    const lamp = house.add("light.a", "off", { ...route, onSend: obeys() });
    house.clock.after(3000, () => house.report(lamp, "off"));
    expect([house.after(LONG, lamp, "turn_on"), house.sent.length]).toEqual([["verified"], Number(isSent)]);
  });

  test.each([
    [100, "failed reverted"],
    [800, "uncertain reverted"],
  ])("an echo that is contradicted after %i ms, unasked, is %s and not sent again", (ms, outcome) => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin: "assumed", readable: true });
    lamp.dead = true;
    house.clock.after(ms, () => lamp.press("off"));
    expect([house.after(LONG, lamp.id, "turn_on"), house.sent.length]).toEqual([[outcome], Number(isSent)]);
  });

  test.each([16, 18])(
    "38: a radiator valve that goes from 18 to 21, and then to %i, is not left verified",
    (to) => {
      const house = create();
      const attributes = { temperature: 18, min_temp: 5, max_temp: 30, supported_features: 1 };
      const onSend = (_, report) => [report({ temperature: 21 }, 100), report({ temperature: to }, 5000)];
      const valve = house.add("climate.radiator", "heat", { ...MIRRORED, attributes, onSend });
      expect(house.after(LONG, valve, "set_temperature", { temperature: 21 })).toEqual([
        "verified",
        "uncertain reverted",
      ]);
    },
  );

  test.each([
    [1000, ["failed fault"]],
    [4000, ["verified", "failed fault"]],
  ])("a jam after %i ms outranks the lock's witness", (ms, outcomes) => {
    const house = create();
    const lock = house.addDevice("lock.door", "unlocked");
    const sensor = house.add("binary_sensor.bolt", "on", MIRRORED);
    house.hub.monitorSettings.tie(owner, {
      device: lock.id,
      sensor,
      state: "locked",
      when: { is: "on" },
      lag_s: 2,
    });
    house.clock.after(ms, () => lock.press("jammed"));
    expect(house.after(LONG, lock.id, "lock")).toEqual(outcomes);
  });

  test.each([
    ["light.a", "off", "turn_on"],
    ["lock.door", "unlocked", "lock"],
  ])("%s, put back by hand while a read fails, is not blamed and not sent again", (id, from, command) => {
    const house = create();
    const onRead = () => void house.clock.after(2000, () => house.report(id, {}, "standing"));
    const device = house.addDevice(id, from, { origin: "acknowledged", readable: true, onRead });
    house.clock.after(1000, () => device.press(from));
    expect([house.after(LONG, id, command), device.commands]).toEqual([["uncertain reverted"], 1]);
  });

  test("a lock that stood locked, and that someone is seen to unlock, keeps its receipt", () => {
    const house = create();
    const lock = house.addDevice("lock.door", "locked", { live: true });
    house.clock.after(5000, () => lock.press("unlocking"));
    house.clock.after(6000, () => lock.press("unlocked"));
    expect(house.after(LONG, lock.id, "lock")).toEqual(["verified already"]);
  });

  test("a bolt that sets off after its echo, and comes back, has failed", () => {
    const house = create();
    const trust = trusted({ state: "acknowledged", in_between: "reported" });
    const lock = house.addDevice("lock.door", "unlocked", {
      origin: "acknowledged",
      readable: true,
      ignores: true,
      ...trust,
    });
    house.clock.after(200, () => house.report(lock.id, "locking"));
    house.clock.after(2500, () => lock.press("unlocked"));
    expect(house.after(LONG, lock.id, "lock")).toEqual(["failed stalled"]);
  });

  test("41: a television that stood on, and goes dark 3 s after turn_on, is not left verified", () => {
    const house = create();
    const tv = house.add("switch.tv", "on", {
      ...MIRRORED,
      live: true,
      onSend: (_, report) => report("off", 3000),
    });
    expect([house.after(LONG, tv, "turn_on"), house.sent.length]).toEqual([
      ["verified already", "uncertain reverted"],
      Number(isSent),
    ]);
  });

  test("a lock that only seemed locked, and then reports unlocked, is brought to attention", () => {
    const house = create();
    const lock = house.addDevice("lock.door", "locked", { truth: "unlocked", loses: 1 });
    house.clock.after(5000, () => lock.press("unlocked"));
    expect(house.after(LONG, lock.id, "lock")).toEqual(["uncertain already", "uncertain reverted"]);
  });
});
