import { expect, test } from "vitest";
import { createHouse, sentAndWatched, trusted } from "../support/judged.ts";
import { replayOf } from "../support/replay.ts";
import { MIRRORED, obeys } from "../support/rig.ts";

const LONG = 600_000;
const GUESSES = ["assumed", "acknowledged"];
const gatewayOf = (readsPerMinute) => ({ id: "mesh", atOnce: 8, gapMs: 0, readsPerMinute });

sentAndWatched((create, isSent) => {
  test("P2: a lamp that reports on and off verifies that, and not its assumed brightness", () => {
    const house = create();
    const [a, b] = ["light.a", "light.b"].map((id) =>
      house.add(id, "off", { ...MIRRORED, ...trusted({ brightness: "assumed" }), onSend: obeys() }),
    );
    expect(house.after(LONG, a, "turn_on")).toEqual(["verified"]);
    expect(house.after(LONG, b, "turn_on", { brightness: 90 })).toEqual(["uncertain echo"]);
  });

  test.each(GUESSES)("P2: a state that is %s, with no way to ask, is in doubt at once", (origin) => {
    const house = create();
    const lock = house.addDevice("lock.door", "unlocked", { origin });
    expect([house.after(100, lock.id, "lock"), lock.commands]).toEqual([["uncertain echo"], 1]);
  });

  test.each(GUESSES)("a state that is %s is verified by one read", (origin) => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin, readable: true });
    expect([house.after(300, lamp.id, "turn_on"), house.reads.length]).toEqual([["verified"], 1]);
  });

  test.each(GUESSES)("a state that is %s fails if the read shows the old one", (origin) => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin, readable: true, ignores: true });
    expect([house.after(LONG, lamp.id, "turn_on"), lamp.commands]).toEqual([
      ["failed wrong_state"],
      isSent ? 5 : 1,
    ]);
  });

  test.each(GUESSES)("a slow lamp whose state is %s is asked twice, and gets one command", (origin) => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin, readable: true, takesMs: 600 });
    expect([house.after(1100, lamp.id, "turn_on"), lamp.commands]).toEqual([["verified"], 1]);
  });

  test("P2: a read that failed is no evidence, and no reason to send again", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin: "assumed", readable: true });
    lamp.dead = true;
    expect([house.after(LONG, lamp.id, "turn_on"), house.sent.length]).toEqual([
      ["uncertain no_answer"],
      Number(isSent),
    ]);
  });

  test("a command that is never acknowledged fails, since the controller still shows the old state", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin: "acknowledged", readable: true });
    lamp.dead = true;
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual(["failed wrong_state"]);
  });

  test("P2: an answer proves only the keys that it covers", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", {
      origin: "acknowledged",
      readable: true,
      covers: ["state"],
    });
    expect(house.after(LONG, lamp.id, "turn_on", { brightness: 90 })).toEqual(["uncertain echo"]);
  });

  test("a device whose answer covers nothing that was asked has not stayed silent", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin: "assumed", readable: true, covers: [] });
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual(["uncertain echo"]);
  });

  test("P2: a route that is caught echoing in the middle of a command is no longer believed", () => {
    const house = create();
    const lamp = house.add("light.a", "off", MIRRORED);
    house.give(lamp, "turn_on");
    house.reports.describe({
      ...house.devices.get(lamp).route,
      ...trusted({ state: "assumed" }, "behaviour"),
    });
    house.report(lamp, "on");
    house.wait(LONG);
    expect(house.outcomes(lamp)).toEqual(["uncertain echo"]);
  });

  test("a bolt that moves after its acknowledgement is asked again, and sent nothing more", () => {
    const house = create();
    const lock = house.addDevice("lock.door", "unlocked", {
      origin: "acknowledged",
      readable: true,
      takesMs: 3000,
    });
    expect([house.after(4000, lock.id, "lock"), lock.commands]).toEqual([["verified"], 1]);
  });

  test("a bolt that jams behind its acknowledgement is a fault", () => {
    const house = create();
    const lock = house.addDevice("lock.door", "unlocked", {
      origin: "acknowledged",
      readable: true,
      ignores: true,
    });
    house.clock.after(300, () => Object.assign(lock.truth, { state: "jammed" }));
    expect(house.after(2000, lock.id, "lock")).toEqual(["failed fault"]);
  });

  test("a device that turns out to have no way to be asked only echoes", () => {
    const house = create();
    function onRead() {
      house.reports.describe({ ...house.devices.get("light.a").route, readable: false });
      house.clock.after(5, () => house.report("light.a", {}, "standing"));
    }
    house.addDevice("light.a", "off", { origin: "assumed", readable: true, onRead });
    expect(house.after(500, "light.a", "turn_on")).toEqual(["uncertain echo"]);
  });

  test("a device that sleeps is not asked", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", { origin: "acknowledged", readable: true, sleeps: true });
    expect([house.after(LONG, lamp.id, "turn_on"), house.reads]).toEqual([["uncertain echo"], []]);
  });

  test("more lamps than the budget allows wait for it, and a lock among them does not", () => {
    const house = create();
    const shared = { origin: "acknowledged", readable: true, gateway: gatewayOf(30) };
    const lamps = Array.from({ length: 45 }, (_, n) => house.addDevice(`light.l${n}`, "off", shared).id);
    const lock = house.addDevice("lock.door", "unlocked", shared);
    for (const lamp of lamps) house.give(lamp, "turn_on");
    house.wait(1000);
    expect(house.after(1000, lock.id, "lock")).toEqual(["verified"]);
    expect(house.reads.length).toBeLessThan(35);
    house.wait(LONG);
    expect([lamps.flatMap(house.outcomes), house.sent.length]).toEqual([
      Array(45).fill("verified"),
      isSent ? 46 : 0,
    ]);
  });

  test("a budget that never allows a read ends in doubt", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "off", {
      origin: "acknowledged",
      readable: true,
      gateway: gatewayOf(0),
    });
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual(["uncertain echo"]);
  });

  test.each([
    ["on", "verified"],
    ["off", "failed"],
  ])("a direct route that finds the lamp %s behind the echo makes it %s", (truth, state) => {
    const house = create();
    const direct = house.add("light.direct", "off", {
      ...{ identity: "light.a", grade: "controller", ...trusted({ state: "acknowledged" }) },
      ...{ readable: true, onRead: () => truth },
    });
    const onSend = () => house.clock.after(10, () => [direct, "light.a"].map((id) => house.report(id, "on")));
    house.after(LONG, house.add("light.a", "off", { ...MIRRORED, onSend }), "turn_on");
    expect(house.heard.filter(({ final }) => final)).toMatchObject([{ state, evidence: { source: direct } }]);
  });

  test.each(GUESSES)("an in-between state that is %s is no movement", (origin) => {
    const house = create();
    let commands = 0;
    const onSend = (_, report) => [report("locking", 1), ++commands > 1 && report("locked", 500)];
    const lock = house.add("lock.door", "unlocked", {
      ...MIRRORED,
      ...trusted({ in_between: origin }),
      onSend,
    });
    expect(house.after(LONG, lock, "lock")).toEqual([isSent ? "verified" : "failed wrong_state"]);
  });

  /** The blind shows 100 after 50 ms, and then one true position after another. */
  function hastyBlind(house, source, positions, fromMs = 1000) {
    const onSend = (_, report) => {
      report({ state: "open", current_position: 100 }, 50);
      for (const [n, current_position] of positions.entries())
        report({ current_position }, fromMs + n * 1000);
    };
    const route = { ...MIRRORED, ...trusted({}, source), deviceClass: "blind", onSend };
    return house.add("cover.blind", "closed", { ...route, attributes: { current_position: 0 } });
  }

  test.each([
    ["wiring", [1, 11, 21, 31, 40], ["failed stalled"]],
    ["unreviewed", [1, 11, 21, 31, 40], ["failed stalled"]],
    ["wiring", [1, 31, 61, 91, 100], ["verified"]],
    ["unreviewed", [1, 31, 61, 91, 100], ["verified"]],
    ["wiring", [], ["verified"]],
    ["unreviewed", [], ["uncertain echo"]],
  ])("31: a position that comes too soon, by %s trust and followed by %j", (source, positions, outcomes) => {
    const house = create();
    const blind = hastyBlind(house, source, positions);
    expect([house.after(LONG, blind, "open_cover"), house.sent.length]).toEqual([outcomes, Number(isSent)]);
  });

  test("31: true positions that begin late still take it back", () => {
    const house = create();
    const blind = hastyBlind(house, "wiring", [21, 40], 10_000);
    expect(house.after(LONG, blind, "open_cover")).toEqual(["verified", "uncertain reverted"]);
  });
});

test("a lost command behind an echo is sent again, and all of that replays", async () => {
  const house = createHouse("sent");
  const [lossy, partial] = [{ loses: 1 }, { covers: ["state"] }].map((more, n) =>
    house.addDevice(`light.l${n}`, "off", { origin: "assumed", readable: true, ...more }),
  );
  expect([house.after(LONG, lossy.id, "turn_on"), lossy.commands]).toEqual([["verified"], 2]);
  expect(house.after(LONG, partial.id, "turn_on", { brightness: 9 })).toEqual(["uncertain echo"]);
  expect(await replayOf(house.store)).toMatchObject({ same: 2, divergences: [] });
});
