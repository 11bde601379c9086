import { expect, test } from "vitest";
import { stepsOf } from "../../src/ui/parts/steps.ts";
import { createRig, MIRRORED, missesFirst, owner } from "../support/rig.ts";

function toldBy(rig) {
  const [{ id }] = rig.hub.receipts(owner, { limit: 1 });
  return stepsOf(rig.hub.trace(owner, id).entries, rig.hub.translator).map(({ text }) => text);
}

test("attempts that follow for one reason are one step", () => {
  const rig = createRig();
  rig.run(rig.add("light.a", "off", { ...MIRRORED, name: "Lamp" }), "turn_on");
  expect(toldBy(rig)).toEqual([
    "mqtt asked: Turn on Lamp.",
    "Attempt 1 began.",
    "It was still off, so attempt 2 began. It went on like that up to attempt 5.",
    "Lamp did not do it: it is off.",
  ]);
});

test("a call that was put right tells its miss, the repeat, and its end once", () => {
  const rig = createRig();
  rig.hub.monitorSettings.set(owner, { mending: { all: true, devices: [], areas: [], labels: [] } });
  rig.call(rig.add("light.a", "off", { ...MIRRORED, name: "Lamp", onSend: missesFirst(1) }), "turn_on");
  rig.wait(300_000);
  const told = toldBy(rig);
  expect(told).toContain("The hub repeated the call of Evening: Turn on Lamp.");
  expect(told.filter((text) => text.endsWith("is on."))).toEqual([
    "Lamp missed the call, and the hub put that right: it is on.",
  ]);
});
