/** Goals whose device is worked by hand, echoes, or is shown wrongly, and clocks that move while a step is under way. */
import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, obeys, owner } from "../../support/rig.ts";
import { createJumpingClock } from "../../support/wall-clock.ts";

const LAMP = "light.a";

function lamp(state, more = {}, options = {}) {
  const rig = createRig(options);
  rig.add(LAMP, state, { onSend: obeys(), attributes: { brightness: 200 }, ...more });
  const ask = (command, timing, params = {}) => rig.ask(LAMP, command, params, { timing });
  return { rig, ask };
}

const ECHOING = {
  ...MIRRORED,
  readable: true,
  trust: { state: { origin: "acknowledged", source: "reviewed" } },
};

describe("P13: the person wins", () => {
  test("by switching on a lamp that keeps its level while it is off", () => {
    const { rig, ask } = lamp("off");
    const receipt = ask("turn_on", { after: 60 }, { brightness: 30 });
    rig.wait(10_000);
    rig.report(LAMP, "on");
    rig.wait(120_000);
    expect([receipt().reason, rig.sent]).toEqual(["taken_over", []]);
  });

  test("by switching a lamp on at its old level, between two tries of another", () => {
    const { rig, ask } = lamp("off", { onSend: (_, report) => report("off", 20) });
    const receipt = ask("turn_on", { within: 60 }, { brightness: 30 });
    for (let ms = 0; ms < 30_000 && receipt().state !== "waiting"; ms += 100) rig.wait(100);
    const sends = rig.sent.length;
    rig.report(LAMP, "on");
    rig.wait(120_000);
    expect([receipt().final, rig.sent.length]).toEqual([true, sends]);
  });

  test.each([
    ["turn_on", { brightness: 30 }],
    ["turn_off", {}],
  ])("by dimming while a lost %s is waited for", (command, params) => {
    const { rig, ask } = lamp("on", { onSend: missesFirst(1) });
    const receipt = ask(command, { within: 60 }, params);
    rig.wait(100);
    rig.report(LAMP, { brightness: 120 });
    rig.wait(120_000);
    expect([receipt().final, rig.sent.length]).toEqual([true, 1]);
  });

  test.each([
    ["toggle", { after: 60 }],
    ["turn_off", { after: 60, for: 60 }],
  ])("by switching off unseen before a %s with %j, which would switch on", (command, timing) => {
    const { rig, ask } = lamp("on");
    const receipt = ask(command, timing);
    rig.devices.get(LAMP).value = { ...rig.devices.get(LAMP).value, state: "off" };
    rig.restart();
    rig.wait(300_000);
    expect([receipt().reason, rig.sent]).toEqual(["taken_over", []]);
  });

  test.each([false, true])("by doing what a start failed to do long before (restart: %s)", (restarts) => {
    const { rig, ask } = lamp("on", { onSend: () => {} });
    ask("turn_off", { for: 600 });
    rig.wait(120_000);
    if (restarts) rig.restart();
    rig.report(LAMP, "off");
    rig.wait(900_000);
    expect(rig.commandsSent()).not.toContain("turn_on");
  });

  test("by doing what a start failed to do, just after someone's command to do the opposite", () => {
    const { rig, ask } = lamp("on", { onSend: () => {} });
    ask("turn_off", { for: 600 });
    rig.wait(120_000);
    rig.ask(LAMP, "turn_on");
    rig.wait(2000);
    rig.report(LAMP, "off");
    const sends = rig.sent.length;
    rig.wait(900_000);
    expect(rig.sent.length).toBe(sends);
  });

  test("by unlocking what a start failed to unlock before a restart", () => {
    const rig = createRig();
    rig.add("lock.door", "locked", { onSend: () => {} });
    rig.ask("lock.door", "unlock", {}, { requester: owner, timing: { for: 600 } });
    rig.wait(60_000);
    rig.restart();
    rig.report("lock.door", "locked");
    rig.wait(300_000);
    rig.report("lock.door", "unlocked");
    rig.wait(900_000);
    expect(rig.commandsSent()).toEqual(["unlock"]);
  });

  test("by switching on, at another level, a lamp that is being told to stay off", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    const receipt = ask("turn_off", { within: 20, for: 60 });
    rig.wait(300);
    rig.report(LAMP, { state: "on", brightness: 17 });
    rig.wait(300_000);
    expect([receipt().reason, rig.sent.length]).toEqual(["changed_elsewhere", 1]);
  });

  test.each([
    ["stopped", ["closed"]],
    ["closed", ["opening", "unavailable", "closed"]],
  ])("by closing a blind unseen, which was %s and then %j", (first, states) => {
    const rig = createRig();
    rig.add("cover.a", first, { deviceClass: "blind" });
    const receipt = rig.ask("cover.a", "open_cover", {}, { timing: { after: 60 } });
    for (const state of states) rig.report("cover.a", state);
    rig.wait(120_000);
    expect([receipt().reason, rig.sent]).toEqual(["taken_over", []]);
  });

  test("by dimming a lamp that was at the wanted level already", () => {
    const { rig, ask } = lamp("on", { ...MIRRORED, onSend: () => {} });
    const receipt = ask("turn_on", { within: 60 }, { brightness: 200 });
    rig.wait(300);
    rig.report(LAMP, { brightness: 120 });
    rig.wait(120_000);
    expect([receipt().final, rig.sent.length]).toEqual([true, 1]);
  });

  test("by closing a blind again that an ending had begun to open", () => {
    const rig = createRig();
    rig.add("cover.a", "open", { deviceClass: "blind", onSend: (_, report) => report("closed", 3000) });
    rig.ask("cover.a", "close_cover", {}, { timing: { for: 60 } });
    rig.wait(30_000);
    rig.devices.get("cover.a").onSend = (_, report) => report("opening", 100);
    rig.wait(31_000);
    rig.devices.get("cover.a").value = { ...rig.devices.get("cover.a").value, state: "closed" };
    rig.restart(900_000);
    rig.wait(300_000);
    expect(rig.commandsSent()).toEqual(["close_cover", "open_cover"]);
  });

  const MOTION = { id: "automation.motion", name: "Motion" };
  function automate(rig, route, command, state) {
    rig.reports.called({ route, command, params: {}, caller: { automation: MOTION }, run: "run" });
    rig.report(route, state);
  }

  test("over a start, by switching on unseen what an automation then switches off for a while", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    const older = ask("turn_off", { within: 300 });
    rig.restart();
    rig.report(LAMP, "on", "standing");
    ask("turn_off", { for: 60 });
    rig.report(LAMP, "off");
    const sends = rig.sent.length;
    rig.wait(90_000);
    expect(older().final).toBe(true);
    expect(rig.commandsSent().slice(sends, sends + 1)).toEqual(["turn_on"]);
  });

  test("over a start that waits in the queue, by switching on while the link is down", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    rig.ask(LAMP, "turn_off");
    rig.wait(100);
    const receipt = ask("turn_on", { within: 20 }, { brightness: 68 });
    rig.reports.disconnected("gone");
    rig.wait(5000);
    rig.report(LAMP, { state: "on", brightness: 200 }, "standing");
    rig.reports.connected();
    rig.wait(60_000);
    expect([receipt().reason, rig.commandsSent()]).toEqual(["not_sent", ["turn_off"]]);
  });

  test("over a start, by closing an offline blind that had set off, and that someone else asked for too", () => {
    const rig = createRig();
    rig.add("cover.a", "closed", { ...MIRRORED, deviceClass: "blind", onSend: () => {} });
    rig.ask("cover.a", "open_cover", {}, { timing: { within: 1800 } });
    rig.wait(100);
    for (const state of ["opening", "unavailable"]) rig.report("cover.a", state);
    rig.wait(100);
    rig.restart();
    rig.ask("cover.a", "open_cover");
    rig.wait(40_000);
    rig.report("cover.a", "closed");
    rig.wait(300_000);
    expect(rig.commandsSent()).toEqual(["open_cover"]);
  });

  test("but not by a level that a controller notes for a lamp that stays off", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    const receipt = ask("turn_on", { within: 300 }, { brightness: 68 });
    rig.wait(100);
    rig.report(LAMP, { state: "off", brightness: 153 });
    rig.wait(100_000);
    expect(receipt().final).toBe(false);
  });

  test("over a hold, by switching off while the hub was down", () => {
    const { rig, ask } = lamp("off");
    ask("turn_on", { for: 600, hold: true }, { brightness: 30 });
    rig.wait(60_000);
    rig.report(LAMP, "off", "stale");
    automate(rig, LAMP, "turn_on", { state: "on", brightness: 255 });
    rig.wait(900_000);
    expect(rig.sent.length).toBe(1);
  });

  test("over a hold that ends with off, by switching off after a restart", () => {
    const { rig, ask } = lamp("off");
    ask("turn_on", { for: 600, hold: true, ending: { command: "turn_off", params: {} } });
    rig.wait(60_000);
    rig.restart();
    rig.report(LAMP, "off");
    rig.wait(60_000);
    automate(rig, LAMP, "turn_off", "off");
    rig.wait(900_000);
    expect(rig.commandsSent()).toEqual(["turn_on"]);
  });

  test("over an ending, by switching on at another level a lamp that was found off", () => {
    const { rig, ask } = lamp("off");
    ask("turn_on", { for: 600 }, { brightness: 60 });
    rig.wait(60_000);
    rig.report(LAMP, "unavailable");
    rig.report(LAMP, "off");
    rig.wait(60_000);
    rig.report(LAMP, { state: "on", brightness: 200 });
    rig.wait(900_000);
    expect(rig.commandsSent()).toEqual(["turn_on"]);
  });

  test("over two goals that share a send, by turning the blind back while the hub was down", () => {
    const rig = createRig();
    const onSend = (_, report) => report("opening", 400);
    rig.add("cover.a", "closed", { ...MIRRORED, deviceClass: "blind", onSend });
    for (const within of [600, 900]) rig.ask("cover.a", "open_cover", {}, { timing: { within } });
    rig.wait(1000);
    rig.devices.get("cover.a").value = { ...rig.devices.get("cover.a").value, state: "closing" };
    rig.restart();
    rig.report("cover.a", "closed");
    rig.wait(1000_000);
    expect(rig.sent.length).toBe(1);
  });

  test("by switching off, just after a restart, a lamp that had come on unheard", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    const receipt = ask("turn_on", { within: 600 });
    rig.devices.get(LAMP).value = { ...rig.devices.get(LAMP).value, state: "on" };
    rig.restart();
    rig.report(LAMP, "off");
    rig.wait(900_000);
    expect([receipt().attention, rig.sent.length]).toEqual([true, 1]);
  });

  test.each([undefined, { within: 60 }])("by switching on while a send with %j is held up", (timing) => {
    const onSend = (_, __, { done }) =>
      rig.clock.after(3000, () => done({ result: "unsent", detail: "slow" }));
    const { rig, ask } = lamp("off", { onSend, handover: null });
    const receipt = ask("turn_on", timing, { brightness: 30 });
    rig.wait(1000);
    rig.report(LAMP, "on");
    rig.wait(300_000);
    expect([receipt().reason, rig.sent.length]).toEqual(["changed_elsewhere", 1]);
  });

  test("over a toggle that owes an older goal's off, by switching on while the lamp was offline", () => {
    const { rig, ask } = lamp("off");
    ask("turn_off", { for: 600 });
    const receipt = ask("toggle", { after: 40, within: 300, for: 600 });
    rig.wait(10_000);
    rig.report(LAMP, "unavailable");
    rig.wait(60_000);
    rig.report(LAMP, "on");
    rig.wait(60_000);
    expect([receipt().reason, rig.sent.length]).toEqual(["taken_over", 1]);
  });

  test("over an ending that opens, by turning back the blind that the start was opening", () => {
    const rig = createRig();
    rig.add("cover.a", "closed", { deviceClass: "blind", onSend: (_, report) => report("opening", 100) });
    const ending = { command: "open_cover", params: {} };
    const receipt = rig.ask("cover.a", "open_cover", {}, { timing: { for: 600, ending } });
    rig.wait(5000);
    rig.report("cover.a", "closed");
    rig.wait(900_000);
    expect([receipt().attention, rig.sent.length]).toEqual([true, 1]);
  });

  test("by switching on, just after a restart, a lamp whose start failed long before", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    ask("turn_on", { for: 600 });
    rig.wait(300_000);
    rig.restart();
    rig.report(LAMP, "on");
    rig.wait(900_000);
    expect(rig.commandsSent()).not.toContain("turn_off");
  });

  test("over an ending that switches on, by switching off while the start was cut off", () => {
    const { rig, ask } = lamp("on", { ...MIRRORED, onSend: () => {} });
    const receipt = ask("turn_on", { within: 10, for: 600, ending: { command: "turn_on", params: {} } });
    rig.devices.get(LAMP).value = { ...rig.devices.get(LAMP).value, state: "off" };
    rig.restart();
    rig.wait(900_000);
    expect([receipt().attention, rig.sent.length]).toEqual([true, 1]);
  });

  test.each([30_000, 59_999])("over an ending that waits for a link which went after %i ms", (ms) => {
    const { rig, ask } = lamp("on");
    ask(
      "turn_on",
      { for: 60, ending: { command: "turn_on", params: { brightness: 255 } } },
      { brightness: 30 },
    );
    rig.wait(ms);
    rig.reports.disconnected("it is down");
    rig.wait(70_000 - ms);
    rig.report(LAMP, "off", "stale");
    rig.reports.connected();
    rig.wait(900_000);
    expect(rig.sent.length).toBe(1);
  });

  test("over a hold whose start was lost, although an automation follows the press", () => {
    const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
    const receipt = ask("turn_on", { within: 300, for: 600, hold: true }, { brightness: 30 });
    rig.wait(300);
    rig.report(LAMP, "on");
    rig.wait(1000);
    automate(rig, LAMP, "turn_on", "on");
    rig.wait(900_000);
    expect([receipt().final, rig.sent.length]).toEqual([true, 1]);
  });

  test("over a start that waits and owes an older goal's ending, which is still sent", () => {
    const { rig, ask } = lamp("off");
    ask("turn_on", { for: 600 }, { brightness: 200 });
    rig.wait(30_000);
    const receipt = ask("turn_on", { after: 10, for: 600 }, { brightness: 30 });
    rig.report(LAMP, "unavailable");
    rig.wait(30_000);
    rig.report(LAMP, { state: "on", brightness: 120 });
    rig.wait(900_000);
    expect([receipt().final, rig.commandsSent()]).toEqual([true, ["turn_on", "turn_off"]]);
  });

  test("over an ending that sets a level, by dimming while the hub was down", () => {
    const { rig, ask } = lamp("on");
    ask(
      "turn_on",
      { for: 600, ending: { command: "turn_on", params: { brightness: 255 } } },
      { brightness: 30 },
    );
    rig.wait(60_000);
    rig.report(LAMP, { brightness: 120 }, "stale");
    rig.wait(900_000);
    expect(rig.sent.length).toBe(1);
  });

  test("over a hold, by turning back the blind that it was opening", () => {
    const rig = createRig();
    rig.add("cover.a", "closed", { deviceClass: "blind", onSend: (_, report) => report("opening", 100) });
    rig.ask("cover.a", "open_cover", {}, { timing: { for: 600, hold: true } });
    rig.wait(1000);
    rig.report("cover.a", "closed");
    rig.wait(120_000);
    automate(rig, "cover.a", "close_cover", "closed");
    rig.wait(900_000);
    expect(rig.sent.length).toBe(1);
  });

  test.each([
    ["off", { brightness: 30 }, "on", "stale", 2000],
    ["off", { brightness: 30 }, "on", "stale", 30_000],
    ["on", {}, "off", "standing", 30_000],
  ])(
    "by switching a lamp that was %s while a start with %j was cut off",
    (first, params, found, basis, downMs) => {
      const { rig, ask } = lamp(first, { ...(basis === "standing" && MIRRORED), onSend: () => {} });
      const receipt = ask("turn_on", { within: 120 }, params);
      rig.wait(200);
      rig.reports.disconnected("it is down");
      rig.wait(downMs);
      rig.report(LAMP, found, basis);
      rig.reports.connected();
      const sends = rig.sent.length;
      rig.wait(300_000);
      expect([receipt().final, rig.sent.length]).toEqual([true, sends]);
    },
  );

  test("by opening a blind that was closed already, while the hub was cut off", () => {
    const rig = createRig();
    rig.add("cover.a", "closed", { ...MIRRORED, deviceClass: "blind" });
    const receipt = rig.ask("cover.a", "close_cover", {}, { timing: { within: 600 } });
    rig.wait(200);
    rig.reports.disconnected("it is down");
    rig.wait(2000);
    rig.report("cover.a", "opening", "standing");
    rig.reports.connected();
    rig.wait(8000);
    rig.report("cover.a", "open");
    const sends = rig.sent.length;
    rig.wait(900_000);
    expect([receipt().final, rig.sent.length]).toEqual([true, sends]);
  });

  test.each([
    ["has been sent a command that is lost", true],
    ["waits for the link", false],
  ])("by closing a blind that is known only from a retained state, and %s", (_, connected) => {
    for (const timing of [undefined, { within: 60 }]) {
      const rig = createRig();
      rig.add("cover.a", "open", { deviceClass: "blind" });
      rig.restart(1000, { connected });
      const receipt = rig.ask("cover.a", "open_cover", {}, { timing });
      rig.wait(100);
      rig.report("cover.a", "closing");
      rig.reports.connected();
      rig.wait(300_000);
      expect([receipt().state, rig.sent.length]).toEqual(["superseded", Number(connected)]);
    }
  });

  test.each([undefined, { within: 60 }])(
    "by switching on at another level, while an `on` with %j waits behind an `off`",
    (timing) => {
      const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
      ask("turn_off");
      const receipt = ask("turn_on", timing, { brightness: 120 });
      rig.report(LAMP, { state: "on", brightness: 60 });
      rig.wait(300_000);
      expect([receipt().reason, rig.commandsSent()]).toEqual(["changed_elsewhere", ["turn_off"]]);
    },
  );

  test("by opening a blind again while the hub was down", () => {
    const rig = createRig();
    rig.add("cover.a", "open", { deviceClass: "blind", onSend: (_, report) => report("closing", 100) });
    const receipt = rig.ask("cover.a", "close_cover", {}, { timing: { within: 3600 } });
    rig.wait(1000);
    rig.devices.get("cover.a").value = { ...rig.devices.get("cover.a").value, state: "open" };
    rig.restart(900_000);
    rig.wait(300_000);
    expect([receipt().attention, receipt().final, rig.sent.length]).toEqual([true, true, 1]);
  });

  test("by closing a blind that had stopped halfway", () => {
    const rig = createRig();
    rig.add("cover.a", "stopped", { deviceClass: "blind" });
    const receipt = rig.ask("cover.a", "open_cover", {}, { timing: { after: 60 } });
    rig.report("cover.a", "closing");
    rig.wait(120_000);
    expect([receipt().reason, rig.sent]).toEqual(["taken_over", []]);
  });

  test("by opening a blind that is being asked whether it is closed", () => {
    const rig = createRig();
    rig.add("cover.a", "closed", {
      deviceClass: "blind",
      readable: true,
      onRead: () => ({ state: "opening" }),
    });
    const receipt = rig.run("cover.a", "close_cover", {}, { timing: { within: 60 } });
    expect([receipt.reason, rig.sent.length]).toEqual(["changed_elsewhere", 1]);
  });
});

