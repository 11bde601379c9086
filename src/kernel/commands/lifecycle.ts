/**
 * The life of one command, from its place in the queue to the last revision of its receipt.
 * `lifecycle` is the whole of it, and its parts follow in the order in which they happen.
 */
import type { Outcome } from "../../model/receipt.ts";
import { reached } from "../devices/wanted.ts";
import { attempt, beforeExpiry, type CommandContext, isConnected, readingOf, takeSlot } from "./attempt.ts";
import { type Command, MAX_ATTEMPTS } from "./command.ts";
import { lookFirst, pressHelps, withoutPress } from "./opener.ts";
import { isSureToAnswer, MAX_UNANSWERED_READS, read } from "./read.ts";
import { revise } from "./settle.ts";
import { race, type Steps, sleep, until } from "./steps.ts";
import { ECHOES_PER_SEND, type Seen, see, seeWhileWaiting } from "./watch.ts";

const RECONNECT_WAIT_MS = 30_000;

/** A resumed command was started before a restart. It is only read again, and never sent (P4). */
export type Beginning = "new" | "resumed";

export function* lifecycle(context: CommandContext, begins: Beginning): Steps<void> {
  const { clock, command } = context;

  // Each reading is judged as it comes, since the device may answer even before the send is acknowledged.
  // The first fresh one that shows the wanted state makes the outcome `verified`.
  command.onReading = (seen) => {
    const isSent = command.watch.since !== undefined;
    command.outcome = isSent ? judgeAfterSend(context, seen) : judgeWhileQueued(context, seen);
  };
  const replaced = ({ yields } = command): Outcome | undefined =>
    yields && clock.now() >= yields.at
      ? { state: "superseded", reason: "newer_command", causes: [yields.to] }
      : undefined;

  // Meanwhile it is sent and repeated. That stops as soon as a reading, a withdrawal or a newer command decides it.
  const outcome = yield* race(
    begins === "resumed" ? readAgain(context) : deliver(context),
    () => command.outcome ?? replaced(),
    () => command.yields?.at ?? Infinity,
  );

  // Its receipts become final. Readings in the settle window can still revise them, either way.
  command.onReading = (seen) => settle(context, seen);
  finish(context, outcome);
}

/** While it waits for its turn, a change that the hub did not ask for means that a person got there first. */
function judgeWhileQueued({ command, queue }: CommandContext, seen: Seen): Outcome | undefined {
  const { watch, plan, tickets } = command;
  if (plan.job) return undefined;
  const isOver = ({ watch, plan }: Command) =>
    watch.since === undefined || seen.now > Math.max(watch.sentAt, watch.fadeEnds) + plan.withinMs;
  // Nothing that the hub has sent the device can still be moving it.
  const isLeftAlone =
    tickets[0]?.stored.receipt.state === "admitted" &&
    queue.inFlight.quietAt(plan) <= seen.now &&
    [...queue.live, ...queue.settling.keys()].every(isOver);
  // A command ahead of it that sets something else may change this as well.
  const explained = seen.explained || queue.live.some((other) => other.plan.property !== plan.property);
  return seeWhileWaiting(watch, plan, { ...seen, explained }, isLeftAlone);
}

/** Waits for its turn, and sends until the device gives a sign or no repeat is allowed. */
function* deliver(context: CommandContext): Steps<Outcome> {
  const { clock, command, queue } = context;
  const { plan, reader, watch } = command;
  const { gateway } = command.route;

  const expired = yield* beforeExpiry(context, () => queue.takeTurn(command) && isConnected(context));
  if (expired) return expired;
  const heard = plan.wiredAsToggle && (yield* lookFirst(context));
  const isWanted = () => (command.attempts === 0 ? pressHelps(context) : mayRepeat(command));

  do {
    const slot = takeSlot(context);
    let stopTimer = () => {};
    try {
      // The gate is asked again and the attempt is written to disk before it is sent.
      const obstacle = yield* attempt(context, slot, isWanted);
      if (obstacle?.state === "expired" && command.attempts === 0 && !isWanted()) {
        slot.leave();
        return (yield* withoutPress(context, heard)) ?? (yield* conclude(context));
      }
      if (obstacle) {
        // Once a send may have reached the device, only the device can say what came of it.
        const mayHaveArrived = command.attempts > (obstacle.reason === "rejected" ? 1 : 0);
        if (mayHaveArrived) break;
        return obstacle;
      }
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
      // A device that is moving or fading is given its time.
      yield* until(
        clock,
        () => watch.movedAt === undefined || (!!watch.early && clock.now() >= watch.fadeEnds),
        () => queue.verifier.deadline(command),
      );
    } finally {
      stopTimer();
      slot.leave();
    }
  } while (mayRepeat(command));
  return yield* conclude(context);
}

function* readAgain(context: CommandContext): Steps<Outcome> {
  yield* read(context);
  return yield* conclude(context);
}

