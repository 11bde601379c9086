/** Turns a request with time in it into goals, or refuses it. */
import { planFor } from "../../kernel/devices/plan.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import type { Claim } from "../../kernel/policy/gate.ts";
import { own } from "../../lib/json.ts";
import { isKnown } from "../../model/device.ts";
import { type Timing, YEAR_SECONDS } from "../../model/goal.ts";
import type { StoredReceipt } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import { oppositeOf, restoring } from "./endings.ts";
import type { Goal } from "./goal.ts";
import type { Moments } from "./moments.ts";
import type { Table } from "./table.ts";

export const MOST_GOALS = 1000;
/** A goal for many devices costs as much memory as one for each. */
const MOST_DEVICES = 10_000;
/** Without `within`: how late a start that was put off may be, and one that was not. */
const LATE_SECONDS = 300;
const PROMPT_SECONDS = 30;
/** A request for "now" takes a moment to arrive. */
const JUST_NOW_MS = 1000;

function refuse(why: string): never {
  throw new Refusal("bad_request", why);
}

export function createAcceptor({ directory, profiles, handle }: TrustedHost, table: Table, moments: Moments) {
  function timesOf({ expiresIn }: Request, timing: Timing) {
    const startsAt = timing.at ? moments.at(timing.at) : moments.after((timing.after ?? 0) * 1000);
    const endsAt = timing.until === undefined ? undefined : moments.at(timing.until);
    const startMs = moments.msUntil(startsAt);
    const endMs = endsAt ? moments.msUntil(endsAt) : startMs + (timing.for ?? 0) * 1000;
    if (startMs < -JUST_NOW_MS) refuse(`"at" is in the past: it is now ${moments.dateOf(moments.after(0))}`);
    if (endsAt && endMs <= 0) refuse(`"until" is in the past: it is now ${moments.dateOf(moments.after(0))}`);
    if (endsAt && endMs <= startMs) refuse('"until" is not after the start');
    if (Math.max(endMs, startMs + (timing.within ?? 0) * 1000) > YEAR_SECONDS * 1000)
      refuse("a goal must be over within a year");

    const isDeferred = timing.at !== undefined || timing.after !== undefined;
    const usual = timing.within ?? (isDeferred ? LATE_SECONDS : (expiresIn ?? PROMPT_SECONDS));
    const windowMs = Math.min(usual * 1000, (expiresIn ?? Infinity) * 1000 - startMs);
    if (windowMs <= 0) refuse('"expires_in" runs out before the start');
    const keepsTrying = timing.within !== undefined;
    const forMs = timing.for && timing.for * 1000;
    const waits = keepsTrying || isDeferred;
    return {
      startsAt,
      endsAt,
      forMs,
      windowMs,
      keepsTrying,
      waits,
      isPlain: !waits && expiresIn === undefined,
    };
  }

  function endingOf({ route, plan }: Claim, timing: Timing, isNow: boolean) {
    const [profile, value] = [own(profiles, route.kind), directory.value(route.id)];
    const properties = plan.property === undefined ? [] : [plan.property];
    if (timing.hold && (!plan.repeatable || plan.wanted.length === 0))
      refuse(`"${plan.command}" cannot be held on ${route.id}, since it is not safe to send again`);
    if (timing.ending) {
      const { property } = planFor(route, profile, timing.ending, value);
      return {
        ends: "then" as const,
        ending: timing.ending,
        properties: [...properties, property ?? []].flat(),
      };
    }
    if (timing.hold || (timing.for ?? timing.until) === undefined) return { properties };
    const isAbsolute = profile && plan.property !== undefined && !plan.stop && plan.wanted.length > 0;
    if (isAbsolute && oppositeOf(route, profile, plan, value))
      return { ends: "opposite" as const, properties };
    if (!isAbsolute || (isNow && isKnown(value) && !restoring(route, profile, plan, value)))
      refuse(`"${plan.command}" has no opposite on ${route.id}; name an ending with "then"`);
    return { ends: "restore" as const, properties };
  }

  function assertRoom({ id }: Request["requester"], devices: number): void {
    const open = table.all().filter((goal) => goal.requester.id === id && goal.receipt !== null);
    if (open.length + devices > MOST_DEVICES)
      throw new Refusal("too_many_goals", `your open goals would cover over ${MOST_DEVICES} devices`);
    if (open.length >= MOST_GOALS && new Set(open.map((goal) => goal.id)).size >= MOST_GOALS)
      throw new Refusal("too_many_goals", `you have ${MOST_GOALS} open goals, which is the most`);
  }

  /** Throws if it cannot be a goal. Otherwise it gives a function that makes each device's goal, once that has a receipt. */
  return function accept(request: Request, claims: readonly Claim[]) {
    const { requester, untrusted, task, fence, timing = {} } = request;
    const times = timesOf(request, timing);
    const isNow = moments.isDue(times.startsAt);
    const endings = new Map(claims.map((claim) => [claim.route, endingOf(claim, timing, isNow)]));
    assertRoom(requester, claims.length);
    const restoredAt = handle.status().restored_at;

    return ({ route, plan, via, through }: Claim, { receipt, opened }: StoredReceipt): Goal => {
      // A member was fitted to what its device takes. A toggle is settled when it is due.
      const isDirect = isNow || !!via || !!own(own(profiles, route.kind)?.commands ?? {}, request.command);
      const { command, params } = receipt.part_of && isDirect ? plan : request;
      const asked = { command, params };
      return {
        ...{
          id: request.goal ?? "",
          key: String(opened),
          entry: opened,
          receipt: receipt.part_of ?? receipt.id,
        },
        requester: { id: requester.id, name: requester.name, voice: requester.voice },
        ...{ untrusted, task, fence, restoredAt },
        ...((via || through) && { via: { route: via?.route.id, command: via?.command, through } }),
        ...{ identity: route.identity, device: route.id, name: route.name, kind: route.kind },
        ...{ properties: [], ...times, ...endings.get(route), asked, hold: timing.hold },
        job: { kind: "start", receipt: receipt.id, asked, misses: 0 },
      };
    };
  };
}
