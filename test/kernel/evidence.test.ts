import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, obeys, owner } from "../support/rig.ts";

describe("P2: verified needs evidence", () => {
  test("a device's own report is evidence, and takes two commits", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { name: "Desk lamp", onSend: obeys() });
    const before = rig.store.commits;
    const receipt = rig.run(lamp, "turn_on");

    expect(receipt).toMatchObject({ state: "verified", final: true, revision: 1, reason: null, attempts: 1 });
    expect(receipt.evidence).toEqual({
      provenance: "attested",
      grade: "device",
      source: lamp,
      value: { state: "on" },
      at: "2030-01-01T00:00:00.020Z",
    });
    expect(receipt.history.map(({ state }) => state)).toEqual([
      "requested",
      "admitted",
      "started",
      "completed",
      "verified",
    ]);
    expect(rig.store.commits - before).toBe(2);
  });

  test("an acknowledgement is not, nor is a state from before the send", () => {
    const rig = createRig();
    expect(rig.run(rig.add("light.lamp", "on"), "turn_on")).toMatchObject({
      state: "uncertain",
      reason: "already",
      evidence: null,
    });
  });

  test("a retained message is not", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", {
      onSend: () => rig.clock.after(10, () => rig.report(lamp, "on", "stale")),
    });
    expect(rig.run(lamp, "turn_on").state).toBe("uncertain");
  });

  test.each([
    ["a known echo", { echoes: true }],
    ["an assumed state", { ...MIRRORED, grade: undefined, echoes: true }],
    ["a controller's known echo", { ...MIRRORED, echoes: true }],
  ])("%s is not", (_, route) => {
    const rig = createRig();
    const receipt = rig.run(rig.add("switch.echo", "off", { ...route, onSend: obeys() }), "turn_on");
    expect(receipt).toMatchObject({ state: "uncertain", reason: "echo", attempts: 1 });
  });

  test.each([
    ["on", "verified"],
    ["off", "failed"],
  ])("behind an echo, a real read that finds it %s makes it %s", (truth, state) => {
    const rig = createRig();
    const relay = rig.add("switch.echo", "off", {
      echoes: true,
      readable: true,
      onSend: obeys(),
      onRead: () => truth,
    });
    expect(rig.run(relay, "turn_on")).toMatchObject({
      state,
      evidence: { grade: "device", value: { state: truth } },
    });
  });

  test("an echo so late that it looks like the answer to a read is still not evidence", () => {
    const rig = createRig();
    const relay = rig.add("switch.echo", "off", {
      echoes: true,
      readable: true,
      onSend: obeys(1200),
      onRead: () => undefined,
    });
    rig.ask(relay, "turn_on");
    rig.wait(1300);
    expect(rig.reads).not.toEqual([]);
    expect(rig.heard.filter(({ final }) => final)).toEqual([]);
  });

  test("a press cannot be seen, and is sent once", () => {
    const rig = createRig();
    const receipt = rig.run(rig.add("button.bell", "unknown", MIRRORED), "press", {}, { requester: owner });
    expect(receipt).toMatchObject({ state: "uncertain", reason: "unobservable", attempts: 1 });
  });
});

test("P1: a retained or echoed state is believed, and a report is attested", () => {
  const rig = createRig();
  const provenanceOf = (id) => rig.hub.device(owner, id).reading.provenance;
  const lamp = rig.add("light.lamp", "on");
  expect(provenanceOf(lamp)).toBe("attested");
  rig.report(lamp, "on", "stale");
  expect(provenanceOf(lamp)).toBe("believed");
  expect(provenanceOf(rig.add("switch.echo", "on", { echoes: true }))).toBe("believed");
});

test("P11: the message is rendered from the reading, and a name stays text", () => {
  const rig = createRig();
  const lamp = rig.add("light.lamp", "off", {
    name: "{shown} $& lamp",
    onSend: (_, report) => report({ state: "on", brightness: 70 }),
  });
  expect(rig.run(lamp, "turn_on", { brightness: 72 }).message).toBe("{shown} $& lamp is on, brightness 70.");
});

