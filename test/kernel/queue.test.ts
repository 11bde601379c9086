import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, mqtt, obeys, owner, travels } from "../support/rig.ts";

const asOwner = { requester: owner };
const PLAYER = { ...MIRRORED, attributes: { supported_features: 0xffff, volume_level: 0.5 } };

describe("P3: one queue per device", () => {
  test("sends keep their order and wait for each other, by whichever route", () => {
    const rig = createRig();
    const routes = ["light.by_ha", "light.direct"].map((id) =>
      rig.add(id, "off", { identity: "lamp", onSend: obeys(300) }),
    );
    rig.ask(routes[0], "turn_on", { hs_color: [10, 50] });
    rig.run(routes[1], "turn_on", { brightness: 9 });
    expect(rig.sent).toMatchObject([
      { route: routes[0], at: 0 },
      { route: routes[1], at: 300 },
    ]);
  });

  test("a dead device holds up no other", () => {
    const rig = createRig();
    rig.ask(rig.add("light.dead", "off"), "turn_on");
    const receipt = rig.ask(rig.add("light.lamp", "off", { onSend: obeys() }), "turn_on");
    rig.wait(20);
    expect(receipt().state).toBe("verified");
  });

  test("a full queue refuses that requester, and no other", () => {
    const rig = createRig();
    const player = rig.add("media_player.tv", "playing", { ...PLAYER, handover: null });
    const receipts = Array.from({ length: 51 }, () => rig.ask(player, "media_next_track"));
    expect(receipts.at(-2)().final).toBe(false);
    expect(receipts.at(-1)()).toMatchObject({ state: "refused", reason: "queue_full" });
    expect(rig.ask(player, "media_next_track", {}, asOwner)().state).toBe("admitted");
  });
});

describe("repeats", () => {
  test("come as soon as the device's own answer times allow", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys(50) });
    for (let i = 0; i < 10; i++) rig.run(lamp, "toggle");
    rig.devices.get(lamp).onSend = missesFirst(1);
    expect(rig.run(lamp, "turn_on").attempts).toBe(2);
    expect(rig.sent.at(-1).at - rig.sent.at(-2).at).toBe(150);
  });

  test("stop once a slow device is known to be slow", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys(2000) });
    expect([1, 2, 3].map(() => rig.run(lamp, "toggle").attempts)).toEqual([2, 1, 1]);
  });

  test("are never made of a guarded command", () => {
    const rig = createRig();
    expect(rig.run(rig.add("lock.door", "locked", MIRRORED), "unlock", {}, asOwner)).toMatchObject({
      state: "failed",
      attempts: 1,
    });
  });

  test("of a toggle or a step are absolute, from the reading and the commands ahead", () => {
    const rig = createRig();
    const player = rig.add("media_player.tv", "playing", {
      attributes: PLAYER.attributes,
      onSend: missesFirst(3, ({ params }, report) => report(params)),
    });
    rig.ask(player, "volume_up");
    const receipt = rig.run(player, "volume_up");
    expect(receipt).toMatchObject({
      state: "verified",
      resolved: { command: "volume_set", params: { volume_level: 0.7 } },
    });
    expect(rig.sent.map(({ params }) => params.volume_level)).toEqual([0.6, 0.7, 0.7, 0.7]);
  });

  test("a toggle of a device whose state is not known is refused", () => {
    const rig = createRig();
    expect(rig.run(rig.add("light.lamp", "unknown"), "toggle")).toMatchObject({
      state: "refused",
      reason: "state_unknown",
    });
  });
});

describe("expiry", () => {
  test("bounds sending, not watching", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys(4000) });
    expect(rig.run(lamp, "turn_on", {}, { expiresIn: 0.5 })).toMatchObject({
      state: "verified",
      revision: 1,
      attempts: 1,
    });
  });

  test("is checked again after a slow write", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off");
    const { commit } = rig.store;
    rig.store.commit = (...batch) => {
      rig.clock.stall(2000);
      commit(...batch);
    };
    expect(rig.run(lamp, "turn_on", {}, { expiresIn: 1 })).toMatchObject({ state: "expired", attempts: 0 });
    expect(rig.sent).toEqual([]);
  });

  test("P12: a command waits for an attestor that is disconnected, but not past its expiry, and says who was disconnected", () => {
    const rig = createRig();
    const [a, b] = ["light.a", "light.b"].map((id) => rig.add(id, "off", { onSend: obeys() }));
    rig.reports.disconnected("restarting");
    const hurried = rig.ask(a, "turn_on", {}, { expiresIn: 5 });
    rig.clock.after(10_000, rig.reports.connected);
    expect(rig.run(b, "turn_on").state).toBe("verified");
    expect(hurried()).toMatchObject({
      state: "expired",
      reason: "away",
      message: expect.stringContaining("the house was away"),
    });
    expect(rig.sent).toMatchObject([{ route: b, at: 10_000 }]);
  });
});

