/** A missed "off" reaches its device when that returns, unless someone has been at it since. */
import { describe, expect, test } from "vitest";
import { replayOf } from "../../support/replay.ts";
import { createRig, MIRRORED, missesFirst, obeys, owner, travels } from "../../support/rig.ts";

const ALL = { all: true, devices: [], areas: [], labels: [] };
const HEATER = "switch.heater";
const MINUTE = 60_000;

const receiptsOf = (rig) => rig.hub.receipts(owner, { limit: 1000 }).reverse();
const outcomes = (rig) => receiptsOf(rig).map(({ state, reason }) => `${state} ${reason}`);
const goalsOf = (rig) => rig.hub.goals.list(owner);

/** A device that hears nothing while it is unavailable. */
function withDevice(id = HEATER, state = "on", { onSend = obeys(), ...more } = {}) {
  const rig = createRig();
  rig.hub.monitorSettings.set(owner, { mending: ALL });
  const hears = (...send) => rig.devices.get(id).value.state !== "unavailable" && onSend(...send);
  rig.add(id, state, { ...MIRRORED, onSend: hears, ...more });
  return rig;
}

function missed(id = HEATER, state = "on", command = ["turn_off"], more = {}) {
  const rig = withDevice(id, state, more);
  rig.report(id, "unavailable");
  rig.call(id, ...command);
  rig.wait(40_000);
  return rig;
}

function returns(rig, value = "on", id = HEATER) {
  rig.report(id, value);
  rig.wait(2 * MINUTE);
  return rig.commandsSent();
}

