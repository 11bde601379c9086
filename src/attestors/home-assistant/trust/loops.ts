/**
 * Finds out whether the messages of an entity from YAML are its own commands coming back. Home Assistant shows its
 * command topics only once it has published on them, and mostly in a download of all MQTT entities. So the answer is kept.
 */
import type { TrustMemory } from "../../../model/trust.ts";
import type { Wiring } from "./mqtt.ts";

/** The YAML may have been edited before a restart. Kept answers that were used are checked together after this long. */
export const RECHECK_MS = 600_000;

interface Needs {
  readonly memory: Pick<TrustMemory, "clearTopicsOf" | "keepClearTopics">;
  identityOf(id: string): string;
  wiringOf(id: string): Wiring | undefined;
  /** Reads the entity's wiring anew. */
  load(id: string): Promise<void>;
}

export function createLoops({ memory, identityOf, wiringOf, load }: Needs) {
  /** By entity, the topics that have been looked into in this session. */
  const checked = new Map<string, Set<string>>();
  const due = new Set<string>();

  function recheck(): void {
    for (const id of due) void load(id);
    due.clear();
  }

  return {
    /** A message has followed a call. If it may be that call coming back, this gives what its readings must wait for. */
    check(id: string, topic: string): Promise<void> | undefined {
      const wiring = wiringOf(id);
      if (!wiring || wiring.wires || [...wiring.looped, ...wiring.clear].includes(topic)) return undefined;
      const topics = checked.get(id) ?? new Set();
      if (topics.has(topic)) return undefined;
      checked.set(id, topics.add(topic));
      if (!memory.clearTopicsOf(identityOf(id)).includes(topic)) return load(id);
      if (due.size === 0) setTimeout(recheck, RECHECK_MS).unref();
      due.add(id);
      return undefined;
    },

    /** Keeps what its wiring has just shown. */
    note(id: string): void {
      const wiring = wiringOf(id);
      if (!wiring || wiring.wires) return;
      const known = [...memory.clearTopicsOf(identityOf(id)), ...wiring.clear];
      const clear = wiring.topics.filter((topic) => known.includes(topic) && !wiring.looped.includes(topic));
      memory.keepClearTopics(identityOf(id), clear);
    },

    /** It was removed or set up anew, as when its YAML is reloaded. */
    forget(id: string): void {
      for (const known of [checked, due]) known.delete(id);
      memory.keepClearTopics(identityOf(id), []);
    },
  };
}
