import { describe, expect, test } from "vitest";
import { z } from "zod";
import { readRequest } from "../../../src/operations/requests.ts";
import { missesFirst, mqtt, obeys, owner } from "../../support/rig.ts";
import { createMemoryStore } from "../../support/store.ts";
import { createJumpingClock } from "../../support/wall-clock.ts";
import { createHouse, DAY, HOUR, MINUTE } from "./house.ts";

const NONE = { repeat: 0, goal: 0, auto_retry: 0 };
const week = (house) => house.health().weeks[0];
const totals = (house) => house.health().weeks.map(({ from, commands, misses }) => [from, commands, misses]);

test("a house that has had no command has an empty report", () => {
  expect(createHouse().health()).toMatchObject({ weeks: [], unreliable: [], automations: [], together: [] });
});

test("a command that the hub sent again is one miss that was put right", () => {
  const house = createHouse();
  house.run(house.device("light.lossy", undefined, { onSend: missesFirst(1) }), "turn_on");
  house.run(house.device("light.sound"), "turn_on");
  house.run(
    house.device("light.deaf", () => true),
    "turn_on",
  );
  expect(week(house)).toEqual({
    ...{ from: "2029-12-31", commands: 3, misses: 2, unpowered: 0 },
    put_right: { ...NONE, repeat: 1 },
  });
});

describe("a goal", () => {
  const ask = (house, to, body) =>
    house.hub.request(readRequest(mqtt, to, Buffer.from(JSON.stringify(body))));

  test("that outlasts an offline device and a restart is one miss that it put right", () => {
    const house = createHouse();
    const heater = house.device("switch.heater");
    house.report(heater, "unavailable");
    ask(house, heater, { command: "turn_on", within: 3600 });
    house.wait(11 * MINUTE);
    house.restart();
    house.report(heater, "off");
    house.wait(MINUTE);
    expect(week(house)).toMatchObject({ commands: 1, misses: 1, put_right: { ...NONE, goal: 1 } });
  });

  test("counts once however many steps it takes, and its ending counts by itself", () => {
    const house = createHouse();
    ask(house, house.device("switch.pump", undefined, { onSend: missesFirst(7) }), {
      command: "turn_on",
      within: 600,
      for: 900,
    });
    ask(
      house,
      house.device("switch.deaf", () => true),
      { command: "turn_on", within: 600 },
    );
    house.wait(HOUR);
    expect(week(house)).toMatchObject({ commands: 3, misses: 2, put_right: { ...NONE, goal: 1 } });
  });

  test("that starts later is no miss, and counts in the week of its start", () => {
    const house = createHouse();
    ask(house, house.device("light.a"), { command: "turn_on", after: 7 * 86_400 });
    house.wait(8 * DAY);
    expect(totals(house)).toEqual([["2030-01-07", 1, 0]]);
  });
});

describe("auto-retry", () => {
  function withAutoRetry() {
    const house = createHouse();
    house.hub.monitorSettings.set(owner, { mending: { all: true, devices: [], areas: [], labels: [] } });
    return house;
  }

  test("makes one command of a call and its repeats", () => {
    const house = withAutoRetry();
    house.flip([
      house.device("light.lossy", undefined, { onSend: missesFirst(1) }),
      house.device("light.deaf", () => true),
    ]);
    expect(house.health()).toMatchObject({
      weeks: [{ commands: 2, misses: 2, put_right: { ...NONE, auto_retry: 1 } }],
      automations: [{ misses: 2, failed: 1, of: 2 }],
    });
  });

  test("puts a miss right when its device is back", () => {
    const house = withAutoRetry();
    const heater = house.device(
      "switch.heater",
      () => house.devices.get(heater).value.state === "unavailable",
    );
    house.report(heater, "on");
    house.report(heater, "unavailable");
    house.call(heater, "turn_off");
    house.wait(20 * MINUTE);
    expect(week(house)).toMatchObject({ commands: 1, misses: 1, put_right: NONE });
    house.report(heater, "on");
    house.wait(MINUTE);
    expect(house.health()).toMatchObject({
      weeks: [{ commands: 1, misses: 1, put_right: { ...NONE, auto_retry: 1 } }],
      unreliable: [{ misses: 1, failed: 0, offline: true }],
    });
  });
});

test.each([
  ["unknown_device", "light.gone", "missing"],
  ["run_stopped", "light.a", "stopped"],
])("a failure with the reason %s is the automation's, and no device's", (reason, route, advice) => {
  const house = createHouse();
  house.device("light.a");
  const caller = { automation: { id: "automation.night", name: "Night" } };
  house.hub.calls.unsent({ route, command: "turn_on", params: {}, caller, run: "1" }, reason);
  house.wait(MINUTE);
  expect(house.health()).toMatchObject({
    unreliable: [],
    automations: [{ automation: "automation.night", advice }],
  });
});

test("imported receipts count for nothing", async () => {
  const [there, here] = ["there", "here"].map((key) =>
    createHouse({ store: Object.assign(createMemoryStore(), { key }) }),
  );
  for (const house of [there, here]) house.device("light.deaf", () => true);
  there.run("light.deaf", "turn_on");
  const beliefs = { pack: () => ({ beliefs: [], left_out: {} }), schema: z.never(), unpack: () => "" };
  const lines = [];
  async function collect() {
    for await (const slice of there.hub.transfer.export(owner, beliefs)) lines.push(...slice);
  }
  await there.finish(collect());
  async function* read() {
    yield JSON.parse(JSON.stringify(lines)).map((data, index) => ({ line: index + 1, data }));
  }
  await here.finish(here.hub.transfer.import(owner, read, beliefs));
  expect(here.hub.receipts(owner, { imported: true, limit: 9 })).toHaveLength(1);
  expect(here.health()).toMatchObject({ weeks: [], unreliable: [] });
});

