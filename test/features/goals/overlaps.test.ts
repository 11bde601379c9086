/** A household gives a device a second command, or a second goal, while the first goal is open. */
import { describe, expect, test } from "vitest";
import { HOUR, house, MINUTE, shown } from "../../support/goals.ts";
import { MIRRORED, obeys, owner, travels } from "../../support/rig.ts";

const HEATER = "switch.heater";
const RADIO = {
  attributes: { supported_features: 16_384 + 4096 },
  onSend: ({ command }, report) => report(command === "media_play" ? "playing" : "idle", 20),
};
const sentAt = (rig) => rig.sent.map(({ command, at }) => `${command} ${Math.round(at / MINUTE)}`);

describe("a second goal", () => {
  test.each([{}, { hold: true, then: { command: "turn_off" } }])("with %j begins the time anew", (keys) => {
    const { rig, ask } = house();
    ask({ command: "turn_on", for: 1200, ...keys });
    rig.wait(10 * MINUTE);
    ask({ command: "turn_on", for: 1200, ...keys });
    rig.wait(HOUR);
    expect(sentAt(rig)).toEqual(["turn_on 0", "turn_on 10", "turn_off 30"]);
  });

  test.each([{}, { within: 60 }])(
    "P13: with %j, that cannot start, still owes the first one's off",
    (keys) => {
      const { rig, ask } = house("off", MIRRORED);
      ask({ command: "turn_on", for: 1200 });
      rig.report(HEATER, "unavailable");
      ask({ command: "turn_on", for: 1200, ...keys });
      rig.wait(HOUR);
      rig.report(HEATER, "on");
      rig.wait(MINUTE);
      expect(shown(rig)).toBe("off");
    },
  );

  test("that switches on ends with off, although the first would have ended with on", () => {
    const { rig, ask } = house();
    rig.add("light.hall", "on", { onSend: obeys() });
    ask({ command: "turn_off", for: 3600 }, "light.hall");
    rig.report("light.hall", "unavailable");
    ask({ command: "turn_on", params: { brightness: 9 }, for: 600, within: 600 }, "light.hall");
    rig.report("light.hall", "off");
    rig.wait(2 * HOUR);
    expect(rig.commandsSent()).toEqual(["turn_off", "turn_on", "turn_off"]);
  });
});

test("a fan that was off is listed as going off again", () => {
  const { rig, ask, goals } = house();
  const onSend = ({ params }, report) => report({ ...params, state: "on" }, 20);
  rig.add("fan.bath", "off", { attributes: { supported_features: 49, percentage: 0 }, onSend });
  ask({ command: "set_percentage", params: { percentage: 80 }, for: 600 }, "fan.bath");
  expect(goals()[0].ending).toEqual({ command: "turn_off", params: {} });
});

describe("a hold", () => {
  test.each([
    ["an automation's gives way to the next", undefined, ["turn_off 0", "turn_on 1"]],
    ["a person's undoes an automation's once", owner, ["turn_off 0", "turn_on 1", "turn_off 1"]],
  ])("%s", (_, who, sent) => {
    const { rig, ask, goals } = house();
    ask({ command: "turn_off", for: 3600, hold: true }, HEATER, who);
    rig.wait(MINUTE);
    ask({ command: "turn_on", for: 7200, hold: true });
    rig.wait(MINUTE);
    expect([sentAt(rig), goals().length]).toEqual([sent, 1]);
  });

  test("P13: ends the goal that it undoes, whose ending would switch the heater on for good", () => {
    const { rig, ask } = house();
    ask({ command: "turn_on", for: 300, hold: true, then: { command: "turn_off" } }, HEATER, owner);
    rig.wait(MINUTE);
    ask({ command: "turn_off", for: 600 });
    rig.wait(HOUR);
    expect(sentAt(rig)).toEqual(["turn_on 0", "turn_off 1", "turn_on 1", "turn_off 5"]);
  });

  test.each([
    ["lock.door", "locked", "lock", "unlock", { onSend: obeys() }],
    ["media_player.radio", "playing", "media_play", "media_stop", RADIO],
    ["cover.blind", "closed", "close_cover", "open_cover", { onSend: travels(20_000), deviceClass: "blind" }],
  ])("keeps %s %s, once it has come to rest", (id, state, command, other, more) => {
    const { rig, ask } = house();
    rig.add(id, state, { ...MIRRORED, ...more });
    ask({ command, for: 3600, hold: true }, id);
    rig.wait(5 * MINUTE);
    rig.call(id, other);
    rig.wait(5 * MINUTE);
    expect([sentAt(rig).at(-1), shown(rig, id)]).toEqual([`${command} 5`, state]);
  });

  test("does not reopen a valve that an owner has called unimportant", () => {
    const { rig, ask, goals } = house();
    const onSend = ({ command }, report) => report(command === "open_valve" ? "open" : "closed", 20);
    rig.add("valve.main", "closed", { attributes: { supported_features: 3 }, onSend });
    rig.hub.alerts.setImportant(owner, "valve.main", false);
    ask({ command: "open_valve", for: 3600, hold: true }, "valve.main");
    rig.call("valve.main", "close_valve");
    rig.wait(MINUTE);
    expect([rig.commandsSent(), goals()]).toEqual([["open_valve"], []]);
  });
});

describe("P13: an off that is lost leaves the ending owed", () => {
  test("although it fades", () => {
    const { rig, ask } = house();
    rig.add("light.hall", "off", { ...MIRRORED, onSend: obeys() });
    ask({ command: "turn_on", for: 600 }, "light.hall");
    const fade = { command: "turn_off", params: { transition: 2 } };
    rig.reports.called({ route: "light.hall", ...fade, caller: {}, run: "1" });
    rig.wait(HOUR);
    expect(shown(rig, "light.hall")).toBe("off");
  });

  test.each([100, MINUTE])("%i ms after a start that the device never confirmed", (ms) => {
    const onSend = ({ command }, report) => command === "turn_off" && report("off", 20);
    const { rig, ask } = house("off", { ...MIRRORED, onSend });
    const start = ask({ command: "turn_on", for: 600, within: 600 });
    rig.report(HEATER, "unavailable");
    rig.wait(ms);
    ask({ command: "turn_off" });
    rig.wait(HOUR);
    rig.report(HEATER, "on");
    rig.wait(MINUTE);
    expect([start().state, rig.commandsSent()]).toEqual(["superseded", ["turn_on", "turn_off"]]);
  });
});
