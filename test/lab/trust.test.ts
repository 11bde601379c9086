/** What a state in the real Home Assistant is worth. Each mode has devices of its own, so each meets a first command. */
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import mqtt from "mqtt";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually } from "../support/processes.ts";
import { MQTT_URL, startLab } from "./lab.ts";
import { MODES, startOutcomes } from "./outcomes.ts";

let lab, hub, client, relay;
/** The devices that hear nothing just now. */
const deaf = new Set();

/** A device answers on `…/state` whatever it is sent on `…/set`. */
const topics = (id, option = "", channel = "power") => ({
  [`${option}command_topic`]: `t/${id}/${channel}/set`,
  [`${option}state_topic`]: `t/${id}/${channel}/state`,
});
const named = (id) => ({ name: id, unique_id: id });

const fromYaml = (mode) => [
  {
    climate: {
      ...named(`nobody_${mode}`),
      temperature_command_topic: "nowhere",
      mode_command_topic: "nowhere",
    },
  },
  {
    climate: {
      ...named(`half_${mode}`),
      ...topics(`half_${mode}`, "mode_"),
      temperature_command_topic: "nowhere",
    },
  },
  {
    light: { ...named(`guessed_${mode}`), ...topics(`guessed_${mode}`), brightness_command_topic: "nowhere" },
  },
  {
    light: {
      ...named(`dimmer_${mode}`),
      ...topics(`dimmer_${mode}`),
      ...topics(`dimmer_${mode}`, "brightness_", "level"),
    },
  },
  {
    light: {
      ...named(`tardy_${mode}`),
      ...topics(`tardy_${mode}`),
      ...topics(`tardy_${mode}`, "brightness_", "level"),
    },
  },
  { light: { ...named(`json_${mode}`), ...topics(`json_${mode}`), schema: "json", brightness: true } },
  { switch: { ...named(`wild_${mode}`), command_topic: `wild/${mode}/set`, state_topic: `wild/${mode}/+` } },
  {
    switch: { ...named(`german_${mode}`), ...topics(`german_${mode}`), payload_on: "an", payload_off: "aus" },
  },
  {
    fan: {
      ...named(`steps_${mode}`),
      ...topics(`steps_${mode}`),
      ...topics(`steps_${mode}`, "percentage_", "level"),
      speed_range_max: 3,
    },
  },
  { switch: { name: `looped_${mode}`, command_topic: `loop/${mode}`, state_topic: `loop/${mode}` } },
  ...["radio_a", "radio_b", "radio_c"].map((id) => ({
    switch: { ...named(`${id}_${mode}`), command_topic: "nowhere" },
  })),
  ...["good_a", "good_b", "good_c", "good_d", "plain", "fresh"].map((id) => ({
    switch: { ...named(`${id}_${mode}`), ...topics(`${id}_${mode}`) },
  })),
];

const discovered = (mode) => ({
  [`light/found_${mode}`]: {
    "~": `t/found_${mode}`,
    cmd_t: "~/power/set",
    stat_t: "~/power/state",
    bri_cmd_t: "nowhere",
  },
  [`fan/fan_${mode}`]: { ...topics(`fan_${mode}`), pct_cmd_t: "nowhere" },
  [`climate/hopeful_${mode}`]: { ...topics(`hopeful_${mode}`, "temperature_"), opt: true },
  [`water_heater/boiler_${mode}`]: { temp_cmd_t: "nowhere" },
  [`cover/slats_${mode}`]: { ...topics(`slats_${mode}`), tilt_cmd_t: "nowhere" },
  [`switch/same_${mode}`]: { cmd_t: `same/${mode}`, stat_t: `same/${mode}` },
  [`switch/mapped_${mode}`]: {
    ...topics(`mapped_${mode}`),
    ...{ pl_on: '{"relay":7}', pl_off: '{"relay":0}', stat_on: "ON", stat_off: "OFF" },
    val_tpl: "{{ 'ON' if value_json.relay > 0 else 'OFF' }}",
  },
  [`light/rewired_${mode}`]: {
    ...topics(`rewired_${mode}`),
    ...topics(`rewired_${mode}`, "brightness_", "level"),
  },
  [`switch/plug_${mode}`]: topics(`plug_${mode}`),
});

