import { describe, expect, test } from "vitest";
import { createJournal } from "../../../src/kernel/ledger/journal.ts";
import { createEmitter } from "../../../src/lib/emitter.ts";
import { createRig, owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

function withSatellite(...more) {
  const talk = createTalk([...HOUSE, ["camera.porch", "Porch camera", "idle"], ...more], {
    ownerToken: "the owner's",
  });
  const who = () => talk.hub.voice.at({}).who;
  talk.hub.voice.introduce(who());
  talk.decide();
  return Object.assign(talk, { who, hear: (text) => talk.say(text, { who: who() }) });
}

describe("P5: an allowed satellite", () => {
  test("gives routine commands, asks for guarded ones and hears states", async () => {
    const talk = withSatellite(["light.attic", "Attic light", "off", "Attic", { exposed: false }]);
    expect(await talk.hear("turn on the desk lamp")).toBe("Desk lamp is on.");
    expect(await talk.hear("unlock the front door")).toMatch(/needs approval/);
    expect(await talk.hear("is the back door locked")).toMatch(/unlocked/);
    expect(await talk.hear("turn on the attic light")).not.toMatch(/is on/);
    talk.hub.voice.set(owner, { opened: ["light.attic"] });
    expect(await talk.hear("turn on the attic light")).toBe("Attic light is on.");
  });

  test("knows of no camera, no whereabouts and nothing that is not exposed", async () => {
    const talk = withSatellite(["light.attic", "Attic light", "off", "Attic", { exposed: false }]);
    const ids = talk.hub.devices(talk.who()).map(({ id }) => id);
    expect(ids.filter((id) => /^(camera|person)|attic/.test(id))).toEqual([]);
    expect(await talk.hear("is Robin home")).not.toMatch(/Robin is/);
    expect(() => talk.hub.pictures.assertMayLook(talk.who(), "camera.porch")).toThrow("may not see");
  });

  test("hears which automation moved a device, but not which person, nor what failed for them", async () => {
    const talk = withSatellite(["switch.pump", "Pump", "unavailable"]);
    const requester = talk.person("adult");
    talk.run("light.desk", "turn_on", {}, { requester });
    talk.run("switch.pump", "turn_on", {}, { requester });
    talk.call("light.kitchen", "turn_on", {}, { through: "Secret script" });
    talk.wait(60_000);
    expect(await talk.hear("why is the kitchen light on")).toMatch(/Evening asked for that/);
    expect(await talk.hear("why is the desk lamp on")).not.toMatch(/some adult/);
    expect(await talk.hear("what failed today")).not.toMatch(/Pump/);
  });

  test("cannot be given a person's role, and nobody else can be given its own", () => {
    const talk = withSatellite();
    const set = (id, role) => () => talk.hub.policy.setPerson(owner, id, { role });
    for (const role of ["owner", "adult", "child"]) expect(set(talk.who().id, role)).toThrow("satellite");
    expect(set(talk.person("child").id, "satellite")).toThrow("satellite");
    expect(() => talk.person("satellite")).toThrow("satellite");
    expect(["guest", "satellite"].map((role) => set(talk.who().id, role)().role)).toEqual([
      "guest",
      "satellite",
    ]);
  });

  test.each([
    ["owner", "satellite"],
    ["adult", "satellite"],
    ["child", "satellite"],
    ["guest", "guest"],
  ])("that the first release stored as %s is a %s", (role, now) => {
    const rig = createRig();
    const item = { id: "voice:assist", name: "Assist (voice)", role, voice: true };
    createJournal(rig.store, rig.clock, () => "salt", createEmitter()).recordNow({
      kind: "policy",
      parents: [],
      words: { by: "owner", changes: [{ put: "requesters", item }] },
    });
    rig.restart();
    expect(rig.hub.voice.at({}).who.role).toBe(now);
  });
});
