import { describe, expect, test } from "vitest";
import { replayOf } from "../../support/replay.ts";
import { createRig, MIRRORED, missesFirst, obeys, owner, travels } from "../../support/rig.ts";

const HALL = { area: { id: "hall", name: "Hall" }, labels: [{ id: "f", name: "Fragile" }] };
const NOTHING = { devices: [], areas: [], labels: [] };

function withAutoRetry(mending = {}) {
  const rig = createRig();
  rig.hub.monitorSettings.set(owner, { mending: { all: true, ...NOTHING, ...mending } });
  return rig;
}

const receiptsOf = (rig) => rig.hub.receipts(owner, { limit: 1000 });
const lastOutcome = (rig) => [receiptsOf(rig)[0].state, receiptsOf(rig)[0].reason].filter(Boolean).join(" ");
const add = (rig, id, state, onSend, more) => rig.add(id, state, { ...MIRRORED, onSend, ...more });

/** Gives the device these commands in turn, each with all the time that it could need. */
function exercise(rig, id, commands, way = "call") {
  for (const command of commands) {
    rig[way](id, ...[command].flat());
    rig.wait(200_000);
  }
}

/** Has the device lose a call, and gives how long after the call each repeat was sent. */
function repeatsOfLost(rig, id, command, losses = 1) {
  const device = rig.devices.get(id);
  const [{ onSend }, at, earlier] = [device, rig.clock.now(), rig.sent.length];
  device.onSend = missesFirst(losses, onSend);
  exercise(rig, id, [command]);
  device.onSend = onSend;
  return rig.sent.slice(earlier).map((sent) => Math.round(sent.at - at));
}

const ON_OFF = ["turn_on", "turn_off"];
const UP_DOWN = ["open_cover", "close_cover"];
const BLIND = { deviceClass: "blind" };
/** It says nothing until it is there, and is deaf while it travels. */
const travelsUnseen =
  (ms) =>
  ({ command }, report) =>
    report(command === "open_cover" ? "open" : "closed", ms);

describe("the switch for one device", () => {
  test.each([
    ["nothing else is set", { all: false }],
    ["the whole house is on", {}],
    ["its area is on", { all: false, areas: ["Hall"] }],
    ["it was an exception", { except: { ...NOTHING, devices: ["light.a"] } }],
  ])("works both ways and leaves the others alone when %s", (_, mending) => {
    const rig = withAutoRetry(mending);
    for (const id of ["light.a", "light.b"]) add(rig, id, "off", obeys(100), HALL);
    const { autoRetryOf, setAutoRetry } = rig.hub.monitorSettings;
    const other = autoRetryOf(owner, "light.b");
    for (const enabled of [false, true, false]) {
      setAutoRetry(owner, "light.a", enabled);
      expect([autoRetryOf(owner, "light.a").enabled, autoRetryOf(owner, "light.b")]).toEqual([
        enabled,
        other,
      ]);
    }
  });

  test("does not outrank an exception for its area", () => {
    const rig = withAutoRetry({ except: { ...NOTHING, areas: ["Hall"] } });
    add(rig, "light.a", "off", obeys(100), HALL);
    expect(() => rig.hub.monitorSettings.setAutoRetry(owner, "light.a", true)).toThrow("is an exception");
  });
});

describe("the switch for the whole house", () => {
  test.each([[{ devices: ["light.hall"] }], [{ areas: ["Hall"] }], [{ labels: ["fragile"] }]])(
    "covers every device but %j, even if that is selected by name",
    (except) => {
      const rig = withAutoRetry({ devices: ["light.hall"], except: { ...NOTHING, ...except } });
      rig.call(rig.add("light.hall", "off", { ...MIRRORED, ...HALL, onSend: missesFirst(1) }), "turn_on");
      rig.call(rig.add("light.shed", "off", { ...MIRRORED, onSend: missesFirst(1) }), "turn_on");
      rig.wait(60_000);
      expect(rig.sent.map(({ route }) => route)).toEqual(["light.shed"]);
    },
  );

  test.each([
    ["what it wraps", "switch.relay"],
    ["its group", "light.all"],
    ["another of its routes", "light.twin"],
  ])("leaves a lamp alone if there is an exception for %s", (_, excepted) => {
    const rig = withAutoRetry({ except: { ...NOTHING, devices: [excepted] } });
    const wraps = [add(rig, "switch.relay", "on")];
    add(rig, "light.twin", "on", undefined, { identity: "light.lamp" });
    add(rig, "light.all", "on", undefined, { contents: { type: "group", members: ["light.lamp"] } });
    expect(repeatsOfLost(rig, add(rig, "light.lamp", "on", obeys(), { wraps }), "turn_off")).toEqual([]);
  });

  test("is off in a setting that was stored without it", () => {
    const rig = createRig();
    rig.hub.monitorSettings.set(owner, { mending: { ...NOTHING, areas: ["Hall"] } });
    expect(rig.hub.monitorSettings.overview(owner).mending).toEqual({
      ...{ all: false, except: NOTHING },
      ...{ ...NOTHING, areas: ["Hall"] },
    });
  });
});

