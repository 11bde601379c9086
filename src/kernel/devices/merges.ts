/** Which routes lead to one device (P3). A controller's registry or an owner says so, never the device itself. */
import { isDeepStrictEqual } from "node:util";
import type { Route } from "../../model/device.ts";

/** What a merged route takes from the one that it is merged into. */
type Host = Pick<Route, "id" | "identity" | "kind" | "deviceClass" | "exposed" | "whereabouts">;

/** By route. It keeps a device's queue and risk while its controller is disconnected, or has its entity disabled. */
export type NotedMerges = Readonly<Record<string, Host>>;

interface Needs {
  readonly noted: NotedMerges;
  route(id: string): Route | undefined;
  /** The route that an owner has merged this one into. */
  ownersWord(id: string): string | undefined;
  isConfirmed(route: Route): boolean;
  changed(): void;
}

function createIndex(keysOf: (route: Route) => readonly string[] | undefined) {
  const byKey = new Map<string, Route[]>();
  return {
    of: (key: string) => byKey.get(key) ?? [],
    replace(before: Route | undefined, after: Route | undefined): void {
      for (const key of (before && keysOf(before)) ?? []) {
        const others = byKey.get(key)?.filter(({ id }) => id !== before?.id) ?? [];
        if (others.length > 0) byKey.set(key, others);
        else byKey.delete(key);
      }
      for (const key of (after && keysOf(after)) ?? [])
        byKey.set(key, [...(byKey.get(key) ?? []), after as Route]);
    },
  };
}

export function createMerges({ noted, route: listed, ownersWord, isConfirmed, changed }: Needs) {
  const knowers = createIndex(({ knows }) => knows);
  const claimants = createIndex(({ knownAs }) => knownAs);
  const hosts = new Map(Object.entries(noted));

  /** One address can hold four zones, and then nothing says which entity is which. An MQTT id names one, of any kind. */
  function byRegistry(route: Route): Route | undefined {
    for (const key of isConfirmed(route) ? (route.knownAs ?? []) : []) {
      const isAlike = ({ kind }: Route) => kind === route.kind || (/^mqtt:/.test(key) && !knowers.of(key)[1]);
      const [knower, ...others] = knowers.of(key).filter(isAlike);
      if (knower && others.length === 0 && claimants.of(key).filter(isAlike).filter(isConfirmed).length === 1)
        return knower;
    }
    return undefined;
  }

  function hostOf(route: Route): Host | undefined {
    const word = ownersWord(route.id);
    const host = word === undefined ? byRegistry(route) : listed(word);
    if (host) {
      const { id, identity, kind, deviceClass, exposed, whereabouts } = host;
      return { id, identity, kind, deviceClass, exposed, whereabouts };
    }
    const known = hosts.get(route.id);
    const isAwaited = word === undefined ? route.knownAs && isConfirmed(route) : known?.id === word;
    return isAwaited && known && !listed(known.id) ? known : undefined;
  }

  return {
    toNote: (): NotedMerges => Object.fromEntries(hosts),

    /** Takes note of a description, and returns the other routes whose merge it may change. */
    described(before: Route | undefined, after: Route | undefined): string[] {
      knowers.replace(before, after);
      claimants.replace(before, after);
      const keys = [before, after].flatMap((one) => [...(one?.knows ?? []), ...(one?.knownAs ?? [])]);
      return [...new Set(keys.flatMap(claimants.of).map(({ id }) => id))];
    },

    /** Whether a registry has this device, and no other host claims it. A hardware address there must be the same. */
    isKnown: ({ knownAs = [], pin = "" }: Route): boolean =>
      knownAs
        .filter((key) => claimants.of(key).every((claimant) => claimant.pin === pin))
        .flatMap(knowers.of)
        .some(({ knows = [] }) => {
          const addresses = knows.filter((key) => key.startsWith("mac:"));
          return addresses.length === 0 || !pin.startsWith("mac:") || addresses.includes(pin);
        }),

    /** The route as the kernel treats it. */
    merged(route: Route): Route {
      const host = hostOf(route);
      if (!isDeepStrictEqual(host, hosts.get(route.id))) {
        if (host) hosts.set(route.id, host);
        else hosts.delete(route.id);
        changed();
      }
      if (!host) return route;
      const { id, identity, kind, exposed, whereabouts } = host;
      const deviceClass = (kind === route.kind && host.deviceClass) || route.deviceClass;
      return { ...route, identity, deviceClass, exposed, whereabouts, sameAs: { id, kind } };
    },
  };
}