describe("a newer command", () => {
  test("supersedes those that are queued, and keeps a dimmer smooth", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "on", { onSend: obeys(100) });
    const receipts = [10, 20, 30, 40].map((brightness) => {
      rig.wait(10);
      return rig.ask(lamp, "turn_on", { brightness });
    });
    rig.wait(1000);
    expect(receipts.map((receipt) => receipt().state)).toEqual([
      "verified",
      "superseded",
      "superseded",
      "verified",
    ]);
    expect(rig.sent).toMatchObject([{ at: 10 }, { at: 110, params: { brightness: 40 } }]);
  });

  test("ends the running one's repeats, and waits for it no longer than the device usually takes", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys(40) });
    rig.run(lamp, "turn_off");
    rig.devices.get(lamp).onSend = missesFirst(1);
    const lost = rig.ask(lamp, "turn_on");
    expect(rig.run(lamp, "turn_off").state).toBe("verified");
    expect(lost()).toMatchObject({ state: "superseded", reason: "newer_command", attempts: 1 });
    expect(rig.sent[2].at - rig.sent[1].at).toBe(80);
  });

  test("is not superseded by the late answer to the one before", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "on", { onSend: obeys(1500) });
    rig.ask(lamp, "turn_off");
    expect(rig.run(lamp, "turn_on").state).toBe("verified");
  });

  test("shares the outcome of an equal one", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys() });
    const first = rig.ask(lamp, "turn_on");
    const second = rig.run(lamp, "turn_on", {}, asOwner);
    expect([first(), second]).toMatchObject(Array(2).fill({ state: "verified", attempts: 1 }));
    expect(rig.sent).toHaveLength(1);
  });

  test("does not lose an older one's colour", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { onSend: obeys() });
    const receipts = [{}, { hs_color: [120, 80] }, { brightness: 9 }].map((params) =>
      rig.ask(lamp, "turn_on", params),
    );
    rig.wait(1000);
    expect(receipts.map((receipt) => receipt().state)).toEqual(["verified", "verified", "verified"]);
  });

  test("does not wait for a device that is travelling, and a stop never waits", () => {
    const rig = createRig();
    const blind = rig.add("cover.blind", "closed", { deviceClass: "blind" });
    const opening = rig.ask(blind, "open_cover");
    rig.report(blind, "opening");
    rig.ask(blind, "open_cover_tilt");
    rig.ask(blind, "stop_cover");
    expect(rig.sent).toMatchObject(
      ["open_cover", "open_cover_tilt", "stop_cover"].map((command) => ({ command, at: 0 })),
    );
    expect(opening().state).toBe("superseded");
  });

  test("supersedes an older held one; a held or refused one supersedes nothing", () => {
    const rig = createRig();
    const door = rig.add("lock.door", "unlocked", { onSend: missesFirst(1) });
    const older = rig.ask(door, "unlock");
    const locking = rig.ask(door, "lock");
    const newer = rig.ask(door, "unlock");
    rig.ask(door, "unlock", { nonsense: 1 }, asOwner);
    rig.wait(10_000);
    expect([older, locking, newer].map((receipt) => receipt().state)).toEqual([
      "superseded",
      "verified",
      "held",
    ]);
    expect(rig.hub.approvals(owner)).toMatchObject([{ receipt_id: newer().id }]);
  });
});