test("P13: an echo that a controller goes on showing does not end the ending that was lost", () => {
  const { rig, ask } = lamp("off", ECHOING);
  const device = rig.devices.get(LAMP);
  ask("turn_on", { for: 60 });
  rig.wait(30_000);
  Object.assign(device, { onSend: () => {}, onRead: () => ({ state: "on" }) });
  const ending = () => rig.heard.findLast((one) => one.ending);
  for (let waited = 0; ending()?.reason !== "missed" && waited < 120_000; waited += 100) rig.wait(100);
  rig.report(LAMP, "off", "standing");
  rig.wait(100);
  expect(ending()).toMatchObject({ state: "waiting", reason: "missed" });
});

test("P13: a blind that is heard of only when it has stopped halfway is reported, and left alone", () => {
  const rig = createRig();
  rig.add("cover.a", "closed", { deviceClass: "blind", onSend: (_, report) => report("stopped", 500) });
  const receipt = rig.ask("cover.a", "open_cover", {}, { timing: { within: 600 } });
  rig.wait(900_000);
  expect([receipt().state, receipt().attention, rig.sent.length]).toEqual(["failed", true, 1]);
});

test("P13: a start whose report a controller may have lost is ended all the same", () => {
  const { rig, ask } = lamp("off", { ...MIRRORED, onSend: () => {} });
  const receipt = ask("turn_on", { for: 600 });
  rig.wait(900_000);
  expect([receipt().state, rig.commandsSent().at(-1)]).toEqual(["failed", "turn_off"]);
});

