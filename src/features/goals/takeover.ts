/** The person wins. A wall switch or a newer command ends a goal, unless it is a hold and an automation gave the command. */
import { meaningsOf } from "../../kernel/devices/plan.ts";
import { differs, keysOf, reached } from "../../kernel/devices/wanted.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { own, pick } from "../../lib/json.ts";
import { isDimmed, levelsOf } from "../../model/caution.ts";
import { isKnown, type Reading, type Route, type Value } from "../../model/device.ts";
import { originOf } from "../../model/origin.ts";
import type { Asked, Plan, Want } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import type { Request } from "../../model/request.ts";
import { isPerson, type Requester } from "../../model/roles.ts";
import { secures } from "./endings.ts";
import { type Goal, isOnTime, type Job } from "./goal.ts";
import type { Holds } from "./holds.ts";
import type { Jobs } from "./jobs.ts";
import type { Moments } from "./moments.ts";
import type { Table } from "./table.ts";

/** What someone does this evening says nothing about a start tomorrow morning. */
export const NEAR_MS = 3600_000;

/** How long a command whose effect is not known can explain a change. */
const UNPLANNED_MS = 5000;

interface Needs {
  readonly host: TrustedHost;
  readonly table: Table;
  readonly jobs: Jobs;
  readonly holds: Holds;
  readonly moments: Moments;
  wake(goal: Goal): void;
}

/** Home Assistant does not say whether an integration or a voice assistant made a call, so it counts as a person's. */
const isAutomation = (by: Requester) => !isPerson(by) && !by.voice;

const echoes = (route: Route) => originOf(route, "state") !== "reported";

/** As when adaptive lighting tints a lamp that is on. */
const isAdjustment = (goal: Goal, by: Requester, { command, params }: Asked) =>
  !isPerson(by) &&
  !!by.voice &&
  command === "turn_on" &&
  Object.keys(params).length > 0 &&
  goal.last?.state === "on";

