import { describe, expect, test } from "vitest";
import { atOnce } from "../../../src/lib/turns.ts";
import { createRig, missesFirst, mqtt, obeys, owner } from "../../support/rig.ts";
import { createHouse, DAY, HOUR, MINUTE, RADIO, SECOND } from "./support.ts";

const pause = (rig, paused = true) => rig.hub.monitorSettings.set(owner, { paused });
const retry = (rig, id, who = owner) => rig.hub.alerts.retry(who, id, rig.hub.request);

describe("P14: a failure of an important device is told", () => {
  test("within a minute, with the automation's name, even 20 s after a restart", () => {
    const { rig, told, door, restart } = createHouse();
    restart();
    rig.wait(20 * SECOND);
    rig.call(door, "lock");
    rig.wait(MINUTE);
    expect(told).toMatchObject([
      {
        event: "opened",
        incident: { id: door, important: true, devices: [{ requested_by: "Evening", command: "lock" }] },
      },
    ]);
  });

  test("by itself, when it fails with the lamps of its gateway, or after them", () => {
    const { rig, add, call, notices, open } = createHouse();
    const lamps = [1, 2, 3, 4].map((n) => add(`light.l${n}`, "off", { gateway: RADIO }));
    const valves = [1, 2, 3].map((n) =>
      add(`valve.v${n}`, "open", { gateway: RADIO, attributes: { supported_features: 3 } }),
    );
    for (const lamp of lamps) rig.call(lamp, "turn_on");
    call(valves[0], "close_valve");
    for (const valve of valves.slice(1)) call(valve, "close_valve");
    expect(notices().sort()).toEqual(["radio", ...valves].map((id) => `opened ${id}`));
    expect(open()).toEqual([...valves, "radio"]);
  });

  test("however many there are", () => {
    const { add, call, notices } = createHouse();
    const locks = Array.from({ length: 7 }, (_, n) => add(`lock.l${n}`, "unlocked"));
    for (const lock of locks) call(lock, "lock");
    expect(notices()).toEqual(locks.map((id) => `opened ${id}`));
  });

  test.each([
    ["expired", ({ rig }) => rig.reports.disconnected("down")],
    ["uncertain", ({ rig, door }) => rig.add(door, "unlocked", { readable: true, onRead: () => undefined })],
    ["failed", ({ rig, door }) => Object.assign(rig.devices.get(door), { handover: { result: "rejected" } })],
    ["failed", ({ rig, door }) => rig.report(door, "unavailable")],
  ])("when the hub's own command ends %s", (state, prepare) => {
    const house = createHouse();
    prepare(house);
    expect([house.rig.run(house.door, "lock").state, house.notices()]).toEqual([state, ["opened lock.door"]]);
  });

  test("during a pause, which also keeps the list", () => {
    const { rig, lamp, door, heater, call, notices, open } = createHouse();
    call(lamp, "turn_on");
    rig.call(heater, "turn_off");
    pause(rig);
    call(door, "lock");
    expect(notices()).toEqual([lamp, heater, door].map((id) => `opened ${id}`));
    expect(open()).toEqual([heater, door, lamp]);
  });

  test.each([0, 14_999, 15_001, 20_000, 24_999, 25_001])(
    "when the hub crashes %i ms after the call",
    (ms) => {
      const { rig, door, restart } = createHouse();
      rig.call(door, "lock");
      rig.wait(ms);
      restart();
      rig.wait(MINUTE);
      expect(rig.hub.alerts.deliveries()).toMatchObject([{ event: "opened", incident: { id: door } }]);
    },
  );

  test("when the hub crashes between the verdict's commit and its own", () => {
    const { rig, door, restart, notices } = createHouse();
    rig.flush();
    const before = structuredClone(rig.store.notes.incidents);
    rig.ask(door, "lock");
    rig.wait(MINUTE);
    rig.store.notes.incidents = before;
    restart();
    rig.wait(MINUTE);
    expect(notices()).toEqual(["opened lock.door", "opened lock.door"]);
  });

  test("and waits to be delivered, however long that takes", () => {
    const { rig, door, call, restart } = createHouse();
    call(door, "lock");
    rig.wait(DAY);
    restart();
    const [delivery, ...more] = rig.hub.alerts.deliveries();
    expect([delivery.event, more]).toEqual(["opened", []]);
    rig.hub.alerts.delivered(delivery);
    rig.wait(0);
    restart();
    expect(rig.hub.alerts.deliveries()).toEqual([]);
  });

  test("again and again, and never lapses", () => {
    const { rig, door, call, notices, open } = createHouse();
    call(door, "lock");
    const counts = [15 * MINUTE, HOUR, 4 * HOUR, 10 * DAY].map((ms) => {
      rig.wait(ms);
      return notices().filter((one) => one === "reminded lock.door").length;
    });
    expect([counts, open()]).toEqual([[1, 2, 3, 23], [door]]);
  });

  test("anew on the next night, but not each time that a program repeats itself", () => {
    const { rig, door, call, notices } = createHouse();
    for (let n = 0; n < 5; n++) call(door, "lock");
    rig.wait(DAY);
    call(door, "lock");
    expect(notices().filter((one) => one.startsWith("opened"))).toHaveLength(2);
  });

  test.each([
    ["a lock that is gone", "lock.gone", {}],
    ["a parameter that the lock does not take", "lock.door", { colour: "red" }],
  ])("when the hub refuses an automation's command for %s", (_, to, params) => {
    const { rig, notices } = createHouse();
    const requester = rig.hub.requesterOf({ automation: { id: "automation.night", name: "Night" } });
    expect([rig.run(to, "lock", params).state, notices()]).toEqual(["refused", []]);
    expect([rig.run(to, "lock", params, { requester }).state, notices()]).toEqual([
      "refused",
      [`opened ${to}`],
    ]);
  });

  test.each(["unavailable", "unlocked"])(
    "and a program that keeps calling a lock which is %s costs no write of the incidents each time",
    (state) => {
      const { rig, door, call, notices } = createHouse();
      rig.report(door, state);
      call(door, "lock");
      const saved = new Set();
      for (let calls = 0; calls < 20; calls++) {
        rig.call(door, "lock");
        saved.add(JSON.stringify(rig.store.note("incidents")));
        rig.wait(20 * SECOND);
      }
      expect([saved.size, notices()]).toEqual([1, ["opened lock.door"]]);
    },
  );

  test("when its snooze runs out", () => {
    const { rig, door, call, notices } = createHouse();
    rig.hub.monitorSettings.mute(owner, door, { mode: "snoozed", hours: 1 });
    call(door, "lock");
    expect(notices()).toEqual([]);
    rig.wait(HOUR + 9 * MINUTE);
    expect(notices()).toEqual(["opened lock.door"]);
  });
});

