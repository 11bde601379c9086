/** How the bridge's devices and groups are described to the kernel. */

import { own } from "../../lib/json.ts";
import type { Gateway, Route } from "../../model/device.ts";
import type { Control, Device, Group, Settings } from "./messages.ts";
import { controlled, type Part, partsOf } from "./parts/parts.ts";

/** A command that is echoed takes one read, and a whole house may be switched at once. */
const GATEWAY: Gateway = { id: "z2m", atOnce: 8, gapMs: 0, busyWhileMoving: false, readsPerMinute: 600 };

/** All that is kept of an entry in `bridge/devices`. */
export interface Unit {
  readonly ieee: string;
  readonly name: string;
  readonly onBattery: boolean;
  readonly parts: readonly Part[];
  /** By number. Older versions give no names. */
  readonly endpoints: Device["endpoints"];
}

export interface Described {
  readonly route: Route;
  readonly part: Part;
}

export const unitOf = (device: Device): Unit => ({
  ieee: device.ieee_address,
  name: device.friendly_name ?? device.ieee_address,
  onBattery: device.type === "EndDevice" && !/mains|dc source/i.test(device.power_source ?? ""),
  parts: partsOf(device),
  endpoints: device.endpoints,
});

const idOf = ({ ieee, parts }: Unit, part: Part) =>
  part === parts[0] ? `z2m:${ieee}` : `z2m:${ieee}:${part.key.replace(/[^\w-]/g, "_")}`;

export const guessesForMembers = ({ id }: Group, settings: Settings | undefined): boolean =>
  own(settings?.groups ?? {}, String(id))?.optimistic !== false;

const SHARED = { exposed: true, around: ["broker"], gateway: GATEWAY } as const;

export function describeUnit(unit: Unit, settings: Settings | undefined, base: string): Described[] {
  const { ieee, parts } = unit;
  const isNamed = unit.name !== ieee;
  const optimistic =
    own(settings?.devices ?? {}, ieee)?.optimistic ?? settings?.device_options.optimistic ?? true;

  return parts.map((part, index) => {
    const id = idOf(unit, part);
    const inFull = `${unit.name} ${part.label}`;
    const name = index === 0 ? unit.name : inFull;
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
      unit: ieee,
      unitName: unit.name,
      knownAs: part.objectId ? [`mqtt:${ieee}_${part.objectId}_${base}`] : [],
      readOnly: !part.control,
      grade: part.reports ? (echoes ? "controller" : "device") : undefined,
      echoes,
      echoesLate: echoes,
      echoSwitch: part.echoed,
      readable: part.readable,
      // A lock or a valve on a battery listens for commands, and so for reads. A sensor does not.
      sleeps: unit.onBattery && !(part.readable && part.control),
    };
    return { route, part };
  });
}

/** What a command to this endpoint moves, or nothing if there is no telling. */
function partsAt({ parts, endpoints = {} }: Unit, number: number): Part[] | undefined {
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
function together(type: Control["type"], controls: readonly Control[]): Part | undefined {
  const features = controls.flatMap((control) => (control.type === type ? control.features : []));
  const byName = new Map(features.map((feature) => [feature.name, { ...feature, property: feature.name }]));
  return controlled({ type, features: [...byName.values()] });
}

export function describeGroup(
  group: Group,
  units: ReadonlyMap<string, Unit>,
  base: string,
): (Described & { readonly members: readonly string[] }) | undefined {
  const reached = group.members.flatMap(({ ieee_address, endpoint }) => {
    const unit = units.get(ieee_address);
    return unit ? { unit, parts: partsAt(unit, endpoint) } : [];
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
    knownAs: [`mqtt:${group.id}_${kind}_${base}`],
    contents: { type: "group", members },
    // The gate must know all that a command can move, and the bridge takes "on" for "open" in a mixed group.
    readOnly: kinds.size > 1 || reached.some(({ parts }) => !parts),
  };
  return { route, part, members };
}
