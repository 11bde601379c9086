import { expect, onTestFinished, test } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { startBroker } from "../../src/links/broker.ts";
import { connectMqtt, mqttListener } from "../support/clients.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";

const topic = (device, name) => `attest/devices/mqtt:${device}/${name}`;

test.each(["turn_on", " turn_on\r\n", '"turn_on"', '\ufeff{"command": "turn_on", "params": null}'])(
  "%j is a request",
  async (payload) => {
    const listener = await (await startPracticeHub()).listen();
    await listener.publish(topic("lamp", "actuate"), payload);
    expect(await listener.first(topic("lamp", "receipt"))).toMatchObject({
      state: "verified",
      requested_by: "mqtt",
    });
  },
);

test("a repeated request gets its receipt again, and sends nothing", async () => {
  const hub = await startPracticeHub();
  const listener = await hub.listen();
  for (const count of [1, 2]) {
    await listener.publish(topic("lamp", "actuate"), { id: "abc", command: "toggle" });
    await expect.poll(() => listener.on(topic("lamp", "receipt"))).toHaveLength(count);
  }
  expect(new Set(listener.on(topic("lamp", "receipt"))).size).toBe(1);
  expect(hub.truth.get("lamp").state).toBe("ON");
});

test("a receipt is published when held and when final, whoever asked", async () => {
  const hub = await startPracticeHub();
  const listener = await hub.listen();
  await (await hub.as("child")).actuate("mqtt:door", "unlock");
  await hub.http(`POST /api/approvals/${(await hub.http.get("/api/approvals"))[0].id}`, { decision: "deny" });
  await expect
    .poll(() => listener.on(topic("door", "receipt")).map((text) => JSON.parse(text).state))
    .toEqual(["held", "refused"]);
});

test.each([
  ["lamp", '{"command": ', "bad_request"],
  ["lamp", '{"id": "mine", "command": "turn_on", "params": 1}', "bad_request"],
  ["lamp", "x".repeat(70_000), "too_large"],
  ["lamp", "approve", "unknown_command"],
  ["nothing", "turn_on", "unknown_device"],
])("a bad request to %s gets a refused receipt (%#)", async (device, payload, reason) => {
  const hub = await startPracticeHub();
  const listener = await hub.listen();
  await listener.publish(topic(device, "actuate"), payload);
  const id = payload.includes("mine") ? "mine" : expect.any(String);
  expect(await listener.first(topic(device, "receipt"))).toMatchObject({
    id,
    state: "refused",
    final: true,
    reason,
  });
  expect(hub.truth.get("lamp").commands).toBe(0);
});

test("a request for many is answered on the common topic", async () => {
  const listener = await (await startPracticeHub()).listen();
  await listener.publish("attest/actuate", {
    target: { devices: ["mqtt:lamp", "mqtt:plug"] },
    command: "turn_on",
  });
  expect((await listener.first("attest/receipt")).message).toMatch(/^1 of 2 is done. Heater plug/);
});

test("the state is retained, and attest reads the device now", async () => {
  const hub = await startPracticeHub();
  const listener = await hub.listen();
  hub.truth.get("lamp").state = "ON";
  await listener.publish(topic("lamp", "attest"), "");
  await listener.first(topic("lamp", "state"), ({ reading }) => reading.value.state === "on");
  const later = await hub.listen(topic("lamp", "state"));
  expect(await later.first(topic("lamp", "state"))).toMatchObject({
    reading: { provenance: "attested" },
    queue_length: 0,
  });
});

test("a retained request is never run, and the status follows the hub", async () => {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  onTestFinished(broker.close);
  const listener = await mqttListener(broker.url);
  onTestFinished(listener.close);
  await listener.publish("home/hub/devices/mqtt:lamp/actuate", "turn_on", { retain: true });

  const hub = await startBareHub({
    mqtt: { url: broker.url, base_topic: "home/hub/" },
    mqtt_devices: PRACTICE_HOUSE.map(declare),
  });
  expect(await listener.first("home/hub/devices/mqtt:lamp/receipt")).toMatchObject({
    state: "refused",
    reason: "retained",
  });
  await hub.stop();
  await expect.poll(() => listener.on("home/hub/status")).toEqual(["online", "offline"]);
  expect(listener.on("house/lamp/set")).toEqual([]);
});

test("an embedded broker that has credentials demands them", async () => {
  const mqtt = { username: "house", password: "0123" };
  const { mqttUrl, http } = await startBareHub({ mqtt });
  await expect(connectMqtt(mqttUrl, { ...mqtt, password: "123", reconnectPeriod: 0 })).rejects.toThrow(
    "Not authorized",
  );
  await (await connectMqtt(mqttUrl, mqtt)).endAsync();
  expect((await http.get("/api/health")).away).toEqual([]);
});
