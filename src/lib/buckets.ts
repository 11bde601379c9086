/**
 * The hub's one rate limiter. It is no library, because those on npm read the system's clock, and the kernel's limits
 * must run on the clock that a simulation or a replay gives it.
 */
import type { Clock } from "./clock.ts";

const MINUTE_MS = 60_000;
const SWEEP_MS = 1000;

export interface Charge {
  readonly key: string;
  readonly perMinute: number;
  /** How many tokens the bucket holds. The default is one minute's worth. */
  readonly burst?: number;
  readonly cost?: number;
}

/** Token buckets by key. Each starts full and refills evenly. */
export function createBuckets(clock: Pick<Clock, "now">) {
  const buckets = new Map<string, { spent: number; at: number; perMinute: number }>();
  let sweptAt = clock.now();

  function spentOf(key: string, now: number): number {
    const bucket = buckets.get(key);
    return bucket ? Math.max(0, bucket.spent - ((now - bucket.at) * bucket.perMinute) / MINUTE_MS) : 0;
  }

  function spend({ key, perMinute, cost = 1 }: Charge, now: number): void {
    buckets.set(key, { spent: spentOf(key, now) + cost, at: now, perMinute });
    if (now - sweptAt < SWEEP_MS) return;
    sweptAt = now;
    // A full bucket is the same as none, so keys that have gone quiet take no memory.
    for (const other of buckets.keys()) if (spentOf(other, now) === 0) buckets.delete(other);
  }

  return {
    /** Takes all of the charges or none. A key that is named twice is charged once. */
    take(charges: readonly Charge[]): boolean {
      const now = clock.now();
      const fits = ({ key, perMinute, burst = perMinute, cost = 1 }: Charge) =>
        spentOf(key, now) + cost <= burst;
      if (!charges.every(fits)) return false;
      for (const charge of new Map(charges.map((one) => [one.key, one])).values()) spend(charge, now);
      return true;
    },
    /** Takes the charge even from an empty bucket. Returns the milliseconds until those before it are paid off. */
    reserve(charge: Charge): number {
      const [now, { key, perMinute, burst = perMinute }] = [clock.now(), charge];
      const debt = Math.max(0, spentOf(key, now) - burst);
      spend(charge, now);
      return (debt * MINUTE_MS) / perMinute;
    },
    refund: (charge: Charge): void => spend({ ...charge, cost: -(charge.cost ?? 1) }, clock.now()),
  };
}
