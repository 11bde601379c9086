import { describe, expect, test } from "vitest";
import { readRequest } from "../../../src/operations/requests.ts";
import { HOUR, house, inSeconds, MINUTE, shown } from "../../support/goals.ts";
import { MIRRORED, missesFirst, mqtt, obeys, owner } from "../../support/rig.ts";

describe("within", () => {
  test("a healthy device is done at once, with one receipt in history and none that waits", () => {
    const { rig, ask, goals } = house();
    const receipt = ask({ command: "turn_on", within: 60 });
    expect(receipt()).toMatchObject({ state: "verified", attempts: 1, goal: expect.any(String) });
    expect(rig.heard.map(({ id, state }) => `${id} ${state}`)).toEqual(["g1 admitted", "g1 verified"]);
    expect(rig.hub.receipts(owner, { limit: 10 })).toHaveLength(1);
    expect(goals()).toEqual([]);
  });

  test("P13: an offline device gets it when it is back, over a restart", () => {
    const { rig, ask, goals } = house("on");
    rig.report("switch.heater", "unavailable");
    const receipt = ask({ command: "turn_off", within: 600 });
    expect(receipt()).toMatchObject({ state: "waiting", reason: "offline", final: false, attention: false });
    expect(goals()).toMatchObject([{ id: receipt().goal, state: "trying", seconds_left: 600 }]);
    rig.restart();
    rig.wait(40_000);
    expect(rig.sent).toEqual([]);
    rig.report("switch.heater", "on");
    rig.wait(2000);
    expect(receipt()).toMatchObject({ state: "verified", attempts: 1 });
    expect(goals()).toEqual([]);
  });

  test("it goes on through misses, and counts every send", () => {
    const { rig, ask } = house("off", { onSend: missesFirst(12) });
    const receipt = ask({ command: "turn_on", within: 120 });
    rig.wait(120_000);
    expect(receipt()).toMatchObject({ state: "verified", attempts: 13 });
    expect(rig.heard.filter(({ attention }) => attention)).toEqual([]);
  });

  test.each([
    ["deaf", "off", { onSend() {}, ...MIRRORED }, "wrong_state"],
    ["offline", "unavailable", {}, "offline"],
  ])("P13: one that stays %s is reported, and gets nothing afterwards", (_, state, more, reason) => {
    const { rig, ask } = house(state, more);
    const receipt = ask({ command: "turn_on", within: 30 });
    const deadline = rig.clock.now() + 30_000;
    rig.wait(MINUTE);
    expect(receipt()).toMatchObject({ state: "failed", reason, attention: true });
    rig.report("switch.heater", "off");
    rig.wait(HOUR);
    expect(rig.sent.filter(({ at }) => at > deadline)).toEqual([]);
  });

  test("a toggle is repeated as what it came to, and a press is sent once", () => {
    const { rig, ask } = house("off", { onSend: missesFirst(7) });
    rig.add("button.bell", "unknown", { handover: { result: "unknown", detail: "lost" } });
    ask({ command: "toggle", within: 120 });
    ask({ command: "press", within: 120 }, "button.bell", owner);
    rig.wait(HOUR);
    expect(rig.commandsSent().filter((one) => one !== "turn_on")).toEqual(["press"]);
    expect(shown(rig)).toBe("on");
  });

  test("the newer of two that wait for one device takes the other's place", () => {
    const { rig, ask } = house("unavailable");
    const older = ask({ command: "turn_on", within: 600 });
    ask({ command: "turn_off", within: 5 });
    rig.wait(MINUTE);
    rig.report("switch.heater", "off");
    rig.wait(MINUTE);
    expect([older().state, rig.sent]).toEqual(["superseded", []]);
  });

  test("a lamp that someone switched on at the wall is not switched off", () => {
    const { rig, ask } = house();
    rig.add("light.hall", "off", { onSend: obeys() });
    rig.report("light.hall", "unavailable");
    const receipt = ask({ command: "turn_off", within: 600 }, "light.hall");
    rig.report("light.hall", "on");
    rig.wait(HOUR);
    expect([receipt().state, rig.sent]).toEqual(["superseded", []]);
  });

  test("many devices are each tried until they are done", () => {
    const { rig, ask, goals } = house("on");
    rig.add("light.hall", "unavailable", { onSend: obeys() });
    const body = { target: { devices: ["switch.heater", "light.hall"] }, command: "turn_off", within: 600 };
    rig.hub.request(readRequest(mqtt, undefined, Buffer.from(JSON.stringify({ id: "all", ...body }))));
    rig.wait(1000);
    expect(rig.hub.receipt(owner, "all")).toMatchObject({ state: "waiting", reason: "offline" });
    expect(goals()).toMatchObject([{ receipt_id: "all", devices: ["light.hall"] }]);
    rig.restart();
    rig.report("light.hall", "on");
    rig.wait(2000);
    expect(rig.hub.receipt(owner, "all")).toMatchObject({ state: "verified", message: "2 of 2 are done." });
    expect(ask({ command: "turn_on", id: "all" })().command).toBe("turn_off");
  });
});

