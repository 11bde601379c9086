/** After an event, only what it names is fetched, and all that follows from that is noticed. */
import { expect, test } from "vitest";
import { openMirror } from "../../src/attestors/home-assistant/mirror.ts";
import { fetchRegistry } from "../../src/attestors/home-assistant/registry.ts";
import { readIntegrations } from "../../src/config/bundled.ts";

async function open() {
  const entry = (entity_id, device_id) => ({ entity_id, id: entity_id, platform: "hue", device_id });
  const house = {
    entries: [
      entry("light.a", "a"),
      entry("sensor.a", "a"),
      entry("sensor.part", "part"),
      entry("light.b", "b"),
    ],
    devices: [{ id: "a", area_id: "hall" }, { id: "part", parent_device_id: "a" }, { id: "b" }],
    areas: [{ area_id: "hall", name: "Hall" }],
    exposed: {},
    sources: {},
  };
  const fetched = [];
  const answers = {
    "config/entity_registry/list_for_display": () => ({
      entities: house.entries.map((one) => ({ ei: one.entity_id })),
    }),
    "config/entity_registry/get_entries": ({ entity_ids }) => {
      fetched.push(...entity_ids);
      const find = (id) => house.entries.find((one) => one.entity_id === id) ?? null;
      return Object.fromEntries(entity_ids.map((id) => [id, find(id)]));
    },
    "config/device_registry/list": () => house.devices,
    "config/area_registry/list": () => house.areas,
    "homeassistant/expose_entity/list": () => ({ exposed_entities: house.exposed }),
    "entity/source": () => house.sources,
  };
  const session = { ask: async (message) => structuredClone(answers[message.type]?.(message)) };
  const registry = await fetchRegistry(session);
  fetched.length = 0;
  return { house, session, registry, fetched };
}

const IDS = ["light.a", "sensor.a", "sensor.part", "light.b", "light.yaml"];
const assign = (list, at, more) => (house) => Object.assign(house[list][at], more);

test.each([
  ["an entity's name", assign("entries", 0, { name: "Lamp" }), ["light.a"], false, ["light.a"]],
  [
    "a battery",
    assign("entries", 1, { original_device_class: "battery" }),
    ["sensor.a"],
    false,
    IDS.slice(0, 2),
  ],
  ["a device's area", assign("devices", 0, { area_id: null }), [], true, IDS.slice(0, 3)],
  ["an area's name", assign("areas", 0, { name: "Lobby" }), [], false, IDS],
  ["exposure", (house) => (house.exposed["light.b"] = { conversation: true }), [], false, ["light.b"]],
  ["a removed entity", (house) => house.entries.pop(), ["light.b"], false, ["light.b"]],
  [
    "an entity in no registry",
    (house) => (house.sources["light.yaml"] = { domain: "rest" }),
    ["light.yaml"],
    false,
    ["light.yaml"],
  ],
])(
  "after a change of %s, it says what a whole new fetch would",
  async (_, change, named, devices, affected) => {
    const { house, session, registry, fetched } = await open();
    const before = IDS.map(registry.lookUp);
    change(house);
    const isAffected = await registry.refresh({ entities: new Set(named), devices });
    expect([IDS.filter(isAffected), fetched]).toEqual([affected, named]);
    expect(IDS.map(registry.lookUp)).toEqual(IDS.map((await fetchRegistry(session)).lookUp));
    expect(IDS.map(registry.lookUp)).not.toEqual(before);
  },
);

test("an entity that is disabled has no entry, as in the first list", async () => {
  const { house, registry } = await open();
  house.entries[0].disabled_by = "user";
  await registry.refresh({ entities: new Set(["light.a"]), devices: false });
  expect(registry.entryOf("light.a")).toBeUndefined();
});

async function mirrored(session, ...ids) {
  const listeners = {};
  const shown = (some) => ({
    a: Object.fromEntries(some.map((id) => [id, { s: "on", a: {}, c: "", lc: 1 }])),
  });
  Object.assign(session, {
    ended: new Promise(() => {}),
    async subscribe({ type, event_type = type }, listener) {
      listeners[event_type] = listener;
      if (type === "subscribe_entities") listener(shown(ids));
    },
  });
  const reports = { describe() {}, observe() {}, remove() {} };
  const memory = { habitsOf: () => ({}), overrule: (_, trusts) => trusts, keepClearTopics() {} };
  const { knowledge } = await openMirror(session, reports, readIntegrations(), new Map(), memory);
  return {
    entryOf: knowledge.registry.entryOf,
    changed: (data) =>
      listeners.entity_registry_updated({ data, origin: "LOCAL", context: { id: "a", user_id: null } }),
    comeBack(id) {
      for (const update of [{ r: [id] }, shown([id])]) listeners.subscribe_entities(update);
    },
  };
}

test("P5: an id that is given up while its entry is fetched does not keep that identity", async () => {
  const { house, session } = await open();
  const { entryOf, changed } = await mirrored(session, "light.a");
  const { ask } = session;
  session.ask = async (message) => {
    const answer = await ask(message);
    if (message.entity_ids && house.entries[0].entity_id === "light.a") {
      Object.assign(house.entries[0], { entity_id: "light.new", name: "New" });
      changed({ action: "update", entity_id: "light.new", old_entity_id: "light.a" });
    }
    return answer;
  };
  changed({ action: "update", entity_id: "light.a" });
  await expect.poll(() => entryOf("light.new")?.name, { timeout: 10_000 }).toBe("New");
  expect(entryOf("light.a")).toBeUndefined();
});

test("an entity in no registry that comes back from another integration is known as that one's", async () => {
  const { house, session } = await open();
  house.sources["light.yaml"] = { domain: "rest" };
  const { entryOf, comeBack } = await mirrored(session, "light.yaml");
  house.sources["light.yaml"] = { domain: "template" };
  comeBack("light.yaml");
  await expect.poll(() => entryOf("light.yaml")?.platform, { timeout: 10_000 }).toBe("template");
});
