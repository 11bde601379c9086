/** What a household hears when its automations miss, on real phones' registrations and in the real notifications. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { declare, startHouse } from "../../src/demo/house.ts";
import { createMqttLink } from "../../src/links/mqtt.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { eventually } from "../support/processes.ts";
import { asEntities, LOSSES } from "./devices.ts";
import { MQTT_URL, startLab } from "./lab.ts";
import { registerPhone } from "./phone.ts";

/** A test can skip some of the kernel's time, which runs the timers that fall due. */
const time = vi.hoisted(() => ({
  ahead: 0,
  dateAhead: 0,
  timers: new Set(),
  skip(ms) {
    time.ahead += ms;
    for (const timer of [...time.timers]) if (time.timers.has(timer)) timer();
  },
}));
vi.mock("../../src/lib/system.ts", async (original) => {
  const system = await original();
  function createSystemClock() {
    const clock = system.createSystemClock();
    const now = () => clock.now() + time.ahead;
    function after(ms, run) {
      const due = now() + ms;
      let cancel = () => {};
      function arm() {
        cancel();
        cancel = clock.after(due - now(), () => time.timers.delete(arm) && run());
      }
      time.timers.add(arm);
      arm();
      return () => time.timers.delete(arm) && cancel();
    }
    const date = () => new Date(Date.parse(clock.date()) + time.dateAhead).toISOString();
    return { ...clock, now, after, date };
  }
  return { ...system, createSystemClock };
});

/** All of them miss what they are told, until they are in here. */
const obeying = new Set();
const RESULTS = { LOCK: "LOCKED", UNLOCK: "UNLOCKED", CLOSE: "closed", OPEN: "open" };
const device = (id, kind, state, more = {}) => ({
  declared: { id, kind, ...more },
  state,
  mute: true,
  command: (payload, body) => obeying.has(id) && body.go([10, RESULTS[payload] ?? payload]),
});
const LAMPS = ["hall_1", "hall_2", "hall_3", "hall_4", "hall_5", "hall_6"];
const BULBS = ["bulb_1", "bulb_2", "bulb_3"];
const DEVICES = [
  device("porch_door", "lock", "UNLOCKED"),
  device("water_main", "valve", "open"),
  device("carport", "cover", "open", { device_class: "garage" }),
  device("heater", "switch", "ON"),
  ...[...LAMPS, ...BULBS].map((id) => device(id, "light", "OFF")),
];
const [DOOR, MAIN, HEATER] = ["lock.porch_door", "valve.water_main", "switch.heater"];
const lights = (ids) => ids.map((id) => `light.${id}`);
const AUTOMATIONS = {
  "Good night": ["lock.lock", DOOR],
  Leak: ["valve.close_valve", MAIN],
  "Leave home": ["switch.turn_off", HEATER],
  Dusk: ["light.turn_on", lights(LAMPS)],
  Blink: ["light.toggle", lights(LAMPS)],
  "Shut carport": ["cover.close_cover", "cover.carport"],
  Bedtime: ["light.turn_off", lights(BULBS)],
};

let lab;
let house;
let link;
let adult;
let child;

function furnish(home) {
  const file = join(home, "mqtt.yaml");
  const entities = asEntities(DEVICES);
  writeFileSync(file, JSON.stringify([...JSON.parse(readFileSync(file, "utf8")), ...entities]));
  for (const [alias, [action, entity_id]] of Object.entries(AUTOMATIONS)) {
    const triggers = { trigger: "event", event_type: alias };
    const automation = { id: alias, alias, triggers, actions: [{ action, target: { entity_id } }] };
    appendFileSync(join(home, "automations.yaml"), `- ${JSON.stringify(automation)}\n`);
  }
}

const shown = async () =>
  (await lab.ask({ type: "persistent_notification/get" }))
    .filter(({ notification_id: id }) => id.startsWith("attest_hub") && id !== "attest_hub_weekly_report")
    .map(({ title, message }) => `${title}: ${message}`.replaceAll("\\", ""));

