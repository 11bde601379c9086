/**
 * How long each device takes to give a first sign after a command, whoever sent it. Nobody paces the calls of others,
 * so this is more patient than the kernel is with its own, and it outlives a restart.
 */
import { sameOrder } from "../../kernel/commands/command.ts";
import { progressionOf } from "../../kernel/commands/progression.ts";
import { reached } from "../../kernel/devices/wanted.ts";
import type { Host } from "../../kernel/host.ts";
import { isKnown, isUnderWay, type Reading, type Route, type Value } from "../../model/device.ts";
import { weakestOrigin } from "../../model/origin.ts";
import type { Plan } from "../../model/plan.ts";

/** A scene keeps a radio busy for about this long, however prompt each lamp is by itself. */
const LEAST_WAIT_MS = 1000;
/** A call is repeated after this many times its device's slowest recent answer. */
const MARGIN = 1.5;
/** How much of a slow answer is remembered after each quicker one. */
const DECAY = 0.8;
/** After this many repeats in a row, the device may have slowed by just the wait. */
const MOST_LOSSES_IN_A_ROW = 2;
const JITTER_MS = 100;

interface Times {
  /** The slowest of its recent answers to a single send. */
  slowest?: number;
  /** How long an answer took that could have been to any of several sends. It counts until a clear one comes. */
  doubt?: { readonly ms: number; readonly lastMs: number };
  /** Commands in a row that were repeated. */
  repeated?: number;
  /** Its last answer came after the profile's time. */
  wasLate?: true;
}

interface Awaited {
  readonly route: string;
  readonly plan: Plan;
  readonly start: Value;
  readonly firstAt: number;
  lastAt: number;
}

const travels = ({ property }: Plan) => property === "position";

/** A lamp may come on slowly and go off at once. A motor sets off alike in each direction. */
const keyOf = (plan: Plan) => (travels(plan) ? "position" : plan.command);

/** A blind that says nothing until it is there needs longer for the whole way than for a part. */
function shareOfWay(plan: Plan, start: Value, value: Value): number {
  const way = Math.abs(Number(value.current_position) - Number(start.current_position));
  return travels(plan) && way > 0 ? way / 100 : 1;
}

/** `ms` counts from the first send, and `lastMs` from the last. */
function afterAnswer(times: Times, { withinMs }: Plan, ms: number, lastMs: number, share: number): Times {
  const { slowest, doubt, repeated = 0 } = times;
  const isLike = (usual = Number.NaN) => Math.abs(lastMs - usual) <= usual / 2 + JITTER_MS;
  // If the repeat was answered as promptly as ever, the call was lost, and waiting longer would not help.
  if (ms > lastMs && doubt && (isLike(slowest) || isLike(doubt.lastMs)))
    return { slowest: Math.max(slowest ?? 0, lastMs) };
  if (ms > lastMs && isLike(slowest) && repeated < MOST_LOSSES_IN_A_ROW)
    return { slowest, repeated: repeated + 1 };
  // One change that comes so late is more likely a person making up for a lost command.
  const wasLate = ms > withinMs || undefined;
  if (wasLate && !times.wasLate) return { ...times, wasLate };
  if (ms > lastMs) return { slowest, wasLate, doubt: { ms, lastMs } };
  const whole = Math.min(ms / share, Math.max(ms, withinMs));
  return { wasLate, slowest: Math.round(Math.max(whole, DECAY * (slowest ?? 0) + (1 - DECAY) * whole)) };
}

export function createAnswerTimes({ clock, directory, on, stateOf }: Host) {
  const stored = stateOf<Record<string, Record<string, Times>>>("answer_times");
  /** These three are by identity. */
  const learnt = new Map(Object.entries(stored.read() ?? {}));
  const awaited = new Map<string, Awaited>();
  const tellsOfTravel = new Set<string>();
  stored.saveInBatches(() => Object.fromEntries(learnt));

  function commanded({ id, identity }: Route, plan: Plan): void {
    const [start, now] = [directory.value(id), clock.now()];
    awaited.delete(identity);
    const isIdle = isKnown(start) && !isUnderWay(start);
    if (isIdle && plan.repeatable && plan.fadeMs === 0 && !reached(plan.wanted, start, start))
      awaited.set(identity, { route: id, plan, start, firstAt: now, lastAt: now });
  }

  function observe(route: Route, { value, basis }: Reading): void {
    const { identity } = route;
    if (isUnderWay(value)) tellsOfTravel.add(identity);
    const command = awaited.get(identity);
    if (command?.route !== route.id) return;
    const { plan, start, firstAt, lastAt } = command;
    if (!isKnown(value) || clock.now() > firstAt + plan.withinMs + plan.settleMs) {
      awaited.delete(identity);
      return;
    }
    // A state that is only assumed changes at once, whatever the device does.
    if (basis !== (weakestOrigin(route, plan.wanted) === "assumed" ? "read" : "report")) return;
    const progression = progressionOf(plan, value, start, start);
    if (progression === "unchanged") return;
    awaited.delete(identity);
    if (progression === "other") return;
    const all = learnt.get(identity) ?? {};
    const share = progression === "reached" ? shareOfWay(plan, start, value) : 1;
    const since = (time: number) => Math.round(clock.now() - time);
    const times = afterAnswer(all[keyOf(plan)] ?? {}, plan, since(firstAt), since(lastAt), share);
    learnt.set(identity, { ...all, [keyOf(plan)]: times });
  }

  on("read", observe);
  on("sending", (route, plan) => {
    const earlier = awaited.get(route.identity);
    const isRepeat =
      earlier && sameOrder(earlier.plan, plan) && clock.now() - earlier.lastAt < 2 * plan.withinMs;
    if (isRepeat) earlier.lastAt = clock.now();
    else commanded(route, plan);
  });
  on("forgotten", ({ identity }) => {
    for (const known of [learnt, awaited, tellsOfTravel]) known.delete(identity);
  });

  return {
    /** Someone has called the device. With no plan, what it does next is the answer to nothing that is known. */
    called(route: Route, plan: Plan | undefined): void {
      if (plan) commanded(route, plan);
      else awaited.delete(route.identity);
    },

    /** After so long without a sign, the device has missed the command. */
    waitMs({ identity }: Route, plan: Plan): number {
      const { slowest, doubt } = learnt.get(identity)?.[keyOf(plan)] ?? {};
      // A motor that has never said that it is moving may be on its way unseen, for all of its time.
      const share = !travels(plan) ? 1 / 2 : tellsOfTravel.has(identity) ? 1 / 4 : 1;
      const usual = slowest === undefined ? share * plan.withinMs : MARGIN * slowest;
      return Math.round(Math.max(LEAST_WAIT_MS, usual, MARGIN * (doubt?.ms ?? 0)));
    },
  };
}
