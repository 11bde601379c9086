/** The script, its goals and its blueprints, called as automations call them. The hub is a process, so that it can be killed. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { obeys, startHouse } from "../../src/demo/house.ts";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { asEntities } from "./devices.ts";
import { MQTT_URL, startLab } from "./lab.ts";

const device = (kind, id, state = "OFF", command = obeys) => ({ declared: { id, kind }, state, command });
const valve = (id) =>
  device("valve", id, "closed", (payload, body) => body.go([30, payload === "OPEN" ? "open" : "closed"]));
const DEVICES = [
  ...["heater", "iron", "sprinkler", "pump", "feeder", "kettle", "fountain"].map((id) =>
    device("switch", id),
  ),
  ...["hall", "porch", "desk"].map((id) => device("light", id)),
  ...["main", "garden"].map(valve),
  // Its name suggests a door, so the hub never repeats a command to it.
  device("switch", "buzzer", "OFF", () => {}),
];

const GROUPS = `
group:
  downstairs: { entities: [light.lamp_4, switch.fountain, lock.front_door] }
  vault: { entities: [light.lamp_5, switch.fountain] }
`;

/** YAML reads a date without quotes as a date, and no template can pass that on as it is. */
const IN_YAML = `
- id: in_yaml
  alias: In YAML
  triggers: { trigger: event, event_type: in_yaml }
  actions:
    - action: script.attest_hub_actuate
      target: { entity_id: date.date }
      data: { command: date.set_value, date: 2031-05-04 }
`;

let lab;
let house;
let hub;
let http;

const stateOf = async (id) => (await lab.stateOf(id).catch(() => undefined))?.state;
const truth = (id) => house.bodies.get(id) ?? lab.truth.get(id);
const shows = (id, state) =>
  eventually(`${id} to be ${state}`, async () => (await stateOf(id)) === state, 30_000);
const pulse = () => lab.stateOf("binary_sensor.attest_hub_running").catch(() => undefined);

/** `target` stands beside `data`, as in any other action. */
async function script(data, target) {
  const call = { domain: "script", service: "attest_hub_actuate", service_data: data, target };
  return (await lab.ask({ type: "call_service", ...call, return_response: true })).response;
}

async function startHub() {
  const before = (await pulse())?.attributes.since;
  hub = await serve(lab.folder, { home_assistant: lab.options.home_assistant });
  http = httpClient(hub.httpUrl);
  await eventually("the pulse", async () => (await pulse()).attributes.since !== before);
}

/** Waits until Home Assistant has loaded a list of what is routine that lacks these. */
const unlisted = (ids) =>
  eventually("the list of what is routine", async () => {
    const loaded = await lab
      .ask({ type: "script/config", entity_id: "script.attest_hub_routine" })
      .catch(() => {});
    return loaded && !ids.test(JSON.stringify(loaded));
  });

beforeAll(async () => {
  lab = await startLab((home) => {
    const edit = (name, change) =>
      writeFileSync(join(home, name), change(readFileSync(join(home, name), "utf8")));
    edit("mqtt.yaml", (text) => JSON.stringify([...JSON.parse(text), ...asEntities(DEVICES)]));
    edit("configuration.yaml", (text) => text.replace("time_zone: UTC", "time_zone: Asia/Kolkata") + GROUPS);
    appendFileSync(join(home, "automations.yaml"), IN_YAML);
  });
  house = await startHouse(MQTT_URL, DEVICES);
  await shows("switch.fountain", "off");
  await startHub();
  await shows("script.attest_hub_actuate", "off");
  for (const device of ["light.lamp_9", "group.vault"])
    await http("POST /api/policy/risks", { device, risk: "guarded" });
  await unlisted(/light.lamp_9|group.vault/);
});

afterAll(async () => {
  await hub?.stop();
  await house?.stop();
  await lab?.stop();
});

/** An automation that runs these actions on an event of its own name. Returns a function that fires that event. */
async function automation(id, ...actions) {
  await install(id, { mode: "parallel", triggers: { trigger: "event", event_type: id }, actions });
  return () => lab.fire(id);
}

async function install(id, config) {
  await lab.post(`/api/config/automation/config/${id}`, { alias: id, ...config });
  await shows(`automation.${id}`, "on");
}

