import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { scratchFolder } from "../support/processes.ts";
import { createDice } from "../support/random.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

const automation = (id) => ({ id, name: id, role: "automation" });
const retried = (rig) => rig.hub.monitorSettings.overview(owner).mending.devices;
const history = (rig, filter, who = owner) => rig.hub.receipts(who, { limit: 1000, ...filter });
const idsOf = (receipts) => receipts.map(({ id }) => id);

/** An entity with a unique id. */
const add = (rig, id, unique, state = "off", more = {}) =>
  rig.add(id, state, { ...MIRRORED, identity: `ha:${unique}`, onSend: obeys(), ...more });

function remove(rig, id) {
  rig.devices.delete(id);
  rig.reports.remove(id);
}

function move(rig, from, to) {
  const device = rig.devices.get(from);
  rig.devices.delete(from);
  rig.devices.set(to, { ...device, route: { ...device.route, id: to } });
}

/** Both take pairs of an old id and a new one. */
const WAYS = {
  "while the hub runs"(rig, ...pairs) {
    for (const [from, to] of pairs) {
      move(rig, from, to);
      rig.reports.remove(from);
      const { route, value } = rig.devices.get(to);
      rig.reports.describe(route);
      rig.reports.observe(to, { value, basis: "standing" });
    }
    rig.wait();
  },
  "while the hub is down"(rig, ...pairs) {
    rig.wait();
    rig.flush();
    for (const [from, to] of pairs) move(rig, from, to);
    rig.restart();
  },
};
const renameNow = WAYS["while the hub runs"];
const swap = (a, b) => [
  [a, `${a}_tmp`],
  [b, a],
  [`${a}_tmp`, b],
];

