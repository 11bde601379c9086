/** "Remove it all" and "Install it again" are done only once that has been seen. */
import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../../src/links/broker.ts";
import { standInForHomeAssistant } from "../support/home-assistant.ts";
import { startBareHub } from "../support/hub.ts";

const SCRIPT = "/api/config/script/config/attest_hub_actuate";
/** The pulse, two scripts, the card and four blueprints. */
const INSTALLED = 8;
const leftAt = async ({ http }) => (await http.get("/api/watching")).left;

async function installed() {
  const ha = await standInForHomeAssistant();
  const options = { home_assistant: ha.access };
  const hub = await startBareHub(options);
  await expect.poll(() => ha.things.size).toBe(INSTALLED);
  return { ha, hub, options };
}

async function takeDown(ha, { http }) {
  ha.down();
  await expect.poll(async () => (await http.get("/api/health")).away).toEqual(["Home Assistant"]);
}

test("a removal while Home Assistant is down says what is left, and is finished after a restart", async () => {
  const { ha, hub, options } = await installed();
  ha.things.set("sensor.ours", { kind: "entity", platform: "mqtt", unique_id: "attest_hub_problem" });
  ha.things.set("sensor.theirs", { kind: "entity", platform: "mqtt", unique_id: "kitchen" });
  await takeDown(ha, hub);
  const left = expect.arrayContaining(["script.attest_hub_actuate", "the card", "the hub's entities"]);
  expect(await hub.http("DELETE /api/installation")).toEqual({ status: 202, body: { left } });
  await hub.stop();

  const again = await startBareHub(options, hub.data);
  expect(await leftAt(again)).toEqual(left);
  await ha.up();
  await expect.poll(() => leftAt(again)).toEqual([]);
  expect([...ha.things.keys()]).toEqual(["sensor.theirs"]);
});

test.each([
  [SCRIPT, "script.attest_hub_actuate: Internal Server Error"],
  ["/api/states/binary_sensor.attest_hub_running", "the hub's pulse: Internal Server Error"],
  ["lovelace/resources/delete", "the card: No."],
])("a removal in which %s fails names that part, and tries it again", async (step, named) => {
  const { ha, hub } = await installed();
  ha.failing.add(step);
  expect((await hub.http("DELETE /api/installation")).body.left).toEqual([named]);
  expect([await leftAt(hub), ha.things.size]).toEqual([[named], 1]);
  ha.failing.clear();
  await expect.poll(() => leftAt(hub)).toEqual([]);
  expect(ha.things.size).toBe(0);
});

test("an installation says what is left too, and is finished when Home Assistant is back", async () => {
  const { ha, hub } = await installed();
  expect(await hub.http("DELETE /api/installation")).toEqual({ status: 200, body: { left: [] } });
  await takeDown(ha, hub);
  expect((await hub.http("POST /api/installation")).body?.left).toContain("the card");
  await ha.up();
  await expect.poll(() => leftAt(hub)).toEqual([]);
  expect(ha.things.size).toBe(INSTALLED);
});

test("the entities are not removed until the broker has taken that", async () => {
  const first = await startBroker({ host: "127.0.0.1", port: 0 }, {});
  const hub = await startBareHub({ mqtt: { url: first.url } });
  await first.close();
  expect((await hub.http("DELETE /api/installation")).body.left).toEqual([expect.stringContaining("broker")]);
  const second = await startBroker({ host: "127.0.0.1", port: Number(new URL(first.url).port) }, {});
  onTestFinished(second.close);
  await expect.poll(() => leftAt(hub)).toEqual([]);
});
