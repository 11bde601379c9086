/** Carries a goal on: each call of `advance` does what is due, and says how long there is nothing more to do. */

import { reached } from "../../kernel/devices/wanted.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { isKnown, isOffline, type Route } from "../../model/device.ts";
import type { WaitReason } from "../../model/goal.ts";
import { originOf } from "../../model/origin.ts";
import type { Outcome, Receipt, StoredReceipt } from "../../model/receipt.ts";
import type { Request } from "../../model/request.ts";
import type { Repeats } from "../repeats/index.ts";
import { ENDS, oppositeOf, restoring, secures } from "./endings.ts";
import type { Goal, Job, Kept } from "./goal.ts";
import type { Moments } from "./moments.ts";
import { type GoalReceipts, outcomeOf } from "./receipts.ts";
import { createSteps } from "./steps.ts";
import type { Table } from "./table.ts";

/** The pause after each miss in a row. It grows, so that a deaf device does not wear out the radio or the disk. */
const pauseMs = (misses: number) => Math.min(1000 * 1.5 ** (misses - 1), 900_000);

/** Another try may help after these. A jam, a stall, a fall back and a person's "no" are final. */
const MISSES = ["offline", "rejected", "wrong_state", "witness", "no_answer", "away", "restart", "not_sent"];
/** A device that was shown as wanted, and has not said so again, may have missed the command. Most never do say so. */
const MOST_UNCONFIRMED = 4;
const BUSY = ["over_budget", "queue_full", "too_many_pending", "leased", "storage"];
/** If these were to end the goal too, it would be gone by the time its step ends. */
const OVERTAKEN = ["newer_command", "called_elsewhere", "withdrawn"];

/** Makes a step's request. */
export type Ask = (request: Request) => unknown;

interface Needs {
  readonly host: TrustedHost;
  readonly table: Table;
  readonly receipts: GoalReceipts;
  readonly moments: Moments;
  readonly repeats: Repeats;
  /** Its start is due, and its device cannot be reached. */
  blocked(goal: Goal, route: Route): void;
  wake(goal: Goal): void;
}

export type Jobs = ReturnType<typeof createJobs>;

/** What the parts that begin and end goals are made from. */
export interface GoalParts extends Pick<Needs, "host" | "table" | "moments" | "wake"> {
  readonly jobs: Jobs;
}

