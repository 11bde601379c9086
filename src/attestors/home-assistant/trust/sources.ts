/** Weighs all that is known of an entity, from the strongest source to the weakest. */
import { isDeepStrictEqual } from "node:util";
import { pick } from "../../../lib/json.ts";
import type { Trust, Value } from "../../../model/device.ts";
import { type TrustMemory, type Trusts, trustIn, weakest } from "../../../model/trust.ts";
import { identityOf, integrationOf, type RouteSources } from "../routes.ts";
import { domainOf } from "../states.ts";
import { trustOfHabit } from "./behaviour.ts";
import { isSettable, keysOf } from "./keys.ts";
import type { Wiring } from "./mqtt.ts";
import { reviewedTrust } from "./reviewed.ts";
import { trustOfWire } from "./wiring.ts";

/** For every other domain, Home Assistant flags an MQTT entity that assumes its state. */
const UNFLAGGED = ["climate", "water_heater"];

export interface Sources {
  readonly knowledge: Pick<RouteSources, "registry" | "integrations">;
  readonly memory: TrustMemory;
  shownBy(id: string): Value | undefined;
  wiringOf(id: string): Wiring | undefined;
}

const wiring = (origin: Trust["origin"], reason: string, detail?: string): Trust => ({
  origin,
  source: "wiring",
  reason,
  detail,
});

export function isZigbee2mqtt(id: string, { knowledge, wiringOf }: Sources): boolean {
  const { entry } = knowledge.registry.lookUp(id);
  const { name } = Object(wiringOf(id)?.config?.origin);
  return !!entry?.ofZigbee2mqtt || (entry?.platform === "mqtt" && name === "Zigbee2MQTT");
}

/** What an MQTT entity's topics settle. Of one from YAML, only the topics that it listens to are known. */
function byTopics(id: string, flagged: Trust | undefined, sources: Sources): Record<string, Trust> {
  if (isZigbee2mqtt(id, sources)) return { state: flagged ?? wiring("acknowledged", "zigbee2mqtt") };
  const { config, wires, topics, looped = [] } = sources.wiringOf(id) ?? {};
  const found: Record<string, Trust> = {};
  for (const wire of wires ?? []) {
    const trust = trustOfWire(wire, config ?? {});
    found[wire.key] = weakest(found[wire.key] ?? trust, trust);
  }
  if (wires) return flagged && found.state?.origin === "reported" ? { state: flagged } : found;
  if (flagged) return { state: flagged };
  if (looped.length > 0) return { state: wiring("assumed", "same_topic") };
  if (topics?.length === 0) return { state: wiring("assumed", "no_state_topic") };
  return UNFLAGGED.includes(domainOf(id)) ? {} : { state: wiring("reported", "state_topic") };
}

/** The entities behind a group or a `switch_as_x`, which Home Assistant shows. */
function membersOf(id: string, { knowledge, shownBy }: Sources): string[] {
  const { entry } = knowledge.registry.lookUp(id);
  const listed = entry?.platform === "group" && isSettable(id) && shownBy(id)?.entity_id;
  return Array.isArray(listed) ? listed.map(String) : [entry?.options?.switch_as_x?.entity_id ?? []].flat();
}

/** The entities whose state a wrapper shows, as far as that is known. */
export function sourcesOf(id: string, key: string, sources: Sources): string[] {
  const { knowledge, memory, shownBy } = sources;
  const { from } = memory.habitsOf(identityOf(id, knowledge.registry.lookUp(id).entry))[key] ?? {};
  if (!from || !isLeftToBehaviour(id, key, sources)) return membersOf(id, sources).filter(shownBy);
  // A source changes together with those behind it.
  const deeper = from.flatMap((one) => membersOf(one, sources));
  return from.filter((one) => shownBy(one) && !deeper.includes(one));
}

/** A wrapper is worth what the weakest of its sources is. */
function bySources(id: string, sources: Sources, path: readonly string[]): Record<string, Trust> {
  const isTemplate = sources.knowledge.registry.lookUp(id).entry?.platform === "template";
  const weighed = new Map<string, Trusts>();
  const found: Record<string, Trust> = {};
  for (const key of [...keysOf(id), "in_between"]) {
    for (const source of sourcesOf(id, key, sources).filter((one) => !path.includes(one))) {
      const trusts = weighed.get(source) ?? trustOf(source, sources, path);
      weighed.set(source, trusts);
      const { origin, reason } = trustIn(trusts, key);
      // A helper that a template's own actions set only remembers what was sent.
      const isMemory = isTemplate && reason === "holds_state";
      const trust = isMemory ? wiring("assumed", "remembers", source) : wiring(origin, "wraps", source);
      found[key] = weakest(found[key] ?? trust, trust);
    }
  }
  return found;
}

/** Whether only its behaviour can say how this key comes about. */
export function isLeftToBehaviour(id: string, key: string, sources: Sources): boolean {
  const { knowledge, shownBy, wiringOf } = sources;
  const value = shownBy(id);
  const platform = knowledge.registry.lookUp(id).entry?.platform;
  if (!value || !isSettable(id) || value.assumed_state === true) return false;
  if (platform === "group" || platform === "switch_as_x") return false;
  if (platform !== "mqtt")
    return (
      trustIn(reviewedTrust(id, value, platform, integrationOf(id, knowledge)), key).source === "unreviewed"
    );
  const { state } = byTopics(id, undefined, sources);
  const isMain = key === "state" || key === "in_between";
  return !wiringOf(id)?.wires && (!state || (state.origin === "reported" && !isMain));
}

/** `path` holds the wrappers that are being weighed, since groups may hold each other. */
export function trustOf(id: string, sources: Sources, path: readonly string[] = []): Trusts {
  const { knowledge, memory, shownBy } = sources;
  const { entry } = knowledge.registry.lookUp(id);
  const identity = identityOf(id, entry);
  const value = shownBy(id) ?? { state: "unknown" };
  const reviewed = reviewedTrust(id, value, entry?.platform, integrationOf(id, knowledge));
  if (!isSettable(id)) return memory.overrule(identity, reviewed);

  const flagged = value.assumed_state === true ? reviewed.state : undefined;
  const seen = Object.entries(memory.habitsOf(identity))
    .filter(([key, { from }]) => !from && isLeftToBehaviour(id, key, sources))
    .map(([key, habit]) => [key, trustOfHabit(habit)] as const);
  const wired =
    entry?.platform === "mqtt"
      ? byTopics(id, flagged, sources)
      : flagged
        ? {}
        : bySources(id, sources, [...path, id]);
  const all: Trusts = { ...reviewed, ...wired, ...Object.fromEntries(seen) };
  const exceptions = pick(all, (key) => !isDeepStrictEqual(all[key], all.state));
  return memory.overrule(identity, { state: all.state, ...exceptions });
}