describe("after and at", () => {
  test.each(["after", "at"])("with %s it starts on time", (key) => {
    const { rig, ask, goals } = house();
    const receipt = ask({ command: "turn_on", [key]: key === "at" ? inSeconds(rig, 7200) : 7200 });
    expect(receipt()).toMatchObject({ state: "waiting", reason: "not_due" });
    expect(goals()).toMatchObject([{ state: "scheduled", seconds_left: 7200 }]);
    rig.restart(MINUTE);
    rig.wait(2 * HOUR - MINUTE - 1000);
    expect(rig.sent).toEqual([]);
    rig.wait(2000);
    expect(receipt().state).toBe("verified");
  });

  test("it is listed with its start and its end", () => {
    const { rig, ask, goals } = house();
    const [at, end] = [7200, 8400].map((seconds) => inSeconds(rig, seconds));
    ask({ command: "turn_on", at, for: 1200 });
    expect(goals()).toMatchObject([{ starts_at: at, ends_at: end }]);
  });

  test("P13: a start that the hub slept through is dropped and reported", () => {
    const { rig, ask, endings } = house();
    const receipt = ask({ command: "turn_on", after: 60, for: 60 });
    rig.restart(7 * MINUTE);
    rig.wait(HOUR);
    expect(receipt()).toMatchObject({ state: "expired", reason: "too_late", attention: true });
    expect([rig.sent, endings()]).toEqual([[], []]);
  });

  test("goals for different times stand side by side, and beside the command before them", () => {
    const { rig, ask } = house("off", { onSend: obeys(1000) });
    ask({ command: "turn_on" });
    ask({ command: "turn_on", after: 120 });
    ask({ command: "turn_off", after: 60 });
    ask({ command: "turn_off", after: 180 });
    rig.wait(HOUR);
    expect(rig.commandsSent().join()).toMatch(/^(turn_on,)+(turn_off,)+(turn_on,)+(turn_off,?)+$/);
  });

  test("a command ends a start that is near, and leaves tomorrow's", () => {
    const { rig, ask } = house();
    const [near, far] = [600, 8 * 3600].map((after) => ask({ command: "turn_on", after }));
    rig.call("switch.heater", "turn_off");
    rig.wait(9 * HOUR);
    expect([near().state, far().state]).toEqual(["superseded", "verified"]);
  });

  test("P5: an owner's own unlock is its approval now, and not later", () => {
    const { rig, ask } = house();
    rig.add("lock.door", "locked", { onSend: obeys() });
    expect(ask({ command: "unlock", for: 10 }, "lock.door", owner)().state).toBe("verified");
    rig.wait(MINUTE);
    const receipt = ask({ command: "unlock", after: 60 }, "lock.door", owner);
    expect(rig.hub.approvals(owner)).toEqual([]);
    rig.wait(61_000);
    expect(receipt().state).toBe("held");
    expect(rig.hub.approvals(owner)).toMatchObject([{ receipt_id: receipt().id }]);
    expect(rig.commandsSent()).toEqual(["unlock", "lock"]);
    rig.decide();
    rig.wait(1000);
    expect(receipt().state).toBe("verified");
  });

  test("P5: an owner's word on a group holds for each step", () => {
    const { rig, ask } = house();
    rig.add("switch.all", "off", { contents: { type: "group", members: ["switch.heater"] } });
    rig.hub.policy.classify(owner, { device: "switch.all", command: null, risk: "guarded" });
    const receipt = ask({ command: "turn_on", after: 1 }, "switch.all");
    rig.wait(5000);
    expect([receipt().state, rig.sent]).toEqual(["held", []]);
  });

  test("P6: outsiders' text holds the step, and a revoked requester's goal ends", () => {
    const { rig, ask, goals } = house();
    const tainted = ask({ command: "turn_on", after: 1, untrusted_sources: ["calendar"] });
    const child = rig.person("child");
    rig.person("owner");
    const later = ask({ command: "turn_on", after: 7200 }, "switch.heater", child);
    rig.wait(2000);
    expect([tainted().state, goals(child).length]).toEqual(["held", 1]);
    rig.hub.policy.revokeToken(owner, rig.hub.policy.tokens(owner)[0].id);
    rig.wait(3 * HOUR);
    expect([later().reason, tainted().reason, rig.sent]).toEqual(["not_permitted", "not_decided", []]);
  });

  test("a code is not written down, so a restart reports its goal", () => {
    const { rig, ask } = house();
    rig.add("lock.door", "unlocked", { onSend: obeys() });
    const receipt = ask({ command: "lock", params: { code: "907153" }, after: 60 }, "lock.door");
    expect(JSON.stringify([rig.store.notes, rig.store.chain.map(({ words }) => words)])).not.toContain(
      "907153",
    );
    rig.restart();
    expect(receipt()).toMatchObject({ state: "expired", reason: "code_lost", attention: true });
  });
});

