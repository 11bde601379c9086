/** Commands that meet each other, an edit or a restart at an awkward moment. */
import { expect, test } from "vitest";
import { createRig, MIRRORED, mqtt, obeys, owner } from "../support/rig.ts";

test("P5: a scene that is edited while it is held does only what was shown", () => {
  const rig = createRig();
  const [shed, front] = ["lock.shed", "lock.front"].map((id) =>
    rig.add(id, "locked", { ...MIRRORED, onSend: obeys() }),
  );
  const unlocking = (...locks) => ({
    type: "scene",
    effects: locks.map((route) => ({ route, command: "unlock" })),
  });
  const scene = rig.add("scene.work", "unknown", { ...MIRRORED, contents: unlocking(shed) });
  rig.ask(scene, "turn_on");
  rig.reports.describe({ ...rig.devices.get(scene).route, contents: unlocking(shed, front) });
  rig.decide();
  expect(rig.sent).toMatchObject([{ route: shed, command: "unlock" }]);
});

test("P5: a guarded group is guarded in a list, and inside another group", () => {
  const rig = createRig();
  const groupOf = (id, member) => rig.add(id, "off", { contents: { type: "group", members: [member] } });
  const inner = groupOf("switch.inner", rig.add("switch.pump", "off"));
  rig.hub.policy.classify(owner, { device: inner, command: null, risk: "guarded" });
  const targets = [{ devices: [inner] }, groupOf("switch.outer", inner)];
  expect(targets.map((to) => rig.ask(to, "turn_on")().state)).toEqual(["held", "held"]);
});

test("P4: a command from before a restart makes way for one that was asked since", () => {
  const rig = createRig();
  const door = rig.add("lock.door", "locked");
  const older = rig.ask(door, "unlock", {}, { requester: owner });
  rig.restart(1000, { connected: false });
  rig.ask(door, "lock");
  rig.reports.connected();
  rig.wait(10);
  expect([older().state, rig.commandsSent()]).toEqual(["superseded", ["unlock", "lock"]]);
});

test("a command that has run out of sends does not swallow an equal one", () => {
  const rig = createRig();
  const blind = rig.add("cover.blind", "opening", { deviceClass: "blind" });
  rig.ask(blind, "stop_cover");
  rig.wait(6000);
  rig.ask(blind, "stop_cover");
  expect(rig.commandsSent()).toEqual(["stop_cover", "stop_cover"]);
});

test("P2: a door is not 'already locked' while an unlock may still land", () => {
  const rig = createRig();
  const onSend = ({ command }, report) => command === "unlock" && report("unlocked", 8000);
  const door = rig.add("lock.door", "locked", { ...MIRRORED, onSend });
  rig.ask(door, "unlock", {}, { requester: owner });
  const { id } = rig.run(door, "lock");
  expect(rig.heard.filter((one) => one.id === id && one.final).map(({ state }) => state)).toEqual(["failed"]);
});

test("P2: one new item verifies only one of two commands that asked for it", () => {
  const rig = createRig();
  const items = [{ summary: "milk", status: "needs_action" }];
  const onSend = (_, report) => rig.sent.length === 2 && report({ state: "1", items }, 20);
  const list = rig.add("todo.shop", "0", {
    ...MIRRORED,
    attributes: { supported_features: 7, items: [] },
    onSend,
  });
  const receipts = [1, 2].map(() => rig.ask(list, "add_item", { item: "milk" }));
  rig.wait(100_000);
  expect(receipts.map((receipt) => receipt().state)).toEqual(["uncertain", "verified"]);
});

test("P2: a cover that only reports positions has stopped when they stop changing", () => {
  const rig = createRig();
  const blind = rig.add("cover.blind", "open", {
    deviceClass: "blind",
    attributes: { current_position: 90 },
  });
  const receipt = rig.ask(blind, "stop_cover");
  for (const current_position of [80, 70, 60, 50]) {
    rig.report(blind, { current_position });
    rig.wait(1000);
    expect(receipt().final).toBe(false);
  }
  rig.wait(2000);
  expect(receipt().state).toBe("verified");
});

test("a long line at a gateway empties when all of it goes offline", () => {
  const rig = createRig({ commandsPerMinute: 10_000 });
  const gateway = { id: "radio", atOnce: 10, gapMs: 0, busyWhileMoving: false, readsPerMinute: 60 };
  const plugs = Array.from({ length: 2000 }, (_, n) =>
    rig.add(`switch.s${n}`, "off", { ...MIRRORED, gateway }),
  );
  const receipts = [plugs.slice(0, 1000), plugs.slice(1000)].map((devices) =>
    rig.ask({ devices }, "turn_on", {}, { requester: owner }),
  );
  for (const plug of plugs) rig.report(plug, "unavailable");
  rig.wait(100_000);
  expect(receipts.map((receipt) => receipt().state)).toEqual(["failed", "failed"]);
});

test("P10: neither equal requests nor unknown members write past the budget", () => {
  const rig = createRig({ commandsPerMinute: 10 });
  const plug = rig.add("switch.plug", "off");
  const devices = Array.from({ length: 1000 }, (_, n) => `switch.none${n}`);
  expect(rig.ask({ devices }, "turn_on")().reason).toBe("over_budget");
  for (let n = 0; n < 5000; n++)
    rig.hub.request({ requester: mqtt, to: plug, command: "turn_on", params: {} });
  rig.wait(1);
  expect(rig.store.chain.length).toBeLessThan(400);
});

test("a code among a script's variables is sent, and neither shown nor recorded", () => {
  const rig = createRig();
  const receipt = rig.ask(rig.add("script.disarm", "off", MIRRORED), "turn_on", {
    variables: { alarm_code: "x4711", zone: 2 },
  });
  rig.decide();
  expect(receipt().params).toEqual({ variables: { alarm_code: "***", zone: 2 } });
  expect([rig.sent, rig.store.chain].map((data) => JSON.stringify(data).includes("x4711"))).toEqual([
    true,
    false,
  ]);
});

test("P2: an echo that comes late and twice is not taken for the answer to a read", () => {
  const rig = createRig();
  const onSend = (_, report) => [1002, 1002].map((ms) => report("on", ms));
  const plug = rig.add("switch.plug", "off", {
    echoes: true,
    readable: true,
    onSend,
    onRead: () => ({ state: "off" }),
  });
  rig.ask(plug, "turn_on");
  rig.wait(1100);
  expect(rig.heard.filter(({ state }) => state === "verified")).toEqual([]);
});
