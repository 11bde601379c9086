/** Home Assistant's registries: what each entity is called, where it is, and what is behind it. */
import { z } from "zod";
import { HaError, type Session } from "../../links/home-assistant.ts";

export const REGISTRY_EVENTS = ["entity", "device", "area", "floor", "label"].map(
  (name) => `${name}_registry_updated`,
);

const ENTRIES_PER_REQUEST = 200;
const PAIR_TYPES = ["upnp", "ipp", "mac", "mqtt"];

const id = z.string().nullish();
/** A null among the aliases stands for the entity's own name. */
const names = z
  .array(z.string().nullable())
  .nullish()
  .transform((list) => (list ?? []).filter((name) => name !== null));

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
  original_device_class: id,
  options: z
    .object({ switch_as_x: z.object({ entity_id: z.string() }).optional() })
    .optional()
    .catch(undefined),
});
const displaySchema = z.object({ entities: z.array(z.object({ ei: z.string() })) });
const entriesSchema = z.record(z.string(), entity.nullable());
const sourcesSchema = z.record(z.string(), z.object({ domain: z.string() })).default({});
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
  const { ask } = session;
  const ifAllowed = (type: string) => askIfAllowed(session, type);
  const list = async <T>(name: string, schema: z.ZodType<T>, key: (item: T) => string) => {
    const items = z.array(schema).parse((await ifAllowed(`config/${name}_registry/list`)) ?? []);
    return new Map(items.map((item) => [key(item), item]));
  };

  const [listed, devices, areas, floors, labels, exposed, sources, manifests] = await Promise.all([
    ifAllowed("config/entity_registry/list_for_display"),
    list("device", device, (item) => item.id),
    list("area", area, (item) => item.area_id),
    list("floor", floor, (item) => item.floor_id),
    list("label", label, (item) => item.label_id),
    fetchExposed(session),
    ifAllowed("entity/source"),
    ifAllowed("manifest/list"),
  ]);
  // Only the full entries have aliases. They are large, so a big house's are not all held as JSON at once.
  const ids =
    displaySchema
      .optional()
      .parse(listed)
      ?.entities.map(({ ei }) => ei) ?? [];
  const entities = new Map<string, z.infer<typeof entity>>();
  for (let from = 0; from < ids.length; from += ENTRIES_PER_REQUEST) {
    const entity_ids = ids.slice(from, from + ENTRIES_PER_REQUEST);
    for (const item of Object.values(
      entriesSchema.parse(await ask({ type: "config/entity_registry/get_entries", entity_ids })),
    )) {
      if (item) entities.set(item.entity_id, item);
    }
  }
  // An entity with no unique id is in no registry, but has an integration all the same.
  for (const [entity_id, { domain: platform }] of Object.entries(sourcesSchema.parse(sources))) {
    if (!entities.has(entity_id)) entities.set(entity_id, entity.parse({ entity_id, platform }));
  }
  const onBattery = new Set(
    [...entities.values()]
      .filter((item) => item.original_device_class === "battery")
      .map((item) => item.device_id),
  );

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
      entry: entry && { ...entry, ofZigbee2mqtt: isOfZigbee2mqtt(entry, own) },
      area: inArea && { id: inArea.area_id, name: inArea.name, aliases: inArea.aliases },
      floor: onFloor && { id: onFloor.floor_id, name: onFloor.name, aliases: onFloor.aliases },
      labels: [...labelIds].map((key) => ({ id: key, name: labels.get(key)?.name ?? key })),
      // A floor's name counts as typed by a person, since an integration can suggest an area but not a floor.
      typed: [entry?.name, own?.name_by_user, onFloor?.name].flatMap((name) => name ?? []),
      unitName: own?.name_by_user ?? own?.name ?? undefined,
      knows: entry && keysOf(entry, own),
      exposed: exposed.has(entityId),
      onBattery: !!own && onBattery.has(own.id),
    };
  }

  const integrations = new Map(manifestsSchema.parse(manifests).map((one) => [one.domain, one]));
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

  return { lookUp, move, isCustom, behind, exposed };
}
