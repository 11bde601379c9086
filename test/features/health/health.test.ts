import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, obeys, owner } from "../../support/rig.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3600_000, 24 * 3600_000];

describe("it does not nag", () => {
  function withNotices() {
    const rig = createRig();
    const notices = [];
    const listen = () =>
      rig.hub.listen(
        owner,
        ({ type, data }) =>
          type === "incidents" &&
          data.notice &&
          notices.push(`${data.notice.event} ${data.notice.incident.id}`),
      );
    listen();
    rig.wait(10 * MINUTE);
    const lamp = rig.add("light.lamp", "off", MIRRORED);
    const call = (id = lamp, command = "turn_on") => {
      rig.call(id, command);
      rig.wait(2 * MINUTE);
    };
    return { rig, notices, lamp, call, listen };
  }

  test("a device that keeps failing is one incident, over a restart too, with a notice of recovery", () => {
    const { rig, notices, lamp, call, listen } = withNotices();
    for (let n = 0; n < 5; n++) call();
    call(lamp, "turn_off");
    rig.restart();
    listen();
    rig.wait(10 * MINUTE);
    call();
    expect([notices, rig.hub.report(owner).incidents.length]).toEqual([["opened light.lamp"], 1]);
    rig.devices.get(lamp).onSend = obeys();
    call();
    expect([notices, rig.hub.report(owner).incidents]).toEqual([
      ["opened light.lamp", "recovered light.lamp"],
      [],
    ]);
  });

  test("one that fails now and then is told of once a day", () => {
    const { rig, notices, lamp, call } = withNotices();
    for (let hour = 0; hour < 30; hour++) {
      rig.devices.get(lamp).onSend = missesFirst(1);
      for (const command of ["turn_on", "turn_on", "turn_off"]) call(lamp, command);
      rig.wait(HOUR - 6 * MINUTE);
    }
    expect(notices.filter((notice) => notice.startsWith("opened"))).toHaveLength(2);
  });

  test("a house where much is flaky gets five notices a day, and still hears of its lock", () => {
    const { rig, notices, call } = withNotices();
    for (let n = 0; n < 20; n++) call(rig.add(`light.l${n}`, "off", MIRRORED));
    call(rig.add("lock.door", "unlocked", MIRRORED), "lock");
    expect([notices.length, notices.at(-1), rig.hub.report(owner).incidents.length]).toEqual([
      6,
      "opened lock.door",
      21,
    ]);
  });

  test("what was only listed is told once it is due, and a lock each time", () => {
    const { rig, notices, lamp, call } = withNotices();
    const door = rig.add("lock.door", "unlocked", MIRRORED);
    for (const [id, command, back] of [
      [lamp, "turn_on", "off"],
      [door, "lock", "unlocked"],
    ]) {
      rig.devices.get(id).onSend = missesFirst(1);
      call(id, command);
      call(id, command);
      rig.report(id, back);
      rig.devices.get(id).onSend = undefined;
      call(id, command);
    }
    rig.wait(DAY);
    call();
    expect(notices.filter((notice) => notice.startsWith("opened")).map((notice) => notice.slice(7))).toEqual([
      lamp,
      door,
      door,
      lamp,
    ]);
  });

  test("many behind one gateway are one incident, which ends when the last is back", () => {
    const { rig, notices, call } = withNotices();
    const gateway = { id: "radio", atOnce: 10, gapMs: 0, readsPerMinute: 60 };
    const lamps = Array.from({ length: 12 }, (_, n) =>
      rig.add(`light.l${n}`, "unavailable", { ...MIRRORED, gateway }),
    );
    for (const lamp of lamps.slice(1)) rig.call(lamp, "turn_on");
    rig.wait(HOUR);
    call(lamps[0]);
    for (const lamp of lamps.slice(1)) rig.report(lamp, "off");
    expect(notices).toEqual(["opened radio"]);
    rig.report(lamps[0], "off");
    expect(notices).toEqual(["opened radio", "recovered radio"]);
  });

  test.each([
    ["just after the controller has started", ({ rig }) => rig.reports.connected()],
    ["that is muted", ({ rig, lamp }) => rig.hub.monitorSettings.mute(owner, lamp, { mode: "muted" })],
    ["that answers late", ({ rig, lamp }) => Object.assign(rig.devices.get(lamp), { onSend: obeys(20_000) })],
  ])("a failure %s raises nothing", (_, prepare) => {
    const house = withNotices();
    prepare(house);
    house.call();
    expect([house.rig.heard.some(({ state }) => state === "failed"), house.notices]).toEqual([true, []]);
  });

  test("a miss that is mended raises nothing", () => {
    const { rig, lamp, call, notices } = withNotices();
    rig.hub.monitorSettings.set(owner, { mending: { devices: [lamp], areas: [], labels: [] } });
    rig.devices.get(lamp).onSend = missesFirst(1);
    call();
    expect([rig.heard.at(-1).reason, notices]).toEqual(["put_right", []]);
  });

  test("what is normally unpowered may be offline, but not wrong", () => {
    const { rig, notices, lamp, call } = withNotices();
    rig.hub.monitorSettings.mute(owner, lamp, { mode: "unpowered" });
    rig.report(lamp, "unavailable");
    call();
    expect(notices).toEqual([]);
    rig.report(lamp, "off");
    call();
    expect(notices).toEqual(["opened light.lamp"]);
  });

  test("a snooze takes the notice away, and runs out", () => {
    const { rig, notices, lamp, call } = withNotices();
    call();
    rig.hub.monitorSettings.mute(owner, lamp, { mode: "snoozed", hours: 24 });
    call();
    rig.wait(DAY);
    call();
    expect(notices).toEqual(["opened light.lamp", "dismissed light.lamp", "opened light.lamp"]);
  });
});

