import { Aedes } from "aedes";
import { expect, onTestFinished, test } from "vitest";
import { copyRetained } from "../../src/links/broker-retained.ts";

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
