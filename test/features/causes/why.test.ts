import { describe, expect, test } from "vitest";
import { triggerOf } from "../../../src/model/trigger.ts";
import { createRig, MIRRORED, obeys, owner, travels } from "../../support/rig.ts";

const MINUTE = 60_000;
const NOBODY = { caller: {} };
const by = (name, entity) => ({
  caller: { automation: { id: `automation.${name}`, name, trigger: entity && { kind: "entity", entity } } },
});

function house(onSend = obeys()) {
  const rig = createRig();
  const add = (id, state, more) => rig.add(id, state, { ...MIRRORED, exposed: true, ...more });
  add("light.lamp", "off", { onSend });
  const because = (id = "light.lamp", who = owner) => rig.hub.causes.because(who, id);
  /** The kind, or who it was, with a question mark if the hub is not sure. */
  function told(...given) {
    const { kind, by, unsure } = because(...given);
    return (by?.id.replace("automation.", "") ?? kind) + (unsure ? "?" : "");
  }
  function call(...given) {
    rig.call(...given);
    rig.wait(100);
  }
  return { rig, add, because, told, call };
}

describe("the cause is not the last caller", () => {
  test("a call that adjusts a lit lamp has not lit it", () => {
    const { rig, told, call } = house();
    rig.report("light.lamp", "on");
    for (let n = 1; n <= 20; n++) call("light.lamp", "turn_on", { brightness: 10 * n }, NOBODY);
    expect(told()).toBe("device");
  });

  test.each([
    [20, "motion"],
    [3000, "motion"],
    [9000, "motion?"],
    [60_000, "device"],
  ])("a lamp that answers after %i ms is put down to %s", (ms, cause) => {
    const { rig, told, call } = house(obeys(ms));
    call("light.lamp", "turn_on", {}, by("motion"));
    call("light.lamp", "turn_on", { brightness: 9 }, by("adaptive"));
    rig.wait(2 * MINUTE);
    expect(told()).toBe(cause);
  });

  test.each([
    [100, { kind: "command", by: { name: "night" }, fault: true }],
    [10 * MINUTE, { kind: "device" }],
  ])("a lock that jams %i ms after its command is put down to %o", (ms, cause) => {
    const { rig, add, because, call } = house();
    add("lock.door", "unlocked", { onSend: (_, report) => report("jammed", ms) });
    call("lock.door", "lock", {}, by("night"));
    rig.wait(ms + 1000);
    expect(because("lock.door")).toMatchObject({ state: "jammed", ...cause });
  });

  test("a call that was lost does not take the credit for a later one, or the blame for the opposite", () => {
    const { rig, told, call } = house(() => {});
    call("light.lamp", "turn_on", {}, by("lost"));
    rig.wait(4000);
    call("light.lamp", "turn_on", {}, by("second"));
    rig.report("light.lamp", "on");
    expect(told()).toBe("second");
    rig.report("light.lamp", "off");
    rig.report("light.lamp", "on");
    expect(told()).toBe("device");
  });

  test("off and on in quick succession each keep their caller", () => {
    const { rig, told, call } = house(obeys(1000));
    call("light.lamp", "turn_on", {}, by("first"));
    call("light.lamp", "turn_off", {}, by("second"));
    rig.wait(850);
    expect(told()).toBe("first");
    rig.wait(1000);
    expect(told()).toBe("second");
  });

  test("a blind that travels for minutes arrives by its command", () => {
    const { rig, add, told, call } = house();
    add("cover.blind", "closed", { deviceClass: "blind", onSend: travels(3 * MINUTE) });
    call("cover.blind", "open_cover");
    rig.wait(4 * MINUTE);
    expect(told("cover.blind")).toBe("evening");
  });

  test("a group and a wrapper have the cause of what is behind them, and the other way round", () => {
    const { rig, add, told, call } = house();
    add("light.all", "off", { contents: { type: "group", members: ["light.lamp"] } });
    call("light.lamp", "turn_on");
    rig.report("light.all", "on");
    add("switch.relay", "off");
    add("light.attic", "off", { wraps: ["switch.relay"] });
    rig.ask("light.attic", "turn_on");
    rig.report("switch.relay", "on");
    rig.report("light.attic", "on");
    expect(["light.all", "switch.relay", "light.attic"].map((id) => told(id))).toEqual([
      "evening",
      "mqtt",
      "mqtt",
    ]);
    call("light.all", "turn_off", {}, by("night"));
    rig.report("light.lamp", "off");
    expect(told()).toBe("night");
  });

  test("an automation that commands through the hub keeps its trigger", () => {
    const { rig, because } = house();
    const requester = rig.hub.requesterOf(by("motion", "binary_sensor.hall").caller);
    rig.run("light.lamp", "turn_on", {}, { requester });
    expect(because()).toMatchObject({
      by: { name: "motion" },
      trigger: { entity: { id: "binary_sensor.hall" } },
    });
  });

  test("a scene that a bridge plays may be behind that bridge's lamps, and no others", () => {
    const { rig, add, told, call } = house();
    const gateway = { id: "hue", atOnce: 4, gapMs: 0, readsPerMinute: 60 };
    add("scene.relax", "unknown", { gateway });
    add("light.hue", "off", { gateway });
    call("scene.relax", "turn_on");
    for (const id of ["light.hue", "light.lamp"]) rig.report(id, "on");
    expect([told("light.hue"), told()]).toEqual(["evening?", "device"]);
  });

  test("a goal is named with who set it, for its start and for its ending", () => {
    const { rig, because } = house();
    const receipt = rig.ask(
      "light.lamp",
      "turn_on",
      {},
      { requester: owner, timing: { after: 60, for: 600 } },
    );
    rig.wait(2 * MINUTE);
    const { id, goal } = receipt();
    expect(because()).toMatchObject({ by: { id: "owner" }, receipt: id, goal: { id: goal, ending: false } });
    rig.wait(10 * MINUTE);
    expect(because()).toMatchObject({ state: "off", by: { id: "owner" }, goal: { id: goal, ending: true } });
  });

  test("a thermostat owns up to its switch, and not to one that was switched by hand", () => {
    const { rig, add, told, call } = house();
    for (const id of ["a", "b"]) {
      add(`switch.${id}`, "off");
      add(`climate.${id}`, "heat", { attributes: { hvac_action: "idle" } });
      call(`switch.${id}`, "turn_on", {}, NOBODY);
    }
    for (const id of ["b", "a"]) rig.report(`switch.${id}`, "on");
    for (const id of ["b", "a"]) rig.report(`climate.${id}`, { hvac_action: "heating" });
    expect([told("switch.a"), told("switch.b")]).toEqual(["climate.a", "climate.b"]);
    rig.report("switch.a", "off");
    rig.report("climate.a", { hvac_action: "idle" });
    expect(told("switch.a")).toBe("device");
  });
});

