import { describe, expect, test } from "vitest";
import { createRig, missesFirst, obeys, owner } from "../../support/rig.ts";

const LAMP = "light.lamp";
const MINUTE = 60_000;
const TERMS = {
  title: "Light the hall",
  allowed: [{ device: LAMP }],
  acceptance: [{ device: LAMP, when: { is: "on" } }],
  budget: 10,
};

async function atWork({ terms = {}, lamp = {}, by = undefined } = {}) {
  const rig = createRig();
  rig.add(LAMP, "off", { onSend: obeys(), readable: true, ...lamp });
  rig.add("lock.door", "unlocked", { onSend: obeys() });
  const [worker, rival] = [rig.person("agent"), rig.person("agent", { name: "rival" })];

  async function settled(promise) {
    let isOver = false;
    promise.catch(() => {}).then(() => (isOver = true));
    for (let turn = 0; turn < 500 && !isOver; turn++) await rig.wait(10);
    return promise;
  }
  const set = (more = {}, who = owner) =>
    settled(rig.hub.tasks.create(who, { ...TERMS, ...more }, 60 * MINUTE));
  const { id } = await set(terms, by === "worker" ? worker : owner);
  const accept = (who = worker, ms = 10 * MINUTE, task = id) => settled(rig.hub.tasks.accept(who, task, ms));
  function command(requester, name, more = {}, device = LAMP) {
    const receipt = rig.ask(device, name, {}, { requester, ...more });
    rig.wait(20_000);
    return receipt();
  }
  return {
    ...{ rig, worker, rival, id, set, accept, command, settled },
    task: () => rig.hub.tasks.get(owner, id),
    report: (done = true) => settled(rig.hub.tasks.report(worker, id, { done, text: "All done" })),
  };
}

describe("P2: a worker's word", () => {
  test.each([
    ["verified", {}, "turn_on"],
    ["failed", {}, "turn_off"],
    ["uncertain", { echoes: true, readable: false }, "turn_on"],
    ["uncertain", { onSend() {}, onRead: () => undefined }, "turn_on"],
  ])("settles nothing: the task is %s by what the hub reads", async (state, lamp, name) => {
    const { rig, worker, accept, command, report, set, settled } = await atWork({ lamp });
    rig.wait(1000);
    const { id } = await set();
    await accept(worker, MINUTE, id);
    command(worker, name);
    const task = await settled(rig.hub.tasks.report(worker, id, { done: true, text: "All done" }));
    expect(task).toMatchObject({ state, report: { done: true, provenance: "believed" }, lease: null });
    await expect(report()).rejects.toThrow("you hold no lease");
  });
});

describe("P2: a task is not verified", () => {
  test("against its device's witness", async () => {
    const { rig, worker, accept, command, report } = await atWork();
    const sensor = rig.add("sensor.power", "0");
    rig.hub.monitorSettings.tie(owner, { device: LAMP, sensor, state: "on", when: { above: 3 }, lag_s: 1 });
    await accept();
    command(worker, "turn_on");
    expect(await report()).toMatchObject({ state: "failed", findings: [{ grade: "witness" }] });
  });

  test("while its own command is on its way", async () => {
    const { rig, worker, accept, report } = await atWork({ lamp: { onSend: obeys(400) } });
    rig.report(LAMP, "on");
    await accept();
    rig.ask(LAMP, "turn_off", {}, { requester: worker });
    await expect(report()).rejects.toThrow("has not ended yet");
  });

  test("by an old report of a device that does not answer now", async () => {
    const { worker, accept, command, report } = await atWork({ lamp: { onRead: () => undefined } });
    await accept();
    expect(command(worker, "turn_on").state).toBe("verified");
    expect((await report()).state).toBe("uncertain");
  });
});

