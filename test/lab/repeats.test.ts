/** No second send where it can do harm, and none against a person: for the hub's own commands, and for auto-retry. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { connectMqtt } from "../support/clients.ts";
import { startBareHub } from "../support/hub.ts";
import { eventually } from "../support/processes.ts";
import { startProxy } from "../support/proxy.ts";
import { HA_URL, MQTT_URL, startLab } from "./lab.ts";

const WAYS = ["sent", "watched"];
const named = (...names) => names.flatMap((name) => WAYS.map((way) => `${name}_${way}`));
const TVS = named("tv", "slow_tv", "wrapped_tv", "grouped_tv");
const RELAYS = named("pulse", "garage_relay", "pump");
const LAMPS = named("dimmed", "flicked", "noisy");

let lab;
let client;
/** By device, how many commands have reached it, and what it does with the next. */
const [heard, behaviours] = [new Map(), new Map()];
const say = (id, payload, topic = "state") =>
  client.publish(`repeats/${id}/${topic}`, payload, { retain: true });
const counts = (ids) => ids.map((id) => heard.get(id) ?? 0);

function furnish(home) {
  const topics = (id) => ({ name: id, unique_id: id, state_topic: `repeats/${id}/state` });
  const settable = (id) => ({ ...topics(id), command_topic: `repeats/${id}/set` });
  const dimmable = { schema: "json", supported_color_modes: ["brightness"] };
  const entities = [
    ...TVS.map((id) => ({ binary_sensor: topics(id) })),
    ...RELAYS.map((id) => ({ switch: settable(id) })),
    ...LAMPS.map((id) => ({
      light: { ...settable(id), ...dimmable, json_attributes_topic: `repeats/${id}/attributes` },
    })),
  ];
  const file = join(home, "mqtt.yaml");
  writeFileSync(file, JSON.stringify([...JSON.parse(readFileSync(file, "utf8")), ...entities]));

  const tvs = TVS.map((id) => {
    const code = [{ action: "mqtt.publish", data: { topic: `repeats/${id}/set`, payload: "POWER" } }];
    const state = `{{ is_state('binary_sensor.${id}', 'on') }}`;
    // Only a switch that is to be wrapped needs to be in the registry.
    return {
      name: id,
      state,
      turn_on: code,
      turn_off: code,
      ...(id.startsWith("wrapped") && { unique_id: id }),
    };
  });
  const groups = named("grouped_tv").map((id) => ({
    platform: "group",
    name: `all_${id}`,
    entities: [`switch.${id}`],
  }));
  appendFileSync(
    join(home, "configuration.yaml"),
    `\ntemplate: ${JSON.stringify([{ switch: tvs }])}\nswitch groups: ${JSON.stringify(groups)}\n`,
  );
}

beforeAll(async () => {
  lab = await startLab(furnish);
  client = await connectMqtt(MQTT_URL);
  client.on("message", (topic) => {
    const [, id] = topic.split("/");
    heard.set(id, (heard.get(id) ?? 0) + 1);
    behaviours.get(id)?.();
  });
  await client.subscribeAsync("repeats/+/set");
  for (const id of [...TVS, ...RELAYS]) say(id, "OFF");
  for (const id of LAMPS) say(id, '{"state":"OFF"}');
  for (const id of named("wrapped_tv"))
    await lab.addIntegration("switch_as_x", {
      entity_id: `switch.${id}`,
      target_domain: "light",
      invert: false,
    });
  const { area_id } = await lab.ask({ type: "config/area_registry/create", name: "Garage" });
  for (const id of RELAYS)
    await lab.ask({ type: "config/entity_registry/update", entity_id: `switch.${id}`, area_id });
  for (const id of [`light.${LAMPS.at(-1)}`, "light.wrapped_tv_watched"]) await shows(id, "off");
});

afterAll(async () => {
  await client?.endAsync(true);
  await lab?.stop();
});

const shows = (entity, state) =>
  eventually(`${entity} to be ${state}`, async () => (await lab.stateOf(entity)).state === state);

/** A hub with auto-retry on for every device here. */
async function startHub(url = HA_URL) {
  const { http } = await startBareHub({ home_assistant: { url, token: lab.token } });
  await eventually("watching", async () => (await http.get("/api/status")).watching);
  const devices = [
    ...TVS.map((id) => `switch.${id}`),
    ...[...named("wrapped_tv"), ...LAMPS].map((id) => `light.${id}`),
  ];
  const { body } = await http("PUT /api/watching", { mending: { areas: ["Garage"], devices } });
  expect(body?.error).toBeUndefined();
  const receiptsOf = (entity) => http.get(`/api/receipts?device=${entity}`);

  /** Returns once the hub knows of the command, with a function that waits for its last receipt. */
  async function begin(entity, judged = entity, data = {}) {
    const known = (await receiptsOf(judged)).length;
    if (entity.endsWith("_sent")) await http(`POST /api/devices/${entity}/actuate`, { command: "turn_on" });
    else await lab.call(`${entity.split(".")[0]}.turn_on`, entity, data);
    await http(`POST /api/devices/${entity}/attest`);
    const ended = async () => {
      const all = await receiptsOf(judged);
      return all.length > known && all.every(({ final }) => final) && all[0];
    };
    return () => eventually(`the receipt for ${judged}`, ended, 60_000);
  }
  return { http, begin, turnOn: async (entity, judged) => (await begin(entity, judged))() };
}