describe("for and until", () => {
  test("it ends on time, with a receipt whose causes lead to who set it", () => {
    const { rig, ask, endings, goals } = house();
    const receipt = ask({ command: "turn_on", for: 1200 });
    expect(receipt().state).toBe("verified");
    expect(goals()).toMatchObject([
      { state: "running", ending: { command: "turn_off" }, seconds_left: 1200 },
    ]);
    rig.wait(HOUR);
    expect(rig.sent[1].at - rig.sent[0].at).toBe(1200_000);
    expect(endings()).toMatchObject([{ command: "turn_off", state: "verified", goal: receipt().goal }]);
    expect(rig.hub.trace(owner, endings()[0].id).entries[0].text).toBe(
      "mqtt asked: Turn on switch.heater. It was to last for 20 minutes.",
    );
    expect([goals(), rig.store.notesNamed("goal:")]).toEqual([[], []]);
  });

  test("P13: an ending is owed until it is done, and says so meanwhile", () => {
    const { rig, ask, endings } = house();
    ask({ command: "turn_on", for: 60 });
    rig.report("switch.heater", "unavailable");
    rig.restart(HOUR);
    rig.wait(24 * HOUR);
    expect(rig.heard.at(-1)).toMatchObject({ state: "waiting", ending: true, attention: true });
    rig.report("switch.heater", "on");
    rig.wait(2000);
    expect([shown(rig), endings()[0].state]).toEqual(["off", "verified"]);
  });

  test("a wrong state just after an outage does not cancel the ending", () => {
    const { rig, ask } = house();
    ask({ command: "turn_on", for: 600 });
    for (const state of ["unavailable", "off", "on"]) {
      rig.wait(10_000);
      rig.report("switch.heater", state);
    }
    rig.wait(HOUR);
    expect(shown(rig)).toBe("off");
  });

  test("the wall switch ends it, also at once", () => {
    const { rig, ask, endings } = house();
    ask({ command: "turn_on", for: 600 });
    rig.report("switch.heater", "off");
    rig.report("switch.heater", "on");
    rig.wait(HOUR);
    expect([shown(rig), endings()[0].state]).toEqual(["on", "superseded"]);
  });

  test("someone's off that is lost leaves the ending owed, and their on does not", () => {
    const { rig, ask } = house();
    ask({ command: "turn_on", for: 600 });
    rig.reports.called({ route: "switch.heater", command: "turn_off", params: {}, caller: {}, run: "1" });
    rig.wait(HOUR);
    expect(shown(rig)).toBe("off");
    ask({ command: "turn_on", for: 600 });
    ask({ command: "turn_on" }, "switch.heater", owner);
    rig.wait(HOUR);
    expect(shown(rig)).toBe("on");
  });

  test("an integration that tints a lamp does not end its goal", () => {
    const { rig, ask } = house();
    rig.add("light.hall", "off", { onSend: obeys() });
    ask({ command: "turn_on", params: { brightness: 200 }, for: 600 }, "light.hall");
    rig.wait(MINUTE);
    rig.call("light.hall", "turn_on", { brightness: 90 }, { caller: {} });
    rig.wait(HOUR);
    expect(shown(rig, "light.hall")).toBe("off");
  });

  test("a newer goal takes over the value from before", () => {
    const { rig, ask } = house();
    const attributes = { supported_features: 1, temperature: 19, min_temp: 5, max_temp: 30 };
    rig.add("climate.hall", "heat", { attributes, onSend: ({ params }, report) => report(params, 20) });
    for (const temperature of [23, 25]) {
      ask({ command: "set_temperature", params: { temperature }, for: 600 }, "climate.hall");
      rig.wait(5 * MINUTE);
    }
    rig.wait(HOUR);
    expect(rig.sent.map(({ params }) => params.temperature)).toEqual([23, 25, 19]);
  });

  test.each([
    ["switch.pump", "on", {}, "turn_off", {}, "turn_on", {}],
    [
      "cover.blind",
      "open",
      { current_position: 40 },
      "close_cover",
      {},
      "set_cover_position",
      { position: 40 },
    ],
    ["cover.blind", "open", { current_position: 40 }, "open_cover", {}, "close_cover", {}],
    ["number.flow", "3", { min: 0, max: 9 }, "set_value", { value: 7 }, "set_value", { value: 3 }],
    [
      "select.mode",
      "a",
      { options: ["a", "b"] },
      "select_option",
      { option: "b" },
      "select_option",
      { option: "a" },
    ],
    [
      "climate.hall",
      "cool",
      { supported_features: 384, hvac_modes: ["off", "cool"] },
      "turn_off",
      {},
      "set_hvac_mode",
      { hvac_mode: "cool" },
    ],
  ])("%s at %s %o: %s %o ends with %s %o", (id, state, attributes, command, params, ending, with_) => {
    const { rig, ask } = house();
    rig.add(id, state, { attributes, deviceClass: "blind", grade: undefined });
    ask({ command, params, until: inSeconds(rig, 600) }, id);
    rig.wait(HOUR);
    expect(rig.sent.at(-1)).toMatchObject({ command: ending, params: with_ });
  });

  test("then names the ending, and a cancelled goal leaves its device as it is", () => {
    const { rig, ask, goals } = house();
    rig.add("light.hall", "off", { onSend: obeys() });
    const dim = { command: "turn_on", params: { brightness: 5 } };
    ask({ command: "turn_on", for: 60, then: dim }, "light.hall");
    const { goal } = ask({ command: "turn_on", for: 60 })();
    expect(() => rig.hub.goals.cancel(rig.person("child"), goal)).toThrow("no open goal");
    rig.hub.goals.cancel(mqtt, goal);
    rig.restart();
    rig.wait(HOUR);
    expect(rig.sent.slice(2)).toMatchObject([{ route: "light.hall", ...dim }]);
    expect(goals()).toEqual([]);
  });

  test("withdrawing a receipt that waits cancels its goal", () => {
    const { rig, ask, goals } = house();
    const receipt = ask({ command: "turn_on", after: 60 });
    rig.hub.cancel(mqtt, "g1");
    rig.wait(HOUR);
    expect([receipt().state, receipt().attention, goals(), rig.sent]).toEqual(["cancelled", false, [], []]);
  });
});