describe("it says only what the hub saw", () => {
  test("a cause outlives an unavailable spell and a restart, at no write for a reading", () => {
    const { rig, told, call } = house();
    expect(told()).toBe("unknown");
    call("light.lamp", "turn_on");
    rig.wait(MINUTE);
    const written = () => [rig.store.head().seq, rig.store.note("causes")];
    const before = written();
    for (const state of ["unavailable", "on"]) rig.report("light.lamp", state);
    expect(written()).toEqual(before);
    rig.flush();
    rig.restart();
    expect(told()).toBe("evening");
  });

  test("after a kill, a cause that was not saved is not replaced by an older one", () => {
    const { rig, told, call } = house();
    call("light.lamp", "turn_on");
    rig.wait(11 * MINUTE);
    rig.restart();
    expect(told()).toBe("evening");
    rig.report("light.lamp", "off");
    rig.restart();
    expect(told()).toBe("unwatched");
  });

  test("a lamp that comes back lit is not said to have been switched", () => {
    const { rig, told } = house();
    for (const state of ["unavailable", "on"]) rig.report("light.lamp", state);
    expect(told()).toBe("returned");
  });

  test("a change while it was disconnected or paused is owned up to, and the next is seen again", () => {
    const { rig, told, call } = house();
    rig.reports.disconnected("restarting");
    rig.report("light.lamp", "on", "standing");
    rig.reports.watching();
    rig.reports.connected();
    expect(told()).toBe("unwatched");
    rig.report("light.lamp", "off");
    expect(told()).toBe("device");
    rig.hub.monitorSettings.set(owner, { paused: true });
    call("light.lamp", "turn_on");
    expect(told()).toBe("unwatched");
  });
});

describe("who may learn what", () => {
  test("a satellite hears of an automation, but not that a person's coming home set it off", () => {
    const { add, because, call } = house();
    add("person.robin", "home");
    call("light.lamp", "turn_on", {}, by("welcome", "person.robin"));
    const heard = because("light.lamp", { id: "voice:hall", name: "Hall", role: "satellite" });
    expect([because().trigger.entity.id, heard.by.name, heard.trigger]).toEqual([
      "person.robin",
      "welcome",
      undefined,
    ]);
  });

  test.each(["child", "guest", "agent", "automation"])("a %s learns nothing of another's command", (role) => {
    const { rig, because, call } = house();
    call("light.lamp", "turn_on", {}, { ...by("welcome", "light.lamp"), through: "Secret" });
    expect(because("light.lamp", rig.person(role))).toEqual({ kind: "withheld", state: "on", at: null });
  });

  test("what was redacted is not told, and no name or text is ever saved", async () => {
    const { rig, add, because, call } = house();
    add("input_text.note", "hello");
    rig.report("input_text.note", "surprise");
    call("light.lamp", "turn_on", {}, { ...by("party", "light.lamp"), through: "Surprise" });
    rig.wait(MINUTE);
    rig.flush();
    expect(JSON.stringify(rig.store.note("causes"))).not.toMatch(/surprise/i);
    await rig.finish(rig.hub.ledger.redact(owner, { receipt: because().receipt }, {}));
    expect(JSON.stringify(because())).not.toMatch(/Surprise|trigger/);
  });
});

test.each([
  ["state of binary_sensor.hall", { kind: "entity", entity: "binary_sensor.hall" }],
  ["numeric state of sensor.lux", { kind: "entity", entity: "sensor.lux" }],
  ["person.robin entering Clinic", { kind: "entity", entity: "person.robin" }],
  ["mqtt topic secret.topic", { kind: "mqtt" }],
  ["event 'a.b'", { kind: "event" }],
  ["time set in input_datetime.alarm", { kind: "time" }],
  ["sunset with offset", { kind: "sun" }],
  ["something new", undefined],
  [undefined, undefined],
])("the trigger %s keeps none of its free text", (description, trigger) => {
  expect(triggerOf(description)).toEqual(trigger);
});
