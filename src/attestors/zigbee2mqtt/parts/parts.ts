/** Splits a device into the functions that become its routes. */

import type { Params } from "../../../lib/json.ts";
import type { Value } from "../../../model/device.ts";
import type { Order } from "../../../model/ports.ts";
import type { BridgeDevice, Control, ExposedFeature } from "../messages.ts";
import { climate } from "./climate.ts";
import { cover } from "./cover.ts";
import { fan } from "./fan.ts";
import { light } from "./light.ts";
import { type Codec, can, defined, named } from "./part.ts";
import { battery, binarySensor, lastAction, sensor } from "./sensors.ts";
import { doorLock, relay } from "./switches.ts";

const MAX_PARTS = 64;
const CONTROLS = { light, switch: relay, cover, lock: doorLock, climate, fan };

interface Heading {
  readonly kind: string;
  /** Tells it from the device's other parts, in an id and in a name. */
  readonly key: string;
  readonly label: string;
  /** What the bridge calls it when it announces it to Home Assistant. */
  readonly objectId?: string;
  /** Set if it takes commands. */
  readonly control?: Control;
}

export interface DevicePart extends Heading {
  readonly deviceClass?: string;
  /** The properties that show its state, the main one first. */
  readonly shows: readonly string[];
  /** Those, and the others that its value depends on. */
  readonly watches: readonly string[];
  readonly reports: boolean;
  readonly readable: boolean;
  /** Unless the bridge is told otherwise, it publishes a command as if it were the state. */
  readonly echoed: boolean;
  value(state: Params): Value;
  encode(order: Order): Params | undefined;
}

function partOf(heading: Heading, codec: Codec): DevicePart {
  const features = codec.shows.flatMap((feature) => feature ?? []);
  const shows = features.map(({ property }) => property);
  return {
    ...heading,
    deviceClass: codec.deviceClass,
    shows,
    watches: [...shows, ...(codec.also ?? []).flatMap((property) => property ?? [])],
    reports: can(features[0], "published"),
    // Every property must be readable, or the bridge's guess for the one left out would count as an answer.
    readable: features.length > 0 && features.every((feature) => can(feature, "get")),
    echoed: !!heading.control && !codec.unechoed,
    value: (state) => ({ state: "unknown", ...defined({ ...codec.traits, ...codec.decode(state) }) }),
    encode(order) {
      const payload = defined(codec.encode?.(order) ?? {});
      return Object.keys(payload).length > 0 ? payload : undefined;
    },
  };
}

const spaced = (key: string) => key.replaceAll("_", " ");
const suffixed = (name: string, endpoint: string | undefined) => (endpoint ? `${name}_${endpoint}` : name);

export function controlled(control: Control, others: readonly ExposedFeature[] = []): DevicePart | undefined {
  const { type: kind, endpoint, features } = control;
  const codec = CONTROLS[kind](control, others);
  const key = endpoint ?? kind;
  const heading = { kind, key, label: spaced(key), objectId: suffixed(kind, endpoint) };
  const takesCommands = features.some((feature) => can(feature, "set"));
  return codec && partOf(takesCommands ? { ...heading, control } : heading, codec);
}

function measured(feature: ExposedFeature, codec: Codec | undefined): DevicePart | undefined {
  const { property: key, name, endpoint } = feature;
  const kind = codec?.traits?.unit_of_measurement ? "sensor" : "binary_sensor";
  return codec && partOf({ kind, key, label: spaced(key), objectId: suffixed(name, endpoint) }, codec);
}

/** Never empty. The first is the device's main function. */
export function partsOf({ definition }: BridgeDevice): DevicePart[] {
  const exposes = definition?.exposes ?? [];
  const features = exposes.flatMap((expose) => ("features" in expose ? [] : expose));
  const found = [
    ...exposes.flatMap((expose) => ("features" in expose && controlled(expose, features)) || []),
    ...features.flatMap((feature) => measured(feature, binarySensor(feature) ?? sensor(feature)) ?? []),
  ];
  // Asking a battery would only drain it.
  const batteries = features
    .flatMap((feature) => measured(feature, battery(feature)) ?? [])
    .map((part) => ({ ...part, readable: false }));
  if (found.length === 0)
    found.push(partOf({ kind: "sensor", key: "", label: "" }, lastAction(named(features, "action"))));

  const parts = new Map<string, DevicePart>();
  for (const part of [...found, ...batteries].slice(0, MAX_PARTS)) {
    if ([...parts.values()].some(({ objectId }) => objectId === part.objectId)) continue;
    // One endpoint may be both a cover and a switch.
    const key = (parts.has(part.key) && part.objectId) || part.key;
    if (!parts.has(key)) parts.set(key, { ...part, key, label: spaced(key) });
  }
  return [...parts.values()];
}
