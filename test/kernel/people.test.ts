import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, mqtt, obeys, owner } from "../support/rig.ts";

const [ADMIN, USER] = [
  { id: "a", name: "Admin", admin: true },
  { id: "u", name: "User", admin: false },
];

const lastWords = (rig, wanted) => JSON.parse(rig.store.chain.findLast(({ kind }) => kind === wanted).words);

describe("people", () => {
  function withUsers() {
    const rig = createRig();
    const meet = (...users) => rig.hub.policy.meetUsers(users, { whole: true });
    meet(ADMIN, USER);
    return {
      rig,
      meet,
      policy: rig.hub.policy,
      roles: () =>
        rig.hub.policy
          .people(owner)
          .map(({ name, role }) => `${name} ${role}`)
          .sort(),
    };
  }

  test("start from Home Assistant's rights and follow them, until an owner gives a role", () => {
    const { rig, meet, policy, roles } = withUsers();
    expect(roles()).toEqual(["Admin owner", "User guest"]);
    meet({ ...ADMIN, admin: false }, { ...USER, admin: true });
    expect(roles()).toEqual(["Admin guest", "User owner"]);
    policy.setPerson(owner, "ha:a", { role: "child" });
    rig.restart();
    const entries = rig.store.chain.length;
    meet(ADMIN, { ...USER, admin: true });
    expect([roles(), rig.store.chain.length]).toEqual([["Admin child", "User owner"], entries]);
  });

  test("leave with their tokens, sessions and grants", () => {
    const { rig, meet, policy } = withUsers();
    policy.setPerson(owner, "ha:u", { role: "child" });
    const { token, requester_id } = policy.createToken(owner, { name: "User", role: "child" });
    policy.grant(owner, {
      requester: requester_id,
      device: rig.add("lock.door", "locked"),
      command: "unlock",
    });
    const session = policy.openSession({ user: "u" }, 1000);
    expect([token, session].map((one) => policy.authenticate(one).id)).toEqual(["ha:u", "ha:u"]);
    meet(ADMIN);
    expect([policy.authenticate(token), policy.authenticate(session), policy.rules(owner).grants]).toEqual([
      undefined,
      undefined,
      [],
    ]);
  });

  test("a session ends on time", () => {
    const { rig, policy } = withUsers();
    const session = policy.openSession({ user: "u" }, 1000);
    rig.wait(1000);
    expect(policy.authenticate(session)).toBeUndefined();
  });

  test("the house never loses its last owner", () => {
    const { meet, policy, roles } = withUsers();
    expect(() => policy.setPerson(owner, "ha:a", { role: "adult" })).toThrow("last owner");
    policy.setPerson(owner, "ha:u", { role: "owner" });
    policy.setPerson(owner, "ha:a", { role: "adult" });
    meet(ADMIN);
    expect(roles()).toEqual(["Admin owner"]);
  });

  test("each change is listed with who made it, and without a secret", () => {
    const { policy } = withUsers();
    const { id } = policy.createToken(policy.personOf("a"), { name: "Flow", role: "automation" });
    policy.revokeToken(owner, id);
    const changes = policy
      .changes(owner)
      .map(({ by, action, list, about }) => `${by} ${action} ${list} ${about}`);
    expect(changes.slice(0, 4)).toEqual([
      "owner drop tokens Flow",
      "owner drop requesters Flow",
      "Admin put tokens Flow",
      "Admin put requesters Flow",
    ]);
    expect(JSON.stringify(policy.changes(owner))).not.toContain("hash");
  });
});

describe("P5: always allowing a requester", () => {
  const always = (rig, who = owner) =>
    rig.hub.decide(who, rig.hub.approvals(owner)[0].id, { decision: "approve", always: true });

  test("covers that requester, device and command, and no other", () => {
    const rig = createRig();
    const [shed, front] = ["lock.shed", "lock.front"].map((id) => rig.add(id, "locked", { onSend: obeys() }));
    rig.ask(shed, "unlock");
    expect(() => always(rig, rig.person("adult"))).toThrow("only an owner");
    always(rig);
    rig.wait(100);
    expect(lastWords(rig, "decision")).toMatchObject({
      provenance: "attested",
      decision: "approve",
      by: "owner",
    });
    const later = [
      [shed, mqtt],
      [front, mqtt],
      [shed, rig.person("child")],
    ];
    expect(later.map(([door, requester]) => rig.run(door, "unlock", {}, { requester }).state)).toEqual([
      "verified",
      "expired",
      "expired",
    ]);
  });

  test("P6: is not offered for what rests on outsiders' text", () => {
    const rig = createRig();
    rig.ask(rig.add("lock.door", "locked"), "unlock", {}, { untrusted: ["an invitation"] });
    expect(rig.hub.approvals(owner)).toMatchObject([
      { grantable: false, untrusted_sources: ["an invitation"] },
    ]);
    expect(() => always(rig)).toThrow("every time");
    expect(rig.sent).toEqual([]);
  });
});

