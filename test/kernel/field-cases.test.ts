/** Faults that people have reported from real homes. */
import { expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, obeys, owner, travels } from "../support/rig.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);

/** A group that passes each command on to its members, as Home Assistant's do. */
function addGroup(rig, id, members) {
  const onSend = (order) => {
    for (const member of members) {
      rig.devices
        .get(member)
        .onSend?.(order, (value, ms) => rig.clock.after(ms, () => rig.report(member, value)));
    }
  };
  return rig.add(id, "on", { ...MIRRORED, contents: { type: "group", members }, onSend });
}

test("1: of 20 lights, only the 3 that missed are sent to again, and each has its result", () => {
  const rig = createRig();
  const lights = range(20).map((n) =>
    rig.add(`light.l${n}`, "on", { ...MIRRORED, onSend: missesFirst(n < 3 ? 1 : 0) }),
  );
  const receipt = rig.run(addGroup(rig, "light.all", lights), "turn_off");

  expect(rig.sent.map(({ route }) => route)).toEqual(["light.all", "light.l0", "light.l1", "light.l2"]);
  expect(receipt).toMatchObject({
    state: "verified",
    message: "20 of 20 are done.",
    evidence: { grade: "controller" },
  });
  expect(receipt.members.map(({ id }) => rig.hub.receipt(owner, id).attempts)).toEqual([
    2,
    2,
    2,
    ...Array(17).fill(1),
  ]);
});

test("2: a nested group of 6 in which one stays on is 5 of 6, naming the sixth", () => {
  const rig = createRig();
  const lights = range(5).map((n) => rig.add(`light.l${n}`, "on", { ...MIRRORED, onSend: obeys() }));
  const stuck = rig.add("light.stuck", "on", { ...MIRRORED, name: "Pantry" });
  const inner = addGroup(rig, "light.inner", [...lights.slice(2), stuck]);
  const receipt = rig.run(addGroup(rig, "light.outer", [...lights.slice(0, 3), inner]), "turn_off");

  expect(receipt).toMatchObject({
    state: "failed",
    message: "5 of 6 are done. Pantry did not do it: it is on.",
  });
  expect(receipt.members).toHaveLength(6);
});

test.each([
  ["declared", { id: "box", atOnce: 10, gapMs: 0, busyWhileMoving: true, readsPerMinute: 0 }, 15],
  ["not declared", undefined, 25],
])("3: 15 covers behind a gateway that takes 10 all arrive, with its limit %s", (_, gateway, sends) => {
  const rig = createRig();
  let busy = 0;
  const onSend = (order, report) => {
    if (busy === 10) return;
    busy++;
    rig.clock.after(8000, () => busy--);
    travels(8000)(order, report);
  };
  const devices = range(15).map((n) =>
    rig.add(`cover.c${n}`, "open", { ...MIRRORED, deviceClass: "blind", gateway, onSend }),
  );

  expect(rig.run({ devices }, "close_cover")).toMatchObject({
    state: "verified",
    message: "15 of 15 are done.",
  });
  expect(rig.sent).toHaveLength(sends);
});

test("4: an unavailable plug fails as offline", () => {
  const rig = createRig();
  const receipt = rig.run(rig.add("switch.plug", "unavailable", MIRRORED), "turn_on");

  expect(receipt).toMatchObject({ state: "failed", reason: "offline", attempts: 0 });
  expect(receipt.message).toContain("it is offline");
  expect(rig.sent).toEqual([]);
});

test.each([
  [72, 70, "verified"],
  [255, 254, "verified"],
  [72, 20, "failed"],
])("5: a dimmer set to %i that reports %i is %s, after one send", (brightness, shown, state) => {
  const rig = createRig();
  const onSend = (_, report) => report({ brightness: shown }, 50);
  const dimmer = rig.add("light.dimmer", "on", { attributes: { brightness: 150 }, onSend });

  expect(rig.run(dimmer, "turn_on", { brightness })).toMatchObject({
    state,
    attempts: 1,
    evidence: { value: { brightness: shown } },
  });
});

test.each([
  ["at once", 20],
  ["at the end", 5000],
])("6: off with a 5 s fade that is reported %s, then on after 1 s, ends on", (_, reportedAfter) => {
  const rig = createRig();
  let cancel;
  const onSend = (order, report) => {
    cancel?.();
    cancel = obeys(order.params.transition ? reportedAfter : 20)(order, report);
  };
  const lamp = rig.add("light.lamp", "on", { ...MIRRORED, live: true, onSend });
  const off = rig.ask(lamp, "turn_off", { transition: 5 });
  rig.wait(1000);

  expect(rig.run(lamp, "turn_on").state).toBe("verified");
  expect(off().state).toBe("superseded");
  expect(rig.sent).toMatchObject([{ command: "turn_off" }, { command: "turn_on", at: 1000 }]);
});

test("7: a cover that travels for 25 s is sent one command, and verified on arrival", () => {
  const rig = createRig();
  const receipt = rig.ask(
    rig.add("cover.slow", "closed", { deviceClass: "blind", onSend: travels(25_000) }),
    "open_cover",
  );
  rig.wait(24_999);
  expect(receipt().final).toBe(false);
  rig.wait(1);
  expect(receipt()).toMatchObject({
    state: "verified",
    attempts: 1,
    readings: [{ value: { state: "opening" } }],
  });
});

test.each([
  ["stays opening", {}],
  ["stops part way", { state: "open", current_position: 40 }],
])("7: a cover that %s has stalled", (_, end) => {
  const rig = createRig();
  const onSend = (_, report) => {
    report("opening", 100);
    report(end, 9000);
  };
  const cover = rig.add("cover.stuck", "closed", {
    ...MIRRORED,
    deviceClass: "blind",
    attributes: { current_position: 0 },
    onSend,
  });

  expect(rig.run(cover, "open_cover")).toMatchObject({ state: "failed", reason: "stalled", attempts: 1 });
});

test.each([
  ["verified", travels(8000)],
  ["failed", undefined],
])("8 (P4): a garage is not sent to again after a crash, but read back: %s", (state, onSend) => {
  const rig = createRig();
  const garage = rig.add("cover.garage", "open", { deviceClass: "garage", readable: true, onSend });
  const receipt = rig.ask(garage, "close_cover", {}, { requester: owner });
  rig.wait(50);
  rig.restart(10_000);
  rig.wait(120_000);

  expect(receipt()).toMatchObject({ state, attempts: 1, evidence: { grade: "device" } });
  expect(rig.commandsSent()).toEqual(["close_cover"]);
});

test("9: a thermostat that shows off and then heats again is corrected, and listeners are told", () => {
  const rig = createRig();
  const onSend = (_, report) => {
    report("off", 50);
    report("heat", 60_000);
  };
  const thermostat = rig.add("climate.hall", "heat", {
    ...MIRRORED,
    attributes: { hvac_modes: ["off", "heat"] },
    onSend,
  });
  rig.run(thermostat, "set_hvac_mode", { hvac_mode: "off" });

  expect(rig.heard.filter(({ final }) => final)).toMatchObject([
    { id: "r1", state: "verified", revision: 1 },
    { id: "r1", state: "uncertain", reason: "reverted", revision: 2, evidence: { value: { state: "heat" } } },
  ]);
  expect(rig.sent).toHaveLength(1);
});
