/** The course of one command, from its place in the queue to its outcome. A telling reading ends it early. */
import { isKnown, isOffline } from "../devices/device.ts";
import { cite, reached } from "../devices/wanted.ts";
import type { Outcome } from "../receipts/receipt.ts";
import { attempt, beforeExpiry, beginWatch, type Context, isConnected, takePlace } from "./attempt.ts";
import { type Steps, until } from "./steps.ts";
import { standingEvidence } from "./watch.ts";

export const MAX_ATTEMPTS = 5;
const MAX_UNANSWERED_READS = 6;
const READ_WAIT_MS = 500;
/** A controller always answers, but may have a radio to ask first. */
const CONTROLLER_WAIT_MS = 10_000;
const RECONNECT_WAIT_MS = 30_000;
/** A device that never stops changing gets this many times its profile's time in all. */
const MOST_EXTENSIONS = 5;

export function* course(context: Context): Steps<Outcome> {
  const { command, queue } = context;
  const { plan, route, watch } = command;

  const expired = yield* beforeExpiry(context, () => queue.takeTurn(command) && isConnected(context));
  if (expired) return expired;
  if (plan.wiredAsToggle && route.grade && !(yield* needsPress(context))) return yield* withoutPress(context);

  do {
    const place = takePlace(context);
    try {
      const obstacle = yield* attempt(context, place, () => command.attempts === 0 || mayRepeat(context));
      if (
        obstacle &&
        (command.attempts === 0 || (command.attempts === 1 && obstacle.reason === "rejected"))
      ) {
        return obstacle;
      }
      if (obstacle) break;
      if (plan.wanted.length === 0 || !route.grade) {
        const reason = plan.wanted.length > 0 && route.echoes ? "echo" : "unobservable";
        return {
          state: "uncertain",
          reason: command.trouble ? "no_answer" : reason,
          detail: command.trouble,
        };
      }
      yield* awaitAnswer(context);
      if (watch.echoed && !route.readable) return { state: "uncertain", reason: "echo" };
      if (!route.gateway?.busyWhileMoving) place.leave();
      yield* until(
        context.clock,
        () => watch.movedAt === undefined || hasFaded(context),
        () => deadline(context),
      );
    } finally {
      place.leave();
    }
  } while (mayRepeat(context));
  return yield* conclude(context);
}

/** After a restart, a started command is only read again (P4). */
export function* courseAfterRestart(context: Context): Steps<Outcome> {
  yield* read(context);
  return yield* conclude(context);
}

function mayRepeat({ command }: Context): boolean {
  const { plan, watch, attempts, passed, yields } = command;
  return plan.repeatable && attempts < MAX_ATTEMPTS && watch.movedAt === undefined && !passed && !yields;
}

const hasFaded = ({ clock, command: { watch } }: Context) => !!watch.early && clock.now() >= watch.fadeEnds;

/** When to stop waiting for a device that has not arrived. */
function deadline({ command: { plan, watch }, queue, clock }: Context): number {
  const { since = clock.now(), movedAt, fadeEnds } = watch;
  if (watch.early) return fadeEnds;
  // Its position may follow its state in a message of its own.
  if (watch.rested && movedAt !== undefined) return movedAt + READ_WAIT_MS;
  const within = queue.times.within(plan);
  return Math.min(
    Math.max(since, movedAt ?? 0, fadeEnds) + within,
    Math.max(since, fadeEnds) + MOST_EXTENSIONS * within,
  );
}

