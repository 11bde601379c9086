import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, mqtt, obeys, owner } from "../support/rig.ts";

function withDoor(options) {
  const rig = createRig(options);
  return { rig, door: rig.add("lock.door", "locked", { name: "Front door", onSend: obeys() }) };
}

describe("P5: nothing guarded runs without a decision or a grant", () => {
  test("an unlock is held, and runs once when an adult approves", () => {
    const { rig, door } = withDoor();
    const receipt = rig.ask(door, "unlock");
    rig.wait(60_000);
    const [approval] = rig.hub.approvals(owner);
    expect(approval).toMatchObject({
      receipt_id: "r1",
      what: "Unlock Front door",
      risk: "guarded",
      expires_at: "2030-01-01T00:02:00.000Z",
    });
    expect([receipt().state, rig.sent]).toEqual(["held", []]);

    rig.decide("approve", rig.person("adult"));
    rig.wait(100);
    expect(receipt()).toMatchObject({ state: "verified", attempts: 1 });
    expect(() => rig.hub.decide(owner, approval.id, { decision: "approve" })).toThrow("no such approval");
    expect(rig.hub.trace(owner, "r1").entries.map(({ text }) => text)).toContain("some adult approved it.");
  });

  test.each(["child", "automation", "agent", "guest"])("a %s cannot approve", (role) => {
    const { rig, door } = withDoor();
    rig.ask(door, "unlock");
    expect(() => rig.decide("approve", rig.person(role))).toThrow("only an owner or an adult");
  });

  test("an adult's own request is its approval, and is recorded as one; a voice is not", () => {
    const { rig, door } = withDoor();
    const adult = rig.person("adult");
    expect(rig.run(door, "unlock", {}, { requester: adult }).state).toBe("verified");
    expect(rig.hub.trace(owner, "r1").entries.find(({ kind }) => kind === "decision").actor).toBe(adult.id);

    const voice = { ...adult, voice: true };
    rig.hub.policy.grant(owner, { requester: adult.id, device: door, command: "unlock" });
    expect(rig.ask(door, "unlock", {}, { requester: voice })().state).toBe("held");
    expect(() => rig.decide("approve", voice)).toThrow("only an owner or an adult");
  });

  test.each([
    [undefined, 120_000],
    [5, 5000],
  ])("with expires_in %s it expires after %i ms, to neither yes nor no", (expiresIn, ms) => {
    const { rig, door } = withDoor();
    const receipt = rig.ask(door, "unlock", {}, { expiresIn });
    rig.wait(ms - 1);
    expect(receipt().state).toBe("held");
    rig.wait(1);
    expect(receipt()).toMatchObject({ state: "expired", reason: "not_decided" });
    expect(rig.ask(door, "unlock")().state).toBe("held");
  });

  test("a denial is remembered briefly, for that exact request only", () => {
    const { rig, door } = withDoor();
    const denied = rig.ask(door, "unlock");
    rig.decide("deny");
    expect([denied(), rig.ask(door, "unlock")()]).toMatchObject(
      Array(2).fill({ state: "refused", reason: "denied" }),
    );
    expect(rig.ask(door, "unlock", {}, { requester: rig.person("child") })().state).toBe("held");
    rig.wait(60_000);
    expect(rig.ask(door, "unlock")().state).toBe("held");
  });

  test("pending requests are capped per requester", () => {
    const { rig, door } = withDoor();
    const states = Array.from({ length: 11 }, () => rig.ask(door, "unlock")().reason);
    expect(states).toEqual([...Array(10).fill(null), "too_many_pending"]);
    expect(rig.ask(door, "unlock", {}, { requester: rig.person("child") })().state).toBe("held");
  });

  test("a grant covers one requester, device and command, outlives a restart, and shows in the trace", () => {
    const { rig, door } = withDoor();
    const grant = rig.hub.policy.grant(owner, { requester: "mqtt", device: door, command: "unlock" });
    expect(grant.warning).toContain("Anyone who can publish");
    rig.restart();
    expect(rig.run(door, "unlock").state).toBe("verified");
    expect(rig.hub.trace(owner, "r1").entries[0].kind).toBe("policy");
    expect(rig.ask(rig.add("lock.other", "locked"), "unlock")().state).toBe("held");
    expect(rig.ask(door, "unlock", {}, { requester: rig.person("automation") })().state).toBe("held");
  });

  test.each([
    ["mqtt", () => mqtt, true],
    ["an add-on", (hub) => hub.requesterOf({ user: "nobody's" }), false],
    ["Home Assistant", (hub) => hub.requesterOf({}), false],
  ])("of the shared requesters, only mqtt is put down to the broker: %s", (_, requesterIn, isBroker) => {
    const { rig, door } = withDoor();
    const requester = requesterIn(rig.hub);
    rig.ask(door, "unlock", {}, { requester });
    const [{ why }] = rig.hub.approvals(owner);
    const { warning } = rig.hub.policy.grant(owner, {
      requester: requester.id,
      device: door,
      command: "unlock",
    });
    expect(why).toContain(`It came from ${requester.name}`);
    expect([why, warning].map((text) => text.includes("broker"))).toEqual([isBroker, isBroker]);
  });

  test("the gate is asked again before each send", () => {
    const { rig, door } = withDoor();
    const grant = rig.hub.policy.grant(owner, { requester: "mqtt", device: door, command: "unlock" });
    rig.reports.disconnected("restarting");
    const unlock = rig.ask(door, "unlock");
    rig.hub.policy.revokeGrant(owner, grant.id);
    rig.reports.connected();
    rig.wait();
    expect(unlock()).toMatchObject({ state: "cancelled", reason: "not_permitted" });

    const relay = rig.add("switch.relay", "off", { onSend: missesFirst(1) });
    rig.ask(relay, "turn_on");
    rig.hub.policy.classify(owner, { device: relay, command: null, risk: "guarded" });
    rig.wait(60_000);
    expect(rig.commandsSent()).toEqual(["turn_on"]);
  });

  test("an approval does not cover a script that was edited since it was shown", () => {
    const { rig, door } = withDoor();
    const script = rig.add("script.night", "off", {
      ...MIRRORED,
      contents: { type: "script", effects: ["unknown"] },
    });
    const receipt = rig.ask(script, "turn_on");
    rig.add(script, "off", {
      ...MIRRORED,
      contents: { type: "script", effects: [{ route: door, command: "unlock" }] },
    });
    rig.decide();
    expect([receipt().reason, rig.sent]).toEqual(["not_permitted", []]);
  });

  test("one guarded member holds the whole request, under one approval", () => {
    const rig = createRig();
    const devices = [
      rig.add("cover.blind", "closed", { deviceClass: "blind" }),
      rig.add("cover.door", "closed", { deviceClass: "door" }),
    ];
    expect(rig.ask({ devices }, "open_cover")().state).toBe("held");
    expect(rig.hub.approvals(owner)).toMatchObject([{ what: "Open cover.door; Open cover.blind" }]);
    rig.decide();
    expect(rig.sent).toHaveLength(2);
  });
});

