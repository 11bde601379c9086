import type { Context } from "./attempt.ts";
import { type Steps, until } from "./steps.ts";

export const MAX_UNANSWERED_READS = 6;
export const READ_WAIT_MS = 500;
/** A controller always answers, but may have a radio to ask first. */
const CONTROLLER_WAIT_MS = 10_000;

/** Asks for a reading, and waits until anything is heard. Returns false if there is no way to ask. */
export function* read({ clock, command: { route, watch }, directory }: Context): Steps<boolean> {
  watch.unanswered++;
  watch.asked = !route.standing;
  if (!directory.read(route.id, "command")) {
    watch.unanswered--;
    watch.asked = false;
    return false;
  }
  watch.reads++;
  const end = clock.now() + (route.standing ? CONTROLLER_WAIT_MS : READ_WAIT_MS);
  yield* until(
    clock,
    () => watch.unanswered === 0,
    () => end,
  );
  return true;
}
