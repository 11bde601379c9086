/** Weighs readings against a command. Apart from a witness's, all evidence is minted here (P1, P2). */
import { isKnown, type Reading, type Route, type Value } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import type { Evidence, Outcome } from "../../model/receipt.ts";
import { attest } from "../devices/attest.ts";
import { cite, reached } from "../devices/wanted.ts";
import type { Overlap } from "./in-flight.ts";
import { progressionOf } from "./progression.ts";

/** A broker may deliver an echo twice. */
export const ECHOES_PER_SEND = 2;
const STILL_MS = 2500;
/** A bridge waits no longer for a device to acknowledge. */
const LATEST_ECHO_MS = 10_000;

/** The echo of an earlier send may still be on its way. One that waits for the device's acknowledgement comes once. */
export function echoesOwedAfterSend({ echoesOwed, unanswered }: Watch, { echoesLate }: Route): number {
  if (echoesLate) return Math.min(echoesOwed + 1, ECHOES_PER_SEND);
  return (unanswered > 0 ? echoesOwed : 0) + ECHOES_PER_SEND;
}

export interface Watch {
  /** When the hub began to look for this command's effect. Only later readings are fresh. */
  since?: number;
  sentAt: number;
  fadeEnds: number;
  /** A state that merely stands proves nothing before this time. */
  standsFrom: number;
  /** What the device showed when the watch began, and what it has shown last. */
  start?: Value;
  last?: Value;
  /** It has shown something other than the wanted state. */
  differed: boolean;
  /** Its latest sign of progress. A device that has begun to move is sent nothing more. */
  movedAt?: number;
  rested: boolean;
  /** The latest evidence, since the last send, that the state is wrong. */
  against?: Evidence;
  /** It showed the wanted state while its fade was still running. */
  early?: Evidence;
  /** Reports of the wanted state that are still put down to an echo. */
  echoesOwed: number;
  echoed: boolean;
  /** The device itself has been asked, and has not answered yet. */
  asked: boolean;
  /** Reads in all, and since anything was last heard. */
  reads: number;
  unanswered: number;
}

export const createWatch = (last: Value | undefined): Watch => ({
  last,
  sentAt: 0,
  fadeEnds: 0,
  standsFrom: Infinity,
  differed: false,
  rested: false,
  echoesOwed: 0,
  echoed: false,
  asked: false,
  reads: 0,
  unanswered: 0,
});

/** A reading, with what is known about it. */
export interface Seen extends Overlap {
  readonly route: Route;
  readonly reading: Reading;
  readonly now: number;
  readonly date: string;
}

/** Of a report that shows the wanted state. */
function mayBeEcho(watch: Watch, plan: Plan, { route, now }: Seen, asked: boolean): boolean {
  const { echoesOwed, echoed, against, start, last, sentAt } = watch;
  if (!route.echoesLate) return echoesOwed > 0 || !asked;
  const hasMoved =
    !!start && !!last && (last.current_position !== start.current_position || last.state !== start.state);
  const hasTravelled = plan.via.length > 0 && (hasMoved || now - sentAt > LATEST_ECHO_MS);
  // Once the device has contradicted the echo, its controller no longer holds that guess.
  return !hasTravelled && (echoesOwed > 0 || !(asked || (echoed && against)));
}

/** The reading as evidence about this command, if it is any. */
export function evidenceOf(watch: Watch, plan: Plan, seen: Seen): Evidence | undefined {
  const { route, reading, date } = seen;
  const { value, basis } = reading;
  if (basis === "stale") return undefined;
  const { asked } = watch;
  watch.asked = false;
  watch.unanswered = 0;
  if (!route.grade || !isKnown(value)) return undefined;
  // A renderer that says that it plays, and shows no position, may be playing or not.
  if (route.announced && value.unproved && plan.wanted.some(({ key }) => key === "state")) {
    watch.against = undefined;
    return undefined;
  }

  if (route.echoes && basis !== "read") {
    if (basis === "standing") return undefined;
    if (reached(plan.wanted, value, watch.start) && mayBeEcho(watch, plan, seen, asked)) {
      watch.echoesOwed = Math.max(0, watch.echoesOwed - 1);
      watch.echoed = true;
      // The motor has acknowledged. It is sent nothing more, and given its time.
      const mustTravel =
        plan.via.length > 0 && !(watch.start && reached(plan.wanted, watch.start, watch.start));
      if (route.echoesLate && mustTravel) watch.movedAt ??= seen.now;
      return undefined;
    }
  }
  return attest({ grade: route.grade, source: route.id, value: cite(plan.wanted, value), at: date });
}

