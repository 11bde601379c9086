import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { serveMqtt } from "../../src/api/mqtt/api.ts";

test("a large house's states go out only as fast as the broker reads them", async () => {
  const states = Array.from({ length: 450 }, (_, n) => ({ device: `sensor.s${n}` }));
  const hub = { states: () => states, status: () => ({}), listen: () => () => {} };
  const [topics, pings, subscribers] = [[], [], []];
  const link = {
    join: (subscriber) => subscribers.push(subscriber),
    publish: (topic) => topics.push(topic),
    ping: (answered) => pings.push(answered),
  };
  onTestFinished(serveMqtt(hub, link, "attest").stop);
  const published = () => topics.filter((topic) => topic.endsWith("/state")).length;

  subscribers[0].up();
  for (const count of [200, 400]) {
    await expect.poll(() => pings).toHaveLength(1);
    await sleep(30);
    expect(published()).toBe(count);
    pings.pop()(true);
  }
  expect(published()).toBe(450);
});