describe.each(Object.entries(WAYS))("a rename %s", (_, rename) => {
  test("takes the settings along, also over a restart", () => {
    const rig = createRig();
    const [device, sensor] = [add(rig, "switch.pump", "p"), add(rig, "sensor.watts", "w", "0")];
    const { monitorSettings, voice, knowledge, policy } = rig.hub;
    monitorSettings.set(owner, { mending: { devices: [device], areas: [], labels: [] } });
    monitorSettings.tie(owner, { device, sensor, state: "on", when: { above: 5 }, lag_s: 1 });
    monitorSettings.mute(owner, device, { mode: "muted" });
    voice.set(owner, { opened: [device] });
    const sources = [{ device: sensor, when: { above: 5 } }];
    knowledge.set(owner, { questions: [{ id: "runs", name: "Runs?", combine: "any", sources }] });
    policy.classify(owner, { device, command: "turn_on", risk: "guarded" });
    const changes = policy.changes(owner);

    rename(rig, [device, "switch.well"], [sensor, "sensor.power"]);
    rig.restart();
    expect(rig.hub.monitorSettings.overview(owner)).toMatchObject({
      mending: { devices: ["switch.well"] },
      witnesses: [{ device: "switch.well", sensor: "sensor.power" }],
      hushes: [{ device: "switch.well" }],
    });
    expect(rig.hub.voice.overview(owner).opened).toEqual(["switch.well"]);
    expect(rig.hub.knowledge.settings().questions[0].sources[0].device).toBe("sensor.power");
    expect(rig.hub.policy.rules(owner).risks).toMatchObject([{ device: "switch.well" }]);
    expect(rig.hub.policy.changes(owner)).toHaveLength(changes.length);
  });

  test("P5: an automation keeps its grant, and the next with its id has none", () => {
    const rig = createRig();
    add(rig, "lock.door", "d", "locked");
    add(rig, "automation.home", "h", "on");
    add(rig, "automation.other", "o", "on");
    rig.hub.policy.grant(owner, { requester: "automation.home", device: "lock.door", command: "unlock" });
    const first = rig.run("lock.door", "unlock", {}, { requester: automation("automation.home") });

    rename(rig, ["lock.door", "lock.front"], ...swap("automation.home", "automation.other"));
    rig.restart();
    rig.report("lock.front", "locked");
    const unlock = (id) => rig.run("lock.front", "unlock", {}, { requester: automation(id) });
    expect(unlock("automation.home")).toMatchObject({ state: "expired", reason: "not_decided" });
    const second = unlock("automation.other");
    expect(second.state).toBe("verified");
    expect(idsOf(history(rig, { requester: "automation.other" }))).toEqual([second.id, first.id]);
    const policy = rig.hub.trace(owner, second.id).entries.filter(({ kind }) => kind === "policy");
    expect(policy[0].text).toBe("owner set the policy that allows it.");
    expect(policy.at(-1).text).toBe("That policy followed an entity to its new id.");
  });

  test("leaves a token its device, its grant and its receipts, and gives it no other device", () => {
    const rig = createRig();
    add(rig, "lock.shed", "s", "locked");
    add(rig, "lock.front", "f", "locked");
    const { token } = rig.hub.policy.createToken(owner, { name: "a", role: "agent", devices: ["lock.shed"] });
    const agent = () => rig.hub.policy.authenticate(token);
    rig.hub.policy.grant(owner, { requester: agent().id, device: "lock.shed", command: "unlock" });
    const unlock = (id) => rig.run(id, "unlock", {}, { requester: agent() });
    const { id, message } = unlock("lock.shed");

    rename(rig, ...swap("lock.shed", "lock.front"));
    rig.restart();
    expect(rig.hub.receipt(agent(), id)).toMatchObject({ device: "lock.front", message });
    expect(idsOf(history(rig, { device: "lock.front" }, agent()))).toEqual([id]);
    expect(unlock("lock.shed").state).toBe("refused");
    rig.report("lock.front", "locked");
    expect(unlock("lock.front").state).toBe("verified");
  });

  test.each([
    ["a unique id", "ha:new"],
    ["none", "light.hall"],
  ])("gives nothing to an entity with %s that takes the old id", (_, identity) => {
    const rig = createRig();
    add(rig, "light.hall", "old");
    rig.hub.monitorSettings.set(owner, { mending: { devices: ["light.hall"], areas: [], labels: [] } });
    const { id } = rig.run("light.hall", "turn_on");
    rename(rig, ["light.hall", "light.porch"]);
    add(rig, "light.hall", "", "off", { identity });
    expect(retried(rig)).toEqual(["light.porch"]);
    expect(history(rig, { device: "light.hall" })).toEqual([]);
    expect(history(rig, { device: "light.porch" })).toMatchObject([{ id, device: "light.porch" }]);
    expect(rig.hub.causes.why(owner, "light.porch").cause.receipt.id).toBe(id);
  });

  test("keeps a merge, the grants of the merged route, and the order of the rules", () => {
    const rig = createRig();
    add(rig, "switch.gate", "g");
    rig.add("mqtt:gate", "off", { kind: "switch", onSend: obeys() });
    rig.hub.network.merge(owner, "mqtt:gate", "switch.gate");
    rig.hub.policy.classify(owner, { device: "switch.gate", command: null, risk: "routine" });
    rig.hub.policy.classify(owner, { device: "mqtt:gate", command: "turn_on", risk: "guarded" });
    rig.hub.policy.grant(owner, { requester: "mqtt", device: "mqtt:gate", command: "turn_on" });
    rename(rig, ["switch.gate", "switch.drive"]);
    rig.restart();
    expect(rig.hub.policy.rules(owner)).toMatchObject({
      grants: [{ device: "mqtt:gate" }],
      risks: [{ device: "switch.drive" }, { device: "mqtt:gate" }],
    });
    expect(rig.ask("mqtt:gate", "turn_on", {}, { requester: automation("automation.a") })().state).toBe(
      "held",
    );
    rig.ask("switch.drive", "turn_on");
    expect(rig.commandsSent()).toEqual(["turn_on"]);
  });
});

test("what a deleted entity had is kept from the next with its id, and is its own again if it returns", () => {
  const rig = createRig();
  add(rig, "light.hall", "old");
  rig.hub.monitorSettings.set(owner, { mending: { devices: ["light.hall"], areas: [], labels: [] } });
  const { id } = rig.run("light.hall", "turn_on");
  remove(rig, "light.hall");
  add(rig, "light.hall", "new");
  expect(retried(rig)).toEqual(["light.hall~1"]);
  expect(history(rig, { device: "light.hall" })).toEqual([]);
  add(rig, "light.hall_2", "old");
  expect(retried(rig)).toEqual(["light.hall_2"]);
  expect(idsOf(history(rig, { device: "light.hall_2" }))).toEqual([id]);
});

