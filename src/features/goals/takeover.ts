/** The person wins. A change that no command explains ends a goal. `newer-commands.ts` says what a command does to it. */
import { differs, keysOf, reached } from "../../kernel/devices/wanted.ts";
import { pick } from "../../lib/json.ts";
import { hasStalled, isDimmed, levelsOf } from "../../model/caution.ts";
import { isKnown, type Reading, type Route, type Value } from "../../model/device.ts";
import { originOf } from "../../model/origin.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import type { Request } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import { ENDS, secures } from "./endings.ts";
import { type Goal, isOnTime, type Job } from "./goal.ts";
import type { Holds } from "./holds.ts";
import type { GoalParts } from "./jobs.ts";
import { createLatestCommands, echoes } from "./latest-commands.ts";
import { createNewerCommands } from "./newer-commands.ts";

/** What someone does this evening says nothing about a start tomorrow morning. */
export const NEAR_MS = 3600_000;
const TAKEN_OVER = { state: "superseded", reason: "taken_over" } as const;

interface Needs extends GoalParts {
  readonly holds: Holds;
}

function shownOf(plan: Plan, value: Value): Value {
  const keys = [...plan.wanted.flatMap(keysOf), ...levelsOf(plan)];
  return { ...pick(value, (key) => keys.includes(key)), state: value.state };
}

/** A controller may note a level for a lamp that has stayed off. */
const hasStayedOff = ({ wanted }: Plan, last: Value, value: Value) =>
  last.state === "off" && value.state === "off" && wanted.some(({ key }) => key === "state");

/** A player that goes from playing to paused is as far from off as it was. */
function hasMoved(plan: Plan, last: Value, value: Value): boolean {
  const { wanted, travel } = plan;
  if (travel.includes(value.state) && value.state !== last.state) return true;
  if (hasStayedOff(plan, last, value)) return false;
  const hasTurned = wanted.some((want) => reached([want], last) !== reached([want], value));
  const amounts = wanted.flatMap(keysOf).filter((key) => key !== "state" || wanted[0]?.test === "near");
  return hasTurned || (!reached(wanted, value) && amounts.some((key) => differs(key, last, value)));
}

/** Of a change that the hub has heard: it is not what was found after a gap, said again or put right. */
function isNews(plan: Plan, last: Value, before: Value, value: Value): boolean {
  if (!hasMoved(plan, last, before)) return true;
  if (plan.travel.length > 0) return !reached(plan.wanted, before) || !reached(plan.wanted, value);
  return hasMoved(plan, before, value) && !reached(plan.wanted, value);
}

/** A motor is at one of its ends, where it neither was nor was going. */
function hasBeenTurned({ via, travel }: Plan, last: Value, { state }: Value): boolean {
  const wasArriving = travel.includes(last.state) && !via.includes(last.state);
  const isAtAnEnd = via.length > 0 && ENDS.includes(state);
  return isAtAnEnd && state !== last.state && !wasArriving;
}

/** Someone may have put the device as the goal wants it. A toggle would undo that, and so would an ending that switches on. */
const undoesNothing = ({ asked, ends, ending }: Goal, plan: Plan) =>
  plan.command === asked.command && (!ends || ends === "opposite" || secures(ending?.command));

/** A motor has set off, or a lamp is at neither its old level nor the new one. Somebody may have a hand in what follows. */
function isStirring({ kind, from }: Job, route: Route, plan: Plan, { value, basis }: Reading): boolean {
  const mayYield = kind === "start" || !secures(plan.command);
  // What it leaves after this, it has not missed. The kernel does not see that if it was restarted meanwhile.
  const hasArrived = !!from && !reached(plan.wanted, from) && reached(plan.wanted, value);
  if (hasArrived && basis !== "stale" && !echoes(route)) return mayYield;
  if (plan.via.length > 0) {
    const hasSetOff = plan.via.includes(value.state) || hasStalled(plan, value, from);
    const isFound = (basis === "standing" || basis === "stale") && !echoes(route);
    const hasLeft = isFound && !!from && reached(plan.wanted, from) && !reached(plan.wanted, value);
    return (hasSetOff || hasLeft) && mayYield;
  }
  if (!from || reached(plan.wanted, value) || hasStayedOff(plan, from, value)) return false;
  if (isDimmed(plan, value, from)) return true;
  const isAstray = plan.wanted.some((want) => differs(want.key, from, value) && !reached([want], value));
  if (!reached(plan.wanted, from)) return isAstray || from.state !== value.state;
  // What was shown as wanted may have been wrong, and an answer that corrects it shows only a miss.
  const mayBeAnswer = basis === "read" || (basis === "report" && from.state !== value.state);
  return isAstray && !mayBeAnswer && !echoes(route);
}

