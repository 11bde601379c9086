/** `serve` as an add-on, while Home Assistant is down. The lab has the rest. */
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../src/links/broker.ts";
import { findSupervisor } from "../src/links/supervisor.ts";
import { readAddOnOptions } from "../src/links/supervisor-options.ts";
import { SLUG, standInForSupervisor, TOKEN } from "./lab/supervisor.ts";
import { connectMqtt, httpClient } from "./support/clients.ts";
import { standInForHomeAssistant } from "./support/home-assistant.ts";
import { startBareHub, temporaryFolder } from "./support/hub.ts";
import { CLI, launch, writeOptions } from "./support/processes.ts";

const LOGIN = { username: "addons", password: "a password from the Supervisor" };
const LOOPBACK = { host: "127.0.0.1", port: 0 };
const OFFER = { host: "127.0.0.1", port: 1884, ...LOGIN };

async function standIn(setup) {
  const supervisor = await standInForSupervisor(setup);
  onTestFinished(supervisor.stop);
  return supervisor;
}

function start(env) {
  const folder = temporaryFolder();
  const options = writeOptions(folder, { http: LOOPBACK, wyoming: LOOPBACK });
  const hub = launch(
    process.execPath,
    [CLI, "serve", "--options", options, "--data", join(folder, "data")],
    env,
  );
  onTestFinished(() => hub.stop());
  return hub;
}

const found = (supervisor, own) =>
  readAddOnOptions(
    own && writeOptions(temporaryFolder(), { http: {}, broker: {}, ...own }),
    findSupervisor(supervisor.env),
  );

test("with no options, all comes from the Supervisor", async () => {
  const supervisor = await standIn({ mqtt: { ...OFFER, ssl: true }, port: 62001 });
  expect(await found(supervisor)).toMatchObject({
    supervisor: { slug: SLUG, peer: "127.0.0.1" },
    options: {
      language: "en",
      http: { host: "0.0.0.0", port: 62001 },
      mqtt: { url: "mqtts://127.0.0.1:1884", ...LOGIN, base_topic: "attest" },
      broker: { host: "127.0.0.1" },
      wyoming: { host: "0.0.0.0", port: 10700, allow: ["127.0.0.1"] },
      home_assistant: { url: `${supervisor.env.ATTEST_HUB_SUPERVISOR_URL}/core`, token: TOKEN },
    },
  });
  expect(findSupervisor({ SUPERVISOR_TOKEN: TOKEN })).toMatchObject({
    peer: "172.30.32.2",
    corePeer: "172.30.32.1",
  });
  expect(findSupervisor({ SUPERVISOR_TOKEN: "" })).toBeUndefined();
});

test("on the host's network, it listens only where the Supervisor is, and keeps its own broker to itself", async () => {
  const supervisor = await standIn({ hostNetwork: true });
  const { options } = await found(supervisor);
  const { corePeer } = findSupervisor(supervisor.env);
  expect(options).toMatchObject({
    http: { host: corePeer },
    wyoming: { host: corePeer },
    broker: { host: "127.0.0.1", port: 0 },
    mqtt: { password: expect.stringMatching(/^\w{32}$/) },
  });
});

test("the user's own options win, and the Supervisor's passwords go nowhere else", async () => {
  const supervisor = await standIn({ mqtt: OFFER });
  const own = {
    language: "de",
    http: { host: "127.0.0.1", port: 9000 },
    mqtt: { url: "mqtt://127.0.0.1:1885" },
    home_assistant: { url: "http://127.0.0.1:8124", token: "mine" },
  };
  const { options } = await found(supervisor, own);
  expect(options).toMatchObject(own);
  expect(options.mqtt.password).toBeUndefined();
  expect(supervisor.asked.map(({ path }) => path)).toEqual(["/addons/self/info"]);

  const mqttWith = async (some) => (await found(supervisor, some)).options.mqtt;
  expect(await mqttWith({ mqtt: { username: "me" } })).toEqual({
    url: "mqtt://127.0.0.1:1884",
    username: "me",
    base_topic: "attest",
  });
  expect((await mqttWith({ broker: { host: "127.0.0.1" } })).url).toBeUndefined();
});

test("a program's port is a second one, and is closed to the network unless the options open it", async () => {
  const supervisor = await standIn({ hostNetwork: true, port: 62001 });
  const ports = async (http) => {
    const addOn = await found(supervisor, { http });
    return [addOn.options.http, addOn.supervisor.ingress];
  };
  const ingress = { host: "127.0.0.1", port: 62001 };
  expect(await ports({})).toEqual([ingress, undefined]);
  expect(await ports({ host: "0.0.0.0" })).toEqual([{ host: "0.0.0.0", port: 8099 }, ingress]);
  expect(await ports({ port: 8099 })).toEqual([{ host: "127.0.0.1", port: 8099 }, ingress]);
  expect(await ports({ host: "0.0.0.0", port: 62001 })).toEqual([
    { host: "0.0.0.0", port: 62001 },
    undefined,
  ]);
});

async function takePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { port: server.address().port, free: () => server.close() };
}

/** A hub in this process, which takes itself for an add-on. */
async function startAddOn(supervisor, options, data, more) {
  const { discovery } = findSupervisor(supervisor.env);
  return startBareHub(options, data, { supervisor: { slug: SLUG, hostname: "hub", discovery, ...more } });
}

