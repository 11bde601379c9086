import { expect, test } from "vitest";
import { read } from "../../src/attestors/home-assistant/reads/entity.ts";

const ID = "switch.relay";
const [ENDED, RUNNING] = [{ result: "given" }, { result: "awaited" }];

test.each([
  ["no call", undefined, undefined, "read"],
  ["the call before it", ENDED, ENDED, "read"],
  ["a call that is forgotten meanwhile", ENDED, undefined, "read"],
  ["a call that has not returned", RUNNING, RUNNING, "standing"],
  ["a newer call of the hub's", ENDED, { result: "given" }, "standing"],
  ["a call of someone else's", undefined, {}, "standing"],
])("P2: a poll that succeeds with %s", async (_, first, last, basis) => {
  let call = first;
  const told = [];
  const mirror = {
    knowledge: {
      registry: { entryOf: () => ({ platform: "rest" }), lookUp: () => ({ entry: { platform: "rest" } }) },
      integrations: { integrations: { rest: { read: "poll" } } },
    },
    trust: { lastCall: () => call },
    deviceOf: (id) => ({ id, value: { state: "on" } }),
    entityOf: () => ({}),
    tell: (...reading) => told.push(reading.slice(0, 2)),
  };
  const session = { ask: async () => [], post: async () => [1, 1], ping: async () => true };
  async function refresh() {
    call = last;
    return { result: "completed" };
  }
  await read({ session, mirror, calls: { refresh } }, ID, "device");
  expect(told).toEqual([[ID, basis]]);
});
