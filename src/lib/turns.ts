/** Long work is written as a generator, so that commands get their turn between its steps. */
import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 10;

/** Takes all the steps now. */
export function atOnce<T>(steps: Iterator<unknown, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Takes the steps, and lets other work run whenever they have taken a while. */
export async function inTurns<T>(steps: Iterator<unknown, T>): Promise<T> {
  for (let began = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    await nextTurn();
    began = performance.now();
  }
}

function* mapped<T, U>(items: Iterable<T>, view: (item: T) => U): Generator<undefined, U[]> {
  const all: U[] = [];
  for (const item of items) {
    all.push(view(item));
    yield;
  }
  return all;
}

/** `Array.from`, for items that are many, or slow to come by. */
export const mapInTurns = <T, U>(items: Iterable<T>, view: (item: T) => U): Promise<U[]> =>
  inTurns(mapped(items, view));