describe("risk is the worst that could happen", () => {
  const riskOf = (rig, id, command) => rig.hub.device(owner, id).risks[command];

  test.each([
    ["cover", "blind", "open_cover", "routine"],
    ["cover", undefined, "open_cover", "guarded"],
    ["cover", "garage", "close_cover", "guarded"],
    ["cover", "gate", "toggle", "guarded"],
    ["cover", "garage", "set_cover_position", "guarded"],
    ["cover", "garage", "stop_cover", "routine"],
    ["lock", undefined, "lock", "routine"],
    ["alarm_control_panel", undefined, "alarm_disarm", "guarded"],
    ["button", undefined, "press", "guarded"],
    ["script", undefined, "turn_on", "guarded"],
    ["scene", undefined, "turn_on", "guarded"],
  ])("%s (%s) %s is %s", (kind, deviceClass, command, risk) => {
    const rig = createRig();
    expect(riskOf(rig, rig.add(`${kind}.x`, "unknown", { deviceClass }), command)).toBe(risk);
  });

  test("arming for home is a way to disarm a house that is armed for away", () => {
    const rig = createRig();
    const alarm = rig.add("alarm_control_panel.house", "disarmed", { attributes: { supported_features: 3 } });
    expect(riskOf(rig, alarm, "alarm_arm_home")).toBe("routine");
    rig.report(alarm, "armed_away");
    expect(riskOf(rig, alarm, "alarm_arm_home")).toBe("guarded");
  });

  test("a script has the risk of its contents, through other scripts and in a circle", () => {
    const { rig, door } = withDoor();
    const script = (id, ...effects) => rig.add(id, "off", { contents: { type: "script", effects } });
    const outer = script("script.outer", { route: "script.inner", command: "turn_on" });
    script("script.inner", { route: outer, command: "turn_on" }, { route: door, command: "lock" });
    expect(riskOf(rig, outer, "turn_on")).toBe("routine");
    script("script.inner", { route: outer, command: "turn_on" }, { route: door, command: "unlock" });
    expect(riskOf(rig, outer, "turn_on")).toBe("guarded");
  });

  test("an owner's word settles what is unknown, but hides no known effect and lifts nothing external", () => {
    const { rig, door } = withDoor();
    const risks = ["unknown", { route: door, command: "unlock" }, "external"].map((effect, n) => {
      const device = rig.add(`script.s${n}`, "off", { contents: { type: "script", effects: [effect] } });
      rig.hub.policy.classify(owner, { device, command: null, risk: "routine" });
      return riskOf(rig, device, "turn_on");
    });
    expect(risks).toEqual(["routine", "guarded", "external"]);
    expect(() =>
      rig.hub.policy.grant(owner, { requester: "mqtt", device: "script.s2", command: "turn_on" }),
    ).toThrow("every time");
  });

  test("a switch that is really a gate is guarded by every name and route, and after a rename", () => {
    const rig = createRig();
    const gate = rig.add("switch.gate", "off", { identity: "relay" });
    rig.hub.policy.classify(owner, { device: gate, command: "turn_on", risk: "guarded" });
    const group = rig.add("switch.all", "off", { contents: { type: "group", members: [gate] } });
    const renamed = rig.add("switch.renamed", "off", { identity: "relay" });
    for (const [to, command] of [
      [gate, "toggle"],
      [group, "turn_on"],
      [renamed, "turn_on"],
    ]) {
      expect(rig.ask(to, command)().state).toBe("held");
    }
    expect(riskOf(rig, gate, "turn_off")).toBe("routine");
  });

  test("a guarded open cannot be had as a position", () => {
    const rig = createRig();
    const shutter = rig.add("cover.shutter", "closed", { deviceClass: "shutter" });
    rig.hub.policy.classify(owner, { device: shutter, command: "open_cover", risk: "guarded" });
    expect(riskOf(rig, shutter, "set_cover_position")).toBe("guarded");
  });
});

