import { describe, expect, test } from "vitest";
import { replayOf } from "../support/replay.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

const GARAGE = { area: { id: "garage", name: "Garage" } };

function withAutoRetry() {
  const rig = createRig();
  rig.hub.monitorSettings.set(owner, { mending: { devices: [], areas: ["Garage"], labels: [] } });
  return rig;
}

/** How often a command is given to a device that does not answer it. A watched call counts as one. */
function sendsOf(rig, way, id, command = "turn_on") {
  const device = rig.devices.get(id);
  const { onSend } = device;
  let sends = 0;
  device.onSend = () => sends++;
  rig[way](id, command);
  rig.wait(300_000);
  device.onSend = onSend;
  return sends;
}

function flick(rig, id, ms, state = "on") {
  rig.report(id, state);
  rig.wait(ms);
  rig.report(id, state === "on" ? "off" : "on");
  rig.wait(60_000);
}

const pulsing = (lateMs) => (_, report) => {
  report("on", lateMs);
  report("off", lateMs + 100);
};

describe.each(["ask", "call"])("when the command comes by %s", (way) => {
  const add = (rig, id, more) => rig.add(id, "off", { ...MIRRORED, ...GARAGE, ...more });

  test("a plain switch that misses it is sent it again", () => {
    const rig = withAutoRetry();
    expect(sendsOf(rig, way, add(rig, "switch.pump"))).toBeGreaterThan(1);
  });

  test("P4: a switch that may work a door is sent it once, until an owner says that it is routine", () => {
    const rig = withAutoRetry();
    rig.add("cover.barn", "closed", { ...MIRRORED, deviceClass: "garage", unit: "opener" });
    const ids = [add(rig, "switch.a", { name: "Garage relay" }), add(rig, "switch.b", { unit: "opener" })];
    expect(rig.hub.policy.review(owner).suspects.map(({ device }) => device)).toEqual(ids);
    expect(ids.map((id) => sendsOf(rig, way, id))).toEqual([1, 1]);

    rig.hub.policy.settleReview(owner, [{ device: ids[0], risk: "routine" }]);
    expect(ids.map((id) => sendsOf(rig, way, id) > 1)).toEqual([true, false]);
  });

  test("P4: case 40: what may be a toggle is sent it once, whatever its risk", () => {
    const rig = withAutoRetry();
    const tv = add(rig, "switch.tv", { mayToggle: true });
    rig.hub.policy.settleReview(owner, [{ device: tv, risk: "routine" }]);
    expect(sendsOf(rig, way, tv)).toBe(1);
    rig.report(tv, "on");
    expect(sendsOf(rig, way, tv, "turn_off")).toBe(1);
  });

  test.each([
    ["a toggle", { mayToggle: true }],
    ["a suspect", { name: "Gate" }],
    ["a suspect by another of its routes", { identity: "shared" }],
  ])("P4: a wrapper of %s is sent it once", (_, more) => {
    const rig = withAutoRetry();
    add(rig, "switch.other", { identity: "shared", name: "Hoftor" });
    const wraps = [add(rig, "switch.inner", more)];
    expect(sendsOf(rig, way, add(rig, "light.outer", { wraps }))).toBe(1);
  });

  test("P4: case 42: a relay that has pulsed gets one pulse when its report is late, also after a restart", () => {
    const rig = withAutoRetry();
    const relay = add(rig, "switch.relay", { onSend: pulsing(30) });
    rig[way](relay, "turn_off");
    for (const _ of [1, 2]) {
      rig[way](relay, "turn_on");
      rig.wait(2000);
    }
    rig.sent.length = 0;
    rig.devices.get(relay).onSend = pulsing(700);
    rig[way](relay, "turn_on");
    rig.wait(60_000);
    expect(rig.sent).toHaveLength(way === "ask" ? 1 : 0);
    expect(rig.hub.receipts(owner, { limit: 1 })).toMatchObject([{ state: "verified", revision: 1 }]);

    rig.restart();
    expect(sendsOf(rig, way, relay)).toBe(1);
  });
});

test("a member of a group is sent once if it may be a toggle, and the others again", () => {
  const rig = createRig();
  const members = [rig.add("switch.tv", "off", { mayToggle: true }), rig.add("switch.pump", "off")];
  rig.run(rig.add("switch.all", "off", { contents: { type: "group", members } }), "turn_on");
  expect(new Set(rig.sent.map(({ route }) => route))).toEqual(new Set(["switch.all", "switch.pump"]));
});

