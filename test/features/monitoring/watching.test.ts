import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, obeys, owner, travels } from "../../support/rig.ts";

const receiptsOf = (rig, filter) => rig.hub.receipts(owner, { limit: 1000, ...filter });
const outcomes = (rig) =>
  receiptsOf(rig)
    .map(({ state, reason }) => [state, reason].filter(Boolean).join(" "))
    .reverse();
const finals = (rig) =>
  rig.heard.filter(({ final }) => final).map(({ state, revision }) => `${state} ${revision}`);
const lampIn = (rig, state = "off", more = {}) =>
  rig.add("light.lamp", state, { ...MIRRORED, onSend: obeys(), ...more });

describe("a watched call", () => {
  test("gets a receipt that names its caller, with no send and no write, and only a silent device is asked", () => {
    const rig = createRig();
    const [lamp, deaf] = [lampIn(rig), rig.add("light.deaf", "off", { ...MIRRORED, readable: true })];
    const { commits } = rig.store;
    rig.call(lamp, "turn_on", { brightness: "128", password: "x" });
    rig.wait(100);
    expect([rig.heard, rig.store.commits]).toEqual([receiptsOf(rig), commits]);
    expect(rig.heard).toMatchObject([
      {
        state: "verified",
        watched: true,
        attempts: 0,
        requested_by: "Evening",
        evidence: { grade: "controller" },
      },
    ]);
    expect(rig.heard[0].params).toEqual({ brightness: 128 });

    rig.call(deaf, "turn_on");
    rig.wait(60_000);
    expect([outcomes(rig)[1], rig.sent, rig.reads.map(({ from }) => from)]).toEqual([
      "failed wrong_state",
      [],
      ["device"],
    ]);
    expect(rig.store.receipt(rig.heard[1].id).receipt.state).toBe("failed");
  });

  test.each([
    [
      "a brightness that something else rewrites",
      "off",
      { onSend: (_, report) => report({ state: "on", brightness: 9 }, 20) },
      { brightness: 200 },
      "uncertain unobservable",
    ],
    ["a lamp that is on", "on", { onSend: undefined }, {}, "uncertain already"],
    ["one on a live link", "on", { onSend: undefined, live: true }, {}, "verified already"],
    ["a fade that shows only at its end", "off", { onSend: obeys(29_000) }, { transition: 30 }, "verified"],
    [
      "a brightness of zero",
      "on",
      { onSend: (_, report) => report("off", 20) },
      { brightness_pct: 0 },
      "verified",
    ],
    ["a flash", "off", { onSend: undefined }, { flash: "short" }, "uncertain unobservable"],
    ["a lamp that only echoes", "off", { echoes: true }, {}, "uncertain echo"],
    ["one that is unavailable", "unavailable", {}, {}, "failed offline"],
  ])("to turn on, with %s", (_, state, more, params, outcome) => {
    const rig = createRig();
    rig.call(lampIn(rig, state, more), "turn_on", params);
    rig.wait(120_000);
    expect(
      rig.heard
        .filter(({ final }) => final)
        .map(({ state, reason }) => [state, reason].filter(Boolean).join(" ")),
    ).toEqual([outcome]);
  });

  test("keeps no lock's code, and goes into the chain if it is guarded", () => {
    const rig = createRig();
    rig.call(
      rig.add("lock.door", "locked", { ...MIRRORED, onSend: (_, report) => report("unlocked", 20) }),
      "unlock",
      { code: "x4711" },
      { caller: { user: "the supervisor" } },
    );
    rig.wait(100);
    expect(rig.hub.trace(owner, rig.heard[0].id).entries.map(({ text }) => text)).toEqual([
      "an add-on called: Unlock lock.door. The hub only watched.",
      "lock.door is unlocked.",
    ]);
    expect(JSON.stringify([rig.heard, rig.store.chain])).not.toContain("x4711");
  });

  test("on and then off at once leaves no failure behind", () => {
    const rig = createRig();
    const lamp = lampIn(rig, "off", { onSend: obeys(300) });
    rig.call(lamp, "turn_on");
    rig.wait(50);
    rig.call(lamp, "turn_off");
    rig.wait(60_000);
    expect(outcomes(rig)).toEqual(["superseded newer_command", "verified"]);
  });

  test("for the state that a lamp shows is verified once an earlier, longer fade can no longer land", () => {
    const rig = createRig();
    const lamp = lampIn(rig, "off", { onSend: undefined, live: true });
    rig.call(lamp, "turn_on", { transition: 30 });
    rig.call(lamp, "turn_off");
    rig.wait(30_000);
    expect(outcomes(rig)).toEqual(["superseded newer_command"]);
    rig.wait(60_000);
    expect(outcomes(rig)[1]).toBe("verified already");
  });

  test("is counted once, although a group passes it on", () => {
    const rig = createRig();
    const members = ["light.a", "light.b"].map((id, n) =>
      rig.add(id, n ? "on" : "off", { ...MIRRORED, live: true, onSend: obeys() }),
    );
    const group = rig.add("light.all", "on", { ...MIRRORED, contents: { type: "group", members } });
    rig.call(group, "toggle", {}, { run: "one" });
    for (const member of members) rig.call(member, "turn_off", {}, { run: "one" });
    rig.wait(60_000);
    expect(receiptsOf(rig).map(({ device, command, state }) => `${device} ${command} ${state}`)).toEqual([
      "light.b turn_off verified",
      "light.a turn_off verified",
    ]);
  });

  test("that is answered late is corrected, and a device that does so twice is given longer", () => {
    const rig = createRig();
    const lamp = lampIn(rig, "off", { onSend: obeys(20_000) });
    for (const command of ["turn_on", "turn_off", "turn_on"]) {
      rig.call(lamp, command);
      rig.wait(120_000);
    }
    expect(finals(rig)).toEqual(["failed 1", "verified 2", "failed 1", "verified 2", "verified 1"]);
  });

  test("that a prompt lamp lost stays failed, when someone presses the switch later", () => {
    const rig = createRig();
    const lamp = lampIn(rig);
    for (const command of ["turn_on", "turn_off", "turn_on"]) {
      rig.call(lamp, command);
      rig.wait(60_000);
    }
    rig.devices.get(lamp).onSend = undefined;
    rig.call(lamp, "turn_off");
    rig.wait(25_000);
    rig.report(lamp, "off");
    rig.wait(1);
    expect([outcomes(rig).at(-1), rig.hub.causes.why(owner, lamp).elsewhere]).toEqual([
      "failed wrong_state",
      { at: expect.any(String) },
    ]);
  });

  test("keeps nothing of a password", () => {
    const rig = createRig();
    rig.call(
      rig.add("input_text.wifi", "unknown", { ...MIRRORED, attributes: { mode: "password" } }),
      "set_value",
      { value: "hunter2" },
    );
    expect(receiptsOf(rig).map(({ params }) => params)).toEqual([{}]);
  });

  test("that a person has settled is revised under the next number", () => {
    const rig = createRig();
    const lamp = lampIn(rig, "unknown", { onSend: obeys(9000) });
    rig.call(lamp, "turn_on");
    rig.wait(6000);
    rig.hub.settle(owner, rig.heard[0].id, false);
    rig.wait(1);
    rig.wait(60_000);
    expect([finals(rig), receiptsOf(rig).length]).toEqual([["uncertain 1", "failed 2", "verified 3"], 1]);
  });

  test("that a thermostat takes back moves from the rows into the chain", () => {
    const rig = createRig();
    const heater = rig.add("climate.hall", "heat", {
      ...MIRRORED,
      attributes: { hvac_modes: ["off", "heat"] },
      onSend: (_, report) => [report("off", 20), report("heat", 9000)],
    });
    rig.call(heater, "set_hvac_mode", { hvac_mode: "off" });
    rig.wait(60_000);
    expect(receiptsOf(rig)).toMatchObject([{ state: "uncertain", reason: "reverted", revision: 2 }]);
  });

  test("is written in a batch, outlives a restart, pages in order with the chain, and goes after a week", () => {
    const rig = createRig();
    const lamp = lampIn(rig);
    for (let n = 0; n < 10; n++) {
      (n % 3 ? rig.call : rig.ask)(lamp, n % 2 ? "turn_off" : "turn_on");
      rig.wait(1000);
    }
    const all = receiptsOf(rig);
    rig.wait(600_000);
    rig.restart();
    const paged = [];
    for (let n = 0; n < 4; n++) paged.push(...receiptsOf(rig, { limit: 3, before: paged.at(-1)?.id }));
    expect([paged, all.length]).toEqual([all, 10]);
    rig.wait(7 * 24 * 3600_000);
    expect(receiptsOf(rig).length).toBe(4);
  });
});