async function becomes(entity, state, publish) {
  publish();
  await eventually(`${entity} to be ${state}`, async () => (await lab.stateOf(entity)).state === state);
}
const bodyOf = (entity) => house.bodies.get(entity.split(".")[1]);
const byHand = (entity, state) => becomes(entity, state.toLowerCase(), () => bodyOf(entity).go([0, state]));
const reachable = (entity, isThere) =>
  becomes(entity, isThere ? bodyOf(entity).state.toLowerCase() : "unavailable", () =>
    link.publish(
      declare({ declared: { id: entity.split(".")[1] } }).availability_topic,
      isThere ? "online" : "offline",
      {
        retain: true,
      },
    ),
  );

async function startHub(data = temporaryFolder()) {
  const hub = await startBareHub({ home_assistant: lab.options.home_assistant }, data);
  await eventually("the watch", async () => (await hub.http.get("/api/status")).watching);
  const open = async () => (await hub.http.get("/api/incidents")).map(({ id }) => id);
  return { ...hub, open };
}

/** The people's roles are all that is set. */
async function startHubWithPhones() {
  const hub = await startHub();
  for (const [{ id }, role] of [
    [adult, "adult"],
    [child, "child"],
  ])
    await eventually(role, async () => (await hub.http(`PUT /api/people/ha:${id}`, { role })).status < 300);
  adult.phone.received.length = 0;
  return hub;
}

/** Time passes quickly until it has come about, but not so far that a slow machine sees a reminder. */
function soon(what, find) {
  const until = time.ahead + 120_000;
  return eventually(what, () => {
    if (time.ahead < until) time.skip(2000);
    return find();
  });
}
const alertAbout = (name, nth = 0) =>
  soon(
    `an alert about ${name}`,
    () => adult.phone.received.filter(({ title }) => title === `${name} is not doing what it is told`)[nth],
  );
const notified = () => soon("a notification", async () => (await shown()).length > 0);
const allClears = () => adult.phone.received.filter(({ title }) => title?.includes("has been put right"));

beforeAll(async () => {
  lab = await startLab(furnish);
  house = await startHouse(MQTT_URL, DEVICES);
  link = createMqttLink(MQTT_URL, {});
  await link.start();
  [adult, child] = [await lab.addUser("Ada"), await lab.addUser("Kim")];
  for (const user of [adult, child]) user.phone = await registerPhone(user, `${user.name}'s phone`);
  await byHand(DOOR, "UNLOCKED");
});

afterAll(async () => {
  await Promise.all([link?.close(), house?.stop()]);
  await lab?.stop();
});

test("P14: a lock that misses good night just after a start reaches the adults' phones, and locking it by hand ends that", async () => {
  const { open } = await startHubWithPhones();
  const events = await lab.events("attest_hub_incident");
  await lab.fire("Good night");
  const alert = await alertAbout("porch_door");
  expect(alert.message).toBe("Good night: “Lock porch_door”. porch_door did not do it: it is unlocked.");
  expect(alert.data.actions.map(({ title }) => title)).toEqual(["Try again", "I have dealt with it"]);
  await expect.poll(shown).toEqual([`${alert.title}: ${alert.message}`]);

  await byHand(DOOR, "LOCKED");
  await expect.poll(allClears).toMatchObject([{ data: { tag: alert.data.tag } }]);
  await expect.poll(shown).toEqual([]);
  await expect.poll(() => events.map(({ data }) => data.event)).toEqual(["opened", "recovered"]);
  expect([await open(), child.phone.received]).toEqual([[], []]);
  await byHand(DOOR, "UNLOCKED");
});

