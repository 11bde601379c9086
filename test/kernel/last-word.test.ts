import { describe, expect, test } from "vitest";
import { createJournal } from "../../src/kernel/ledger/journal.ts";
import { createEmitter } from "../../src/lib/emitter.ts";
import { createRig, obeys, owner } from "../support/rig.ts";

const DOOR = "lock.door";

function withDoor(more = {}) {
  const rig = createRig({ ownerToken: "the owner's" });
  rig.add(DOOR, "locked", { onSend: obeys(), ...more });
  return Object.assign(rig, {
    classify: (command, risk, device = DOOR) => rig.hub.policy.classify(owner, { device, command, risk }),
    grant: (requester = "mqtt", device = DOOR, command = "unlock") =>
      rig.hub.policy.grant(owner, { requester, device, command }),
    risks: () => rig.hub.device(owner, DOOR).risks,
    granted: () => rig.hub.policy.rules(owner).grants.map(({ device }) => device),
    /** Writes each change as the first release did, with nothing that follows from it, and starts again. */
    stored(...changes) {
      const journal = createJournal(rig.store, rig.clock, () => "salt", createEmitter());
      for (const change of changes)
        journal.recordNow({ kind: "policy", parents: [], words: { by: "owner", changes: [change] } });
      rig.restart();
    },
  });
}

const about = { device: DOOR, identity: DOOR };
const rule = (command, risk) => ({
  put: "risks",
  item: { id: `${command}`, ...about, kind: "lock", command, risk },
});
const GRANT = { put: "grants", item: { id: "g", ...about, requester: "mqtt", command: "unlock" } };

describe("P5: what an owner said last holds", () => {
  test("a rule for every command replaces older ones for single commands, and a later one refines it", () => {
    const rig = withDoor();
    rig.classify("unlock", "routine");
    const { id } = rig.classify(null, "guarded");
    expect(rig.ask(DOOR, "unlock")().state).toBe("held");
    rig.classify("lock", "routine");
    expect(rig.risks()).toMatchObject({ unlock: "guarded", lock: "routine" });
    rig.classify(null, "guarded");
    expect(rig.risks()).toMatchObject({ unlock: "guarded", lock: "guarded" });
    rig.hub.policy.unclassify(owner, id);
    expect([rig.risks().unlock, rig.hub.policy.rules(owner).risks]).toEqual(["guarded", []]);
  });

  test("so does a rule that lowers the risk", () => {
    const rig = withDoor();
    rig.classify("lock", "guarded");
    rig.classify(null, "routine");
    expect(rig.risks().lock).toBe("routine");
  });

  test("of two stored rules in that order the stricter holds, and removing it brings no older one back", () => {
    const rig = withDoor();
    rig.stored(rule("unlock", "routine"), rule("lock", "external"), rule(null, "guarded"));
    expect(rig.risks()).toMatchObject({ unlock: "guarded", lock: "external" });
    rig.hub.policy.unclassify(owner, "null");
    expect(rig.risks()).toMatchObject({ unlock: "guarded", lock: "external" });
  });
});