test("P13: a level that a controller notes for a lamp which stays off is nobody's press", () => {
  const { rig, ask } = lamp("off", MIRRORED);
  const receipt = ask("turn_on", { after: 60 }, { brightness: 30 });
  rig.report(LAMP, { brightness: 120 });
  rig.wait(120_000);
  expect(receipt().state).toBe("verified");
});

test("P13: nor is the level that a lamp which was off comes back online with", () => {
  const { rig, ask } = lamp("off");
  const receipt = ask("turn_off", { after: 10, within: 300 });
  rig.report(LAMP, "unavailable");
  rig.wait(60_000);
  rig.report(LAMP, { state: "off", brightness: 120 });
  rig.wait(120_000);
  expect(receipt().state).toBe("verified");
});

test("P13: a blind that was closing when its state was retained is still opened", () => {
  const rig = createRig();
  rig.add("cover.a", "closing", { deviceClass: "blind", onSend: (_, report) => report("open", 5000) });
  rig.restart();
  const receipt = rig.ask("cover.a", "open_cover");
  rig.report("cover.a", "closing");
  rig.wait(60_000);
  expect(receipt().state).toBe("verified");
});

test("the receipt of a toggle that was put off says what it came to when it was due", () => {
  const { rig, ask } = lamp("off");
  const receipt = ask("toggle", { after: 7200 });
  expect(receipt().resolved).toBeUndefined();
  rig.report(LAMP, "on");
  rig.wait(7300_000);
  expect(receipt()).toMatchObject({ state: "verified", resolved: { command: "turn_off" } });
});