describe("a device that can be looked at gets a definite answer", () => {
  test("a controller that still shows the old state means failed", () => {
    const rig = createRig();
    const receipt = rig.run(rig.add("light.lamp", "off", MIRRORED), "turn_on");
    expect(receipt).toMatchObject({
      state: "failed",
      reason: "wrong_state",
      attempts: 5,
      evidence: { grade: "controller" },
    });
  });

  test("a state that already stands on a live link is sent anyway, and verifies as such", () => {
    const rig = createRig();
    const receipt = rig.ask(rig.add("light.lamp", "on", { ...MIRRORED, live: true }), "turn_on");
    rig.wait(20);
    expect(receipt()).toMatchObject({
      state: "verified",
      reason: "already",
      attempts: 1,
      evidence: { grade: "controller" },
    });
  });

  test("but not if the send itself went wrong", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "on", {
      ...MIRRORED,
      handover: { result: "unknown", detail: "No route to host" },
    });
    const receipt = rig.run(lamp, "turn_on");
    expect(receipt.state).toBe("uncertain");
    expect(receipt.message).toContain("No route to host");
  });

  test("a device that reports only when asked is asked before it is sent to again", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { readable: true, onRead: () => "on" });
    expect(rig.run(lamp, "turn_on")).toMatchObject({ state: "verified", attempts: 1 });
  });

  test("a jam fails at once, and is not tried again", () => {
    const rig = createRig();
    const receipt = rig.ask(
      rig.add("lock.door", "unlocked", { onSend: (_, report) => report("jammed", 900) }),
      "lock",
    );
    rig.wait(900);
    expect(receipt()).toMatchObject({ state: "failed", reason: "fault", attempts: 1 });
  });

  test("a call that is turned down fails with the reason", () => {
    const rig = createRig();
    const lock = rig.add("lock.door", "unlocked", {
      ...MIRRORED,
      handover: { result: "rejected", detail: "A code is needed" },
    });
    expect(rig.run(lock, "lock")).toMatchObject({
      state: "failed",
      reason: "rejected",
      attempts: 1,
      message: expect.stringContaining("A code is needed"),
    });
  });

  test("one that goes offline after the send is uncertain", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", {
      ...MIRRORED,
      onSend: (_, report) => report("unavailable", 50),
    });
    expect(rig.run(lamp, "turn_on")).toMatchObject({ state: "uncertain", reason: "offline", attempts: 1 });
  });
});

describe("reads", () => {
  test("spare a sleeping device", () => {
    const rig = createRig();
    rig.run(rig.add("light.lamp", "off", { readable: true, sleeps: true }), "turn_on");
    expect(rig.reads).toEqual([]);
  });

  test("have a budget per gateway", () => {
    const rig = createRig();
    const gateway = { id: "mesh", atOnce: 10, gapMs: 0, readsPerMinute: 3 };
    for (const id of ["light.a", "light.b"])
      rig.ask(rig.add(id, "off", { readable: true, gateway }), "turn_on");
    rig.wait(15_000);
    expect(rig.reads).toHaveLength(3);
  });
});

describe("the settle window", () => {
  test("a late arrival revises the outcome", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { ...MIRRORED, onSend: missesFirst(4, obeys(15_000)) });
    rig.run(lamp, "turn_on");
    expect(rig.heard.filter(({ final }) => final)).toMatchObject([
      { state: "failed", revision: 1 },
      { state: "verified", reason: "late", revision: 2 },
    ]);
  });

  test("after it, the outcome stands", () => {
    const rig = createRig();
    const receipt = rig.run(rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys(100_000) }), "turn_on");
    expect(receipt).toMatchObject({ state: "failed", revision: 1 });
  });

  test("a lamp that is switched off by hand keeps its receipt, and is left alone", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys() });
    rig.clock.after(2000, () => rig.report(lamp, "off"));
    expect(rig.run(lamp, "turn_on")).toMatchObject({ state: "verified", revision: 1, attempts: 1 });
  });

  test("a device that falls back is not blamed for someone else's call", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { ...MIRRORED, fallsBack: true, onSend: obeys() });
    rig.clock.after(2000, () =>
      rig.reports.called({ route: lamp, command: "turn_off", params: {}, caller: {}, run: "a run" }),
    );
    rig.clock.after(2050, () => rig.report(lamp, "off"));
    expect(rig.run(lamp, "turn_on")).toMatchObject({ state: "verified", revision: 1 });
  });

  test("a lock that seemed locked already, and then jams, is corrected", () => {
    const rig = createRig();
    const lock = rig.add("lock.door", "locked", {
      ...MIRRORED,
      onSend: (_, report) => report("jammed", 2000),
    });
    expect(rig.run(lock, "lock")).toMatchObject({ state: "failed", reason: "fault", revision: 2 });
  });

  test("a member's correction reaches the whole request", () => {
    const rig = createRig();
    const devices = [
      rig.add("light.a", "off", { onSend: obeys() }),
      rig.add("light.b", "off", { onSend: missesFirst(4, obeys(15_000)) }),
    ];
    expect(rig.run({ devices }, "turn_on")).toMatchObject({
      state: "verified",
      revision: 2,
      message: "2 of 2 are done.",
    });
  });
});