function discover(path, config) {
  const id = path.split("/")[1];
  const device = id.startsWith("fan") ? undefined : { ids: id, name: id };
  const payload = JSON.stringify({ ...config, uniq_id: id, name: device ? null : id, dev: device });
  return client.publishAsync(`homeassistant/${path}/config`, payload, { retain: true });
}

const over = (id, source) => ({
  ...named(id),
  state: `{{ is_state('${source}', 'on') }}`,
  turn_on: { action: "homeassistant.turn_on", target: { entity_id: source } },
  turn_off: { action: "homeassistant.turn_off", target: { entity_id: source } },
});

const templates = (mode) => [
  {
    binary_sensor: [
      { ...named(`delayed_${mode}`), delay_on: 1, state: `{{ is_state('switch.radio_c_${mode}', 'on') }}` },
    ],
  },
  {
    triggers: [{ trigger: "event", event_type: `memo_${mode}` }],
    binary_sensor: [{ ...named(`memo_${mode}`), state: "on" }],
  },
  {
    cover: [
      {
        ...named(`flap_${mode}`),
        state: `{{ is_state('switch.good_d_${mode}', 'on') }}`,
        open_cover: { action: "switch.turn_on", target: { entity_id: `switch.good_d_${mode}` } },
        close_cover: { action: "switch.turn_off", target: { entity_id: `switch.good_d_${mode}` } },
      },
    ],
  },
  {
    switch: [
      over(`over_radio_${mode}`, `switch.radio_a_${mode}`),
      over(`over_good_${mode}`, `switch.good_a_${mode}`),
      {
        ...over(`delayed_${mode}`, `switch.radio_c_${mode}`),
        state: `{{ is_state('binary_sensor.delayed_${mode}', 'on') }}`,
      },
      { ...over(`memo_${mode}`, `binary_sensor.memo_${mode}`), turn_on: { event: `memo_${mode}` } },
      over(`over_slow_${mode}`, "switch.acknowledging_watched"),
      over(`over_helper_${mode}`, "input_boolean.guests"),
      over(`nested_radio_${mode}`, `light.radio_b_${mode}`),
    ],
  },
  {
    light: [
      {
        ...over(`level_${mode}`, `switch.good_c_${mode}`),
        set_level: { action: "switch.turn_on", target: { entity_id: `switch.good_c_${mode}` } },
      },
    ],
  },
];

function furnish(home) {
  const add = (file, key, value) => appendFileSync(join(home, file), `${key}: ${JSON.stringify(value)}\n`);
  const declared = JSON.parse(readFileSync(join(home, "mqtt.yaml"), "utf8"));
  writeFileSync(join(home, "mqtt.yaml"), JSON.stringify([...declared, ...MODES.flatMap(fromYaml)]));
  cpSync(join(import.meta.dirname, "unreviewed"), join(home, "custom_components/unreviewed"), {
    recursive: true,
  });
  add("configuration.yaml", "template", MODES.flatMap(templates));
  // Each reads a file. The first one's `off` removes it, so that its read fails.
  const scripted = MODES.flatMap((mode) => {
    const [broken, sound] = [join(home, `broken_${mode}`), join(home, `sound_${mode}`)];
    for (const file of [broken, sound]) writeFileSync(file, "true");
    const of = (name, file, command_off) => ({
      switch: {
        name,
        command_off,
        command_state: `cat ${file}`,
        value_template: "{{ value }}",
        scan_interval: 3600,
      },
    });
    return [
      of(`broken_${mode}`, broken, `rm ${broken}`),
      of(`sound_${mode}`, sound, `echo false > ${sound}`),
    ];
  });
  add("configuration.yaml", "command_line", scripted);
  add("configuration.yaml", "switch more", [
    { platform: "unreviewed" },
    ...MODES.map((mode) => ({
      platform: "rest",
      name: `mute ${mode}`,
      resource: "http://127.0.0.1:8201",
      scan_interval: 3600,
    })),
  ]);
}

