/**
 * Home Assistant shows an entity as unavailable whether its device is dead or its broker, gateway or integration is down.
 * This tells the two apart, by which entities went with it and when.
 */
import { getOrInsert } from "../../lib/maps.ts";
import { isOffline } from "../../model/device.ts";
import { createOutages, OUTAGE_MS, TOGETHER_MS } from "../outages.ts";
import type { HaRegistry } from "./registry.ts";
import type { EntityState } from "./states.ts";
import { isSettable } from "./trust/keys.ts";
import { START_S } from "./trust/restored.ts";

/** An integration that is loaded, or loaded anew, has this long to reach its devices. */
const LOADING_MS = 60_000;

interface Member {
  readonly id: string;
  readonly device: string;
  readonly entity: EntityState;
}

/** `tell` reports an entity anew, when it begins or ceases to be waited for. */
export function watchOutages(
  entities: ReadonlyMap<string, EntityState>,
  knowledge: { readonly registry: Pick<HaRegistry, "behind"> },
  tell: (id: string) => void,
) {
  const outages = createOutages(tell);
  /** The entities that have gone since the gateways were last looked at. */
  let fallen = new Set<string>();
  /** The states that the session began with. What was offline then has no part in a later outage. */
  const found = new WeakSet<EntityState>();

  /** A gateway's own sensors may stay available to say that it is down, so only what takes commands shows that it works. */
  function gatewaysDown(): { name: string; members: Member[] }[] {
    const gateways = new Map<string, { name: string; members: Member[] }>();
    for (const [id, entity] of entities) {
      const { device, gateways: its } = knowledge.registry.behind(id);
      for (const { key, name } of its)
        getOrInsert(gateways, key, () => ({ name, members: [] })).members.push({ id, device, entity });
    }
    const works = ({ id, entity }: Member) => isSettable(id) && !isOffline(entity.value);
    return [...gateways.values()]
      .filter(({ members }) => !members.some(works))
      .map(({ name, members }) => ({
        name,
        members: members.filter(({ entity }) => isOffline(entity.value)),
      }));
  }

  /** The last ones to go, if they are of several devices. Any that went before them were offline by themselves. */
  function wentTogether(members: readonly Member[]): Member[] {
    const lastAt = members.reduce((last, { entity }) => Math.max(last, entity.updated), 0);
    const last = members.filter(({ entity }) => (lastAt - entity.updated) * 1000 <= TOGETHER_MS);
    return new Set(last.map(({ device }) => device)).size > 1 ? last : [];
  }

  function lookAtFallen(): void {
    const news = fallen;
    fallen = new Set();
    for (const { name, members } of gatewaysDown()) {
      const ids = wentTogether(members.filter(({ entity }) => !found.has(entity))).map(({ id }) => id);
      if (ids.some((id) => news.has(id))) outages.begin(name, ids, OUTAGE_MS);
    }
  }

  const nameOf = (id: string) => knowledge.registry.behind(id).gateways.at(-1)?.name ?? "its integration";
  const agoMs = (seconds: number) => Math.max(0, Date.now() - seconds * 1000);

  return {
    of: outages.of,
    close(): void {
      fallen.clear();
      outages.close();
    },

    /** For a session's first list of entities. `worked` says whether one was available when the last session ended. */
    listed(worked: (id: string) => boolean): void {
      const startedAt = [...entities.values()].reduce((first, one) => Math.min(first, one.updated), Infinity);
      for (const entity of entities.values()) found.add(entity);
      const hasJustStarted = agoMs(startedAt) < START_S * 1000;
      for (const [id, { value }] of hasJustStarted ? entities : [])
        if (isOffline(value) && worked(id)) outages.begin(nameOf(id), [id], LOADING_MS);
      for (const { name, members } of gatewaysDown()) {
        const together = wentTogether(members);
        const ids = (hasJustStarted ? members : together).map(({ id }) => id);
        const leftMs = together[0] ? OUTAGE_MS - agoMs(together[0].entity.updated) : LOADING_MS;
        outages.begin(name, ids, leftMs);
      }
    },

    /** It is called before the change is passed on. */
    changed(id: string, before: EntityState, after: EntityState): void {
      if (!isOffline(after.value)) outages.heard(id);
      else if (isOffline(before.value)) return;
      // A placeholder stands in for an entity while its integration is loaded anew.
      else if (after.value.restored === true) outages.begin(nameOf(id), [id], LOADING_MS);
      // Each entity goes in a message of its own, and one look serves all that have come at once.
      else if (fallen.add(id).size === 1) setImmediate(lookAtFallen);
    },
  };
}
