/** One session's copy of every entity, kept current and passed on to the kernel. */
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Integrations } from "../../config/bundled.ts";
import type { Params } from "../../lib/json.ts";
import { inTurns } from "../../lib/turns.ts";
import type { Session } from "../../links/home-assistant.ts";
import { isOffline, type Observation, type Value } from "../../model/device.ts";
import type { Reports } from "../../model/ports.ts";
import type { TrustMemory } from "../../model/trust.ts";
import { withOutage } from "../outages.ts";
import { watchOutages } from "./outages.ts";
import type { Answer } from "./reads/read.ts";
import { fetchExposed, type Outdated, REGISTRY_EVENTS } from "./registry.ts";
import { followRenames } from "./renames.ts";
import { groupMembersOf, identityOf, integrationOf, type RouteSources, routeOf } from "./routes.ts";
import { changed, domainOf, type EntityState, isDescribedAnew, type Update } from "./states.ts";
import { reachedBy } from "./targets.ts";
import { openTrust } from "./trust/index.ts";
import { isSettable } from "./trust/keys.ts";

/** Registry changes come in bursts. */
const REGISTRY_DELAY_MS = 200;
const EXPOSURE_MS = 30_000;
/** An entity's readings wait no longer than this for its wiring. */
const HELD_MS = 2000;
/** No event says that a device has been given a way to be asked, so it is tried again after this long. */
const UNASKABLE_MS = 600_000;

const configSchema = z.record(z.string(), z.json());
const todoSchema = z.object({
  items: z.array(z.object({ summary: z.string().nullable(), status: z.string().nullable() })),
});

export type Mirror = Awaited<ReturnType<typeof openMirror>>;