test("P6: what rests on untrusted text is held, even for an owner, and so is whatever it causes", () => {
  const rig = createRig();
  const lamp = rig.add("light.lamp", "off", { onSend: obeys() });
  const first = rig.ask(lamp, "turn_on", {}, { requester: owner, untrusted: ["a calendar invite"] });
  expect(rig.hub.approvals(owner)).toMatchObject([
    { risk: "routine", untrusted_sources: ["a calendar invite"] },
  ]);
  rig.decide();
  const second = rig.ask(lamp, "turn_off", {}, { requester: owner, causes: [first().id] });
  expect(second()).toMatchObject({ state: "held", untrusted_sources: ["a calendar invite"] });
});

describe("roles", () => {
  test.each([
    ["adult", ["light.shown", "light.hidden", "lock.door", "camera.hall", "person.someone"], "verified"],
    ["child", ["light.shown", "light.hidden", "lock.door"], "verified"],
    ["automation", ["light.shown", "light.hidden", "lock.door"], "verified"],
    ["guest", ["light.shown"], "refused"],
  ])("a %s reads %j, and its command is %s", (role, visible, state) => {
    const rig = createRig();
    for (const id of ["light.shown", "light.hidden", "lock.door", "camera.hall", "person.someone"]) {
      rig.add(id, "off", { exposed: id !== "light.hidden", onSend: obeys() });
    }
    const requester = rig.person(role);
    expect(rig.hub.devices(requester).map(({ id }) => id)).toEqual(visible);
    expect(rig.run("light.shown", "turn_on", {}, { requester }).state).toBe(state);
  });

  test("a program with a list of devices reaches no others", () => {
    const rig = createRig();
    const [allowed, other] = ["light.a", "light.b"].map((id) => rig.add(id, "off", { onSend: obeys() }));
    const requester = rig.person("agent", { devices: [allowed] });
    const receipt = rig.run({ devices: [allowed, other] }, "turn_on", {}, { requester });
    expect(receipt.members).toMatchObject([{ state: "verified" }, { state: "refused", reason: "forbidden" }]);
    expect(() => rig.hub.device(requester, other)).toThrow("may not read");
  });

  test("a child reads its own history, and only the shape of where that touches another's", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off");
    const child = rig.person("child");
    rig.ask(lamp, "turn_on", {}, { requester: child });
    rig.run(lamp, "turn_off");
    expect(rig.hub.receipts(child, { limit: 10 })).toMatchObject([{ id: "r1" }]);
    expect(() => rig.hub.receipt(child, "r2")).toThrow("no receipt");
    expect(rig.hub.trace(child, "r1").entries.map(({ actor, words }) => [actor, words !== null])).toEqual([
      [child.id, true],
      ["hub", true],
      ["mqtt", false],
      ["hub", true],
    ]);
  });
});

