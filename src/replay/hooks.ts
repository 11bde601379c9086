/** Fires timers and finishes commits at their recorded times, since real timers are late and real commits take time. */

import type { InputHooks } from "../kernel/recording/recorder.ts";
import { getOrInsert } from "../lib/maps.ts";
import type { Learnt } from "../model/marks.ts";
import type { Handover, Sending } from "../model/ports.ts";
import type { VirtualClock } from "./clock.ts";

/** Recorded times are rounded, so what was due then can be due a little later here. */
export const ROUNDING_MS = 10;
/** A timer that has not rung by then may have no counterpart in the recording. */
const LATE_MS = 250;
/** For this long a timer may be held up, by other inputs or by a write to a slow SD card. */
export const STALL_MS = 2000;
const SENDS_KEPT = 64;

interface Timer {
  readonly due: number;
  readonly purpose?: "slot";
  fire(): void;
}

interface Waiting {
  readonly timers: Set<Timer>;
  readonly commits: ((learnt: Learnt) => void)[];
  readonly sends: Sending[];
  /** A commit that ended a moment before the replay had its attempt. */
  early?: { readonly until: number; readonly learnt: Learnt };
}

/**
 * `next` is the time of the device's next recorded moment, on this clock. The very program that was recorded has no
 * timer that the recording lacks, so with `isExact` a timer waits for its mark however long the hub stood still.
 */
export function createReplayHooks(
  clock: VirtualClock,
  next: (device: string) => number | undefined,
  isExact: boolean,
) {
  const stallMs = isExact ? Infinity : STALL_MS;
  const devices = new Map<string, Waiting>();
  const of = (device: string): Waiting =>
    getOrInsert(devices, device, () => ({ timers: new Set(), commits: [], sends: [] }));

  const hooks: InputHooks = {
    after({ identity }, ms, run, purpose) {
      const { timers } = of(identity);
      const timer = {
        purpose,
        due: clock.now() + Math.ceil(ms),
        fire: () => timers.delete(timer) && run(),
      };
      // A timer with no recorded counterpart fires by itself, but none fires after the recording ends.
      function overdue(): void {
        const at = timers.has(timer) ? next(identity) : undefined;
        if (at === undefined) return;
        if (at <= timer.due + stallMs && clock.now() <= at) clock.after(at - clock.now() + 1, overdue);
        else timer.fire();
      }
      timers.add(timer);
      clock.after(ms + LATE_MS, overdue);
      return () => void timers.delete(timer);
    },
    written({ identity }, _, then) {
      const waiting = of(identity);
      const { early } = waiting;
      waiting.early = undefined;
      if (early && clock.now() <= early.until) then(early.learnt);
      else waiting.commits.push(then);
    },
    sending({ identity }, sending) {
      const { sends } = of(identity);
      if (sends.push(sending) > SENDS_KEPT) sends.shift();
      return sending;
    },
  };

  return {
    hooks,
    forget: (device: string) => void devices.delete(device),
    fired(device: string, purpose?: "slot"): void {
      const due = [...of(device).timers]
        .filter((one) => one.due <= clock.now() + ROUNDING_MS)
        .sort((a, b) => a.due - b.due);
      const timer = due.find((one) => one.purpose === purpose) ?? due[0];
      if (!timer) return;
      clock.stall(Math.max(0, timer.due - clock.now()));
      timer.fire();
    },
    written(device: string, learnt: Learnt): void {
      const waiting = of(device);
      const commits = waiting.commits.splice(0);
      if (commits.length === 0) waiting.early = { until: clock.now() + ROUNDING_MS, learnt };
      for (const then of commits) then(learnt);
    },
    handedOver: (device: string, before = 0, handover: Handover = { result: "completed" }) =>
      of(device)
        .sends.at(-1 - before)
        ?.done(handover),
    isWriting: (device: string) => of(device).commits.length > 0,
    latestSend: (device: string) => of(device).sends.at(-1),
  };
}
