/** Some entities show their last state again after a restart, with nothing to tell it from the device's word. */
import { integrationOf, type RouteSources } from "../routes.ts";
import { domainOf, type EntityState } from "../states.ts";
import { isSettable } from "./keys.ts";

/** Home Assistant has set its integrations up within this many seconds of writing its first state. */
export const START_S = 300;

export function createRestored(knowledge: Pick<RouteSources, "registry" | "integrations">) {
  /** The entities that have not changed since Home Assistant set them up, as far as the hub can tell. */
  const untouched = new Set<string>();
  let isFirst = true;

  /** Nobody has read a custom integration, so any may. */
  function mayRestore(id: string): boolean {
    const integration = integrationOf(id, knowledge);
    if (integration) return integration.restores?.includes(domainOf(id)) ?? false;
    return isSettable(id) && knowledge.registry.isCustom(id);
  }

  return {
    has: (id: string) => untouched.has(id) && mayRestore(id),
    /** The first call lists all that there is, and each later one what has just been set up. */
    appeared(entities: readonly (readonly [string, EntityState])[]): void {
      const startedAt = entities.reduce((first, [, { updated }]) => Math.min(first, updated), Infinity);
      for (const [id, { updated }] of entities)
        if (!isFirst || updated - startedAt < START_S) untouched.add(id);
      isFirst = false;
    },
    /** Returns whether that changes anything. */
    touched: (id: string) => untouched.delete(id) && mayRestore(id),
  };
}
