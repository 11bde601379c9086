/** What a command does while its device's broker or gateway is down. */
import { afterEach, beforeEach, expect, test } from "vitest";
import { replayOf } from "../support/replay.ts";
import { createRig, MIRRORED, missesFirst, obeys } from "../support/rig.ts";

let rig;
beforeEach(() => {
  rig = createRig();
});
afterEach(async () => expect(await replayOf(rig.store)).toMatchObject({ diverged: 0, same: 1 }));

const add = (onSend = obeys()) => rig.add("light.a", "off", { ...MIRRORED, onSend });
const goDown = () => rig.report("light.a", { state: "unavailable", outage: "MQTT" });
const comeBack = (more = {}) => rig.report("light.a", { state: "off", outage: undefined, ...more });

test("P12: it waits, and is sent when the broker is back", () => {
  add();
  goDown();
  const receipt = rig.ask("light.a", "turn_on");
  rig.wait(20_000);
  expect([receipt().state, rig.sent]).toEqual(["admitted", []]);
  comeBack();
  rig.wait(1000);
  expect(receipt()).toMatchObject({ state: "verified", attempts: 1 });
});

test("P4: it is not sent once it has expired, and names what was away", () => {
  add();
  goDown();
  const receipt = rig.ask("light.a", "turn_on", {}, { expiresIn: 5 });
  rig.wait(5000);
  comeBack();
  rig.wait(60_000);
  expect(rig.sent).toEqual([]);
  expect(receipt()).toMatchObject({
    state: "expired",
    reason: "away",
    message: expect.stringContaining("while MQTT was away"),
  });
});

test("it fails as offline as soon as the device is no longer waited for", () => {
  add();
  goDown();
  const receipt = rig.ask("light.a", "turn_on");
  rig.wait(3000);
  comeBack({ state: "unavailable" });
  rig.wait(0);
  expect(receipt()).toMatchObject({ state: "failed", reason: "offline", attempts: 0 });
});

test("a send that went down with the broker is repeated when it is back", () => {
  add(missesFirst(1));
  const receipt = rig.ask("light.a", "turn_on");
  rig.wait(10);
  goDown();
  rig.wait(15_000);
  comeBack();
  rig.wait(1000);
  expect(receipt()).toMatchObject({ state: "verified", attempts: 2 });
});

test("someone's later call wins over a command that waits", () => {
  add(() => {});
  goDown();
  const receipt = rig.ask("light.a", "turn_on");
  rig.call("light.a", "turn_off");
  comeBack();
  rig.wait(60_000);
  expect([receipt().reason, rig.sent]).toEqual(["called_elsewhere", []]);
});