describe("a person settles an uncertain receipt", () => {
  test("as their word, in a new revision that names them", () => {
    const rig = createRig();
    const { id } = rig.run(rig.add("switch.mute", "off"), "turn_on");
    rig.restart();
    rig.hub.settle(rig.person("adult"), id, true);
    rig.wait(1);
    expect(rig.heard.at(-1)).toMatchObject({
      id,
      state: "verified",
      reason: "settled",
      revision: 2,
      message: "some adult says that switch.mute did it.",
      evidence: { grade: "person", provenance: "believed" },
    });
    expect(() => rig.hub.settle(owner, id, false)).toThrow("only an uncertain outcome");
  });

  test("and a reading in the settle window still has the last word", () => {
    const rig = createRig();
    const plug = rig.add("switch.mute", "off");
    const receipt = rig.ask(plug, "turn_on");
    rig.wait(15_000);
    rig.hub.settle(owner, receipt().id, false);
    rig.report(plug, "on");
    rig.wait(1);
    expect(receipt()).toMatchObject({ state: "verified", reason: "late", revision: 3 });
  });

  test("and the request that it is a member of is added up again", () => {
    const rig = createRig();
    const devices = [rig.add("switch.mute", "off"), rig.add("switch.good", "off", { onSend: obeys() })];
    const { id, members } = rig.run({ devices }, "turn_on");
    rig.hub.settle(owner, members[0].id, true);
    rig.wait(1);
    expect(rig.hub.receipt(owner, id)).toMatchObject({
      state: "verified",
      message: "2 of 2 are done.",
      evidence: { grade: "person" },
    });
  });
});

describe("case 24: a door that is reached in another way is gated, or listed as not", () => {
  function withDoor() {
    const rig = createRig();
    const add = (id, state, more) => rig.add(id, state, { ...MIRRORED, ...more });
    const door = add("cover.garage", "closed", {
      deviceClass: "garage",
      unit: "opener",
      around: ["home_assistant", "assist"],
    });
    const opens = (type) => ({ contents: { type, effects: [{ route: door, command: "open_cover" }] } });
    add("button.remote", "unknown");
    add("scene.arriving", "unknown", opens("scene"));
    add("script.arrive", "off", opens("script"));
    add("script.opaque", "off");
    add("switch.relay", "off", { unit: "opener" });
    add("switch.wired", "off", { name: "Hoftor" });
    add("switch.outdoor", "off", { name: "Outdoor monitor" });
    return { rig, review: () => rig.hub.policy.review(owner) };
  }
  const devicesIn = (list) => list.map(({ device }) => device);

  test.each([
    ["a position", "cover.garage", "set_cover_position", { position: 30 }],
    ["a toggle", "cover.garage", "toggle"],
    ["a button", "button.remote", "press"],
    ["a scene", "scene.arriving", "turn_on"],
    ["a script", "script.arrive", "turn_on"],
    ["a script that cannot be read", "script.opaque", "turn_on"],
  ])("through %s it is held", (_, device, command, params) => {
    const { rig } = withDoor();
    expect([rig.ask(device, command, params)().state, rig.sent]).toEqual(["held", []]);
  });

  test("a switch is listed as not gated, and is held once an owner says what it is", () => {
    const { rig, review } = withDoor();
    expect(review().suspects).toMatchObject([
      { device: "switch.relay", beside: "cover.garage" },
      { device: "switch.wired", beside: null },
    ]);
    rig.hub.policy.settleReview(owner, [
      { device: "switch.relay", risk: "guarded" },
      { device: "switch.wired", risk: "routine" },
    ]);
    expect([review().suspects, rig.ask("switch.relay", "toggle")().state]).toEqual([[], "held"]);
  });

  test("Home Assistant's own ways to it are listed", () => {
    expect(withDoor().review().around).toMatchObject([
      { device: "cover.garage", ways: ["home_assistant", "assist"] },
    ]);
  });

  test("what is guarded only because it is unknown can be reviewed in bulk, and a stop stays routine", () => {
    const { rig, review } = withDoor();
    const cover = rig.add("cover.nameless", "open");
    expect(devicesIn(review().unknown)).toEqual(["button.remote", "script.opaque", cover]);
    rig.hub.policy.settleReview(
      owner,
      review().unknown.map(({ device }) => ({ device, risk: device === cover ? "guarded" : "routine" })),
    );
    expect([review().unknown, rig.hub.device(owner, "button.remote").risks.press]).toEqual([[], "routine"]);
    expect(rig.hub.device(owner, cover).risks).toMatchObject({ toggle: "guarded", stop_cover: "routine" });
  });
});
