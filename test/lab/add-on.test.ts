/** What the add-on offers to the real Home Assistant, and a broker with a private authority. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readOptions } from "../../src/config/options.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { CLI, eventually, launch, OWNER_TOKEN, writeOptions } from "../support/processes.ts";
import { expose } from "./agent.ts";
import { HA_URL, startLab } from "./lab.ts";
import { standInForSupervisor } from "./supervisor.ts";

const http = httpClient("http://127.0.0.1:62001");
let lab;
let supervisor;
let hub;

async function restart() {
  await hub?.stop();
  const options = writeOptions(lab.folder, { language: "en", http: {}, broker: {} });
  const args = [CLI, "serve", "--options", options, "--data", join(lab.folder, "data")];
  hub = launch(process.execPath, args, { ...supervisor.env, ATTEST_HUB_OWNER_TOKEN: OWNER_TOKEN });
  await hub.says(/Taking commands/);
}

async function ask(service, service_data) {
  const message = { type: "call_service", domain: "mcp_user", service, service_data, return_response: true };
  return (await lab.ask(message)).response;
}

/** Passes an offer on as the Supervisor would, and accepts it. */
async function accept(service) {
  await expect.poll(() => supervisor.offers[service]).toBeDefined();
  return ask("accept", supervisor.offers[service]);
}

const stateOf = (id) => lab.stateOf(id).catch(() => undefined);

beforeAll(async () => {
  lab = await startLab((home) => {
    cpSync(join(import.meta.dirname, "mcp_user"), join(home, "custom_components/mcp_user"), {
      recursive: true,
    });
    appendFileSync(join(home, "configuration.yaml"), "mcp_user:\n");
  });
  await expose(lab, ["light.steady", "lock.front_door"]);
  const core = { url: HA_URL, token: lab.token };
  supervisor = await standInForSupervisor({ core, port: 62001, hostNetwork: true, hostname: "localhost" });
  await restart();
});

afterAll(async () => {
  await hub?.stop();
  supervisor?.stop();
  await lab?.stop();
});

test("Home Assistant's own MCP client finds the hub, lists, attests and actuates, and its unlock is held", async () => {
  expect(await accept("mcp")).toMatchObject({ type: "create_entry" });
  const use = async (tool, given) => JSON.parse((await ask("use", { tool, given })).content[0].text);
  const { devices } = await use("list_devices", { kind: "light" });
  expect(devices.map(({ id }) => id)).toContain("light.steady");
  const locks = await use("list_devices", { kind: "lock" });
  expect(locks.devices.map(({ id }) => id)).toEqual(["lock.front_door"]);
  expect((await use("attest", { device: "light.steady" })).reading.provenance).toBe("attested");
  expect((await use("actuate", { device: "light.steady", command: "turn_on", params: {} })).state).toBe(
    "verified",
  );
  expect((await use("actuate", { device: "lock.front_door", command: "unlock" })).state).toBe("held");
});

test("without a shared broker the hub's entities are there, and follow what happens", async () => {
  await expect.poll(() => stateOf("sensor.attest_hub_pending_approvals")).toMatchObject({ state: "1" });
  await expect
    .poll(() => stateOf("sensor.attest_hub_ledger_head"))
    .toMatchObject({ state: expect.stringMatching(/^\d+:[0-9a-f]{64}$/) });
  await expect
    .poll(() => stateOf("binary_sensor.attest_hub_problem"))
    .toMatchObject({ state: "off", attributes: { device_class: "problem", incidents: 0 } });

  const { id } = await http.actuate("lock.poorly_installed_door", "lock");
  await expect
    .poll(() => stateOf("event.attest_hub_outcome"))
    .toMatchObject({ attributes: { event_type: "failed", receipt: id } });
  await expect.poll(() => stateOf("binary_sensor.attest_hub_problem")).toMatchObject({ state: "on" });
  const sources = [{ device: "light.steady", when: { is: "on" } }];
  expect(await http("PUT /api/questions/reading", { name: "Reading", sources })).toMatchObject({
    status: 204,
  });
  await expect.poll(() => stateOf("sensor.attest_hub_reading")).toMatchObject({ state: "yes" });

  expect((await http("DELETE /api/installation")).body.left).toEqual([]);
  expect(
    (await lab.ask({ type: "get_states" })).filter(({ entity_id }) => /attest_hub/.test(entity_id)),
  ).toEqual([]);
  await http("POST /api/installation");
  await expect.poll(() => stateOf("sensor.attest_hub_reading")).toMatchObject({ state: "yes" });
});