describe("a lost call is repeated", () => {
  test.each([
    ["a prompt lamp", "light.a", "off", obeys(50), ON_OFF, {}, 1000],
    ["a lamp that takes 2 s", "light.a", "off", obeys(2000), ON_OFF, {}, 3000],
    ["a lock that takes 3 s", "lock.a", "unlocked", obeys(3000), ["lock", "unlock"], {}, 4500],
    ["a blind that says when it sets off", "cover.a", "closed", travels(25_000), UP_DOWN, BLIND, 1000],
    ["one that does not", "cover.a", "closed", travelsUnseen(20_000), UP_DOWN, BLIND, 30_000],
  ])("once, as soon as %s is overdue by its own times", async (_, id, state, onSend, commands, more, ms) => {
    const rig = withAutoRetry();
    exercise(rig, add(rig, id, state, onSend, more), commands);
    expect([rig.sent.length, repeatsOfLost(rig, id, commands[0]), lastOutcome(rig)]).toEqual([
      0,
      [ms],
      "verified put_right",
    ]);
    expect(await replayOf(rig.store)).toMatchObject({ same: 1, diverged: 0 });
  });

  test.each([
    ["light.a", "off", obeys(), "turn_on", {}, 2500],
    ["lock.a", "unlocked", obeys(), "lock", {}, 7500],
    ["cover.a", "open", travelsUnseen(30_000), "close_cover", BLIND, 40_000],
  ])(
    "to %s with no times yet, after a share of its profile's time",
    (id, state, onSend, command, more, ms) => {
      const rig = withAutoRetry();
      const [first, ...others] = repeatsOfLost(rig, add(rig, id, state, onSend, more), command);
      expect([Math.round(first / 100) * 100, others, lastOutcome(rig)]).toEqual([
        ms,
        [],
        "verified put_right",
      ]);
    },
  );

  test("sooner to a blind with no times, if it has been seen to say that it moves", () => {
    const rig = withAutoRetry();
    const blind = add(rig, "cover.a", "opening", travels(25_000), BLIND);
    rig.report(blind, "open");
    expect(repeatsOfLost(rig, blind, "close_cover")).toEqual([10_000]);
  });

  test("by times that were learnt from the hub's own commands, and before a restart", () => {
    const rig = withAutoRetry();
    exercise(rig, add(rig, "light.a", "off", obeys()), ON_OFF, "ask");
    rig.wait(600_000);
    rig.restart();
    expect(repeatsOfLost(rig, "light.a", "turn_on")).toEqual([1000]);
  });

  test("promptly also to a lamp that loses every call", () => {
    const rig = withAutoRetry();
    const lamp = add(rig, "light.a", "off", obeys());
    const waits = Array.from({ length: 24 }, (_, n) => repeatsOfLost(rig, lamp, ON_OFF[n % 2])[0]);
    expect([Math.max(...waits), Math.max(...waits.slice(4))]).toEqual([3780, 1530]);
  });

  test("only once its fade should be over", () => {
    const rig = withAutoRetry();
    exercise(rig, add(rig, "light.a", "off", obeys()), ON_OFF);
    expect(repeatsOfLost(rig, "light.a", ["turn_on", { transition: 4 }])).toEqual([5000]);
  });

  test("for a few seconds at most, and then it has failed, once", () => {
    const rig = withAutoRetry();
    exercise(rig, add(rig, "light.a", "off", obeys()), ON_OFF);
    rig.heard.length = 0;
    const times = repeatsOfLost(rig, "light.a", "turn_on", 99);
    expect([times.length > 1, times.at(-1) < 6000]).toEqual([true, true]);
    expect(rig.heard.filter(({ final }) => final)).toMatchObject([
      { watched: true, state: "failed", reason: "wrong_state", attempts: times.length },
    ]);
  });
});

