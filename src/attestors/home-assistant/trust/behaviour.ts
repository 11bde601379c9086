/** What one change says of how a key comes about, for entities that no wiring and no reviewed data settle. */
import { isDeepStrictEqual } from "node:util";
import type { Params } from "../../../lib/json.ts";
import type { Trust } from "../../../model/device.ts";
import type { Habit } from "../../../model/trust.ts";
import { domainOf, type EntityState } from "../states.ts";
import { comesOn, IN_BETWEEN_STATES, keysOf } from "./keys.ts";
import type { Message } from "./mqtt.ts";
import { holds, isBare, mentions } from "./payloads.ts";

/** Nothing on a network answers sooner than this, in seconds. */
const INSTANT_S = 0.01;
/** The result of someone else's call cannot be seen, so an entity that has proved nothing must take this long. */
const UNPROVED_S = 0.05;
/** No lock, cover or valve gets to its end this soon after a call, so such a state is an echo. */
const MOTOR_S = 0.15;
const MOTORS = ["lock", "cover", "valve"];
/** So many commands in a row clear an entity that was seen to echo. */
const GOOD_RUN = 3;
/** Home Assistant renders a template within this time of its source's change. */
const RENDER_S = 0.5;

export interface Call {
  readonly params: Params;
  /** When Home Assistant took it, in seconds by its own clock. Only an administrator is told. */
  at?: number;
  context?: string;
  /** Set for the hub's own calls, whose result is seen. */
  result?: "awaited" | "given";
  /** When the result came, in milliseconds by the hub's clock. */
  answeredAt?: number;
  /** The hub's own call to a wrapper, a group or a scene, which has made this one. */
  readonly outer?: Call;
  /** The MQTT messages for its entity since then. */
  readonly messages: Message[];
  /** Only a key's first change is put down to the call. */
  readonly judged: Set<string>;
}

export interface Change {
  readonly id: string;
  readonly before: EntityState;
  readonly after: EntityState;
  /** When it came, in milliseconds by the hub's clock. */
  readonly heardAt: number;
}

export const echo = (reason: string): Habit => ({ origin: "assumed", source: "behaviour", reason });
const report = (reason: string): Habit => ({ origin: "reported", source: "behaviour", reason });

/** In seconds. Without Home Assistant's time of the call, it is not known to be short. */
const delayOf = ({ at }: Call, { after }: Change) => (at === undefined ? Infinity : after.updated - at);

export function byTiming(change: Change, call: Call, known: Habit | undefined): Habit | undefined {
  const { id, after } = change;
  if (call.result === "awaited") return echo("before_result");
  // An outer call may be waiting for something else, and a busy link brings messages together, so one good command clears these.
  const isInOuter = call.outer?.result === "awaited" && known?.reason !== "after_result";
  const isWithResult = change.heardAt - (call.answeredAt ?? -Infinity) < INSTANT_S * 1000;
  if (isInOuter || isWithResult)
    return known?.reason === "before_result" ? known : { ...echo("before_result"), good: GOOD_RUN - 1 };
  const hasTravelled = MOTORS.includes(domainOf(id)) && !IN_BETWEEN_STATES.includes(after.value.state);
  const isProved = call.result === "given" || known?.reason === "after_result";
  if (delayOf(call, change) < (hasTravelled ? MOTOR_S : isProved ? INSTANT_S : UNPROVED_S))
    return echo("too_soon");
  // A slow change after someone else's call may still have come before its result.
  if (!call.result && known?.reason !== "too_soon") return known;
  const good = (known?.good ?? 0) + 1;
  const isCleared =
    known?.origin !== "assumed" || good >= GOOD_RUN || (call.result && known.reason === "too_soon");
  if (!isCleared) return { ...known, good };
  return report(call.result ? "after_result" : "unreviewed");
}

export const heardOn = ({ topic }: Message): Habit => ({ ...report("message"), topic });

/** A new word or whole number that gives no other key would have changed something, so it is this key's, in a code of its own. */
const isCoded = ({ payload, isNews }: Message, { id, after }: Change, key: string): boolean =>
  !!isNews &&
  isBare(payload) &&
  !/\d\.\d/.test(payload) &&
  !keysOf(id).some((other) => other !== key && holds(payload, other, after.value[other]));

/** `message` is the one that came just before the change, if any did. Timing does not matter, so load does not either. */
export function byMessage(
  change: Change,
  key: string,
  call: Call,
  message: Message | undefined,
  known?: Habit,
): Habit {
  const { id, before, after } = change;
  if (!message) return echo("no_message");
  const isHeld = call.messages.some(({ payload }) => holds(payload, key, after.value[key]));
  // A message about something else may have slipped in between the call and its echo.
  const mayBeOther = call.result === "awaited" || delayOf(call, change) < UNPROVED_S;
  if (comesOn(id, before.value, after.value)) {
    // A lamp that is off shows nothing of a level that comes before its state.
    const isLevel = (one: Message) =>
      one.topic !== message.topic && /^\d+$/.test(one.payload) && isCoded(one, change, key);
    return isHeld || (key === "brightness" && call.messages.some(isLevel))
      ? report("message")
      : echo("no_message");
  }
  const isCause = isHeld || mentions(message.payload, after.value[key]) || isCoded(message, change, key);
  return isCause || !mayBeOther || known?.topic === message.topic ? heardOn(message) : echo("no_message");
}

/** Of a lamp's level, a source must show the same, unless it is a sensor or a helper that holds only that. */
function mayGive(source: Change, { id, before, after }: Change, key: string): boolean {
  if (key === "state" || /sensor$|number$|select$|text$/.test(domainOf(source.id))) return true;
  // With no position of its own, a cover shows the one that goes with its state.
  const isAtEnd = after.value.current_position === { open: 100, closed: 0 }[after.value.state];
  if (key === "current_position" && isAtEnd && before.value.state !== after.value.state) return true;
  const [was, is] = [source.before.value[key], source.after.value[key]];
  return comesOn(id, before.value, after.value)
    ? isDeepStrictEqual(is, after.value[key])
    : !isDeepStrictEqual(was, is);
}

/** A template's change has the context of the change that caused it. `earlier` are those with that context. */
export function bySource(change: Change, key: string, earlier: readonly Change[], withinS = RENDER_S): Habit {
  const possible = earlier.filter(
    (one) =>
      one.id !== change.id && change.after.updated - one.after.updated < withinS && mayGive(one, change, key),
  );
  const last = possible.at(-1)?.after.updated ?? 0;
  const from = possible.filter(({ after }) => last - after.updated < INSTANT_S).map(({ id }) => id);
  return from.length > 0 ? { ...report("wraps"), from: [...new Set(from.reverse())] } : echo("no_source");
}

/** A sensor that is worked out from other entities only passes on what came before it, however long it has waited. */
export function byTemplate(
  change: Change,
  key: string,
  earlier: readonly Change[],
  isDerived: (id: string) => boolean,
  call: Call | undefined,
): Habit {
  const habit = bySource(change, key, earlier);
  if (!habit.from?.some(isDerived)) return habit;
  const others = earlier.filter(({ id }) => !isDerived(id));
  const behind = bySource(change, key, others, Infinity);
  // In the call's own context, with nothing before it, the sensor was set off by the template's action.
  return behind.from || call?.context === change.after.context ? behind : habit;
}

export const trustOfHabit = ({ origin, source, reason }: Habit): Trust => ({ origin, source, reason });