describe("a device that was offline for a call", () => {
  test("is switched off when it returns, and the call is one command that was put right", async () => {
    const rig = missed();
    expect([outcomes(rig), goalsOf(rig)]).toMatchObject([
      ["failed offline"],
      [{ state: "trying", command: "turn_off", requested_by: "Evening", receipt_id: receiptsOf(rig)[0].id }],
    ]);
    expect([returns(rig), outcomes(rig), goalsOf(rig)]).toEqual([["turn_off"], ["verified put_right"], []]);
    expect(rig.heard.map(({ state }) => state)).toEqual(["failed", "verified"]);
    expect(rig.hub.marks(owner, HEATER)).toMatchObject([{ state: "verified" }]);
    expect(rig.hub.trace(owner, receiptsOf(rig)[0].id).entries.map(({ text }) => text)).toEqual([
      "Evening called: Turn off switch.heater. The hub only watched.",
      "switch.heater did not get the command: it is offline.",
      "The hub repeated the call of Evening: Turn off switch.heater.",
      "Attempt 1 began.",
      "switch.heater is off.",
      "switch.heater missed the call, and the hub put that right: it is off.",
    ]);
    expect(await replayOf(rig.store)).toMatchObject({ same: 1, diverged: 0 });
  });

  const setsMode = ({ params }, report) => report(params.hvac_mode, 20);
  const goesTo = ({ params }, report) => report({ state: "closed", current_position: params.position }, 20);
  test.each([
    ["lock.a", "unlocked", ["lock"], {}],
    ["cover.a", "open", ["close_cover"], { deviceClass: "blind", onSend: travels(20_000) }],
    ["cover.a", "open", ["set_cover_position", { position: 0 }], { deviceClass: "blind", onSend: goesTo }],
    ["light.a", "on", ["turn_off", { transition: 2 }], {}],
    ["light.a", "on", ["turn_on", { brightness: 0 }], {}],
    [
      "climate.a",
      "heat",
      ["set_hvac_mode", { hvac_mode: "off" }],
      { attributes: { hvac_modes: ["off", "heat"] }, onSend: setsMode },
    ],
  ])("gets it as %s that was %s, for %j", (id, state, command, more) => {
    const rig = missed(id, state, command, more);
    expect([returns(rig, state, id).length, outcomes(rig)]).toEqual([1, ["verified put_right"]]);
  });

  test.each([
    ["an on", "light.a", "off", ["turn_on"], {}],
    ["an open", "cover.a", "closed", ["open_cover"], { deviceClass: "blind" }],
    ["a toggle", "light.a", "on", ["toggle"], {}],
    ["P5: a garage's close", "cover.a", "open", ["close_cover"], { deviceClass: "garage" }],
    ["a lock with a code", "lock.a", "unlocked", ["lock", { code: "1" }], {}],
    ["P4: what may be a toggle", "switch.tv", "on", ["turn_off"], { mayToggle: true }],
  ])("does not get %s", (_, id, state, command, more) => {
    const rig = missed(id, state, command, more);
    expect([goalsOf(rig), returns(rig, state, id), outcomes(rig)]).toEqual([[], [], ["failed offline"]]);
  });

  test.each([
    [58, ["turn_off"], "verified put_right"],
    [60, [], "failed offline"],
  ])("and returns after %i minutes and two restarts is sent %j", (minutes, sent, outcome) => {
    const rig = missed();
    rig.restart(MINUTE);
    rig.wait((minutes - 1) * MINUTE);
    rig.restart();
    expect([returns(rig), outcomes(rig), goalsOf(rig)]).toEqual([sent, [outcome], []]);
  });

  test("gets it although it loses the first sends, or goes away again", () => {
    const rig = missed(HEATER, "on", ["turn_off"], { onSend: missesFirst(7) });
    rig.report(HEATER, "on");
    rig.wait(2000);
    rig.report(HEATER, "unavailable");
    rig.wait(MINUTE);
    returns(rig);
    expect([rig.devices.get(HEATER).value.state, outcomes(rig)]).toEqual(["off", ["verified put_right"]]);
  });

  test("counts every send that it took", () => {
    const rig = missed(HEATER, "on", ["turn_off"], { onSend: missesFirst(14) });
    expect([returns(rig).length, receiptsOf(rig)[0].attempts]).toEqual([15, 15]);
  });

  test("gets it under the id that it has been given meanwhile", () => {
    const rig = missed(HEATER, "on", ["turn_off"], { identity: "ha:heater" });
    rig.reports.remove(HEATER);
    rig.add("switch.stove", "unavailable", { ...MIRRORED, identity: "ha:heater", onSend: obeys() });
    expect([returns(rig, "on", "switch.stove"), outcomes(rig)]).toEqual([
      ["turn_off"],
      ["verified put_right"],
    ]);
  });

  test("gets it once, however often it was called", () => {
    const rig = missed();
    rig.call(HEATER, "turn_off");
    expect([goalsOf(rig).length, returns(rig), outcomes(rig)]).toEqual([
      1,
      ["turn_off"],
      ["failed offline", "verified put_right"],
    ]);
  });

  /** An automation that calls it every minute. */
  function nagged(minutes) {
    const rig = missed();
    for (let count = 0; count < minutes; count++) {
      rig.call(HEATER, "turn_off");
      rig.wait(MINUTE);
    }
    return rig;
  }

  test.each([20, 34, 59, 130])(
    "gets it half an hour after %i calls, few of which are in the ledger",
    (calls) => {
      const rig = nagged(calls);
      expect(receiptsOf(rig)).toHaveLength(calls + 1);
      expect(rig.store.receipts({ limit: 1000 }).length).toBeLessThanOrEqual(6 + calls / 30);
      rig.wait(28 * MINUTE);
      expect(returns(rig)).toEqual(["turn_off"]);
    },
  );

  test.each([[[]], [[50]]])(
    "gets a position that is called again and again, with %j in between",
    (others) => {
      const rig = withDevice("cover.a", "open", {
        deviceClass: "blind",
        attributes: { current_position: 100 },
        onSend: () => {},
      });
      rig.report("cover.a", "unavailable");
      for (const position of [...Array(10).fill(0), ...others, 0]) {
        rig.call("cover.a", "set_cover_position", { position });
        rig.wait(MINUTE);
      }
      rig.report("cover.a", { state: "open", current_position: 100 });
      rig.wait(2000);
      expect(rig.sent[0]).toMatchObject({ params: { position: 0 } });
    },
  );

  test("gets the next of many calls, when the one that was waiting has been dropped", () => {
    const rig = nagged(10);
    rig.hub.monitorSettings.set(owner, { mending: { ...ALL, all: false } });
    rig.wait(MINUTE);
    rig.hub.monitorSettings.set(owner, { mending: ALL });
    rig.call(HEATER, "turn_off");
    expect(returns(rig)).toEqual(["turn_off"]);
  });

  test("gets it if an on may have reached it just before it went away", () => {
    const rig = withDevice(HEATER, "off", { onSend: missesFirst(1) });
    rig.call(HEATER, "turn_on");
    rig.report(HEATER, "unavailable");
    rig.call(HEATER, "turn_off");
    rig.wait(MINUTE);
    expect(returns(rig)).toEqual(["turn_off"]);
  });
});

