/** Devices behind the real Home Assistant whose first word is not their last, commanded through the hub and around it. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, test } from "vitest";
import { connectMqtt, httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { MQTT_URL, startLab } from "./lab.ts";

const WAYS = ["sent", "watched"];

/** Each has the topics that it needs, its first messages, and what it says after a command, and when. */
const DEVICES = {
  blind: {
    kind: "cover",
    topics: { command_topic: "set", position_topic: "state" },
    config: { device_class: "blind" },
    starts: { state: "0" },
    answer: () => [[50, "100"], ...["1", "11", "21", "31", "40"].map((at, n) => [1000 * (n + 1), at])],
  },
  radiator: {
    kind: "climate",
    topics: { temperature_command_topic: "set", temperature_state_topic: "state", mode_state_topic: "mode" },
    starts: { state: "18", mode: "heat" },
    answer: (asked) => [
      [200, asked],
      [5000, "16"],
    ],
  },
  /** A power sensor, behind a template switch that sends one infrared code for on and off. */
  power: {
    kind: "binary_sensor",
    topics: { state_topic: "state" },
    starts: { state: "ON" },
    answer: () => [[3000, "OFF"]],
  },
  bolt: {
    kind: "lock",
    starts: { state: "UNLOCKED" },
    answer: () => [
      [300, "LOCKED"],
      [2300, "JAMMED"],
    ],
  },
  /** It is off, its report of that was lost, and so is the command. */
  misshown: { kind: "light", starts: { state: "ON" }, answer: () => [] },
  lit: { kind: "light", starts: { state: "ON" }, answer: (asked) => [[200, asked]] },
  lamp: { kind: "light", starts: { state: "OFF" }, answer: (asked) => [[200, asked]] },
};

const television = (way) => `
      - name: tv_${way}
        unique_id: tv_${way}
        state: "{{ is_state('binary_sensor.power_${way}', 'on') }}"
        turn_on: &press_${way} { action: mqtt.publish, data: { topic: test/power_${way}/set, payload: POWER } }
        turn_off: *press_${way}`;

let lab;
let hub;
let http;
let client;
const commands = new Map();

async function addDevice(name, { kind, topics, config, starts, answer }) {
  const topic = (leaf) => `test/${name}/${leaf}`;
  const wiring = Object.entries(topics ?? { command_topic: "set", state_topic: "state" });
  const discovery = {
    ...Object.fromEntries(wiring.map(([key, leaf]) => [key, topic(leaf)])),
    ...{ name: null, unique_id: name, device: { identifiers: [name], name }, ...config },
  };
  commands.set(name, 0);
  client.on("message", (heard, payload) => {
    if (heard !== topic("set")) return;
    commands.set(name, commands.get(name) + 1);
    for (const [ms, state] of answer(String(payload)))
      setTimeout(() => client.publish(topic("state"), state), ms);
  });
  await client.subscribeAsync(topic("set"));
  for (const [leaf, state] of Object.entries(starts))
    await client.publishAsync(topic(leaf), state, { retain: true });
  await client.publishAsync(`homeassistant/${kind}/${name}/config`, JSON.stringify(discovery), {
    retain: true,
  });
  await eventually(
    name,
    async () => !(await lab.stateOf(`${kind}.${name}`)).state.match(/^(unknown|unavailable)$/),
  );
}

beforeAll(async () => {
  const templates = `\ntemplate:\n  - switch:${WAYS.map(television).join("")}\n`;
  lab = await startLab((home) => appendFileSync(join(home, "configuration.yaml"), templates));
  client = await connectMqtt(MQTT_URL);
  client.setMaxListeners(0);
  await Promise.all(
    WAYS.flatMap((way) =>
      Object.entries(DEVICES).map(([name, device]) => addDevice(`${name}_${way}`, device)),
    ),
  );
  hub = await serve(lab.folder, { ...lab.options, http: { port: 8099 } });
  http = httpClient(hub.httpUrl);
  await eventually("watching", async () => {
    const { watching, connections } = await http.get("/api/status");
    return watching && connections.every(({ connected }) => connected);
  });
});

afterAll(async () => {
  await Promise.all([client?.endAsync(true), hub?.stop()]);
  await lab?.stop();
});

describe.concurrent.each(WAYS)("%s", (way) => {
  /** Gives the command, and returns a function that gives the receipt's latest outcome once it has one. */
  async function give(device, command, params = {}) {
    const id = `${device}_${way}`;
    if (way === "sent") await http(`POST /api/devices/${id}/actuate`, { command, params });
    else await lab.call(`${device.split(".")[0]}.${command}`, id, params);
    return (revision = 1) =>
      eventually(`revision ${revision} for ${id}`, async () => {
        const [receipt] = await http.get(`/api/receipts?device=${id}`);
        return receipt.final && receipt.revision >= revision && receipt;
      });
  }

  test("31: a blind that shows 100 at once, and then sticks at 40, is not verified", async ({ expect }) => {
    const receipt = await (await give("cover.blind", "open_cover"))();
    expect(receipt).toMatchObject({
      state: "failed",
      revision: 1,
      evidence: { value: { current_position: 40 } },
    });
    expect(commands.get(`blind_${way}`)).toBe(1);
  });

  test("38: a radiator valve that takes 21 and goes to 16 is not left verified", async ({ expect }) => {
    const outcome = await give("climate.radiator", "set_temperature", { temperature: 21 });
    expect(await outcome(2)).toMatchObject({ state: "uncertain", reason: "reverted", attention: true });
    expect(commands.get(`radiator_${way}`)).toBe(1);
  });

  test("41: a television that is on, and goes dark after turn_on, is not left verified", async ({
    expect,
  }) => {
    const outcome = await give("switch.tv", "turn_on");
    await eventually("the dark", async () => (await lab.stateOf(`switch.tv_${way}`)).state === "off");
    await sleep(500);
    expect([(await outcome()).state, commands.get(`power_${way}`)]).toEqual(["uncertain", 1]);
  });

  test("a lock that jams 2 s after it has locked has a fault", async ({ expect }) => {
    const outcome = await give("lock.bolt", "lock");
    expect(await outcome(2)).toMatchObject({ state: "failed", reason: "fault", attention: true });
  });

  test("a lost command to a lamp that is wrongly shown as on is not verified", async ({ expect }) => {
    const outcome = await give("light.misshown", "turn_on");
    expect(await outcome()).toMatchObject({ state: "uncertain", reason: "already", attention: false });
    expect(commands.get(`misshown_${way}`)).toBe(1);
  });

  test("a lamp that is on, and says so again, is verified", async ({ expect }) => {
    const outcome = await give("light.lit", "turn_on");
    await expect.poll(outcome).toMatchObject({ state: "verified", reason: "already" });
  });

  test("a wall switch leaves the receipt as it is, and nothing is sent again", async ({ expect }) => {
    const outcome = await give("light.lamp", "turn_on");
    const [first, sends] = [await outcome(), commands.get(`lamp_${way}`)];
    await client.publishAsync(`test/lamp_${way}/state`, "OFF");
    await eventually(
      "the press",
      async () => (await http.get(`/api/devices/light.lamp_${way}/why`)).elsewhere,
    );
    await sleep(6000);
    expect([first.state, await outcome(), commands.get(`lamp_${way}`)]).toEqual(["verified", first, sends]);
  });
});
