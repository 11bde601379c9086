import { expect, test } from "vitest";
import { createSystemClock, dateByTurn } from "../../src/lib/system.ts";
import { createVirtualClock, EPOCH } from "../support/clock.ts";
import { createDice } from "../support/random.ts";
import { replayOf } from "../support/replay.ts";
import { createRig, MIRRORED, mqtt, obeys } from "../support/rig.ts";

/** On a busy machine, the hub can lose the processor between any two looks at its clock. */
function createStallingClock(dice) {
  const virtual = createVirtualClock();
  const ends = [];
  const turn = (run) => () => {
    for (const end of ends.splice(0)) end();
    run();
  };
  function now() {
    if (dice.chance(0.003)) virtual.stall(dice.between(1, 300));
    return virtual.now();
  }
  return {
    ...virtual,
    now,
    date: dateByTurn(
      () => EPOCH + now(),
      (end) => ends.push(end),
    ),
    after: (ms, run) => virtual.after(ms, turn(run)),
    soon: (run) => virtual.soon(turn(run)),
  };
}

test.each([2, 3, 4])("a hub that stalls within its turns replays, with seed %i", async (seed) => {
  const gateway = { id: "box", atOnce: 10, gapMs: 0, busyWhileMoving: false, readsPerMinute: 0 };
  const dice = createDice(seed);
  const rig = createRig({ clock: createStallingClock(dice) });
  const onSend = (...sent) => dice.chance(0.3) || obeys(25 * dice.between(1, 40))(...sent);
  for (let n = 0; n < 60; n++) rig.add(`light.l${n}`, "off", { ...MIRRORED, gateway, onSend });
  const askAt = (ms, n, command) =>
    rig.clock.after(ms, () => rig.hub.request({ requester: mqtt, to: `light.l${n}`, command, params: {} }));

  // The first ones expire while the attestor is away.
  rig.reports.disconnected("a restart");
  for (let n = 0; n < 30; n++) askAt(100 * n, n, "turn_on");
  rig.clock.after(40_000, () => rig.reports.connected());
  for (let n = 0; n < 120; n++) askAt(41_000 + 90 * n, n % 60, n < 60 ? "turn_on" : "turn_off");
  rig.wait(120_000);
  expect(await replayOf(rig.store)).toMatchObject({ same: 150, divergences: [] });
});

test("a date stands for one turn, unless that takes over a second or the clock jumps", () => {
  let [ms, end] = [EPOCH, () => {}];
  const date = dateByTurn(
    () => ms,
    (run) => {
      end = run;
    },
  );
  function after(step) {
    ms += step;
    return Date.parse(date()) - EPOCH;
  }
  expect([0, 400, 700, -5000, 10].map(after)).toEqual([0, 0, 1100, -3900, -3900]);
  end();
  expect(after(0)).toBe(-3890);
});

test("the system's date moves on with the next turn", async () => {
  const clock = createSystemClock();
  clock.date();
  await new Promise((resolve) => clock.after(5, resolve));
  const before = Date.now();
  expect(Date.parse(clock.date())).toBeGreaterThanOrEqual(before);
});

test("an answer that a busy hub took ahead of a timer that was due is taken so again", async () => {
  const rig = createRig();
  rig.add("light.a", "off", MIRRORED);
  const receipt = rig.ask("light.a", "turn_on");
  rig.wait(100);
  rig.clock.stall(1500);
  rig.report("light.a", "on");
  rig.wait(60_000);
  expect([receipt().state, rig.reads]).toEqual(["verified", []]);
  rig.add("switch.feeder", "off", { ...MIRRORED, handover: null });
  const unacknowledged = rig.ask("switch.feeder", "turn_on");
  rig.wait(100);
  rig.clock.stall(5500);
  rig.report("switch.feeder", "on");
  rig.wait(60_000);
  expect(unacknowledged().state).toBe("verified");
  expect(await replayOf(rig.store)).toMatchObject({ same: 2, divergences: [] });
});

test("a timer that rang ten seconds late, in a hub that stood still, does so again", async () => {
  const rig = createRig();
  rig.add("light.a", "off", { ...MIRRORED, handover: null });
  rig.ask("light.a", "turn_on");
  rig.wait(100);
  rig.clock.stall(15_000);
  rig.wait(120_000);
  expect(await replayOf(rig.store)).toMatchObject({ same: 1, divergences: [] });
});

test("a command that took the place of one whose inputs a crash has lost is skipped", async () => {
  const gateway = { id: "box", atOnce: 1, gapMs: 0, busyWhileMoving: false, readsPerMinute: 0 };
  const rig = createRig();
  rig.add("light.mute", "off", { ...MIRRORED, gateway, onRead() {} });
  rig.add("light.a", "off", { ...MIRRORED, gateway, onSend: obeys() });
  rig.ask("light.mute", "turn_on");
  rig.wait(4000);
  rig.ask("light.a", "turn_on");
  rig.wait(3000);
  rig.restart();
  rig.wait(60_000);
  expect(await replayOf(rig.store)).toMatchObject({ same: 1, skipped: { crash: 1 }, divergences: [] });
});

test("a divergence at a busy gateway does not spread to all that comes after it", async () => {
  const gateway = { id: "box", atOnce: 2, gapMs: 0, busyWhileMoving: false, readsPerMinute: 0 };
  const rig = createRig();
  for (let n = 0; n < 300; n++) rig.add(`light.l${n}`, "off", { ...MIRRORED, gateway, onSend: obeys(50) });
  for (let n = 0; n < 300; n++) {
    rig.ask(`light.l${n}`, "turn_on");
    rig.wait(40);
  }
  rig.wait(60_000);
  // Without the reports that they rest on, two commands keep both places for too long.
  for (const entry of rig.store.chain.filter(({ kind }) => kind === "outcome").slice(10, 12)) {
    const words = JSON.parse(entry.words);
    entry.words = JSON.stringify({ ...words, in: words.in.filter(([, code]) => code !== "r") });
  }
  const { diverged, divergences } = await replayOf(rig.store);
  expect(divergences[0].receipt).toBe("r11");
  expect(diverged).toBeLessThan(100);
});

test("the first command to a device hurries no other whose timer is late", async () => {
  const gateway = { id: "box", atOnce: 1, gapMs: 0, busyWhileMoving: false, readsPerMinute: 0 };
  const rig = createRig();
  rig.add("light.mute", "off", { ...MIRRORED, gateway, handover: null });
  for (const id of ["light.a", "light.b"]) rig.add(id, "off", { ...MIRRORED, gateway, onSend: obeys() });
  const request = (to) => rig.hub.request({ requester: mqtt, to, command: "turn_on", params: {} });
  rig.ask("light.mute", "turn_on");
  rig.clock.after(4990, () => {
    rig.clock.stall(40);
    request("light.a");
    rig.clock.stall(40);
  });
  // It comes between the timer for the handover and the one for the slot.
  rig.clock.after(5001, () => {
    rig.clock.stall(40);
    request("light.b");
    rig.clock.stall(40);
  });
  rig.wait(120_000);
  expect(rig.sent.slice(0, 3).map(({ route }) => route)).toEqual(["light.mute", "light.b", "light.a"]);
  expect(await replayOf(rig.store)).toMatchObject({ same: 3, divergences: [] });
});
