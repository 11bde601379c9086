/** The bridge's devices and groups: keeps the kernel's list in step with them, and finds each by id or by name. */
import { isDeepStrictEqual } from "node:util";
import type { Params } from "../../lib/json.ts";
import type { Order, Reports } from "../../model/ports.ts";
import type { BridgeDevice, BridgeSettings, Group } from "./messages.ts";
import {
  type DescribedPart,
  describeDevice,
  describeGroup,
  guessesForMembers,
  type ZigbeeDevice,
  zigbeeDeviceOf,
} from "./routes.ts";
import { createTracker, type Tracker } from "./tracker.ts";

/** A device or a group, as the bridge addresses it. */
export interface BridgeTarget {
  /** The IEEE address, or the group's number. */
  readonly id: string;
  name: string;
  readonly tracker: Tracker;
  /** For a group, its members' routes. */
  members?: readonly string[];
  /** For a group: the bridge copies its commands into its members' states. */
  guesses?: boolean;
}

/** Names that cannot be used in a topic, or that the bridge would take for something else. */
const UNUSABLE = /[+#\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]|^bridge|\/[gs]et(\/|$)/u;

export type Publish = (topic: string, payload: Params) => boolean;
export type ZigbeeNetwork = ReturnType<typeof createZigbeeNetwork>;

export function createZigbeeNetwork(reports: Reports, base: string, publish: Publish) {
  let zigbeeDevices = new Map<string, ZigbeeDevice>();
  let groups: readonly Group[] = [];
  let settings: BridgeSettings | undefined;
  let entities = new Map<string, BridgeTarget>();
  /** Null for a name that two of them claim. */
  let byName = new Map<string, BridgeTarget | null>();
  let routes = new Map<string, DescribedPart & { readonly entity: BridgeTarget }>();

  const addressOf = (entity: BridgeTarget) =>
    UNUSABLE.test(entity.name) || byName.get(entity.name) !== entity ? entity.id : entity.name;

  function entityFor(id: string, name: string): BridgeTarget {
    const get = (property: string) => void publish(`${addressOf(entity)}/get`, { [property]: "" });
    const entity: BridgeTarget = entities.get(id) ?? { id, name, tracker: createTracker(reports, get) };
    return Object.assign(entity, { name });
  }

  function survey(): Map<BridgeTarget, DescribedPart[]> {
    const found = new Map<BridgeTarget, DescribedPart[]>();
    for (const device of zigbeeDevices.values())
      found.set(entityFor(device.ieee, device.name), describeDevice(device, settings, base));
    for (const group of groups) {
      const described = describeGroup(group, zigbeeDevices, settings, base);
      if (!described) continue;
      const entity = entityFor(String(group.id), described.route.name);
      Object.assign(entity, { members: described.members, guesses: guessesForMembers(group, settings) });
      found.set(entity, [described]);
    }
    return found;
  }

  function update(): void {
    const found = survey();
    const before = routes;
    [entities, byName, routes] = [new Map(), new Map(), new Map()];
    for (const [entity, all] of found) {
      entities.set(entity.id, entity);
      byName.set(entity.name, byName.has(entity.name) ? null : entity);
      for (const described of all) routes.set(described.route.id, { ...described, entity });
    }

    for (const id of before.keys()) if (!routes.has(id)) reports.remove(id);
    for (const [id, { route }] of routes)
      if (!isDeepStrictEqual(route, before.get(id)?.route)) reports.describe(route);
    const grouped = new Set(
      [...found.keys()].flatMap(({ guesses, members = [] }) => (guesses ? members : [])),
    );
    for (const [{ tracker }, all] of found) {
      tracker.list(all.map((described) => ({ ...described, grouped: grouped.has(described.route.id) })));
    }
  }

  return {
    setDevices(devices: readonly BridgeDevice[]): void {
      const active = devices.filter(({ type, disabled }) => type !== "Coordinator" && !disabled);
      zigbeeDevices = new Map(active.map((device) => [device.ieee_address, zigbeeDeviceOf(device)]));
      update();
    },
    setGroups(all: readonly Group[]): void {
      groups = [...new Map(all.map((group) => [group.id, group])).values()];
      update();
    },
    setSettings(all: BridgeSettings): void {
      if (isDeepStrictEqual(all, settings)) return;
      settings = all;
      update();
    },
    replaysAtStart: () => settings?.advanced?.cache_state_send_on_startup !== false,
    named: (name: string) => byName.get(name) ?? entities.get(name),
    find: (id: string) => routes.get(id),
    routes: () => [...routes.values()],
    entities: () => [...entities.values()],

    /** What to publish for an order. From here on, its answer is looked for. */
    prepare(order: Order): [topic: string, payload: Params] | undefined {
      const found = routes.get(order.route);
      const payload = found && !found.route.readOnly && found.part.encode(order);
      if (!payload) return undefined;
      const { members } = found.entity;
      for (const id of members ?? [order.route])
        routes.get(id)?.entity.tracker.sending(id, payload, !members);
      return [`${addressOf(found.entity)}/set`, payload];
    },
    /** Anyone's command to this entity, the hub's own included. */
    overhear({ guesses, tracker, members }: BridgeTarget, command: Params): void {
      if (!members) tracker.overheard(command);
      if (guesses) for (const id of members ?? []) routes.get(id)?.entity.tracker.expectGroupGuess(id);
    },
  };
}
