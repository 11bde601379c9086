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

/** Work that takes longer than this without a pause is dated anew. */
const LONGEST_TURN_MS = 1000;

/**
 * Gives one date to all that is done in one turn. A stall within the turn would otherwise date an input later than
 * the waits that it began, and a replay would let those run out too late.
 */
export function dateByTurn(wall: () => number, atTurnsEnd: (run: () => void) => void): Clock["date"] {
  let held: { readonly ms: number; readonly date: string } | undefined;
  return () => {
    const ms = wall();
    if (held && Math.abs(ms - held.ms) <= LONGEST_TURN_MS) return held.date;
    held = { ms, date: new Date(ms).toISOString() };
    atTurnsEnd(() => {
      held = undefined;
    });
    return held.date;
  };
}

/** After `stop`, no timer runs and none holds the process. */
export function createSystemClock(): Clock & { stop(): void } {
  const timers = new Set<NodeJS.Timeout>();
  let stopped = false;
  return {
    now: () => performance.now(),
    origin: readOrigin(),
    date: dateByTurn(() => Date.now(), queueMicrotask),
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