export function createJobs({ host, table, receipts, moments, repeats, blocked, wake }: Needs) {
  const { clock, directory, announcer, profiles } = host;
  const newStep = createSteps(host, table, moments);
  /** No step is made before this time. A restart ends the pause. */
  const pausedUntil = new WeakMap<Goal, number>();
  /** When a job's latest send left. That can be long after its attempt was written, if the connection went in between. */
  const leftAt = new WeakMap<Job, number>();
  const stepOf = (id: string | undefined) => (id === undefined ? undefined : announcer.latest(id));

  function withdrawStep(job: Job | undefined): void {
    if (job?.step) host.withdraw(({ id }) => id === job.step);
  }

  /** Ends the goal with all that it still owes. */
  function close(goal: Goal, outcome: Outcome): void {
    const { job, ending, isOwed } = goal;
    table.remove(goal);
    // That frees its timer.
    wake(goal);
    withdrawStep(job);
    if (job) receipts.finish(job.receipt, outcome, stepOf(job.step)?.receipt.attempts);
    const wasSent = isOwed || !!stepOf(job?.step)?.receipt.attempts;
    if (ending && wasSent && job?.kind !== "ending")
      receipts.finish(receipts.open(goal, "ending", ending), outcome);
  }

  /** Gives the goal its next job. `against` names the automation that is undone. */
  function begin(goal: Goal, kind: "undo" | "ending", asked: Kept, against?: string): void {
    const deadline = kind === "undo" ? goal.endsAt : undefined;
    goal.job = { kind, asked, deadline, receipt: receipts.open(goal, kind, asked, against), misses: 0 };
    pausedUntil.delete(goal);
    table.save(goal);
  }

  /** Ends the job. The goal goes with it, unless it has an end to wait for. */
  function finish(goal: Goal, job: Job, outcome: Outcome, sends = 0): void {
    receipts.finish(job.receipt, outcome, sends);
    goal.job = undefined;
    goal.idleSince = clock.steady();
    // It was given up because a person may be at the device, and a hold yields to people.
    const route = table.routeOf(goal);
    if (job.hasStirred && outcome.state !== "verified" && route && isAstray(job, route)) {
      goal.hold = false;
      if (isTurnedBack(job, route) && !secures(goal.ending?.command)) goal.ending = undefined;
    }
    if (job.kind === "start") {
      const mayBeThere = outcome.state === "verified" || outcome.state === "uncertain";
      if (goal.inherited && !mayBeThere && !job.sent && sends === 0) goal.ending = goal.inherited;
      goal.inherited = undefined;
      goal.hasFailed = outcome.state === "failed";
      goal.isOwed ||= mayBeThere;
      if (goal.forMs) goal.endsAt ??= moments.after(goal.forMs);
    }
    const hasEnd = goal.isOwed && goal.endsAt && (goal.hold || goal.ending);
    if (job.kind !== "ending" && hasEnd) table.save(goal);
    else table.remove(goal);
  }

  /** `for` counts from the send that moved the device, or from the first that may have. */
  function noteSend(goal: Goal, { receipt, steady = -Infinity }: StoredReceipt): void {
    const { state, reason, history } = receipt;
    goal.isOwed = true;
    if (!goal.forMs) return;
    const sentOn = history.findLast((one) => one.state === "started")?.at ?? clock.date();
    // The wall clock may have jumped since, so it counts only after a restart, and for no more than the step's age.
    const ageMs = steady >= clock.measuredSince ? clock.steady() - steady : Infinity;
    const sentAt = goal.job && leftAt.get(goal.job);
    const passedMs = sentAt === undefined ? Math.min(moments.msSince(sentOn), ageMs) : clock.now() - sentAt;
    const sinceMs = Math.min(Math.max(passedMs, 0), goal.forMs);
    const endsAt = moments.after(goal.forMs - sinceMs);
    if (state === "verified" || !goal.endsAt) goal.endsAt = endsAt;
    if (reason === "wrong_state") goal.endsAt = undefined;
  }

  /** Whether the step may be sent again. */
  function isHarmless(goal: Goal, job: Job, { history, untrusted_sources }: Receipt): boolean {
    const route = table.routeOf(goal);
    const plan = route && table.planOf(route, job.resolved ?? job.asked);
    const wasGuarded = !untrusted_sources && history.some(({ state }) => state === "held");
    return !!plan && !wasGuarded && repeats.isHarmless(route, plan);
  }

  /** A motor or a fade that is overtaken on its way stands where nobody asked for, and no person is behind that. */
  function takesTime(goal: Goal, job: Job): boolean {
    const route = table.routeOf(goal);
    const plan = route && table.planOf(route, job.resolved ?? job.asked);
    return !!plan && (plan.via.length > 0 || plan.fadeMs > 0);
  }

  /** Whether another step follows one that came to nothing. */
  function mayGoOn(goal: Goal, job: Job, step: Receipt): boolean {
    const reason = step.reason ?? "";
    if (![...MISSES, ...BUSY, ...OVERTAKEN].includes(reason)) return false;
    const isRedirected = OVERTAKEN.includes(reason) && hindranceOf(goal) !== "offline";
    if (isRedirected && takesTime(goal, job)) job.hasStirred = undefined;
    // The newer command may have hidden what a person did, so the device's state would no longer hold the start back.
    const isHidden = job.kind === "start" && OVERTAKEN.includes(reason);
    if (job.hasStirred && (reason === "wrong_state" || isHidden)) return false;
    const isOwed = job.kind !== "start" || OVERTAKEN.includes(reason);
    if (step.attempts === 0) return isOwed || !!goal.waits || reason === "restart";
    return (isOwed || !!goal.keepsTrying) && isHarmless(goal, job, step);
  }

  function isUnconfirmed(goal: Goal, job: Job, step: Receipt): boolean {
    const route = table.routeOf(goal);
    const isDoubt = step.state === "uncertain" && step.reason === "already" && job.kind === "start";
    const isReported = !!route && originOf(route, "state") === "reported";
    return isDoubt && isReported && !!goal.keepsTrying && isHarmless(goal, job, step);
  }

  /** Takes in the outcome of the job's step. */
  function collect(goal: Goal, job: Job, stored: StoredReceipt): void {
    const step = stored.receipt;
    job.step = undefined;
    if (step.attempts > 0) job.sent = step.id;
    if (step.attempts > 0 && job.kind === "start") noteSend(goal, stored);
    // A crash may have come between the step's end and the goal's note of what the device showed.
    if (step.state === "verified" && step.evidence && step.evidence.grade !== "witness")
      goal.last &&= { ...goal.last, ...step.evidence.value };
    // It is no miss that anyone should hear of.
    if (isUnconfirmed(goal, job, step) && ++job.misses < MOST_UNCONFIRMED) {
      receipts.stage(job.receipt, "admitted", null, step.attempts);
      table.save(goal);
      return;
    }
    if (mayGoOn(goal, job, step)) {
      pausedUntil.set(goal, clock.now() + pauseMs(++job.misses));
      const reason = hindranceOf(goal) ?? (BUSY.includes(step.reason ?? "") ? "busy" : "missed");
      receipts.stage(job.receipt, "waiting", reason, step.attempts);
      table.save(goal);
      return;
    }
    finish(goal, job, outcomeOf(stored), step.attempts);
    if (step.reason === "changed_elsewhere" && table.has(goal)) close(goal, outcomeOf(stored));
  }

  /** Returns the step that is under way, after taking in one that has ended. */
  function settle(goal: Goal): Receipt | undefined {
    const { job } = goal;
    const step = stepOf(job?.step);
    if (step && !step.receipt.final) return step.receipt;
    if (job && step) collect(goal, job, step);
    // A report can come after its step has given up.
    const late = goal.job && stepOf(goal.job.sent);
    if (goal.job && late?.receipt.state === "verified") {
      if (goal.job.kind === "start") noteSend(goal, late);
      finish(goal, goal.job, outcomeOf(late));
    }
    return undefined;
  }

  function hindranceOf(goal: Goal): Extract<WaitReason, "away" | "offline"> | undefined {
    const id = table.routeOf(goal)?.id ?? "";
    if (!directory.connection(id)?.connected) return "away";
    const value = directory.value(id);
    return isOffline(value) ? (value.outage ? "away" : "offline") : undefined;
  }

  /** It can do no more. What was last seen of the device is the outcome, if anything was sent. */
  function lapse(goal: Goal, job: Job): void {
    const sent = stepOf(job.sent);
    const wasOffline = announcer.latest(job.receipt)?.receipt.reason === "offline";
    const unsent: Outcome = wasOffline
      ? { state: "failed", reason: "offline" }
      : { state: "expired", reason: "too_late" };
    finish(goal, job, sent ? outcomeOf(sent) : unsent);
  }

  /** Works out the ending from what the device shows before the first send. False if that cannot be done. */
  function findEnding(goal: Goal, route: Route): boolean {
    const [profile, value] = [own(profiles, route.kind), directory.value(route.id)];
    if (!goal.ends || goal.ends === "then" || (goal.isOwed && goal.ending) || !profile) return true;
    const asked = table.planOf(route, goal.asked) ?? goal.asked;
    const restored = isKnown(value) ? restoring(route, profile, asked, value) : undefined;
    goal.ending = oppositeOf(route, profile, asked, value) ?? restored;
    return !!goal.ending;
  }

  /** It is neither as it was told to be, nor on its way there. */
  function isAstray(job: Job, route: Route): boolean {
    const [plan, value] = [table.planOf(route, job.resolved ?? job.asked), directory.value(route.id)];
    return !!plan && isKnown(value) && !reached(plan.wanted, value) && !plan.via.includes(value.state);
  }

  /** It is switched or moved all the way against the job. A stall or another level may be the device's own doing. */
  function isTurnedBack(job: Job, route: Route): boolean {
    const [plan, value] = [table.planOf(route, job.resolved ?? job.asked), directory.value(route.id)];
    const ofState = plan?.wanted.filter(({ key }) => key === "state") ?? [];
    return [...ENDS, "on", "off"].includes(value.state) && ofState.length > 0 && !reached(ofState, value);
  }

  /** Returns how long there is nothing more to do for it. */
  function work(goal: Goal, job: Job, ask: Ask): number {
    const ends = [job.deadline, job.kind === "ending" ? undefined : goal.endsAt];
    const leftMs = Math.min(...ends.map((one) => (one ? moments.msUntil(one) : Infinity)));
    const [route, hindrance] = [table.routeOf(goal), hindranceOf(goal)];
    const pausedMs = (pausedUntil.get(goal) ?? 0) - clock.now();
    if (leftMs <= 0) lapse(goal, job);
    else if (!route || (hindrance && (goal.waits || job.kind !== "start"))) {
      receipts.stage(job.receipt, "waiting", hindrance);
      if (route && job.kind === "start") blocked(goal, route);
      return leftMs;
    } else if (pausedMs > 0) return Math.min(pausedMs, leftMs);
    else if (job.sent && job.hasStirred && isAstray(job, route)) lapse(goal, job);
    else if (job.kind !== "start" || findEnding(goal, route)) ask(newStep(goal, job, route));
    else {
      const detail = `what ${route.id} shows cannot be brought back afterwards; name an ending with "then"`;
      finish(goal, job, { state: "refused", reason: "state_unknown", detail });
    }
    return 0;
  }

  /** A start that the device was seen to miss, and that has not arrived since, leaves nothing to end. */
  function isUndone(goal: Goal): boolean {
    const route = table.routeOf(goal);
    const plan = route && goal.hasFailed && goal.ending && table.planOf(route, goal.ending);
    if (!plan || !reached(plan.wanted, directory.value(route.id))) return false;
    // A controller shows the old state too if only the report was lost.
    return !route.standing || !!route.live || !repeats.isHarmless(route, plan);
  }

  /** Does one thing that is due. Returns how long there is nothing more to do, or 0 to be called again. */
  function next(goal: Goal, ask: Ask): number {
    const step = settle(goal);
    const { job, startsAt, endsAt, ending } = goal;
    if (!table.has(goal)) return Infinity;
    if (job && step) {
      const shown = announcer.latest(job.receipt)?.receipt;
      // Between tries it stays `waiting`, so that listeners do not hear of each.
      if (step.state === "held") receipts.stage(job.receipt, "held");
      else if (shown?.reason !== "missed") receipts.stage(job.receipt, "admitted");
      return Infinity;
    }
    if (job?.asked.partial) {
      finish(goal, job, { state: "expired", reason: "code_lost" });
      return 0;
    }
    if (job && startsAt) {
      const waitMs = moments.msUntil(startsAt);
      if (waitMs > 0) {
        receipts.resolve(job.receipt);
        receipts.stage(job.receipt, "waiting", "not_due");
        return waitMs;
      }
      const untilMs = endsAt ? moments.msUntil(endsAt) : Infinity;
      job.deadline = moments.after(Math.min(waitMs + goal.windowMs, untilMs));
      goal.startsAt = undefined;
      table.save(goal);
    }
    if (job) return work(goal, job, ask);
    if (endsAt && !moments.isDue(endsAt)) return moments.msUntil(endsAt);
    if (ending && !isUndone(goal)) begin(goal, "ending", ending);
    else table.remove(goal);
    return 0;
  }

  return {
    close,
    begin,
    settle,
    /** A hold gives up. An ending that it has is still owed. */
    letGo(goal: Goal, outcome: Outcome): void {
      const { job } = goal;
      goal.hold = false;
      withdrawStep(job);
      if (job) finish(goal, job, outcome);
      if (!goal.ending) table.remove(goal);
      else if (!job) table.save(goal);
    },
    /** The start is tried no more. If it may have reached the device, the ending is still owed. */
    dropStart(goal: Goal, outcome: Outcome): void {
      const { job } = goal;
      if (job?.kind !== "start") return;
      withdrawStep(job);
      const sends = stepOf(job.step)?.receipt.attempts ?? 0;
      goal.isOwed ||= sends > 0;
      finish(goal, job, outcome, sends);
      wake(goal);
    },
    /** Its step has been admitted as this command. */
    resolve(goal: Goal, { command, params }: Kept): void {
      const { job } = goal;
      if (!job || job.sent) return;
      job.resolved = { command, params };
      receipts.resolve(job.receipt, job.resolved);
      if (job.kind === "start") goal.asked = job.resolved;
      table.save(goal);
    },
    sending(route: Route): void {
      for (const { job } of table.on(route))
        if (job && stepOf(job.step)?.receipt.state === "started") leftAt.set(job, clock.now());
    },
    /** Takes the place of the pause after a miss. */
    pause: (goal: Goal, ms: number) => void pausedUntil.set(goal, clock.now() + ms),
    advance(goal: Goal, ask: Ask = host.handle.request): number {
      let waitMs = 0;
      while (waitMs <= 0 && table.has(goal)) waitMs = next(goal, ask);
      return table.has(goal) ? waitMs : Infinity;
    },
  };
}