describe("why is it on?", () => {
  const why = (rig, id, who = owner) => rig.hub.causes.why(who, id);

  test("case 11: a wall press 2 s after a command is not ours, and a cover that arrives after 25 s is", () => {
    const rig = createRig();
    const [lamp, blind] = [
      lampIn(rig),
      rig.add("cover.blind", "closed", { ...MIRRORED, deviceClass: "blind", onSend: travels(25_000) }),
    ];
    rig.call(lamp, "turn_on");
    rig.call(blind, "open_cover");
    rig.wait(2000);
    rig.report(lamp, "off");
    const pressed = rig.clock.date();
    rig.wait(60_000);
    expect([outcomes(rig), why(rig, lamp).elsewhere, why(rig, blind).elsewhere]).toEqual([
      ["verified", "verified"],
      { at: pressed },
      null,
    ]);
  });

  test("case 15: a scene that dims a lit lamp is named, and so is what lit it", () => {
    const rig = createRig();
    const lamp = lampIn(rig);
    rig.run(lamp, "turn_on");
    rig.call(lamp, "turn_on", { brightness: 40 }, { through: "Movie night" });
    rig.wait(2000);
    const { cause, origin, elsewhere } = why(rig, lamp);
    expect([cause.entries[0].text, origin.receipt.requested_by, elsewhere]).toEqual([
      "Evening called, through Movie night: Turn on light.lamp (brightness 40). The hub only watched.",
      "mqtt",
      null,
    ]);
  });

  test("a child is told that it was someone else, and refused requests do not bury the answer", () => {
    const rig = createRig();
    const lamp = lampIn(rig);
    const { id } = rig.run(lamp, "turn_on");
    for (let n = 0; n < 40; n++) rig.ask(lamp, "bogus");
    expect(why(rig, lamp).cause.receipt.id).toBe(id);
    expect(why(rig, lamp, rig.person("child"))).toEqual({
      because: { kind: "withheld", state: "on", at: null },
      cause: null,
      origin: null,
      elsewhere: null,
      by_others: true,
    });
  });

  test("a time when the hub was not watching shows as such", () => {
    const rig = createRig();
    const lamp = lampIn(rig);
    rig.run(lamp, "turn_on");
    rig.hub.monitorSettings.set(owner, { paused: true });
    rig.call(lamp, "turn_on");
    rig.wait(1000);
    rig.hub.monitorSettings.set(owner, { paused: false });
    rig.reports.disconnected("restarting");
    rig.restart(5000);
    rig.devices.get(lamp).value = { state: "off" };
    rig.restart(9000);
    expect(rig.hub.gaps(owner).map(({ from, to, why }) => [why, Date.parse(to) - Date.parse(from)])).toEqual([
      ["paused", 1000],
      ["away", 5000],
      ["stopped", 9000],
    ]);
    expect([outcomes(rig), why(rig, lamp).elsewhere]).toEqual([["verified"], { at: null }]);
  });
});

