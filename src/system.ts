/** The real clock and real randomness, for the kernel's ports. */
import { randomBytes } from "node:crypto";
import type { Clock, Random } from "./kernel/ports.ts";

/** After `stop`, no timer runs and none holds the process. */
export function createSystemClock(): Clock & { stop(): void } {
  const timers = new Set<NodeJS.Timeout>();
  let stopped = false;
  return {
    now: () => performance.now(),
    date: () => new Date().toISOString(),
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

export const systemRandom: Random = (bytes) => randomBytes(bytes).toString("hex");
