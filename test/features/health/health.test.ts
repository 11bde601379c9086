import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, owner } from "../../support/rig.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3600_000, 24 * 3600_000];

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
