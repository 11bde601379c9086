/** How a device is waited for and asked after a send, whether the send was the hub's or someone else's. */
import type { Clock } from "../../lib/clock.ts";
import { type Steps, sleep, until } from "../../lib/steps.ts";
import type { Route } from "../../model/device.ts";
import { canAsk, weakestOrigin } from "../../model/origin.ts";
import type { Outcome } from "../../model/receipt.ts";
import type { Directory } from "../devices/directory.ts";
import { asSeenBy } from "../devices/jobs.ts";
import { reached } from "../devices/wanted.ts";
import type { Recorder } from "../recording/recorder.ts";
import { ECHOES_PER_SEND } from "./echoes.ts";
import type { Verification, Verifier } from "./verifier.ts";
import { reverted, STILL_MS, wasThere } from "./watch.ts";

export const MAX_UNANSWERED_READS = 6;
const MAX_FAILED_READS = 2;
const READ_WAIT_MS = 500;
/** It may have a radio to ask first, or a printer to wake. */
const SURE_WAIT_MS = 10_000;
/** A command whose state was assumed has mostly reached its device by then. */
const DELIVERY_MS = 250;
const RECONNECT_WAIT_MS = 30_000;
/** A device that is there already has this long to say so again. A later word revises the receipt. */
const REPETITION_WAIT_MS = 1000;
/** A read that nothing else can replace waits up to this many seconds for its gateway's budget. */
const BUDGET_WAIT_S = 90;
const ONLY_ECHO: Outcome = { state: "uncertain", reason: "echo" };

export interface ReadContext {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly recorder: Pick<Recorder, "rationed">;
  readonly command: Verification;
  readonly queue: { readonly verifier: Pick<Verifier<Verification>, "purpose" | "deadline" | "verdict"> };
}

/** A read of a controller, or over the network, always ends in a reading. One over MQTT may be lost. */
const isSureToAnswer = ({ standing, announced, authored }: Route) => !!(standing || announced || authored);

/** Its controller shows the wanted state whatever the device does, so only a read can tell. */
export const isHidden = ({ reader, watch }: Verification): boolean =>
  !!reader.standing && (watch.echoed || watch.stood);

/** Asks for a reading, and waits until anything is heard. Returns false if there is no way to ask, or no budget. */
export function* read({ clock, command, directory, recorder, queue }: ReadContext): Steps<boolean> {
  const { route, reader, watch } = command;
  const mustAsk = canAsk(reader) && isHidden(command) && !(reader.live && !watch.echoed);
  watch.unanswered++;
  watch.asked = canAsk(reader);
  const from = directory.read(reader.id, queue.verifier.purpose, mustAsk);
  if (from === "device") watch.reads++;
  else {
    if (canAsk(reader) && directory.connection(reader.id)?.connected) recorder.rationed(route);
    watch.asked = false;
  }
  if (!from) {
    watch.unanswered--;
    return false;
  }
  const end = clock.now() + (isSureToAnswer(reader) ? SURE_WAIT_MS : READ_WAIT_MS);
  yield* until(
    clock,
    () => watch.unanswered === 0,
    () => end,
  );
  // The read has not ended, so the report that came during it was no answer.
  if (reader.standing && watch.unanswered > 0 && watch.heldEcho === "left") {
    command.outcome = reverted(watch, command.plan, clock.now());
    yield clock.now();
  }
  return true;
}

/** A route shows no change to a state that it has already, so the device must say it again or be asked. */
function* awaitRepetition(context: ReadContext): Steps<Outcome | undefined> {
  const { clock, command } = context;
  const { plan, reader, watch } = command;
  const isOver = () => !wasThere(watch) || watch.movedAt !== undefined;
  // An older command may still land, and then the state no longer stands.
  yield* until(clock, isOver, () => Math.max(watch.standsFrom, watch.fadeEnds));
  const end = clock.now() + (plan.stop ? STILL_MS : REPETITION_WAIT_MS);
  if (!isOver() && (reader.live || canAsk(reader)) && !(yield* read(context))) return undefined;
  yield* until(clock, isOver, () => end);
  // A read that was slow to fail may have been lost, so the device gets its whole time.
  if (canAsk(reader) && clock.now() > end + READ_WAIT_MS) return undefined;
  if (!isOver() && canAsk(reader)) yield* read(context);
  return isOver() ? undefined : { state: "uncertain", reason: "already" };
}

