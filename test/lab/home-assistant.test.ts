import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { launch, runCli, serve, writeOptions } from "../support/processes.ts";
import { HA_URL, startLab } from "./lab.ts";

let lab;
let hub;
let http;

async function startHub() {
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
}

beforeAll(async () => {
  lab = await startLab();
  await startHub();
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

const device = (id) => http.get(`/api/devices/${id}`);

describe("with mosquitto_pub and mosquitto_sub", () => {
  async function overMosquitto(id, command) {
    const [actuate, receipt] = ["actuate", "receipt"].map((name) => `attest/devices/${id}/${name}`);
    // The retained status shows that the subscription stands.
    const subscriber = launch("mosquitto_sub", ["-t", receipt, "-t", "attest/status", "-C", "2"]);
    await subscriber.says(/online/);
    await promisify(execFile)("mosquitto_pub", ["-t", actuate, "-m", command]);
    const [line] = await subscriber.says(/^\{.*\}$/m);
    console.log(`$ mosquitto_pub -t ${actuate} -m ${command}\n$ mosquitto_sub -t ${receipt}\n${line}`);
    return JSON.parse(line);
  }

  test("a light comes on, and is verified", async () => {
    expect(await overMosquitto("light.steady", "turn_on")).toMatchObject({
      state: "verified",
      attempts: 1,
      evidence: { grade: "controller" },
    });
    expect(lab.truth.get("steady").state).toBe("ON");
  });

  test("one that drops the first send is verified on the second", async () => {
    expect(await overMosquitto("light.lossy", "turn_on")).toMatchObject({ state: "verified", attempts: 2 });
    expect(lab.truth.get("lossy")).toMatchObject({ state: "ON", commands: 2 });
  });

  test("an unavailable plug fails, although Home Assistant's call to it succeeds", async () => {
    expect(await overMosquitto("switch.unplugged", "turn_on")).toMatchObject({
      state: "failed",
      reason: "offline",
      requested_by: "mqtt",
    });
    await expect(lab.call("switch.turn_on", "switch.unplugged")).resolves.toHaveProperty("context");
  });

  test("a door that jams fails, although Home Assistant's call to it succeeds", async () => {
    expect(await overMosquitto("lock.poorly_installed_door", "lock")).toMatchObject({
      state: "failed",
      reason: "fault",
      attempts: 1,
    });
    await expect(lab.call("lock.lock", "lock.poorly_installed_door")).resolves.toHaveProperty("context");
  });
});

/** Each device's commands, in order. They are verified unless an outcome is given. */
const EVERY_KIND = {
  "light.bed_light": [
    ["turn_on", { brightness_pct: 40 }],
    ["turn_on", { rgb_color: [128, 0, 64] }],
    ["turn_on", { color_temp_kelvin: 3000, effect: "rainbow" }],
    ["turn_on", { brightness_step: -10 }],
    ["toggle"],
  ],
  "light.office_rgbw_lights": [["turn_on", { hs_color: [200, 60] }]],
  "switch.ac": [["toggle"], ["turn_off"]],
  "switch.decorative_lights": [["turn_off", {}, "uncertain"]],
  "fan.percentage_full_fan": [
    ["turn_on", { percentage: 33 }],
    ["increase_speed"],
    ["oscillate", { oscillating: true }],
    ["set_direction", { direction: "reverse" }],
    ["turn_off"],
  ],
  "fan.living_room_fan": [["set_preset_mode", { preset_mode: "smart" }]],
  "cover.living_room_window": [
    ["set_cover_position", { position: 50 }],
    ["set_cover_tilt_position", { tilt_position: 30 }],
    ["stop_cover"],
  ],
  "cover.garage_door": [["close_cover"], ["open_cover"]],
  "valve.orchard": [["open_valve"]],
  "valve.back_garden": [["set_valve_position", { position: 50 }]],
  "lock.openable_lock": [["open"], ["lock"], ["unlock"]],
  "climate.hvac": [
    ["set_temperature", { temperature: 23 }],
    ["set_hvac_mode", { hvac_mode: "heat" }],
    ["set_fan_mode", { fan_mode: "on_low" }],
    ["set_swing_mode", { swing_mode: "1" }],
    ["set_humidity", { humidity: 55 }],
    ["turn_off"],
    ["turn_on"],
  ],
  "climate.ecobee": [
    ["set_temperature", { target_temp_low: 19, target_temp_high: 25 }],
    ["set_preset_mode", { preset_mode: "eco" }],
  ],
  "humidifier.hygrostat": [["set_humidity", { humidity: 45 }], ["set_mode", { mode: "eco" }], ["turn_off"]],
  "water_heater.demo_water_heater_celsius": [
    ["set_temperature", { temperature: 55 }],
    ["set_away_mode", { away_mode: false }],
    ["set_operation_mode", { operation_mode: "gas" }],
    ["turn_off"],
  ],
  "media_player.walkman": [
    ["volume_set", { volume_level: 0.3 }],
    ["volume_up"],
    ["volume_mute", { is_volume_muted: true }],
    ["shuffle_set", { shuffle: true }],
    ["repeat_set", { repeat: "all" }],
    ["media_play_pause"],
    ["media_play"],
    ["media_next_track", {}, "uncertain"],
    ["media_stop"],
  ],
  "media_player.lounge_room": [["select_source", { source: "youtube" }], ["turn_off"], ["turn_on"]],
  "vacuum.demo_vacuum_0_ground_floor": [
    ["start"],
    ["set_fan_speed", { fan_speed: "max" }],
    ["pause"],
    ["return_to_base"],
  ],
  "alarm_control_panel.security": [
    ["alarm_arm_home", { code: "1234" }],
    ["alarm_disarm", { code: "9876" }, "failed"],
    ["alarm_disarm", { code: "1234" }],
  ],
  "siren.siren": [["turn_off"], ["turn_on"]],
  "number.volume": [
    ["set_value", { value: 7 }],
    ["set_value", { value: 101 }, "refused"],
  ],
  "select.speed": [["select_option", { option: "light_speed" }], ["select_next"]],
  "todo.errands": [
    ["add_item", { item: "Milk" }],
    ["add_item", { item: "Milk" }],
    ["update_item", { item: "Milk", status: "completed" }],
    ["remove_completed_items"],
    ["remove_item", { item: "Milk" }],
    ["remove_item", { item: "Bread" }, "failed"],
  ],
  "button.push": [["press", {}, "uncertain"]],
  "input_boolean.guests": [["toggle"]],
  "input_button.bell": [["press", {}, "uncertain"]],
  "input_number.target": [["increment"], ["set_value", { value: 9 }]],
  "input_select.season": [["select_last"]],
  "input_text.note": [["set_value", { value: "{{ 1 + 1 }} stays text" }]],
  "input_datetime.alarm": [["set_datetime", { time: "07:30:00" }]],
};

test.concurrent.for(Object.entries(EVERY_KIND))(
  "the profile of %s holds",
  async ([id, steps], { expect }) => {
    for (const [command, params, state = "verified"] of steps) {
      const receipt = await http.actuate(id, command, params);
      expect(receipt.state, `${command}: ${receipt.message}`).toBe(state);
    }
  },
);

test("any other entity can be attested, and no secret comes with it", async () => {
  const { body } = await http("POST /api/devices/sensor.outside_temperature/attest");
  expect(body).toMatchObject({ fresh: true, reading: { provenance: "attested", value: { state: "15.6" } } });
  const { access_token } = (await lab.stateOf("camera.demo_camera")).attributes;
  expect(JSON.stringify(await http.get("/api/devices"))).not.toMatch(new RegExp(`hunter2|${access_token}`));
});

test("a nested group is called once, and only those that missed are called again", async () => {
  await lab.call("light.turn_on", "light.deaf");
  await http.actuate("light.steady", "turn_off");
  await http.actuate("light.lossy", "turn_off");
  const receipt = await http.actuate("light.house", "turn_on");

  expect(receipt).toMatchObject({
    state: "failed",
    message: "2 of 3 are done. deaf did not do it: it is off.",
  });
  const members = await Promise.all(receipt.members.map(({ id }) => http.get(`/api/receipts/${id}`)));
  expect(members.map(({ device, attempts }) => [device, attempts])).toEqual([
    ["light.steady", 1],
    ["light.lossy", 2],
    ["light.deaf", 5],
  ]);
});

test("a scene is checked member by member, and one that unlocks is guarded", async () => {
  await http.actuate("light.lossy", "turn_off");
  expect(await http.actuate("scene.evening", "turn_on")).toMatchObject({
    state: "verified",
    attempts: 2,
    message: "2 of 2 are done.",
  });
  expect((await device("scene.welcome")).risks.turn_on).toBe("guarded");
});

test("a script or a scene is classed from its contents, and again when edited", async () => {
  const riskOf = (id) => async () => (await device(id)).risks?.turn_on;
  expect(await riskOf("script.goodnight")()).toBe("routine");
  expect(await http.actuate("script.goodnight", "turn_on")).toMatchObject({
    state: "uncertain",
    reason: "unobservable",
  });

  const edit = (step) => lab.post("/api/config/script/config/goodnight", { sequence: [step] });
  await edit({ action: "notify.notify", data: { message: "Good night" } });
  await expect.poll(riskOf("script.goodnight")).toBe("external");
  await edit({ action: "lock.lock", target: { entity_id: "lock.front_door" } });
  await expect.poll(riskOf("script.goodnight")).toBe("routine");

  await lab.post("/api/config/scene/config/welcome", {
    id: "welcome",
    name: "Welcome",
    entities: { "lock.front_door": "locked" },
  });
  await expect.poll(riskOf("scene.welcome")).toBe("routine");
});

test("an integration that echoes is made to really read, and a read that fails proves nothing", async () => {
  expect((await http.actuate("switch.relay", "turn_on")).state).toBe("verified");
  lab.relay.stuck = true;
  expect(await http.actuate("switch.relay", "turn_off")).toMatchObject({
    state: "failed",
    evidence: { value: { state: "on" } },
  });
  lab.relay.unreadable = true;
  expect((await http.actuate("switch.relay", "turn_off")).state).toBe("uncertain");
  expect((await lab.stateOf("switch.relay")).state).toBe("off");
});

test("someone else's call in Home Assistant ends the hub's repeats", async () => {
  const before = lab.truth.get("deaf").commands;
  const receipt = http.actuate("light.deaf", "turn_on");
  await expect.poll(() => lab.truth.get("deaf").commands).toBeGreaterThan(before);
  await lab.call("light.turn_off", "light.deaf");
  expect(await receipt).toMatchObject({ state: "superseded", reason: "called_elsewhere" });
});

test("areas, floors, labels and aliases are kept current, and can be commanded", async () => {
  const { floor_id } = await lab.ask({ type: "config/floor_registry/create", name: "Attic floor" });
  const { area_id } = await lab.ask({
    type: "config/area_registry/create",
    name: "Nook",
    floor_id,
    aliases: ["Den"],
  });
  const { label_id } = await lab.ask({ type: "config/label_registry/create", name: "Night" });
  await lab.ask({
    type: "config/entity_registry/update",
    entity_id: "light.steady",
    area_id,
    labels: [label_id],
    aliases: ["Trusty"],
  });

  await expect
    .poll(() => device("light.steady"))
    .toMatchObject({ area: "Nook", floor: "Attic floor", labels: ["Night"], aliases: ["Trusty"] });
  for (const target of [{ areas: ["den"] }, { floors: [floor_id] }, { labels: ["Night"] }]) {
    const { body } = await http("POST /api/actuate?wait=true", { target, command: "toggle" });
    expect(body).toMatchObject({ state: "verified", members: [{ device: "light.steady" }] });
  }
});

test("P4: a gate is sent one command, although the hub is killed while it closes", async () => {
  const { body } = await http("POST /api/devices/cover.gate/actuate", { command: "close_cover" });
  await expect.poll(() => lab.truth.get("gate").commands).toBe(1);
  await hub.stop("SIGKILL");
  await startHub();
  expect(await http.final(body.id)).toMatchObject({ state: "verified", attempts: 1 });
  expect(lab.truth.get("gate")).toMatchObject({ state: "closed", commands: 1 });
});

test("doctor finds both connections, and names a bad token", async () => {
  const doctor = (options) =>
    runCli(["doctor", "--options", writeOptions(lab.folder, options), "--data", lab.folder]);
  expect(await doctor(lab.options)).toMatchObject({
    code: 0,
    output: expect.stringMatching(/broker .* answers.*is version 20/s),
  });
  const wrong = await doctor({ home_assistant: { url: HA_URL, token: "wrong" } });
  expect(wrong).toMatchObject({ code: 1, output: expect.stringContaining("the token was not accepted") });
});

test("P12: the hub outlives Home Assistant, says that it is away, and sends nothing late", async () => {
  await http.actuate("light.steady", "turn_off");
  await lab.stopHomeAssistant();
  await expect
    .poll(() => http.get("/api/health"))
    .toMatchObject({ status: "online", away: ["Home Assistant"] });
  const before = lab.truth.get("steady").commands;
  const ask = (expires_in) =>
    http("POST /api/devices/light.steady/actuate?wait=true", { command: "turn_on", expires_in });
  expect((await ask(0.5)).body).toMatchObject({ state: "expired", reason: "away" });

  await lab.startHomeAssistant();
  await expect.poll(async () => (await device("light.steady")).reading.value.state).toBe("off");
  expect((await ask(60)).body.state).toBe("verified");
  expect(lab.truth.get("steady").commands - before).toBe(1);
  expect(await device("light.steady")).toMatchObject({ area: "Nook" });
});

test("a removal while Home Assistant is down says what is left, and is finished when it is back", async () => {
  const ours = (list) => list.filter((name) => name.includes("attest_hub"));
  const installed = async () => [
    ...ours((await lab.ask({ type: "get_states" })).map(({ entity_id }) => entity_id)),
    ...ours((await lab.ask({ type: "config/entity_registry/list" })).map(({ entity_id }) => entity_id)),
    ...ours(Object.keys(await lab.ask({ type: "blueprint/list", domain: "automation" }))),
    ...(await lab.ask({ type: "lovelace/resources" })).map(() => "the card"),
  ];
  await expect
    .poll(installed)
    .toEqual(expect.arrayContaining(["script.attest_hub_actuate", "binary_sensor.attest_hub_problem"]));
  await lab.stopHomeAssistant();
  await expect.poll(() => http.get("/api/health")).toMatchObject({ away: ["Home Assistant"] });
  expect(await http("DELETE /api/installation")).toMatchObject({
    status: 202,
    body: { left: expect.arrayContaining(["script.attest_hub_actuate", "the card"]) },
  });

  await lab.startHomeAssistant();
  await expect.poll(async () => (await http.get("/api/watching")).left).toEqual([]);
  await expect.poll(installed).toEqual([]);
});

test("P12: Home Assistant works as before when the hub is down", async () => {
  await hub.stop();
  await lab.call("light.turn_off", "light.steady");
  await expect.poll(() => lab.truth.get("steady").state).toBe("OFF");
});
