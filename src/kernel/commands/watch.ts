/** Weighs readings against a command. Apart from a witness's, all evidence is minted here (P1, P2). */
import { hasStalled, isDimmed, PROMPT_READ_MS } from "../../model/caution.ts";
import { isKnown, isUnderWay, type Reading, type Route, type Value } from "../../model/device.ts";
import { canAsk, originOf } from "../../model/origin.ts";
import type { Plan } from "../../model/plan.ts";
import type { Evidence, Outcome } from "../../model/receipt.ts";
import { attest } from "../devices/attest.ts";
import { cite, isInconclusive, reached } from "../devices/wanted.ts";
import {
  echoesOwedAfterSend,
  isConfirmed,
  isEcho,
  isGuessedMovement,
  isOldGuess,
  isTooSoon,
  noteConfirmed,
  noteEcho,
} from "./echoes.ts";
import type { Overlap } from "./in-flight.ts";
import { hasArrived, progressionOf } from "./progression.ts";

/** A cover that moves reports its position at least this often. */
export const STILL_MS = 2500;
/** No person works a switch this soon after a command. */
const REACTION_MS = 500;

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
  /** Its latest state that was only retained or restored, and so may be wrong. */
  retained?: Value;
  /** Its route showed the wanted state before the send, and has shown no other since. */
  stood: boolean;
  /** It has shown something other than the wanted state, if only in answer to a read. */
  differed: boolean;
  /** The keys that the device itself has given as wanted, since the last send. */
  confirmed: Set<string>;
  /** Its latest sign of progress. A device that has begun to move is sent nothing more. */
  movedAt?: number;
  rested: boolean;
  /** The latest evidence, since the last send, that the state is wrong. */
  against?: Evidence;
  /** It showed the wanted state while its fade was still running, or sooner than it can move. */
  early?: Evidence;
  wasTooSoon?: boolean;
  /** Reports of the wanted state that are still put down to an echo. */
  echoesOwed: number;
  echoed: boolean;
  /** Its route still shows the echo, or has left it. A controller's read may yet account for that. */
  heldEcho?: "shown" | "left";
  /** The device itself has been asked, and has not answered yet. */
  asked: boolean;
  /** Reads of the device itself since its controller last gave an answer, and reads of any kind since anything was last heard. */
  reads: number;
  unanswered: number;
}

export const createWatch = (last: Value | undefined): Watch => ({
  last,
  sentAt: 0,
  fadeEnds: 0,
  standsFrom: Infinity,
  stood: false,
  differed: false,
  confirmed: new Set(),
  rested: false,
  echoesOwed: 0,
  echoed: false,
  asked: false,
  reads: 0,
  unanswered: 0,
});

type Watched = { readonly reader: Route; readonly plan: Plan; readonly watch: Watch };

/** A retained or restored state may be wrong, so a report that differs from it is no sign of a person. */
export function beginWatch(
  { reader, plan, watch }: Watched,
  reading: Reading | undefined,
  now: number,
): void {
  watch.since ??= now;
  watch.start = isKnown(reading?.value) ? reading.value : undefined;
  watch.last = reading?.basis === "stale" && !reader.standing ? undefined : watch.start;
  watch.stood = !!watch.last && reached(plan.wanted, watch.last, watch.last);
}

/** What the device gave before this send says nothing about it. */
export function noteSend(watch: Watch, reader: Route, plan: Plan, now: number): void {
  watch.sentAt = now;
  watch.fadeEnds = plan.fadeMs > 0 ? now + plan.fadeMs : 0;
  watch.standsFrom = Infinity;
  watch.against = undefined;
  watch.asked = false;
  watch.echoed = false;
  watch.heldEcho = undefined;
  watch.confirmed.clear();
  watch.echoesOwed = echoesOwedAfterSend(watch, reader, plan);
}

/** A reading, with what is known about it. */
export interface Seen extends Overlap {
  readonly route: Route;
  readonly reading: Reading;
  readonly now: number;
  readonly date: string;
}