/** Asks for a reading, and waits until anything is heard. Returns false if there is no way to ask. */
function* read({ clock, command: { route, watch }, directory }: Context): Steps<boolean> {
  watch.unanswered++;
  watch.asked = !route.standing;
  if (!directory.read(route.id)) {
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

/** Waits as long as the device should need to give a sign, and asks it if none comes. */
function* awaitAnswer(context: Context): Steps<void> {
  const { clock, command, queue } = context;
  const { plan, route, watch } = command;
  const patience = queue.times.patience(plan);
  const backedOff = Math.min(patience * 2 ** (command.attempts - 1), Math.max(patience, plan.withinMs / 3));
  // A controller stays silent about a state that it already shows, so there is nothing to wait for.
  const standing =
    route.standing && !route.echoes && watch.last && reached(plan.wanted, watch.last, watch.start);
  const quietAt = Number.isFinite(watch.standsFrom) && standing ? watch.standsFrom : undefined;
  const faded = Math.max(watch.sentAt, watch.fadeEnds);
  const end = quietAt === undefined ? faded + backedOff : Math.max(quietAt, faded);

  const answered = () => watch.movedAt !== undefined || (watch.echoed && !route.readable);
  if (yield* until(clock, answered, () => end)) return;
  // The first answer from a device that echoes may be taken for the echo.
  for (let reads = route.echoes ? 2 : 1; reads > 0 && !watch.against; reads--) yield* read(context);
}

/** No more sends: gives the device its time, looks once more, and says what there is to say. */
function* conclude(context: Context): Steps<Outcome> {
  const { clock, command, queue, directory } = context;
  const { plan, route, watch } = command;
  command.passed = true;
  queue.wakeAll();

  do {
    yield* until(
      clock,
      () => false,
      () => deadline(context),
    );
    if (watch.early) return { state: "verified", reason: null, evidence: watch.early };
    const end = clock.now() + RECONNECT_WAIT_MS;
    yield* until(
      clock,
      () => isConnected(context),
      () => end,
    );
    const earlier = watch.against;
    for (let reads = 0; reads < MAX_UNANSWERED_READS && watch.against === earlier; reads++) {
      if (!(yield* read(context)) || watch.unanswered >= (route.standing ? 1 : MAX_UNANSWERED_READS)) break;
    }
  } while (clock.now() < deadline(context));

  const reading = directory.reading(route.id);
  const { against: evidence } = watch;
  if (!isConnected(context))
    return { state: "uncertain", reason: "away", detail: directory.connection(route.id)?.name };
  if (isOffline(reading?.value)) return { state: "uncertain", reason: "offline" };
  if (
    evidence &&
    reading?.basis !== "stale" &&
    !reached(plan.wanted, watch.last ?? evidence.value, watch.start)
  ) {
    const stalled = watch.movedAt !== undefined && plan.via.length > 0;
    const reason = plan.faults.includes(evidence.value.state) ? "fault" : stalled ? "stalled" : "wrong_state";
    return { state: "failed", reason, evidence, detail: command.trouble };
  }
  return { state: "uncertain", reason: watch.echoed ? "echo" : "no_answer", detail: command.trouble };
}

/** A garage may be wired so that any command presses its one button. So look first, and press only if it helps. */
function* needsPress(context: Context): Steps<boolean> {
  const { clock, command, queue, directory } = context;
  const { plan, route, watch } = command;
  const shown = () => directory.reading(route.id)?.value;
  const isMoving = () => plan.travel.includes(shown()?.state ?? "");

  yield* until(clock, isMoving, () => queue.inFlight.quietAt(plan));
  if (plan.stop && isMoving()) return true;
  // What a controller shows is current already; a device is asked until it answers.
  while (!route.standing && watch.unanswered < MAX_UNANSWERED_READS) {
    if (!(yield* read(context)) || watch.unanswered === 0) break;
  }
  const value = shown();
  if (plan.stop) return isMoving();
  return !isKnown(value) || !(plan.via.includes(value.state) || reached(plan.wanted, value));
}

/** It is there already, or on its way. */
function* withoutPress(context: Context): Steps<Outcome> {
  const { clock, command, directory } = context;
  const { plan, route, watch } = command;
  const reading = directory.reading(route.id);
  if (!reading || isOffline(reading.value)) return { state: "failed", reason: "offline" };

  const heard = watch.unanswered === 0;
  beginWatch(context);
  watch.standsFrom = 0;
  if (plan.via.includes(reading.value.state)) {
    watch.movedAt = clock.now();
    return yield* conclude(context);
  }
  if (route.standing) yield* read(context);
  else if (heard && reading.provenance === "attested" && isKnown(reading.value)) {
    const evidence = standingEvidence(route, cite(plan.wanted, reading.value), reading.at);
    return { state: "verified", reason: "already", evidence };
  }
  return { state: "uncertain", reason: "not_pressed" };
}
