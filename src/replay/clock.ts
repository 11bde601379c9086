import { bisect } from "../lib/paging.ts";

export const EPOCH = Date.parse("2030-01-01T00:00:00Z");

export type VirtualClock = ReturnType<typeof createVirtualClock>;

/** Each virtual clock gets its own boot id, as if it ran on another machine. */
let boots = 0;

/** A clock that moves only when told to, in whole milliseconds. Timers due together run in the order set. */
export function createVirtualClock(epoch = EPOCH) {
  let now = 0;
  /** Latest first, so that the next one is at the end. */
  const timers: { at: number; run?: () => void }[] = [];

  function after(ms: number, run: () => void): () => void {
    const timer: (typeof timers)[number] = { at: now + Math.max(0, Math.ceil(ms)), run };
    const index = bisect(0, timers.length, (other) => (timers[other]?.at ?? 0) <= timer.at);
    timers.splice(index, 0, timer);
    return () => {
      timer.run = undefined;
    };
  }

  return {
    after,
    now: () => now,
    origin: { boot: `virtual ${++boots}`, uptime: 0 },
    date: () => new Date(epoch + now).toISOString(),
    soon: (run: () => void) => void after(0, run),
    advance(ms = 0): void {
      const end = now + ms;
      for (let timer = timers.at(-1); timer && timer.at <= end; timer = timers.at(-1)) {
        timers.pop();
        now = Math.max(now, timer.at);
        timer.run?.();
      }
      now = Math.max(now, end);
    },
    /** Time passes while nothing runs, as during a slow write. */
    stall(ms: number): void {
      now += ms;
    },
  };
}
