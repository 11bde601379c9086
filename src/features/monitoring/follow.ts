/** Follows calls that others made to their outcomes. It sends nothing, and asks no device. */
import { createInFlight, type InFlight } from "../../kernel/commands/in-flight.ts";
import { maySettle, revise } from "../../kernel/commands/settle.ts";
import { createWatch, type Seen, see, type Watch } from "../../kernel/commands/watch.ts";
import type { Witnesses } from "../../kernel/commands/witnesses.ts";
import type { Directory } from "../../kernel/devices/directory.ts";
import { reached } from "../../kernel/devices/wanted.ts";
import type { Clock } from "../../lib/clock.ts";
import { isKnown, isOffline, type Reading, type Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import { createPace, type Pace } from "./pace.ts";

const CONTROLLER_WAIT_MS = 10_000;
/** A device that never stops changing gets this many times its profile's time in all. */
const MOST_EXTENSIONS = 5;

interface Followed {
  readonly route: Route;
  readonly plan: Plan;
  readonly watch: Watch;
  /** Gets its outcome, and each revision of that. */
  tell(outcome: Outcome): void;
  outcome?: Outcome;
  /** Its time is up, and the controller has been asked whether it still shows the same. */
  asking: boolean;
  cancelTimer(): void;
}

interface Line {
  readonly calls: Set<Followed>;
  readonly inFlight: InFlight;
  readonly pace: Pace;
}

export function createFollower(clock: Clock, directory: Directory, witnesses: Witnesses) {
  const lines = new Map<string, Line>();

  function lineOf({ identity }: Route): Line {
    const line = lines.get(identity) ?? {
      calls: new Set(),
      inFlight: createInFlight(clock),
      pace: createPace(),
    };
    lines.set(identity, line);
    return line;
  }

  function setTimer(call: Followed, at: number, run: (call: Followed) => void): void {
    call.cancelTimer();
    call.cancelTimer = clock.after(at - clock.now(), () => run(call));
  }

  function drop(call: Followed): void {
    call.cancelTimer();
    lineOf(call.route).calls.delete(call);
  }

  function end(call: Followed, outcome: Outcome): void {
    const { route, plan, tell } = call;
    call.outcome = outcome;
    const open = maySettle(call, outcome);
    const heard = open && witnesses.hear(route, plan, outcome, tell);
    if (open && !heard) setTimer(call, clock.now() + plan.settleMs, drop);
    else drop(call);
    if (!heard) tell(outcome);
  }

  function deadlineOf({ route, plan, watch }: Followed): number {
    const within = lineOf(route).pace.within(plan);
    return (
      plan.fadeMs +
      Math.min((watch.movedAt ?? watch.sentAt) + within, watch.sentAt + MOST_EXTENSIONS * within)
    );
  }

  /** Only the controller is asked: that shows that it is connected, and still has the old state. */
  function timeUp(call: Followed): void {
    const away: Outcome = {
      state: "uncertain",
      reason: "away",
      detail: directory.connection(call.route.id)?.name,
    };
    call.asking = clock.now() >= deadlineOf(call);
    if (!call.asking) setTimer(call, deadlineOf(call), timeUp);
    else if (directory.read(call.route.id, "watch"))
      setTimer(call, clock.now() + CONTROLLER_WAIT_MS, () => end(call, away));
    else end(call, away);
  }

  function verdictOf({ plan, watch }: Followed, { value }: Reading): Outcome {
    const { against: evidence, movedAt } = watch;
    if (isOffline(value)) return { state: "uncertain", reason: "offline" };
    if (!evidence || !isKnown(value)) return { state: "uncertain", reason: "no_answer" };
    const stalled = movedAt !== undefined && plan.via.length > 0;
    return {
      state: "failed",
      reason: plan.faults.includes(value.state) ? "fault" : stalled ? "stalled" : "wrong_state",
      evidence,
    };
  }

  function show(call: Followed, seen: Seen): void {
    // A device that was seen on its way has answered already, however long it travels.
    const noteAnswer = () =>
      call.watch.movedAt !== undefined ||
      lineOf(call.route).pace.answered(call.plan, seen.now - call.watch.sentAt);
    if (!call.outcome) {
      const outcome =
        see(call.watch, call.plan, seen) ??
        (call.asking && seen.reading.basis === "standing" ? verdictOf(call, seen.reading) : undefined);
      if (outcome?.state === "verified" && outcome.reason === null) noteAnswer();
      if (outcome) end(call, outcome);
      return;
    }
    const revised = revise(call, seen);
    if (!revised) return;
    if (revised === "stands" || (revised.state === "verified" && !noteAnswer())) {
      drop(call);
      return;
    }
    call.outcome = revised;
    call.tell(revised);
  }

  /** A controller says nothing about a state that it already shows. */
  function lookAtStanding(call: Followed): void {
    const reading = directory.reading(call.route.id);
    setTimer(call, deadlineOf(call), timeUp);
    if (reading?.provenance !== "attested" || !reached(call.plan.wanted, reading.value, call.watch.start))
      return;
    show(call, {
      route: call.route,
      reading: { ...reading, basis: "standing" },
      now: clock.now(),
      date: clock.date(),
      explained: false,
      overtaken: false,
    });
  }

  /** From now on, what the device does with this property is a newer command's doing. */
  function makeWay(route: Route, { property }: Pick<Plan, "property">): void {
    for (const call of lines.get(route.identity)?.calls ?? []) {
      if (property === undefined || call.plan.property !== property) continue;
      if (call.outcome) drop(call);
      else end(call, { state: "superseded", reason: "newer_command" });
    }
  }

  return {
    makeWay,

    follow(route: Route, plan: Plan, tell: Followed["tell"]): void {
      const { calls, inFlight } = lineOf(route);
      const value = directory.reading(route.id)?.value;
      const start = isKnown(value) ? value : undefined;
      const now = clock.now();
      const watch = {
        ...createWatch(start),
        start,
        since: now,
        sentAt: now,
        standsFrom: inFlight.quietAt(plan),
      };
      const call: Followed = { route, plan, watch, tell, asking: false, cancelTimer() {} };
      if (!route.grade || route.echoes) {
        end(call, { state: "uncertain", reason: "echo" });
        return;
      }

      calls.add(call);
      if (!start || !reached(plan.wanted, start, start) || watch.standsFrom > now) inFlight.sent(plan, 0);
      if (watch.standsFrom > now) setTimer(call, watch.standsFrom, lookAtStanding);
      else lookAtStanding(call);
    },

    observe(route: Route, reading: Reading): void {
      const line = lines.get(route.identity);
      const calls = [...(line?.calls ?? [])].filter((call) => call.route.id === route.id);
      if (!line || calls.length === 0) return;
      const companyOf =
        reading.basis === "report" && isKnown(reading.value) ? line.inFlight.land(reading.value) : undefined;
      for (const call of calls) {
        const company = companyOf?.(call.plan) ?? { explained: false, overtaken: false };
        show(call, { route, reading, now: clock.now(), date: clock.date(), ...company });
      }
    },

    forget: ({ identity }: Route): void => void lines.delete(identity),

    /** What happens while nobody is looking is put down to no call. */
    abandon(outcome: (route: Route) => Outcome): void {
      for (const call of [...lines.values()].flatMap(({ calls }) => [...calls])) {
        drop(call);
        if (!call.outcome) call.tell(outcome(call.route));
      }
    },
  };
}