describe("auto-retry", () => {
  const HALL = { area: { id: "hall", name: "Hall" } };
  function withAutoRetry(autoRetry = { areas: ["hall"] }) {
    const rig = createRig();
    rig.hub.monitorSettings.set(owner, { mending: { devices: [], areas: [], labels: [], ...autoRetry } });
    return rig;
  }

  test.each([[{ areas: ["Hall"] }], [{ devices: ["light.lamp"] }], [{ labels: ["Flaky"] }]])(
    "for %j repeats a failed call as its caller",
    (autoRetry) => {
      const rig = withAutoRetry(autoRetry);
      rig.call(
        lampIn(rig, "off", { ...HALL, labels: [{ id: "f", name: "Flaky" }], onSend: missesFirst(2) }),
        "turn_on",
        { brightness: 80 },
      );
      rig.wait(60_000);
      const [retry] = receiptsOf(rig);
      expect([outcomes(rig), retry.requested_by, rig.sent[0].params]).toEqual([
        ["verified put_right"],
        "Evening",
        { brightness: 80 },
      ]);
      expect(
        rig.hub
          .trace(owner, retry.id)
          .entries.map(({ text }) => text)
          .join(" "),
      ).toMatch(/Evening called.*The hub repeated.*put that right/);
    },
  );

  test("goes on for a few seconds at most", () => {
    const rig = withAutoRetry();
    rig.call(lampIn(rig, "off", { ...HALL, onSend: undefined }), "turn_on");
    rig.wait(300_000);
    expect([rig.sent.length > 1, rig.sent.at(-1).at - rig.sent[0].at < 5000, receiptsOf(rig).length]).toEqual(
      [true, true, 1],
    );
  });

  test.each([
    ["in another area", "light.a", "off", { area: undefined }, "turn_on", {}],
    ["a toggle", "light.a", "off", {}, "toggle", {}],
    ["a step", "light.a", "off", {}, "turn_on", { brightness_step: 10 }],
    ["a colour that it could not repeat", "light.a", "off", {}, "turn_on", { rgb_color: "red" }],
    ["a long fade", "light.a", "off", {}, "turn_on", { transition: 200 }],
    ["P5: a guarded command", "lock.a", "locked", {}, "unlock", {}],
    ["one that came with a code", "lock.a", "unlocked", {}, "lock", { code: "1" }],
    ["one that is not safe to repeat", "cover.a", "opening", { deviceClass: "blind" }, "stop_cover", {}],
  ])("leaves alone %s", (_, id, state, more, command, params) => {
    const rig = withAutoRetry();
    rig.call(rig.add(id, state, { ...MIRRORED, ...HALL, ...more }), command, params);
    rig.wait(300_000);
    expect([outcomes(rig), rig.sent]).toEqual([["failed wrong_state"], []]);
  });

  test.each([
    ["switched it off and on", ["off", "on"]],
    ["dimmed it", [{ brightness: 20 }]],
  ])("leaves alone a lamp where someone has %s meanwhile", (_, reports) => {
    const rig = withAutoRetry();
    const lamp = lampIn(rig, "on", { ...HALL, onSend: undefined });
    rig.call(lamp, "turn_off");
    rig.wait(1000);
    for (const report of reports) rig.report(lamp, report);
    rig.wait(60_000);
    expect(rig.sent).toEqual([]);
  });

  test("gives way to a later call, even one that found the lamp offline", () => {
    const rig = withAutoRetry();
    const lamp = lampIn(rig, "off", { ...HALL, onSend: undefined });
    rig.call(lamp, "turn_on");
    rig.report(lamp, "unavailable");
    rig.call(lamp, "turn_off");
    rig.report(lamp, "off");
    rig.wait(60_000);
    expect(rig.sent).toEqual([]);
  });

  test("does nothing for a guest", () => {
    const rig = withAutoRetry();
    rig.hub.policy.meetUsers([{ id: "u", name: "Visitor", admin: false }], { whole: true });
    rig.call(lampIn(rig, "off", { ...HALL, onSend: undefined }), "turn_on", {}, { caller: { user: "u" } });
    rig.wait(60_000);
    expect([receiptsOf(rig).map(({ requested_by }) => requested_by), rig.sent]).toEqual([["Visitor"], []]);
  });
});