async function setOnline(id, isOnline, entity = `switch.${id}`) {
  DEVICES.find(({ declared }) => declared.id === id).offline = !isOnline;
  const payload = isOnline ? "online" : "offline";
  await lab.call("mqtt.publish", undefined, { topic: `house/${id}/availability`, payload, retain: true });
  await eventually(`${id} to be ${payload}`, async () => {
    const { reading } = await http.get(`/api/devices/${entity}`);
    return (reading.value.state !== "unavailable") === isOnline;
  });
}

const goals = () => http.get("/api/goals");
const goalOn = async (device) => (await goals()).find(({ devices }) => devices.includes(device));
const receiptsOf = (device) => http.get(`/api/receipts?device=${device}`);
/** What the goals on a device have come to, oldest first. */
const outcomesOf = async (device) =>
  (await receiptsOf(device))
    .flatMap(({ goal, command, state }) => (goal ? `${command} ${state}` : []))
    .reverse();
const actuate = (data) => ({ action: "script.attest_hub_actuate", data });
const runs = async () => (await lab.stateOf("script.attest_hub_actuate")).attributes.current;
const membersOf = ({ members }) => members.map(({ device }) => device).sort();

describe("the script takes what Home Assistant's actions take", () => {
  test("a target beside the data, fields given flat, numbers as text and a kelvin past the lamp's range", async () => {
    const { max_color_temp_kelvin } = (await lab.stateOf("light.bed_light")).attributes;
    const data = { command: "light.turn_on", brightness: "300", color_temp_kelvin: 20_000, transition: "0" };
    expect(await script(data, { entity_id: "Light.Bed_Light" })).toMatchObject({
      state: "verified",
      params: { brightness: 255, color_temp_kelvin: max_color_temp_kelvin },
    });
    expect(await script({ ...data, entity_id: "light.lamp_0" })).toMatchObject({
      state: "verified",
      params: {},
    });
    expect(
      await script({ action: "fan.oscillate", entity_id: "fan.living_room_fan", oscillating: "on" }),
    ).toMatchObject({
      state: "verified",
      params: { oscillating: true },
    });
    expect(
      (await script({ command: "light.turn_on", entity_id: "light.bed_light", kelvin: 3000 })).reason,
    ).toBe("bad_params");
    await lab.fire("in_yaml");
    await shows("date.date", "2031-05-04");
  });

  test("homeassistant.turn_on, ids with commas and an old-style group", async () => {
    const reached = async (command, entity_id) => membersOf(await script({ command, entity_id }));
    expect(await reached("light.turn_on", "group.downstairs, light.lamp_1")).toEqual([
      "light.lamp_1",
      "light.lamp_4",
    ]);
    expect(await reached("homeassistant.turn_off", "group.downstairs")).toEqual([
      "light.lamp_4",
      "switch.fountain",
    ]);
  });

  test("P5: all reaches nothing guarded unapproved", async () => {
    const held = await script({ command: "lock.unlock" }, { entity_id: "all" });
    expect([held.state, await stateOf("lock.front_door")]).toEqual(["held", "locked"]);
    await http(`POST /api/receipts/${held.id}/cancel`);
    const others = await script({
      command: "fan.turn_off",
      entity_id: "all",
      exclude: { entity_id: ["fan.ceiling_fan"] },
    });
    expect(membersOf(others)).toContain("fan.living_room_fan");
    expect(membersOf(others)).not.toContain("fan.ceiling_fan");
  });
});

test("P5: a change of risk reaches the list while the script runs, and ends none of its runs", async () => {
  const answer = script({ command: "lock.unlock", entity_id: "lock.front_door", wait_for_approval: true });
  const { id } = await eventually("the approval", async () => (await http.get("/api/approvals"))[0]);
  await http("POST /api/policy/risks", { device: "light.lamp_6", risk: "guarded" });
  await unlisted(/light.lamp_6/);
  await http(`POST /api/approvals/${id}`, { decision: "deny" });
  expect(await answer).toMatchObject({ state: "refused" });
});

