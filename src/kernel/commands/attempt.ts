/** One send: wait for a turn, ask the gate again, put the attempt on disk, and only then hand it over. */

import { isDeepStrictEqual } from "node:util";
import type { Clock } from "../../lib/clock.ts";
import { extended, type Params } from "../../lib/json.ts";
import { type Steps, until } from "../../lib/steps.ts";
import { isKnown, isOffline } from "../../model/device.ts";
import type { Events } from "../../model/events.ts";
import type { Handover, Order, Sending } from "../../model/ports.ts";
import type { Outcome } from "../../model/receipt.ts";
import type { Directory } from "../devices/directory.ts";
import { asSeenBy } from "../devices/jobs.ts";
import { withoutQuotes } from "../devices/masking.ts";
import { cite } from "../devices/wanted.ts";
import type { Journal } from "../ledger/journal.ts";
import type { RequestCheck } from "../policy/checks.ts";
import type { Gate } from "../policy/gate.ts";
import type { ReceiptWriter } from "../receipts/writer.ts";
import type { InputHooks, Recorder } from "../recording/recorder.ts";
import { type Command, isAutoRetry, type QueuedCommand } from "./command.ts";
import { waitsForMotors } from "./expiry.ts";
import type { Pacer, Slot } from "./pacer.ts";
import type { Queue } from "./queue.ts";
import { beginWatch, createWatch, noteSend } from "./watch.ts";
import type { Witnesses } from "./witnesses.ts";

/** A link that keeps taking sends back without ever going away is given up on. */
const MOST_UNSENT = 10;
const NOT_SENT: Outcome = { state: "expired", reason: "not_sent" };

export interface CommandServices {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly journal: Journal;
  readonly receiptWriter: ReceiptWriter;
  readonly gate: Gate;
  readonly checks: RequestCheck;
  readonly pacer: Pacer;
  readonly witnesses: Witnesses;
  readonly recorder: Recorder;
  readonly hooks: InputHooks;
  readonly events: Events;
  send(order: Order, sending: Sending): void;
  readonly withoutSecrets: (params: Params) => Params;
}

export interface CommandContext extends CommandServices {
  readonly command: Command;
  readonly queue: Queue;
}

export const isConnected = ({ directory, command }: CommandContext): boolean =>
  directory.link(command.route.id)?.connected ?? false;

export const readingOf = ({ directory, command: { plan, reader } }: CommandContext) =>
  asSeenBy(plan, directory.reading(reader.id));

/**
 * Drops the requests that `unfit` finds an outcome for, and returns it if that was the last of them.
 * Before the first send, such a request ends there. After it, it still shares what comes of the command.
 */
export function dropQueued(
  { command, receiptWriter }: Pick<CommandContext, "command" | "receiptWriter">,
  unfit: (queued: QueuedCommand) => Outcome | undefined,
): Outcome | undefined {
  for (const queued of command.queuedCommands) {
    const outcome = unfit(queued);
    if (!outcome) continue;
    command.queuedCommands = command.queuedCommands.filter((other) => other !== queued);
    if (command.queuedCommands.length === 0) return outcome;
    if (command.attempts > 0) continue;
    command.tickets = command.tickets.filter((ticket) => ticket !== queued.ticket);
    receiptWriter.amend(queued.ticket, { attempts: 0 });
    receiptWriter.finish(queued.ticket, outcome);
  }
  return undefined;
}

/** Waits for `ready`, and returns an outcome instead if every request expires first. */
export function* beforeExpiry(
  context: CommandContext,
  ready: () => boolean,
  slot?: Slot,
): Steps<Outcome | undefined> {
  const { clock, command, directory, queue } = context;
  const expiryOf = (queued: QueuedCommand) => queue.expiry.of(command, queued);
  const expiry = (): Outcome => {
    const link = directory.link(command.route.id);
    return link?.connected === false ? { state: "expired", reason: "away", detail: link.name } : NOT_SENT;
  };
  for (;;) {
    const expired = dropQueued(context, (queued) => (expiryOf(queued) <= clock.now() ? expiry() : undefined));
    if (expired || command.queuedCommands.length === 0) return expired ?? expiry();
    if (ready()) return undefined;
    yield Math.min(...command.queuedCommands.map(expiryOf), slot?.nextChance() ?? Infinity);
  }
}

