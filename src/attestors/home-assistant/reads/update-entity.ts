/** An `update_entity` that overlaps another writes the state without asking the device, which looks like an answer. */
import { addTo, getOrInsert } from "../../../lib/maps.ts";
import { idsIn } from "../../../links/ids.ts";
import type { Answer, Asking, Read } from "./read.ts";

/** A read that calls the action once. An entity has one at a time, and it counts only if nobody else calls too. */
export function byUpdateEntity(ask: Read["ask"]): Read {
  const running = new Map<string, Promise<Answer | undefined>>();
  const calls = new Map<string, number>();

  async function askAlone(asking: Asking): Promise<Answer | undefined> {
    const { id, session } = asking;
    try {
      const answer = await ask(asking);
      // Once the ping is answered, every earlier call has been heard.
      return answer && (await session.ping()) && (calls.get(id) ?? 0) <= 1 ? answer : undefined;
    } finally {
      running.delete(id);
      calls.delete(id);
    }
  }

  return {
    onCall({ service, service_data }) {
      if (service !== "update_entity") return;
      for (const id of idsIn(service_data.entity_id)) if (running.has(id)) addTo(calls, id, 1);
    },
    async ask(asking) {
      // Those that wait for the same read share the next.
      await running.get(asking.id)?.catch(() => {});
      return getOrInsert(running, asking.id, () => askAlone(asking));
    },
  };
}
