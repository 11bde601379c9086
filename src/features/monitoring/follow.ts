/** The life of a call that someone else made. The kernel's verifier judges it as it does a command, but nothing is sent. */
import { awaitAnswer, conclude, type ReadContext, read } from "../../kernel/commands/read.ts";
import { revise } from "../../kernel/commands/settle.ts";
import { createVerifier, type Verification, type Verifier } from "../../kernel/commands/verifier.ts";
import { beginWatch, createWatch, noteSend, type Seen, see } from "../../kernel/commands/watch.ts";
import type { Witnesses } from "../../kernel/commands/witnesses.ts";
import type { Directory } from "../../kernel/devices/directory.ts";
import { bestCheck, type ReadBack } from "../../kernel/devices/reader.ts";
import type { Clock } from "../../lib/clock.ts";
import { own } from "../../lib/json.ts";
import { drive, race, type Steps, until } from "../../lib/steps.ts";
import { isUnderWay, type Reading, type Route } from "../../model/device.ts";
import { canAsk } from "../../model/origin.ts";
import type { Plan } from "../../model/plan.ts";
import type { Profiles } from "../../model/profile.ts";
import type { Outcome } from "../../model/receipt.ts";

/** Watched calls are not replayed. */
const recorder = { rationed() {} };

/** What to do if the device has given no sign of obeying by this time. */
export interface OnMiss {
  readonly at: number;
  missed(): void;
}

interface WatchedCall extends Verification {
  onMiss?: OnMiss;
  /** Gets its outcome, and each revision of that. */
  tell(outcome: Outcome): void;
}

export function createFollower(clock: Clock, directory: Directory, witnesses: Witnesses, profiles: Profiles) {
  const verifiers = new Map<string, Verifier<WatchedCall>>();

  function* lifecycle(call: WatchedCall, verifier: Verifier<WatchedCall>): Steps<void> {
    // A device that was seen on its way has answered already, however long it travels.
    const isAnswer = ({ now }: Seen) =>
      call.watch.movedAt !== undefined || verifier.times.answeredCall(call.plan, now - call.watch.sentAt);

    call.onReading = (seen) => {
      call.outcome = see(call.watch, call.plan, seen);
      if (call.outcome?.state === "verified" && call.outcome.reason === null) isAnswer(seen);
    };
    const outcome = yield* race(awaitOutcome(call, verifier), () => call.outcome);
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

  /** Tells of a miss before the profile's time is up. A device that can be asked is asked first. */
  function* lookForMiss(context: ReadContext, call: WatchedCall): Steps<void> {
    const { onMiss, watch, reader } = call;
    const isMoving = () => watch.movedAt !== undefined || isUnderWay(watch.last);
    call.onMiss = undefined;
    if (!onMiss || (yield* until(clock, isMoving, () => onMiss.at))) return;
    if (clock.now() >= context.queue.verifier.deadline(call)) return;
    if (canAsk(reader)) yield* read(context);
    const seemsDone = (watch.stood || watch.echoed) && !watch.against;
    if (!isMoving() && !seemsDone) onMiss.missed();
  }

  /** A device that reports its changes is asked only once its time is up, or before a repeat. */
  function* awaitOutcome(call: WatchedCall, verifier: Verifier<WatchedCall>): Steps<Outcome> {
    const { plan, watch } = call;
    const context = { clock, directory, recorder, command: call, queue: { verifier } };
    const needsWord = () => watch.stood || watch.echoed;
    const missAt = call.onMiss?.at;
    if (missAt && !(yield* until(clock, needsWord, () => missAt))) yield* lookForMiss(context, call);
    yield* until(clock, needsWord, () => verifier.deadline(call));
    const patienceMs = verifier.times.patience(plan);
    const doubt = needsWord() ? yield* awaitAnswer(context, patienceMs) : undefined;
    if (doubt) return doubt;
    yield* lookForMiss(context, call);
    return yield* conclude(context);
  }

  /** A direct route judges the call by the same keys. A job that someone else began has no name to be found by. */
  function checkOf(route: Route, plan: Plan): ReadBack {
    const { reader, plan: direct } = bestCheck(directory, own(profiles, route.kind), route, plan);
    const wanted = direct.wanted.filter(({ key }) => plan.wanted.some((want) => want.key === key));
    return direct.job || wanted.length === 0
      ? { reader: route, plan }
      : { reader, plan: { ...direct, wanted } };
  }

  function drop(call: WatchedCall, { settling }: Verifier<WatchedCall>): void {
    settling.delete(call);
    call.wake();
  }

  return {
    follow(route: Route, called: Plan, ageMs: number, tell: WatchedCall["tell"], onMiss?: OnMiss): void {
      const { reader, plan } = checkOf(route, called);
      if (!reader.grade) {
        const echo: Outcome = { state: "uncertain", reason: "echo" };
        if (!witnesses.hear(route, plan, echo, clock.now(), tell)) tell(echo);
        return;
      }
      const verifier = verifiers.get(route.identity) ?? createVerifier<WatchedCall>(clock, { watched: true });
      verifiers.set(route.identity, verifier);
      const [now, standsFrom] = [clock.now(), verifier.inFlight.quietAt(plan)];
      const watch = createWatch(undefined);
      beginWatch({ reader, plan, watch }, directory.reading(reader.id), now);
      noteSend(watch, reader, plan, now);
      // Whether a person has had time to undo it counts from the call, and not from when the hub heard of it.
      Object.assign(watch, { standsFrom, sentAt: now - ageMs });
      const call: WatchedCall = { route, reader, plan, watch, tell, onMiss, wake() {} };
      verifier.live.push(call);
      if (!watch.stood || standsFrom > now) verifier.inFlight.sent(plan, 0);
      call.wake = drive(clock, lifecycle(call, verifier));
      call.wake();
    },

    observe(route: Route, reading: Reading): void {
      const verifier = verifiers.get(route.identity);
      if (verifier?.observe(route, reading)) for (const call of [...verifier.live]) call.wake();
    },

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