describe("with the hub down", () => {
  beforeAll(() => hub.stop());
  afterAll(() => startHub());

  test("P5: all and groups reach only what is routine", async () => {
    const { sent } = await script({
      command: "light.turn_off",
      entity_id: "ALL",
      exclude: { entity_id: "light.lamp_8" },
    });
    expect(sent).toEqual(expect.arrayContaining(["light.lamp_7", "light.bed_light"]));
    expect(sent.filter((id) => /lamp_[689]|upstairs|^(?!light)/.test(id))).toEqual([]);
    const sentBy = async (command, entity_id) => (await script({ command, entity_id })).sent.toSorted();
    expect(
      (await script({ command: "light.turn_off", entity_id: "all", exclude: "light.hall" })).sent,
    ).toEqual([]);
    expect(await sentBy("lock.unlock", "all")).toEqual([]);
    expect(await sentBy("homeassistant.turn_off", "all")).toEqual([]);
    expect(await sentBy("homeassistant.turn_on", "group.vault")).toEqual([]);
    expect(await sentBy("light.turn_off", "group.downstairs,switch.pump")).toEqual(["light.lamp_4"]);
    expect(await sentBy("homeassistant.turn_off", "group.downstairs")).toEqual([
      "light.lamp_4",
      "switch.fountain",
    ]);
    expect([truth("lamp_9").commands, await stateOf("lock.front_door")]).toEqual([0, "locked"]);
  });

  test("fields given flat go with the command", async () => {
    await script({ command: "light.turn_on", brightness: "77" }, { entity_id: "light.bed_light" });
    expect((await lab.stateOf("light.bed_light")).attributes.brightness).toBe(77);
  });

  test("a group's member that a person switches during the wait is left alone", async () => {
    const [touched, ...others] = (await lab.stateOf("light.upstairs")).attributes.entity_id;
    await shows(touched, "off");
    const answer = script({ command: "light.turn_off", entity_id: "light.upstairs", within: 4 });
    await expect.poll(runs).toBe(1);
    await lab.call("light.turn_on", touched);
    expect((await answer).sent.toSorted()).toEqual(others.toSorted());
  });

  test("a goal never becomes a command that starts early or never ends, and a notification says so", async () => {
    const goals = [
      { for: "00:20:00" },
      { for: null },
      { until: "6:00" },
      { after: { minutes: 1 } },
      { after: {} },
      { at: "22:00" },
      { hold: "on" },
    ];
    const call = (goal) => script({ command: "turn_on", entity_id: "switch.sprinkler", within: 1, ...goal });
    for (const receipt of await Promise.all(goals.map(call)))
      expect(receipt).toMatchObject({ state: "refused", reason: "hub_down", attention: true });
    expect(truth("sprinkler").commands).toBe(0);
    expect(await lab.ask({ type: "persistent_notification/get" })).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining("turn_on switch.sprinkler") }),
    );
    expect(
      await script({ command: "turn_off", entity_id: "switch.pump", within: "0:00:01.2" }),
    ).toMatchObject({
      state: "uncertain",
      sent: ["switch.pump"],
    });
  });
});

