/** Shows a reading to every command of its device, and records what comes of it. */
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import { asSeenBy } from "../devices/jobs.ts";
import type { Context } from "./attempt.ts";
import type { Command } from "./command.ts";
import type { Company } from "./in-flight.ts";
import { revise } from "./settle.ts";
import { type Seen, see, seeWhileWaiting } from "./watch.ts";

type Scene = Pick<Context, "clock" | "book" | "queue">;

const ALONE: Company = { explained: false, overtaken: false };

export function observe(scene: Scene, route: Route, reading: Reading): void {
  const { clock, queue } = scene;
  const reads = ({ reader }: Command) => reader.id === route.id;
  if (!queue.live.some(reads) && ![...queue.settling.keys()].some(reads)) return;
  const isNews = (reading.basis === "report" || reading.basis === "read") && isKnown(reading.value);
  const companyOf = isNews ? queue.inFlight.land(reading.value) : () => ALONE;
  const [now, date] = [clock.now(), clock.date()];
  const seenBy = ({ plan }: Command): Seen => ({
    ...{ route, reading: asSeenBy(plan, reading), now, date },
    ...(plan.job ? ALONE : companyOf(plan)),
  });

  for (const [command, until] of queue.settling) {
    if (now > until) queue.settling.delete(command);
    else if (reads(command)) settle(scene, command, seenBy(command));
  }
  for (const command of queue.live) {
    if (command.outcome || !reads(command)) continue;
    if (command.watch.since !== undefined) follow(scene, command, seenBy(command));
    else if (!command.plan.job) wait(scene, command, seenBy(command));
  }
  queue.wakeAll();
}

/** It is kept waiting, and nothing that the hub has sent the device can still be moving it. */
function isLeftAlone({ queue }: Scene, { plan, tickets }: Command, now: number): boolean {
  const isOver = ({ watch, plan }: Command) =>
    watch.since === undefined || now > Math.max(watch.sentAt, watch.fadeEnds) + plan.withinMs;
  return (
    tickets[0]?.filed.receipt.state === "admitted" &&
    queue.inFlight.quietAt(plan) <= now &&
    [...queue.live, ...queue.settling.keys()].every(isOver)
  );
}

function wait(scene: Scene, command: Command, seen: Seen): void {
  // A command ahead of it that sets something else may change this as well.
  const inCompany = scene.queue.live.some((other) => other.plan.property !== command.plan.property);
  command.outcome = seeWhileWaiting(
    command.watch,
    command.plan,
    { ...seen, explained: seen.explained || inCompany },
    isLeftAlone(scene, command, seen.now),
  );
}

function follow({ book, queue }: Scene, command: Command, seen: Seen): void {
  const { watch, plan, attempts, tickets } = command;
  const wasMoving = watch.movedAt !== undefined;
  const unprompted = seen.reading.basis === "report" && !watch.asked;
  const outcome = see(watch, plan, seen);
  command.outcome = outcome;

  const arrived = outcome?.state === "verified" && outcome.reason === null;
  const setOff = !wasMoving && watch.movedAt !== undefined;
  const took = seen.now - (watch.since ?? seen.now);
  if (command.intents.length > 0 && attempts > 0 && plan.fadeMs === 0 && !plan.job) {
    if (unprompted && !wasMoving && (arrived || setOff))
      queue.times.answered(plan, took, seen.now - watch.sentAt, attempts);
    if (arrived && wasMoving) queue.times.arrived(plan, took);
  }

  // The answer can overtake the acknowledgement.
  if (arrived)
    for (const ticket of tickets) if (ticket.filed.receipt.state === "started") book.handedOver(ticket);
  const evidence = watch.early ?? watch.against;
  if (setOff && evidence) {
    for (const ticket of tickets) book.cite(ticket, evidence);
    book.record(tickets, { kind: "reading", words: evidence });
  }
}

function settle({ book, queue }: Scene, command: Command, seen: Seen): void {
  const { watch, plan } = command;
  const outcome = revise(command, seen);
  if (outcome === "stands") queue.settling.delete(command);
  if (outcome === "stands" || !outcome) return;
  if (outcome.state === "verified" && watch.movedAt !== undefined && plan.via.length > 0 && !plan.job) {
    queue.times.arrived(plan, seen.now - (watch.since ?? seen.now));
  }
  command.outcome = outcome;
  for (const ticket of command.tickets) book.finish(ticket, outcome);
}