export function createTakeover({ host, table, jobs, holds, moments, wake }: Needs) {
  const { directory } = host;
  const isNear = ({ startsAt }: Goal) => !startsAt || moments.msUntil(startsAt) <= NEAR_MS;
  const latest = createLatestCommands(host, table);
  const challengers = new WeakMap<Goal, Requester>();
  const commanded = createNewerCommands({ host, table, jobs, holds, challengers, isNear, isInDoubt, wake });
  /** The lamps that were off when they went offline. One that comes back on has been switched on at the wall. */
  const dark = new Set<string>();

  /** A retained state says that someone has been at the device, and the device has not spoken since. */
  function isInDoubt({ asked, last, job }: Goal, route: Route): boolean {
    const reading = directory.reading(route.id);
    if (!last || job?.kind === "start" || reading?.basis !== "stale" || !isKnown(reading.value)) return false;
    const plan = table.planOf(route, asked);
    if (!plan || reached(plan.wanted, reading.value) || plan.via.includes(reading.value.state)) return false;
    return hasMoved(plan, last, reading.value);
  }

  /** In doubt, an ending is sent only if it secures, or asks for what the device is said to show or be heading for. */
  function isRisky(goal: Goal, route: Route): boolean {
    const { job, endsAt } = goal;
    const isDue = job ? job.kind === "ending" : moments.isDue(endsAt);
    // A toggle that has been sent is what it came to then.
    const ending = job?.resolved ?? goal.ending;
    const plan = isDue && ending && isInDoubt(goal, route) && table.planOf(route, ending);
    const value = directory.value(route.id);
    return (
      !!plan && !secures(plan.command) && !reached(plan.wanted, value) && !plan.via.includes(value.state)
    );
  }

  /**
   * `isSeen`: the hub saw it happen, and did not merely find it so after a gap.
   * `isLater`: it has come since that gap, unless the retained state was wrong.
   */
  function changed(
    goal: Goal,
    route: Route,
    plan: Plan,
    value: Value,
    isSeen: boolean,
    isLater: boolean,
  ): void {
    const { job, ending, isOwed } = goal;
    const [isThere, challenger] = [reached(plan.wanted, value), challengers.get(goal)];
    const isCommanded = latest.explains(route, value);
    // A device that has been away may show a wrong state at first. An "off" that is owed does no harm.
    if (!isSeen && isOwed && secures(ending?.command) && !(challenger && isCommanded)) {
      // A person may be behind it all the same, so nothing is undone any more.
      if (goal.hold && !isThere && (!job || job.kind === "undo")) jobs.letGo(goal, TAKEN_OVER);
      if (job?.kind !== "start" || (isThere && (job.sent || undoesNothing(goal, plan)))) return;
      job.hasStirred = true;
      // It owes an older goal's ending, and has sent nothing itself.
      if (!job.sent) jobs.dropStart(goal, TAKEN_OVER);
      return;
    }
    goal.last = shownOf(plan, value);
    const wasSent = !!job?.sent || job?.kind !== "start";
    const isTimed = isSeen || (isLater && !job);
    const isOwnArrival =
      isThere && (isTimed ? wasSent && latest.mayBeLate(goal, plan) : wasSent || undoesNothing(goal, plan));
    if (isOwnArrival) goal.hasFailed = false;
    // An ending may have worked although its report was lost.
    const hasEnded = !isSeen && job?.kind === "ending" && isAsSent(job, route, value);
    if (isOwnArrival || hasEnded || (isCommanded && (!challenger || goal.hold))) {
      table.save(goal);
      wake(goal);
    } else jobs.close(goal, TAKEN_OVER);
  }

  function noteStirring(goal: Goal, job: Job, route: Route, reading: Reading): void {
    const plan = !job.hasStirred && table.planOf(route, job.resolved ?? job.asked);
    if (!plan || !isStirring(job, route, plan, reading)) return;
    if (!latest.isOf(route, job) && latest.explains(route, reading.value)) return;
    job.hasStirred = true;
    table.save(goal);
    if (plan.via.length > 0) return;
    // The kernel puts neither a retained state nor one that it finds before a send down to a person, and would send.
    const isUnsent = !job.sent && host.announcer.latest(job.step ?? "")?.receipt.attempts === 0;
    if (reading.basis === "stale") jobs.dropStart(goal, { state: "uncertain", reason: "no_answer" });
    else if (reading.basis === "standing" && isUnsent && !reached(plan.wanted, reading.value))
      jobs.dropStart(goal, { state: "expired", reason: "not_sent" });
  }

  function isAsSent(job: Job | undefined, route: Route, value: Value): boolean {
    const plan = job?.sent && table.planOf(route, job.resolved ?? job.asked);
    return !!plan && reached(plan.wanted, value);
  }

  function observe(goal: Goal, route: Route, reading: Reading, before: Reading | undefined): void {
    const { value, basis } = reading;
    // Between two tries of a start, the first may still take effect, and so may a hand.
    const isSent = goal.job?.step || (goal.job?.kind === "start" && goal.job.sent);
    if (goal.job && isSent && (basis !== "stale" || goal.job.kind === "start"))
      noteStirring(goal, goal.job, route, reading);
    const step = jobs.settle(goal);
    const plan =
      table.has(goal) &&
      isNear(goal) &&
      table.planOf(route, goal.asked, goal.last && { ...value, ...goal.last });
    if (!plan || plan.wanted.length === 0) return;
    const { last, job } = goal;
    const isTrying = job?.kind === "start" && !goal.startsAt;
    // An old reading can keep the hub from sending. It cannot say that all is done.
    if (basis === "stale" && last && job?.kind !== "start") {
      if (isRisky(goal, route)) jobs.close(goal, TAKEN_OVER);
      return;
    }
    // The kernel judges what happens while a step is in its hands.
    if (!last || (step && step.state !== "held")) {
      goal.last = shownOf(plan, value);
      if (!last) table.save(goal);
      return;
    }
    // A blind that comes to rest is no further from closed than it was, and only then can it be undone.
    if (goal.hold && challengers.has(goal)) wake(goal);
    const isUnsent = job?.kind === "start" && !job.sent;
    if (plan.via.includes(value.state)) {
      // What sets off the goal's way is judged where it arrives.
      if (isUnsent && last.state !== value.state && !reached(plan.wanted, last))
        table.save(Object.assign(goal, { last: shownOf(plan, value) }));
      return;
    }
    // A controller may go on showing a command that a read has found to be lost.
    if (basis !== "read" && echoes(route) && isAsSent(job, route, value)) return;
    // A level that was only assumed is put right when the lamp comes back.
    const isGuess =
      !isKnown(before?.value) && levelsOf(plan).some((key) => originOf(route, key) === "assumed");
    const isTurnedDown = isTrying && value.state !== "off" && !isGuess && isDimmed(plan, value, last);
    const isWorked = isTurnedDown || (isUnsent && hasBeenTurned(plan, last, value));
    if (!hasMoved(plan, last, value) && !isWorked) return;
    const isLive = basis !== "stale" && before?.basis !== "stale" && isKnown(before?.value);
    const isLater = basis === "report" && isKnown(before?.value) && !hasMoved(plan, last, before.value);
    changed(goal, route, plan, value, isLive && isNews(plan, last, before.value, value), isLater);
  }

  return {
    commanded(by: Requester, route: Route, asked: Asked, request?: Request): void {
      latest.note(route, asked, request?.id);
      const source = table.on(route).find(({ job }) => job?.step && job.step === request?.id);
      if (source?.job) {
        const [plan, value] = [table.planOf(route, asked), directory.value(route.id)];
        source.job.from = plan && isKnown(value) ? shownOf(plan, value) : undefined;
        source.job.hasStirred = undefined;
        table.save(source);
        challengers.delete(source);
        jobs.resolve(source, asked);
      }
      commanded(by, route, asked, request);
    },

    sending(route: Route): void {
      jobs.sending(route);
      latest.sending(route);
    },

    forget(route: Route): void {
      latest.forget(route);
      dark.delete(route.identity);
    },

    observe(route: Route, reading: Reading, before: Reading | undefined): void {
      if (!isKnown(reading.value)) {
        if (route.kind === "light" && before?.value.state === "off") dark.add(route.identity);
        return;
      }
      dark.delete(route.identity);
      for (const goal of table.on(route))
        if (!isOnTime(goal) && goal.device === route.id) observe(goal, route, reading, before);
    },

    /** A start that cannot be sent yet is a newer command all the same, if the gate would let it through. */
    blocked(goal: Goal, route: Route): void {
      const requester = host.authority.requester(goal.requester.id);
      const { command, params } = goal.asked;
      if (!requester || goal.untrusted?.length || host.gate.assess(route.id, command) !== "routine") return;
      const by = { ...requester, ...goal.requester };
      commanded(by, route, goal.asked, { requester: by, to: route.id, command, params, goal: goal.id });
    },

    /** Before a goal is carried on: notes what its device shows, and has a hold undo what an automation did. */
    prepare(goal: Goal): void {
      const route = table.routeOf(goal);
      const reading = route && directory.reading(route.id);
      if (dark.has(goal.identity) && goal.asked.command === "turn_off" && !goal.last && isNear(goal))
        table.save(Object.assign(goal, { last: { state: "off" } }));
      if (!route || !reading || !isKnown(reading.value) || isOnTime(goal)) return;
      if (!goal.last) observe(goal, route, reading, undefined);
      if (table.has(goal) && isRisky(goal, route)) jobs.close(goal, TAKEN_OVER);
      const challenger = goal.hold && challengers.get(goal);
      if (challenger && !jobs.settle(goal) && table.has(goal) && latest.explains(route, reading.value))
        holds.undo(goal, route, challenger);
    },
  };
}