export function obstacle(context: CommandContext): Outcome | undefined {
  const { command, directory, gate, checks } = context;
  const { id } = command.route;
  if (!directory.route(id) || isOffline(directory.reading(id)?.value))
    return { state: "failed", reason: "offline" };
  const cancelled: Outcome = { state: "cancelled", reason: "not_permitted" };
  const repeat = command.attempts > 0;
  return dropQueued(context, (queued) =>
    gate.permits(queued, repeat) && checks.permits(queued, repeat) ? undefined : cancelled,
  );
}

/** Returns whether it is on disk. */
function* recordAttempt(context: CommandContext): Steps<boolean> {
  const { command, queue, receiptWriter, journal, hooks, withoutSecrets } = context;
  const { tickets, plan, route, reader, watch } = command;
  const params = withoutSecrets(plan.params);
  const shown = watch.start ?? readingOf(context)?.value;
  const job = plan.job?.marks && { job: { ...plan.job, marks: withoutSecrets(plan.job.marks) } };
  const sent = {
    plan: { ...plan, params, ...job },
    before: isKnown(shown) ? cite(plan.wanted, shown) : undefined,
    ...(reader.id !== route.id && { reader: reader.id }),
  };
  const attempts = command.attempts + 1;
  for (const ticket of tickets) {
    if (watch.against) receiptWriter.cite(ticket, watch.against);
    receiptWriter.amend(ticket, { attempts });
    receiptWriter.advance(ticket, "started", { sent });
  }
  const payload = { attempt: attempts, route: route.id, command: plan.command, params, job: plan.job?.name };
  receiptWriter.record(tickets, {
    kind: "attempt",
    words: extended(payload, { before: sent.before, miss: watch.against }),
  });

  queue.times.borrow(plan);
  let written: boolean | undefined;
  journal.afterCommit((result) =>
    hooks.written(route, queue.times.learnt(plan), (recorded) => {
      // Rounded as the ledger has them, so that a replay waits just as long.
      queue.times.recall(plan, recorded);
      written = result;
      command.wake();
    }),
  );
  while (written === undefined) yield Infinity;
  return written;
}

/** From a send on, what the device does is no longer put down to older commands of the same sort. */
function disownOlder({ command, queue }: CommandContext): void {
  const { property, wanted, job } = command.plan;
  // Each print is told from the others by its name.
  if (job && property === undefined) return;
  // One new item on a list must not verify two commands that each asked for it.
  const isAlike = ({ plan }: Command) => property === undefined && isDeepStrictEqual(plan.wanted, wanted);
  for (const older of queue.live.filter((other) => other !== command && other.passed && isAlike(other))) {
    older.outcome ??= { state: "uncertain", reason: "no_answer" };
    older.wake();
  }
  for (const older of queue.settling.keys())
    if (older.plan.property === property && !older.plan.job) queue.settling.delete(older);
}

function* handOver(context: CommandContext): Steps<Handover> {
  const { clock, command, queue, receiptWriter, journal, events } = context;
  const { plan, route, reader, watch } = command;
  if (command.attempts++ === 0) beginWatch(command, readingOf(context), clock.now());
  else for (const { request } of command.queuedCommands) events.emit("repeating", request);
  noteSend(watch, reader, plan, clock.now());
  queue.inFlight.sent(plan, queue.times.patience(plan));
  disownOlder(context);
  events.emit("sending", route, plan);

  const pending: Command["repeat"] = {};
  if (command.attempts > 1 || isAutoRetry(command)) command.repeat = pending;
  const recorded = context.hooks.sending(route, {
    expiresInMs: Math.max(...command.queuedCommands.map(({ sendBy }) => sendBy)) - clock.now(),
    repeat: command.repeat && {
      keys: plan.wanted.map(({ key }) => key),
      isWanted: () => !command.outcome && watch.movedAt === undefined,
    },
    done(result) {
      pending.handover = result;
      command.wake();
    },
    checkpoint(note, then) {
      receiptWriter.record(command.tickets, { kind: "checkpoint", words: note });
      journal.afterCommit(then);
    },
  });
  const masked = (detail: string) => withoutQuotes(detail, plan.params, context.withoutSecrets(plan.params));
  const sending: typeof recorded = {
    ...recorded,
    done: (result) =>
      recorded.done("detail" in result ? { ...result, detail: masked(result.detail) } : result),
  };
  const carried = command.attempts === 1 && command.groupSend?.send(sending);
  const order = { route: route.id, command: plan.command, params: plan.params };
  if (!carried) context.send(plan.job ? { ...order, job: plan.job.name } : order, sending);
  // Whoever waits behind a fade may go now.
  if (plan.fadeMs > 0) queue.wakeAll();

  const deadline = clock.now() + plan.withinMs + plan.fadeMs;
  yield* until(
    clock,
    () => !!pending.handover,
    () => deadline,
  );
  command.repeat = undefined;
  return pending.handover ?? { result: "unknown", detail: "the send was not acknowledged in time" };
}

