/** The course of one command, from its place in the queue to its outcome. A telling reading ends it early. */
import { isOffline } from "../../model/device.ts";
import type { Outcome } from "../../model/receipt.ts";
import { reached } from "../devices/wanted.ts";
import { attempt, beforeExpiry, type Context, isConnected, readingOf, takeSlot } from "./attempt.ts";
import { MAX_ATTEMPTS } from "./command.ts";
import { lookFirst, pressHelps, withoutPress } from "./opener.ts";
import { isSureToAnswer, MAX_UNANSWERED_READS, READ_WAIT_MS, read } from "./read.ts";
import { type Steps, until } from "./steps.ts";
import { ECHOES_PER_SEND } from "./watch.ts";

const RECONNECT_WAIT_MS = 30_000;
/** A device that never stops changing gets this many times its profile's time in all. */
const MOST_EXTENSIONS = 5;

export function* course(context: Context): Steps<Outcome> {
  const { clock, command, queue } = context;
  const { plan, reader, watch } = command;
  const { gateway } = command.route;

  const expired = yield* beforeExpiry(context, () => queue.takeTurn(command) && isConnected(context));
  if (expired) return expired;
  const heard = plan.wiredAsToggle && (yield* lookFirst(context));
  const isWanted = () => (command.attempts === 0 ? pressHelps(context) : mayRepeat(context));

  do {
    const slot = takeSlot(context);
    let stopTimer = () => {};
    try {
      const obstacle = yield* attempt(context, slot, isWanted);
      if (obstacle?.state === "expired" && command.attempts === 0 && !isWanted()) {
        slot.leave();
        return (yield* withoutPress(context, heard)) ?? (yield* conclude(context));
      }
      if (
        obstacle &&
        (command.attempts === 0 || (command.attempts === 1 && obstacle.reason === "rejected"))
      ) {
        return obstacle;
      }
      if (obstacle) break;
      if (plan.wanted.length === 0 || !reader.grade) {
        const reason = plan.wanted.length > 0 && reader.echoes ? "echo" : "unobservable";
        return {
          state: "uncertain",
          reason: command.trouble ? "no_answer" : reason,
          detail: command.trouble,
        };
      }
      // A device that does not answer holds up no other. One that may be moving unseen still takes up its gateway.
      const patienceMs = Math.max(0, watch.sentAt + queue.times.patience(plan) - clock.now());
      if (gateway && !gateway.busyWhileMoving)
        stopTimer = context.cues.after(command.route, patienceMs, () => slot.leave(true));
      yield* awaitAnswer(context);
      if (watch.echoed && !reader.readable && watch.movedAt === undefined)
        return { state: "uncertain", reason: "echo" };
      if (!gateway?.busyWhileMoving) slot.leave();
      yield* until(
        clock,
        () => watch.movedAt === undefined || hasFaded(context),
        () => deadline(context),
      );
    } finally {
      stopTimer();
      slot.leave();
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
  const { plan, reader, watch, attempts, passed, yields } = command;
  // It has acknowledged, and nothing says that it did not follow.
  if (reader.echoesLate && watch.echoed && !watch.against) return false;
  return plan.repeatable && attempts < MAX_ATTEMPTS && watch.movedAt === undefined && !passed && !yields;
}

const hasFaded = ({ clock, command: { watch } }: Context) => !!watch.early && clock.now() >= watch.fadeEnds;

/** When to stop waiting for a device that has not arrived. */
function deadline({ command: { plan, watch }, queue, clock }: Context): number {
  const { since = clock.now(), movedAt, fadeEnds } = watch;
  if (watch.early) return fadeEnds;
  if (plan.job) return since + (movedAt === undefined ? plan.withinMs : plan.job.lastsMs);
  // Its position may follow its state in a message of its own.
  if (watch.rested && movedAt !== undefined) return movedAt + READ_WAIT_MS;
  const within = queue.times.within(plan);
  return Math.min(
    Math.max(since, movedAt ?? 0, fadeEnds) + within,
    Math.max(since, fadeEnds) + MOST_EXTENSIONS * within,
  );
}

/** Waits as long as the device should need to give a sign, and asks it if none comes. */
function* awaitAnswer(context: Context): Steps<void> {
  const { clock, command, queue } = context;
  const { plan, reader, watch } = command;
  const patience = queue.times.patience(plan);
  const backedOff = Math.min(patience * 2 ** (command.attempts - 1), Math.max(patience, plan.withinMs / 3));
  // A controller stays silent about a state that it already shows, so there is nothing to wait for.
  const standing =
    reader.standing && !reader.echoes && watch.last && reached(plan.wanted, watch.last, watch.start);
  const quietAt = Number.isFinite(watch.standsFrom) && standing ? watch.standsFrom : undefined;
  const faded = Math.max(watch.sentAt, watch.fadeEnds);
  // An older command may still land, and then the state no longer stands.
  const end = () => (quietAt === undefined || watch.against ? faded + backedOff : Math.max(quietAt, faded));

  const answered = () => watch.movedAt !== undefined || (watch.echoed && !reader.readable);
  const mayBeRead = () =>
    answered() || (watch.echoed && !!reader.echoesLate && clock.now() >= watch.fadeEnds);
  yield* until(clock, mayBeRead, end);
  if (answered()) return;
  // The first answers from a device that echoes may be taken for the echo.
  const most = reader.echoes ? ECHOES_PER_SEND + 1 : 1;
  for (let reads = most; reads > 0 && !watch.against; reads--) yield* read(context);
}

/** No more sends: gives the device its time, looks once more, and says what there is to say. */
function* conclude(context: Context): Steps<Outcome> {
  const { clock, command, queue, directory } = context;
  const { plan, reader, watch } = command;
  const isReachable = () => directory.connection(reader.id)?.connected ?? false;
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
    yield* until(clock, isReachable, () => end);
    const earlier = watch.against;
    for (let reads = 0; reads < MAX_UNANSWERED_READS && watch.against === earlier; reads++) {
      if (!(yield* read(context))) break;
      if (watch.unanswered >= (isSureToAnswer(reader) ? 1 : MAX_UNANSWERED_READS)) break;
    }
  } while (clock.now() < deadline(context));

  const { route } = command;
  const isSilent = reader.id !== route.id && !plan.job && !watch.against && !watch.echoed;
  if (isSilent && !reached(plan.wanted, directory.value(route.id), watch.start)) {
    // The device itself says nothing, but its controller still shows the old state.
    command.reader = route;
    return yield* conclude(context);
  }

  const reading = readingOf(context);
  const { against: evidence } = watch;
  if (!isReachable())
    return { state: "uncertain", reason: "away", detail: directory.connection(reader.id)?.name };
  if (isOffline(reading?.value)) return { state: "uncertain", reason: "offline" };
  if (plan.job && reading?.value.state === "unknown" && reading.basis !== "stale")
    return { state: "uncertain", reason: "no_job", detail: command.trouble };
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