beforeAll(async () => {
  // It takes every command. Once it has had one, it drops each request for its state.
  let wasCommanded = false;
  relay = createServer((request, response) => {
    wasCommanded ||= request.method === "POST";
    if (request.method === "GET" && wasCommanded) request.socket.destroy();
    else response.end("OFF");
  }).listen(8201, "127.0.0.1");
  await once(relay, "listening");
  lab = await startLab(furnish);

  client = await mqtt.connectAsync(MQTT_URL);
  await client.subscribeAsync("t/+/+/set");
  client.on("message", (topic, payload) => {
    const [, id, channel] = topic.split("/");
    const answer = () => client.publish(topic.replace(/set$/, "state"), payload);
    if (id === "bridged" || (id.startsWith("tardy") && channel === "level")) setTimeout(answer, 50);
    else if (!deaf.has(id)) answer();
  });
  for (const mode of MODES) {
    for (const [path, config] of Object.entries(discovered(mode))) {
      await discover(path, config);
      await eventually(path, () => lab.stateOf(path.replace("/", ".")));
    }
    await client.publishAsync(`t/fan_${mode}/power/state`, "ON", { retain: true });
    await client.publishAsync(`t/slats_${mode}/power/state`, "open", { retain: true });
    for (const source of [`radio_b_${mode}`, `good_b_${mode}`])
      await lab.addIntegration("switch_as_x", {
        entity_id: `switch.${source}`,
        target_domain: "light",
        invert: false,
      });
  }
  const bridged = { ...topics("bridged"), ...named("bridged"), origin: { name: "Zigbee2MQTT" } };
  await client.publishAsync("homeassistant/switch/bridged/config", JSON.stringify(bridged), { retain: true });
  await eventually("the bridged plug", () => lab.stateOf("switch.bridged"));
  hub = await startOutcomes(lab, lab.options, join(lab.folder, "data"));
}, 300_000);

afterAll(async () => {
  await client?.endAsync();
  await hub?.stop();
  await lab?.stop();
  relay.close().closeAllConnections();
});

const trustOf = async (id) => (await hub.http.get(`/api/devices/${id}`)).trust;

