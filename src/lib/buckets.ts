import type { Clock } from "./clock.ts";

const MINUTE_MS = 60_000;

export interface Charge {
  readonly key: string;
  readonly perMinute: number;
  readonly cost?: number;
}

/** Token buckets that hold one minute's allowance and refill evenly. */
export function createBuckets(clock: Clock) {
  const buckets = new Map<string, { spent: number; at: number }>();
  let sweptAt = clock.now();

  function spent({ key, perMinute }: Charge): number {
    const bucket = buckets.get(key);
    return bucket ? Math.max(0, bucket.spent - ((clock.now() - bucket.at) * perMinute) / MINUTE_MS) : 0;
  }

  /** A bucket that has had a minute to refill is as good as a new one. */
  function sweep(): void {
    sweptAt = clock.now();
    for (const [key, { at }] of buckets) if (sweptAt - at >= MINUTE_MS) buckets.delete(key);
  }

  return {
    /** Takes all of the charges or none. */
    take(charges: readonly Charge[]): boolean {
      if (clock.now() - sweptAt >= MINUTE_MS) sweep();
      const after = charges.map((charge) => ({ charge, total: spent(charge) + (charge.cost ?? 1) }));
      if (after.some(({ charge, total }) => total > charge.perMinute)) return false;
      for (const { charge, total } of after) buckets.set(charge.key, { spent: total, at: clock.now() });
      return true;
    },
  };
}