describe("the person wins", () => {
  test("a report of the old state is a miss, but any other change supersedes", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "on", {
      attributes: { brightness: 200 },
      onSend: (_, report) => report({}, 20),
    });
    rig.clock.after(1500, () => rig.report(lamp, "off"));
    expect(rig.run(lamp, "turn_on", { brightness: 50 })).toMatchObject({
      state: "superseded",
      reason: "changed_elsewhere",
      attempts: 2,
    });
  });

  test("a later call by someone else supersedes, unless it sets something else", () => {
    const rig = createRig();
    const player = rig.add("media_player.tv", "playing", PLAYER);
    const receipt = rig.ask(player, "volume_set", { volume_level: 0.1 });
    rig.reports.called({ route: player, command: "media_pause", params: {}, caller: {}, run: "a run" });
    rig.wait();
    expect(receipt().final).toBe(false);
    rig.reports.called({ route: player, command: "volume_up", params: {}, caller: {}, run: "a run" });
    rig.wait(60_000);
    expect(receipt()).toMatchObject({ state: "superseded", reason: "called_elsewhere", attempts: 1 });
  });

  test("a state that was echoed and then left is not sent again", () => {
    const rig = createRig();
    const relay = rig.add("switch.echo", "off", { echoes: true, readable: true, onSend: obeys() });
    rig.clock.after(500, () => rig.report(relay, "off"));
    expect(rig.run(relay, "turn_on")).toMatchObject({ state: "uncertain", reason: "reverted", attempts: 1 });
  });

  test("a withdrawn request is not sent, or not sent again", async () => {
    const rig = createRig();
    const player = rig.add("media_player.tv", "playing", PLAYER);
    const receipts = [rig.ask(player, "media_pause"), rig.ask(player, "volume_up")];
    for (const receipt of receipts.toReversed()) rig.hub.cancel(mqtt, receipt().id);
    rig.wait(60_000);
    expect(receipts.map((receipt) => receipt())).toMatchObject([{ state: "failed" }, { state: "cancelled" }]);
    expect(rig.commandsSent()).toEqual(["media_pause"]);
  });
});

describe("a garage, which may be wired as a toggle", () => {
  test("P14: has failed if it sets off the other way, as one does that was not where it was shown", () => {
    const rig = createRig();
    const onSend = (_, report) => travels(20_000)({ command: "open_cover" }, report);
    rig.add("cover.garage", "open", { ...MIRRORED, deviceClass: "garage", onSend });
    const receipt = rig.run("cover.garage", "close_cover", {}, { requester: owner });
    expect([receipt.state, receipt.attention, rig.sent.length]).toEqual(["failed", true, 1]);
  });

  const GARAGE = { deviceClass: "garage", readable: true, onSend: travels(9000) };

  test.each([
    ["that can be read", {}, "device"],
    ["behind a controller", MIRRORED, "controller"],
  ])("%s gets nothing if it is already there", (_, route, grade) => {
    const rig = createRig();
    const receipt = rig.run(
      rig.add("cover.garage", "closed", { ...GARAGE, ...route }),
      "close_cover",
      {},
      asOwner,
    );
    expect(receipt).toMatchObject({ state: "verified", reason: "already", attempts: 0, evidence: { grade } });
    expect(rig.sent).toEqual([]);
  });

  test("is read first, so that a state that is out of date cannot open it", () => {
    const rig = createRig();
    rig.run(
      rig.add("cover.garage", "open", { ...GARAGE, onRead: () => "closed" }),
      "close_cover",
      {},
      asOwner,
    );
    expect(rig.sent).toEqual([]);
  });

  test("gets nothing if it is on its way there", () => {
    const rig = createRig();
    const garage = rig.add("cover.garage", "closing", GARAGE);
    rig.clock.after(5000, () => rig.report(garage, "closed"));
    expect(rig.run(garage, "close_cover", {}, asOwner)).toMatchObject({ state: "verified", attempts: 0 });
  });

  test("is not verified by a retained state", () => {
    const rig = createRig();
    const garage = rig.add("cover.garage", "closed", { deviceClass: "garage" });
    rig.report(garage, "closed", "stale");
    expect(rig.run(garage, "close_cover", {}, asOwner)).toMatchObject({
      state: "uncertain",
      reason: "not_pressed",
      attempts: 0,
    });
  });

  test.each([
    ["open", []],
    ["opening", ["stop_cover"]],
  ])("gets a stop only while it is seen moving: %s", (state, sent) => {
    const rig = createRig();
    rig.run(rig.add("cover.garage", state, { ...GARAGE, onSend: undefined }), "stop_cover");
    expect(rig.commandsSent()).toEqual(sent);
  });
});

test("sends are paced per gateway", () => {
  const rig = createRig();
  const gateway = { id: "mesh", atOnce: 2, gapMs: 30, readsPerMinute: 0 };
  const devices = ["a", "b", "c"].map((name) =>
    rig.add(`light.${name}`, "off", { gateway, onSend: obeys(100) }),
  );
  rig.run({ devices }, "turn_on");
  expect(rig.sent.map(({ at }) => at)).toEqual([0, 30, 100]);
});