describe("P10: every requester has a budget", () => {
  const flood = (rig, device, count, requester = mqtt) =>
    Array.from(
      { length: count },
      (_, n) => rig.ask(device, "turn_on", { brightness: n + 1 }, { requester })().reason,
    ).filter((reason) => reason !== "over_budget").length;

  test("one that floods starves nobody else, and its budget comes back", () => {
    const rig = createRig({ commandsPerMinute: 40 });
    const lamp = rig.add("light.lamp", "off", { onSend: obeys() });
    const [program, agent] = [rig.person("automation"), rig.person("agent")];
    expect([flood(rig, lamp, 50, program), flood(rig, lamp, 50, agent), flood(rig, lamp, 1, owner)]).toEqual([
      40, 4, 1,
    ]);
    rig.wait(30_000);
    expect(flood(rig, lamp, 50, program)).toBe(20);
  });

  test("a shared requester is budgeted per device too", () => {
    const rig = createRig({ commandsPerMinute: 40 });
    expect(["light.a", "light.b"].map((id) => flood(rig, rig.add(id, "off"), 50))).toEqual([10, 10]);
  });

  test("merged commands cost nothing, and locking keeps a reserve", () => {
    const { rig, door } = withDoor({ commandsPerMinute: 1 });
    const lamp = rig.add("light.lamp", "off");
    expect([1, 2, 3].map(() => rig.ask(lamp, "turn_on")().final)).toEqual([false, false, false]);
    expect(rig.ask(lamp, "turn_off")().reason).toBe("over_budget");
    expect(rig.run(door, "lock").state).toBe("verified");
  });

  test("a flood of refusals is answered, but does not fill the ledger", () => {
    const rig = createRig();
    const reasons = Array.from({ length: 500 }, () => rig.ask("light.none", "turn_on")().reason);
    expect(new Set(reasons)).toEqual(new Set(["unknown_device"]));
    expect(rig.store.chain.length).toBeLessThan(250);
  });

  test("at a busy gateway, a person goes ahead of a flood", () => {
    const rig = createRig();
    const gateway = { id: "mesh", atOnce: 2, gapMs: 0, readsPerMinute: 0 };
    const lamps = Array.from({ length: 21 }, (_, n) =>
      rig.add(`light.l${n}`, "off", { gateway, onSend: obeys(100) }),
    );
    rig.ask({ devices: lamps.slice(1) }, "turn_on");
    rig.run(lamps[0], "turn_on", {}, { requester: owner });
    expect(rig.sent[2].route).toBe(lamps[0]);
  });
});
