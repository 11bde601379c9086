/** What the bridge says of itself and its network, cut down to what the hub uses. */
import { z } from "zod";
import { isRecord, type Params } from "../../lib/json.ts";

export const MAX_DEVICES = 2000;
const MAX_GROUPS = 500;
const MAX_EXPOSES = 300;

/** Parses a list, and skips a bad entry instead of rejecting the whole list. */
const sifted = <T>(entry: z.ZodType<T>, most: number) =>
  z
    .array(z.unknown())
    .transform((all) => all.slice(0, most).flatMap((one) => entry.safeParse(one).data ?? []));
const maybe = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

const word = z.string().min(1).max(64);
const name = z.string().min(1).max(255);
const scalar = z.union([word, z.number(), z.boolean()]);
const ieee = z.string().regex(/^0x[0-9a-f]{1,16}$/i);

const feature = z.object({
  name: word,
  property: word,
  access: z.int(),
  label: maybe(word),
  endpoint: maybe(word),
  category: maybe(word),
  unit: maybe(word),
  value_on: maybe(scalar),
  value_off: maybe(scalar),
  value_min: maybe(z.number()),
  value_max: maybe(z.number()),
  value_step: maybe(z.number().positive()),
  values: maybe(sifted(word, 64)),
});
const control = z.object({
  type: z.enum(["light", "switch", "cover", "lock", "climate", "fan"]),
  endpoint: maybe(word),
  features: sifted(feature, 64),
});

const device = z.object({
  ieee_address: ieee,
  friendly_name: maybe(name),
  type: maybe(word),
  disabled: maybe(z.boolean()),
  power_source: maybe(word),
  endpoints: maybe(z.record(z.string(), z.object({ name: maybe(word) }))),
  definition: maybe(z.object({ exposes: sifted(z.union([control, feature]), MAX_EXPOSES) })),
});
const group = z.object({
  id: z.int().nonnegative(),
  friendly_name: maybe(name),
  members: sifted(z.object({ ieee_address: ieee, endpoint: z.int() }), MAX_DEVICES),
});

/** By an entity's own object id, what an owner has the bridge tell Home Assistant instead. */
const overrides = z.record(
  z.string(),
  z.object({ object_id: maybe(name), unique_id: maybe(name) }).catch({}),
);
const options = z.object({ optimistic: maybe(z.boolean()), homeassistant: maybe(overrides) }).catch({});
const info = z.object({
  config: z.object({
    advanced: maybe(z.object({ cache_state_send_on_startup: maybe(z.boolean()) })),
    device_options: options,
    devices: maybe(z.record(z.string(), options)),
    groups: maybe(z.record(z.string(), options)),
  }),
});
const response = z.object({ transaction: word, status: word, error: maybe(z.string()) });
const devices = sifted(device, MAX_DEVICES);
const groups = sifted(group, MAX_GROUPS);

export type ExposedFeature = z.infer<typeof feature>;
export type Control = z.infer<typeof control>;
export type BridgeDevice = z.infer<typeof device>;
export type Group = z.infer<typeof group>;
export type BridgeSettings = z.infer<typeof info>["config"];

function json(payload: Buffer): unknown {
  try {
    return JSON.parse(payload.toString());
  } catch {
    return undefined;
  }
}

export const parseDevices = (payload: Buffer) => devices.safeParse(json(payload)).data;
export const parseGroups = (payload: Buffer) => groups.safeParse(json(payload)).data;
export const parseSettings = (payload: Buffer) => info.safeParse(json(payload)).data?.config;
export const parseResponse = (payload: Buffer) => response.safeParse(json(payload)).data;

/** Nothing that the hub reads lies deeper than a colour's coordinates. */
const isShallow = (value: unknown) =>
  typeof value !== "object" || Object.values(value ?? {}).every((inner) => typeof inner !== "object");

/** A null is the bridge's filler for a property that it has never heard. */
export function parseState(payload: Buffer): Params | undefined {
  const state = json(payload);
  if (!isRecord(state)) return undefined;
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value !== null && isShallow(value)));
}

/** For the bridge's state and a device's availability, which older versions send as plain text. */
export function parseOnline(payload: Buffer): boolean | undefined {
  const said = parseState(payload)?.state ?? payload.toString().trim();
  return said === "online" || said === "offline" ? said === "online" : undefined;
}