describe("P14: a goal", () => {
  test.each(["unavailable", "on"])(
    "that waits on a heater which is %s is told, and so is its success",
    (state) => {
      const { rig, heater, notices } = createHouse();
      rig.report(heater, state);
      const receipt = rig.ask(heater, "turn_off", {}, { timing: { within: 3600 } });
      rig.wait(5 * MINUTE);
      expect([receipt().final, notices()]).toEqual([false, ["opened switch.heater"]]);
      rig.devices.get(heater).onSend = obeys();
      rig.report(heater, "on");
      rig.wait(10 * MINUTE);
      expect([receipt().state, notices()]).toEqual([
        "verified",
        ["opened switch.heater", "recovered switch.heater"],
      ]);
    },
  );

  test("whose ending is overdue is told, and its further tries do not undo a person's word", () => {
    const { rig, heater, notices } = createHouse();
    rig.report(heater, "off");
    rig.devices.get(heater).onSend = (order, report) => order.command === "turn_on" && obeys()(order, report);
    rig.ask(heater, "turn_on", {}, { timing: { for: 1200 } });
    rig.wait(19 * MINUTE);
    expect(notices()).toEqual([]);
    rig.wait(2 * MINUTE);
    rig.hub.alerts.dismiss(owner, heater);
    rig.wait(HOUR);
    expect(notices()).toEqual(["opened switch.heater", "dismissed switch.heater"]);
  });

  test("that is cancelled takes its alert with it", () => {
    const { rig, heater, notices } = createHouse();
    rig.report(heater, "unavailable");
    const receipt = rig.ask(heater, "turn_off", {}, { timing: { within: 3600 } });
    rig.wait(MINUTE);
    rig.hub.goals.cancel(owner, receipt().goal);
    rig.wait(SECOND);
    expect(notices()).toEqual(["opened switch.heater", "dismissed switch.heater"]);
  });
});

