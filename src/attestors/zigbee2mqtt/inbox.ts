/** Hands each message outside `bridge/` to the device or group that it is about. */
import type { Params } from "../../lib/json.ts";
import type { Message } from "../../links/mqtt.ts";
import { parseOnline, parseState } from "./messages.ts";
import type { BridgeTarget, ZigbeeNetwork } from "./network.ts";

const MAX_STATE_BYTES = 64 * 1024;
const MAX_EARLY_BYTES = 4 * 1024 * 1024;
/** How long after the bridge comes online its cached states may still follow. */
const REPLAY_MS = 30_000;
const ABOUT = /^(.+)\/(?:(availability)|set(?:\/(.+))?)$/;

/** Home Assistant sends bare words, to a topic that may name the property or the endpoint. */
function commandIn(payload: Buffer, property: string | undefined, endpoint: string | undefined): Params {
  const given = (!property && parseState(payload)) || { [property ?? "state"]: String(payload) };
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => [endpoint ? `${key}_${endpoint}` : key, value]),
  );
}

export function createInbox(network: () => ZigbeeNetwork | undefined) {
  /** The broker may hand over retained states before the lists that say whose they are. */
  let early: Map<string, Buffer> | undefined = new Map();
  let earlyBytes = 0;
  let replayEnds = 0;
  let replayed = new WeakSet<BridgeTarget>();

  function hearState(entity: BridgeTarget, payload: Buffer, retained: boolean): void {
    const state = parseState(payload);
    if (!state) return;
    const isReplay = performance.now() < replayEnds && network()?.replaysAtStart() && !replayed.has(entity);
    if (!retained) replayed.add(entity);
    // A group's state is never more than a guess.
    if (retained || isReplay || entity.members) entity.tracker.hearOld(state);
    else entity.tracker.hear(state);
  }

  /** Returns whether it knew whose the topic is. */
  function deliver({ topic, payload, retained }: Message): boolean {
    const exact = network()?.named(topic);
    if (exact) {
      hearState(exact, payload, retained);
      return true;
    }
    const [, name = "", availability, property] = ABOUT.exec(topic) ?? [];
    const whole = network()?.named(name);
    const [, device = "", endpoint] = (!whole && !availability && /^(.+)\/([^/]+)$/.exec(name)) || [];
    const entity = whole ?? network()?.named(device);
    if (!entity) return false;
    const online = availability ? parseOnline(payload) : undefined;
    if (online !== undefined) entity.tracker.hearAvailability(online, retained);
    if (!availability && !retained) network()?.overhear(entity, commandIn(payload, property, endpoint));
    return true;
  }

  return {
    /** Its topic is without the base. */
    hear(message: Message): void {
      const { topic, payload } = message;
      if (payload.length > MAX_STATE_BYTES || deliver(message) || !early) return;
      earlyBytes += topic.length + payload.length;
      // Copied, since a payload is a view that would keep the socket's whole chunk alive.
      if (earlyBytes <= MAX_EARLY_BYTES) early.set(topic, Buffer.from(payload));
    },
    /** Delivers the messages that came before a device list. `complete` means that no other list is awaited. */
    retry(complete: boolean): void {
      for (const [topic, payload] of early ?? []) {
        if (deliver({ topic, payload, retained: true })) early?.delete(topic);
      }
      if (complete) early = undefined;
    },
    awaitLists(): void {
      early = new Map();
      earlyBytes = 0;
    },
    awaitReplay(): void {
      replayEnds = performance.now() + REPLAY_MS;
      replayed = new WeakSet();
    },
  };
}