/** Before the first send: a change that the hub did not ask for means that a person got there first. */
export function seeWhileWaiting(
  watch: Watch,
  plan: Plan,
  seen: Seen,
  isLeftAlone: boolean,
): Outcome | undefined {
  const { last, asked } = watch;
  const { value, basis } = seen.reading;
  const evidence = evidenceOf(watch, plan, seen);
  if (!evidence) return undefined;
  watch.last = value;
  const unprompted = basis === "report" && !asked && !seen.explained;
  const progression = progressionOf(plan, value, last, last);
  // A motor may be on a journey that began earlier. A level that moves by itself is in somebody's hand.
  const isByHand =
    progression === "moving" && isLeftAlone && plan.via.length === 0 && plan.property !== undefined;
  const other = unprompted && (progression === "other" || isByHand);
  return other ? { state: "superseded", reason: "changed_elsewhere", evidence } : undefined;
}

/** A cover that never says "opening" has stopped only when its position has stayed the same for a while. */
function mayStillTravel(
  { start, last, early }: Watch,
  plan: Plan,
  { current_position: position }: Value,
): boolean {
  if (position === undefined || plan.travel.includes(start?.state ?? "")) return false;
  return !early || position !== last?.current_position;
}

/** After it: returns the outcome if this reading settles it, and otherwise notes what it showed. */
export function see(watch: Watch, plan: Plan, seen: Seen): Outcome | undefined {
  const { now, reading } = seen;
  const { value, basis } = reading;
  const evidence = evidenceOf(watch, plan, seen);
  const isLost = plan.job && watch.movedAt !== undefined && basis !== "stale" && value.state === "unknown";
  if (!evidence) return isLost ? { state: "uncertain", reason: "no_job" } : undefined;
  const progression = progressionOf(plan, value, watch.last, watch.start);
  if (plan.stop && mayStillTravel(watch, plan, value)) watch.fadeEnds = now + STILL_MS;
  watch.last = value;

  if (progression === "reached") {
    const stood = !watch.differed && !!watch.start && reached(plan.wanted, watch.start, watch.start);
    const already = stood && evidence.grade === "controller";
    if (seen.overtaken || (already && now < watch.standsFrom)) return undefined;
    if (now >= watch.fadeEnds) return { state: "verified", reason: already ? "already" : null, evidence };
    watch.early = evidence;
    watch.movedAt ??= now;
    return undefined;
  }

  watch.differed = true;
  watch.early = undefined;
  watch.against = evidence;
  if (plan.faults.includes(value.state) && (basis === "report" || plan.job))
    return { state: "failed", reason: "fault", evidence };
  if (seen.explained) {
    watch.movedAt = undefined;
    watch.rested = false;
    return undefined;
  }
  if (progression === "moving" || (progression === "rested" && watch.movedAt !== undefined)) {
    watch.movedAt = now;
    watch.rested = progression === "rested";
  } else if (progression === "other") {
    return { state: "superseded", reason: "changed_elsewhere", evidence };
  } else if (watch.echoed && watch.movedAt === undefined && watch.reads === 0 && basis === "report") {
    // It showed the state and then left it: a fall back, or a person. Either way it is not sent again.
    return { state: "failed", reason: "reverted", evidence };
  }
  return undefined;
}

/** For a command that needed no send. Unless the device was just read, only the hub's copy of its state stands. */
export function standingEvidence(route: Route, value: Value, at: string): Evidence {
  return attest({
    grade: route.readable && !route.sleeps && !route.authored ? "device" : "controller",
    source: route.id,
    value,
    at,
  });
}