test("`for` counts from the send, although the clock jumps before the device answers", () => {
  const { rig, ask } = lamp("off", { onSend: obeys(150) }, { clock: createJumpingClock() });
  ask("turn_on", { for: 60 });
  rig.wait(50);
  rig.clock.setSkew(3600_000);
  rig.wait(120_000);
  expect(rig.commandsSent()).toEqual(["turn_on", "turn_off"]);
  expect(rig.sent[1].at - rig.sent[0].at).toBe(60_000);
});

test("P4: an adult's own tap with an end expires as a plain one does", () => {
  const rig = createRig();
  rig.add("lock.door", "locked", { onSend: obeys() });
  rig.reports.disconnected("it is down");
  const until = new Date(Date.parse(rig.clock.date()) + 600_000).toISOString();
  const receipt = rig.ask("lock.door", "unlock", {}, { requester: owner, timing: { until } });
  rig.wait(40_000);
  rig.reports.connected();
  rig.wait(900_000);
  expect([receipt().state, rig.sent]).toEqual(["expired", []]);
});

test("P4: so does a start with an end that goes through a group, or has a grant", () => {
  const { rig } = lamp("off");
  rig.add("light.all", "off", { contents: { type: "group", members: [LAMP] } });
  rig.add("lock.door", "locked", { onSend: obeys() });
  rig.hub.policy.grantAll(owner, [{ requester: "mqtt", device: "lock.door", command: "unlock" }]);
  rig.reports.disconnected("it is down");
  const timing = { until: new Date(Date.parse(rig.clock.date()) + 600_000).toISOString() };
  const receipts = [
    rig.ask("light.all", "turn_on", {}, { timing }),
    rig.ask("lock.door", "unlock", {}, { timing }),
  ];
  rig.wait(40_000);
  expect(receipts.map((receipt) => receipt().state)).toEqual(["expired", "expired"]);
});

