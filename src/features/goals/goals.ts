/** Keeps every goal that was accepted until it is reached, taken over or reported (P13). */
import type { TrustedHost } from "../../kernel/host.ts";
import { isOffline, type Route } from "../../model/device.ts";
import type { MissedCalls } from "../../model/goal.ts";
import type { Outcome } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import { withMoves } from "../../model/renames.ts";
import type { Requester } from "../../model/roles.ts";
import type { History } from "../history/index.ts";
import type { Repeats } from "../repeats/index.ts";
import { createAcceptor } from "./accept.ts";
import { createDeliveries, isDelivery } from "./deliveries.ts";
import { type Goal, isOnTime } from "./goal.ts";
import { createHolds } from "./holds.ts";
import { type Ask, createJobs } from "./jobs.ts";
import { createMoments } from "./moments.ts";
import { createOnTimes } from "./on-time.ts";
import { createGoalReceipts } from "./receipts.ts";
import { createSchedule } from "./schedule.ts";
import { createTable } from "./table.ts";
import { createTakeover, NEAR_MS } from "./takeover.ts";
import { createViews, isOwn } from "./views.ts";

/** What is back is given this long to say how it is, since someone may have been at it meanwhile. */
const RETURN_MS = 500;

export type Goals = ReturnType<typeof createGoals>;