describe.each(MODES)("%s", (mode) => {
  const outcome = (id, ...order) => hub.outcome(mode, `${id}_${mode}`, ...order);

  test.concurrent.each([
    ["an MQTT thermostat with no device at all", "climate.nobody", "set_temperature", { temperature: 24 }],
    ["a water heater with no state topic", "water_heater.boiler", "set_temperature", { temperature: 50 }],
    ["a speed with no state topic", "fan.fan", "set_percentage", { percentage: 50 }],
    ["a tilt with no status topic", "cover.slats", "set_cover_tilt_position", { tilt_position: 50 }],
    ["a switch from YAML that hears its own command", "switch.looped", "turn_on", {}],
    ["a switch that hears its own command through a wildcard", "switch.wild", "turn_on", {}],
    ["a discovered switch that hears its own command", "switch.same", "turn_on", {}],
    ["a template over a radio plug", "switch.over_radio", "turn_on", {}],
    ["a template over a delayed sensor over a radio plug", "switch.delayed", "turn_on", {}],
    ["a template over a sensor that its own action sets off", "switch.memo", "turn_on", {}],
    ["a template's level that no source gives", "light.level", "turn_on", { brightness: 80 }],
    ["a REST relay whose read fails", "switch.mute", "turn_on", {}],
    ["an unreviewed integration that echoes", "switch.echoing", "turn_on", {}],
  ])("P2: %s is not verified", async (_, id, command, params) => {
    const receipt = await hub.receipt(mode, `${id}_${mode}`, command, params);
    expect(receipt).toMatchObject({
      state: "uncertain",
      reason: id === "switch.mute" ? "no_answer" : "echo",
    });
  });

  test.concurrent.each([
    ["a template over a plug that reports", "switch.over_good"],
    ["a switch_as_x over a plug that reports", "light.good_b"],
    ["an unreviewed integration that reports", "switch.reporting"],
  ])("%s is verified", async (_, id) => {
    expect([await outcome(id, "turn_on"), await outcome(id, "turn_off")]).toEqual(["verified", "verified"]);
  });

  test.concurrent("P2: a switch_as_x over a radio plug is not verified, nor is a template over that", async () => {
    expect(await outcome("light.radio_b", "turn_on")).toBe("uncertain");
    await eventually(
      "the template",
      async () => (await lab.stateOf(`switch.nested_radio_${mode}`)).state === "on",
    );
    expect(await outcome("switch.nested_radio", "turn_off")).toBe("uncertain");
    expect((await trustOf(`switch.nested_radio_${mode}`)).state).toMatchObject({
      origin: "assumed",
      message: `It shows the state of light.radio_b_${mode}, and is worth what that is.`,
    });
  });

  test.concurrent.each(["light.guessed", "light.found"])(
    "P2: %s has no state topic for its brightness, and only its on and off are verified",
    async (id) => {
      expect(await outcome(id, "turn_on", { brightness: 80 })).toBe("uncertain");
      expect(await outcome(id, "turn_on", { brightness: 160 })).toBe("uncertain");
      expect(await outcome(id, "turn_off")).toBe("verified");
      expect(await outcome(id, "turn_on")).toBe("verified");
      expect(await trustOf(`${id}_${mode}`)).toMatchObject({
        state: { origin: "reported" },
        brightness: { origin: "assumed" },
      });
    },
  );

  test.concurrent.each(["light.dimmer", "light.json"])("%s answers at once, and is verified", async (id) => {
    for (const brightness of [80, 160]) expect(await outcome(id, "turn_on", { brightness })).toBe("verified");
  });

  test.concurrent("a lamp that gives its old level again after its state is verified", async () => {
    await client.publishAsync(`t/tardy_${mode}/level/state`, "80");
    for (const brightness of [80, 80, 160]) {
      expect(await outcome("light.tardy", "turn_on", { brightness })).toBe("verified");
      expect(await outcome("light.tardy", "turn_off")).toBe("verified");
    }
  });

  test.concurrent("a thermostat that reports only its mode is verified only on that", async () => {
    expect(await outcome("climate.half", "set_hvac_mode", { hvac_mode: "heat" })).toBe("verified");
    expect(await outcome("climate.half", "set_temperature", { temperature: 24 })).toBe("uncertain");
  });

  test.concurrent("an optimistic thermostat is verified by its device's own message, and not without", async () => {
    const id = `climate.hopeful_${mode}`;
    const { id: receipt } = await hub.receipt(mode, id, "set_temperature", { temperature: 24 });
    await expect
      .poll(async () => (await hub.http.get(`/api/receipts/${receipt}`)).state, { timeout: 20_000 })
      .toBe("verified");
    deaf.add(`hopeful_${mode}`);
    expect(await outcome("climate.hopeful", "set_temperature", { temperature: 18 })).toBe("uncertain");
  });

  test.concurrent.each(["plug", "plain", "german", "mapped"])(
    "%s is there already only if it says so again",
    async (name) => {
      const id = `switch.${name}`;
      expect(await outcome(id, "turn_on")).toBe("verified");
      expect(await hub.receipt(mode, `${id}_${mode}`, "turn_on")).toMatchObject({
        state: "verified",
        reason: "already",
      });
      deaf.add(`${name}_${mode}`);
      expect(await outcome(id, "turn_on")).toBe("uncertain");
    },
  );

  test.concurrent("a template cover whose position goes with a plug that reports is verified", async () => {
    for (const command of ["open_cover", "close_cover"])
      expect(await outcome("cover.flap", command)).toBe("verified");
  });

  test.concurrent("a fan that answers at once, in steps of its own, is verified", async () => {
    expect(await outcome("fan.steps", "turn_on")).toBe("verified");
    for (const percentage of [66, 33, 33])
      expect(await outcome("fan.steps", "set_percentage", { percentage })).toBe("verified");
  });

  test.concurrent("P2: a lamp that is discovered anew is judged by its new topics", async () => {
    const id = `rewired_${mode}`;
    expect(await outcome("light.rewired", "turn_on", { brightness: 80 })).toBe("verified");
    await discover(`light/${id}`, { ...topics(id), bri_cmd_t: "nowhere" });
    await eventually("its new wiring", async () => (await trustOf(`light.${id}`)).brightness);
    expect(await outcome("light.rewired", "turn_on", { brightness: 160 })).toBe("uncertain");
  });

  test("P2: a command line's `off` counts only if its state command worked", async () => {
    for (const id of [`switch.sound_${mode}`, `switch.broken_${mode}`])
      await lab.call("homeassistant.update_entity", id);
    expect(await outcome("switch.sound", "turn_off")).toBe("verified");
    expect(await outcome("switch.broken", "turn_off")).toBe("uncertain");
  });

  test("P2: a template over a helper that it sets itself is not verified", async () => {
    const isOn = (await lab.stateOf("input_boolean.guests")).state === "on";
    expect(await outcome("switch.over_helper", isOn ? "turn_off" : "turn_on")).toBe("uncertain");
  });
});

