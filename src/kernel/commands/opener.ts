/** A garage may be wired so that any command presses its one button. So look first, and press only if it helps. */

import { type Steps, until } from "../../lib/steps.ts";
import { isKnown, isOffline } from "../../model/device.ts";
import { canAsk } from "../../model/origin.ts";
import type { Outcome } from "../../model/receipt.ts";
import { cite, reached } from "../devices/wanted.ts";
import type { CommandContext } from "./attempt.ts";
import { MAX_UNANSWERED_READS, read } from "./read.ts";
import { answeredEvidence, beginWatch } from "./watch.ts";

function isSeenMoving({ command: { plan, reader }, directory }: CommandContext): boolean {
  const reading = directory.reading(reader.id);
  return reading?.provenance === "attested" && plan.travel.includes(reading.value.state);
}

/** Returns whether the device itself has answered. */
export function* lookFirst(context: CommandContext): Steps<boolean> {
  const { clock, command, queue } = context;
  const { plan, reader, watch } = command;
  if (!reader.grade) return false;
  const isMoving = () => isSeenMoving(context);
  yield* until(clock, isMoving, () => queue.inFlight.dueAt(plan));
  // What a controller shows is taken as current, unless it would keep the door from being worked.
  if (plan.stop ? reader.standing || isMoving() : reader.standing && (pressHelps(context) || !canAsk(reader)))
    return false;
  while (watch.unanswered < MAX_UNANSWERED_READS && (yield* read(context))) {
    if (watch.unanswered === 0) return true;
  }
  return false;
}

/** Asked up to the moment of the send, since someone may work the door meanwhile. */
export function pressHelps(context: CommandContext): boolean {
  const { plan, reader } = context.command;
  if (!plan.wiredAsToggle) return true;
  if (plan.stop) return isSeenMoving(context);
  const value = context.directory.value(reader.id);
  return !reader.grade || !isKnown(value) || !(plan.via.includes(value.state) || reached(plan.wanted, value));
}

/** It is there already; or, if this returns nothing, on its way. */
export function* withoutPress(context: CommandContext, heard: boolean): Steps<Outcome | undefined> {
  const { clock, command, directory } = context;
  const { plan, reader, watch } = command;
  const reading = directory.reading(reader.id);
  if (!reading || isOffline(reading.value)) return { state: "failed", reason: "offline" };

  beginWatch(command, reading, clock.now());
  watch.standsFrom = 0;
  if (plan.via.includes(reading.value.state)) {
    watch.movedAt = clock.now();
    return undefined;
  }
  const stands = reader.grade && reading.provenance === "attested" && isKnown(reading.value);
  if (stands && reader.standing) yield* read(context);
  else if (stands && heard) {
    const evidence = answeredEvidence(reader, cite(plan.wanted, reading.value), reading.at);
    return { state: "verified", reason: "already", evidence };
  }
  return { state: "uncertain", reason: plan.stop ? "not_moving" : stands ? "already" : "not_pressed" };
}