test("a program's port that is taken stops nothing, and is opened once it is free", async () => {
  const { port, free } = await takePort();
  const { http } = await startAddOn(await standIn(), { http: { port } }, undefined, { ingress: LOOPBACK });
  expect((await http.get("/api/health")).problem).toMatch(
    /HTTP port cannot be opened.*EADDRINUSE.*http\.port/,
  );
  free();
  await expect.poll(async () => (await http.get("/api/health")).problem).toBeNull();
  expect(await httpClient(`http://127.0.0.1:${port}`).get("/api/me")).toMatchObject({ role: "owner" });
});

test("it finds a free Wyoming port, announces it, and keeps it", async () => {
  const [supervisor, { port, free }] = [await standIn(), await takePort()];
  const start = (data, findsWyomingPort = true) =>
    startAddOn(supervisor, { wyoming: { port } }, data, { findsWyomingPort });
  expect((await start(undefined, false)).wyomingUrl).toBeUndefined();

  const first = await start();
  const moved = new URL(first.wyomingUrl).port;
  await expect.poll(() => supervisor.offers.wyoming?.config).toEqual({ uri: `tcp://hub:${moved}` });
  await first.stop();
  free();
  expect((await start(first.data)).wyomingUrl).toBe(first.wyomingUrl);
});

test("the MCP client's token is made once, renewed after a restore, and stays revoked", async () => {
  const [supervisor, ha, { port, free }] = [
    await standIn(),
    await standInForHomeAssistant(),
    await takePort(),
  ];
  free();
  const offered = () => supervisor.offers.mcp?.config;
  async function start(data) {
    const hub = await startAddOn(supervisor, { home_assistant: ha.access, http: { port } }, data);
    await expect.poll(async () => (await hub.http.get("/api/watching")).left.join()).not.toContain("MCP");
    return { ...hub, holderOf: (token) => httpClient(hub.httpUrl, token).get("/api/me") };
  }
  let hub = await start();
  const { url, token } = offered();
  const agent = await hub.holderOf(token);
  expect([url, agent]).toMatchObject([`http://hub:${port}/mcp`, { name: "Assist", role: "agent" }]);
  await hub.stop();
  hub = await start(hub.data);
  expect(supervisor.discovered).toHaveLength(1);

  await hub.stop();
  const restored = temporaryFolder();
  cpSync(hub.data, restored, { recursive: true });
  hub = await start(restored);
  expect(await hub.holderOf(offered().token)).toEqual(agent);
  expect(await hub.holderOf(token)).toMatchObject({ error: "unauthorized" });

  await hub.http(`DELETE /api/people/${agent.id}`);
  await hub.stop();
  hub = await start(restored);
  expect([offered(), await hub.http.get("/api/tokens")]).toEqual([undefined, []]);
  for (const method of ["DELETE", "POST"]) await hub.http(`${method} /api/installation`);
  expect(await hub.holderOf(offered().token)).toMatchObject({ role: "agent" });
  await hub.http("DELETE /api/installation");
  expect([offered(), await hub.http.get("/api/tokens")]).toEqual([undefined, []]);
});

test("P12: it starts without Home Assistant or a broker, and moves to a broker that is offered later", async () => {
  const supervisor = await standIn({ hostNetwork: true });
  const hub = start(supervisor.env);
  const [, url] = await hub.says(/Taking commands at (\S+) and mqtt:\/\/127\.0\.0\.1/);
  const health = await fetch(`${url}/api/health`);
  expect([health.status, await health.json()]).toMatchObject([200, { away: ["Home Assistant"] }]);
  await hub.says(/No connection to Home Assistant: it is down, or still starting/);

  const broker = await startBroker({ host: "127.0.0.1", port: 0 }, LOGIN);
  const client = await connectMqtt(broker.url, LOGIN);
  onTestFinished(() => client.endAsync(true).then(broker.close));
  const statuses = [];
  await client.on("message", (_, text) => statuses.push(String(text))).subscribeAsync("attest/status");
  supervisor.mqtt = { ...OFFER, port: Number(new URL(broker.url).port) };
  await expect.poll(() => statuses).toEqual(["online"]);

  // A broker that restarts withdraws its offer, which is no reason to leave it.
  supervisor.mqtt = undefined;
  supervisor.asked.length = 0;
  await expect.poll(() => supervisor.asked.filter(({ status }) => status === 400).length).toBeGreaterThan(1);
  expect(await hub.stop()).toBe(0);
  await expect.poll(() => statuses).toEqual(["online", "offline"]);
  expect(hub.output.match(/Starting again/g)).toHaveLength(1);
  for (const secret of ["owner's token", TOKEN, LOGIN.password]) expect(hub.output).not.toContain(secret);
});

test("it waits for a Supervisor that is not ready, and can be stopped meanwhile", async () => {
  const supervisor = await standIn({ hostNetwork: true });
  supervisor.busy = true;
  const stopped = start(supervisor.env);
  await expect.poll(() => supervisor.asked.length).toBeGreaterThan(0);
  expect([await stopped.stop(), stopped.output]).toEqual([0, ""]);

  supervisor.asked.length = 0;
  const patient = start(supervisor.env);
  await expect.poll(() => supervisor.asked.length).toBeGreaterThan(0);
  supervisor.busy = false;
  await patient.says(/Taking commands/);
});

test("a token that the Supervisor does not know stops the start, and is named", async () => {
  const hub = start({ ...(await standIn()).env, SUPERVISOR_TOKEN: "stale" });
  expect([await hub.exited, hub.output]).toEqual([
    1,
    expect.stringContaining("SUPERVISOR_TOKEN was not accepted"),
  ]);
});
