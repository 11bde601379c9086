/** Home Assistant's registries: what each entity is called, where it is, and what is behind it. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { extended, type Params } from "../../lib/json.ts";
import { inSlices } from "../../lib/paging.ts";
import { mapInTurns } from "../../lib/turns.ts";
import { HaError, type Session } from "../../links/home-assistant.ts";

export const REGISTRY_EVENTS = ["entity", "device", "area", "floor", "label"].map(
  (name) => `${name}_registry_updated`,
);

const ENTRIES_PER_REQUEST = 200;
const PAIR_TYPES = ["upnp", "ipp", "mac", "mqtt"];

/** Most lists are empty, and a house has thousands. */
const NONE: readonly never[] = [];
const orNone = <T>(list: readonly T[]): readonly T[] => (list.length > 0 ? list : NONE);

const id = z.string().nullish();
/** A null among the aliases stands for the entity's own name. */
const names = z
  .array(z.string().nullable())
  .nullish()
  .transform((list) => orNone((list ?? []).filter((name) => name !== null)));

/** Only those that a direct route or a bridge could be known by are kept. */
const pairs = z
  .array(z.array(z.unknown()))
  .catch([])
  .transform((all) =>
    all.map((pair) => pair.map(String)).filter(([type]) => PAIR_TYPES.includes(type ?? "")),
  );

const entity = z.object({
  entity_id: z.string(),
  id,
  /** Set if a person has renamed it. */
  name: id,
  platform: z.string(),
  unique_id: z.unknown().optional(),
  config_entry_id: id,
  device_id: id,
  area_id: id,
  labels: names,
  aliases: names,
  entity_category: id,
  hidden_by: id,
  disabled_by: id,
  original_device_class: id,
  options: z
    .object({ switch_as_x: z.object({ entity_id: z.string() }).optional() })
    .optional()
    .catch(undefined),
});
const displaySchema = z.object({ entities: z.array(z.object({ ei: z.string() })) });
const entriesSchema = z.record(z.string(), entity.nullable());
const sourceSchema = z.object({ domain: z.string() });
const manifestsSchema = z
  .array(z.object({ domain: z.string(), name: id, is_built_in: z.boolean().optional() }))
  .default([]);
const device = z.object({
  id: z.string(),
  name: id,
  name_by_user: id,
  area_id: id,
  parent_device_id: id,
  via_device_id: id,
  connections: pairs,
  identifiers: pairs,
  labels: names,
});
const area = z.object({ area_id: z.string(), name: z.string(), floor_id: id, aliases: names, labels: names });
const floor = z.object({ floor_id: z.string(), name: z.string(), aliases: names });
const label = z.object({ label_id: z.string(), name: z.string() });
const exposure = z.object({
  exposed_entities: z.record(z.string(), z.object({ conversation: z.boolean().optional() })),
});

export type HaRegistry = Awaited<ReturnType<typeof fetchRegistry>>;

/** What events have said to be out of date. Areas, floors, labels and exposure are small, and always fetched. */
export interface Outdated {
  readonly entities: Set<string>;
  devices: boolean;
}

/** The keys that have come, gone or changed. */
const changedIn = <T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>) =>
  mapInTurns(new Set([...before.keys(), ...after.keys()]), (key) =>
    isDeepStrictEqual(before.get(key), after.get(key)) ? [] : [key],
  ).then((keys) => keys.flat());

/** What the registry says an entity is, spelt as the direct routes to it spell that. */
function keysOf(
  entry: z.infer<typeof entity>,
  own: z.infer<typeof device> | undefined,
): string[] | undefined {
  if (entry.platform === "mqtt") return entry.id ? [`mqtt:${entry.unique_id}`] : undefined;
  const keys = [...(own?.connections ?? []), ...(own?.identifiers ?? [])].map(([type, key = ""]) =>
    `${type}:${key.replace(/^(urn:)?uuid:/i, "")}`.toLowerCase(),
  );
  return keys.some((key) => !/^(mac|mqtt):/.test(key)) ? keys : undefined;
}

