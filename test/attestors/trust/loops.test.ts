import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLoops, RECHECK_MS } from "../../../src/attestors/home-assistant/trust/loops.ts";
import { openMqtt } from "../../../src/attestors/home-assistant/trust/mqtt.ts";
import { createTrust } from "../../../src/features/trust/index.ts";
import { boot } from "../../support/boot.ts";
import { createVirtualClock } from "../../support/clock.ts";
import { createDice } from "../../support/random.ts";
import { createMemoryStore } from "../../support/store.ts";

const IDS = Array.from({ length: 300 }, (_, n) => `switch.s${n}`);
const [FIRST] = IDS;
const stateTopic = (id) => `${id}/state`;

/** Switches from YAML, as Home Assistant's diagnostics show them. */
function house() {
  const [store, clock] = [createMemoryStore(), createVirtualClock()];
  /** By entity, the topic that it has published on since Home Assistant started. */
  const published = new Map();
  const counts = { downloads: 0, isDown: false, takesMs: 0, restedMs: 0 };
  let endedAt = 0;
  const entityOf = (id) => ({
    entity_id: id,
    subscriptions: [{ topic: stateTopic(id), messages: [{ payload: "ON", retain: !published.has(id) }] }],
    transmitted: published.has(id) ? [{ topic: published.get(id), messages: [] }] : [],
    discovery_data: { topic: "", payload: "" },
  });
  const session = {
    ask: async () => [{ entry_id: "mqtt" }],
    subscribe: async () => {},
    async get() {
      counts.downloads++;
      counts.restedMs = performance.now() - endedAt;
      await sleep(counts.takesMs);
      endedAt = performance.now();
      if (counts.isDown) throw new Error("500");
      return { data: { mqtt_debug_info: { entities: IDS.map(entityOf) } } };
    },
  };
  let kernel;

  async function startHub() {
    clock.advance(60_000);
    kernel?.kill();
    kernel = boot({ clock, store, dice: createDice(1) });
    const { memory } = createTrust(kernel.host);
    const { wiringOf, load: read } = openMqtt(session, {});
    const load = (id) => read(id).then(() => loops.note(id));
    const loops = createLoops({ memory, identityOf: (id) => id, wiringOf, load });
    await Promise.all(IDS.map(load));
    /** Gives what the readings wait for, if anything. */
    function answer(id, commandTopic = `${id}/set`) {
      published.set(id, commandTopic);
      return loops.check(id, stateTopic(id));
    }
    return { answer, wiringOf, forget: loops.forget };
  }
  return { counts, published, startHub };
}

test("entities that answer together share a download, and wait for none after a restart of both programs", async () => {
  const { counts, published, startHub } = house();
  const hub = await startHub();
  await Promise.all(IDS.map((id) => hub.answer(id)));
  expect([counts.downloads, hub.answer(FIRST)]).toEqual([2, undefined]);

  published.clear();
  const { answer } = await startHub();
  expect([IDS.filter((id) => answer(id)), counts.downloads]).toEqual([[], 3]);
});

test("Home Assistant is left alone between two downloads for as long as the first took", async () => {
  const { counts, startHub } = house();
  const hub = await startHub();
  counts.takesMs = 100;
  await hub.answer(IDS[0]);
  counts.takesMs = 0;
  await hub.answer(IDS[1]);
  expect(counts.restedMs).toBeGreaterThan(90);
});

test("the download at the start settles what was in use before it", async () => {
  const { counts, published, startHub } = house();
  published.set(FIRST, "set");
  const { answer } = await startHub();
  expect([answer(FIRST), counts.downloads]).toEqual([undefined, 1]);
});

test("an entity that hears its own command is found out at its first, after each restart", async () => {
  const { published, startHub } = house();
  for (let start = 0; start < 2; start++) {
    published.clear();
    const { answer, wiringOf } = await startHub();
    await answer(FIRST, stateTopic(FIRST));
    expect(wiringOf(FIRST).looped).toEqual([stateTopic(FIRST)]);
  }
});

test("a download that failed settles nothing for later", async () => {
  const { counts, published, startHub } = house();
  const hub = await startHub();
  counts.isDown = true;
  await hub.answer(FIRST);
  counts.isDown = false;
  published.clear();
  await expect((await startHub()).answer(FIRST)).resolves.toBeUndefined();
});

test("edited YAML is found out at once after a reload, and in the background after a restart", async () => {
  const { published, startHub } = house();
  const hub = await startHub();
  await Promise.all(IDS.map((id) => hub.answer(id)));
  hub.forget(FIRST);
  published.clear();

  const { answer, wiringOf } = await startHub();
  await answer(FIRST, stateTopic(FIRST));
  expect(wiringOf(FIRST).looped).toHaveLength(1);

  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  expect(answer(IDS[1], stateTopic(IDS[1]))).toBeUndefined();
  vi.advanceTimersByTime(RECHECK_MS);
  vi.useRealTimers();
  await expect.poll(() => wiringOf(IDS[1]).looped, { timeout: 20_000 }).toHaveLength(1);
});