describe("P14: the all-clear", () => {
  test("comes also if the report of a hand was held back, long after the miss", () => {
    const { rig, call, door, notices } = createHouse();
    call(door, "lock");
    const value = { ...rig.devices.get(door).value, state: "locked" };
    rig.reports.observe(door, { value, basis: "stale", isHeld: true });
    rig.wait(SECOND);
    expect(notices()).toEqual([`opened ${door}`]);
    rig.reports.observe(door, { value, basis: "report", wasHeld: true });
    rig.wait(MINUTE);
    expect(notices()).toEqual([`opened ${door}`, `recovered ${door}`]);
  });

  test.each(["unavailable", "locked"])(
    "is not given for an assumed state that is held back after a restored %s",
    (restored) => {
      const { rig, add, call, open } = createHouse();
      const gate = add("lock.gate", "unavailable", { echoes: true });
      call(gate, "lock");
      rig.report(gate, "unlocked");
      rig.wait(MINUTE);
      rig.report(gate, restored, "stale");
      const value = { ...rig.devices.get(gate).value, state: "locked" };
      rig.reports.observe(gate, { value, basis: "stale", isHeld: true });
      rig.reports.observe(gate, { value, basis: "report", wasHeld: true });
      rig.wait(MINUTE);
      expect(open()).toEqual([gate]);
    },
  );

  test("is not given for a heater that is merely back, and is once it is off", () => {
    const { rig, heater, call, byHand, notices } = createHouse();
    rig.report(heater, "unavailable");
    call(heater, "turn_off");
    byHand(heater, "on");
    expect(rig.hub.alerts.incidents()[0].devices[0].message).toBe(
      "switch.heater is back, but has not done it: it is on.",
    );
    expect(notices()).toEqual(["opened switch.heater", "opened switch.heater"]);
    byHand(heater, "off");
    expect(notices().slice(2)).toEqual(["recovered switch.heater"]);
  });

  test("is not given for an old state that shows for a moment on its return", () => {
    const { rig, heater, call, byHand, open, notices } = createHouse();
    rig.report(heater, "unavailable");
    call(heater, "turn_off");
    rig.report(heater, "off");
    rig.wait(SECOND);
    byHand(heater, "on");
    expect([open(), notices()]).toEqual([[heater], ["opened switch.heater"]]);
    rig.report(heater, "unavailable");
    byHand(heater, "off");
    expect(notices().at(-1)).toBe("recovered switch.heater");
  });

  test("is not given for a retained state, an echo, or against a witness", () => {
    const { rig, add, heater, call, byHand, open } = createHouse();
    const pump = add("switch.pump", "unavailable", { echoes: true, onSend: obeys() });
    const valve = rig.add("switch.valve", "unavailable");
    const power = add("sensor.power", "2000");
    for (const id of [pump, valve]) rig.hub.alerts.setImportant(owner, id, true);
    rig.hub.monitorSettings.tie(owner, {
      device: heater,
      sensor: power,
      state: "on",
      when: { above: 5 },
      lag_s: 1,
    });
    rig.devices.get(pump).onSend = undefined;
    for (const id of [heater, pump, valve]) call(id, "turn_off");

    rig.report(valve, "off", "stale");
    byHand(heater, "off");
    byHand(pump, "on");
    rig.devices.get(pump).onSend = obeys();
    call(pump, "turn_off");
    expect(open()).toEqual([heater, pump, valve]);
    byHand(power, "0");
    expect(open()).toEqual([pump, valve]);
  });

  test("is not asked for while a command is under way, which would then lose its repeat", () => {
    const { rig, open } = createHouse();
    let [truth, lost] = ["on", Infinity];
    const pump = rig.add("switch.pump", "on", { echoes: true, readable: true });
    rig.hub.alerts.setImportant(owner, pump, true);
    Object.assign(rig.devices.get(pump), {
      onRead: () => void rig.clock.after(20, () => rig.report(pump, truth)),
      onSend() {
        rig.clock.after(5, () => rig.report(pump, "off"));
        if (lost-- <= 0) truth = "off";
      },
    });
    rig.run(pump, "turn_off");
    rig.wait(2 * MINUTE);
    expect(open()).toEqual([pump]);

    lost = 1;
    expect(rig.run(pump, "turn_off")).toMatchObject({ state: "verified", attempts: 2 });
    rig.wait(MINUTE);
    expect(open()).toEqual([]);
  });

  test.each([{}, { echoes: true }])("is given for a door that was locked by hand (%o)", (more) => {
    const { rig, add, call, byHand, notices } = createHouse();
    const gate = add("lock.gate", "unavailable", more);
    call(gate, "lock");
    byHand(gate, "unlocked");
    byHand(gate, "locked");
    expect([notices().at(-1), rig.hub.alerts.incidents()]).toEqual(["recovered lock.gate", []]);
  });

  test("is given for a door whose command was refused for its parameters, once it is locked", () => {
    const { rig, door, byHand, notices } = createHouse();
    const requester = rig.hub.requesterOf({ automation: { id: "automation.night", name: "Night" } });
    const lock = () => rig.run(door, "lock", { colour: "red" }, { requester });
    lock();
    byHand(door, "locked");
    lock();
    expect(notices()).toEqual(["opened lock.door", "recovered lock.door"]);
  });

  test("is given for a door that was locked while the hub was down", () => {
    const { rig, door, call, restart, notices } = createHouse();
    call(door, "lock");
    rig.devices.get(door).value = { state: "locked" };
    restart();
    rig.wait(MINUTE);
    expect(notices()).toEqual(["opened lock.door", "recovered lock.door"]);
  });

  test("is not given when the device obeys another command, and an automation's does not end a missed shut-off", () => {
    const { rig, heater, call, notices, open } = createHouse();
    call(heater, "turn_off");
    rig.add(heater, "on", { onSend: obeys() });
    expect([rig.run(heater, "turn_on").state, open()]).toEqual(["verified", [heater]]);
    rig.run(heater, "turn_on", {}, { requester: owner });
    expect(notices()).toEqual(["opened switch.heater", "dismissed switch.heater"]);
  });

  test("is not given while the device has just missed another command", () => {
    const { rig, add, notices } = createHouse();
    const fan = add("fan.cellar", "on", { attributes: { supported_features: 51, oscillating: false } });
    rig.hub.alerts.setImportant(owner, fan, true);
    rig.call(fan, "oscillate", { oscillating: true });
    rig.wait(MINUTE);
    rig.call(fan, "turn_off");
    for (let seconds = 0; seconds < 60 && rig.heard.at(-1).command !== "turn_off"; seconds++)
      rig.wait(SECOND);
    rig.report(fan, { oscillating: true });
    rig.wait(MINUTE);
    expect(notices()).toEqual(["opened fan.cellar", "opened fan.cellar"]);
    rig.report(fan, "off");
    rig.wait(SECOND);
    expect(notices().slice(2)).toEqual(["recovered fan.cellar"]);
  });

  test("a person's word on yesterday's command does not end today's failure", () => {
    const { rig, door, open } = createHouse();
    rig.add(door, "unlocked", { readable: true, onRead: () => undefined });
    const [earlier, later] = [rig.run(door, "lock"), rig.run(door, "lock")];
    const after = ({ id }) => {
      rig.hub.settle(owner, id, { worked: true });
      rig.wait(SECOND);
      return open();
    };
    expect([after(earlier), after(later)]).toEqual([[door], []]);
  });

  test("a missed unlock is withdrawn once the door has been locked since", () => {
    const { rig, call, notices } = createHouse();
    const gate = rig.add("lock.gate", "unavailable");
    call(gate, "unlock");
    rig.add(gate, "locked", { onSend: obeys() });
    rig.run(gate, "lock");
    expect([notices().at(-1), rig.hub.alerts.incidents()]).toEqual(["dismissed lock.gate", []]);
  });
});