describe("hold", () => {
  const KEEP_OFF = { command: "turn_off", for: 3600, hold: true };

  test("it undoes an automation each time, yields to the wall switch, and ends by letting go", () => {
    const { rig, ask, goals } = house();
    ask(KEEP_OFF);
    for (let motion = 0; motion < 10; motion++) {
      rig.wait(2 * MINUTE);
      rig.call("switch.heater", "turn_on");
      rig.wait(1000);
      expect(shown(rig)).toBe("off");
    }
    ask({ command: "turn_on" });
    rig.wait(1000);
    expect(shown(rig)).toBe("off");
    rig.report("switch.heater", "on");
    rig.wait(1000);
    expect([shown(rig), goals()]).toEqual(["on", []]);
    ask(KEEP_OFF);
    rig.wait(2 * HOUR);
    expect([shown(rig), goals()]).toEqual(["off", []]);
  });

  test("it yields to a person's command", () => {
    const { rig, ask, goals } = house();
    ask(KEEP_OFF);
    ask({ command: "turn_on" }, "switch.heater", rig.person("child"));
    rig.wait(MINUTE);
    expect([shown(rig), goals()]).toEqual(["on", []]);
  });

  test("in a tug of war it gives up, and names the automation", () => {
    const { rig, ask, goals } = house();
    ask(KEEP_OFF);
    for (let pull = 0; pull < 20; pull++) {
      rig.call("switch.heater", "turn_on");
      rig.wait(1000);
    }
    expect(rig.heard.filter(({ reason }) => reason === "tug_of_war")).toMatchObject([
      { attention: true, message: expect.stringContaining("Evening") },
    ]);
    expect([rig.sent.length, shown(rig), goals()]).toEqual([6, "on", []]);
  });

  test("it does not reopen a valve that an automation closed", () => {
    const { rig, ask, goals } = house();
    const onSend = ({ command }, report) => report(command === "open_valve" ? "open" : "closed", 20);
    rig.add("valve.main", "closed", { attributes: { supported_features: 3 }, onSend });
    ask({ command: "open_valve", for: 3600, hold: true }, "valve.main");
    rig.call("valve.main", "close_valve");
    rig.wait(MINUTE);
    expect([rig.commandsSent(), goals()]).toEqual([["open_valve"], []]);
  });
});