test("after a restart, the Wyoming entry follows to another port, and the entities to a broker", async () => {
  expect(await accept("wyoming")).toMatchObject({ type: "create_entry" });
  await hub.stop();
  expect((await stateOf("binary_sensor.attest_hub_problem")).state).toBe("unavailable");
  const other = createServer((socket) => socket.destroy()).listen(10700, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
  supervisor.mqtt = { host: "127.0.0.1", port: 1883 };
  await restart();

  const said = () =>
    lab.ask({ type: "conversation/process", text: "help", agent_id: "conversation.attest_hub" });
  // Home Assistant gives the agent a second to describe itself, and waits longer before each new try.
  await eventually("the agent", async () => (await said()).response.response_type === "action_done").catch(
    () => expect.fail(hub.output + lab.log()),
  );
  expect(supervisor.offers.wyoming.config.uri).toBe("tcp://localhost:10701");
  expect(await lab.ask({ type: "config_entries/flow/progress" })).toEqual([]);

  const ours = (list) =>
    list
      .map(({ entity_id }) => entity_id)
      .filter((id) => /^(\w*sensor|event)\.attest_hub_(?!running)/.test(id))
      .sort();
  const all = [
    "binary_sensor.attest_hub_problem",
    "event.attest_hub_outcome",
    "sensor.attest_hub_ledger_head",
    "sensor.attest_hub_pending_approvals",
    "sensor.attest_hub_reading",
  ];
  for (const type of ["config/entity_registry/list", "get_states"])
    await expect.poll(async () => ours(await lab.ask({ type }))).toEqual(all);
  await expect.poll(() => stateOf("sensor.attest_hub_pending_approvals")).toMatchObject({ state: "0" });
});

test("a Mosquitto with a private authority is trusted by that authority's file, and by no other", async () => {
  const folder = temporaryFolder();
  function certify(name, ...more) {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${name}.key`];
    const args = ["req", "-x509", ...key, "-subj", `/CN=${name}`, "-out", `${name}.pem`, ...more];
    execFileSync("openssl", args, { cwd: folder, stdio: "ignore" });
  }
  certify("house");
  certify("stranger");
  certify("broker", "-CA", "house.pem", "-CAkey", "house.key", "-addext", "subjectAltName=DNS:localhost");
  const files = `certfile ${folder}/broker.pem\nkeyfile ${folder}/broker.key`;
  const listeners = `listener 1884 127.0.0.1\nlistener 8883 127.0.0.1\n${files}`;
  writeFileSync(join(folder, "mosquitto.conf"), `user root\nallow_anonymous true\n${listeners}\n`);
  const mosquitto = launch("mosquitto", ["-c", join(folder, "mosquitto.conf")]);
  onTestFinished(() => mosquitto.stop());
  await mosquitto.says(/running/);
  onTestFinished((await startHouse("mqtt://127.0.0.1:1884", PRACTICE_HOUSE)).stop);

  async function start(url, ca_file) {
    const { mqtt } = readOptions(writeOptions(folder, { mqtt: { url, ca_file } }));
    const options = {
      ...readOptions(writeOptions(folder, { mqtt_devices: PRACTICE_HOUSE.map(declare) })),
      mqtt,
    };
    return (await startBareHub({}, undefined, { options })).http;
  }
  const whyAway = async (...given) =>
    JSON.stringify((await (await start(...given)).get("/api/status")).connections);
  expect(await whyAway("mqtts://localhost")).toContain("mqtt.ca_file");
  expect(await whyAway("mqtts://localhost", "stranger.pem")).toContain("mqtt.ca_file");
  expect(await whyAway("mqtts://127.0.0.1", "house.pem")).toContain("does not match certificate");
  const trusting = await start("mqtts://localhost", "house.pem");
  expect(await trusting.actuate("mqtt:lamp", "turn_on")).toMatchObject({ state: "verified" });
});
