/** Devices that are offline only because their broker or gateway is down. A command waits for those, within its expiry. */
import type { Value } from "../model/device.ts";

/** After this long nobody expects them back soon, and they may only be lamps that share a wall switch. */
export const OUTAGE_MS = 300_000;
/** Once their broker or gateway is back, its devices have this long to follow. */
export const RETURN_MS = 20_000;
/** Devices that go offline within this time of each other went together. */
export const TOGETHER_MS = 5000;

interface Outage {
  /** What is down, as a receipt names it. */
  readonly name: string;
  endsAt: number;
  timer?: NodeJS.Timeout;
}

export type Outages = ReturnType<typeof createOutages>;

/** `tell` reports a device anew, when it begins or ceases to be waited for. */
export function createOutages(tell: (id: string) => void) {
  const awaited = new Map<string, Outage>();

  function end(outage: Outage): void {
    for (const [id, its] of awaited) {
      if (its !== outage) continue;
      awaited.delete(id);
      tell(id);
    }
  }

  function endWithin(outage: Outage, ms: number): void {
    if (outage.endsAt <= performance.now() + ms) return;
    outage.endsAt = performance.now() + ms;
    clearTimeout(outage.timer);
    outage.timer = setTimeout(end, ms, outage).unref();
  }

  return {
    /** These are waited for until they are back, or for so long. */
    begin(name: string, ids: readonly string[], ms: number): void {
      if (ids.length === 0 || ms <= 0) return;
      const outage = { name, endsAt: Infinity };
      endWithin(outage, ms);
      for (const id of ids) awaited.set(id, outage);
      ids.forEach(tell);
    },
    /** It has been heard from, so what it hangs on is back. */
    heard(id: string): void {
      const outage = awaited.get(id);
      awaited.delete(id);
      if (outage) endWithin(outage, RETURN_MS);
    },
    of: (id: string) => awaited.get(id)?.name,
    close(): void {
      for (const { timer } of awaited.values()) clearTimeout(timer);
      awaited.clear();
    },
  };
}

export const withOutage = (value: Value, outage: string | undefined): Value =>
  outage && value.state === "unavailable" ? { ...value, outage } : value;
