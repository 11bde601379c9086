import { isDeepStrictEqual } from "node:util";
import { createBuckets } from "../../lib/buckets.ts";
import { extended } from "../../lib/json.ts";
import {
  isKnown,
  type Observation,
  outageOf,
  type Reading,
  type Route,
  type Value,
} from "../../model/device.ts";
import type { Events } from "../../model/events.ts";
import type { Household } from "../../model/household.ts";
import { isImportantIn } from "../../model/important.ts";
import { canAsk, originOf } from "../../model/origin.ts";
import type { Attestor, Order, Reports, Sending, Store } from "../../model/ports.ts";
import type { Connection } from "../../model/status.ts";
import type { SteadyClock } from "../ledger/steady.ts";
import { createAges, type Noted } from "./ages.ts";
import { confirmedPin, isConfirmed, isIgnored } from "./confirmations.ts";
import { createMerges, type NotedMerges } from "./merges.ts";
import { isOnProbation, underProbation } from "./probation.ts";

const READS_PER_MINUTE = 120;
/** How much of a gateway's reads each purpose may use, so that some are left for the hub's own commands. */
const SHARES = { command: 1, watch: 0.75, query: 0.5 };
/** Each important device has these for its commands, once others have used up its gateway's. */
const RESERVED_READS_PER_MINUTE = 20;
/** A device that is removed and added again, as when its integration reloads, is back long before this. */
export const REMEMBERED_MS = 300_000;

interface Source {
  readonly connection: Connection;
  readonly attestor: Attestor;
  /** When it last connected. */
  since: number;
  watching: boolean;
}

interface Entry {
  /** As its attestor describes it, and as it is after any merge. */
  readonly described: Route;
  readonly route: Route;
  readonly source: Source;
  reading?: Reading;
}

export type Directory = ReturnType<typeof createDirectory>["directory"];