test("a request to many counts by its members, and what was refused not at all", () => {
  const house = createHouse();
  const devices = [house.device("light.a"), house.device("light.b"), house.device("light.c", () => true)];
  expect(house.run({ devices }, "turn_on").members).toHaveLength(3);
  expect(house.run("light.a", "explode").state).toBe("refused");
  expect(week(house)).toMatchObject({ commands: 3, misses: 1 });
});

test("a failure that is revised to a late answer is no miss, also past midnight", () => {
  const house = createHouse();
  const lamp = house.device("light.slow", undefined, { onSend: obeys(20_000) });
  house.wait(DAY - 15_000);
  house.call(lamp, "turn_on");
  house.wait(14_000);
  expect(week(house)).toMatchObject({ commands: 1, misses: 1 });
  house.wait(MINUTE);
  expect([week(house), house.health().unreliable]).toMatchObject([{ commands: 1, misses: 0 }, []]);
});

test("a doubt that a person settles days later counts once, as they said", async () => {
  const house = createHouse();
  const { id, state } = house.run(house.device("switch.radio", undefined, { echoes: true }), "turn_on");
  house.wait(2 * DAY);
  await house.finish(house.hub.settle(owner, id, false));
  house.wait(HOUR);
  expect([state, week(house), house.health().unreliable]).toMatchObject([
    "uncertain",
    { commands: 1, misses: 1 },
    [{ misses: 1, of: 1 }],
  ]);
});

test("weeks begin on Monday by the household's own clock", () => {
  const house = createHouse();
  house.hub.followTimeZone(() => "Pacific/Auckland");
  const lamp = house.device("light.a");
  // It is 13 hours ahead, so this is half past eleven on Sunday night.
  house.wait(5 * DAY + 10.5 * HOUR);
  house.flip(lamp);
  house.wait(HOUR);
  house.flip(lamp);
  expect(totals(house)).toEqual([
    ["2030-01-07", 1, 0],
    ["2029-12-31", 1, 0],
  ]);
});

test("the last seven days are counted each by itself, over a restart and with the quiet ones", () => {
  const house = createHouse();
  house.run(house.device("light.lossy", undefined, { onSend: missesFirst(1) }), "turn_on");
  house.wait(2 * DAY);
  house.restart();
  house.flip(house.device("light.deaf", () => true));
  const { days } = house.health();
  expect(days.map(({ commands }) => commands)).toEqual([1, 0, 1, 0, 0, 0, 0]);
  expect([days[0], days[2]]).toMatchObject([
    { date: "2030-01-03", misses: 1, put_right: NONE },
    { date: "2030-01-01", misses: 1, put_right: { repeat: 1 } },
  ]);
});

test("the counts outlive restarts and the week for which watched calls are kept, and what is stored stops growing", () => {
  const house = createHouse();
  const lamp = house.device("light.a", () => house.dice.chance(0.2));
  let failed = 0;
  const sizes = [];
  house.live(
    98,
    (_, day) => {
      house.flip(lamp);
      if (house.hub.receipts(owner, { limit: 1 })[0].state === "failed") failed += Number(day >= 20);
      house.wait(10 * MINUTE);
      if (day % 5 === 0) house.restart();
      sizes.push(JSON.stringify(house.store.note("report")).length);
    },
    [12],
  );
  const { weeks } = house.health();
  expect(weeks.map(({ commands }) => commands)).toEqual([1, ...Array(11).fill(7)]);
  expect(weeks.reduce((sum, { misses }) => sum + misses, 0)).toBe(failed);
  expect(Math.max(...sizes)).toBeLessThan(3000);
});

test("a clock that is wrong by years for a while takes no week away", () => {
  const clock = createJumpingClock();
  const house = createHouse({ clock });
  const lamp = house.device("light.a", () => true);
  for (const skew of [0, 4 * 364 * DAY, -4 * 364 * DAY, 0]) {
    clock.setSkew(skew);
    house.flip(lamp);
    house.wait(HOUR);
  }
  expect([totals(house), house.health().unreliable]).toMatchObject([[["2029-12-31", 2, 2]], [{ misses: 2 }]]);
});

test("counting writes nothing between batches", () => {
  const house = createHouse();
  const lamp = house.device("light.a");
  house.wait(10 * MINUTE);
  const before = JSON.stringify(house.store.note("report"));
  for (let n = 0; n < 9; n++) house.flip(lamp);
  expect([JSON.stringify(house.store.note("report")), week(house).commands]).toEqual([before, 9]);
});

test("the counters follow a renamed entity, and keep no names", () => {
  const house = createHouse();
  const lamp = house.device("light.old", () => true, { identity: "ha:1", name: "Biopsy lamp" });
  house.flip(lamp);
  house.wait(DAY);
  house.reports.remove(lamp);
  house.device("light.new", undefined, { identity: "ha:1", name: "Lamp" });
  expect(house.health().unreliable).toMatchObject([{ device: "light.new", name: "Lamp", misses: 1 }]);
  const notes = ["report", "report_misses", ...Array.from({ length: 28 }, (_, n) => `report_day_${n}`)];
  const stored = JSON.stringify(notes.map((name) => house.store.note(name)));
  expect([stored.includes("ha:1"), stored.includes("Biopsy")]).toEqual([true, false]);
});

test.each(["child", "agent", "guest"])("a %s may not read it", (role) => {
  const house = createHouse();
  expect(() => house.hub.report(house.person(role))).toThrow(/only an owner or an adult/);
});
