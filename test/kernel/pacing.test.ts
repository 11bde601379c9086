import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, obeys, travels } from "../support/rig.ts";

const gateway = { id: "mesh", atOnce: 10, gapMs: 0, readsPerMinute: 60 };

/** Lights that never answer. `more` can keep their calls from being acknowledged too. */
function deadLights(rig, count, more = {}) {
  return Array.from({ length: count }, (_, n) =>
    rig.add(`light.l${n}`, "on", { ...MIRRORED, gateway, ...more }),
  );
}
const firstSend = (rig, id) => rig.sent.find(({ route }) => route === id)?.at;

describe.each([
  ["are acknowledged", {}],
  ["are not even acknowledged", { handover: null }],
  ["can be asked, and do not answer that either", { readable: true, onRead: () => undefined }],
])("behind calls to 300 dead lights that %s", (_, more) => {
  test.each([
    ["lock.door", "unlocked", "lock", {}],
    ["valve.main", "open", "close_valve", { attributes: { supported_features: 3 } }],
    ["alarm_control_panel.home", "disarmed", "alarm_arm_away", { attributes: { supported_features: 63 } }],
  ])("P10: %s goes first", (id, state, command, its) => {
    const rig = createRig();
    rig.add(id, state, { ...MIRRORED, gateway, ...its });
    rig.ask({ devices: deadLights(rig, 300, more) }, "turn_off");
    rig.run(id, command);
    expect(firstSend(rig, id)).toBeLessThanOrEqual(200);
  });

  test("a lamp that works waits only for the sends that are out already", () => {
    const rig = createRig();
    rig.add("light.hall", "off", { ...MIRRORED, gateway, onSend: obeys() });
    for (const id of deadLights(rig, 300, more)) rig.ask(id, "turn_off");
    expect(rig.run("light.hall", "turn_on").state).toBe("verified");
    expect(firstSend(rig, "light.hall")).toBeLessThan("handover" in more ? 5100 : 1100);
  });

  test("every light is sent its command, however long the line takes", () => {
    const rig = createRig();
    const devices = deadLights(rig, 400, more);
    rig.run({ devices }, "turn_off");
    expect(new Set(rig.sent.map(({ route }) => route)).size).toBe(400);
  });
});

test("P10: a lock that must be asked is verified, though dead lights have used up its gateway's reads", () => {
  const rig = createRig();
  rig.add("lock.door", "unlocked", { gateway, readable: true, onRead: () => ({ state: "locked" }) });
  const devices = deadLights(rig, 300, { readable: true, standing: false, onRead: () => undefined });
  rig.ask({ devices }, "turn_off");
  rig.wait(15_000);
  expect(rig.run("lock.door", "lock")).toMatchObject({ state: "verified", attempts: 1 });
});

test("a lock does not crowd a gateway whose devices are taking their usual time", () => {
  const rig = createRig();
  const single = { ...gateway, atOnce: 1 };
  const devices = deadLights(rig, 3, { gateway: single, onSend: obeys(600) });
  rig.add("lock.door", "unlocked", { ...MIRRORED, gateway: single, onSend: obeys() });
  rig.run(devices[0], "turn_off");
  const began = rig.clock.now();
  rig.ask({ devices }, "turn_on");
  rig.run("lock.door", "lock");
  expect(rig.sent.slice(1, 3).map(({ route, at }) => [route, at - began])).toEqual([
    ["light.l0", 0],
    ["lock.door", 600],
  ]);
});

describe("while pacing holds a command back", () => {
  function behindShutter() {
    const rig = createRig();
    const box = { ...gateway, atOnce: 1, busyWhileMoving: true };
    rig.add("cover.first", "open", {
      ...MIRRORED,
      deviceClass: "shutter",
      gateway: box,
      onSend: travels(38_000),
    });
    rig.add("light.lamp", "off", { ...MIRRORED, gateway: box, onSend: obeys() });
    rig.ask("cover.first", "close_cover");
    return rig;
  }

  test("the default expiry stands still, also for the commands behind it", () => {
    const rig = behindShutter();
    const first = rig.ask("light.lamp", "turn_on", { brightness: 100 });
    const second = rig.run("light.lamp", "turn_on", { color_temp_kelvin: 3000 });
    expect([first().state, second.state]).toEqual(["verified", "verified"]);
  });

  test("P4: an expiry that the requester gave runs on", () => {
    const rig = behindShutter();
    expect(rig.run("light.lamp", "turn_on", {}, { expiresIn: 30 })).toMatchObject({
      state: "expired",
      attempts: 0,
    });
  });

  test("P4: the default expiry runs while the controller is disconnected", () => {
    const rig = behindShutter();
    const receipt = rig.ask("light.lamp", "turn_on");
    rig.wait(1000);
    rig.reports.disconnected("it is restarting");
    rig.wait(30_001);
    expect(receipt()).toMatchObject({ state: "expired", reason: "away" });
  });
});