/** Every route, its last reading, and the attestor behind it. Readings live here and nowhere on disk. */
export function createDirectory(
  clock: SteadyClock,
  note: Store["note"],
  household: () => Household,
  events: Events,
) {
  const ages = createAges(clock, (note("ages") ?? {}) as Noted);
  const sources: Source[] = [];
  const listed = new Map<string, Entry>();
  const byIdentity = new Map<string, Set<string>>();
  /** For each route that was removed, how to keep it from being forgotten. */
  const reprieves = new Map<string, () => void>();
  const reads = createBuckets(clock);
  const merges = createMerges({
    noted: (note("merges") ?? {}) as NotedMerges,
    route: (id) => listed.get(id)?.route,
    ownersWord: (id) => household().merges.find((merge) => merge.id === id)?.into,
    isConfirmed: (route) => isConfirmed(household(), route),
    changed: () => events.emit("mergesChanged"),
  });

  const routeOf = (described: Route) => underProbation(household(), merges.merged(described));

  function observe(id: string, observation: Observation): void {
    const entry = listed.get(id);
    if (!entry) return;
    const guessed =
      observation.basis === "stale" ||
      (originOf(entry.route, "state") !== "reported" && observation.basis !== "read") ||
      isOnProbation(entry.route) ||
      !isConfirmed(household(), entry.route);
    const before = entry.reading;
    entry.reading = extended(observation, {
      at: ages.note(entry.route, observation, before?.basis !== "stale" && isKnown(before?.value)),
      source: id,
      provenance: guessed ? "believed" : "attested",
    });
    events.emit("read", entry.route, entry.reading, before);
  }

  function unlist(route: Route): void {
    const ids = byIdentity.get(route.identity);
    ids?.delete(route.id);
    if (ids?.size === 0) byIdentity.delete(route.identity);
  }

  const mergedInto = (id: string) =>
    household().merges.flatMap((merge) => (merge.into === id ? merge.id : []));

  function list(entry: Entry, before: Route | undefined): void {
    const { route } = entry;
    if (before) unlist(before);
    if (entry.reading && isOnProbation(route)) entry.reading = { ...entry.reading, provenance: "believed" };
    listed.set(route.id, entry);
    byIdentity.set(route.identity, (byIdentity.get(route.identity) ?? new Set<string>()).add(route.id));
    events.emit("described", route, before);
    mergedInto(route.id).forEach(reconsider);
  }

  function reconsider(id: string): void {
    const entry = listed.get(id);
    const route = entry && routeOf(entry.described);
    if (route && !isDeepStrictEqual(route, entry.route)) list({ ...entry, route }, entry.route);
  }

  function forget(route: Route): void {
    reprieves.delete(route.id);
    ages.forget(route.id);
    // What is known of a device stays while another route leads to it.
    if (!byIdentity.has(route.identity)) events.emit("forgotten", route);
  }

  function attach(name: string, attestor: Attestor): Reports {
    const connection: Connection = { name, connected: false, detail: null };
    const source = { connection, attestor, since: 0, watching: false };
    sources.push(source);
    return {
      observe,
      describe(described) {
        reprieves.get(described.id)?.();
        reprieves.delete(described.id);
        const before = listed.get(described.id);
        const affected = merges.described(before?.described, described);
        list({ described, route: routeOf(described), source, reading: before?.reading }, before?.route);
        affected.forEach(reconsider);
      },
      remove(id) {
        const entry = listed.get(id);
        if (!entry) return;
        listed.delete(id);
        unlist(entry.route);
        reprieves.set(
          id,
          clock.after(REMEMBERED_MS, () => forget(entry.route)),
        );
        events.emit("removed", entry.route);
        merges.described(entry.described, undefined).forEach(reconsider);
      },
      confirmedPin: (id) => confirmedPin(household(), id),
      isIgnored: (id) => isIgnored(household(), { id }),
      repeated(id, at) {
        const entry = listed.get(id);
        if (ages.repeated(id, at) && entry?.reading)
          entry.reading = { ...entry.reading, at: at ?? clock.date() };
      },
      called(call) {
        const route = listed.get(call.route)?.route;
        if (route) events.emit("called", route, call);
      },
      watching() {
        source.watching = true;
        events.emit("connectionChanged");
      },
      connected() {
        Object.assign(connection, { connected: true, detail: null });
        source.since = clock.now();
        events.emit("connectionChanged");
      },
      disconnected(why) {
        if (connection.detail === why) return;
        Object.assign(connection, { connected: false, detail: why });
        source.watching = false;
        // Anything may happen while nobody is looking.
        for (const entry of listed.values()) {
          if (entry.source !== source || !entry.reading) continue;
          entry.reading = { ...entry.reading, basis: "stale", provenance: "believed" };
        }
        events.emit("connectionChanged");
      },
    };
  }

  /** Asks for the best reading that the gateway's budget allows, and says whom it asked. */
  function read(
    id: string,
    purpose: keyof typeof SHARES,
    onlyDevice = false,
  ): "device" | "controller" | undefined {
    const entry = listed.get(id);
    if (!entry?.source.connection.connected) return undefined;
    const { standing, gateway } = entry.route;
    const budget = { key: gateway?.id ?? id, perMinute: gateway?.readsPerMinute ?? READS_PER_MINUTE };
    const share = { key: `${purpose} ${budget.key}`, perMinute: budget.perMinute * SHARES[purpose] };
    const reserve = {
      key: `reserve ${id}`,
      perMinute: Math.min(budget.perMinute, RESERVED_READS_PER_MINUTE),
    };
    const pay = () =>
      reads.take([budget, share]) ||
      (purpose !== "query" && directory.isImportant(entry.route) && reads.take([reserve]));
    const from = canAsk(entry.route) && pay() ? "device" : standing && !onlyDevice ? "controller" : undefined;
    if (from === "device") events.emit("asking", entry.route);
    if (from) entry.source.attestor.read(id, from);
    return from;
  }

  /** It only reads, so anyone may have it. */
  const directory = {
    ages,
    read,
    merges: { toNote: merges.toNote, isKnown: merges.isKnown },
    isConfirmed: (route: Pick<Route, "id" | "pin">) => isConfirmed(household(), route),
    isImportant: (route: Route): boolean => isImportantIn(household(), route, (id) => listed.get(id)?.route),
    picture: (id: string, media?: string) => listed.get(id)?.source.attestor.picture?.(id, media),
    route: (id: string) => listed.get(id)?.route,
    routes: () => Array.from(listed.values(), (entry) => entry.route),
    /** All the ways to the device that this route leads to, itself included. */
    siblings: (route: Pick<Route, "identity">) =>
      Array.from(byIdentity.get(route.identity) ?? [], (id) => (listed.get(id) as Entry).route),
    reading: (id: string) => listed.get(id)?.reading,
    value: (id: string): Value => listed.get(id)?.reading?.value ?? { state: "unknown" },
    connection: (id: string): Readonly<Connection> | undefined => listed.get(id)?.source.connection,
    /** Its attestor's connection, unless that is up and a broker or gateway beyond it is down. */
    link(id: string): Pick<Connection, "name" | "connected"> | undefined {
      const { source, reading } = listed.get(id) ?? {};
      const name = source?.connection.connected && outageOf(reading?.value);
      return name ? { name, connected: false } : source?.connection;
    },
    connections: (): Connection[] => sources.map(({ connection }) => ({ ...connection })),
    connectedSince: (id: string) => listed.get(id)?.source.since ?? 0,
    isWatching: () => sources.some(({ watching }) => watching),
  };

  return {
    directory,
    attach,
    /** For when a person's word on a route has changed. */
    reconsider,
    setEcho: (id: string, echoes: boolean) => listed.get(id)?.source.attestor.setEcho?.(id, echoes),
    send(order: Order, sending: Sending): void {
      const source = listed.get(order.route)?.source;
      if (source) source.attestor.send(order, sending);
      else sending.done({ result: "rejected", detail: "the device is gone" });
    },
  };
}
