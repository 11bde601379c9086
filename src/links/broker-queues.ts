import type { Aedes } from "aedes";
import { addTo } from "../lib/maps.ts";

/** As in Mosquitto. Aedes would keep every message for a persistent session that never comes back. */
const MAX_QUEUED = 1000;

/** The part of Aedes' store, which has no types, that holds messages of QoS 1 and 2 until they are acknowledged. */
interface Outgoing {
  outgoingEnqueueCombi(subscriptions: readonly { clientId: string }[], packet: object): Promise<void>;
  outgoingUpdate(client: { readonly id: string }, packet: object): Promise<void>;
  outgoingClearMessageId(client: { readonly id: string }, packet: object): Promise<unknown>;
}

/** Once its queue is full, an offline client misses new messages. An online one gets them without retries. */
export function limitQueues(broker: Aedes): void {
  const store = (broker as Aedes & { readonly persistence: Outgoing }).persistence;
  const [enqueue, clear] = [store.outgoingEnqueueCombi.bind(store), store.outgoingClearMessageId.bind(store)];
  const update = store.outgoingUpdate.bind(store);
  const queued = new Map<string, number>();

  store.outgoingEnqueueCombi = (subscriptions, packet) => {
    const taking = subscriptions.filter(({ clientId }) => (queued.get(clientId) ?? 0) < MAX_QUEUED);
    for (const { clientId } of taking) addTo(queued, clientId, 1);
    return enqueue(taking, packet);
  };
  // Aedes would disconnect a client over a message that it does not find in the queue.
  store.outgoingUpdate = (client, packet) => update(client, packet).catch(() => {});
  store.outgoingClearMessageId = async (client, packet) => {
    const cleared = await clear(client, packet);
    if (cleared) addTo(queued, client.id, -1);
    return cleared;
  };
}