function later(ms, act) {
  const timer = setTimeout(act, ms);
  onTestFinished(() => clearTimeout(timer));
}

test("P4: case 40: a template that sends one code for on and off gets one press, also behind a wrapper or a group", async () => {
  const { turnOn } = await startHub();
  for (const id of named("tv")) behaviours.set(id, () => later(1500, () => say(id, "ON")));
  const receipts = await Promise.all([
    ...named("tv", "slow_tv").map((id) => turnOn(`switch.${id}`)),
    ...named("wrapped_tv").map((id) => turnOn(`light.${id}`)),
    ...named("grouped_tv").map((id) => turnOn(`switch.all_${id}`, `switch.${id}`)),
  ]);
  expect(counts(TVS)).toEqual(TVS.map(() => 1));
  expect(receipts.map(({ state }) => state === "verified")).toEqual(TVS.map((id) => id.startsWith("tv")));
});

test("P4: case 42: a relay that pulses gets one pulse when its report is late, or lost", async () => {
  const { turnOn } = await startHub();
  async function pulse(id, reportMs) {
    let hasDropped = false;
    behaviours.set(id, () => {
      later(reportMs, () => say(id, "ON"));
      later(reportMs + 100, () => {
        say(id, "OFF");
        hasDropped = true;
      });
    });
    const receipt = await turnOn(`switch.${id}`);
    await eventually("the drop", () => hasDropped);
    await shows(`switch.${id}`, "off");
    return receipt;
  }
  const pulses = named("pulse").map(async (id) => {
    for (const reportMs of [30, 30, 700])
      expect(await pulse(id, reportMs)).toMatchObject({ state: "verified" });
    behaviours.delete(id);
    await turnOn(`switch.${id}`);
  });
  await Promise.all(pulses);
  expect(counts(named("pulse"))).toEqual([4, 4]);
});

test("P4: a garage's relay is sent once, until an owner has reviewed it as routine", async () => {
  const { http, turnOn } = await startHub();
  const relays = named("garage_relay");
  await Promise.all([...relays, ...named("pump")].map((id) => turnOn(`switch.${id}`)));
  expect([counts(relays), counts(named("pump"))]).toEqual([
    [1, 1],
    [5, expect.toSatisfy((sends) => sends > 1)],
  ]);

  const { suspects } = await http.get("/api/policy/review");
  expect(suspects.map(({ device }) => device)).toEqual(
    expect.arrayContaining(relays.map((id) => `switch.${id}`)),
  );
  await http("POST /api/policy/review", {
    verdicts: suspects.map(({ device }) => ({ device, risk: "routine" })),
  });
  for (const id of relays) behaviours.set(id, () => heard.get(id) > 2 && say(id, "ON"));
  const receipts = await Promise.all(relays.map((id) => turnOn(`switch.${id}`)));
  expect(receipts.map(({ state }) => state)).toEqual(["verified", "verified"]);
});

test("Home Assistant stops a repeat after a press that the hub has not heard of, but not after a power reading", async () => {
  const proxy = await startProxy(HA_URL);
  const { begin } = await startHub(proxy.url);
  const acts = {
    async dimmed(id) {
      say(id, '{"state":"ON","color_mode":"brightness","brightness":40}');
      await shows(`light.${id}`, "on");
    },
    async flicked(id) {
      await acts.dimmed(id);
      say(id, '{"state":"OFF"}');
      await shows(`light.${id}`, "off");
    },
    async noisy(id) {
      say(id, '{"power":0.3}', "attributes");
      await eventually("the power", async () => (await lab.stateOf(`light.${id}`)).attributes.power);
    },
  };
  const [watched, sent] = ["_watched", "_sent"].map((way) => LAMPS.filter((id) => id.endsWith(way)));
  // A watched call is repeated only after its fade, which leaves time for the presses.
  const begun = (ids) => Promise.all(ids.map((id) => begin(`light.${id}`, undefined, { transition: 5 })));

  const endings = await begun(watched);
  proxy.holdEvents();
  await Promise.all(LAMPS.map((id) => acts[id.split("_")[0]](id)));
  endings.push(...(await begun(sent)));
  const receipts = await Promise.all(endings.map((ended) => ended()));

  expect(counts(named("dimmed", "flicked"))).toEqual([1, 1, 1, 1]);
  expect(counts(named("noisy")).map((sends) => sends > 1)).toEqual([true, true]);
  expect(receipts.filter(({ device }) => !device.includes("noisy"))).toMatchObject([
    ...[
      { watched: true, attempts: 0 },
      { watched: true, attempts: 0 },
    ],
    ...[{ attempts: 1 }, { attempts: 1 }],
  ]);
});