export function createTakeover({ host, table, jobs, holds, moments, wake }: Needs) {
  const { clock, directory, profiles } = host;
  /** Each device's latest command, with what the device showed then. */
  const latest = new Map<
    string,
    { readonly id?: string; readonly asked: Asked; readonly value: Value; at: number }
  >();
  /** The goals that a newer command will end, or a hold will undo, once the device shows it. */
  const challengers = new WeakMap<Goal, Requester>();

  /** The lamps that were off when they went offline. One that comes back on has been switched on at the wall. */
  const dark = new Set<string>();

  const isNear = ({ startsAt }: Goal) => !startsAt || moments.msUntil(startsAt) <= NEAR_MS;

  function shownOf(plan: Plan, value: Value): Value {
    const keys = [...plan.wanted.flatMap(keysOf), ...levelsOf(plan)];
    return { ...pick(value, (key) => keys.includes(key)), state: value.state };
  }

  /** A newer goal takes over what the older one owed, so that the device is not left on if its own start fails. */
  function inherit(newer: Goal | undefined, older: Goal): void {
    if (!newer?.ends || !older.isOwed || !older.ending) return;
    if (newer.ends === "restore" || !newer.ending) newer.ending = older.ending;
    newer.isOwed = true;
    table.save(newer);
  }

  /** All that the goal has left to do is what this command does too. It stays until the device shows that. */
  function isInLine({ job, ends, hold, ending }: Goal, { command, params }: Asked): boolean {
    const last = ends ? job?.kind !== "start" && ending : job?.asked;
    return (
      !hold && !!last && last.command === command && Object.keys({ ...last.params, ...params }).length === 0
    );
  }

  /** Whether a hold lets this automation's command stand. */
  function yieldsTo(goal: Goal, route: Route): boolean {
    return (
      directory.isImportant(route) &&
      (!secures(goal.asked.command) || (!!goal.ending && !secures(goal.ending.command)))
    );
  }

  function commanded(by: Requester, route: Route, asked: Asked, request?: Request): void {
    const goals = table.on(route);
    if (goals.length === 0) return;
    const profile = own(profiles, route.kind);
    const names = profile ? meaningsOf(profile, asked.command) : [];
    const properties = names.map((name) => own(profile?.commands ?? {}, name)?.property);
    const stepper = goals.find(({ id }) => id === request?.goal);
    const outcome: Outcome = { state: "superseded", reason: request ? "newer_command" : "called_elsewhere" };

    for (const goal of goals) {
      if (goal === stepper || isOnTime(goal) || !table.has(goal) || !isNear(goal)) continue;
      if (!goal.properties.some((one) => properties.includes(one))) continue;
      // Goals for different times stand side by side.
      if (stepper && goal.startsAt) continue;
      if (goal.hold && isAutomation(by) && !goal.startsAt) {
        const isSame = asked.command === goal.asked.command && !secures(asked.command);
        if (!yieldsTo(goal, route) || (isSame && Object.keys(asked.params).length === 0)) {
          challengers.set(goal, by);
          if (asked.command !== goal.asked.command) holds.opposed(goal, by);
          wake(goal);
          continue;
        }
      } else if (request?.mends || isAdjustment(goal, by, asked)) continue;
      else if (stepper && !isOnTime(stepper) && !isNewer(stepper, goal)) continue;
      else if (isInLine(goal, asked)) {
        challengers.set(goal, by);
        continue;
      }
      inherit(stepper, goal);
      jobs.close(goal, outcome);
    }
  }

  /** Only a start is a new command. An ending and a repeat belong to one that was given earlier. */
  const isNewer = ({ job, entry }: Goal, other: Goal) =>
    job?.kind === "start" && (entry > other.entry || other.job?.kind !== "start");

  const isOpen = (id: string | undefined) => !!id && host.announcer.latest(id)?.receipt.final === false;

  /** A send can take effect after its step has given up. After a restart the hub does not know how long ago it was. */
  function mayBeLate(goal: Goal, route: Route, { withinMs, fadeMs, settleMs }: Plan): boolean {
    const command = latest.get(route.identity);
    return command ? clock.now() - command.at <= withinMs + fadeMs + settleMs : secures(goal.ending?.command);
  }

  /** Whether the device's latest command can have brought this about. */
  function isExplained(route: Route, value: Value): boolean {
    const command = latest.get(route.identity);
    const plan = command && table.planOf(route, command.asked, command.value);
    if (!command || !plan) return !!command && clock.now() - command.at < UNPLANNED_MS;
    if (clock.now() - command.at > plan.withinMs + plan.fadeMs) return false;
    // Attributes may follow the state, one report at a time.
    const ofState = plan.wanted.filter(({ key }) => key === "state");
    // The old state lasts during a fade, and comes back when a read corrects an echo.
    const isChecked = directory.reading(route.id)?.basis === "read" || isOpen(command.id);
    const isAsBefore =
      (plan.fadeMs > 0 || (echoes(route) && isChecked)) && value.state === command.value.state;
    return isAsBefore || plan.via.includes(value.state) || reached(ofState[0] ? ofState : plan.wanted, value);
  }

  /** A player that goes from playing to paused is as far from off as it was. */
  function hasMoved({ wanted, travel }: Plan, last: Value, value: Value): boolean {
    if (travel.includes(value.state) && value.state !== last.state) return true;
    const hasTurned = wanted.some((want) => reached([want], last) !== reached([want], value));
    const amounts = wanted.flatMap(keysOf).filter((key) => key !== "state" || wanted[0]?.test === "near");
    return hasTurned || (!reached(wanted, value) && amounts.some((key) => differs(key, last, value)));
  }

  /** Someone may have put the device as the goal wants it. A toggle would undo that, and so would an ending that switches on. */
  const undoesNothing = ({ asked, ends, ending }: Goal, plan: Plan) =>
    plan.command === asked.command && (!ends || ends === "opposite" || secures(ending?.command));

  /** `isSeen`: the hub saw it happen, and did not merely find it so after a gap. */
  function changed(goal: Goal, route: Route, plan: Plan, value: Value, isSeen: boolean): void {
    const { job, ending, isOwed } = goal;
    const [isThere, challenger] = [reached(plan.wanted, value), challengers.get(goal)];
    const isCommanded = isExplained(route, value);
    // A device that has been away may show a wrong state at first. An "off" that is owed does no harm.
    if (!isSeen && isOwed && secures(ending?.command) && !(challenger && isCommanded)) {
      if (job?.kind === "start" && !isThere) job.hasStirred = true;
      return;
    }
    goal.last = shownOf(plan, value);
    const wasSent = !!job?.sent || job?.kind !== "start";
    const isOwnArrival =
      isThere && (isSeen ? wasSent && mayBeLate(goal, route, plan) : wasSent || undoesNothing(goal, plan));
    if (isOwnArrival || (isCommanded && (!challenger || goal.hold))) {
      table.save(goal);
      wake(goal);
    } else jobs.close(goal, { state: "superseded", reason: "taken_over" });
  }

  /** A motor has set off, or a lamp is at neither its old level nor the new one. Somebody may have a hand in what follows. */
  function isStirring({ kind, from }: Job, plan: Plan, value: Value): boolean {
    if (plan.via.length > 0) return kind === "start" && plan.via.includes(value.state);
    if (!from || reached(plan.wanted, value)) return false;
    if (reached(plan.wanted, from)) return isDimmed(plan, value, from);
    const isAstray = (want: Want) => differs(want.key, from, value) && !reached([want], value);
    return from.state !== value.state || plan.wanted.some(isAstray) || isDimmed(plan, value, from);
  }

  function noteStirring(goal: Goal, job: Job, route: Route, value: Value): void {
    const plan = !job.hasStirred && table.planOf(route, job.resolved ?? job.asked);
    if (!plan || !isStirring(job, plan, value)) return;
    job.hasStirred = true;
    table.save(goal);
  }

  /** A controller may go on showing a command that a read has found to be lost. */
  function isOwnEcho({ job }: Goal, route: Route, value: Value): boolean {
    const plan = job?.sent && echoes(route) && table.planOf(route, job.resolved ?? job.asked);
    return !!plan && reached(plan.wanted, value);
  }

  function observe(goal: Goal, route: Route, { value, basis }: Reading, before: Reading | undefined): void {
    if (goal.job?.step && basis !== "stale") noteStirring(goal, goal.job, route, value);
    const step = jobs.settle(goal);
    const plan =
      table.has(goal) &&
      isNear(goal) &&
      table.planOf(route, goal.asked, goal.last && { ...value, ...goal.last });
    if (!plan || plan.wanted.length === 0) return;
    const { last, job } = goal;
    const isTrying = job?.kind === "start" && !goal.startsAt;
    // An old reading can keep the hub from sending. It cannot say that all is done.
    if (basis === "stale" && last && job?.kind !== "start") return;
    // The kernel judges what happens while a step is in its hands.
    if (!last || (step && step.state !== "held")) {
      goal.last = shownOf(plan, value);
      if (!last) table.save(goal);
    } else if (plan.via.includes(value.state) || (basis !== "read" && isOwnEcho(goal, route, value))) return;
    else if (hasMoved(plan, last, value) || (isTrying && isDimmed(plan, value, last))) {
      const isLive = basis !== "stale" && before?.basis !== "stale" && isKnown(before?.value);
      changed(
        goal,
        route,
        plan,
        value,
        isLive && (!hasMoved(plan, last, before.value) || plan.travel.length > 0),
      );
    }
  }

  return {
    commanded(by: Requester, route: Route, asked: Asked, request?: Request): void {
      const { command, params } = asked;
      latest.set(route.identity, {
        id: request?.id,
        asked: { command, params },
        value: directory.value(route.id),
        at: clock.now(),
      });
      const stepper = table.on(route).find(({ job }) => job?.step && job.step === request?.id);
      if (stepper?.job) {
        const [plan, value] = [table.planOf(route, asked), directory.value(route.id)];
        stepper.job.from = plan && isKnown(value) ? shownOf(plan, value) : undefined;
        stepper.job.hasStirred = undefined;
        table.save(stepper);
        challengers.delete(stepper);
        jobs.resolve(stepper, asked);
      }
      commanded(by, route, asked, request);
    },

    /** A command may have waited in its queue. */
    sending(route: Route): void {
      jobs.sending(route);
      const command = latest.get(route.identity);
      if (command) command.at = clock.now();
    },

    forget({ identity }: Route): void {
      latest.delete(identity);
      dark.delete(identity);
    },

    observe(route: Route, reading: Reading, before: Reading | undefined): void {
      if (isKnown(reading.value)) dark.delete(route.identity);
      else {
        if (route.kind === "light" && before?.value.state === "off") dark.add(route.identity);
        return;
      }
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
      const challenger = goal.hold && challengers.get(goal);
      if (challenger && !jobs.settle(goal) && table.has(goal) && isExplained(route, reading.value))
        holds.undo(goal, route, challenger);
    },
  };
}
