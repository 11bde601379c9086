/**
 * The life of one command, from its place in the queue to the last revision of its receipt.
 * `lifecycle` is the whole of it, and its parts follow in the order in which they happen.
 */

import { race, type Steps, sleep } from "../../lib/steps.ts";
import { mayHidePress, UNTRIED_WAIT_MS } from "../../model/caution.ts";
import { weakestOrigin } from "../../model/origin.ts";
import type { Outcome } from "../../model/receipt.ts";
import { isInconclusive } from "../devices/wanted.ts";
import {
  attempt,
  awaitRepeat,
  beforeExpiry,
  type CommandContext,
  isConnected,
  obstacle,
  readingOf,
  takeSlot,
} from "./attempt.ts";
import { type Command, isAutoRetry, MAX_ATTEMPTS } from "./command.ts";
import { lookFirst, pressHelps, withoutPress } from "./opener.ts";
import { awaitAnswer, awaitArrival, conclude, isHidden, read } from "./read.ts";
import { revise } from "./settle.ts";
import { beginWatch, type Seen, see, seeWhileWaiting } from "./watch.ts";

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
  yield* awaitRepeat(context);

  // Its receipts become final, unless a witness says that it must be sent again.
  // Readings in the settle window can still revise them, either way.
  command.onReading = (seen) => settle(context, seen);
  yield* finish(context, outcome);
  yield* lifecycle(context, "new");
}

/** While it waits for its turn, a change that the hub did not ask for means that a person got there first. */
function judgeWhileQueued({ command, queue }: CommandContext, seen: Seen): Outcome | undefined {
  const { watch, plan, tickets } = command;
  if (plan.job) return undefined;
  const isOver = ({ watch, plan }: Command) =>
    watch.since === undefined || seen.now > Math.max(watch.sentAt, watch.fadeEnds) + plan.withinMs;
  // Nothing that the hub has sent the device can still be moving it.
  const isLeftAlone =
    (tickets[0]?.stored.receipt.state === "admitted" || isAutoRetry(command)) &&
    queue.inFlight.quietAt(plan) <= seen.now &&
    [...queue.live, ...queue.settling.keys()].every(isOver);
  // The command ahead of it has just been shown this reading, and found it to be somebody's doing.
  const isTakenOver = queue.live.some(({ outcome }) => outcome?.reason === "changed_elsewhere");
  // A command ahead of it that sets something else may change this as well.
  const explained = seen.explained || queue.live.some((other) => other.plan.property !== plan.property);
  return seeWhileWaiting(watch, plan, { ...seen, explained }, isLeftAlone || isTakenOver);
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
      const unsent = yield* attempt(context, slot, isWanted);
      if (unsent?.state === "expired" && command.attempts === 0 && !isWanted()) {
        slot.leave();
        return (yield* withoutPress(context, heard)) ?? (yield* stopSending(context));
      }
      if (unsent) {
        // Once a send may have reached the device, only the device can say what came of it.
        const mayHaveArrived = command.attempts > (unsent.reason === "rejected" ? 1 : 0);
        if (mayHaveArrived) break;
        return unsent;
      }
      if (plan.wanted.length === 0 || !reader.grade) {
        const reason = weakestOrigin(reader, plan.wanted) === "reported" ? "unobservable" : "echo";
        return {
          state: "uncertain",
          reason: command.trouble ? "no_answer" : reason,
          detail: command.trouble,
        };
      }
      // A device that does not answer holds up no other. One that may be moving unseen still takes up its gateway.
      const patience = queue.times.patience(plan);
      const patienceMs = Math.max(0, watch.sentAt + patience - clock.now());
      if (gateway && !gateway.busyWhileMoving)
        stopTimer = context.hooks.after(command.route, patienceMs, () => slot.leave(true), "slot");
      const backedOff = Math.min(
        patience * 2 ** (command.attempts - 1),
        Math.max(patience, plan.withinMs / 3),
      );
      const doubt = yield* awaitAnswer(context, backedOff);
      if (doubt) return doubt;
      stopTimer();
      if (!gateway?.busyWhileMoving) slot.leave();
      if (watch.movedAt !== undefined && plan.property === "position") slot.travels();
      // A device that is moving or fading is given its time.
      yield* awaitArrival(context, () => watch.movedAt === undefined);
    } finally {
      stopTimer();
      slot.leave();
    }
    if (mayHidePress(reader, plan, clock.now() - watch.sentAt)) break;
    // Its report may only be late, and a relay that pulses would pulse again.
    if (plan.caution === "untried" && command.attempts === 1 && mayRepeat(command))
      yield* sleep(clock, () => watch.sentAt + UNTRIED_WAIT_MS);
  } while (mayRepeat(command));
  return yield* stopSending(context);
}