/** An owner may have the bridge give an entity any unique id, or its device any identifier, but hardly both. */
const isOfZigbee2mqtt = (
  { platform, unique_id }: z.infer<typeof entity>,
  own: z.infer<typeof device> | undefined,
) =>
  platform === "mqtt" &&
  (/^0x[\da-f]{16}_|_zigbee2mqtt$/.test(String(unique_id)) ||
    !!own?.identifiers.some(([, key]) => key?.startsWith("zigbee2mqtt_")));

/** An older Home Assistant may lack the command, and a user who is no administrator the right to it. */
const askIfAllowed = ({ ask }: Session, type: string) =>
  ask({ type }).catch((error) => (error instanceof HaError ? undefined : Promise.reject(error)));

/** The entities that are exposed to Assist. Those exposed by default are listed only once its agent has looked at them. */
export async function fetchExposed(session: Session): Promise<Set<string>> {
  const listed = exposure.optional().parse(await askIfAllowed(session, "homeassistant/expose_entity/list"));
  const entries = Object.entries(listed?.exposed_entities ?? {});
  return new Set(entries.flatMap(([entityId, { conversation }]) => (conversation ? entityId : [])));
}

export async function fetchRegistry(session: Session) {
  const ifAllowed = (type: string) => askIfAllowed(session, type);
  async function list<T>(name: string, schema: z.ZodType<T>, key: (item: T) => string) {
    const listed = z.array(z.unknown()).parse((await ifAllowed(`config/${name}_registry/list`)) ?? []);
    const items = await mapInTurns(listed, (item) => schema.parse(item));
    return new Map(items.map((item) => [key(item), item]));
  }
  const fetchDevices = () => list("device", device, (item) => item.id);
  const fetchPlaces = () =>
    Promise.all([
      list("area", area, (item) => item.area_id),
      list("floor", floor, (item) => item.floor_id),
      list("label", label, (item) => item.label_id),
    ]);
  const fetchIntegrations = async () =>
    new Map(manifestsSchema.parse(await ifAllowed("manifest/list")).map((one) => [one.domain, one]));

  const entities = new Map<string, z.infer<typeof entity>>();

  /** Only the full entries have aliases. They are large, so a big house's are not all held as JSON at once. */
  async function fetchEntries(ids: readonly string[]): Promise<void> {
    for (const entity_ids of inSlices(ids, ENTRIES_PER_REQUEST)) {
      const answer = await session.ask({ type: "config/entity_registry/get_entries", entity_ids });
      const items = entriesSchema.parse(answer);
      for (const id of entity_ids) entities.delete(id);
      for (const item of Object.values(items))
        if (item && !item.disabled_by) entities.set(item.entity_id, item);
    }
  }

  /** An entity with no unique id is in no registry, but has an integration all the same. */
  async function fetchSources(ids?: readonly string[]): Promise<void> {
    const sources: Params = Object(await ifAllowed("entity/source"));
    for (const entity_id of ids ?? Object.keys(sources)) {
      const platform = !entities.has(entity_id) && sourceSchema.safeParse(sources[entity_id]).data?.domain;
      if (platform) entities.set(entity_id, entity.parse({ entity_id, platform }));
    }
  }

  function findOnBattery() {
    const found = new Set<string | null | undefined>();
    for (const item of entities.values())
      if (item.original_device_class === "battery") found.add(item.device_id);
    return found;
  }

  const idsIn = (listed: unknown) =>
    displaySchema
      .optional()
      .parse(listed)
      ?.entities.map(({ ei }) => ei);
  let [registered, devices, [areas, floors, labels], exposed, integrations] = await Promise.all([
    ifAllowed("config/entity_registry/list_for_display").then(idsIn),
    fetchDevices(),
    fetchPlaces(),
    fetchExposed(session),
    fetchIntegrations(),
  ]);
  const hasEntries = !!registered;
  await fetchEntries(registered ?? []);
  registered = undefined;
  await fetchSources();
  let onBattery = findOnBattery();

  /** Fetches what is out of date, and returns a test for the entities that it may say something new of. */
  async function refresh(outdated: Outdated): Promise<(entityId: string) => boolean> {
    const before = { devices, places: [areas, floors, labels], exposed, onBattery };
    if (outdated.devices) devices = await fetchDevices();
    [areas, floors, labels] = await fetchPlaces();
    exposed = await fetchExposed(session);
    const ids = [...outdated.entities];
    if (ids.length > 0) integrations = await fetchIntegrations();
    if (hasEntries) await fetchEntries(ids);
    const unregistered = ids.filter((id) => !entities.has(id));
    if (unregistered.length > 0) await fetchSources(unregistered);
    onBattery = findOnBattery();

    if (!isDeepStrictEqual(before.places, [areas, floors, labels])) return () => true;
    const changed = new Set(outdated.devices ? await changedIn(before.devices, devices) : []);
    return (entityId) => {
      const own = entities.get(entityId)?.device_id ?? "";
      return (
        outdated.entities.has(entityId) ||
        before.exposed.has(entityId) !== exposed.has(entityId) ||
        before.onBattery.has(own) !== onBattery.has(own) ||
        changed.has(own) ||
        changed.has(devices.get(own)?.parent_device_id ?? "")
      );
    };
  }

  /** An entity is where its device is, unless it says otherwise, and has the labels of both and of its area. */
  function lookUp(entityId: string) {
    const entry = entities.get(entityId);
    const own = devices.get(entry?.device_id ?? "");
    const inArea = areas.get(
      entry?.area_id ?? own?.area_id ?? devices.get(own?.parent_device_id ?? "")?.area_id ?? "",
    );
    const onFloor = floors.get(inArea?.floor_id ?? "");
    const labelIds = new Set([entry, own, inArea].flatMap((item) => item?.labels ?? []));
    return {
      entry: entry && extended(entry, { ofZigbee2mqtt: isOfZigbee2mqtt(entry, own) }),
      area: inArea && { id: inArea.area_id, name: inArea.name, aliases: inArea.aliases },
      floor: onFloor && { id: onFloor.floor_id, name: onFloor.name, aliases: onFloor.aliases },
      labels: orNone([...labelIds].map((key) => ({ id: key, name: labels.get(key)?.name ?? key }))),
      // A floor's name counts as typed by a person, since an integration can suggest an area but not a floor.
      typed: orNone([entry?.name, own?.name_by_user, onFloor?.name].flatMap((name) => name ?? [])),
      unitName: own?.name_by_user ?? own?.name ?? undefined,
      knows: entry && keysOf(entry, own),
      exposed: exposed.has(entityId),
      onBattery: !!own && onBattery.has(own.id),
    };
  }

  const isCustom = (entityId: string) =>
    integrations.get(entities.get(entityId)?.platform ?? "")?.is_built_in === false;

  /** An entity's device, and what that hangs on: any bridge that it names, and then its integration's connection. */
  function behind(entityId: string) {
    const entry = entities.get(entityId);
    if (!entry) return { device: entityId, gateways: [] };
    const own = devices.get(entry.device_id ?? "");
    const name = integrations.get(entry.platform)?.name ?? entry.platform;
    const bridge = own?.via_device_id && {
      key: own.via_device_id,
      name: isOfZigbee2mqtt(entry, own) ? "Zigbee2MQTT" : name,
    };
    return {
      device: own?.parent_device_id ?? own?.id ?? entityId,
      gateways: [...(bridge ? [bridge] : []), { key: entry.config_entry_id ?? entry.platform, name }],
    };
  }

  /** With no new id, the entity has been removed. */
  function move(from: string, to: string | undefined): void {
    const [entry, isExposed] = [entities.get(from), exposed.delete(from)];
    entities.delete(from);
    if (to && entry) entities.set(to, { ...entry, entity_id: to });
    if (to && isExposed) exposed.add(to);
  }

  return {
    entryOf: (id: string) => entities.get(id),
    lookUp,
    move,
    isCustom,
    behind,
    refresh,
    exposed: () => exposed,
  };
}
