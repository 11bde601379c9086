import type { Clock } from "../ports.ts";

export interface Charge {
  readonly key: string;
  readonly perMinute: number;
  readonly cost?: number;
}

/** Token buckets that hold one minute's allowance and refill evenly. */
export function createBuckets(clock: Clock) {
  const buckets = new Map<string, { spent: number; at: number }>();

  function spent({ key, perMinute }: Charge): number {
    const bucket = buckets.get(key);
    return bucket ? Math.max(0, bucket.spent - ((clock.now() - bucket.at) * perMinute) / 60_000) : 0;
  }

  return {
    /** Takes all of the charges or none. */
    take(charges: readonly Charge[]): boolean {
      const after = charges.map((charge) => ({ charge, total: spent(charge) + (charge.cost ?? 1) }));
      if (after.some(({ charge, total }) => total > charge.perMinute)) return false;
      for (const { charge, total } of after) buckets.set(charge.key, { spent: total, at: clock.now() });
      return true;
    },
  };
}
