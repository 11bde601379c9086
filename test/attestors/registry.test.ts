/** After an event, only what it names is fetched, and all that follows from that is noticed. */
import { expect, test } from "vitest";
import { fetchRegistry } from "../../src/attestors/home-assistant/registry.ts";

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
