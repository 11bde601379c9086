import { createBuckets } from "../gate/buckets.ts";
import type { Attestor, Call, Clock, Order, Reports, Sending } from "../ports.ts";
import { createAges, type Noted } from "./ages.ts";
import { isKnown, type Observation, type Reading, type Route, type Value } from "./device.ts";

const READS_PER_MINUTE = 120;

export interface Connection {
  readonly name: string;
  connected: boolean;
  /** Why it is away, once it has been tried. */
  detail: string | null;
}

interface Source {
  readonly connection: Connection;
  readonly attestor: Attestor;
  /** When it last connected. */
  since: number;
  watching: boolean;
}

export interface DirectoryEvents {
  read(route: Route, reading: Reading, before: Reading | undefined): void;
  called(route: Route, call: Call): void;
  described(route: Route): void;
  removed(route: Route): void;
  connectionChanged(): void;
}

export type Directory = ReturnType<typeof createDirectory>;

/** Every route, its last reading, and the attestor behind it. Readings live here and nowhere on disk. */
export function createDirectory(clock: Clock, noted: Noted, on: DirectoryEvents) {
  const ages = createAges(clock, noted);
  const sources: Source[] = [];
  const listed = new Map<string, { route: Route; source: Source; reading?: Reading }>();
  const byIdentity = new Map<string, Set<string>>();
  const reads = createBuckets(clock);

  function observe(id: string, observation: Observation): void {
    const entry = listed.get(id);
    if (!entry) return;
    const guessed = observation.basis === "stale" || (entry.route.echoes && observation.basis !== "read");
    const before = entry.reading;
    entry.reading = {
      value: observation.value,
      basis: observation.basis,
      at: ages.note(entry.route, observation, before?.basis !== "stale" && isKnown(before?.value)),
      source: id,
      provenance: guessed ? "believed" : "attested",
    };
    on.read(entry.route, entry.reading, before);
  }

  function unlist(route: Route): void {
    const ids = byIdentity.get(route.identity);
    ids?.delete(route.id);
    if (ids?.size === 0) byIdentity.delete(route.identity);
  }

  function attach(name: string, attestor: Attestor): Reports {
    const connection: Connection = { name, connected: false, detail: null };
    const source = { connection, attestor, since: 0, watching: false };
    sources.push(source);
    return {
      observe,
      describe(route) {
        const before = listed.get(route.id);
        if (before) unlist(before.route);
        listed.set(route.id, { route, source, reading: before?.reading });
        byIdentity.set(route.identity, (byIdentity.get(route.identity) ?? new Set<string>()).add(route.id));
        on.described(route);
      },
      remove(id) {
        const route = listed.get(id)?.route;
        if (!route) return;
        listed.delete(id);
        unlist(route);
        on.removed(route);
      },
      confirmedPin: () => undefined,
      isIgnored: () => false,
      repeated(id, at) {
        const entry = listed.get(id);
        ages.repeated(id, at);
        if (entry?.reading && at > entry.reading.at) entry.reading = { ...entry.reading, at };
      },
      called(call) {
        const route = listed.get(call.route)?.route;
        if (route) on.called(route, call);
      },
      watching() {
        source.watching = true;
        on.connectionChanged();
      },
      connected() {
        Object.assign(connection, { connected: true, detail: null });
        source.since = clock.now();
        on.connectionChanged();
      },
      away(why) {
        if (connection.detail === why) return;
        Object.assign(connection, { connected: false, detail: why });
        source.watching = false;
        // Anything may happen while nobody is looking.
        for (const entry of listed.values()) {
          if (entry.source !== source || !entry.reading) continue;
          entry.reading = { ...entry.reading, basis: "stale", provenance: "believed" };
        }
        on.connectionChanged();
      },
    };
  }

  /** Asks for the best reading that the gateway's budget allows, and says whom it asked. Half is kept for commands. */
  function read(id: string, purpose: "command" | "query" | "watch"): "device" | "controller" | undefined {
    const entry = listed.get(id);
    if (!entry?.source.connection.connected) return undefined;
    const { readable, sleeps, standing, gateway } = entry.route;
    const budget = { key: gateway?.id ?? id, perMinute: gateway?.readsPerMinute ?? READS_PER_MINUTE };
    const half = { key: `queries ${budget.key}`, perMinute: budget.perMinute / 2 };
    const charges = purpose === "query" ? [budget, half] : [budget];
    const from =
      readable && !sleeps && purpose !== "watch" && reads.take(charges)
        ? "device"
        : standing
          ? "controller"
          : undefined;
    if (from) entry.source.attestor.read(id, from);
    return from;
  }

  return {
    attach,
    ages,
    read,
    route: (id: string) => listed.get(id)?.route,
    routes: () => Array.from(listed.values(), (entry) => entry.route),
    /** All the ways to the device that this route leads to, itself included. */
    siblings: (route: Route) =>
      [...(byIdentity.get(route.identity) ?? [])].flatMap((id) => listed.get(id)?.route ?? []),
    reading: (id: string) => listed.get(id)?.reading,
    value: (id: string): Value => listed.get(id)?.reading?.value ?? { state: "unknown" },
    connection: (id: string): Readonly<Connection> | undefined => listed.get(id)?.source.connection,
    connections: (): Connection[] => sources.map(({ connection }) => ({ ...connection })),
    connectedSince: (id: string) => listed.get(id)?.source.since ?? 0,
    isWatching: () => sources.some(({ watching }) => watching),
    send(order: Order, sending: Sending): void {
      const source = listed.get(order.route)?.source;
      if (source) source.attestor.send(order, sending);
      else sending.done({ result: "rejected", detail: "the device is gone" });
    },
  };
}