/** Waits as long as the device should need to give a sign, and asks it if none comes. It may find no way to know. */
export function* awaitAnswer(context: ReadContext, patienceMs: number): Steps<Outcome | undefined> {
  const { clock, command } = context;
  const { plan, watch } = command;
  if (
    wasThere(watch) &&
    Number.isFinite(watch.standsFrom) &&
    (command.reader.standing || !canAsk(command.reader))
  ) {
    const outcome = yield* awaitRepetition(context);
    if (outcome || wasThere(watch)) return outcome;
  }
  const end = Math.max(watch.sentAt, watch.fadeEnds) + patienceMs;
  const isMoving = () => watch.movedAt !== undefined;
  yield* until(
    clock,
    () => isMoving() || watch.echoed,
    () => end,
  );
  const { reader } = command;
  if (isMoving()) return undefined;
  if (watch.echoed && !canAsk(reader)) return ONLY_ECHO;

  const origin = weakestOrigin(reader, plan.wanted);
  const wait = (time: number) => until(clock, isMoving, () => Math.max(time, watch.fadeEnds));
  if (reader.standing && watch.echoed) {
    // It is asked before a person has had time to change it again, and once more in case that was too soon.
    if (!(yield* wait(clock.now() + (origin === "assumed" ? DELIVERY_MS : 0)))) yield* read(context);
    // A read may find that there is no way to ask.
    if (!canAsk(command.reader)) return ONLY_ECHO;
    if (clock.now() < end && !(yield* wait(end))) yield* read(context);
  } else if (!(yield* wait(watch.echoed && origin === "acknowledged" ? 0 : end))) {
    // The first answers from a device that echoes may be taken for the echo.
    const most = origin === "reported" || reader.standing ? 1 : ECHOES_PER_SEND + 1;
    for (let reads = most; reads > 0 && !watch.against; reads--) yield* read(context);
  }
  return undefined;
}

/** Gives the device its time. While its controller hides what it does, it is asked at growing intervals. */
export function* awaitArrival(context: ReadContext, isOver = () => false): Steps<void> {
  const { clock, command, queue } = context;
  const deadline = () => queue.verifier.deadline(command);
  const needsRead = () => isHidden(command) && canAsk(command.reader) && !command.watch.early;
  for (let gap = READ_WAIT_MS; ; gap *= 2) {
    yield* until(clock, () => isOver() || needsRead(), deadline);
    const next = Math.max(clock.now() + gap, command.watch.fadeEnds);
    yield* until(clock, isOver, () => Math.min(next, deadline()));
    if (isOver() || clock.now() >= deadline()) return;
    if (needsRead()) yield* read(context);
  }
}

/** Reads until the device has answered, or has been silent too often. */
function* readLast(context: ReadContext): Steps<void> {
  const { clock, command, directory } = context;
  const { reader, watch } = command;
  const needsRead = isHidden(command) && canAsk(reader);
  // What it answered on its way does not say where it has ended.
  if (needsRead && watch.movedAt !== undefined) watch.against = undefined;
  const earlier = watch.against;
  const most = !reader.standing ? MAX_UNANSWERED_READS : needsRead ? MAX_FAILED_READS : 1;
  for (let [reads, waited] = [0, 0]; reads < most && watch.against === earlier; ) {
    if (yield* read(context)) {
      if (watch.unanswered >= (isSureToAnswer(reader) ? 1 : MAX_UNANSWERED_READS)) return;
      reads++;
    } else {
      const mayWait = canAsk(reader) && (needsRead || !earlier) && directory.connection(reader.id)?.connected;
      if (!mayWait || waited++ >= BUDGET_WAIT_S) return;
      const next = clock.now() + 1000;
      yield* sleep(clock, () => next);
    }
  }
}

/** After the last send: waits for the deadline, reads the device once more, and takes the verifier's verdict. */
export function* conclude(context: ReadContext): Steps<Outcome> {
  const { clock, command, queue, directory } = context;
  const { plan, route, reader, watch } = command;
  const isReachable = () => directory.link(reader.id)?.connected ?? false;

  do {
    yield* awaitArrival(context);
    // It showed the wanted state during its fade, and nothing else since.
    if (watch.early) return { state: "verified", reason: null, evidence: watch.early };
    const end = clock.now() + RECONNECT_WAIT_MS;
    yield* until(clock, isReachable, () => end);
    yield* readLast(context);
  } while (watch.early || clock.now() < queue.verifier.deadline(command));

  const isSilent = reader.id !== route.id && !plan.job && !watch.against && !watch.echoed;
  if (isSilent && !reached(plan.wanted, directory.value(route.id), watch.start)) {
    // The device itself says nothing, but its controller still shows the old state.
    command.reader = route;
    return yield* conclude(context);
  }
  return isReachable()
    ? queue.verifier.verdict(command, asSeenBy(plan, directory.reading(reader.id)))
    : { state: "uncertain", reason: "away", detail: directory.link(reader.id)?.name };
}
