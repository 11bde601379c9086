/** The life of a call that someone else made. The kernel's verifier judges it; nothing is sent, and no device is asked. */
import { ALONE } from "../../kernel/commands/in-flight.ts";
import { revise } from "../../kernel/commands/settle.ts";
import { drive, race, type Steps, sleep, until } from "../../kernel/commands/steps.ts";
import { createVerifier, type Verification, type Verifier } from "../../kernel/commands/verifier.ts";
import { createWatch, type Seen, see } from "../../kernel/commands/watch.ts";
import type { Witnesses } from "../../kernel/commands/witnesses.ts";
import type { Directory } from "../../kernel/devices/directory.ts";
import { reached } from "../../kernel/devices/wanted.ts";
import type { Clock } from "../../lib/clock.ts";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";

const CONTROLLER_WAIT_MS = 10_000;

interface WatchedCall extends Verification {
  /** Gets its outcome, and each revision of that. */
  tell(outcome: Outcome): void;
  /** Its time is up, and the controller has been asked what it shows. */
  isOverdue?: boolean;
}

export function createFollower(clock: Clock, directory: Directory, witnesses: Witnesses) {
  const verifiers = new Map<string, Verifier<WatchedCall>>();

  function* lifecycle(call: WatchedCall, verifier: Verifier<WatchedCall>): Steps<void> {
    // A device that was seen on its way has answered already, however long it travels.
    const isAnswer = ({ now }: Seen) =>
      call.watch.movedAt !== undefined || verifier.times.answeredCall(call.plan, now - call.watch.sentAt);

    call.onReading = (seen) => {
      const isLastLook = call.isOverdue && seen.reading.basis === "standing";
      call.outcome = see(call.watch, call.plan, seen);
      if (isLastLook) call.outcome ??= verifier.verdict(call, seen.reading);
      if (call.outcome?.state === "verified" && call.outcome.reason === null) isAnswer(seen);
      if (call.outcome) call.wake();
    };
    const outcome = yield* race(awaitAnswer(call, verifier), () => call.outcome);
    // An abandoned call has been told its outcome already.
    if (!verifier.live.includes(call)) return;

    call.onReading = (seen) => {
      const revised = revise(call, seen);
      if (revised === "stands" || (revised?.state === "verified" && !isAnswer(seen))) drop(call, verifier);
      else if (revised) {
        call.outcome = revised;
        call.tell(revised);
      }
    };
    verifier.end(call, outcome, witnesses, call.tell);
    yield* until(
      clock,
      () => !verifier.settling.has(call),
      () => verifier.settling.get(call) ?? 0,
    );
    verifier.settling.delete(call);
  }

  /** At the deadline only the controller is asked. Its answer shows that it is connected and still has the old state. */
  function* awaitAnswer(call: WatchedCall, verifier: Verifier<WatchedCall>): Steps<Outcome> {
    const { route, plan, watch } = call;
    // Checks the current state, since a controller fires no event for a state that it already shows.
    yield* sleep(clock, () => watch.standsFrom);
    const shown = directory.reading(route.id);
    if (shown?.provenance === "attested" && reached(plan.wanted, shown.value, watch.start)) {
      const reading: Reading = { ...shown, basis: "standing" };
      call.onReading?.({ route, reading, now: clock.now(), date: clock.date(), ...ALONE });
      if (call.outcome) return call.outcome;
    }
    yield* sleep(clock, () => verifier.deadline(call));
    call.isOverdue = true;
    const end = clock.now() + CONTROLLER_WAIT_MS;
    if (directory.read(route.id, "watch")) yield* sleep(clock, () => end);
    return { state: "uncertain", reason: "away", detail: directory.connection(route.id)?.name };
  }

  function drop(call: WatchedCall, { settling }: Verifier<WatchedCall>): void {
    settling.delete(call);
    call.wake();
  }

  return {
    follow(route: Route, plan: Plan, tell: WatchedCall["tell"]): void {
      if (!route.grade || route.echoes) {
        const echo: Outcome = { state: "uncertain", reason: "echo" };
        if (!witnesses.hear(route, plan, echo, tell)) tell(echo);
        return;
      }
      const verifier = verifiers.get(route.identity) ?? createVerifier<WatchedCall>(clock, { watched: true });
      verifiers.set(route.identity, verifier);
      const value = directory.reading(route.id)?.value;
      const start = isKnown(value) ? value : undefined;
      const [now, standsFrom] = [clock.now(), verifier.inFlight.quietAt(plan)];
      const watch = { ...createWatch(start), start, since: now, sentAt: now, standsFrom };
      const call: WatchedCall = { route, reader: route, plan, watch, tell, wake() {} };
      verifier.live.push(call);
      if (!start || !reached(plan.wanted, start, start) || standsFrom > now) verifier.inFlight.sent(plan, 0);
      call.wake = drive(clock, lifecycle(call, verifier));
      call.wake();
    },

    observe: (route: Route, reading: Reading) => verifiers.get(route.identity)?.observe(route, reading),

    /** From now on, what the device does with this property is a newer command's doing. */
    makeWay(route: Route, { property }: Pick<Plan, "property">): void {
      const verifier = verifiers.get(route.identity);
      if (!verifier || property === undefined) return;
      for (const call of [...verifier.settling.keys(), ...verifier.live]) {
        if (call.plan.property !== property) continue;
        call.outcome ??= { state: "superseded", reason: "newer_command" };
        drop(call, verifier);
      }
    },

    forget: ({ identity }: Route): void => void verifiers.delete(identity),

    /** Ends every call, since what happens while the hub is not watching cannot be put down to any. */
    abandon(outcomeOf: (route: Route) => Outcome): void {
      for (const verifier of verifiers.values()) {
        for (const call of verifier.settling.keys()) drop(call, verifier);
        for (const call of verifier.live.splice(0)) {
          call.outcome = outcomeOf(call.route);
          call.wake();
          call.tell(call.outcome);
        }
      }
    },
  };
}
