import { describe, expect, test } from "vitest";
import { createRig, obeys, owner } from "../support/rig.ts";
import { createTalk } from "../support/talk.ts";

const SECRET = /secret/i;

/** All that the hub has told the requester, or would if asked. */
function overhear(rig, who) {
  const events = [];
  rig.hub.listen(who, (event) => events.push(event));
  return () => {
    const receipts = rig.hub.receipts(who, { limit: 100 });
    const traces = receipts.map(({ id }) => rig.hub.trace(who, id));
    return JSON.stringify([events, receipts, traces, rig.hub.approvals(who), rig.hub.devices(who)]);
  };
}

const outcomeOf = (work) => {
  try {
    return work();
  } catch ({ reason, message }) {
    return [reason, message];
  }
};

describe.each([
  ["guest", {}],
  ["child", {}],
  ["child", { devices: ["light.own"] }],
  ["agent", {}],
  ["agent", { devices: [] }],
])("to a %s with %j", (role, limit) => {
  test("a device that it may not read is like one that does not exist", () => {
    const id = "light.tracker";
    const answersIf = (exists) => {
      const rig = createRig();
      rig.add("light.own", "off", { onSend: obeys() });
      const contents = { type: "group", members: ["light.own"] };
      const area = { id: "loft", name: "Loft" };
      if (exists) rig.add(id, "on", { name: "Secret", whereabouts: true, contents });
      if (exists) rig.add("light.loft", "on", { name: "Secret", whereabouts: true, area });
      const requester = rig.person(role, limit);
      const all = overhear(rig, requester);
      for (const to of [id, { devices: [id] }, { areas: ["Loft"] }])
        rig.run(to, "turn_on", {}, { requester });
      rig.run(id, "turn_off", {}, { requester, id: "r1" });
      return [
        JSON.parse(all().replace(/[\da-f]{24}/g, "id"), (key, value) =>
          key === "seq" || key === "parents" ? undefined : value,
        ),
        outcomeOf(() => rig.hub.device(requester, id)),
        outcomeOf(() => rig.hub.pictures.assertMayLook(requester, id)),
      ];
    };
    expect(answersIf(true)).toEqual(answersIf(false));
  });
});

