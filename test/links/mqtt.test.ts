import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Aedes } from "aedes";
import { expect, onTestFinished, test } from "vitest";
import { createWebSocketStream, WebSocketServer } from "ws";
import { startBroker } from "../../src/links/broker.ts";
import { createMqttLink } from "../../src/links/mqtt.ts";
import { mqttListener } from "../support/clients.ts";
import { startBareHub } from "../support/hub.ts";
import { startProxy } from "../support/proxy.ts";

const DOOR = { id: "door", kind: "lock", command_topic: "door/set", state_topic: "door/state" };

async function behindProxy() {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  onTestFinished(broker.close);
  const proxy = await startProxy(broker.url);
  const door = await mqttListener(broker.url, "door/set");
  onTestFinished(door.close);
  const { http } = await startBareHub({ mqtt: { url: proxy.url }, mqtt_devices: [DOOR] });
  const ask = async (command, expires_in) =>
    (await http("POST /api/devices/mqtt:door/actuate", { command, expires_in })).body;
  /** All that the door has got by the time that a later command reaches it. */
  async function gotBeforeLock() {
    await ask("lock");
    await expect.poll(() => door.on("door/set")).toContain("LOCK");
    return door.on("door/set").filter((payload) => payload !== "LOCK");
  }
  return { proxy, door, http, ask, gotBeforeLock };
}

test("P4: a command is not written into a link that has stalled, however briefly", async () => {
  const { proxy, http, ask, gotBeforeLock } = await behindProxy();
  proxy.hold();
  const { id } = await ask("unlock", 0.5);
  await sleep(700);
  proxy.release();
  expect(await gotBeforeLock()).toEqual([]);
  expect(await http.final(id)).toMatchObject({ state: "expired", attempts: 0 });
});

test("a command that is sent only once waits out a stall, within its expiry", async () => {
  const { proxy, door, http, ask } = await behindProxy();
  proxy.hold();
  const { id } = await ask("unlock", 60);
  const kinds = async () => (await http.get(`/api/trace/${id}`)).entries.map(({ kind }) => kind);
  await expect.poll(kinds).toContain("handover");
  proxy.release();
  await expect.poll(() => door.on("door/set")).toEqual(["UNLOCK"]);
  await door.publish("door/state", "UNLOCKED");
  expect(await http.final(id)).toMatchObject({ state: "verified", attempts: 1 });
  expect(door.on("door/set")).toEqual(["UNLOCK"]);
});

test("P4: a command that a proxy holds past its expiry finds its connection ended at the broker", async () => {
  const { proxy, door, ask, gotBeforeLock } = await behindProxy();
  const status = await mqttListener(proxy.url, "attest/status");
  onTestFinished(status.close);
  proxy.hold((chunk) => chunk.includes("UNLOCK"));
  await ask("unlock", 2);
  await expect.poll(() => status.on("attest/status"), { timeout: 10_000 }).toContain("offline");
  proxy.release();
  expect(await gotBeforeLock()).toEqual([]);
  expect(door.on("door/set")).not.toContain("UNLOCK");
});

test("a broker is reached over WebSocket, with the password in its address", async () => {
  const seen = [];
  const broker = await Aedes.createBroker({
    authenticate: (client, name, secret, done) =>
      done(null, seen.push(client.req.url, name, `${secret}`) > 0),
  });
  const server = createServer();
  new WebSocketServer({ server }).on("connection", (socket, request) =>
    broker.handle(createWebSocketStream(socket), request),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const link = createMqttLink(`ws://hub:p%40ss@127.0.0.1:${server.address().port}/mqtt`, {});
  onTestFinished(() => link.close().then(() => broker.close(() => server.close())));
  broker.on("publish", ({ topic, payload }) => topic === "a" && seen.push(`${payload}`));

  expect(await link.start()).toBeUndefined();
  link.command(() => ["a", "ON"], { expiresInMs: 30_000, done: ({ result }) => seen.push(result) });
  await expect.poll(() => seen).toEqual(["/mqtt", "hub", "p@ss", "completed", "ON"]);
});

test.each([
  ["another broker", false],
  ["the hub's own broker", true],
])("a repeat through %s leaves only after the reports that the broker already had", async (_, isOwn) => {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  onTestFinished(broker.close);
  const lamp = await mqttListener(broker.url, "lamp/set");
  onTestFinished(lamp.close);
  const link = createMqttLink(broker.url, {}, undefined, isOwn ? broker : undefined);
  onTestFinished(link.close);
  let isPressed = false;
  const message = () => {
    isPressed = true;
  };
  link.join({ topics: ["lamp/state"], message, up() {}, down() {} });
  await link.start();
  const send = (payload, isWanted) =>
    new Promise((done) =>
      link.command(() => ["lamp/set", payload], { expiresInMs: 5000, repeat: { isWanted }, done }),
    );

  // The hub cannot have read this report when it decides on the repeat.
  link.publish("lamp/state", "OFF", { qos: 0 });
  expect(await send("overtaken", () => !isPressed)).toMatchObject({ result: "unsent" });
  expect(await send("wanted", () => true)).toEqual({ result: "completed" });
  await expect.poll(() => lamp.on("lamp/set")).toEqual(["wanted"]);
});
