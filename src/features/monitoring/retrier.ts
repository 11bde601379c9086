/** Repeats a watched call that its device has missed. The repeat goes through the gate, as its caller. */
import { isDeepStrictEqual } from "node:util";
import type { TrustedHost } from "../../kernel/host.ts";
import { createEmitter } from "../../lib/emitter.ts";
import { isKnown, type Route, type Value } from "../../model/device.ts";
import type { MissedCall, MissedCalls } from "../../model/goal.ts";
import type { Plan } from "../../model/plan.ts";
import type { Profile } from "../../model/profile.ts";
import type { Outcome, Receipt } from "../../model/receipt.ts";
import type { Requester } from "../../model/roles.ts";
import type { Repeats } from "../repeats/index.ts";
import { createAnswerTimes } from "./answer-times.ts";
import { isAutoRetried, isExceptedIndirectly } from "./auto-retry.ts";
import type { InterpretedCall } from "./interpret.ts";
import { createLateDelivery } from "./late-delivery.ts";
import { settingsOf } from "./settings.ts";
import { createWaitingCalls } from "./waiting-calls.ts";

/** A repeat expires quickly, since a lamp that comes on long after it was wanted would startle people. */
const EXPIRY_MS = 5000;
/** A device that is slower than that gets this many of its own waits, which is time for two sends. */
const EXPIRY_WAITS = 1.5;
/** A miss that is known only this long after the profile's time, as after a long fade, is left as it is. */
const GRACE_MS = 10_000;

export interface RetriedCall extends InterpretedCall {
  readonly id: string;
  readonly route: Route;
  readonly profile: Profile;
  readonly requester: Requester;
}

export interface Retry {
  /** With no sign of the device by then, it has missed the call. Absent if that would be too late for a repeat. */
  readonly dueAt?: number;
  /** It is harmless, still wanted, and against nobody. */
  isAllowed(): boolean;
  /** `unsent` hears of a repeat that ended before any send, and so says nothing about the call. */
  send(unsent?: (ofRepeat: Outcome) => void): void;
  /** Whether a call that has ended so is to be delivered when its device returns, and no like one will be. */
  isOwed(outcome: Outcome): boolean;
  /** The call's receipt is in the chain with this outcome. */
  ended(outcome: Outcome, isFirst: boolean): void;
}

/** Whether anything that a command can set is other than it was. Then someone has been at the device, and wins. */
const wasTouched = ({ commands }: Profile, before: Value, now: Value): boolean =>
  Object.values(commands).some(({ expect }) =>
    Object.keys(expect).some((key) => !isDeepStrictEqual(before[key], now[key])),
  );

/** The kernel wrote the receipt from an outcome, so this is one again. */
const outcomeOf = ({ state, reason, evidence, detail }: Receipt) =>
  ({ state, reason, evidence: evidence ?? undefined, detail }) as Outcome;

/** What the end of a repeat means for its call, if anything. A failure stays one until it is put right. */
function outcomeFor(call: Receipt, repeat: Receipt): Outcome | undefined {
  const [outcome, wasSent] = [outcomeOf(repeat), repeat.attempts > 0];
  if (outcome.state === "verified" && outcome.reason !== "settled")
    return { ...outcome, reason: wasSent && outcome.reason !== "already" ? "put_right" : "late" };
  const isKnownFailure = !!call.mended_by && call.reason === outcome.reason;
  const isNews =
    call.state !== "failed" ||
    outcome.state === "verified" ||
    (outcome.state === "failed" && !isKnownFailure);
  return wasSent && isNews ? outcome : undefined;
}

