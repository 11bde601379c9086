import type { Integrations } from "../../config/bundled.ts";
import { gatewayOf } from "../../config/gateway.ts";
import { own, type Params } from "../../lib/json.ts";
import type { Contents, Route, Value } from "../../model/device.ts";
import { type Trusts, withTrust } from "../../model/trust.ts";
import { readerOf } from "./reads/index.ts";
import type { HaRegistry } from "./registry.ts";
import { effectsOfScene } from "./scenes.ts";
import { effectsOfScript } from "./scripts.ts";
import { domainOf } from "./states.ts";

/** A sensor that is worked out from others lists them too, but is no group. */
const NEVER_GROUPS = ["sensor", "binary_sensor", "event"];

const AROUND = ["home_assistant"] as const;
const AROUND_EXPOSED = [...AROUND, "assist"] as const;

export interface RouteSources {
  readonly registry: HaRegistry;
  readonly integrations: Integrations;
  /** The entities whose last read found no way to ask their device. */
  readonly unaskable?: ReadonlySet<string>;
  /** A script's or a scene's configuration, if Home Assistant shows it. */
  configOf(entityId: string): Params | undefined;
  reachedBy(domain: string, target: Params): string[];
}

function listedIn(id: string, value: Value | undefined): string[] {
  const listed = value?.entity_id ?? value?.group_entities;
  return Array.isArray(listed) && !NEVER_GROUPS.includes(domainOf(id)) ? listed.map(String) : [];
}

/** A scene lists entities too, but does not stand for them. */
export const groupMembersOf = (id: string, value: Value | undefined): string[] =>
  domainOf(id) === "scene" ? [] : listedIn(id, value);

function contentsOf(
  id: string,
  value: Value,
  { configOf, integrations, reachedBy }: RouteSources,
): Contents | undefined {
  const kind = domainOf(id);
  const config = configOf(id);
  if (kind === "script") {
    return config && { type: "script", effects: effectsOfScript(config, integrations.actions, reachedBy) };
  }
  const members = listedIn(id, value);
  if (members.length === 0) return undefined;
  if (kind !== "scene") return { type: "group", members };
  return { type: "scene", effects: effectsOfScene(members, config?.entities as Params | undefined) };
}

export const identityOf = (id: string, entry: { readonly id?: string | null } | undefined): string =>
  entry?.id ? `ha:${entry.id}` : id;

export const integrationOf = (
  id: string,
  { registry, integrations }: Pick<RouteSources, "registry" | "integrations">,
) => own(integrations.integrations, registry.entryOf(id)?.platform ?? "");

function mayToggle(platform: string, value: Value, { integrations: { commands } }: RouteSources): boolean {
  const isRemoteControl = value.assumed_state === true && !commands.absolute.includes(platform);
  return isRemoteControl || commands.may_toggle.includes(platform);
}

/** What is worked out from more than the entity itself. */
export interface Worth extends Pick<Route, "live" | "wraps" | "mayToggle"> {
  readonly trust: Trusts;
}

export function routeOf(
  id: string,
  value: Value,
  knowledge: RouteSources,
  { trust, ...worth }: Worth,
  /** For a wrapper, the entity that is read in its place, and whose radio it shares. */
  device = { id, value },
): Route {
  const { entry, onBattery: _, ...placed } = knowledge.registry.lookUp(id);
  const { entry: wired, onBattery } = knowledge.registry.lookUp(device.id);
  const integration = integrationOf(id, knowledge);
  const reader =
    device.value.assumed_state === true ? undefined : readerOf(device.id, device.value, knowledge);
  const limits = integrationOf(device.id, knowledge)?.gateway;
  // Covers that are set up in YAML may share a box too.
  const behind = wired?.config_entry_id ?? ((limits || domainOf(id) === "cover") && wired?.platform);
  const route: Route = {
    id,
    identity: identityOf(id, entry),
    name: typeof value.friendly_name === "string" ? value.friendly_name : id,
    kind: domainOf(id),
    deviceClass: typeof value.device_class === "string" ? value.device_class : undefined,
    ...placed,
    aliases: entry?.aliases,
    whereabouts: integration?.whereabouts || "latitude" in value,
    auxiliary: !!(entry?.entity_category ?? entry?.hidden_by),
    unit: entry?.device_id ?? undefined,
    around: placed.exposed ? AROUND_EXPOSED : AROUND,
    contents: contentsOf(id, value, knowledge),
    gateway: behind ? gatewayOf(`ha:${behind}`, limits ?? knowledge.integrations.gateway) : undefined,
    ...worth,
    mayToggle: worth.mayToggle || mayToggle(entry?.platform ?? "", value, knowledge) || undefined,
    fallsBack: integration?.falls_back,
    readable: !!reader,
    derived: integration?.derived || Array.isArray(value.entity_id),
    // The hub's own script is a way in, not a device.
    readOnly: id.startsWith("script.attest_hub_"),
    sleeps: onBattery && !reader?.isAwake,
    standing: true,
  };
  return withTrust(route, trust);
}
