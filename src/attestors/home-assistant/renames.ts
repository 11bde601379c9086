/** Keeps an id from standing for the wrong entity, even for the moment that the registry takes to be refreshed. */
import { entityChangeSchema } from "../../links/callers.ts";
import type { Session } from "../../links/home-assistant.ts";
import type { Reports } from "../../model/ports.ts";
import { fetchRegistry, type HaRegistry } from "./registry.ts";

/** `moved` is called once the registry has the new id. */
export function followRenames(session: Session, moved: (from: string, to: string) => void) {
  let registry: HaRegistry | undefined;
  let wasRenamed = false;

  return {
    /** Takes an event of the entity registry, and gives the ids that it is about. */
    heard(event: unknown): string[] {
      const {
        action,
        entity_id: id,
        old_entity_id: from,
      } = entityChangeSchema.safeParse(event).data?.data ?? {};
      if (id && action === "remove") registry?.move(id, undefined);
      if (!id || !from) return id ? [id] : [];
      wasRenamed = true;
      registry?.move(from, id);
      if (registry) moved(from, id);
      // A fetch that is under way may bring the old id back.
      return [from, id];
    },

    /** It is fetched in parts, which disagree after a rename in between. */
    async fetchRegistry(): Promise<HaRegistry> {
      const fetched = await fetchRegistry(session);
      if (wasRenamed) throw new Error("an entity was renamed while the hub was connecting");
      registry = fetched;
      return fetched;
    },
  };
}

/** An id that went to another entity between two sessions is a new route, and no edit of the old one. */
export function withEntitiesApart(reports: Reports): Reports {
  const identities = new Map<string, string>();
  return {
    ...reports,
    describe(route) {
      const before = identities.get(route.id) ?? route.id;
      if (before !== route.id && before !== route.identity) reports.remove(route.id);
      identities.set(route.id, route.identity);
      reports.describe(route);
    },
    remove(id) {
      identities.delete(id);
      reports.remove(id);
    },
  };
}
