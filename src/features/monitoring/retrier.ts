/** Repeats a watched call that its device has missed. The repeat goes through the gate, as its caller. */
import { isDeepStrictEqual } from "node:util";
import type { TrustedHost } from "../../kernel/host.ts";
import { isKnown, type Route, type Value } from "../../model/device.ts";
import type { Profile } from "../../model/profile.ts";
import type { Outcome, Receipt } from "../../model/receipt.ts";
import type { Request } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import type { Repeats } from "../repeats/index.ts";
import { createAnswerTimes } from "./answer-times.ts";
import { isAutoRetried, isExceptedIndirectly } from "./auto-retry.ts";
import type { InterpretedCall } from "./interpret.ts";
import { settingsOf } from "./settings.ts";

/** A repeat expires quickly, since a lamp that comes on long after it was wanted would startle people. A slow device gets two. */
const EXPIRY_MS = 5000;
/** A miss that is known only this long after the profile's time, as after a long fade, is left as it is. */
const GRACE_MS = 10_000;

export interface RetriedCall extends InterpretedCall {
  readonly id: string;
  readonly route: Route;
  readonly profile: Profile;
  readonly requester: Requester;
}

export interface Retry {
  /** With no sign of the device by then, it has missed the call. */
  readonly dueAt: number;
  /** It is harmless, still wanted, and against nobody. */
  isAllowed(): boolean;
  /** `unsent` hears of a repeat that ended before any send, and so says nothing about the call. */
  send(unsent?: (ofRepeat: Outcome) => void): void;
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
  /** By the id of its call, each repeat that has not ended. */
  const underWay = new Map<string, Parameters<Retry["send"]>[0]>();

  function isWanted(route: Route): boolean {
    const { mending, paused } = settingsOf(authority);
    return (
      !paused &&
      isAutoRetried(mending, route) &&
      !isExceptedIndirectly(mending, route, repeats.reachedThrough)
    );
  }

  /** The call's receipt ends as its repeat does, also after a restart. */
  function heard(repeat: Receipt): void {
    const stored = repeat.final && repeat.step_of ? announcer.latest(repeat.step_of) : undefined;
    if (!stored?.receipt.watched) return;
    const unsent = underWay.get(stored.receipt.id);
    underWay.delete(stored.receipt.id);
    const outcome = outcomeFor(stored.receipt, repeat);
    if (!outcome) {
      unsent?.(outcomeOf(repeat));
      return;
    }
    const ticket = { stored };
    const head = announcer.latest(repeat.id)?.head;
    receiptWriter.amend(ticket, { attempts: repeat.attempts, mended_by: repeat.id });
    receiptWriter.finish(ticket, { ...outcome, causes: head ? [head] : [] });
  }

  on("step", heard);
  on("commanded", (_, { identity }, __, request) => {
    if (request && !request.mends) commands.set(identity, (commands.get(identity) ?? 0) + 1);
  });
  on("forgotten", ({ identity }) => void commands.delete(identity));

  return {
    isUnderWay: (id: string) => underWay.has(id),
    withdraw: (id: string) => host.withdraw(({ step_of }) => step_of === id),

    /** Is told of every watched call as it is made. Returns nothing for one that will never be repeated. */
    called({ id, route, profile, requester, asked, plan, repeatable }: RetriedCall): Retry | undefined {
      times.called(route, plan);
      if (!plan || !repeatable || !isWanted(route)) return undefined;
      const [calledAt, before] = [clock.now(), directory.value(route.id)];
      const commandsBefore = commands.get(route.identity);
      const patienceMs = times.waitMs(route, plan);
      const [dueAt, retryBy] = [calledAt + plan.fadeMs + patienceMs, calledAt + plan.withinMs + GRACE_MS];
      if (dueAt > retryBy) return undefined;
      const request: Request = {
        ...{ requester, to: route.id, ...asked, causes: [id], step_of: id, mends: true },
        ...{ patienceMs, expiresIn: Math.max(EXPIRY_MS, 1.5 * patienceMs) / 1000 },
      };
      let isSent = false;

      function isOverruled(): boolean {
        const now = directory.value(route.id);
        if (commands.get(route.identity) !== commandsBefore || !isKnown(now)) return true;
        // A device that got there and was put back looks untouched, but not to its witness.
        return wasTouched(profile, before, now) || !witnesses.isStill(route, calledAt);
      }

      // Nobody asked the hub for this command, so it never asks anybody to approve it.
      const isPermitted = () => gate.ask({ request, route, reader: route, plan }).say === "allow";

      return {
        dueAt,
        isAllowed: () =>
          !isSent &&
          clock.now() <= retryBy &&
          isWanted(route) &&
          !isOverruled() &&
          repeats.isHarmless(route, plan) &&
          isPermitted(),
        send(unsent) {
          isSent = true;
          underWay.set(id, unsent);
          host.handle.request(request);
        },
      };
    },
  };
}