describe("nothing is repeated", () => {
  test.each([3000, 4500, 9000, 20_000])("to a lamp that takes %i ms, once that is known", (ms) => {
    const rig = withAutoRetry();
    const lamp = add(rig, "light.a", "off", obeys(ms));
    exercise(rig, lamp, [...ON_OFF, ...ON_OFF]);
    rig.sent.length = 0;
    exercise(rig, lamp, [...ON_OFF, ...ON_OFF, ...ON_OFF]);
    expect([rig.sent, lastOutcome(rig)]).toEqual([[], "verified"]);
  });

  test("to one that is slow to come on, although it goes off at once", () => {
    const rig = withAutoRetry();
    const onSend = (order, report) => obeys(order.command === "turn_on" ? 2400 : 20)(order, report);
    exercise(rig, add(rig, "light.a", "off", onSend), Array(8).fill(ON_OFF).flat());
    expect(rig.sent).toEqual([]);
  });

  test("to a blind that travels unseen for the whole way, after many short ones", () => {
    const rig = withAutoRetry();
    const onSend = ({ params: { position } }, report) => {
      const way = Math.abs(position - rig.devices.get("cover.a").value.current_position);
      report({ current_position: position }, way * 300);
    };
    const blind = add(rig, "cover.a", "open", onSend, { ...BLIND, attributes: { current_position: 100 } });
    const positions = [90, 100, 90, 100, 90, 100, 5];
    exercise(
      rig,
      blind,
      positions.map((position) => ["set_cover_position", { position }]),
    );
    expect([rig.sent, lastOutcome(rig)]).toEqual([[], "verified"]);
  });

  test("to a blind that was on its way already", () => {
    const rig = withAutoRetry();
    const blind = add(rig, "cover.a", "closed", travels(25_000), BLIND);
    exercise(rig, blind, ["open_cover"]);
    rig.devices.get(blind).onSend = (_, report) => report("closed", 20_000);
    rig.report(blind, "closing");
    exercise(rig, blind, ["close_cover"]);
    expect([rig.sent, lastOutcome(rig)]).toEqual([[], "verified"]);
  });

  test("to a lamp that obeyed, and says so when it is asked", () => {
    const rig = withAutoRetry();
    const lamp = add(rig, "light.a", "off", undefined, { readable: true, onRead: () => "on" });
    exercise(rig, lamp, ["turn_on"]);
    expect([rig.sent, lastOutcome(rig)]).toEqual([[], "verified"]);
  });

  test("after a newer command through the hub, even one that still waits for its turn", () => {
    const rig = withAutoRetry();
    const lamp = add(rig, "light.a", "off");
    rig.call(lamp, "turn_on");
    rig.reports.disconnected("a moment");
    rig.ask(lamp, "turn_off");
    rig.reports.connected();
    rig.wait(60_000);
    expect(rig.commandsSent()).not.toContain("turn_on");
  });

  test("P5: and nobody is asked, if the device is not confirmed", () => {
    const rig = withAutoRetry();
    rig.call(add(rig, "light.a", "off", undefined, { pin: "new" }), "turn_on");
    rig.wait(10_000);
    expect([rig.sent, rig.hub.approvals(owner).filter(({ receipt_id }) => receipt_id)]).toEqual([[], []]);
  });
});

describe("a repeated call", () => {
  function withLostCall(onSend, more) {
    const rig = withAutoRetry();
    rig.call(add(rig, "light.lamp", "off", onSend, more), "turn_on");
    return rig;
  }

  test("is one command in history and statistics, never told as failed, and why shows the repeat", () => {
    const rig = withLostCall(missesFirst(1));
    rig.wait(60_000);
    const [call, ...others] = receiptsOf(rig);
    expect([others, rig.hub.marks(owner, "light.lamp").length]).toEqual([[], 1]);
    expect(rig.heard.map(({ id, state }) => [id, state])).toEqual([
      [call.id, "started"],
      [call.id, "verified"],
    ]);
    const repeat = rig.hub.receipt(owner, call.mended_by);
    expect(repeat).toMatchObject({ mends: true, step_of: call.id, requested_by: "Evening" });
    expect(call).toMatchObject({ watched: true, attention: false, attempts: 1, evidence: repeat.evidence });
    expect(rig.hub.trace(owner, call.id).entries.map(({ text }) => text)).toEqual([
      "Evening called: Turn on light.lamp. The hub only watched.",
      "The hub repeated the call of Evening: Turn on light.lamp.",
      "Attempt 1 began.",
      "light.lamp is on.",
      "light.lamp missed the call, and the hub put that right: it is on.",
    ]);
  });

  test("is put right also by a repeat that is answered late", () => {
    const rig = withLostCall(missesFirst(1, obeys(20_000)));
    rig.wait(60_000);
    expect(receiptsOf(rig)).toMatchObject([{ reason: "put_right", revision: 2 }]);
  });

  test("is not said to be put right if it arrives before the repeat has left", () => {
    const rig = withLostCall(
      (_, report, sending) => {
        if (sending) rig.clock.after(300, () => sending.done({ result: "unsent", detail: "overtaken" }));
        else report("on", 2600);
      },
      { handover: null },
    );
    rig.wait(60_000);
    expect(receiptsOf(rig)).toMatchObject([{ state: "verified", reason: "late", attempts: 0 }]);
  });

  test("has still failed if no repeat gets through", () => {
    const rig = withLostCall(undefined, { handover: { result: "unsent", detail: "late" } });
    rig.wait(60_000);
    expect(receiptsOf(rig)).toMatchObject([{ state: "failed", reason: "wrong_state", attempts: 0 }]);
  });

  test("is taken over by a newer call", () => {
    const rig = withLostCall();
    rig.wait(3000);
    rig.call("light.lamp", "turn_off");
    rig.wait(60_000);
    expect([rig.sent.length, receiptsOf(rig).at(-1).state]).toEqual([1, "superseded"]);
  });

  test.each([
    ["on", "verified put_right"],
    ["off", "failed wrong_state"],
  ])("P4: is not sent again after a crash, and ends by the lamp's being %s", (state, outcome) => {
    const rig = withLostCall();
    rig.wait(2600);
    rig.devices.get("light.lamp").value.state = state;
    rig.restart();
    rig.wait(60_000);
    expect([rig.sent.length, lastOutcome(rig)]).toEqual([1, outcome]);
  });
});