test("an entity that gains a unique id keeps what it had", () => {
  const rig = createRig();
  rig.add("light.hall", "off", { onSend: obeys() });
  rig.hub.monitorSettings.set(owner, { mending: { devices: ["light.hall"], areas: [], labels: [] } });
  const { id } = rig.run("light.hall", "turn_on");
  add(rig, "light.hall", "h");
  renameNow(rig, ["light.hall", "light.porch"]);
  expect(retried(rig)).toEqual(["light.porch"]);
  expect(idsOf(history(rig, { device: "light.porch" }))).toEqual([id]);
});

test("a rule that still names an id from before the hub followed renames is put right", () => {
  const rig = createRig();
  add(rig, "lock.door", "d", "locked");
  rig.hub.policy.grant(owner, { requester: "mqtt", device: "lock.door", command: "unlock" });
  rig.wait();
  rig.store.notes["entity:ha:d"] = rig.store.notes["holder:lock.door"] = null;
  move(rig, "lock.door", "lock.front");
  rig.restart();
  expect(rig.hub.policy.rules(owner).grants).toMatchObject([{ device: "lock.front" }]);
});

test("P5: a command that waits for approval does not reach the entity that takes its id", () => {
  const rig = createRig();
  add(rig, "lock.shed", "s", "locked");
  add(rig, "lock.front", "f", "locked");
  const receipt = rig.ask("lock.shed", "unlock");
  renameNow(rig, ...swap("lock.shed", "lock.front"));
  expect(receipt()).toMatchObject({ state: "cancelled", device: "lock.front" });
  expect([rig.hub.approvals(owner), rig.sent]).toEqual([[], []]);
});

describe("the household follows a rename once", () => {
  function withSetting() {
    const rig = createRig();
    add(rig, "light.a", "a");
    rig.hub.monitorSettings.set(owner, { mending: { devices: ["light.a"], areas: [], labels: [] } });
    return { rig, id: rig.run("light.a", "turn_on").id };
  }

  test("if the hub crashes before it has noted it", () => {
    const { rig, id } = withSetting();
    const before = structuredClone(rig.store.notes);
    renameNow(rig, ["light.a", "light.b"]);
    rig.store.notes = before;
    rig.restart();
    expect(retried(rig)).toEqual(["light.b"]);
    expect(idsOf(history(rig, { device: "light.b" }))).toEqual([id]);
  });

  test("if the disk is full at first", () => {
    const { rig, id } = withSetting();
    rig.store.failure = new Error("the disk is full");
    renameNow(rig, ["light.a", "light.b"]);
    rig.wait(10_000);
    rig.store.failure = undefined;
    rig.wait(10_000);
    expect(retried(rig)).toEqual(["light.b"]);
    expect(idsOf(history(rig, { device: "light.b" }))).toEqual([id]);
  });
});

test("through any renames, each entity has its own history in order, page by page and sealed too", async () => {
  const folder = openDataFolder(join(scratchFolder(), "data"), (error) => expect.fail(error));
  onTestFinished(folder.close);
  const rig = createRig({ store: folder.store });
  const dice = createDice(7);
  const pick = (items) => items[Number.parseInt(dice.hex(2), 16) % items.length];
  const ids = ["a", "b", "c", "d"].map((name) => `light.${name}`);
  const made = new Map(ids.slice(1).map((id) => [`ha:${add(rig, id, id)}`, []]));
  const present = () => [...rig.devices.keys()];

  for (let round = 0; round < 30; round++) {
    const id = pick(present());
    const { route, value } = rig.devices.get(id);
    rig[pick(["ask", "call"])](id, value.state === "on" ? "turn_off" : "turn_on");
    rig.wait(120_000);
    made.get(route.identity).unshift(history(rig, { limit: 1 })[0].id);
    const [from, to] = [pick(present()), pick(ids)];
    if (from !== to) pick(Object.values(WAYS))(rig, ...(rig.devices.has(to) ? swap(from, to) : [[from, to]]));
    if (round !== 15) continue;
    // One segment's worth of entries, so that the first half can be sealed.
    while (folder.store.head().seq < 4200) {
      for (let n = 0; n < 100; n++) rig.hub.voice.record(owner, { text: "hello", usage: [] });
      rig.wait();
    }
    await folder.store.retention.seal(4097);
  }

  for (const [device, { route }] of rig.devices) {
    const listed = [];
    for (let page = 0; page < 20; page++)
      listed.push(...history(rig, { device, limit: 2, before: listed.at(-1)?.id }));
    expect(idsOf(listed)).toEqual(made.get(route.identity));
    expect(new Set(listed.map((one) => one.device))).toEqual(new Set([device]));
  }
}, 60_000);