describe("no alarm is raised", () => {
  test.each([
    ["for a lock that obeys", ({ rig, door }) => Object.assign(rig.devices.get(door), { onSend: obeys() })],
    [
      "for one that answers late",
      ({ rig, door }) => Object.assign(rig.devices.get(door), { onSend: obeys(20_000) }),
    ],
    ["for one that was locked already", ({ rig, door }) => rig.report(door, "locked")],
    ["for one that only echoes", ({ add, door }) => add(door, "unlocked", { echoes: true, onSend: obeys() })],
    [
      "for one that is muted",
      ({ rig, door }) => rig.hub.monitorSettings.mute(owner, door, { mode: "muted" }),
    ],
  ])("%s, paused or not", (_, prepare) => {
    for (const paused of [false, true]) {
      const house = createHouse();
      prepare(house);
      pause(house.rig, paused);
      house.call(house.door, "lock");
      house.restart();
      house.rig.wait(HOUR);
      expect(house.notices()).toEqual([]);
    }
  });

  test("for an unlock that nobody approved", () => {
    const { rig, door, notices } = createHouse();
    rig.report(door, "locked");
    expect([rig.run(door, "unlock").reason, notices()]).toEqual(["not_decided", []]);
  });

  test("for an unlock that still waited for approval when the hub restarted", () => {
    const { rig, door, restart, notices } = createHouse();
    rig.report(door, "locked");
    const receipt = rig.ask(door, "unlock");
    restart();
    rig.wait(HOUR);
    expect([receipt().reason, notices()]).toEqual(["restart", []]);
  });
});