test("P14: a water main is told by itself after six lamps have failed, and only its adult's tap tries again, also after a restart", async () => {
  const first = await startHubWithPhones();
  time.skip(600_000);
  await lab.fire("Dusk");
  await notified();
  time.skip(30_000);
  await expect.poll(shown).toEqual([expect.stringContaining("6 devices are not doing what they are told")]);
  expect(adult.phone.received).toEqual([]);
  await lab.fire("Leak");
  const { message, data } = await alertAbout("water_main");
  expect(message).toContain("Leak: “Close water_main”.");

  await first.stop();
  const { http, open } = await startHub(first.data);
  obeying.add("water_main");
  const [retry, dismiss] = data.actions.map(({ action }) => action);
  await child.phone.tap(dismiss);
  await adult.post("/api/services/script/fire_tap", { action: dismiss });
  expect(await open()).toContain(MAIN);
  for (let taps = 0; taps < 2; taps++) await adult.phone.tap(retry);
  await expect.poll(allClears).toHaveLength(1);
  const own = (await http.get("/api/receipts")).filter(({ watched }) => !watched);
  expect(own).toMatchObject([{ device: MAIN, requested_by: "Ada", state: "verified" }]);
});

test("P14: a seventh alert rings as the first did, each reminds, and a tap approves a guarded door", async () => {
  const { http, open } = await startHubWithPhones();
  for (const id of lights(LAMPS)) await http(`PUT /api/devices/${id}/important`, { important: true });
  await lab.fire("Dusk");
  for (const name of LAMPS) await alertAbout(name);
  await lab.fire("Shut carport");
  await alertAbout("carport");
  const reminderOf = (name) =>
    eventually(`a reminder about ${name}`, () => {
      time.skip(60_000);
      return adult.phone.received.find(({ title }) => title === `${name} has still not been put right`);
    });
  for (const name of LAMPS) await reminderOf(name);
  const { data } = await reminderOf("carport");

  obeying.add("carport");
  await adult.phone.tap(data.actions[0].action);
  await expect.poll(allClears).toMatchObject([{ title: "carport has been put right" }]);
  expect((await open()).sort()).toEqual(lights(LAMPS));
  const [{ id, requested_by }] = (await http.get("/api/receipts")).filter(({ watched }) => !watched);
  const { entries } = await http.get(`/api/trace/${id}`);
  expect([requested_by, entries.map(({ text }) => text).join(" ")]).toEqual([
    "Ada",
    expect.stringMatching(/approv/),
  ]);
});

test("a failing lamp waits out the quiet period, is then one notification and one run of the blueprint, and its recovery another run", async () => {
  const { http, open } = await startHub();
  const told = await lab.events("told");
  const actions = [{ event: "told", event_data: { title: "{{ title }}" } }];
  const use_blueprint = { path: "attest_hub/tell_me_when_a_command_fails.yaml", input: { actions } };
  await eventually("the blueprint", () =>
    lab.post("/api/config/automation/config/tell", { alias: "tell", use_blueprint }),
  );
  await eventually("its automation", async () => (await lab.stateOf("automation.tell")).state === "on");

  LOSSES.set("lamp_3", 2);
  for (let calls = 0; calls < 2; calls++) await lab.call("light.turn_on", "light.lamp_3");
  await soon("the incident", async () => (await open()).length > 0);
  time.skip(30_000);
  expect(await http.get("/api/incidents")).toMatchObject([{ told: false }]);
  time.skip(300_000);
  await soon("the notice", () => told[0]);
  await expect.poll(shown).toEqual([expect.stringContaining("lamp_3 is not doing what it is told")]);
  await lab.call("light.turn_on", "light.lamp_3");
  await expect
    .poll(() => told.map(({ data }) => data.title))
    .toEqual(["lamp_3 is not doing what it is told", "lamp_3 has been put right"]);
  await expect.poll(shown).toEqual([]);
  expect(await open()).toEqual([]);
});