test("P4: a relay's very first command is not repeated at the pace of its neighbours", () => {
  const rig = createRig();
  const gateway = { id: "g", atOnce: 10, gapMs: 0, busyWhileMoving: false, readsPerMinute: 60 };
  rig.run(rig.add("switch.pump", "off", { ...MIRRORED, gateway, onSend: obeys(30) }), "turn_on");
  const relay = rig.add("switch.relay", "off", { ...MIRRORED, gateway, onSend: pulsing(1200) });
  expect(rig.run(relay, "turn_on")).toMatchObject({ state: "verified", attempts: 1 });
});

test("the trace says why a command was sent once", () => {
  const rig = createRig();
  const { id } = rig.run(rig.add("switch.gate", "off"), "turn_on");
  expect(JSON.stringify(rig.hub.trace(owner, id))).toContain("only once, because the device may work a door");
});

describe("a device that drops back", () => {
  test.each([
    ["switch.a", [100], true],
    ["switch.a", [3000], false],
    ["switch.a", [3000, 3200], true],
    ["switch.a", [1500, 5000], false],
    ["switch.a", [20_000, 20_000], false],
    ["light.a", [500], false],
    ["light.a", [500, 500], true],
    // One late report does not undo what two pulses have shown.
    ["switch.a", [100, 100, 60_000], true],
    // A person who was quick does not make it a pulse relay for good.
    ["switch.a", [500, 3000], false],
    ["light.a", [500, 600, 500, 60_000], false],
  ])("%s, on for %j ms, is taken for a pulse relay: %s", (id, times, isPulse) => {
    const rig = createRig();
    rig.add(id, "off", MIRRORED);
    for (const ms of times) flick(rig, id, ms);
    expect(sendsOf(rig, "ask", id) === 1).toBe(isPulse);
  });

  test.each([
    ["only echoed a lost command", undefined, false],
    ["echoes, and drops before it is asked", 300, true],
    ["echoes, and drops after it has answered", 4000, true],
  ])("and %s is taken for a pulse relay or not", (_, pulseMs, isPulse) => {
    const rig = createRig();
    let truth = "off";
    const id = rig.add("switch.a", "off", {
      ...{ echoes: true, readable: true, onRead: () => truth },
      onSend(_, report) {
        report("on", 5);
        if (!pulseMs) return;
        truth = "on";
        rig.clock.after(pulseMs, () => {
          truth = "off";
          rig.report(id, truth);
        });
      },
    });
    for (const _ of [1, 2]) {
      rig.ask(id, "turn_on");
      rig.wait(60_000);
    }
    Object.assign(rig.devices.get(id), { onSend: undefined });
    expect(sendsOf(rig, "ask", id) === 1).toBe(isPulse);
  });

  test("is known by its identity, and can still be switched off again and again", () => {
    const rig = createRig();
    flick(rig, rig.add("switch.old", "off", { ...MIRRORED, identity: "relay" }), 100);
    rig.reports.remove("switch.old");
    rig.wait(3_600_000);
    const renamed = rig.add("switch.new", "off", { ...MIRRORED, identity: "relay" });
    expect(sendsOf(rig, "ask", renamed)).toBe(1);
    rig.report(renamed, "on");
    expect(sendsOf(rig, "ask", renamed, "turn_off")).toBeGreaterThan(1);
  });

  test("to on, as a plug does that restarts a router, is switched off once", () => {
    const rig = createRig();
    const plug = rig.add("switch.plug", "on", { ...MIRRORED, onSend: obeys() });
    for (const _ of [1, 2]) {
      rig.ask(plug, "turn_off");
      rig.wait(5000);
      rig.report(plug, "on");
      rig.wait(60_000);
    }
    expect(sendsOf(rig, "ask", plug, "turn_off")).toBe(1);
  });

  test.each(["ask", "call"])("because of a command by %s is no pulse relay", (way) => {
    const rig = createRig();
    const pump = rig.add("switch.pump", "off", { ...MIRRORED, onSend: obeys() });
    for (const command of ["turn_on", "turn_off", "turn_on", "turn_off"]) {
      rig[way](pump, command);
      rig.wait(100);
    }
    expect(sendsOf(rig, "ask", pump)).toBeGreaterThan(1);
  });

  test("is replayed as it ran, although the replay has not seen it drop", async () => {
    const rig = createRig();
    flick(rig, rig.add("switch.relay", "off", MIRRORED), 100);
    expect(sendsOf(rig, "ask", "switch.relay")).toBe(1);
    expect(await replayOf(rig.store)).toMatchObject({ receipts: 1, same: 1 });
  });
});