describe("the health report", () => {
  const silent = (rig) =>
    rig.hub
      .report(owner)
      .silent.map(({ device, certain }) => `${device} ${certain ? "silent" : "cannot be told"}`);

  test("ranks what fails, and lists what only echoes", () => {
    const rig = createRig();
    const lamps = [0, 1, 3].map((misses) =>
      rig.add(`light.misses_${misses}`, "off", { ...MIRRORED, onSend: missesFirst(misses) }),
    );
    rig.add("switch.radio", "off", { ...MIRRORED, echoes: true });
    for (let round = 0; round < 4; round++) {
      for (const lamp of lamps) rig.call(lamp, "turn_on");
      rig.wait(MINUTE);
    }
    expect(rig.hub.report(owner)).toMatchObject({
      unreliable: [
        { device: lamps[2], failed: 3, of: 4 },
        { device: lamps[1], failed: 1, of: 4 },
      ],
      echoing: [{ device: "switch.radio" }],
    });
  });

  test("case 12: of one sensor that repeats 20.0 and one that falls silent, only the second is stale; and it says where it cannot tell", () => {
    const rig = createRig();
    const [direct, fallen] = ["sensor.direct", "sensor.fallen"].map((id) => rig.add(id, "20.0"));
    const [mirrored] = ["sensor.mirrored", "sensor.opaque"].map((id) => rig.add(id, "20.0", MIRRORED));
    rig.report(fallen, "20.0");
    for (let hour = 0; hour < 30; hour++) {
      rig.wait(HOUR);
      rig.report(direct, "20.0");
      rig.reports.repeated(mirrored, rig.clock.date());
    }
    expect(silent(rig)).toEqual(["sensor.fallen silent", "sensor.opaque cannot be told"]);
  });

  test("case 13: a sensor that was silent for 3 days still is after a restart of either side, and a quiet contact is not dead", () => {
    const rig = createRig();
    const since = rig.clock.date();
    const [sensor] = [
      rig.add("sensor.attic", "12.5", MIRRORED),
      rig.add("binary_sensor.door", "off", MIRRORED),
    ];
    rig.wait(3 * DAY);
    rig.reports.disconnected("restarting");
    rig.report(sensor, "unavailable", "standing");
    rig.reports.connected();
    rig.report(sensor, "12.5");
    expect(rig.hub.device(owner, sensor).reading.at).toBe(since);
    rig.restart();
    expect(rig.hub.report(owner).silent).toMatchObject([{ device: sensor, since }]);
    rig.report(sensor, "12.6");
    expect(silent(rig)).toEqual([]);
  });
});