/** `listed` holds the ids that the kernel knows, from this session or an earlier one, and whether each was last available. */
export async function openMirror(
  session: Session,
  reports: Reports,
  integrations: Integrations,
  listed: Map<string, boolean>,
  memory: TrustMemory,
) {
  const entities = new Map<string, EntityState>();
  const configs = new Map<string, Params>();
  const lists = new Map<string, Promise<unknown>>();
  /** By entity, the readings that wait for its wiring. */
  const held = new Map<string, Promise<unknown>>();
  /** By entity, how many commands were sent while readings waited. A reading from before a command says nothing of it. */
  const sends = new Map<string, number>();
  /** By wrapper, the entities behind it. */
  const wrappers = new Map<string, readonly string[]>();
  let refreshing = Promise.resolve();
  let refreshDue = false;
  let outdated: Outdated = { entities: new Set(), devices: false };
  let hasEnded = false;
  /** When Home Assistant started: no state is older than that. */
  let started = Infinity;

  const renames = followRenames(session, (from, to) => {
    remove(from);
    reweigh(to);
  });
  const registryChanged = (type: string) => (event: unknown) => {
    if (type.startsWith("entity")) for (const id of renames.heard(event)) outdated.entities.add(id);
    outdated.devices ||= type.startsWith("device");
    scheduleRefresh();
  };
  for (const event_type of REGISTRY_EVENTS) {
    // An older Home Assistant has fewer registries, and refuses to tell a plain user of those it lacks.
    await session
      .subscribe({ type: "subscribe_events", event_type }, registryChanged(event_type))
      .catch(() => {});
  }
  const fetching = renames.fetchRegistry();
  // An event that comes meanwhile is acted on afterwards.
  refreshing = fetching.then(
    () => nextTurn(),
    () => {},
  );
  const knowledge = {
    registry: await fetching,
    integrations,
    unaskable: new Set<string>(),
    configOf: (id: string) => configs.get(id),
    reachedBy: (domain: string, target: Params): string[] =>
      reachedBy(domain, target, entities.keys(), knowledge.registry, (id) =>
        groupMembersOf(id, entities.get(id)?.value),
      ),
  } satisfies RouteSources;

  const shownBy = (id: string) => entities.get(id)?.value;
  const trust = openTrust(session, { knowledge, memory, shownBy }, { reweigh, hold, sayAgain });
  const outages = watchOutages(entities, knowledge, (id) => {
    for (const one of withWrappers(id)) if (isOffline(shownBy(one))) tell(one, "stale");
  });
  const outageOf = (id: string) => [id, ...(wrappers.get(id) ?? [])].map(outages.of).find(Boolean);

  function describe(id: string): void {
    const entity = entities.get(id);
    if (!entity) return;
    listed.set(id, !isOffline(entity.value));
    const worth = trust.worthOf(id);
    if (worth.behind.length > 0) wrappers.set(id, worth.behind);
    reports.describe(routeOf(id, entity.value, knowledge, worth.route, worth.route.wraps && deviceOf(id)));
  }

  /** The entity whose device is asked for this one: itself, or the one source whose state a wrapper shows. */
  function deviceOf(id: string, path: readonly string[] = []): { id: string; value: Value } {
    const {
      wraps = [],
      trust: { state },
    } = trust.worthOf(id).route;
    const [source, ...others] = wraps;
    const isPassedOn = source && others.length === 0 && state.reason === "wraps" && !path.includes(source);
    return isPassedOn
      ? deviceOf(source, [...path, id])
      : { id, value: shownBy(id) ?? { state: "unavailable" } };
  }

  /** An entity and the wrappers around it, however nested. It is lazy, since describing one can change what it wraps. */
  function* withWrappers(id: string, counts = (_behind: readonly string[]) => true): Generator<string> {
    const due = new Set([id]);
    for (const one of due) {
      yield one;
      for (const [wrapper, behind] of wrappers) if (behind.includes(one) && counts(behind)) due.add(wrapper);
    }
  }

  /** Describes an entity anew, and every wrapper whose worth rests on it. */
  function reweigh(id: string): void {
    for (const one of withWrappers(id)) describe(one);
  }

  /** What a device says again holds for the wrappers that show only its state, too. */
  function sayAgain(id: string, basis: Observation["basis"], covers: readonly string[]): void {
    for (const one of withWrappers(id, (behind) => behind.length === 1 && covers.includes("state")))
      tell(one, basis, { covers: one === id ? covers : ["state"] });
  }

  function hold(id: string, until: Promise<unknown>): void {
    for (const one of withWrappers(id))
      afterHeld(one, () => Promise.race([until, sleep(HELD_MS, undefined, { ref: false })]));
  }

  function afterHeld(id: string, step: () => unknown): void {
    const last: Promise<unknown> = Promise.resolve(held.get(id))
      .then(step)
      .catch(session.close)
      .then(() => held.get(id) === last && held.delete(id));
    held.set(id, last);
  }

  function tell(id: string, basis: Observation["basis"], answer?: Answer): void {
    const entity = entities.get(id);
    if (!entity) return;
    const at = basis === "standing" ? new Date(entity.updated * 1000).toISOString() : undefined;
    const isRestored = entity.value.restored === true || (basis === "standing" && trust.isRestored(id));
    const value = answer?.value ? { ...entity.value, ...answer.value } : entity.value;
    const observation: Observation = {
      value: isOffline(value) ? withOutage(value, outageOf(id)) : value,
      basis: isRestored ? "stale" : basis,
      covers: answer?.covers,
      changed: { at: entity.since, started },
      at,
    };
    if (!held.has(id)) {
      reports.observe(id, observation);
      return;
    }
    // It is shown at once as no evidence, so that a command which comes meanwhile starts from the present state.
    reports.observe(id, { ...observation, basis: "stale", isHeld: true });
    const sent = sends.get(id);
    afterHeld(id, () => sends.get(id) === sent && reports.observe(id, { ...observation, wasHeld: true }));
  }

  function cannotBeAsked(id: string): undefined {
    knowledge.unaskable.add(id);
    reweigh(id);
    setTimeout(() => knowledge.unaskable.delete(id) && reweigh(id), UNASKABLE_MS).unref();
  }

  function remove(id: string): void {
    for (const known of [entities, configs, listed, wrappers, sends]) known.delete(id);
    // If it is in no registry, it may come back from another integration, and no event would say so.
    if (!knowledge.registry.entryOf(id)?.id) outdated.entities.add(id);
    trust.forget(id);
    reports.remove(id);
  }

  /** What takes commands may rest on other entities, as a script does on those in an area, so it is always described. */
  function* describeAnew(isAffected: (id: string) => boolean): Generator<undefined, void> {
    for (const id of entities.keys()) {
      if (hasEnded) return;
      if (isSettable(id) || domainOf(id) === "script" || isAffected(id)) describe(id);
      yield;
    }
  }

  function scheduleRefresh(): void {
    const refresh = async () => {
      const due = outdated;
      [refreshDue, outdated] = [false, { entities: new Set(), devices: false }];
      await inTurns(describeAnew(await knowledge.registry.refresh(due)));
      const unloaded = [...entities.keys()].filter((id) => isSettable(id) && !trust.isLoaded(id));
      await Promise.all(unloaded.map((id) => trust.load(id)));
    };
    if (refreshDue) return;
    refreshDue = true;
    setTimeout(() => {
      // Descriptions that cannot be kept current would misplace devices: start again instead.
      refreshing = refreshing.then(refresh).catch(session.close);
    }, REGISTRY_DELAY_MS).unref();
  }

  /** Polls for exposure, since no event reports Assist's defaults or an entity that is in no registry. */
  async function checkExposure(): Promise<void> {
    await session.ask({ type: "conversation/prepare" }).catch(() => {});
    const exposed = await fetchExposed(session).catch(knowledge.registry.exposed);
    if (!isDeepStrictEqual(exposed, knowledge.registry.exposed())) scheduleRefresh();
  }

  /** Until it is known what a script or a scene holds, or if that is not shown, it stays guarded. */
  async function loadConfig(id: string, entity: EntityState): Promise<void> {
    const config =
      domainOf(id) === "script"
        ? z
            .object({ config: configSchema })
            .parse(await session.ask({ type: "script/config", entity_id: id })).config
        : configSchema.parse(
            await session.get(`config/scene/config/${encodeURIComponent(String(entity.value.id))}`),
          );
    configs.set(id, config);
    describe(id);
  }

  /** A list's state is only a count, so its items are followed as an attribute of their own. */
  async function followList(id: string): Promise<void> {
    const stopEarlier = await lists.get(id)?.catch(() => {});
    if (typeof stopEarlier === "function") await stopEarlier();
    const following = session.subscribe({ type: "todo/item/subscribe", entity_id: id }, (event) => {
      const { data } = todoSchema.safeParse(event);
      if (!data || !entities.has(id)) return;
      entities.set(id, changed(entities.get(id), { a: data }));
      tell(id, "report");
    });
    lists.set(id, following);
    await following;
  }

  /** An edited script or scene is loaded anew, so it comes back from being absent or unavailable. */
  function load(id: string, entity: EntityState): Promise<void> | undefined {
    const kind = domainOf(id);
    if (entity.value.restored !== true && isSettable(id))
      return trust.isLoaded(id) ? undefined : trust.load(id);
    if (entity.value.state === "unavailable") return undefined;
    if (kind === "todo") return followList(id).catch(() => {});
    const isShown = kind === "script" || (kind === "scene" && entity.value.id !== undefined);
    return isShown ? loadConfig(id, entity).catch(() => {}) : undefined;
  }

  function apply({ a = {}, c = {}, r = [] }: Update): (Promise<void> | undefined)[] {
    const added = Object.entries(a).map(([id, state]) => [id, changed(undefined, state)] as const);
    for (const [id, entity] of added) entities.set(id, entity);
    for (const [, { since }] of added) started = Math.min(started, since);
    trust.appeared(added);
    for (const [id] of added) {
      // No event tells of a new entity that is in no registry.
      if (!knowledge.registry.entryOf(id)) outdated.entities.add(id);
      if (outdated.entities.has(id) && isSettable(id)) scheduleRefresh();
      reweigh(id);
      tell(id, "standing");
    }
    r.forEach(remove);
    for (const [id, diff] of Object.entries(c)) {
      const before = entities.get(id);
      if (!before) continue;
      const entity = changed(before, diff["+"] ?? {}, diff["-"]?.a);
      entities.set(id, entity);
      listed.set(id, !isOffline(entity.value));
      outages.changed(id, before, entity);
      // A placeholder stands in for an entity while its integration is loaded anew.
      const isSetUp = before.value.restored === true && entity.value.restored !== true;
      if (isSetUp) trust.appeared([[id, entity]]);
      const { basis, covers } = trust.changed({ id, before, after: entity, heardAt: performance.now() });
      const isBack =
        isSetUp || (before.value.state === "unavailable" && entity.value.state !== "unavailable");
      if (isBack) configs.delete(id);
      const mayBeAssumed = integrationOf(id, knowledge)?.assumed_states;
      if (isBack || mayBeAssumed || isDescribedAnew(before.value, entity.value)) reweigh(id);
      if (isBack) void load(id, entity);
      tell(id, basis, { covers });
    }
    return added.map(([id, entity]) => load(id, entity));
  }

  const worked = new Map(listed);
  const loading = await new Promise<ReturnType<typeof apply>>((resolve, reject) => {
    session
      .subscribe<Update>({ type: "subscribe_entities" }, (update) => resolve(apply(update)))
      .catch(reject);
    void session.ended.then(() => reject(new Error("the connection closed")));
  });
  for (const id of listed.keys()) if (!entities.has(id)) remove(id);
  outages.listed((id) => !!worked.get(id));
  await Promise.all(loading);
  const checking = setInterval(checkExposure, EXPOSURE_MS).unref();
  void session.ended.then(() => {
    hasEnded = true;
    clearInterval(checking);
    outages.close();
    knowledge.unaskable.clear();
  });
  void checkExposure();

  return {
    knowledge,
    tell,
    commanded(id: string): void {
      if (held.has(id)) sends.set(id, (sends.get(id) ?? 0) + 1);
    },
    cannotBeAsked,
    deviceOf,
    entityOf: (id: string) => entities.get(id),
    shownBy,
    trust,
    overruled(identity: string): void {
      for (const id of entities.keys())
        if (identityOf(id, knowledge.registry.entryOf(id)) === identity) reweigh(id);
    },
    /** A date far in the future only means that the two clocks differ, so such a sensor is included too. */
    sensorsUnchangedFor: (ms: number) =>
      [...entities].flatMap(([id, { updated }]) =>
        domainOf(id) === "sensor" && Math.abs(Date.now() - updated * 1000) > ms ? id : [],
      ),
  };
}