describe("what a person can do", () => {
  test("try again is their own request, caused by the failure, and its failure is told too", () => {
    const { rig, door, call, notices } = createHouse();
    rig.devices.get(door).onSend = missesFirst(1);
    call(door, "lock");
    rig.devices.get(door).onSend = undefined;
    retry(rig, door);
    rig.wait(2 * MINUTE);
    rig.devices.get(door).onSend = obeys();
    retry(rig, door);
    rig.wait(MINUTE);
    const last = rig.heard.at(-1);
    expect(last).toMatchObject({ command: "lock", requested_by: "owner", state: "verified" });
    expect(rig.hub.trace(owner, last.id).entries.some(({ actor }) => actor === "automation.evening")).toBe(
      true,
    );
    expect(notices()).toEqual(["opened lock.door", "opened lock.door", "recovered lock.door"]);
  });

  test("try again sends the missed shut-off, and not its opposite", () => {
    const { rig, heater, call } = createHouse();
    rig.report(heater, "unavailable");
    for (const command of ["turn_off", "turn_on"]) call(heater, command);
    rig.report(heater, "on");
    retry(rig, heater);
    rig.wait(SECOND);
    expect([...new Set(rig.commandsSent())]).toEqual(["turn_off"]);
  });

  test("P5: try again approves a missed unlock that was allowed, and not one that never reached the gate", () => {
    const { rig, add, call } = createHouse();
    const [called, asked] = [add("lock.called", "unavailable"), add("lock.asked", "unavailable")];
    call(called, "unlock");
    rig.run(asked, "unlock", {}, { timing: { within: 60 } });
    for (const id of [called, asked]) {
      add(id, "locked", { onSend: obeys() });
      retry(rig, id);
      rig.wait(SECOND);
    }
    expect(rig.sent.map(({ route }) => route)).toEqual([called]);
    expect(rig.heard.at(-1)).toMatchObject({ device: asked, state: "held" });
  });

  test("P6: try again does not make an untrusted request trusted", () => {
    const { rig, door } = createHouse();
    rig.ask(door, "lock", {}, { untrusted: ["an e-mail"] });
    rig.wait(5 * MINUTE);
    retry(rig, door);
    rig.wait(SECOND);
    expect([rig.heard.at(-1).state, rig.sent]).toEqual(["held", []]);
  });

  test("dealing with it ends it for good, with no all-clear", () => {
    const { rig, door, call, restart, notices, open } = createHouse();
    call(door, "lock");
    rig.hub.alerts.dismiss(rig.person("adult"), door);
    rig.wait(0);
    restart();
    rig.wait(DAY);
    expect([notices(), open()]).toEqual([["opened lock.door", "dismissed lock.door"], []]);
  });

  test("nobody but an adult can do either, nor a voice", () => {
    const { rig, door, call } = createHouse();
    call(door, "lock");
    for (const who of [rig.person("child"), rig.person("agent"), mqtt, { ...owner, voice: true }]) {
      expect(() => retry(rig, door, who)).toThrow("only an owner or an adult");
      expect(() => rig.hub.alerts.dismiss(who, door)).toThrow("only an owner or an adult");
    }
    expect(() => retry(rig, "lock.other")).toThrow('no open incident "lock.other"');
  });
});

