/** How the bridge's devices and groups are described to the kernel. */

import { own } from "../../lib/json.ts";
import type { Gateway, Route } from "../../model/device.ts";
import type { BridgeDevice, BridgeSettings, Control, Group } from "./messages.ts";
import { controlled, type DevicePart, partsOf } from "./parts/parts.ts";

/** A command that is echoed takes one read, and a whole house may be switched at once. */
const GATEWAY: Gateway = { id: "z2m", atOnce: 8, gapMs: 0, busyWhileMoving: false, readsPerMinute: 600 };

/** All that is kept of an entry in `bridge/devices`. */
export interface ZigbeeDevice {
  readonly ieee: string;
  readonly name: string;
  readonly onBattery: boolean;
  readonly parts: readonly DevicePart[];
  /** By number. Older versions give no names. */
  readonly endpoints: BridgeDevice["endpoints"];
}

export interface DescribedPart {
  readonly route: Route;
  readonly part: DevicePart;
}

export const zigbeeDeviceOf = (device: BridgeDevice): ZigbeeDevice => ({
  ieee: device.ieee_address,
  name: device.friendly_name ?? device.ieee_address,
  onBattery: device.type === "EndDevice" && !/mains|dc source/i.test(device.power_source ?? ""),
  parts: partsOf(device),
  endpoints: device.endpoints,
});

const idOf = ({ ieee, parts }: ZigbeeDevice, part: DevicePart) =>
  part === parts[0] ? `z2m:${ieee}` : `z2m:${ieee}:${part.key.replace(/[^\w-]/g, "_")}`;

export const guessesForMembers = ({ id }: Group, settings: BridgeSettings | undefined): boolean =>
  own(settings?.groups ?? {}, String(id))?.optimistic !== false;

/** The unique id that the bridge gives the entity in Home Assistant. */
function entityKey(id: string, objectId: string, base: string, settings: BridgeSettings | undefined): string {
  const options = own(settings?.devices ?? {}, id) ?? own(settings?.groups ?? {}, id);
  const overrides =
    options?.homeassistant ??
    (id.startsWith("0x") ? settings?.device_options.homeassistant : undefined) ??
    {};
  const given = own(overrides, objectId)?.object_id ?? objectId;
  return `mqtt:${own(overrides, given)?.unique_id ?? `${id}_${given}_${base}`}`;
}

const SHARED = { exposed: true, around: ["broker"], gateway: GATEWAY } as const;

export function describeDevice(
  device: ZigbeeDevice,
  settings: BridgeSettings | undefined,
  base: string,
): DescribedPart[] {
  const { ieee, parts } = device;
  const isNamed = device.name !== ieee;
  const optimistic =
    own(settings?.devices ?? {}, ieee)?.optimistic ?? settings?.device_options.optimistic ?? true;

  return parts.map((part, index) => {
    const id = idOf(device, part);
    const inFull = `${device.name} ${part.label}`;
    const name = index === 0 ? device.name : inFull;
    const echoes = part.echoed && optimistic;
    const route: Route = {
      ...SHARED,
      id,
      identity: id,
      name,
      typed: isNamed ? [name] : [],
      aliases: index === 0 && isNamed && part.control?.endpoint ? [inFull] : [],
      kind: part.kind,
      deviceClass: part.deviceClass,
      auxiliary: part.deviceClass === "battery",
      unit: ieee,
      unitName: device.name,
      knownAs: part.objectId ? [entityKey(ieee, part.objectId, base, settings)] : [],
      readOnly: !part.control,
      grade: part.reports ? (echoes ? "controller" : "device") : undefined,
      echoes,
      echoesLate: echoes,
      echoSwitch: part.echoed,
      readable: part.readable,
      // A lock or a valve on a battery listens for commands, and so for reads. A sensor does not.
      sleeps: device.onBattery && !(part.readable && part.control),
    };
    return { route, part };
  });
}

/** What a command to this endpoint moves, or nothing if there is no telling. */
function partsAt({ parts, endpoints = {} }: ZigbeeDevice, number: number): DevicePart[] | undefined {
  const controls = parts.filter(({ control }) => control);
  const names = controls.map(({ control }) => control?.endpoint);
  if (names.every((name) => name === undefined)) return controls;
  const numbered = names.every((name) => own(endpoints, name?.replace(/^l/, "") ?? ""));
  const given = own(endpoints, String(number))?.name;
  const candidates = given ? [given] : numbered ? [`l${number}`, String(number)] : [];
  const found = controls.filter(({ control }) => candidates.includes(control?.endpoint ?? "default"));
  return found.length > 0 ? found : undefined;
}

/** A group takes whatever any of its members does, under the properties' plain names. */
function together(type: Control["type"], controls: readonly Control[]): DevicePart | undefined {
  const features = controls.flatMap((control) => (control.type === type ? control.features : []));
  const byName = new Map(features.map((feature) => [feature.name, { ...feature, property: feature.name }]));
  return controlled({ type, features: [...byName.values()] });
}

export function describeGroup(
  group: Group,
  devices: ReadonlyMap<string, ZigbeeDevice>,
  settings: BridgeSettings | undefined,
  base: string,
): (DescribedPart & { readonly members: readonly string[] }) | undefined {
  const reached = group.members.flatMap(({ ieee_address, endpoint }) => {
    const device = devices.get(ieee_address);
    return device ? { unit: device, parts: partsAt(device, endpoint) } : [];
  });
  const members = [
    ...new Set(reached.flatMap(({ unit, parts = [] }) => parts.map((part) => idOf(unit, part)))),
  ];
  const controls = reached.flatMap(({ parts = [] }) => parts.flatMap(({ control }) => control ?? []));
  const kinds = new Set(controls.map(({ type }) => type));
  if (kinds.has("light")) kinds.delete("switch");
  const [kind] = kinds;
  const part = kind && together(kind, controls);
  if (!part) return undefined;

  const id = `z2m:group:${group.id}`;
  const name = group.friendly_name ?? String(group.id);
  const route: Route = {
    ...SHARED,
    id,
    identity: id,
    name,
    typed: name === String(group.id) ? [] : [name],
    kind,
    knownAs: [entityKey(String(group.id), kind, base, settings)],
    contents: { type: "group", members },
    // The gate must know all that a command can move, and the bridge takes "on" for "open" in a mixed group.
    readOnly: kinds.size > 1 || reached.some(({ parts }) => !parts),
  };
  return { route, part, members };
}
