/** A repeat gives way to whatever has happened at the device, also if the hub hears of that late. */
import { describe, expect, test } from "vitest";
import { replayOf } from "../support/replay.ts";
import { createRig, MIRRORED, missesFirst, obeys, owner } from "../support/rig.ts";

const STOPPED = { result: "unsent", detail: "it was overtaken" };

/** A fan that loses the first command. Its attestor takes 50 ms over a repeat, and `meanwhile` comes after 20. */
function withSlowRepeat(meanwhile) {
  const rig = createRig();
  rig.hub.monitorSettings.set(owner, { mending: { devices: ["fan.fan"], areas: [], labels: [] } });
  const left = [];
  rig.add("fan.fan", "on", {
    ...MIRRORED,
    attributes: { supported_features: 49, percentage_step: 1, percentage: 50 },
    handover: null,
    onSend(order, report, sending) {
      if (!sending?.repeat) return sending?.done({ result: "completed" });
      rig.clock.after(20, () => meanwhile(rig));
      rig.clock.after(50, () => {
        if (!sending.repeat.isWanted()) return sending.done(STOPPED);
        left.push(order);
        obeys()(order, report);
        sending.done({ result: "completed" });
      });
    },
  });
  return { rig, left };
}

describe.each([
  ["ask", 1],
  ["call", 0],
])("the repeat of a command by %s", (way, firstSends) => {
  const speedUp = (rig) => {
    rig[way]("fan.fan", "turn_on", { percentage: 90 });
    rig.wait(60_000);
    return rig.hub.receipts(owner, { limit: 1 })[0];
  };

  test.each([
    ["a press", (rig) => rig.report("fan.fan", "off"), "superseded"],
    ["a press to what was asked", (rig) => rig.report("fan.fan", { percentage: 90 }), "verified"],
    [
      "a call that changes no state",
      (rig) => rig.reports.called({ route: "fan.fan", command: "turn_on", params: {}, caller: {}, run: "x" }),
      "superseded",
    ],
  ])("is stopped by %s, and does not count", async (_, meanwhile, state) => {
    const { rig, left } = withSlowRepeat(meanwhile);
    speedUp(rig);
    const sent = rig.hub.receipts(owner, { limit: 5 }).at(-1);
    expect([left, sent]).toMatchObject([[], { state, attempts: firstSends }]);
    expect(await replayOf(rig.store)).toMatchObject({ diverged: 0 });
  });

  test("is stopped by a knob that is turned", () => {
    const { rig, left } = withSlowRepeat((rig) => rig.report("fan.fan", { percentage: 30 }));
    expect([speedUp(rig).attempts, left]).toEqual([firstSends, []]);
  });

  test("is not stopped by a reading that has no bearing on it", () => {
    const { rig } = withSlowRepeat((rig) => rig.report("fan.fan", { power: rig.clock.now() }));
    expect(speedUp(rig)).toMatchObject({ state: "verified", attempts: firstSends + 1 });
  });
});

test("a lost turn_off is not repeated to a lamp that a person has dimmed meanwhile", async () => {
  const rig = createRig();
  const lamp = rig.add("light.lamp", "on", { ...MIRRORED, attributes: { brightness: 100 } });
  rig.ask(lamp, "turn_off");
  rig.wait(100);
  rig.report(lamp, { brightness: 200 });
  rig.wait(60_000);
  expect(rig.commandsSent()).toEqual(["turn_off"]);
  expect(await replayOf(rig.store)).toMatchObject({ receipts: 1, same: 1 });
});

describe("when a witness disagrees", () => {
  /** Its controller shows each command, and its meter what it truly did. */
  function withMeter(misses, more = {}, id = "light.lamp") {
    const rig = createRig();
    const meter = rig.add("sensor.power", "0", MIRRORED);
    const draws = missesFirst(misses, () => rig.clock.after(300, () => rig.report(meter, "40")));
    const onSend = (order, report) => [obeys()(order, report), draws(order)];
    rig.add(id, "off", { ...MIRRORED, onSend, ...more });
    rig.hub.monitorSettings.tie(owner, {
      device: id,
      sensor: meter,
      state: "on",
      when: { above: 3 },
      lag_s: 2,
    });
    const told = () => rig.heard.filter(({ final }) => final).map(({ state, attempts }) => [state, attempts]);
    return { rig, id, meter, told };
  }

  test.each([
    ["says that it is on", {}],
    ["echoes", { echoes: true }],
    ["never reports", { grade: undefined }],
  ])("a lamp that %s is sent it again before its receipt is final", async (_, more) => {
    const { rig, id, told } = withMeter(2, more);
    expect(rig.run(id, "turn_on").evidence.grade).toBe("witness");
    expect(told()).toEqual([["verified", 3]]);
    expect(await replayOf(rig.store)).toMatchObject({ receipts: 1, same: 1 });
  });

  test("P4: the repeats end with the request's expiry, or after five sends", () => {
    for (const [expiresIn, sends] of [
      [1, 1],
      [3, 2],
      [600, 5],
    ]) {
      const { rig, id, told } = withMeter(9);
      expect(rig.run(id, "turn_on", {}, { expiresIn }).reason).toBe("witness");
      expect([told(), rig.sent.length]).toEqual([[["failed", sends]], sends]);
    }
  });

  test.each([
    ["may be a toggle", { mayToggle: true }],
    ["may work a door", { name: "Gate" }],
  ])("P4: a switch that %s is not sent it again", (_, more) => {
    const { rig, id, told } = withMeter(1, more, "switch.relay");
    rig.run(id, "turn_on");
    expect(told()).toEqual([["failed", 1]]);
  });

  test("P2: and then goes away, the device's own word does not verify the repeat", () => {
    const { rig, id, meter, told } = withMeter(9, { grade: "device", standing: false });
    rig.ask(id, "turn_on");
    rig.wait(2025);
    rig.report(meter, "unavailable");
    rig.wait(60_000);
    expect(told()).toEqual([["uncertain", 2]]);
  });

  test("a command that has become guarded is not sent again", () => {
    const { rig, id, told } = withMeter(1);
    rig.ask(id, "turn_on");
    rig.wait(1000);
    rig.hub.policy.settleReview(owner, [{ device: id, risk: "guarded" }]);
    rig.wait(60_000);
    expect(told()).toEqual([["failed", 1]]);
  });

  test.each([
    ["switches it off, as only its meter shows", 0, ({ rig, meter }) => rig.report(meter, "0")],
    ["switches it off, as only the lamp shows", 1, ({ rig, id }) => rig.report(id, "off")],
    [
      "calls an action",
      1,
      ({ rig, id }) =>
        rig.reports.called({ route: id, command: "turn_off", params: {}, caller: {}, run: "x" }),
    ],
    ["withdraws the request", 1, ({ rig }) => rig.hub.cancel(owner, "r1")],
  ])("nothing is sent again if a person %s", (_, misses, act) => {
    const house = withMeter(misses, { echoes: true });
    const receipt = house.rig.ask(house.id, "turn_on");
    house.rig.wait(1000);
    act(house);
    house.rig.wait(60_000);
    expect([house.rig.sent.length, receipt().final, receipt().state === "verified"]).toEqual([
      1,
      true,
      false,
    ]);
  });

  test("nothing is sent again after a newer command", () => {
    const { rig, id } = withMeter(1);
    rig.ask(id, "turn_on");
    rig.wait(1000);
    rig.run(id, "turn_off");
    expect(rig.commandsSent().lastIndexOf("turn_on")).toBe(0);
  });
});