describe("which devices are important", () => {
  test("an owner's choice goes either way, covers a group's members and a wrapper, and can be taken back", () => {
    const rig = createRig();
    const [door, plug, fan] = [
      rig.add("lock.door", "locked"),
      rig.add("switch.plug", "on"),
      rig.add("fan.f", "on"),
    ];
    rig.add("light.wrapper", "on", { wraps: [plug] });
    rig.add("cover.garage", "open", { deviceClass: "garage" });
    rig.add("cover.blind", "open", { deviceClass: "blind" });
    const group = rig.add("switch.group", "on", { contents: { type: "group", members: [plug] } });
    const important = () =>
      atOnce(rig.hub.alerts.importance(owner)).devices.flatMap((one) => (one.important ? one.device : []));
    expect(important()).toEqual([door, "cover.garage"]);
    rig.hub.alerts.setImportant(owner, door, false);
    rig.hub.alerts.setImportant(owner, group, true);
    rig.restart();
    expect(important()).toEqual([plug, "light.wrapper", "cover.garage", group]);
    for (const id of [door, group]) rig.hub.alerts.setImportant(owner, id, undefined);
    expect(important()).toEqual([door, "cover.garage"]);
    expect(() => rig.hub.alerts.setImportant(rig.person("adult"), fan, true)).toThrow("owner");
  });

  test("an open failure is told once its device is made important", () => {
    const { rig, lamp, call, told } = createHouse();
    call(lamp, "turn_on");
    rig.hub.alerts.setImportant(owner, lamp, true);
    rig.wait(SECOND);
    expect(told.at(-1)).toMatchObject({ event: "opened", incident: { id: lamp, important: true } });
  });

  test.each([
    ["switch", "Garage heater", "heater"],
    ["switch", "Heizlüfter Bad", "heater"],
    ["climate", "Fußbodenheizung", "heater"],
    ["water_heater", "Tank", "heater"],
    ["switch", "Sump pump", "pump"],
    ["switch", "Umwälzpumpe", "pump"],
    ["switch", "Chest freezer", "freezer"],
    ["switch", "Tiefkühltruhe", "freezer"],
    ["switch", "Water main", "water"],
    ["switch", "Hauptwasserhahn", "water"],
    ["switch", "Beside a flow meter", "water"],
    ["switch", "Congélateur", "freezer"],
    ["switch", "Arrivée d'eau", "water"],
    ["switch", "Calefacción", "heater"],
    ["switch", "Geladeira", "freezer"],
    ["switch", "Scaldabagno", "heater"],
    ["switch", "Vijverpomp", "pump"],
    ["switch", "Zamrażarka", "freezer"],
    ["switch", "Frysbox", "freezer"],
    ["switch", "厨房冰箱", "freezer"],
    ["switch", "Luz del horno", undefined],
    ["switch", "Socket four", undefined],
    ["switch", "Pumpkin", undefined],
    ["switch", "Boiler room light", undefined],
    ["switch", "Home theater", undefined],
    ["light", "Heizungskeller", undefined],
    ["sensor", "Freezer temperature", undefined],
  ])("the %s named %s is suggested as: %s", (kind, name, reason) => {
    const rig = createRig();
    rig.add("sensor.flow", "0", { deviceClass: "volume_flow_rate", unit: "Beside a flow meter" });
    const id = rig.add(`${kind}.x`, "on", { name, unit: name });
    const suggested = () => atOnce(rig.hub.alerts.importance(owner)).suggestions.map((one) => one.reason);
    expect(suggested()).toEqual(reason ? [reason] : []);
    rig.hub.alerts.setImportant(owner, id, false);
    expect(suggested()).toEqual([]);
  });
});
