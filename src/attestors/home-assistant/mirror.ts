/** One session's copy of every entity, kept current and passed on to the kernel. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Integrations } from "../../config/bundled.ts";
import type { Params } from "../../lib/json.ts";
import type { Session } from "../../links/home-assistant.ts";
import type { Observation } from "../../model/device.ts";
import type { Reports } from "../../model/ports.ts";
import type { Answer } from "./reads/read.ts";
import { fetchExposed, fetchRegistry, REGISTRY_EVENTS } from "./registry.ts";
import { integrationOf, type RouteSources, routeOf } from "./routes.ts";
import { changed, domainOf, type EntityState, isDescribedAnew, type Update } from "./states.ts";
import { reachedBy } from "./targets.ts";

/** Registry changes come in bursts. */
const REGISTRY_DELAY_MS = 200;
const EXPOSURE_MS = 30_000;
/** No event says that a device has been given a way to be asked, so it is tried again after this long. */
const UNASKABLE_MS = 600_000;

const configSchema = z.record(z.string(), z.json());
const todoSchema = z.object({
  items: z.array(z.object({ summary: z.string().nullable(), status: z.string().nullable() })),
});

export type Mirror = Awaited<ReturnType<typeof openMirror>>;

/** `listed` holds the ids that the kernel knows, from this session or an earlier one. */
export async function openMirror(
  session: Session,
  reports: Reports,
  integrations: Integrations,
  listed: Set<string>,
) {
  const entities = new Map<string, EntityState>();
  const configs = new Map<string, Params>();
  const lists = new Map<string, Promise<unknown>>();
  let refreshing = Promise.resolve();
  let refreshDue = false;

  for (const event_type of REGISTRY_EVENTS) {
    // An older Home Assistant has fewer registries, and refuses to tell a plain user of those it lacks.
    await session.subscribe({ type: "subscribe_events", event_type }, scheduleRefresh).catch(() => {});
  }
  const knowledge = {
    registry: await fetchRegistry(session),
    integrations,
    unaskable: new Set<string>(),
    configOf: (id: string) => configs.get(id),
    reachedBy: (domain: string, target: Params): string[] =>
      reachedBy(domain, target, entities.keys(), knowledge.registry),
  } satisfies RouteSources;

  function describe(id: string): void {
    const entity = entities.get(id);
    if (!entity) return;
    listed.add(id);
    reports.describe(routeOf(id, entity.value, knowledge));
  }

  function tell(id: string, basis: Observation["basis"], answer?: Answer): void {
    const entity = entities.get(id);
    if (!entity) return;
    const at = basis === "standing" ? new Date(entity.updated * 1000).toISOString() : undefined;
    reports.observe(id, {
      value: answer?.value ? { ...entity.value, ...answer.value } : entity.value,
      basis: entity.value.restored === true ? "stale" : basis,
      covers: answer?.covers,
      at,
    });
  }

  function cannotBeAsked(id: string): undefined {
    knowledge.unaskable.add(id);
    describe(id);
    setTimeout(() => knowledge.unaskable.delete(id) && describe(id), UNASKABLE_MS).unref();
  }

  function remove(id: string): void {
    for (const known of [entities, configs, listed]) known.delete(id);
    reports.remove(id);
  }

  function scheduleRefresh(): void {
    const refresh = async () => {
      refreshDue = false;
      knowledge.registry = await fetchRegistry(session);
      for (const id of entities.keys()) describe(id);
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
    const exposed = await fetchExposed(session).catch(() => knowledge.registry.exposed);
    if (!isDeepStrictEqual(exposed, knowledge.registry.exposed)) scheduleRefresh();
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
    if (entity.value.state === "unavailable") return undefined;
    if (kind === "todo") return followList(id).catch(() => {});
    const isShown = kind === "script" || (kind === "scene" && entity.value.id !== undefined);
    return isShown ? loadConfig(id, entity).catch(() => {}) : undefined;
  }

  function apply({ a = {}, c = {}, r = [] }: Update): (Promise<void> | undefined)[] {
    const added = Object.entries(a).map(([id, state]) => [id, changed(undefined, state)] as const);
    for (const [id, entity] of added) entities.set(id, entity);
    for (const [id] of added) {
      describe(id);
      tell(id, "standing");
    }
    r.forEach(remove);
    for (const [id, diff] of Object.entries(c)) {
      const before = entities.get(id);
      if (!before) continue;
      const entity = changed(before, diff["+"] ?? {}, diff["-"]?.a);
      entities.set(id, entity);
      const isBack = before.value.state === "unavailable" && entity.value.state !== "unavailable";
      if (isBack) configs.delete(id);
      const mayBeAssumed = integrationOf(id, knowledge)?.assumed_states;
      if (isBack || mayBeAssumed || isDescribedAnew(before.value, entity.value)) describe(id);
      if (isBack) void load(id, entity);
      tell(id, "report");
    }
    return added.map(([id, entity]) => load(id, entity));
  }

  const loading = await new Promise<ReturnType<typeof apply>>((resolve, reject) => {
    session
      .subscribe<Update>({ type: "subscribe_entities" }, (update) => resolve(apply(update)))
      .catch(reject);
    void session.ended.then(() => reject(new Error("the connection closed")));
  });
  for (const id of listed) if (!entities.has(id)) remove(id);
  await Promise.all(loading);
  const checking = setInterval(checkExposure, EXPOSURE_MS).unref();
  void session.ended.then(() => {
    clearInterval(checking);
    knowledge.unaskable.clear();
  });
  void checkExposure();

  return {
    knowledge,
    tell,
    cannotBeAsked,
    entityOf: (id: string) => entities.get(id),
    shownBy: (id: string) => entities.get(id)?.value,
    /** A date far in the future only means that the two clocks differ, so such a sensor is included too. */
    sensorsUnchangedFor: (ms: number) =>
      [...entities].flatMap(([id, { updated }]) =>
        domainOf(id) === "sensor" && Math.abs(Date.now() - updated * 1000) > ms ? id : [],
      ),
  };
}
