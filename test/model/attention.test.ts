import { expect, test } from "vitest";
import { pack, unpack } from "../../src/store/packing.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

const RADIO_PLUG = { ...MIRRORED, grade: undefined, echoes: true, onSend: obeys() };

test.each([
  ["that works", { onSend: obeys() }, "off", "verified", false],
  ["that only echoes", RADIO_PLUG, "off", "uncertain", false],
  ["that stays silent", {}, "off", "uncertain", true],
  ["that misses it", MIRRORED, "off", "failed", true],
  ["that is offline", MIRRORED, "unavailable", "failed", true],
])("a command to a plug %s", (_, behaviour, before, state, attention) => {
  const rig = createRig();
  expect(rig.run(rig.add("switch.plug", before, behaviour), "turn_on")).toMatchObject({ state, attention });
  expect(rig.heard.filter(({ final }) => !final).every((receipt) => receipt.attention === false)).toBe(true);
});

test("a held command needs a person until it is decided, and a command that was taken over needs none", () => {
  const rig = createRig();
  const held = rig.ask(rig.add("lock.door", "locked", { onSend: obeys() }), "unlock");
  expect(held()).toMatchObject({ state: "held", attention: true });
  rig.decide();
  expect(held()).toMatchObject({ final: false, attention: false });

  const older = rig.ask(rig.add("light.lamp", "off"), "turn_on");
  rig.run("light.lamp", "turn_off");
  expect(older()).toMatchObject({ state: "superseded", attention: false });
});

test("a request to many needs a person only if one of its members does", () => {
  const rig = createRig();
  const devices = [
    rig.add("switch.good", "off", { onSend: obeys() }),
    rig.add("switch.radio", "off", RADIO_PLUG),
  ];
  expect(rig.run({ devices }, "turn_on")).toMatchObject({ state: "uncertain", attention: false });
  devices.push(rig.add("switch.silent", "on"));
  expect(rig.run({ devices }, "turn_off")).toMatchObject({ state: "uncertain", attention: true });
});

test("a watched call has it too, also once it is only a row on disk", () => {
  const rig = createRig();
  rig.call(rig.add("switch.radio", "off", RADIO_PLUG), "turn_on");
  rig.call(rig.add("switch.deaf", "off", MIRRORED), "turn_on");
  rig.wait(60_000);
  rig.flush();
  rig.restart();
  const attentionOf = (device) => rig.hub.receipts(owner, { device, limit: 1 })[0].attention;
  expect(["switch.radio", "switch.deaf"].map(attentionOf)).toEqual([false, true]);
});

test("a receipt that was stored without it has it when it is read", () => {
  const receipt = { state: "failed", reason: "offline", final: true };
  expect(unpack(pack({ receipt })).receipt).toEqual({ ...receipt, attention: true });
});
