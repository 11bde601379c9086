import { describe, expect, test } from "vitest";
import { MAX_ASKED } from "../../src/features/discovery/newcomers.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

function withNewDevices(more = {}) {
  const rig = createRig();
  const announce = (id, pin = "mac:first") => {
    rig.add(id, "off", { pin, exposed: true, onSend: obeys(), ...more });
    rig.wait();
    return id;
  };
  const ids = ["switch.a", "switch.b"].map((id) => announce(id));
  const asked = (kind = "confirmation") => rig.hub.approvals(owner).filter((one) => one.kind === kind);
  const decideAll = (decision) =>
    rig.hub.decideAll(
      owner,
      asked().map(({ id }) => id),
      { decision },
    );
  function approveCommand() {
    rig.hub.decide(owner, asked("command")[0].id, { decision: "approve" });
    rig.wait(10_000);
  }
  return { rig, ids, announce, asked, decideAll, approveCommand };
}

describe("P9: a device that only announced itself", () => {
  test("is listed as believed, and out of a voice's reach, until it is confirmed", () => {
    const { rig, ids, decideAll } = withNewDevices();
    const seen = () => [rig.hub.device(owner, ids[0]).confirmed, rig.hub.voice.view(owner).entities.length];
    expect([...seen(), rig.hub.device(owner, ids[0]).reading.provenance]).toEqual([false, 0, "believed"]);
    decideAll("approve");
    expect(seen()).toEqual([true, 2]);
  });

  test("holds its first command, even an owner's, and approving that confirms it", () => {
    const { rig, ids, asked, approveCommand } = withNewDevices();
    const first = rig.ask(ids[0], "turn_on", {}, { requester: owner });
    expect([first().state, rig.sent]).toEqual(["held", []]);
    expect(asked("command")).toMatchObject([{ unconfirmed: "new", grantable: false }]);
    approveCommand();
    rig.restart();
    expect([first().state, rig.run(ids[0], "turn_off").state]).toEqual(["verified", "verified"]);
    expect(asked().map(({ asks }) => asks[0].device)).toEqual([ids[1]]);
  });

  test("lets a held command go on once it is confirmed, unless that is guarded too", () => {
    const { rig, ids, announce, decideAll } = withNewDevices();
    const [routine, guarded] = [rig.ask(ids[0], "turn_on"), rig.ask(announce("lock.door"), "unlock")];
    decideAll("approve");
    rig.wait(10_000);
    expect([routine().state, guarded().state]).toEqual(["verified", "held"]);
    expect(rig.hub.trace(owner, routine().id).entries.map(({ kind }) => kind)).toContain("policy");
  });

  test("needs confirming again when another host claims to be it", () => {
    const { rig, ids, announce, asked, decideAll } = withNewDevices();
    decideAll("approve");
    announce(ids[0], "mac:second");
    expect(asked()).toMatchObject([{ unconfirmed: "again", why: expect.stringContaining("Another host") }]);
    expect([rig.run(ids[0], "turn_on").reason, rig.sent]).toEqual(["not_decided", []]);
    announce(ids[0]);
    expect([asked(), rig.run(ids[0], "turn_on").state]).toEqual([[], "verified"]);
  });

  test("stays confirmed when that other host is turned away", () => {
    const { rig, ids, announce, asked, decideAll } = withNewDevices();
    decideAll("approve");
    announce(ids[0], "mac:second");
    decideAll("deny");
    expect([rig.run(ids[0], "turn_on").reason, asked()]).toEqual(["unconfirmed", []]);
    announce(ids[0]);
    expect(rig.run(ids[0], "turn_on").state).toBe("verified");
  });

  test("is not confirmed by an approval that was about another host", () => {
    const { rig, ids, announce, approveCommand } = withNewDevices();
    const receipt = rig.ask(ids[0], "turn_on");
    announce(ids[0], "mac:second");
    approveCommand();
    expect([receipt().reason, rig.sent, rig.hub.device(owner, ids[0]).confirmed]).toEqual([
      "not_permitted",
      [],
      false,
    ]);
    const word = { confirmed: true, pin: "mac:first" };
    expect(() => rig.hub.network.confirm(owner, ids[0], word)).toThrow("another host");
  });

  test("stays ignored, whatever host it comes from, until that is taken back", () => {
    const { rig, ids, announce, asked, decideAll } = withNewDevices();
    const held = rig.ask(ids[0], "turn_on");
    decideAll("deny");
    rig.wait();
    rig.restart();
    announce(ids[0], "mac:second");
    expect([held().reason, rig.run(ids[0], "turn_on").reason]).toEqual(["unconfirmed", "unconfirmed"]);
    expect([asked(), rig.hub.devices(owner)]).toEqual([[], []]);
    rig.hub.network.unconfirm(owner, ids[0]);
    rig.wait();
    expect(asked()).toHaveLength(1);
  });

  test("cannot be confirmed by a child, a program or a voice", () => {
    const { rig, ids } = withNewDevices();
    for (const who of [rig.person("child"), rig.person("agent"), { ...owner, voice: true }])
      expect(() => rig.hub.network.confirm(who, ids[0], { confirmed: true })).toThrow("signed in");
  });

  test("P5: a guarded command cannot be slipped in among confirmations", () => {
    const { rig } = withNewDevices();
    rig.ask(rig.add("lock.door", "locked"), "unlock");
    const all = rig.hub.approvals(owner).map(({ id }) => id);
    expect(() => rig.hub.decideAll(owner, all, { decision: "approve" })).toThrow("one by one");
    expect([rig.hub.approvals(owner).length, rig.sent]).toEqual([3, []]);
  });

  test("asks nothing about a service with no driver, and only so much at a time about a crowd", () => {
    expect(withNewDevices({ readOnly: true }).asked()).toEqual([]);
    const { rig, announce, asked, decideAll } = withNewDevices();
    for (let number = 0; number < MAX_ASKED; number++) announce(`switch.crowd_${number}`);
    expect(asked()).toHaveLength(MAX_ASKED);
    decideAll("deny");
    rig.wait();
    expect(asked()).toHaveLength(2);
  });
});

describe("P9: a device that Home Assistant has", () => {
  function withRegistry(knows) {
    const rig = createRig();
    const announce = (pin) => {
      rig.add("switch.direct", "off", { pin, knownAs: ["upnp:a"], onSend: obeys() });
      rig.wait();
    };
    announce("mac:first");
    rig.add("switch.entity", "off", { ...MIRRORED, knows });
    rig.wait();
    return { rig, announce, view: () => rig.hub.device(owner, "switch.direct") };
  }

  test("counts as confirmed, but only the first host that claims to be it", () => {
    const { rig, announce, view } = withRegistry(["upnp:a"]);
    expect([view(), rig.hub.approvals(owner)]).toMatchObject([
      { confirmed: true, same_as: ["switch.entity"] },
      [],
    ]);
    announce("mac:second");
    expect([view().confirmed, view().same_as]).toEqual([false, undefined]);
  });

  test("lends nothing to a second host that names it as its root", () => {
    const { rig, view } = withRegistry(["upnp:a"]);
    rig.add("switch.other", "off", { pin: "mac:second", knownAs: ["upnp:b", "upnp:a"] });
    rig.wait();
    expect([rig.hub.device(owner, "switch.other").confirmed, view().same_as]).toEqual([
      false,
      ["switch.entity"],
    ]);
  });

  test("does not, if the registry has another hardware address for it", () => {
    expect(withRegistry(["upnp:a", "mac:first"]).view().confirmed).toBe(true);
    expect(withRegistry(["upnp:a", "mac:other"]).view()).toMatchObject({ confirmed: false });
  });
});