test.each([
  ["on", "failed"],
  ["off", "verified"],
])(
  "P2: an echo that comes after a quick restart is no answer, so a lamp that is %s ends %s",
  (state, end) => {
    const { rig, ask } = lamp("on", {
      echoes: true,
      readable: true,
      onSend: () => {},
      onRead: () => ({ state }),
    });
    const receipt = ask("turn_off");
    rig.restart();
    rig.report(LAMP, "off");
    rig.wait(60_000);
    expect(receipt().state).toBe(end);
  },
);

test("P13: an ending whose report was lost is not put down to a person when the lamp is back", () => {
  const { rig, ask } = lamp("on");
  ask("turn_off", { for: 60 });
  rig.wait(30_000);
  rig.devices.get(LAMP).onSend = () => rig.clock.after(20, () => rig.report(LAMP, "unavailable"));
  rig.wait(300_000);
  rig.devices.get(LAMP).onSend = obeys();
  rig.report(LAMP, "on");
  rig.wait(60_000);
  expect(rig.heard.findLast((one) => one.ending).state).toBe("verified");
});

test("P13: a level that was only assumed, and is put right when the lamp is back, does not end an off", () => {
  const trust = { brightness: { origin: "assumed", source: "reviewed" } };
  const { rig, ask } = lamp("on", { ...MIRRORED, trust });
  const receipt = ask("turn_off", { after: 10 });
  rig.report(LAMP, "unavailable");
  rig.wait(60_000);
  rig.report(LAMP, { state: "on", brightness: 60 });
  rig.wait(60_000);
  expect(receipt().state).toBe("verified");
});

