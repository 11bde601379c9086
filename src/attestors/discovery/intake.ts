/** Turns announcements into visits: once for a URL, however often it is announced. */
import type { Logger } from "pino";
import { messageOf } from "../../lib/errors.ts";
import type { ProbeTarget, Sighting, TableEntry } from "./entry.ts";
import { createProbeQueue } from "./pacing.ts";
import type { DeviceTable } from "./table.ts";

const MOST_SOURCES = 4096;
const SOURCES_PER_ADDRESS = 64;
const MOST_VERSIONS = 64;
/** Between two visits to one URL. It doubles with each failure. */
const GAP_MS = 500;
const LONGEST_GAP_MS = 5 * 60_000;
/** A device may announce itself before its server is up. */
const UNPROMPTED_RETRIES = 2;
/** How long to wait before visiting a URL again that had no devices. */
const EMPTY_MS = 60_000;
/** How soon a goodbye is checked. Devices also send one as they start, and still answer briefly as they stop. */
const GOODBYE_MS = 1000;

interface AnnouncedUrl {
  target: ProbeTarget;
  readonly address: string;
  readonly versions: Set<string>;
  /** The entries that the last visit found, each with its `generation` at that time. */
  found: (readonly [TableEntry, number])[];
  leaseMs?: number;
  notBefore: number;
  failures: number;
  state: "idle" | "waiting" | "running" | "running, and due again";
  timer?: NodeJS.Timeout;
}

export function createSightingIntake(table: DeviceTable, busyMs: () => number, log: Logger) {
  const sources = new Map<string, AnnouncedUrl>();
  const byAddress = new Map<string, Set<AnnouncedUrl>>();
  const jobs = createProbeQueue(busyMs);
  let isStopped = false;

  function drop(source: AnnouncedUrl): void {
    sources.delete(source.target.url);
    byAddress.get(source.address)?.delete(source);
    if (byAddress.get(source.address)?.size === 0) byAddress.delete(source.address);
  }

  /** When there are too many, the oldest idle one is forgotten. That costs at most another visit. */
  function admit(target: ProbeTarget): AnnouncedUrl | undefined {
    const address = new URL(target.url).hostname;
    const neighbours = byAddress.get(address) ?? new Set<AnnouncedUrl>();
    const crowd =
      neighbours.size >= SOURCES_PER_ADDRESS ? neighbours : sources.size >= MOST_SOURCES && sources;
    if (crowd) {
      const now = performance.now();
      const oldest = [...crowd.values()].find(({ state, notBefore }) => state === "idle" && notBefore <= now);
      if (!oldest) return undefined;
      drop(oldest);
    }
    const versions = new Set<string>();
    const source: AnnouncedUrl = {
      target,
      address,
      versions,
      found: [],
      notBefore: 0,
      failures: 0,
      state: "idle",
    };
    sources.set(target.url, source);
    byAddress.set(address, neighbours.add(source));
    return source;
  }

  function extend({ found, target, leaseMs }: AnnouncedUrl): void {
    if (leaseMs === undefined) return;
    for (const [entry] of found)
      if (entry.found.url === target.url) entry.expires = performance.now() + leaseMs;
  }

  async function run(source: AnnouncedUrl): Promise<void> {
    source.state = "running";
    try {
      const entries = await table.visit(source.target);
      // A device that claims another's id is judged again when that other device leaves.
      const keys = new Set(entries.flatMap(({ rival, found }) => (rival ? found.key : [])));
      const holders = keys.size > 0 ? table.all().filter((one) => !one.rival && keys.has(one.found.key)) : [];
      source.found = [...entries, ...holders].map((entry) => [entry, entry.generation]);
      source.failures = 0;
      source.notBefore = performance.now() + (entries.length > 0 ? GAP_MS : EMPTY_MS);
      extend(source);
    } catch (error) {
      log.debug(`${source.target.url} was announced, but ${messageOf(error)}`);
      source.notBefore = performance.now() + Math.min(GAP_MS * 2 ** source.failures++, LONGEST_GAP_MS);
      source.found = [];
    }
    const isDue =
      source.state !== "running" || (source.failures > 0 && source.failures <= UNPROMPTED_RETRIES);
    Object.assign(source, { state: "idle", leaseMs: undefined });
    if (isDue) schedule(source);
  }

  function schedule(source: AnnouncedUrl): void {
    if (source.state === "running") source.state = "running, and due again";
    if (source.state !== "idle" || isStopped) return;
    source.state = "waiting";
    const push = () =>
      jobs.push({ address: source.address, run: () => run(source), dropped: () => drop(source) });
    const wait = source.notBefore - performance.now();
    if (wait > 0) source.timer = setTimeout(push, wait).unref();
    else push();
  }

  return {
    hear(sighting: Sighting) {
      const source = sources.get(sighting.url) ?? admit(sighting);
      if (!source) return;
      const { versions, found, state } = source;
      const isRepeat = versions.has(sighting.version);
      source.leaseMs = sighting.leaseMs;
      if (
        isRepeat &&
        found.length > 0 &&
        found.every(([entry, generation]) => entry.generation === generation)
      )
        return extend(source);
      if (versions.size >= MOST_VERSIONS) versions.clear();
      versions.add(sighting.version);
      source.target = sighting;
      // The visit under way will see what this one announces.
      if (state !== "running") schedule(source);
    },
    /** A goodbye is only a hint, which anyone can send. */
    doubt(address: string, by: "ssdp" | "mdns"): void {
      for (const { found, target } of byAddress.get(address) ?? []) {
        if ((target.protocol === "upnp") !== (by === "ssdp")) continue;
        for (const [entry] of found)
          if (entry.found.url === target.url)
            entry.expires = Math.min(entry.expires, performance.now() + GOODBYE_MS);
      }
    },
    revisit(target: ProbeTarget): void {
      const source = sources.get(target.url) ?? admit(target);
      if (!source) return;
      source.leaseMs = undefined;
      schedule(source);
    },
    /** Looks for a missing device at the other URLs where it has answered. */
    seek(entry: TableEntry): void {
      if (entry.found.protocol === "mdns") return;
      for (const source of sources.values())
        if (source.target.url !== entry.found.url && source.found.some(([one]) => one === entry))
          schedule(source);
    },
    stop(): void {
      isStopped = true;
      jobs.clear();
      for (const { timer } of sources.values()) clearTimeout(timer);
    },
  };
}
