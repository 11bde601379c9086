import { Aedes } from "aedes";
import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../../src/links/broker.ts";
import { copyRetained } from "../../src/links/broker-retained.ts";
import { connectMqtt } from "../support/clients.ts";

test("a retained message holds only its own bytes, and an empty one clears it", async () => {
  const broker = await Aedes.createBroker();
  onTestFinished(() => broker.close());
  copyRetained(broker);
  const retain = (payload) =>
    new Promise((done) => broker.publish({ topic: "a", payload, retain: true }, done));
  const retained = () => broker.persistence.createRetainedStream("a").toArray();

  await retain(Buffer.alloc(65_536, Buffer.of(0xff, 0, 1)).subarray(0, 3));
  const [{ payload }] = await retained();
  expect([...new Uint8Array(payload.buffer)]).toEqual([0xff, 0, 1]);
  await retain(Buffer.alloc(0));
  expect(await retained()).toEqual([]);
});

test.each([
  ["text", Buffer.from("\ufeff21 °C 🌡\0")],
  ["a picture", Buffer.of(0xff, 0xd8, 0, 0xc3)],
])("%s that was retained comes back byte for byte", async (_, sent) => {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  onTestFinished(broker.close);
  const client = await connectMqtt(broker.url);
  onTestFinished(() => client.endAsync(true));
  await client.publishAsync("a", sent, { qos: 1, retain: true });
  const got = new Promise((resolve) =>
    client.on("message", (_, payload, { retain }) => retain && resolve(payload)),
  );
  await client.subscribeAsync("a");
  expect(await got).toEqual(sent);
});