describe("a longest on-time", () => {
  test("whoever switched it on, it goes off, and neither an outage nor a command restarts the count", () => {
    const { rig, ask, endings } = house();
    rig.hub.goals.onTimes.set(owner, "switch.heater", 2400);
    rig.report("switch.heater", "on");
    rig.wait(10 * MINUTE);
    rig.report("switch.heater", "unavailable");
    rig.restart(3 * MINUTE);
    rig.report("switch.heater", "on");
    ask({ command: "turn_on", for: 7200, hold: true });
    rig.wait(26 * MINUTE);
    expect(shown(rig)).toBe("on");
    rig.wait(2 * MINUTE);
    expect([shown(rig), endings()[0].state]).toEqual(["off", "verified"]);
    rig.wait(3 * HOUR);
    expect(shown(rig)).toBe("off");
  });

  test("each spell is counted by itself, and only an owner sets or lifts the limit", () => {
    const { rig, goals } = house("on");
    expect(() => rig.hub.goals.onTimes.set(rig.person("adult"), "switch.heater", 600)).toThrow("owner");
    rig.hub.goals.onTimes.set(owner, "switch.heater", 600);
    rig.wait(9 * MINUTE);
    rig.report("switch.heater", "off");
    rig.report("switch.heater", "on");
    rig.wait(9 * MINUTE);
    expect(goals()).toMatchObject([{ on_time: true, seconds_left: 60 }]);
    expect(() => rig.hub.goals.cancel(owner, goals()[0].id)).toThrow("longest on-time");
    rig.hub.goals.onTimes.set(owner, "switch.heater");
    rig.wait(HOUR);
    expect(rig.sent).toEqual([]);
  });
});

describe("bad input", () => {
  test.each([
    [{ at: "2001-01-01T00:00:00Z" }, "in the past"],
    [{ until: "2001-01-01T00:00:00+02:00" }, "in the past"],
    [{ at: "2031-01-01T00:00:00" }, "with an offset"],
    [{ for: 5, until: "2031-01-01T00:00:00Z" }, "not both"],
    [{ after: 5, at: "2031-01-01T00:00:00Z" }, "not both"],
    [{ hold: true }, "needs an end"],
    [{ then: { command: "turn_off" } }, "needs an end"],
    [{ for: 5, then: { command: "explode" } }, "no command"],
    [{ for: 366 * 86_400 }, "a year"],
    [{ after: 200 * 86_400, for: 200 * 86_400 }, "a year"],
    [{ for: 0 }, "for"],
    [{ within: "60" }, "within"],
    [{ after: 60, expires_in: 30 }, "before the start"],
  ])("%j is refused: %s", (keys, why) => {
    const { rig, ask, goals } = house();
    expect(ask({ command: "turn_on", ...keys })()).toMatchObject({
      state: "refused",
      message: expect.stringContaining(why),
    });
    expect([goals(), rig.sent]).toEqual([[], []]);
  });

  test("a command that has no opposite takes no ending", () => {
    const { rig, ask } = house();
    rig.add("button.bell", "unknown");
    expect(ask({ command: "press", for: 5 }, "button.bell")().message).toContain("has no opposite");
  });

  test("the same id is the same goal for as long as it waits, and other times are another request", () => {
    const { rig, ask, goals } = house();
    const body = { id: "a", command: "turn_on", after: 30 * 86_400 };
    ask(body);
    rig.wait(8 * 24 * HOUR);
    ask(body);
    ask({ ...body, after: 5 });
    expect([goals().length, rig.heard.at(-1).reason]).toEqual([1, "id_in_use"]);
  });

  test("a requester has at most 1,000 open goals, and they cost no read, no send and no commit", () => {
    const { rig, ask, goals } = house();
    for (let count = 0; count < 1000; count++)
      ask({ command: "turn_on", after: 86_400 }, "switch.heater", owner);
    expect(ask({ command: "turn_on", after: 5 }, "switch.heater", owner)().reason).toBe("too_many_goals");
    const { commits } = rig.store;
    rig.wait(20 * HOUR);
    expect([goals().length, rig.store.commits - commits, rig.reads, rig.sent]).toEqual([1000, 0, [], []]);
  });
});