test("P13: a garage that stood halfway, and is next heard of at the wrong end, is reported", () => {
  const rig = createRig();
  const onSend = (_, report) => report("closed", 5000);
  rig.add("cover.garage", "stopped", { ...MIRRORED, deviceClass: "garage", onSend });
  const receipt = rig.run("cover.garage", "open_cover", {}, { requester: owner, timing: { within: 60 } });
  expect([receipt.state, receipt.attention, rig.sent.length]).toEqual(["failed", true, 1]);
});

test("P13: a start that arrives after all is owed its ending, also one that asks for the same", () => {
  const rig = createRig();
  function onSend(_, report) {
    report("jammed", 100);
    report("locked", 2000);
  }
  rig.add("lock.door", "unlocked", { onSend });
  rig.run("lock.door", "lock", {}, { timing: { for: 120, ending: { command: "lock", params: {} } } });
  expect(rig.commandsSent()).toEqual(["lock", "lock"]);
});

test("P13: a lock that is shown as locked, and answers that it is not, has missed the command", () => {
  const rig = createRig();
  rig.add("lock.door", "locked", { ...ECHOING, onRead: () => ({ state: "unlocked" }) });
  expect(rig.run("lock.door", "lock")).toMatchObject({ state: "failed", attention: true });
});

test("P4: a restart does not give such a start its time anew", () => {
  const { rig, ask } = lamp("off");
  rig.reports.disconnected("it is down");
  const receipt = ask("turn_on", { for: 600 });
  rig.restart(20_000, { connected: false });
  rig.wait(20_000);
  rig.reports.connected();
  rig.wait(900_000);
  expect([receipt().state, rig.sent]).toEqual(["expired", []]);
});

