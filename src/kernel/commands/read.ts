import type { Route } from "../../model/device.ts";
import type { CommandContext } from "./attempt.ts";
import { type Steps, until } from "./steps.ts";

export const MAX_UNANSWERED_READS = 6;
const READ_WAIT_MS = 500;
/** It may have a radio to ask first, or a printer to wake. */
const SURE_WAIT_MS = 10_000;

/** A read of a controller, or over the network, always ends in a reading. One over MQTT may be lost. */
export const isSureToAnswer = ({ standing, announced, authored }: Route): boolean =>
  !!(standing || announced || authored);

/** Asks for a reading, and waits until anything is heard. Returns false if there is no way to ask. */
export function* read({ clock, command, directory, recorder }: CommandContext): Steps<boolean> {
  const { route, reader, watch } = command;
  watch.unanswered++;
  watch.asked = !reader.standing;
  const from = directory.read(reader.id, "command");
  const couldAsk = reader.readable && !reader.sleeps && directory.connection(reader.id)?.connected;
  if (couldAsk && from !== "device") recorder.rationed(route);
  if (!from) {
    watch.unanswered--;
    watch.asked = false;
    return false;
  }
  watch.reads++;
  const end = clock.now() + (isSureToAnswer(reader) ? SURE_WAIT_MS : READ_WAIT_MS);
  yield* until(
    clock,
    () => watch.unanswered === 0,
    () => end,
  );
  return true;
}