describe("goals", () => {
  test("the editor is offered each key, and a time of day is by Home Assistant's clock", async () => {
    const { fields } = (await lab.ask({ type: "get_services" })).script.attest_hub_actuate;
    const keys = ["within", "after", "at", "for", "until", "then", "hold"];
    expect(keys.flatMap((key) => Object.keys(fields[key].selector)).join()).toBe(
      "duration,duration,time,duration,time,object,boolean",
    );
    const call = { command: "light.turn_on", entity_id: "light.lamp_2", wait_for_approval: true };
    const receipt = await script({ ...call, at: "05:30:00", until: "6:00" });
    expect(receipt).toMatchObject({ state: "waiting", reason: "not_due" });
    expect(await goalOn("light.lamp_2")).toMatchObject({
      starts_at: expect.stringMatching(/T00:00:00.000Z/),
      ends_at: expect.stringMatching(/T00:30:00.000Z/),
    });
    await http(`DELETE /api/goals/${receipt.goal}`);
    expect((await script({ ...call, for: 60, until: "6:00" })).message).toContain("not both");
    expect((await script({ ...call, at: "2020-01-01 12:00" })).message).toContain("in the past");
  });

  test("then ends it with another command", async () => {
    const ending = JSON.parse('{"then": {"command": "light.turn_on", "brightness": "20"}}');
    await script({
      command: "light.turn_on",
      entity_id: "light.bed_light",
      brightness: 200,
      for: 0.5,
      ...ending,
    });
    await expect.poll(async () => (await lab.stateOf("light.bed_light")).attributes.brightness).toBe(20);
  });

  test("P13: a heater that is offline when the last person leaves ends off", async () => {
    const move = (id, state) => lab.post(`/api/states/person.${id}`, { state });
    await Promise.all([move("ann", "home"), move("bob", "home")]);
    const input = {
      people: ["person.ann", "person.bob"],
      target: { entity_id: ["switch.heater", "light.desk"] },
    };
    await install("leave", { use_blueprint: { path: "attest_hub/off_when_i_leave.yaml", input } });
    for (const id of ["heater", "desk"]) truth(id).go([0, "ON"]);
    await Promise.all([shows("switch.heater", "on"), shows("light.desk", "on")]);
    await setOnline("heater", false);

    await move("ann", "not_home");
    await move("bob", "unavailable");
    expect((await lab.stateOf("automation.leave")).attributes.last_triggered).toBe(null);
    await move("bob", "home");
    await move("bob", "Work");
    await expect.poll(() => truth("desk").state).toBe("OFF");
    const { receipt_id } = await goalOn("switch.heater");
    await expect.poll(runs).toBe(0);
    expect(truth("heater").state).toBe("ON");
    await setOnline("heater", true);
    expect(await http.final(receipt_id)).toMatchObject({ state: "verified", requested_by: "leave" });
    expect(truth("heater").state).toBe("OFF");
  });

  test("a hold beats a motion automation, and yields to the wall switch", async () => {
    const motion = await automation("hall_motion", { action: "light.turn_on", entity_id: "light.hall" });
    truth("hall").go([0, "ON"]);
    await shows("light.hall", "on");
    const hold = { command: "light.turn_off", entity_id: "light.hall", hold: true, for: { hours: 1 } };
    expect((await script(hold)).state).toBe("verified");
    await motion();
    const undone = ["turn_off verified", "turn_off verified"];
    await expect.poll(() => outcomesOf("light.hall")).toEqual(undone);
    expect(truth("hall").state).toBe("OFF");

    truth("hall").go([0, "ON"]);
    await expect.poll(() => goalOn("light.hall")).toBeUndefined();
    expect([truth("hall").state, await outcomesOf("light.hall")]).toEqual(["ON", undone]);
  });

  test("a hold does not reopen a valve that a leak automation closed", async () => {
    const leak = await automation("leak", { action: "valve.close_valve", entity_id: "valve.main" });
    const hold = { command: "valve.open_valve", entity_id: "valve.main", hold: true, for: "1:00" };
    expect((await script(hold)).state).toBe("verified");
    await leak();
    await shows("valve.main", "closed");
    await expect.poll(() => goalOn("valve.main")).toBeUndefined();
    expect([truth("main").state, await outcomesOf("valve.main")]).toEqual([
      "closed",
      ["open_valve verified"],
    ]);
  });

  test("a tug of war is given up, and names the automation", async () => {
    await install("stubborn", {
      mode: "queued",
      triggers: { trigger: "state", entity_id: "light.porch", to: "on" },
      actions: { action: "light.turn_off", entity_id: "light.porch" },
    });
    await script({ command: "light.turn_on", entity_id: "light.porch", hold: true, for: "1:00" });
    await expect.poll(() => goalOn("light.porch")).toBeUndefined();
    await shows("light.porch", "off");
    expect(await receiptsOf("light.porch")).toContainEqual(
      expect.objectContaining({
        reason: "tug_of_war",
        attention: true,
        message: expect.stringContaining("stubborn"),
      }),
    );
  });

  test("P5: a deferred unlock waits for approval when it is due", async () => {
    const { id, state } = await script({ command: "lock.unlock", entity_id: "lock.front_door", after: 2 });
    expect(state).toBe("waiting");
    const [approval] = await eventually("the approval", async () => {
      const all = await http.get("/api/approvals");
      return all.length > 0 && all;
    });
    const { history } = await http.get(`/api/receipts/${id}`);
    const at = (wanted) => Date.parse(history.find((one) => one.state === wanted).at);
    expect(at("held") - at("requested")).toBeGreaterThan(1900);
    expect(await stateOf("lock.front_door")).toBe("locked");
    await http(`POST /api/approvals/${approval.id}`, { decision: "approve" });
    expect([(await http.final(id)).state, await stateOf("lock.front_door")]).toEqual([
      "verified",
      "unlocked",
    ]);
  });

  test("a goal outlives its entity's renaming", async () => {
    await setOnline("iron", false);
    const { id } = await script({ command: "turn_on", entity_id: "switch.iron", within: 600, for: 0.5 });
    const names = { entity_id: "switch.iron", new_entity_id: "switch.steam_iron" };
    await lab.ask({ type: "config/entity_registry/update", ...names });
    await eventually("the new name", () => goalOn("switch.steam_iron"));
    await setOnline("iron", true, "switch.steam_iron");
    expect((await http.final(id)).state).toBe("verified");
    await expect
      .poll(() => outcomesOf("switch.steam_iron"))
      .toEqual(["turn_on verified", "turn_off verified"]);
    expect(truth("iron").state).toBe("OFF");
  });

  test.each(["SIGKILL", "SIGTERM"])(
    "P4: a call with within outlives a %s of the hub, and leaves alone what a person switched meanwhile",
    async (signal) => {
      const [was, earlier] = [truth("feeder").state, await receiptsOf("switch.feeder")];
      const toggle = (entity_id) => ({ command: "toggle", entity_id, within: "00:05:00" });
      const feed = await automation(`feed_${signal.toLowerCase()}`, actuate(toggle("switch.feeder")));
      await hub.stop(signal);
      await feed();
      const touched = script(toggle("switch.kettle"));
      await expect.poll(runs).toBe(2);
      const [shown, wanted] = truth("kettle").state === "ON" ? ["off", "OFF"] : ["on", "ON"];
      truth("kettle").go([0, wanted]);
      await shows("switch.kettle", shown);

      await startHub();
      expect(await touched).toMatchObject({ state: "refused", reason: "conflict" });
      await expect.poll(runs).toBe(0);
      const receipts = await receiptsOf("switch.feeder");
      expect(await http.final(receipts[0].id)).toMatchObject({
        state: "verified",
        requested_by: `feed_${signal.toLowerCase()}`,
      });
      expect([receipts.length, truth("kettle").commands]).toEqual([earlier.length + 1, 0]);
      expect(truth("feeder").state).not.toBe(was);
    },
  );

  test("P4: a request that the hub had when it was killed is not sent again", async () => {
    const answer = script({ command: "toggle", entity_id: "switch.buzzer" });
    await expect.poll(() => truth("buzzer").commands).toBe(1);
    await hub.stop("SIGKILL");
    await startHub();
    const receipt = await answer;
    expect(receipt).toMatchObject({ final: true, attention: true, attempts: 1 });
    expect((await receiptsOf("switch.buzzer")).map(({ id }) => id)).toEqual([receipt.id]);
    expect(truth("buzzer").commands).toBe(1);
  });

  test("P13: a sprinkler that runs for a while ends off, although Home Assistant and the hub restart meanwhile", async () => {
    const input = {
      triggers: [{ trigger: "event", event_type: "water" }],
      entities: ["switch.sprinkler", "valve.garden"],
      duration: { seconds: 8 },
    };
    await install("water", { use_blueprint: { path: "attest_hub/run_for_a_while.yaml", input } });
    await lab.fire("water");
    await Promise.all([shows("switch.sprinkler", "on"), shows("valve.garden", "open")]);
    await lab.stopHomeAssistant();
    await hub.stop("SIGKILL");
    hub = await serve(lab.folder, { home_assistant: lab.options.home_assistant });
    http = httpClient(hub.httpUrl);
    await expect.poll(async () => (await goalOn("switch.sprinkler"))?.state).toBe("ending");
    expect(truth("sprinkler").state).toBe("ON");

    await lab.startHomeAssistant();
    await expect.poll(goals).toEqual([]);
    expect([truth("sprinkler").state, truth("garden").state]).toEqual(["OFF", "closed"]);
  });
});