/** Waits as long as the device should need to give a sign, and asks it if none comes. */
function* awaitAnswer(context: CommandContext): Steps<void> {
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

/** Returns `verified` with its evidence if the reading shows what was asked, and nothing if it decides nothing. */
function judgeAfterSend({ command, receiptWriter, queue }: CommandContext, seen: Seen): Outcome | undefined {
  const { watch, plan, attempts, tickets } = command;
  const wasMoving = watch.movedAt !== undefined;
  const unprompted = seen.reading.basis === "report" && !watch.asked;
  const outcome = see(watch, plan, seen);
  const arrived = outcome?.state === "verified" && outcome.reason === null;
  const setOff = !wasMoving && watch.movedAt !== undefined;

  // How long this took sets the waits of the device's next commands.
  const took = seen.now - (watch.since ?? seen.now);
  if (command.queuedCommands.length > 0 && attempts > 0 && plan.fadeMs === 0 && !plan.job) {
    if (unprompted && !wasMoving && (arrived || setOff))
      queue.times.answered(plan, took, seen.now - watch.sentAt, attempts);
    if (arrived && wasMoving) queue.times.arrived(plan, took);
  }

  // An answer that overtakes the acknowledgement shows that the command was handed over.
  if (arrived)
    for (const ticket of tickets)
      if (ticket.stored.receipt.state === "started") receiptWriter.handedOver(ticket);
  const evidence = watch.early ?? watch.against;
  if (setOff && evidence) {
    for (const ticket of tickets) receiptWriter.cite(ticket, evidence);
    receiptWriter.record(tickets, { kind: "reading", words: evidence });
  }
  return outcome;
}

function mayRepeat({ plan, reader, watch, attempts, passed, yields }: Command): boolean {
  // The device has acknowledged the command, and no reading says that it did not carry it out.
  if (reader.echoesLate && watch.echoed && !watch.against) return false;
  return plan.repeatable && attempts < MAX_ATTEMPTS && watch.movedAt === undefined && !passed && !yields;
}

/** After the last send: waits for the deadline, reads the device once more, and takes the verifier's verdict. */
function* conclude(context: CommandContext): Steps<Outcome> {
  const { clock, command, queue, directory } = context;
  const { plan, route, reader, watch } = command;
  const deadline = () => queue.verifier.deadline(command);
  const isReachable = () => directory.connection(reader.id)?.connected ?? false;
  command.passed = true;
  queue.wakeAll();

  do {
    yield* sleep(clock, deadline);
    // It showed the wanted state during its fade, and nothing else since.
    if (watch.early) return { state: "verified", reason: null, evidence: watch.early };
    const end = clock.now() + RECONNECT_WAIT_MS;
    yield* until(clock, isReachable, () => end);
    const earlier = watch.against;
    for (let reads = 0; reads < MAX_UNANSWERED_READS && watch.against === earlier; reads++) {
      if (!(yield* read(context))) break;
      if (watch.unanswered >= (isSureToAnswer(reader) ? 1 : MAX_UNANSWERED_READS)) break;
    }
  } while (clock.now() < deadline());

  const isSilent = reader.id !== route.id && !plan.job && !watch.against && !watch.echoed;
  if (isSilent && !reached(plan.wanted, directory.value(route.id), watch.start)) {
    // The device itself says nothing, but its controller still shows the old state.
    command.reader = route;
    return yield* conclude(context);
  }
  return isReachable()
    ? queue.verifier.verdict(command, readingOf(context))
    : { state: "uncertain", reason: "away", detail: directory.connection(reader.id)?.name };
}

/** Writes the outcome to its receipts, and lets the next command in the queue go. */
function finish(
  { command, queue, receiptWriter, witnesses, events }: CommandContext,
  outcome: Outcome,
): void {
  const { plan, route, attempts } = command;
  if (outcome.state === "failed") queue.inFlight.forget(plan);
  queue.verifier.end(command, outcome, witnesses, (final) => {
    for (const ticket of command.tickets) {
      // The count is corrected, since an attempt can be called off after it was recorded.
      receiptWriter.amend(ticket, { attempts });
      receiptWriter.finish(ticket, final);
    }
  });
  events.emit("queueChanged", route);
  queue.wakeAll();
}

/** In the settle window, a late arrival makes it `verified`, and a fault or a fall back makes it `failed`. */
function settle({ command, receiptWriter, queue }: CommandContext, seen: Seen): void {
  const { watch, plan } = command;
  const outcome = revise(command, seen);
  if (outcome === "stands") queue.settling.delete(command);
  if (outcome === "stands" || !outcome) return;
  if (outcome.state === "verified" && watch.movedAt !== undefined && plan.via.length > 0 && !plan.job)
    queue.times.arrived(plan, seen.now - (watch.since ?? seen.now));
  command.outcome = outcome;
  for (const ticket of command.tickets) receiptWriter.finish(ticket, outcome);
}