/** The reading as evidence about this command, if it is any. */
export function evidenceOf(watch: Watch, plan: Plan, seen: Seen): Evidence | undefined {
  const { route, reading, date } = seen;
  const { value, basis } = reading;
  if (basis === "stale" && isKnown(value)) watch.retained = value;
  if (basis === "stale") return undefined;
  const { asked } = watch;
  // A controller ends each read with a reading of its own.
  if (!route.standing || basis !== "report") Object.assign(watch, { asked: false, unanswered: 0 });
  if (route.standing && basis === "read") watch.reads = 0;
  if (!route.grade || !isKnown(value) || (plan.job && value.state === "unobservable")) return undefined;
  // A renderer that says that it plays, and shows no position, may be playing or not.
  if (route.announced && value.unproved && plan.wanted.some(({ key }) => key === "state")) {
    watch.against = undefined;
    return undefined;
  }

  noteConfirmed(watch, plan, seen);
  if (isOldGuess(watch, plan, seen)) return undefined;
  if (hasArrived(plan, value, watch.last, watch.start) && isEcho(watch, plan, seen, asked)) {
    noteEcho(watch, plan, seen);
    return undefined;
  }
  // What a direct route shows, if it is no echo, is the device's own word.
  if (!route.standing && reached(plan.wanted, value, watch.start))
    for (const { key } of plan.wanted) watch.confirmed.add(key);
  return attest({ grade: route.grade, source: route.id, value: cite(plan.wanted, value), at: date });
}

/** What a value is held against. A motor that sets off the other way is news, whether or not its retained state was right. */
const lastBefore = ({ last, retained }: Watch, plan: Plan, value: Value) =>
  last ?? (isUnderWay(value) && !plan.via.includes(value.state) ? retained : undefined);