describe("a device that goes away during the call", () => {
  const OUTAGE = { state: "unavailable", outage: "the broker" };

  test.each([
    ["at once", 100, "unavailable", 40_000],
    ["during the repeat", 3000, "unavailable", 40_000],
    ["for a moment", 100, "unavailable", 4000],
    ["with its gateway, briefly", 100, OUTAGE, 20_000],
    ["with its gateway, for long", 100, OUTAGE, 10 * MINUTE],
  ])("%s ends off", (_, afterMs, value, forMs) => {
    let isBack = false;
    const rig = withDevice(HEATER, "on", { onSend: (...send) => isBack && obeys()(...send) });
    rig.call(HEATER, "turn_off");
    rig.wait(afterMs);
    rig.report(HEATER, value);
    rig.wait(forMs);
    isBack = true;
    returns(rig, { state: "on", outage: undefined });
    expect([rig.devices.get(HEATER).value.state, outcomes(rig)]).toEqual(["off", ["verified put_right"]]);
  });

  test.each([
    [100, MINUTE],
    [3000, MINUTE],
    [3000, 20_000],
  ])("with Home Assistant, after %i ms and for %i, ends off", (afterMs, forMs) => {
    let isBack = false;
    const rig = withDevice(HEATER, "on", { onSend: (...send) => isBack && obeys()(...send) });
    rig.call(HEATER, "turn_off");
    rig.wait(afterMs);
    rig.reports.disconnected("restarting");
    rig.wait(forMs);
    isBack = true;
    rig.reports.watching();
    rig.reports.connected();
    returns(rig);
    expect([rig.devices.get(HEATER).value.state, outcomes(rig)]).toEqual(["off", ["verified put_right"]]);
  });
});

describe("nothing is delivered", () => {
  const user = (rig) => {
    rig.hub.policy.meetUsers([{ id: "u", name: "Ada", admin: true }], { whole: true });
    return { caller: { user: "u" } };
  };

  test.each([
    ["an automation's on, which is missed too", (rig) => rig.call(HEATER, "turn_on")],
    ["a person's toggle", (rig) => rig.call(HEATER, "toggle", {}, user(rig))],
    ["an on through the hub", (rig) => rig.ask(HEATER, "turn_on")],
    ["it was cancelled", (rig) => rig.hub.goals.cancel(owner, goalsOf(rig)[0].id)],
    ["a pause", (rig) => rig.hub.monitorSettings.set(owner, { paused: true })],
    ["auto-retry's end", (rig) => rig.hub.monitorSettings.set(owner, { mending: { ...ALL, all: false } })],
    [
      "P5: it has become guarded, and nobody is asked",
      (rig) => rig.hub.policy.settleReview(owner, [{ device: HEATER, risk: "guarded" }]),
    ],
  ])("after %s", (_, act) => {
    const rig = missed();
    act(rig);
    rig.restart();
    rig.report(HEATER, "on");
    rig.wait(10_000);
    expect([rig.sent, goalsOf(rig), rig.hub.approvals(owner), outcomes(rig)[0]]).toEqual([
      [],
      [],
      [],
      "failed offline",
    ]);
  });

  test("after a person has set something else on it", () => {
    const attributes = { hvac_modes: ["off", "heat"], supported_features: 129, min_temp: 5, max_temp: 30 };
    const rig = missed("climate.a", "heat", ["turn_off"], { attributes });
    expect(goalsOf(rig)).toHaveLength(1);
    rig.call("climate.a", "set_temperature", { temperature: 22 }, user(rig));
    expect(returns(rig, "heat", "climate.a")).toEqual([]);
  });

  test.each([
    ["was off, and returns on", HEATER, "off", {}, "turn_off", "on"],
    ["returns off", HEATER, "on", {}, "turn_off", "off"],
    ["returns dimmed", "light.a", "on", { brightness: 200 }, "turn_off", { state: "on", brightness: 20 }],
    [
      "returns half open",
      "cover.a",
      "open",
      { current_position: 100 },
      "close_cover",
      { state: "open", current_position: 50 },
    ],
  ])("to a device that %s", (_, id, state, attributes, command, value) => {
    const rig = missed(id, state, [command], { attributes, deviceClass: "blind" });
    expect([returns(rig, value, id), goalsOf(rig)]).toEqual([[], []]);
  });

  test("to one that returns off, and is switched on at once", () => {
    const rig = missed();
    rig.report(HEATER, "off");
    rig.wait(200);
    expect(returns(rig)).toEqual([]);
  });

  test("a second time, to one that is switched on afterwards", () => {
    const rig = missed();
    returns(rig);
    expect(returns(rig)).toEqual(["turn_off"]);
  });

  test("to a bulb that is normally unpowered, since it returns by its wall switch", () => {
    const rig = withDevice("light.a");
    rig.hub.monitorSettings.mute(owner, "light.a", { mode: "unpowered" });
    rig.report("light.a", "unavailable");
    rig.call("light.a", "turn_off");
    expect(returns(rig, "on", "light.a")).toEqual([]);
  });

  test("against a hold", () => {
    const rig = withDevice("light.a", "off");
    rig.ask("light.a", "turn_on", {}, { timing: { for: 3000, hold: true } });
    rig.wait(1000);
    rig.report("light.a", "unavailable");
    rig.call("light.a", "turn_off");
    rig.wait(MINUTE);
    expect(returns(rig, "on", "light.a")).toEqual(["turn_on"]);
  });
});
