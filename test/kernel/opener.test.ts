import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, mqtt, owner, travels } from "../support/rig.ts";

const GARAGE = { deviceClass: "garage" };

describe("P5: a stop could set a garage off, so it is not sent", () => {
  test("to one that never reports", () => {
    const rig = createRig();
    const door = rig.add("cover.door", "closed", { ...GARAGE, grade: undefined });
    expect(rig.run(door, "stop_cover")).toMatchObject({ state: "uncertain", reason: "not_moving" });
    expect(rig.sent).toEqual([]);
  });

  test("on the word of a retained state", () => {
    const rig = createRig();
    const door = rig.add("cover.door", "opening", GARAGE);
    rig.restart();
    expect([rig.run(door, "stop_cover").reason, rig.sent]).toEqual(["not_moving", []]);
  });
});

test("a garage that someone closes while the command waits for its gateway is not pressed", () => {
  const rig = createRig();
  const gateway = { id: "box", atOnce: 1, gapMs: 0, busyWhileMoving: true, readsPerMinute: 60 };
  const blind = rig.add("cover.blind", "closed", {
    ...MIRRORED,
    deviceClass: "blind",
    gateway,
    onSend: travels(20_000),
  });
  const door = rig.add("cover.door", "open", { ...MIRRORED, ...GARAGE, gateway });
  rig.ask(blind, "open_cover");
  const receipt = rig.ask(door, "close_cover", {}, { requester: owner });
  rig.report(door, "closing");
  rig.wait(10_000);
  rig.report(door, "closed");
  rig.wait(60_000);
  expect([receipt().state, rig.sent.map(({ route }) => route)]).toEqual(["verified", [blind]]);
});

test("a garage that can be asked is not called closed unless it answers", () => {
  const rig = createRig();
  const gateway = { id: "box", atOnce: 1, gapMs: 0, busyWhileMoving: false, readsPerMinute: 0 };
  const door = rig.add("cover.door", "closed", { ...GARAGE, readable: true, gateway });
  expect(rig.run(door, "close_cover", {}, { requester: owner })).toMatchObject({
    state: "uncertain",
    reason: "already",
  });
});

test("P10: a flood of reads leaves enough for commands", async () => {
  const rig = createRig();
  const door = rig.add("cover.door", "closed", { ...GARAGE, readable: true, onSend: travels(5000) });
  for (let reads = 0; reads < 200; reads++) {
    const answer = rig.hub.attest(mqtt, door);
    rig.wait(6);
    await answer;
  }
  rig.devices.get(door).value = { ...rig.devices.get(door).value, state: "open" };
  expect(rig.run(door, "close_cover", {}, { requester: owner })).toMatchObject({
    state: "verified",
    attempts: 1,
  });
});
