/** A wall press may come before the read that follows an echo, however slow the radio or the hub is. */
import { describe, expect, test } from "vitest";
import { mayFollowPress } from "../../src/attestors/home-assistant/reads/late.ts";
import { changed } from "../../src/attestors/home-assistant/states.ts";
import { createHouse, trusted } from "../support/judged.ts";
import { replayOf } from "../support/replay.ts";
import { MIRRORED, owner } from "../support/rig.ts";

const ID = "light.lamp";
const ACK_MS = 20;
const RADIO_MS = [10, 300, 900, 1100, 2500, 8000, 30_000];
const HUB_MS = [0, 400, 1100, 3000, 30_000];
const PRESS_MS = [900, 1000, 2000, 9000, 29_000];

/**
 * A Zigbee lamp whose controller shows each command that it acknowledges. It answers `radioMs` after it is asked,
 * and its answer reaches the controller just as a report does. The hub hears nothing for the first `hubMs`.
 */
function run(way, isDirect, { radioMs, hubMs = 0, pressMs, ignores = 0 }) {
  const house = createHouse(way);
  const { clock, reports } = house;
  const began = clock.now();
  const hear = (what) => clock.after(Math.max(0, began + hubMs - clock.now()), what);
  const stamped = (state, before) => changed(before, { s: state, lu: clock.now() / 1000 });
  let [truth, entity, commands] = ["off", stamped("off"), 0];
  let mirrored = entity;

  function show(state) {
    if (!isDirect && state === entity.value.state) return;
    const shown = stamped(state, entity);
    entity = shown;
    hear(() => {
      mirrored = shown;
      reports.observe(ID, { value: shown.value, basis: "report" });
    });
  }
  function onSend(_order, _report, sending) {
    // Home Assistant drops a repeat if the entity has changed since the hub last heard of it.
    const isStopped = !isDirect && sending?.repeat && entity !== mirrored;
    hear(() => sending?.done(isStopped ? { result: "unsent", detail: "changed" } : { result: "completed" }));
    if (isStopped) return;
    const obeys = ++commands > ignores;
    clock.after(ACK_MS, () => {
      if (obeys) truth = "on";
      show("on");
    });
  }
  function onRead() {
    if (house.reads.at(-1).from === "controller")
      return void hear(() => reports.observe(ID, { value: mirrored.value, basis: "standing" }));
    const before = mirrored;
    clock.after(radioMs, () => {
      show(truth);
      const after = entity;
      const basis = mayFollowPress({ id: ID, before, after }, {}) ? "standing" : "read";
      if (!isDirect) hear(() => reports.observe(ID, { value: after.value, basis }));
    });
  }
  const wiring = isDirect ? { grade: "controller" } : MIRRORED;
  house.add(ID, "off", {
    ...wiring,
    ...trusted({ state: "acknowledged" }),
    readable: true,
    handover: null,
    onSend,
    onRead,
  });
  house.hub.monitorSettings.set(owner, { mending: { devices: [ID], areas: [], labels: [] } });

  if (pressMs)
    clock.after(pressMs, () => {
      truth = "off";
      show(truth);
    });
  if (way === "sent") house.give(ID, "turn_on");
  else {
    const call = { route: ID, command: "turn_on", params: {}, run: "run", ageMs: Math.min(hubMs, 1000) };
    hear(() => reports.called({ ...call, caller: { automation: { id: "automation.a", name: "A" } } }));
    onSend();
  }
  house.wait(200_000);
  return { house, outcomes: house.outcomes(ID), commands, truth };
}

describe.each([
  ["sent", "Home Assistant"],
  ["watched", "Home Assistant"],
  ["sent", "a bridge"],
  ["watched", "a bridge"],
])("%s, and read through %s", (way, through) => {
  const isDirect = through === "a bridge";

  // Nothing stops a repeat to a bridge that has said nothing for so long.
  const lags = HUB_MS.filter((ms) => ms < 30_000 || !isDirect || way === "watched");

  test.each(lags)("a press is not blamed or undone by a hub that is %i ms behind", (hubMs) => {
    const trials = RADIO_MS.flatMap((radioMs) => PRESS_MS.map((pressMs) => ({ radioMs, hubMs, pressMs })));
    const wrong = trials.flatMap((trial) => {
      const { outcomes, commands } = run(way, isDirect, trial);
      const isRight = commands === 1 && outcomes.length > 0 && !outcomes.join().includes("failed");
      return isRight ? [] : `${JSON.stringify(trial)}: ${outcomes}, ${commands} sent`;
    });
    expect(wrong).toEqual([]);
  });

  test.each([10, 300, 700])(
    "an answer within %i ms shows a lost command, which is sent again",
    async (radioMs) => {
      const { house, outcomes, commands, truth } = run(way, isDirect, { radioMs, ignores: 1 });
      expect([outcomes, commands, truth]).toEqual([
        way === "sent" ? ["verified"] : ["verified put_right"],
        2,
        "on",
      ]);
      expect(await replayOf(house.store)).toMatchObject({ diverged: 0 });
    },
  );

  test("a later answer with the old state is doubt that a person hears of", async () => {
    const { house, outcomes, commands } = run(way, isDirect, { radioMs: 1500, ignores: 1 });
    expect([outcomes, commands, house.heard.at(-1).attention]).toEqual([["uncertain reverted"], 1, true]);
    expect(await replayOf(house.store)).toMatchObject({ diverged: 0 });
  });
});

test("an answer is late only for an echo, and by when the device first gave it", () => {
  const before = changed(undefined, { s: "on", lu: 100 });
  const after = changed(before, { s: "off", lu: 103 });
  const lamp = { id: "light.a", before, after, calledAt: 99.9 };
  expect([
    mayFollowPress(lamp, {}),
    mayFollowPress({ ...lamp, after: before }, { value: { state: "off" }, at: 102 }),
    mayFollowPress(lamp, { at: 100.1 }),
    mayFollowPress({ ...lamp, calledAt: 102 }, {}),
    mayFollowPress({ ...lamp, id: "lock.a" }, {}),
  ]).toEqual([true, true, false, false, false]);
});

describe.each(["sent", "watched"])("%s to a lamp with a meter, and undone by hand within its lag", (way) => {
  const routes = [
    { origin: "assumed", echoes: true },
    { fallsBack: true },
    { origin: "acknowledged", readable: true, onRead() {} },
  ];

  async function pressed(route, isMeterQuick) {
    const house = createHouse(way);
    const lamp = house.addDevice(ID, "off", route);
    const sensor = house.add("sensor.power", "0", MIRRORED);
    house.hub.monitorSettings.set(owner, { mending: { devices: [ID], areas: [], labels: [] } });
    house.hub.monitorSettings.tie(owner, { device: ID, sensor, state: "on", when: { above: 3 }, lag_s: 2 });
    if (isMeterQuick) house.clock.after(300, () => house.report(sensor, "40"));
    house.clock.after(1000, () => [lamp.press("off"), house.report(sensor, "0")]);
    const outcomes = house.after(200_000, ID, "turn_on");
    expect(await replayOf(house.store)).toMatchObject({ diverged: 0 });
    return { outcomes, commands: lamp.commands };
  }

  test.each(routes)("a command that the meter saw arrive was taken over, with %j", async (route) => {
    expect(await pressed(route, true)).toEqual({ outcomes: ["superseded changed_elsewhere"], commands: 1 });
  });

  test.each(routes)("one that the meter was too slow for is not sent again, with %j", async (route) => {
    expect((await pressed(route, false)).commands).toBe(1);
  });
});