describe("a lease", () => {
  test("that has lapsed refuses its worker, named or not, and its fence stays refused", async () => {
    const { rig, worker, id, accept, command } = await atWork();
    const { fence } = (await accept(worker, 1000)).lease;
    rig.wait(1001);
    expect(command(worker, "turn_on", { task: id, fence }).reason).toBe("stale_fence");
    expect(command(worker, "turn_on").reason).toBe("stale_fence");
    expect((await accept()).lease.fence).toBeGreaterThan(fence);
    expect(command(worker, "turn_on", { task: id, fence }).reason).toBe("stale_fence");
    expect(rig.sent).toEqual([]);
    expect(command(worker, "turn_on")).toMatchObject({ state: "verified", task: id });
  });

  test("is asked for again before each send", async () => {
    const { rig, worker, accept, command } = await atWork({ lamp: { onSend: missesFirst(1) } });
    await accept(worker, 100);
    expect(command(worker, "turn_on").state).not.toBe("verified");
    expect(rig.sent).toHaveLength(1);
  });

  test("keeps its fence when renewed, and goes to another only once it has lapsed", async () => {
    const { rig, worker, rival, id, set, accept, command } = await atWork();
    const { fence } = (await accept()).lease;
    expect((await accept()).lease.fence).toBe(fence);
    await expect(accept(rival)).rejects.toThrow("leased");
    await expect(accept(rival, MINUTE, (await set()).id)).rejects.toThrow("leased");
    expect(command(rival, "turn_on").reason).toBe("leased");
    expect(command(rival, "turn_on", { task: id, fence }).reason).toBe("stale_fence");
    rig.wait(10 * MINUTE);
    await accept(rival);
    expect(command(worker, "turn_on").reason).toBe("leased");
  });

  test.each([
    ["owner", "refused"],
    ["worker", "verified"],
  ])("on a task that the %s set leaves an automation's command %s", async (by, state) => {
    const { rig, accept } = await atWork({ by });
    await accept();
    expect(rig.run(LAMP, "turn_on").state).toBe(state);
  });

  test("keeps nobody from locking", async () => {
    const { rival, accept, command } = await atWork({ terms: { allowed: [{ device: "lock.door" }] } });
    await accept();
    expect(command(rival, "lock", {}, "lock.door").state).toBe("verified");
  });

  test("is overridden by a person, for good", async () => {
    const { rig, worker, id, set, accept, command, task } = await atWork({
      lamp: { onSend: missesFirst(1) },
    });
    await accept();
    rig.ask(LAMP, "turn_on", {}, { requester: worker });
    expect(command(owner, "turn_off").state).toBe("verified");
    expect(task()).toMatchObject({ state: "overridden", ended_by: "owner" });
    expect(command(worker, "turn_on", { task: id }).reason).toBe("stale_fence");
    expect(command(worker, "turn_on").reason).toBe("stale_fence");
    await expect(accept()).rejects.toThrow("has ended");
    await expect(accept(worker, MINUTE, (await set({}, worker)).id)).rejects.toThrow(
      "a person has just taken",
    );
    expect(rig.commandsSent()).toEqual(["turn_on", "turn_off"]);
  });

  test("that an agent gave itself makes way for a person's task", async () => {
    const { rival, set, accept, task } = await atWork({ by: "worker" });
    await accept();
    await accept(rival, MINUTE, (await set()).id);
    expect(task().state).toBe("overridden");
  });

  test("is overridden by a person's call in Home Assistant, and not by an automation's", async () => {
    const { rig, accept, task } = await atWork();
    rig.hub.policy.meetUsers([{ id: "u1", name: "Robin", admin: true }], { whole: false });
    await accept();
    rig.call(LAMP, "turn_on");
    expect(task().state).toBe("accepted");
    rig.call(LAMP, "turn_off", {}, { caller: { user: "u1" } });
    expect(task().state).toBe("overridden");
  });
});

describe("a task", () => {
  test("allows only its own actions, and widens no right", async () => {
    const allowed = [{ device: LAMP, commands: ["turn_on"] }, { device: "lock.door" }];
    const { rig, worker, id, accept, command } = await atWork({ terms: { allowed } });
    await expect(accept(rig.person("agent", { devices: [LAMP] }))).rejects.toThrow("there is no task");
    await accept();
    expect(command(worker, "turn_off").reason).toBe("forbidden");
    expect(command(worker, "unlock", { task: id }, "lock.door").state).toBe("held");
  });

  test("P10: pays for repeats and failures, and stops at its budget", async () => {
    const lamp = { onSend: (_, report) => report("off", 20) };
    const { rig, worker, accept, command, task } = await atWork({ terms: { budget: 2 }, lamp });
    await accept();
    expect(command(worker, "turn_on")).toMatchObject({ state: "failed", attempts: 2 });
    expect(task().cost).toEqual({ commands: 1, repeats: 1, failures: 1 });
    expect(command(worker, "turn_on").reason).toBe("over_budget");
    expect(rig.sent).toHaveLength(2);
  });

  test("that is cancelled takes its held commands with it", async () => {
    const { rig, worker, id, accept, settled } = await atWork({
      terms: { allowed: [{ device: "lock.door" }] },
    });
    await accept();
    const held = rig.ask("lock.door", "unlock", {}, { requester: worker });
    await expect(rig.hub.tasks.cancel(worker, id)).rejects.toThrow("only an adult");
    await settled(rig.hub.tasks.cancel(owner, id));
    expect([held().state, rig.hub.approvals(owner)]).toEqual(["cancelled", []]);
  });

  test("outlives a restart with its cost and its deadline, but not its lease", async () => {
    const { rig, worker, accept, command, task } = await atWork();
    await accept();
    command(worker, "turn_on");
    rig.restart();
    expect(task()).toMatchObject({ state: "accepted", lease: null, cost: { commands: 1 } });
    expect(command(worker, "turn_off").reason).toBe("stale_fence");
    rig.wait(60 * MINUTE);
    expect(task().state).toBe("expired");
  });

  test("P6: from an agent that has read outsiders' text taints its worker", async () => {
    const { rig, worker, rival, set, accept, command } = await atWork();
    rig.hub.agents.taint(rival, ["calendar.family"]);
    await accept(worker, MINUTE, (await set({}, rival)).id);
    expect(command(worker, "turn_on")).toMatchObject({
      state: "held",
      untrusted_sources: ["calendar.family"],
    });
  });
});

describe("the state that a task wants", () => {
  const wanting = (when, device = LAMP) => ({ acceptance: [{ device, when }] });

  test.each(["Off", " OFF "])("may be written as %j", async (is) => {
    const { accept, command, worker, report } = await atWork({ terms: wanting({ is }) });
    await accept();
    command(worker, "turn_off");
    expect(await report()).toMatchObject({ state: "verified", ...wanting({ is: "off" }) });
  });

  test.each([{ is: "dark" }, { is: "unavailable" }, { above: 3 }])("is refused as %j", async (when) => {
    const { set } = await atWork();
    await expect(set(wanting(when))).rejects.toMatchObject({ reason: "bad_request" });
  });
});