test("P13: a goal that cannot start ends as the older one would have, and not with its own `then`", () => {
  const { rig, ask } = lamp("off");
  ask("turn_on", { for: 600 });
  rig.wait(10_000);
  rig.report(LAMP, "unavailable");
  const ending = { command: "turn_on", params: { brightness: 20 } };
  ask("turn_on", { within: 10, for: 60, ending }, { brightness: 255 });
  rig.wait(30_000);
  rig.report(LAMP, "on");
  rig.wait(900_000);
  expect(rig.commandsSent()).toEqual(["turn_on", "turn_off"]);
});

describe("`within`, for a device that is shown as wanted already", () => {
  const saysAgain = (rig) => () =>
    rig.clock.after(20, () =>
      rig.reports.observe(LAMP, { value: { state: "off" }, basis: "report", covers: ["state"] }),
    );

  test("sends again until the device says so itself", () => {
    const { rig, ask } = lamp("off", MIRRORED);
    rig.devices.get(LAMP).onSend = missesFirst(2, saysAgain(rig));
    const receipt = ask("turn_off", { within: 60 });
    rig.wait(60_000);
    expect(receipt()).toMatchObject({ state: "verified", reason: "already", attempts: 3 });
  });

  test("lets one be that never does, and alerts nobody", () => {
    const { rig, ask } = lamp("off", MIRRORED);
    const receipt = ask("turn_off", { within: 600 });
    rig.wait(600_000);
    expect(receipt()).toMatchObject({ state: "uncertain", reason: "already", attempts: 4 });
    expect(rig.heard.filter(({ state, attention }) => attention || state === "waiting")).toEqual([]);
  });
});
