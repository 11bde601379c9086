/** What a sentence can be about: the devices that are exposed to Assist, or opened to voice in the hub. */

import { isDeepStrictEqual } from "node:util";
import { isInPlaces } from "../../kernel/devices/members.ts";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { getOrInsert } from "../../lib/maps.ts";
import type { Route } from "../../model/device.ts";
import { mayRead, type Requester } from "../../model/roles.ts";
import type { Openings } from "../../model/settings.ts";

/** A device as a speaker knows it. */
export interface ExposedEntity
  extends Pick<Route, "id" | "name" | "kind" | "deviceClass" | "area" | "floor" | "unit"> {
  readonly aliases: readonly string[];
  /** What decides, with its kind, whether a guest or a child may know of it. */
  readonly privacy: Pick<Route, "exposed" | "whereabouts">;
  /** A command to its area or floor reaches it. */
  readonly inPlaces: boolean;
  /** It is a group or a setting, and would count twice or wrongly among "the lights". */
  readonly aside: boolean;
  /** Those of its names, and of its places' names, that a person typed or confirmed. No other may reach a planner. */
  readonly trusted: readonly string[];
}

export function createExposure({ directory, profiles, gate }: Host, openings: () => Openings) {
  const entities = new Map<string, ExposedEntity>();
  /** The same array is returned until something changes, so that callers can cache by its identity. */
  const lists = new Map<string, readonly ExposedEntity[]>();
  let known = { opened: new Set<string>(), names: new Set<string>() };

  function entityOf(route: Route): ExposedEntity {
    const { id, name, aliases = [], kind, deviceClass, area, floor, unit, typed = [] } = route;
    const places = [area, floor].flatMap((place) => place ?? []);
    const names = [name, ...places.map((place) => place.name)];
    return {
      ...{ id, name, aliases, kind, deviceClass, area, floor, unit },
      privacy: { exposed: route.exposed, whereabouts: route.whereabouts },
      inPlaces: isInPlaces(route, own(profiles, kind)),
      aside: !!route.auxiliary || route.contents?.type === "group",
      trusted: [
        ...names.filter((one) => typed.includes(one) || known.names.has(one)),
        ...[route, ...places].flatMap((one) => one.aliases ?? []),
      ],
    };
  }

  function removed({ id }: Route): void {
    if (entities.delete(id)) lists.clear();
  }

  function described(route: Route): void {
    // A merged route goes by the name of the device that it is merged into.
    const isOpen = (route.exposed && !route.sameAs) || known.opened.has(route.id);
    const entity = isOpen && gate.isConfirmed(route) && entityOf(route);
    if (!entity) removed(route);
    else if (!isDeepStrictEqual(entity, entities.get(route.id))) {
      entities.set(route.id, entity);
      lists.clear();
    }
  }

  function reconsider(): void {
    const { opened, names } = openings();
    known = { opened: new Set(opened), names: new Set(names) };
    directory.routes().forEach(described);
  }
  reconsider();

  return {
    described,
    removed,
    reconsider,
    of(who: Requester): readonly ExposedEntity[] {
      const isReadable = ({ id }: ExposedEntity) => {
        const route = directory.route(id);
        return route && mayRead(who, route);
      };
      return getOrInsert(lists, JSON.stringify([who.role, who.devices]), () =>
        [...entities.values()].filter(isReadable),
      );
    },
  };
}
