/**
 * Lets a command's lifecycle be written from top to bottom, without promises, which would make the order of
 * events depend on more than the inputs. A step yields the time by which it wants to look again.
 */
import type { Clock } from "./clock.ts";

export type Steps<T> = Generator<number, T, void>;

/** Waits for `ready`, but not past the deadline. Returns whether it came. */
export function* until(clock: Clock, ready: () => boolean, deadline: () => number): Steps<boolean> {
  while (!ready()) {
    if (clock.now() >= deadline()) return false;
    yield deadline();
  }
  return true;
}

export const sleep = (clock: Clock, end: () => number) => until(clock, () => false, end);

/** Takes the steps until they return, or until `decided` has a result. It is asked at each wake, and at `alarm`. */
export function* race<T>(steps: Steps<T>, decided: () => T | undefined, alarm = () => Infinity): Steps<T> {
  for (;;) {
    const result = decided();
    const next = result === undefined ? steps.next() : steps.return(result);
    if (next.done) return next.value;
    yield Math.min(next.value, alarm());
  }
}

/** Returns the function that takes the next steps. It may be called at any time, even from within them. */
export function drive(clock: Pick<Clock, "now" | "after">, steps: Steps<void>): () => void {
  let state: "idle" | "running" | "again" | "done" = "idle";
  let timer: { at: number; cancel(): void } | undefined;

  function wakeAt(at: number): void {
    if (timer?.at === at) return;
    timer?.cancel();
    const ring = () => {
      timer = undefined;
      wake();
    };
    timer = Number.isFinite(at) ? { at, cancel: clock.after(at - clock.now(), ring) } : undefined;
  }

  function wake(): void {
    if (state === "running") state = "again";
    if (state !== "idle") return;
    do {
      state = "running";
      const next = steps.next();
      if (next.done) state = "done";
      wakeAt(next.done ? Infinity : next.value);
    } while ((state as string) === "again");
    if (state === "running") state = "idle";
  }

  return wake;
}
