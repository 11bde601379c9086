import type { Clock } from "../../lib/clock.ts";
import type { ByProperty } from "../../model/answer-times.ts";
import type { Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import type { Directory } from "../devices/directory.ts";
import { createQueue, type Queue } from "./queue.ts";

export type Queues = ReturnType<typeof createQueues>;

/** One queue for each physical device, by whichever route it is reached (P3). */
export function createQueues(clock: Clock, directory: Directory) {
  const queues = new Map<string, Queue>();
  /** The answer times of each kind of device behind each gateway. */
  const peers = new Map<string, ByProperty>();

  function peersOf({ gateway, kind }: Route): ByProperty | undefined {
    if (!gateway) return undefined;
    const key = `${gateway.id} ${kind}`;
    return peers.get(key) ?? peers.set(key, new Map()).get(key);
  }

  function queueOf(route: Route): Queue {
    // A request that was held may be older than a merge.
    const key = directory.route(route.id)?.identity ?? route.identity;
    const queue = queues.get(key) ?? createQueue(clock, peersOf(route));
    queues.set(key, queue);
    return queue;
  }

  return {
    queues,
    queueOf,
    /** Of the device's commands that a reading can still bear on. */
    plans({ identity }: Route): Plan[] {
      const queue = queues.get(identity);
      if (!queue) return [];
      return [
        ...[...queue.live, ...queue.settling.keys()].map(({ plan }) => plan),
        ...queue.inFlight.plans(),
      ];
    },
    isAwaited: ({ identity }: Route) => !!queues.get(identity)?.inFlight.plans().length,
  };
}