export function createGoals(
  host: TrustedHost,
  repeats: Repeats,
  missedCalls: MissedCalls,
  ledger: Pick<History["ledger"], "protect">,
) {
  const { clock, on, authority, announcer, journal, handle } = host;
  const moments = createMoments(clock);
  const table = createTable(host);
  const receipts = createGoalReceipts(host);
  const { wake, checkClock } = createSchedule(clock, table, moments, advance);
  const base = { host, table, receipts, moments, repeats, wake };
  const jobs = createJobs({ ...base, blocked });
  const takeover = createTakeover({ ...base, jobs, holds: createHolds({ ...base, jobs }) });
  const onTimes = createOnTimes({ ...base, jobs });
  const isDeliveryWanted = createDeliveries({ ...base, jobs }, missedCalls);
  const accept = createAcceptor(host, table, moments);

  ledger.protect(() => table.all().flatMap((goal) => (isOnTime(goal) ? [] : goal.entry)));

  const askAsRepeat: Ask = (step) => handle.request({ ...step, mends: true });

  /** A call that is delivered late has ended the older goals already, when it was made. */
  function blocked(goal: Goal, route: Route): void {
    if (!isDelivery(goal)) takeover.blocked(goal, route);
  }

  function advance(goal: Goal, ask?: Ask): number {
    if (!isAllowed(goal)) return Infinity;
    takeover.prepare(goal);
    const waitMs = jobs.advance(goal, isDelivery(goal) ? askAsRepeat : ask);
    // From an hour before its start, it minds what happens to its device.
    return goal.startsAt && waitMs > NEAR_MS && waitMs < Infinity ? waitMs - NEAR_MS : waitMs;
  }

  /** Ends a goal whose requester has gone, or that a restored backup has brought back. */
  function isAllowed(goal: Goal): boolean {
    const isRestored = restoredAt !== null && restoredAt !== goal.restoredAt;
    const isPermitted =
      !!authority.requester(goal.requester.id) && (!isDelivery(goal) || isDeliveryWanted(goal));
    const reason = isRestored ? "restored" : !isPermitted && "not_permitted";
    if (reason && isOnTime(goal) && !goal.job) table.remove(goal);
    else if (reason) jobs.close(goal, { state: "cancelled", reason });
    return !reason;
  }

  function back(goal: Goal): void {
    if (goal.job && !goal.startsAt) jobs.pause(goal, RETURN_MS);
    wake(goal);
  }

  host.deferWith((request, claims) => {
    const goalOf = accept(request, claims);
    return (opened, now) => {
      const whole = opened[0]?.ticket.whole;
      if (whole) host.receiptWriter.advance(whole, "admitted");
      for (const { ticket, ...claim } of opened) {
        const goal = goalOf(claim, ticket.stored);
        table.add(goal);
        table.save(goal);
        advance(goal, now);
        wake(goal);
      }
    };
  });

  on("step", (step) => {
    const route = step.goal && host.directory.route(step.device ?? "");
    const goals = route ? table.on(route) : step.goal ? table.all() : [];
    for (const goal of goals) if (goal.id === step.goal) wake(goal);
    if (step.goal && step.final) receipts.revise(step);
  });
  on("commanded", takeover.commanded);
  on("sending", takeover.sending);
  on("read", (route, reading, before) => {
    takeover.observe(route, reading, before);
    onTimes.observe(route, reading);
    const isBack = !before || isOffline(before.value);
    if (isBack !== isOffline(reading.value)) table.on(route).forEach(isBack ? back : wake);
  });
  on("connectionChanged", () => table.all().forEach(back));
  on("described", (route, before) => {
    for (const goal of table.on(before ?? route)) {
      const isIts = goal.device === route.id || table.routeOf(goal) === route;
      const isSame = goal.identity === route.identity && goal.device === route.id && goal.name === route.name;
      if (isIts && !isSame) table.move(goal, route);
    }
  });
  on("renamed", (moves) => {
    for (const goal of table.all()) {
      const { requester, via } = goal;
      table.save(Object.assign(goal, withMoves({ requester, ...(via && { via }) }, moves)));
    }
  });
  on("forgotten", (route) => {
    takeover.forget(route);
    const gone = table.on(route).filter((goal) => !table.routeOf(goal));
    for (const goal of gone) jobs.close(goal, { state: "failed", reason: "offline" });
  });
  on("withdrawn", (picked, by) => {
    for (const goal of table.all()) {
      const receipt = goal.job && announcer.latest(goal.job.receipt)?.receipt;
      if (receipt && table.has(goal) && picked(receipt)) jobs.close(goal, cancelledBy(by));
    }
  });
  on("saving", checkClock);
  // A goal that is not on disk has not been accepted. Those that are go on when the disk is back.
  on("storageChanged", () => {
    const problem = journal.problem();
    const detail = `the ledger cannot be written: ${problem}`;
    for (const goal of problem ? table.all() : [])
      if (goal.job?.kind === "start" && !announcer.told(goal.job.receipt))
        jobs.close(goal, { state: "refused", reason: "storage", detail });
  });

  let restoredAt: string | null = null;
  function reviewPolicy(): void {
    restoredAt = handle.status().restored_at;
    table.all().forEach(isAllowed);
    onTimes.review();
  }
  on("policyChanged", reviewPolicy);

  // A repair of the ledger can save a receipt and lose its goal, and a crash can come between a member and its whole.
  clock.soon(() => {
    reviewPolicy();
    const kept = new Set(table.all().map(({ job }) => job?.receipt));
    for (const { id, goal, step_of, members } of host.unfinished()) {
      if (!goal || step_of || kept.has(id) || announcer.latest(id)?.receipt.final) continue;
      if (members) receipts.touch(id);
      else receipts.finish(id, { state: "uncertain", reason: "restart" });
    }
    table.all().forEach(wake);
  });

  return {
    list: createViews(host, table, moments),
    onTimes: { list: onTimes.list, set: onTimes.set },

    /** The device is left as it is. It is on disk when this returns. */
    cancel(who: Requester, id: string): void {
      const parts = table.all().filter((goal) => goal.id === id && isOwn(who, goal));
      if (parts.length === 0) throw new Refusal("not_found", `there is no open goal "${id}" of yours`);
      if (parts.some(isOnTime))
        throw new Refusal("conflict", "it is the device's longest on-time, which an owner can change");
      journal.assertWritable();
      for (const goal of parts) jobs.close(goal, cancelledBy(who.name));
      journal.flush();
      journal.assertWritable();
    },
  };
}

const cancelledBy = (detail: string): Outcome => ({ state: "cancelled", reason: "goal_cancelled", detail });