/** Of a send that never left: a level that has moved meanwhile is in somebody's hand. */
function isMovedByOthers({ command, queue }: CommandContext): boolean {
  const { plan, watch, attempts } = command;
  const isLevel = plan.via.length === 0 && plan.property !== undefined;
  const isLeftAlone = attempts === 1 && queue.inFlight.quietAt(plan) <= watch.sentAt;
  return watch.movedAt !== undefined && (isAutoRetry(command) || (isLevel && isLeftAlone));
}

/** The send never left, so it does not count, and nothing that the device does is put down to it. */
function takeBack({ command, queue }: CommandContext): void {
  command.groupSend = undefined;
  if (--command.attempts > 0) return;
  queue.inFlight.forget(command.plan);
  const unwatched = { since: undefined, movedAt: undefined, early: undefined, against: undefined };
  Object.assign(command.watch, createWatch(command.watch.last), unwatched);
}

/** What decided the command may have stopped its last repeat too, which then does not count. */
export function* awaitRepeat({ clock, command, queue, receiptWriter }: CommandContext): Steps<void> {
  const { repeat, plan, watch, outcome } = command;
  // Readings pass it by meanwhile, so it must not wait if one of them could take a `verified` back.
  const stands = outcome?.state === "verified" && !plan.fallsBack && plan.faults.length === 0;
  if (!repeat || !(stands || outcome?.state === "superseded")) return;
  const isOver = () => !!repeat.handover || queue.live.at(-1) !== command;
  yield* until(clock, isOver, () => watch.sentAt + plan.withinMs);
  if (repeat.handover?.result !== "unsent") return;
  command.attempts--;
  receiptWriter.record(command.tickets, { kind: "handover", words: repeat.handover });
}

export function takeSlot({ command, queue, pacer, directory }: CommandContext): Slot {
  const { plan, route, attempts } = command;
  const unpaced = plan.stop || (command.groupSend && attempts === 0);
  return pacer.join(unpaced ? undefined : route.gateway, {
    requester: command.queuedCommands[0]?.request.requester.id ?? "",
    priority: plan.reserve || directory.isImportant(route) ? "urgent" : attempts === 0 ? "first" : "repeat",
    expectedMs: queue.times.expected(plan),
    waitsForMotors: waitsForMotors(command),
    wake: () => command.wake(),
  });
}

/** Returns what kept it from being sent, if anything did. `wanted` is whether a repeat still makes sense. */
export function* attempt(
  context: CommandContext,
  slot: Slot,
  wanted: () => boolean,
): Steps<Outcome | undefined> {
  const { command, receiptWriter, queue } = context;

  function isReady(): boolean {
    const [connected, granted] = [isConnected(context), slot.isGranted()];
    queue.expiry.setPaced(command, connected && !granted);
    return !wanted() || (connected && granted);
  }

  function* hindrance(): Steps<Outcome | undefined> {
    try {
      const expired = yield* beforeExpiry(context, isReady, slot);
      return expired ?? (wanted() ? obstacle(context) : NOT_SENT);
    } finally {
      queue.expiry.setPaced(command, false);
    }
  }

  for (let unsent = 0; unsent < MOST_UNSENT; unsent++) {
    const early = yield* hindrance();
    if (early) return early;
    if (!(yield* recordAttempt(context)))
      return { state: "refused", reason: "storage", detail: "the ledger cannot be written" };
    // A commit can take long on an SD card, and the world goes on meanwhile.
    const late = yield* hindrance();
    if (late) return late;

    const handover = yield* handOver(context);
    if (handover.result === "completed") {
      command.watch.standsFrom = queue.inFlight.quietAt(command.plan);
      for (const ticket of command.tickets) receiptWriter.handedOver(ticket);
      return undefined;
    }
    receiptWriter.record(command.tickets, { kind: "handover", words: handover });
    if (handover.result !== "unsent") {
      command.trouble = handover.detail;
      return handover.result === "rejected"
        ? { state: "failed", reason: "rejected", detail: handover.detail }
        : undefined;
    }
    const evidence = isMovedByOthers(context) && command.watch.against;
    takeBack(context);
    if (evidence) return { state: "superseded", reason: "changed_elsewhere", evidence };
    // A newer command has gone ahead meanwhile, so this one would now be out of order.
    if (command.passed) break;
  }
  return NOT_SENT;
}
