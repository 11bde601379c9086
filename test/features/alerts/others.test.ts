import { describe, expect, test } from "vitest";
import { missesFirst, obeys, owner } from "../../support/rig.ts";
import { createHouse, DAY, HOUR, MINUTE, RADIO, SECOND } from "./support.ts";

const gathered = (rig) =>
  rig.hub.alerts
    .shown()
    .get("gathered")
    ?.devices.map(({ device }) => device);

describe("what is not important does not nag", () => {
  test("a device that keeps failing is one incident, over a restart too, until it obeys", () => {
    const { rig, lamp, call, restart, notices, open } = createHouse();
    for (let n = 0; n < 5; n++) call(lamp, "turn_on");
    call(lamp, "turn_off");
    restart();
    rig.wait(10 * MINUTE);
    call(lamp, "turn_on");
    expect([notices(), open()]).toEqual([["opened light.lamp"], [lamp]]);
    rig.devices.get(lamp).onSend = obeys();
    call(lamp, "turn_on");
    expect([notices(), open(), gathered(rig)]).toEqual([
      ["opened light.lamp", "recovered light.lamp"],
      [],
      undefined,
    ]);
  });

  test("one notice a week gathers them all, and none is lost", () => {
    const { rig, add, call, told, restart } = createHouse();
    const lamps = Array.from({ length: 20 }, (_, n) => add(`light.l${n}`, "off"));
    for (const lamp of lamps) call(lamp, "turn_on");
    expect([told.length, gathered(rig)]).toEqual([1, lamps]);
    rig.hub.alerts.wasRead("gathered");
    rig.wait(0);
    restart();
    rig.wait(7 * DAY - HOUR);
    expect([told.length, gathered(rig)]).toEqual([1, undefined]);
    rig.wait(HOUR);
    const opened = told.filter(({ event }) => event === "opened");
    expect(opened).toHaveLength(2);
    expect(opened[1].incident.devices.map(({ device }) => device)).toEqual(
      expect.arrayContaining(lamps.slice(1)),
    );
  });

  test.each([
    [
      "the minutes after a controller's start",
      (rig) => rig.reports.connected(),
      (rig) => rig.wait(3 * MINUTE),
    ],
    [
      "a snooze",
      (rig) => rig.hub.monitorSettings.mute(owner, "light.lamp", { mode: "snoozed", hours: 24 }),
      (rig) => rig.wait(DAY + 10 * MINUTE),
    ],
  ])("%s delays the notice", (_, begin, end) => {
    const { rig, lamp, call, notices } = createHouse();
    begin(rig);
    call(lamp, "turn_on");
    expect(notices()).toEqual([]);
    end(rig);
    expect(notices()).toEqual(["opened light.lamp"]);
  });

  test("a pause delays it too, and a crash does not lose it", () => {
    const { rig, lamp, restart, notices, open } = createHouse();
    rig.hub.monitorSettings.set(owner, { paused: true });
    rig.run(lamp, "turn_on");
    restart();
    rig.wait(8 * DAY);
    expect([notices(), open()]).toEqual([[], [lamp]]);
    rig.hub.monitorSettings.set(owner, { paused: false });
    rig.wait(SECOND);
    expect(notices()).toEqual(["opened light.lamp"]);
  });

  test("many behind one gateway are one incident, which their mere return does not end", () => {
    const { rig, add, byHand, notices, open } = createHouse();
    const lamps = Array.from({ length: 12 }, (_, n) => add(`light.l${n}`, "unavailable", { gateway: RADIO }));
    for (const lamp of lamps) rig.call(lamp, "turn_on");
    rig.wait(HOUR);
    for (const lamp of lamps) byHand(lamp, "off");
    expect([notices(), open()]).toEqual([["opened radio"], ["radio"]]);
    for (const lamp of lamps) byHand(lamp, "on");
    expect(notices()).toEqual(["opened radio", "recovered radio"]);
  });

  test("switching off bulbs that are dark at the wall is no incident, and ends that of switching them on", () => {
    const { rig, add, call, notices, open } = createHouse();
    const bulbs = [1, 2, 3].map((n) => add(`light.l${n}`, "unavailable", { gateway: RADIO }));
    for (const bulb of bulbs) rig.call(bulb, "turn_off");
    rig.run(add("media_player.tv", "unavailable", { attributes: { supported_features: 256 } }), "turn_off");
    expect([notices(), open()]).toEqual([[], []]);
    for (const command of ["turn_on", "turn_off"]) call(bulbs[0], command);
    expect([notices(), open()]).toEqual([["opened light.l1", "dismissed light.l1"], []]);
  });

  test.each([
    ["that is muted", ({ rig, lamp }) => rig.hub.monitorSettings.mute(owner, lamp, { mode: "muted" })],
    [
      "that is mended",
      ({ rig, lamp }) => {
        rig.hub.monitorSettings.set(owner, { mending: { devices: [lamp], areas: [], labels: [] } });
        rig.devices.get(lamp).onSend = missesFirst(1);
      },
    ],
    ["that answers late", ({ rig, lamp }) => Object.assign(rig.devices.get(lamp), { onSend: obeys(20_000) })],
  ])("a miss %s raises nothing", (_, prepare) => {
    const house = createHouse();
    prepare(house);
    house.call(house.lamp, "turn_on");
    expect([house.notices(), house.open()]).toEqual([[], []]);
  });

  test("what is normally unpowered may be offline, but not wrong", () => {
    const { rig, lamp, call, notices } = createHouse();
    rig.hub.monitorSettings.mute(owner, lamp, { mode: "unpowered" });
    rig.report(lamp, "unavailable");
    call(lamp, "turn_on");
    expect(notices()).toEqual([]);
    rig.report(lamp, "off");
    call(lamp, "turn_on");
    expect(notices()).toEqual(["opened light.lamp"]);
  });
});

test.each(["dates", "steady times"])(
  "incidents that an earlier release stored with %s open whole",
  (form) => {
    const { rig, lamp, door, byHand, restart, notices } = createHouse();
    const [since, at] = [
      rig.clock.date(),
      form === "dates" ? rig.clock.date() : Date.parse(rig.clock.date()),
    ];
    const devices = [rig.run(lamp, "turn_on"), rig.run(door, "lock")].map(
      ({ id, device, name, reason, message }) => ({
        ...{ device, name, reason, message, receipt: id },
      }),
    );
    const lost = {
      device: "light.gone",
      name: "Gone",
      receipt: "gone",
      reason: "offline",
      message: "It is offline.",
    };
    const open = [...devices, lost].map((one) => ({ id: one.device, since, devices: [one], told: true }));
    rig.store.notes.incidents = { open, told: { [lamp]: at } };
    const before = notices().length;
    restart();
    expect(rig.hub.alerts.incidents()).toMatchObject([open[1], open[0], open[2]]);
    expect(rig.hub.alerts.deliveries()).toMatchObject([
      { event: "opened", incident: { id: door, important: true } },
    ]);
    byHand(door, "locked");
    byHand(lamp, "on");
    expect([notices().slice(before), rig.hub.alerts.incidents()]).toMatchObject([
      ["recovered lock.door"],
      [open[2]],
    ]);
  },
);
