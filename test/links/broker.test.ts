import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../../src/links/broker.ts";
import { connectMqtt, mqttListener } from "../support/clients.ts";
import { startPracticeHub } from "../support/hub.ts";

const MEGABYTE = Buffer.alloc(2 ** 20, "x");

async function started(credentials) {
  const warnings = [];
  const broker = await startBroker({ host: "127.0.0.1", port: 0 }, credentials, (text) =>
    warnings.push(text),
  );
  onTestFinished(broker.close);
  return { ...broker, warnings };
}

async function client(url, options) {
  const connected = await connectMqtt(url, { reconnectPeriod: 0, ...options });
  onTestFinished(() => connected.endAsync(true));
  return connected.on("error", () => {});
}

async function stoppedReading(url) {
  const reader = await client(url);
  await reader.subscribeAsync("#");
  reader.stream.unpipe().pause();
}

function rawSocket(url) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => socket.destroy());
  return socket.resume();
}

test("messages that arrive together are all passed on, however each is stored", async () => {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  const [listener, sender] = await Promise.all([mqttListener(broker.url, "a"), connectMqtt(broker.url)]);
  onTestFinished(() => Promise.all([listener.close(), sender.endAsync(true)]).then(broker.close));
  const kinds = [{ retain: true }, {}, { qos: 1 }, {}, { qos: 1, retain: true }, { qos: 1 }];
  for (const [index, options] of kinds.entries()) sender.publish("a", String(index), options);
  await expect.poll(() => listener.on("a").sort(), { timeout: 5000 }).toEqual(Object.keys(kinds));
});

test("P10: a subscriber that has stopped reading holds up no command", async () => {
  const { mqttUrl, http, truth } = await startPracticeHub();
  await stoppedReading(mqttUrl);
  const senders = await Promise.all(Array.from({ length: 120 }, () => client(mqttUrl)));
  for (const sender of senders)
    for (let n = 0; n < 5; n++) sender.publish("camera", MEGABYTE.subarray(0, 40_000));
  let acknowledged = 0;
  for (const sender of senders) sender.publish("camera", "", { qos: 1 }, () => acknowledged++);
  await expect.poll(() => acknowledged).toBe(senders.length);

  for (const command of ["turn_on", "turn_off", "turn_on"])
    expect(await http.actuate("mqtt:lamp", command)).toMatchObject({ state: "verified" });
  expect(truth.get("lamp").state).toBe("ON");
});

test("the client that is furthest behind is disconnected when memory runs short, and the others lose nothing", async () => {
  const { url, warnings } = await started();
  await stoppedReading(url);
  const [reader, sender] = await Promise.all([client(url), client(url)]);
  await reader.subscribeAsync("camera");
  for (let n = 0; n < 70; n++) {
    sender.publish("camera", MEGABYTE);
    await once(reader, "message", { signal: AbortSignal.timeout(20_000) });
  }
  expect(warnings).toEqual([expect.stringContaining("127.0.0.1: it has stopped reading")]);
});

test("a large message for many subscribers counts once, and disconnects none of them", async () => {
  const { url, warnings } = await started();
  const [sender, ...readers] = await Promise.all(Array.from({ length: 7 }, () => client(url)));
  let heard = 0;
  for (const reader of readers) await reader.on("message", () => heard++).subscribeAsync("list");
  sender.publish("list", Buffer.alloc(12 * 2 ** 20));
  await expect.poll(() => heard + warnings.length).toBe(readers.length);
  expect(warnings).toEqual([]);
});

test("small messages that wait for a client count with the memory that they take", async () => {
  const { url, warnings } = await started();
  await stoppedReading(url);
  const sender = await client(url);
  for (let n = 0; n < 46; n++) await sender.publishAsync("camera", MEGABYTE, { qos: 1 });
  // The operating system takes the first few megabytes. These add up to less than the two that are left.
  for (let batch = 0; batch < 300 && warnings.length === 0; batch++) {
    for (let n = 0; n < 500; n++) sender.publish("a", "ON");
    await sender.publishAsync("a", "", { qos: 1 });
  }
  expect(warnings).toEqual([expect.stringContaining("it has stopped reading")]);
});

test.each([
  ["a CONNECT of 200 MB", [0x10, 0x80, 0x80, 0x80, 0x64]],
  ["a CONNECT of 128 kB", [0x10, 0x80, 0x80, 0x08]],
  ["a PUBLISH of 200 MB in place of a CONNECT", [0x30, 0x80, 0x80, 0x80, 0x64]],
])("%s is turned away at its header", async (_, header) => {
  const { url } = await started({ username: "hub", password: "secret" });
  const socket = rawSocket(url);
  for (const byte of header) await new Promise((resolve) => socket.write(Buffer.of(byte), resolve));
  await expect.poll(() => socket.destroyed, { timeout: 8000 }).toBe(true);
});

test("a packet of 16 MB passes, and one of 21 MB ends its connection", async () => {
  const { url, warnings } = await started();
  const sender = await client(url);
  await sender.publishAsync("list", Buffer.alloc(16 * 2 ** 20), { qos: 1 });
  sender.publish("list", Buffer.alloc(21 * 2 ** 20));
  await expect.poll(() => warnings).toEqual([expect.stringContaining("too large")]);
});

test("connections that never sign in make room for a device", async () => {
  const { url } = await started();
  const idle = [];
  while (idle.length < 520) await once(idle[idle.push(rawSocket(url)) - 1], "connect");
  expect((await client(url)).connected).toBe(true);
  await expect
    .poll(() => idle.slice(0, 21).every(({ destroyed }) => destroyed), { timeout: 8000 })
    .toBe(true);
});

test("a persistent session that is away keeps 1,000 messages, and takes more once it is back", async () => {
  const { url } = await started();
  const session = { clientId: "explorer", clean: false };
  const first = await client(url, session);
  await first.subscribeAsync("a", { qos: 1 });
  await first.endAsync();
  const sender = await client(url);
  for (let n = 0; n < 1010; n++) await sender.publishAsync("a", `${n}`, { qos: 1 });

  const heard = [];
  first.on("message", (_, payload) => heard.push(`${payload}`)).reconnect();
  await expect.poll(() => heard.at(-1)).toBe("999");
  await first.publishAsync("b", "", { qos: 1 });
  await sender.publishAsync("a", "next", { qos: 1 });
  await expect.poll(() => heard.slice(999)).toEqual(["999", "next"]);
});

test("a persistent session that is there gets all of a burst, however late it acknowledges", async () => {
  const { url } = await started();
  const [reader, sender] = await Promise.all([client(url, { clientId: "slow", clean: false }), client(url)]);
  await reader.subscribeAsync("a", { qos: 1 });
  const heard = new Set();
  reader.on("message", (_, payload) => heard.add(`${payload}`)).stream.cork();
  for (let n = 0; n < 1100; n++) await sender.publishAsync("a", `${n}`, { qos: 1 });
  reader.stream.uncork();
  await expect.poll(() => heard.size).toBe(1100);
});