export function createRetrier(host: TrustedHost, repeats: Repeats) {
  const { clock, directory, authority, announcer, receiptWriter, gate, witnesses, on } = host;
  const times = createAnswerTimes(host);
  /** By identity, how many commands the device has been given through the hub, repeats of calls apart. */
  const commands = new Map<string, number>();
  /** By the id of its call, each repeat that has not ended. `hasRevised`: the call has taken its outcome. */
  const underWay = new Map<string, (ofRepeat: Outcome, hasRevised: boolean) => void>();
  /** By device, the sends of its latest call's repeats that its receipt does not show yet, since they were no news. */
  const uncounted = new Map<string | null, { readonly call: string; readonly sends: number }>();
  const owed = createLateDelivery(host);
  const waiting = createWaitingCalls(host);
  const missed = createEmitter<{ missed: [MissedCall] }>();

  function mayRepeat(requester: Requester, route: Route, plan: Plan): boolean {
    const { mending, paused } = settingsOf(authority);
    const request = { requester, to: route.id, command: plan.command, params: plan.params };
    return (
      !paused &&
      isAutoRetried(mending, route) &&
      !isExceptedIndirectly(mending, route, repeats.reachedThrough) &&
      repeats.isHarmless(route, plan) &&
      // Nobody asked the hub for this command, so it never asks anybody to approve it.
      gate.ask({ request, route, reader: route, plan }).say === "allow"
    );
  }

  /** The call's receipt ends as its repeat does, also after a restart. */
  function heard(repeat: Receipt): void {
    const stored = repeat.final && repeat.step_of ? announcer.latest(repeat.step_of) : undefined;
    if (!stored?.receipt.watched) return;
    const outcome = outcomeFor(stored.receipt, repeat);
    const [call, earlier] = [stored.receipt.id, uncounted.get(repeat.device)];
    const sends =
      (earlier?.call === call ? earlier.sends : 0) + (repeat.revision === 1 ? repeat.attempts : 0);
    uncounted.set(repeat.device, { call, sends: outcome ? 0 : sends });
    if (outcome) {
      const [ticket, head] = [{ stored }, announcer.latest(repeat.id)?.head];
      receiptWriter.amend(ticket, { attempts: stored.receipt.attempts + sends, mended_by: repeat.id });
      receiptWriter.finish(ticket, { ...outcome, causes: head ? [head] : [] });
    }
    const then = underWay.get(call);
    underWay.delete(call);
    then?.(outcomeOf(repeat), !!outcome);
  }

  on("step", heard);
  on("commanded", (_, { identity }, __, request) => {
    if (request && !request.mends) commands.set(identity, (commands.get(identity) ?? 0) + 1);
  });
  on("forgotten", ({ id, identity }) => {
    commands.delete(identity);
    uncounted.delete(id);
  });

  function retryOf({ id, route, profile, requester, asked }: RetriedCall, plan: Plan): Retry {
    const [calledAt, before] = [clock.now(), directory.value(route.id)];
    const commandsBefore = commands.get(route.identity);
    const patienceMs = times.waitMs(route, plan);
    const [dueAt, retryBy] = [calledAt + plan.fadeMs + patienceMs, calledAt + plan.withinMs + GRACE_MS];
    let [isSent, isHandedOn] = [false, false];

    /** Its route may have been described anew. */
    function isStillWanted(): boolean {
      const present = directory.route(route.id) ?? route;
      return commands.get(route.identity) === commandsBefore && mayRepeat(requester, present, plan);
    }

    function isAllowed(): boolean {
      const now = directory.value(route.id);
      const isInTime = !isSent && Math.max(dueAt, clock.now()) <= retryBy;
      // A device that got there and was put back looks untouched, but not to its witness.
      const isLeftAlone =
        isKnown(now) && !wasTouched(profile, before, now) && witnesses.isStill(route, calledAt);
      return isInTime && isLeftAlone && isStillWanted();
    }

    function missedCall(outcome: Outcome): MissedCall | undefined {
      const [debt, now] = [!isHandedOn && owed(route, plan, calledAt, outcome), directory.value(route.id)];
      if (!debt || !isStillWanted()) return undefined;
      if (debt.last && isKnown(now) && wasTouched(profile, debt.last, now)) return undefined;
      return { receipt: id, route, requester, asked, plan, last: debt.last, ageMs: clock.now() - calledAt };
    }

    function handOn(outcome: Outcome): void {
      const call = missedCall(outcome);
      if (!call) return;
      isHandedOn = true;
      waiting.add(call);
      missed.emit("missed", call);
    }

    const send: Retry["send"] = (unsent) => {
      isSent = true;
      underWay.set(id, (ofRepeat, hasRevised) => {
        if (!hasRevised) unsent?.(ofRepeat);
        if (announcer.latest(id)?.receipt.final) handOn(ofRepeat);
      });
      host.handle.request({
        ...{ requester, to: route.id, ...asked, causes: [id], step_of: id, mends: true },
        ...{ patienceMs, expiresIn: Math.max(EXPIRY_MS, EXPIRY_WAITS * patienceMs) / 1000 },
      });
    };

    return {
      dueAt: dueAt <= retryBy ? dueAt : undefined,
      isAllowed,
      send,
      isOwed: (outcome) => !waiting.has({ route, requester, asked }) && !!missedCall(outcome),
      ended(outcome, isFirst) {
        const isMiss = outcome.reason === "wrong_state" || outcome.reason === "witness";
        if (isFirst && isMiss && isAllowed()) send();
        else handOn(outcome);
      },
    };
  }

  return {
    missedCalls: { on: missed.on, mayRepeat } satisfies MissedCalls,
    isUnderWay: (id: string) => underWay.has(id),
    withdraw: (id: string) => host.withdraw(({ step_of }) => step_of === id),

    /** Is told of every watched call as it is made. Returns nothing for one that will never be repeated. */
    called(call: RetriedCall): Retry | undefined {
      const { route, requester, plan, repeatable } = call;
      times.called(route, plan);
      return plan && repeatable && mayRepeat(requester, route, plan) ? retryOf(call, plan) : undefined;
    },
  };
}