function* readAgain(context: CommandContext): Steps<Outcome> {
  yield* read(context);
  return yield* conclude(context);
}

/** Returns `verified` with its evidence if the reading shows what was asked, and nothing if it decides nothing. */
function judgeAfterSend({ command, receiptWriter, queue }: CommandContext, seen: Seen): Outcome | undefined {
  const { watch, plan, attempts, tickets } = command;
  const wasMoving = watch.movedAt !== undefined;
  const unprompted = seen.reading.basis === "report" && !watch.asked;
  const outcome = see(watch, plan, seen);
  const arrived = outcome?.state === "verified" && (outcome.reason === null || unprompted);
  const setOff = !wasMoving && watch.movedAt !== undefined;

  // How long this took sets the waits of the device's next commands.
  const took = seen.now - (watch.since ?? seen.now);
  if (command.queuedCommands.length > 0 && attempts > 0 && plan.fadeMs === 0 && !plan.job) {
    if (unprompted && !seen.reading.wasHeld && !wasMoving && (arrived || setOff))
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

function mayRepeat(command: Command): boolean {
  const { plan, reader, watch, attempts, passed, yields } = command;
  // It seems to be done, and no reading says that it is not.
  const isAcknowledged = watch.echoed && weakestOrigin(reader, plan.wanted) === "acknowledged";
  if (!watch.against && (isAcknowledged || (isHidden(command) && !command.trouble))) return false;
  // It may well be as near as it can get.
  if (attempts > 1 && isInconclusive(plan.wanted, watch.last, watch.start)) return false;
  return plan.repeatable && attempts < MAX_ATTEMPTS && watch.movedAt === undefined && !passed && !yields;
}

/** From here on it is only watched, so the next command need not wait for it. */
function stopSending(context: CommandContext): Steps<Outcome> {
  context.command.passed = true;
  context.queue.wakeAll();
  return conclude(context);
}

/** Whether a witness's word against it calls for a repeat: it is allowed, and nobody has been at the device. */
function mayTryAgain(context: CommandContext, claimed: Outcome): boolean {
  const { clock, command, witnesses } = context;
  const { plan, route, watch, attempts, queuedCommands } = command;
  const isMiss =
    claimed.state !== "failed" && claimed.reason !== "reverted" && witnesses.isStill(route, watch.since);
  const isInTime = queuedCommands.some(({ sendBy }) => sendBy > clock.now()) && isConnected(context);
  return isMiss && isInTime && plan.repeatable && attempts < MAX_ATTEMPTS && !obstacle(context);
}

/** Writes the outcome to its receipts, and lets the next command go. It returns only if it is back in the queue. */
function* finish(context: CommandContext, outcome: Outcome): Steps<void> {
  const { clock, command, queue, receiptWriter, witnesses, events } = context;
  const { plan, route, attempts, watch } = command;
  let overruled: Outcome | undefined;
  if (outcome.state === "failed") queue.inFlight.forget(plan);
  if (queue.live.at(-1) === command) queue.awaitingWitness.add(command);
  queue.verifier.end(command, outcome, witnesses, (final) => {
    const isNewest = queue.awaitingWitness.delete(command);
    if (isNewest && final.reason === "witness" && mayTryAgain(context, outcome)) overruled = final;
    if (overruled) return command.wake();
    for (const ticket of command.tickets) {
      // The count is corrected, since an attempt can be called off after it was recorded.
      receiptWriter.amend(ticket, { attempts });
      receiptWriter.finish(ticket, final);
    }
  });
  events.emit("queueChanged", route);
  queue.wakeAll();

  while (!overruled) yield Infinity;
  beginWatch(command, readingOf(context), clock.now());
  Object.assign(watch, {
    against: overruled.evidence,
    differed: false,
    movedAt: undefined,
    early: undefined,
  });
  Object.assign(command, { outcome: undefined, passed: false, repeat: undefined });
  queue.live.push(command);
  events.emit("queueChanged", route);
}

/** In the settle window, a late arrival makes it `verified`, and a fault or a fall back takes that back. */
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