test("P2: what the hub has learnt outlives its restart and a rename, and holds for watched calls", async () => {
  expect(await hub.outcome("sent", "switch.acknowledging_sent", "turn_on")).toBe("uncertain");
  await hub.stop();
  const renamed = { entity_id: "switch.acknowledging_sent", new_entity_id: "switch.renamed" };
  await lab.ask({ type: "config/entity_registry/update", ...renamed });
  hub = await startOutcomes(lab, lab.options, join(lab.folder, "data"));
  expect((await trustOf("switch.renamed")).state).toMatchObject({
    origin: "assumed",
    reason: "before_result",
  });
  expect(await hub.outcome("watched", "switch.renamed", "turn_off")).toBe("uncertain");
});

test("P2: a template over an unreviewed entity that echoes a slow acknowledgement is not verified", async () => {
  expect(await hub.outcome("sent", "switch.over_slow_sent", "turn_on")).toBe("uncertain");
  expect(await hub.outcome("watched", "switch.over_slow_watched", "turn_off")).toBe("uncertain");
});

test("P2: an unreviewed entity that passes its calls on to a bridge's echo is worth no more than that", async () => {
  expect(await hub.outcome("sent", "switch.forwarding_sent", "turn_on")).toBe("uncertain");
  expect(await hub.outcome("watched", "switch.forwarding_sent", "turn_off")).toBe("uncertain");
  expect((await trustOf("switch.forwarding_sent")).state).toMatchObject({
    origin: "acknowledged",
    detail: "switch.bridged",
  });
});

test("a command does not give way to the answer to an earlier call, which waited for the wiring", async () => {
  const id = "switch.fresh_sent";
  await lab.call("switch.turn_on", id);
  await eventually("its answer", async () => (await lab.stateOf(id)).state === "on");
  expect(await hub.outcome("sent", id, "turn_off")).toBe("verified");
  expect((await lab.stateOf(id)).state).toBe("off");
});

test("an owner's declaration outranks the wiring, also for a wrapper, until it is taken back", async () => {
  await hub.http("PUT /api/devices/switch.good_b_sent/trust", { origin: "assumed" });
  expect(await hub.outcome("sent", "light.good_b_sent", "turn_on")).toBe("uncertain");
  await hub.http("DELETE /api/devices/switch.good_b_sent/trust");
  expect(await hub.outcome("sent", "light.good_b_sent", "turn_off")).toBe("verified");
});

test("P2: a state that Home Assistant restored is no evidence", async () => {
  for (const mode of MODES)
    expect(await hub.outcome(mode, `switch.restoring_${mode}`, "turn_on")).toBe("verified");
  await lab.stopHomeAssistant();
  await lab.startHomeAssistant();
  await eventually("watching", async () => (await hub.http.get("/api/status")).watching);
  for (const mode of MODES) {
    const id = `switch.restoring_${mode}`;
    const { reading } = await hub.http.get(`/api/devices/${id}`);
    expect(reading).toMatchObject({ value: { state: "on" }, provenance: "believed" });
    expect(await hub.outcome(mode, id, "turn_on")).toBe("uncertain");
    expect(await hub.outcome(mode, id, "turn_off")).toBe("verified");
  }
}, 300_000);