describe("a requester with a list of devices is not told", () => {
  function withGroup(kind, members, onSend) {
    const rig = createRig();
    const group = rig.add(`${kind}.all`, "off", {
      contents: { type: "group", members },
      attributes: { entity_id: members },
      onSend,
    });
    const requester = rig.person("child", { devices: [group] });
    return { rig, group, requester, all: overhear(rig, requester) };
  }

  test.each([
    ["verified", "off"],
    ["failed", "unavailable"],
  ])("the members of a group whose command is %s", async (state, second) => {
    const members = ["light.secret_1", "light.secret_2"];
    const { rig, group, requester, all } = withGroup("light", members, () => {
      for (const id of state === "verified" ? members : members.slice(0, 1))
        rig.clock.after(20, () => rig.report(id, "on"));
    });
    rig.add(members[0], "off", { onSend: obeys() });
    rig.add(members[1], second, { onSend: second === "off" ? obeys() : undefined });
    const taken = rig.hub.request({ requester, to: group, command: "turn_on", params: {} });
    rig.wait(300_000);
    const receipt = await taken.ended();
    rig.run({ devices: [group] }, "turn_off", {}, { requester });
    expect(receipt.state).toBe(state);
    expect(JSON.stringify(receipt) + all()).not.toMatch(/secret|\d of \d/i);
    expect(rig.hub.receipt(owner, receipt.id).members.map(({ device }) => device)).toEqual(members);
  });

  test("what a held group would move", () => {
    const { rig, group, requester, all } = withGroup("lock", ["lock.secret"]);
    rig.add("lock.secret", "locked");
    rig.ask(group, "unlock", {}, { requester });
    expect(rig.hub.approvals(requester)).toMatchObject([{ what: "Unlock lock.all" }]);
    expect(all()).not.toMatch(SECRET);
    expect(rig.hub.approvals(owner)[0].what).toMatch(SECRET);
  });

  test.each([
    ["verified", "40"],
    ["failed", "0"],
  ])("the witness of a command that is %s, nor other routes to its device", (state, watts) => {
    const rig = createRig();
    const plug = rig.add("switch.plug", "off", { onSend: obeys() });
    rig.add("switch.secret", "off", { identity: plug });
    const sensor = rig.add("sensor.secret", watts, { attributes: { unit_of_measurement: "secret watts" } });
    rig.hub.monitorSettings.tie(owner, { device: plug, sensor, state: "on", when: { above: 5 }, lag_s: 1 });
    const requester = rig.person("agent", { devices: [plug] });
    const all = overhear(rig, requester);
    expect(rig.run(plug, "turn_on", {}, { requester })).toMatchObject({
      state,
      evidence: { source: sensor },
    });
    expect(all()).not.toMatch(SECRET);
  });

  test("the name or the state of a device that has left its list", async () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { name: "Secret", onSend: obeys() });
    const requester = rig.person("agent", { devices: [lamp] });
    const { id } = rig.run(lamp, "turn_on", {}, { requester });
    const terms = { title: "Light", allowed: [{ device: lamp }], acceptance: [], budget: 1 };
    await rig.finish(rig.hub.tasks.create(requester, terms, 60_000));
    rig.hub.agents.limit(owner, requester.id, { devices: [] });
    const now = rig.hub.agents.find(requester.id);
    expect([rig.hub.receipt(now, id).state, rig.hub.tasks.list(now)]).toEqual(["verified", []]);
    expect(overhear(rig, now)()).not.toMatch(/secret|"on"/i);
  });

  test("which device another agent had read when it set a task", async () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off");
    const [worker, creator] = [{ devices: [lamp] }, { name: "Other" }].map((more) =>
      rig.person("agent", more),
    );
    rig.hub.agents.taint(creator, [rig.add("calendar.secret", "off")]);
    const terms = { title: "Light", allowed: [{ device: lamp }], acceptance: [], budget: 1 };
    const { id } = await rig.finish(rig.hub.tasks.create(creator, terms, 60_000));
    const task = await rig.finish(rig.hub.tasks.accept(worker, id, 60_000));
    expect(JSON.stringify([task, rig.hub.tasks.list(worker), rig.hub.agents.self(worker)])).not.toMatch(
      SECRET,
    );
    expect(rig.ask(lamp, "turn_on", {}, { requester: worker })().state).toBe("held");
  });

  test("by voice, a scene's devices or whether the house has another lock", async () => {
    const talk = createTalk();
    const who = talk.person("child", { devices: ["scene.movie", "lock.front"] });
    talk.devices.get("scene.movie").onSend = () =>
      talk.clock.after(20, () => talk.report("light.desk", "on"));
    expect(await talk.say("activate movie night", { who })).toBe("Movie night is done.");
    const withAnother = await talk.say("is everything locked", { who });
    talk.reports.remove("lock.back");
    expect(await talk.say("is everything locked", { who })).toBe(withAnother);
    expect(withAnother).not.toMatch(/^Yes|there is a lock/i);
  });
});

test("Home Assistant's own agent reaches what is exposed, until an owner gives it a list", () => {
  const rig = createRig();
  rig.add("light.hall", "off", { exposed: true, onSend: obeys() });
  rig.add("switch.freezer", "on", { onSend: obeys() });
  const make = (more) => rig.hub.policy.createToken(owner, { name: "Assist", role: "agent", ...more });
  const namesake = make();
  const { token, requester_id } = make({ exposedOnly: true });
  const agent = () => rig.hub.policy.authenticate(token);
  const reached = () => rig.hub.devices(agent()).map(({ id }) => id);

  expect(requester_id).not.toBe(namesake.requester_id);
  expect(reached()).toEqual(["light.hall"]);
  rig.run("switch.freezer", "turn_off", {}, { requester: agent() });
  expect(rig.sent).toEqual([]);

  rig.hub.agents.limit(owner, requester_id, { devices: ["switch.freezer"] });
  expect(reached()).toEqual(["switch.freezer"]);
  expect(make({ exposedOnly: true }).requester_id).toBe(requester_id);
});
