/** The real clock and real randomness, for the kernel's ports. */
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import type { Clock, Random } from "./clock.ts";

/** Only Linux names its boots. Elsewhere a restart of the hub cannot be told from one of the machine. */
function readOrigin(): Clock["origin"] {
  try {
    const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
    return { boot, uptime: uptime() * 1000 - performance.now() };
  } catch {
    return undefined;
  }
}

/** After `stop`, no timer runs and none holds the process. */
export function createSystemClock(): Clock & { stop(): void } {
  const timers = new Set<NodeJS.Timeout>();
  let stopped = false;
  /** Caches the formatted date, since one command asks for it a dozen times, mostly within a millisecond. */
  let spelt = { ms: Number.NaN, date: "" };
  return {
    now: () => performance.now(),
    origin: readOrigin(),
    date() {
      const ms = Date.now();
      if (ms !== spelt.ms) spelt = { ms, date: new Date(ms).toISOString() };
      return spelt.date;
    },
    soon: (run) => void setImmediate(() => stopped || run()),
    after(ms, run) {
      if (stopped) return () => {};
      const timer = setTimeout(
        () => {
          timers.delete(timer);
          run();
        },
        Math.max(1, Math.ceil(ms)),
      );
      timers.add(timer);
      return () => {
        timers.delete(timer);
        clearTimeout(timer);
      };
    },
    stop() {
      stopped = true;
      timers.forEach(clearTimeout);
    },
  };
}

const POOL_BYTES = 4096;
let pool = Buffer.alloc(0);

/** Drawn in bulk: every ledger entry takes a salt, and each call to the system costs more than its hash. */
export const systemRandom: Random = (bytes) => {
  if (pool.length < bytes) pool = randomBytes(Math.max(bytes, POOL_BYTES));
  const drawn = pool.toString("hex", 0, bytes);
  pool = pool.subarray(bytes);
  return drawn;
};
