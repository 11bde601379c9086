import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, obeys, owner, travels } from "../support/rig.ts";

function withPlug(more = {}, watts = "0") {
  const rig = createRig();
  const lamp = rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys(), ...more });
  const meter = rig.add("sensor.power", watts, {
    ...MIRRORED,
    name: "The plug",
    deviceClass: "power",
    attributes: { unit_of_measurement: "W" },
  });
  const tie = (sensor = meter) =>
    rig.hub.monitorSettings.tie(owner, { device: lamp, sensor, state: "on", when: { above: 3 }, lag_s: 5 });
  const told = () =>
    rig.heard
      .filter(({ final }) => final)
      .map(({ state, reason, evidence }) => [state, reason, evidence?.grade].filter(Boolean).join(" "));
  return { rig, lamp, meter, tie, told };
}

describe.each(["ask", "call"])("P2: a witness, when the command comes by %s", (way) => {
  test("case 10: the state says on and the plug reads 0 W, so it is never verified", () => {
    const { rig, lamp, tie, told } = withPlug();
    tie();
    rig[way](lamp, "turn_on");
    rig.wait(120_000);
    expect([told(), rig.heard.at(-1).message]).toEqual([
      ["failed witness witness"],
      "light.lamp did not do it. By The plug, it is off, sensor reading 0 W.",
    ]);
  });

  test.each([
    ["raises a report", {}],
    ["raises an echo", { echoes: true }],
    ["raises a device that never reports", { grade: undefined }],
    ["overturns a state that lags behind", { onSend: undefined }],
  ])("%s, once its lag has passed", (_, more) => {
    const { rig, lamp, meter, tie, told } = withPlug(more);
    tie();
    rig[way](lamp, "turn_on");
    rig.wait(1000);
    rig.report(meter, "40");
    rig.wait(3000);
    expect(told()).toEqual([]);
    rig.wait(120_000);
    expect(told()).toEqual(["verified witness"]);
  });

  test("corrects itself if it was slow", () => {
    const { rig, lamp, meter, tie, told } = withPlug();
    tie();
    rig[way](lamp, "turn_on", {}, { expiresIn: 1 });
    rig.wait(9000);
    rig.report(meter, "40");
    rig.wait(1);
    expect(told()).toEqual(["failed witness witness", "verified late witness"]);
  });

  test("does not count while it is unavailable", () => {
    const { rig, lamp, tie, told } = withPlug({}, "unavailable");
    tie();
    rig[way](lamp, "turn_on");
    rig.wait(100);
    expect(told()).toEqual(["verified controller"]);
  });

  test("that goes away within its lag leaves the outcome open until it is back", () => {
    const { rig, lamp, meter, tie, told } = withPlug();
    tie();
    rig[way](lamp, "turn_on");
    rig.wait(1000);
    rig.report(meter, "unavailable");
    rig.wait(10_000);
    rig.report(meter, "40");
    rig.wait(1);
    expect(told()).toEqual(["uncertain away", "verified late witness"]);
  });

  test.each([
    ["a wall press", ({ rig, lamp }) => rig.report(lamp, "off"), "superseded changed_elsewhere controller"],
    ["a newer command", ({ rig, lamp }) => rig.ask(lamp, "turn_off"), "superseded newer_command"],
  ])("is not held against a command that %s has overtaken", (_, overtake, outcome) => {
    const plug = withPlug();
    plug.tie();
    plug.rig[way](plug.lamp, "turn_on");
    plug.rig.wait(2000);
    overtake(plug);
    plug.rig.wait(60_000);
    expect(plug.told()[0]).toBe(outcome);
  });
});

test("it cannot vouch for a brightness", () => {
  const { rig, lamp, tie } = withPlug(
    { onSend: (_, report) => report({ state: "on", brightness: 20 }, 20) },
    "40",
  );
  tie();
  expect(rig.run(lamp, "turn_on", { brightness: 200 })).toMatchObject({
    state: "failed",
    evidence: { grade: "controller" },
  });
});

test("a contact overturns an opener that says closed", () => {
  const rig = createRig();
  const door = rig.add("cover.door", "open", { ...MIRRORED, deviceClass: "garage", onSend: travels(15_000) });
  rig.hub.monitorSettings.tie(owner, {
    device: door,
    sensor: rig.add("binary_sensor.contact", "on", MIRRORED),
    state: "open",
    when: { is: "on" },
    lag_s: 3,
  });
  expect([rig.run(door, "close_cover", {}, { requester: owner }).reason, rig.sent.length]).toEqual([
    "witness",
    1,
  ]);
});

test("a contact does not make a door that stalled half way open", () => {
  const rig = createRig();
  const door = rig.add("cover.door", "closed", {
    ...MIRRORED,
    deviceClass: "garage",
    onSend: (_, report) => report("opening", 100),
  });
  rig.hub.monitorSettings.tie(owner, {
    device: door,
    sensor: rig.add("binary_sensor.contact", "on", MIRRORED),
    state: "open",
    when: { is: "on" },
    lag_s: 3,
  });
  expect(rig.run(door, "open_cover", {}, { requester: owner })).toMatchObject({
    state: "failed",
    reason: "stalled",
  });
});

test("P7: what is worked out from the device is no witness, and only an owner ties one", () => {
  const { rig, lamp, meter, tie } = withPlug();
  expect(() => tie(rig.add("sensor.estimate", "0", { derived: true }))).toThrow("cannot be a witness");
  expect(() => tie(rig.add("sensor.same", "0", { identity: lamp }))).toThrow("cannot be a witness");
  expect(() => rig.hub.monitorSettings.tie(rig.person("adult"), { device: lamp, sensor: meter })).toThrow(
    "only an owner",
  );
});

test("a witness's test is read as it is meant, or refused if it could never hold", () => {
  const { rig, lamp, meter } = withPlug();
  const tie = (is) =>
    rig.hub.monitorSettings.tie(owner, { device: lamp, sensor: meter, state: "on", when: { is }, lag_s: 5 });
  tie("> 7");
  expect(rig.hub.monitorSettings.overview(owner).witnesses).toMatchObject([{ when: { above: 7 } }]);
  expect(() => tie("7 watts")).toThrow("shows a number");
  expect(() => tie(">= 7")).toThrow("above or below");
});

test("a pair that moves together is suggested, and counts for nothing until it is tied", () => {
  const { rig, lamp, meter } = withPlug({}, "0.4");
  const fridge = rig.add("sensor.fridge", "0", { ...MIRRORED, deviceClass: "power" });
  for (let minute = 0; minute < 80; minute++) {
    const on = minute % 20 < 10;
    if (minute % 10 === 0) {
      rig.report(lamp, on ? "on" : "off");
      rig.report(meter, on ? "41" : "0.4");
    }
    rig.report(fridge, minute % 2 ? "0" : "90");
    rig.wait(60_000);
  }
  expect(rig.hub.monitorSettings.overview(owner).suggestions).toMatchObject([
    { device: lamp, sensor: meter, state: "on", when: { above: 21 }, together: 8, of: 8 },
  ]);
  expect(rig.run(lamp, "turn_on").evidence.grade).toBe("controller");
});