describe("P5: a grant does not come back", () => {
  test.each([
    ["its device is guarded again", (rig) => [rig.classify(null, "routine"), rig.classify(null, "guarded")]],
    ["its command is", (rig) => [rig.classify("unlock", "routine"), rig.classify("unlock", "guarded")]],
    ["a rule is removed", (rig) => rig.hub.policy.unclassify(owner, rig.classify(null, "routine").id)],
    ["it is external no more", (rig) => [rig.classify(null, "external"), rig.classify(null, "guarded")]],
    [
      "a role is given back",
      (rig, id) => ["guest", "child"].map((role) => rig.hub.policy.setPerson(owner, id, { role })),
    ],
    [
      "its device is put on the list again",
      (rig, id) => [[], [DOOR]].map((devices) => rig.hub.policy.setPerson(owner, id, { devices })),
    ],
    [
      "a merge is undone",
      (rig) => {
        rig.hub.network.merge(owner, DOOR, rig.add("lock.other", "locked"));
        rig.hub.network.unmerge(owner, DOOR);
      },
    ],
  ])("when %s", (_, change) => {
    const rig = withDoor();
    const requester = rig.person("child");
    rig.grant(requester.id);
    rig.grant("mqtt", rig.add("lock.shed", "locked"));
    change(rig, requester.id);
    rig.restart();
    expect([rig.ask(DOOR, "unlock", {}, { requester })().state, rig.granted()]).toEqual([
      "held",
      ["lock.shed"],
    ]);
    rig.grant(requester.id);
    rig.restart();
    expect(rig.run(DOOR, "unlock", {}, { requester }).state).toBe("verified");
  });

  test.each([
    ["was ignored", (rig) => rig.hub.network.confirm(owner, DOOR, { confirmed: false })],
    ["was forgotten", (rig) => rig.hub.network.unconfirm(owner, DOOR)],
    ["is another host", (rig) => rig.add(DOOR, "locked", { pin: "second" })],
  ])("when a device that %s is confirmed", (_, change) => {
    const rig = withDoor({ pin: "first" });
    const confirm = () => rig.hub.network.confirm(owner, DOOR, { confirmed: true });
    confirm();
    rig.grant();
    confirm();
    expect(rig.granted()).toEqual([DOOR]);
    change(rig);
    confirm();
    expect(rig.ask(DOOR, "unlock")().state).toBe("held");
  });

  test.each([
    [
      "by a rule on what it contains",
      (rig) => rig.hub.policy.unclassify(owner, rig.classify(null, "routine").id),
    ],
    ["by an edit", (_, write) => [write("lock"), write("unlock")]],
  ])("when a script is guarded again %s", (_, change) => {
    const rig = withDoor();
    const write = (command) =>
      rig.add("script.leave", "off", { contents: { type: "script", effects: [{ route: DOOR, command }] } });
    rig.grant("mqtt", write("unlock"), "turn_on");
    change(rig, write);
    expect(rig.ask("script.leave", "turn_on")().state).toBe("held");
  });

  const script = (rig, id, route, command) =>
    rig.add(id, "off", { contents: { type: "script", effects: [{ route, command }] } });

  test("when a script that it calls is edited and edited back", () => {
    const rig = withDoor();
    const inner = script(rig, "script.inner", DOOR, "unlock");
    rig.grant("mqtt", script(rig, "script.leave", inner, "turn_on"), "turn_on");
    for (const command of ["lock", "unlock"]) script(rig, inner, DOOR, command);
    expect(rig.ask("script.leave", "turn_on")().state).toBe("held");
  });

  test("when a script that was made routine unseen is guarded again", () => {
    const rig = withDoor();
    rig.grant("mqtt", script(rig, "script.leave", DOOR, "unlock"), "turn_on");
    rig.reports.remove("script.leave");
    for (const command of ["lock", "unlock"]) script(rig, "script.leave", DOOR, command);
    expect(rig.ask("script.leave", "turn_on")().state).toBe("held");
  });

  test("but it outlasts a group that is unavailable, and lists no members for a while", () => {
    const rig = withDoor();
    const members = [rig.add("switch.gate", "off")];
    rig.classify(null, "guarded", members[0]);
    const group = () => rig.add("switch.all", "off", { contents: { type: "group", members } });
    rig.grant("mqtt", group(), "turn_on");
    rig.add("switch.all", "unavailable");
    group();
    expect(rig.granted()).toEqual(["switch.all"]);
  });

  test("a grant for a routine command does not begin when the device is guarded", () => {
    const rig = withDoor();
    const gate = rig.add("switch.gate", "off");
    rig.grant("mqtt", gate, "turn_on");
    rig.classify(null, "guarded", gate);
    expect(rig.granted()).toEqual([]);
    const item = { id: "s", device: "switch.pump", identity: "switch.pump" };
    rig.stored(
      { put: "grants", item: { ...item, requester: "mqtt", command: "turn_on" } },
      { put: "risks", item: { ...item, kind: "switch", command: null, risk: "guarded" } },
    );
    expect(rig.granted()).toEqual([]);
  });

  test("but it outlasts a rule that leaves it guarded, and one about another command", () => {
    const rig = withDoor();
    rig.grant();
    rig.classify(null, "guarded");
    rig.classify(null, "guarded");
    rig.classify("lock", "routine");
    rig.restart();
    expect(rig.run(DOOR, "unlock").state).toBe("verified");
  });

  test.each([
    ["held", [GRANT, rule(null, "routine"), rule(null, "guarded")]],
    ["held", [rule("unlock", "routine"), GRANT, rule(null, "guarded")]],
    ["started", [rule(null, "routine"), rule(null, "guarded"), GRANT]],
    ["started", [GRANT, rule(null, "guarded")]],
  ])("from what the first release stored: the command is %s (%#)", (state, changes) => {
    const rig = withDoor({ handover: null });
    rig.stored(...changes);
    expect(rig.ask(DOOR, "unlock")().state).toBe(state);
  });
});
