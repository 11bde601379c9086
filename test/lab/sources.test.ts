/** Several sources for one thing, in a real Home Assistant: routes that its registry merges, beliefs, and its MCP client. */
import { appendFileSync, cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { httpClient, mqttListener } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { ieeeOf, MODELS, startBridge } from "../support/zigbee2mqtt.ts";
import { addAgent, allowSatellite, expose, WYOMING } from "./agent.ts";
import { MQTT_URL, startLab } from "./lab.ts";
import { DEVICE_ADDRESS, HUB_ADDRESS, PRINTER_PORT, RENDERER_UDN, startNetwork, wav } from "./network.ts";

let lab;
let hub;
let http;
let starting;

const routerSays = (state) =>
  lab.post("/api/states/device_tracker.router", {
    state,
    attributes: { friendly_name: "Router", source_type: "router" },
  });

beforeAll(async () => {
  lab = await startLab((home) => {
    starting = startNetwork();
    cpSync(join(import.meta.dirname, "frozen"), join(home, "custom_components/frozen"), { recursive: true });
    appendFileSync(join(home, "configuration.yaml"), "frozen:\n");
  });
  await starting;
  await routerSays("not_home");
  await lab.ask({
    type: "person/create",
    name: "Robin",
    device_trackers: ["device_tracker.phone", "device_tracker.router"],
  });
  await expose(lab, ["person.robin", "todo.errands"]);
  hub = await serve(lab.folder, {
    ...lab.options,
    wyoming: WYOMING,
    discovery: { enabled: true, interfaces: ["near"] },
  });
  http = httpClient(hub.httpUrl);
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
  await (await starting)?.stop();
});

/** A satellite is told nobody's whereabouts. */
const typed = async (text) => (await http("POST /api/conversation", { text })).body.speech;

async function say(text) {
  const agent_id = "conversation.attest_hub";
  return (await lab.ask({ type: "conversation/process", text, agent_id })).response.speech.plain.speech;
}

/** Home Assistant may discover the device at any moment, and from then on takes only a yes to its own offer. */
const addDevice = (handler, address) =>
  eventually(`an entry of ${handler}`, async () => {
    const offer = (await lab.ask({ type: "config_entries/flow/progress" })).find(
      (flow) => flow.handler === handler,
    );
    if (!offer) return lab.addIntegration(handler, address);
    const { type } = await lab.post(`/api/config/config_entries/flow/${offer.flow_id}`, {});
    return type === "create_entry";
  });

test("case 14, P7: Home Assistant has the person at home, and the hub says probably away, and why", async () => {
  await addAgent(lab);
  await say("turn off the bed light");
  await allowSatellite(http);
  expect((await lab.stateOf("person.robin")).state).toBe("home");
  expect(await say("is Robin home")).not.toMatch(/Robin is/);
  expect(await typed("is Robin home")).toMatch(
    /^Robin is probably away: Phone says at home, as of 24 hours ago; Router says away, as of [^;]+\.$/,
  );
});

test("an owner's question is a sensor that may be unknown, with its sources", async () => {
  const sources = [{ device: "person.robin", when: { is: "home" } }];
  await http("PUT /api/questions/anyone_home", { name: "Anyone home", combine: "any", sources });
  const sensor = () => lab.stateOf("sensor.attest_hub_anyone_home").catch(() => {});
  await expect.poll(sensor).toMatchObject({
    state: "no",
    attributes: { status: "likely", sources: expect.arrayContaining([{ source: "device_tracker.phone" }]) },
  });
  expect(await typed("is anyone home")).toMatch(
    /^Probably no: Phone says yes, as of 24 hours ago; Router says no/,
  );
  await routerSays("unavailable");
  await expect.poll(sensor).toMatchObject({ state: "unknown" });
  await http("DELETE /api/questions/anyone_home");
  await expect.poll(sensor).toBeUndefined();
});

test("P3: a renderer that Home Assistant has needs no confirming, and its entity gains the direct read", async () => {
  const network = await starting;
  await network.startRenderer();
  await addDevice("dlna_dmr", { url: `http://${DEVICE_ADDRESS}:49494/description.xml` });
  const entity = "media_player.kitchen_speaker";
  const direct = `upnp:${RENDERER_UDN}`;
  await expect
    .poll(() => http.get(`/api/devices/${entity}`))
    .toMatchObject({ same_as: [direct], commands: expect.arrayContaining(["volume_set", "play_media"]) });
  expect((await http.get("/api/devices")).map(({ id }) => id)).not.toContain(direct);
  expect(await http.actuate(entity, "volume_set", { volume_level: 0.3 })).toMatchObject({
    state: "verified",
    evidence: { grade: "device", source: direct },
  });

  const media = createServer((_, response) => response.setHeader("content-type", "audio/wav").end(wav(30)));
  onTestFinished(() => media.close().closeAllConnections());
  await new Promise((resolve) => media.listen(8300, HUB_ADDRESS, resolve));
  const clip = { media_content_id: `http://${HUB_ADDRESS}:8300/a.wav`, media_content_type: "music" };
  expect(await http.actuate(entity, "play_media", clip)).toMatchObject({
    state: "verified",
    evidence: { source: direct },
  });
});

test("a printer that Home Assistant has prints its list, by voice", async () => {
  const printer = await (await starting).startPrinter();
  await addDevice("ipp", { host: DEVICE_ADDRESS, port: PRINTER_PORT, base_path: "/ipp/print" });
  await eventually("the printer", async () =>
    (await http.get("/api/devices")).find((one) => one.kind === "printer" && one.confirmed),
  );
  await http.actuate("todo.errands", "add_item", { item: "Stamps" });
  expect(await say("print the errands")).toMatch(/^Study printer (has printed it|is under way)/);
  await expect.poll(printer.spool).toHaveLength(1);
  expect(await say("is the printer out of ink")).toMatch(/^Study printer is (not short|low)/);
});

test("P2: the entity of a stuck Zigbee plug shows the echo, and its receipt the truth", async () => {
  await startBridge(MQTT_URL, { devices: { Heater: { ...MODELS.plug, stuck: true } } });
  const broker = await mqttListener(MQTT_URL, "attest/status");
  onTestFinished(broker.close);
  await broker.publish(`homeassistant/switch/${ieeeOf(1)}/switch/config`, {
    ...{
      name: "Heater",
      unique_id: `${ieeeOf(1)}_switch_zigbee2mqtt`,
      value_template: "{{ value_json.state }}",
    },
    ...{ state_topic: "zigbee2mqtt/Heater", command_topic: "zigbee2mqtt/Heater/set" },
    ...{ command_template: '{"state": "{{ value }}"}' },
  });
  await expect
    .poll(() => http.get("/api/devices/switch.heater"))
    .toMatchObject({ same_as: [`z2m:${ieeeOf(1)}`] });
  // Home Assistant subscribes to an entity's topic a while after it has made the entity.
  await eventually("its first report", async () => {
    await broker.publish("zigbee2mqtt/Heater/get", { state: "" });
    return (await lab.stateOf("switch.heater")).state === "off";
  });
  const changes = await lab.events("state_changed");
  expect(await http.actuate("switch.heater", "turn_on")).toMatchObject({
    state: "failed",
    evidence: { source: `z2m:${ieeeOf(1)}`, value: { state: "off" } },
  });
  const shown = () =>
    changes.filter(({ data }) => data.entity_id === "switch.heater").map(({ data }) => data.new_state.state);
  await expect.poll(shown).toContain("on");
});