/** Before the first send: a change that the hub did not ask for means that a person got there first. */
export function seeWhileWaiting(
  watch: Watch,
  plan: Plan,
  seen: Seen,
  isLeftAlone: boolean,
): Outcome | undefined {
  const { value, basis } = seen.reading;
  const [last, { asked }] = [lastBefore(watch, plan, value), watch];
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

/** What a controller holds after a failed read may be what an earlier read has contradicted. */
export const showsChange = ({ stood }: Watch, { route, reading }: Seen): boolean =>
  !stood && !(reading.basis === "standing" && canAsk(route));

/** A state that only stands counts once nothing else can land, and only on a link that cannot lose a change. */
const provesArrival = (watch: Watch, plan: Plan, seen: Seen): boolean =>
  showsChange(watch, seen) ||
  isConfirmed(watch, plan, seen.reading.value) ||
  (!!seen.route.live && wasThere(watch) && seen.now >= watch.standsFrom);

/** It was there before the send, as far as the hub knows. */
export const wasThere = ({ stood, differed }: Watch): boolean => stood && !differed;

function seeWanted(watch: Watch, plan: Plan, seen: Seen, evidence: Evidence): Outcome | undefined {
  const { now, reading } = seen;
  // A cover that reports its position after a stop has not simply stood there.
  if (plan.stop && reading.basis === "report" && seen.route.standing) watch.stood = false;
  if (plan.stop && mayStillTravel(watch, plan, reading.value)) watch.fadeEnds = now + STILL_MS;
  // If this is an echo, the true positions will follow.
  if (isTooSoon(watch, plan, seen)) Object.assign(watch, { wasTooSoon: true, fadeEnds: now + STILL_MS });
  else watch.last = reading.value;
  if (seen.overtaken || !provesArrival(watch, plan, seen)) return undefined;
  if (now >= watch.fadeEnds)
    return { state: "verified", reason: wasThere(watch) ? "already" : null, evidence };
  watch.early = evidence;
  watch.movedAt ??= now;
  return undefined;
}

/** Of a reading that does not show the wanted state: it has left its echo, and not in answer to a read. */
function hasLeftEcho(watch: Watch, { route, reading, now }: Seen, asked: boolean): boolean {
  const { value, basis } = reading;
  if (!route.standing) {
    if (!watch.echoed || watch.movedAt !== undefined || watch.heldEcho === "left") return false;
    watch.heldEcho = "left";
    // The device has acknowledged, and an answer that is late looks just like the report of a press.
    const isLate = originOf(route, "state") === "acknowledged" && now - watch.sentAt > PROMPT_READ_MS;
    return isLate || (watch.reads === 0 && basis === "report");
  }
  if (basis === "read" && watch.heldEcho === "left") watch.heldEcho = undefined;
  if (basis !== "report" || watch.heldEcho !== "shown" || value.current_position !== undefined) return false;
  watch.heldEcho = "left";
  return !asked;
}

/** It showed the state and then left it: a fall back, or a person. Either way it is not sent again. */
export function reverted({ sentAt, against: evidence }: Watch, { caution }: Plan, now: number): Outcome {
  if (caution === "pulse") return { state: "uncertain", reason: "echo" };
  return { state: now - sentAt < REACTION_MS ? "failed" : "uncertain", reason: "reverted", evidence };
}

/** After it: returns the outcome if this reading settles it, and otherwise notes what it showed. */
export function see(watch: Watch, plan: Plan, seen: Seen): Outcome | undefined {
  const { reading, now } = seen;
  const { value, basis } = reading;
  // A value that is only near proves nothing if an earlier command brought it about, or it may have stood before.
  const isNoChange = seen.explained || (!watch.start && !watch.last && (watch.asked || basis === "read"));
  if (isNoChange && isInconclusive(plan.wanted, value, value)) watch.start = watch.last = value;
  const [last, { start, asked }] = [lastBefore(watch, plan, value), watch];
  const isGuess = isGuessedMovement(watch, plan, seen);
  if (isGuess && basis === "report") return undefined;
  // The read has failed, so the report that came during it was no answer.
  if (basis === "standing" && watch.heldEcho === "left") return reverted(watch, plan, now);
  const evidence = evidenceOf(watch, plan, seen);
  if (plan.job && basis !== "stale" && value.state === "unobservable")
    return { state: "uncertain", reason: "unobservable" };
  const isLost = plan.job && watch.movedAt !== undefined && basis !== "stale" && value.state === "unknown";
  if (!evidence) return isLost ? { state: "uncertain", reason: "no_job" } : undefined;
  const progression = progressionOf(plan, value, last, start);
  if (progression === "reached") return seeWanted(watch, plan, seen, evidence);

  // A read shows that the state which stood was wrong. That is a miss, and nobody's doing, unless the device is moving.
  // "Unlocked" is on the way to an open latch, but a lock rests there too.
  const isTravelling = plan.travel.includes(value.state) && value.state !== "unlocked";
  const isStill = !plan.via.includes(value.state) && !isTravelling;
  const isCorrection = watch.stood && (asked || basis === "read") && isStill;
  if (basis !== "read") watch.stood = false;
  if (!isGuess) watch.last = value;
  if (basis === "report" && (seen.explained || progression === "moving")) watch.heldEcho = undefined;
  if (watch.early && watch.wasTooSoon) watch.fadeEnds = 0;
  Object.assign(watch, { differed: true, early: undefined, against: evidence, wasTooSoon: false });
  if (plan.faults.includes(value.state) && (basis === "report" || plan.job || value.state !== last?.state))
    return { state: "failed", reason: "fault", evidence };
  if (seen.explained) {
    watch.movedAt = undefined;
    watch.rested = false;
    return undefined;
  }
  if (isCorrection && !seen.route.standing) watch.heldEcho = "left";
  if (isGuess || isCorrection) return undefined;

  const isFading = progression !== "other" && basis === "report" && isDimmed(plan, value, last);
  const hasRested = progression === "rested" ? watch.movedAt !== undefined : hasStalled(plan, value, last);
  if (isFading || progression === "moving" || hasRested) {
    watch.movedAt = now;
    watch.rested = hasRested;
  } else if (progression === "other") {
    // A garage that was not where it was shown, or stood halfway, may go the wrong way, and that is the command's own doing.
    if (plan.wiredAsToggle && watch.movedAt === undefined)
      return { state: "failed", reason: "wrong_state", evidence };
    return { state: "superseded", reason: "changed_elsewhere", evidence };
  } else if (!isInconclusive(plan.wanted, value, start) && hasLeftEcho(watch, seen, asked)) {
    return reverted(watch, plan, now);
  }
  return undefined;
}

/** For a command that needed no send, since the device has just answered that it is there. */
export const answeredEvidence = (route: Route, value: Value, at: string): Evidence =>
  attest({ grade: route.authored ? "controller" : "device", source: route.id, value, at });