test("P14: a heater that is back and still on gets no all-clear, a pause keeps its incident, and a person ends it", async () => {
  const { http, open } = await startHubWithPhones();
  expect((await http.get("/api/important")).suggestions).toContainEqual(
    expect.objectContaining({ device: HEATER }),
  );
  await http(`PUT /api/devices/${HEATER}/important`, { important: true });
  await reachable(HEATER, false);
  await lab.fire("Leave home");
  await alertAbout("heater");
  await reachable(HEATER, true);
  const { message, data } = await alertAbout("heater", 1);
  expect(message).toContain("heater is back, but has not done it: it is on.");

  await http("PUT /api/watching", { paused: true });
  await lab.fire("Good night");
  await alertAbout("porch_door");
  expect(await open()).toEqual([HEATER, DOOR]);
  await adult.phone.tap(data.actions[1].action);
  await expect
    .poll(() => adult.phone.received.at(-1))
    .toMatchObject({ message: "clear_notification", data: { tag: data.tag } });
  expect((await http(`POST /api/incidents/${DOOR}/dismiss`)).status).toBe(204);
  await expect.poll(shown).toEqual([]);
  expect([await open(), allClears()]).toEqual([[], []]);
});

test("the report counts by week, and finds the worst automation's trend and the lamps that fail together", async () => {
  onTestFinished(() => Object.assign(time, { dateAhead: 0 }));
  await lab.ask({ type: "config/area_registry/create", name: "Hall" });
  for (const entity_id of lights(LAMPS))
    await lab.ask({ type: "config/entity_registry/update", entity_id, area_id: "hall" });
  const { http } = await startHub();
  const total = async (of) => (await http.get("/api/report")).weeks.reduce((sum, week) => sum + of(week), 0);
  let commands = 1;
  async function blink(hoursLater, isObeyed) {
    time.dateAhead += hoursLater * 3600_000;
    time.skip(hoursLater * 3600_000);
    for (const id of LAMPS) obeying[isObeyed ? "add" : "delete"](id);
    await lab.fire("Blink");
    commands += LAMPS.length;
    const wait = isObeyed ? eventually : soon;
    await wait("the outcomes", async () => (await total((week) => week.commands)) === commands);
  }
  expect(await http.actuate("light.lossy", "turn_on")).toMatchObject({ state: "verified", attempts: 2 });
  for (let round = 0; round < 6; round++) await blink(6, true);
  // Nine days later, they begin to miss at the same hour of each day.
  for (let round = 0; round < 24; round++) await blink(round === 0 ? 9 * 24 : 6, round % 4 !== 1);

  const report = await http.get("/api/report");
  expect(report.weeks.length).toBeGreaterThan(1);
  expect([await total((week) => week.misses), await total((week) => week.put_right.repeat)]).toEqual([37, 1]);
  expect(report).toMatchObject({
    automations: [{ name: "Blink", misses: 36, of: 144, trend: "worse" }],
    unreliable: LAMPS.map(() => ({ misses: 6, of: 24, trend: "steady", advice: "together" })),
    together: [{ count: 6, times: 6, area: "Hall", gateway: expect.any(String), time: expect.any(Object) }],
  });
  expect(report.together[0].time).not.toBeNull();
});

test("P14: bulbs that are dark at the wall raise nothing, an alert with no phone outlives Home Assistant's restart, and one from meanwhile rings after it", async () => {
  const { http, open } = await startHub();
  time.skip(600_000);
  adult.phone.received.length = 0;
  for (const bulb of lights(BULBS)) await reachable(bulb, false);
  await lab.fire("Bedtime");
  await expect.poll(async () => (await http.get("/api/receipts?state=failed")).length).toBe(3);
  time.skip(600_000);
  await lab.fire("Good night");
  await notified();
  await expect.poll(shown).toEqual([expect.stringContaining("Good night: “Lock porch_door”")]);
  expect([await open(), adult.phone.received]).toEqual([[DOOR], []]);

  const before = await shown();
  // An administrator's phone needs nothing set up in the hub.
  const phone = await registerPhone(lab, "Owner's phone");
  await lab.stopHomeAssistant();
  await http(`POST /api/devices/${MAIN}/actuate`, { command: "open_valve" });
  await soon("the incident", async () => (await open()).includes(MAIN));
  await lab.startHomeAssistant();
  await expect
    .poll(async () => (await shown()).sort())
    .toEqual([...before, expect.stringMatching(/^water_main/)]);
  await expect
    .poll(() => phone.received)
    .toMatchObject([{ title: expect.stringMatching(/^water_main is not/) }]);
}, 180_000);
