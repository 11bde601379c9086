/**
 * Lets a command's course be written from top to bottom, without promises, which would make the order of
 * events depend on more than the inputs. A step yields the time by which it wants to look again.
 */
import type { Clock } from "../../lib/clock.ts";

export type Steps<T> = Generator<number, T, void>;

/** Waits for `ready`, but not past the deadline. Returns whether it came. */
export function* until(clock: Clock, ready: () => boolean, deadline: () => number): Steps<boolean> {
  while (!ready()) {
    if (clock.now() >= deadline()) return false;
    yield deadline();
  }
  return true;
}

interface Course<T> {
  readonly steps: Steps<T>;
  /** A result that came from outside, and ends the steps wherever they are. */
  interruption(): T | undefined;
  /** When to look for an interruption, whatever the steps wait for. */
  alarm(): number;
  done(result: T): void;
}

/** Returns the function that takes the next steps. It may be called at any time, even from within them. */
export function drive<T>(clock: Clock, { steps, interruption, alarm, done }: Course<T>): () => void {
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

  function step(): void {
    const result = interruption();
    const next = result === undefined ? steps.next() : steps.return(result);
    if (!next.done) {
      wakeAt(Math.min(next.value, alarm()));
      return;
    }
    state = "done";
    wakeAt(Infinity);
    done(next.value);
  }

  function wake(): void {
    if (state === "running") state = "again";
    if (state !== "idle") return;
    do {
      state = "running";
      step();
    } while ((state as string) === "again");
    if (state === "running") state = "idle";
  }

  return wake;
}
