/** Gives each step of an order its time, as the keys of a goal. */

import { type Timing, YEAR_SECONDS } from "../../../model/goal.ts";
import type { TurnContext } from "../context.ts";
import type { Action } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import type { Cut, TimedClause } from "./cutting.ts";
import { instantFor, nowOf } from "./moments.ts";
import { correctedTime, type Time, type TimePhrase } from "./phrases.ts";

/** The steps that share an action, and when it is to be. */
export interface TimedSteps {
  readonly steps: readonly IntentStep[];
  readonly start?: Time;
  readonly end?: Time;
  readonly isKept?: boolean;
  /** It is to be done when its device is back. */
  readonly waits?: boolean;
}

/** Each is the key of a reply. The first three are questions. */
export type Obstacle = "when" | "what_time" | "how_long" | "repeats" | "one_time" | "past" | "too_far";

const HALF_DAY_MS = 12 * 3600_000;
const RESTING: readonly Action["verb"][] = ["off", "close", "lock"];

/** A heater that comes on many hours after it was asked for is a surprise. One that goes off is not. */
const WAIT_SECONDS = { resting: 12 * 3600, other: 3600 };

const rests = (steps: readonly IntentStep[]) =>
  steps.every(({ intent }) => intent.action && RESTING.includes(intent.action.verb));

/** How long they wait for a device that is offline. */
export const patienceFor = (steps: readonly IntentStep[]): number =>
  WAIT_SECONDS[rests(steps) ? "resting" : "other"];

const hasHour = ({ hour, sun }: Time) => (hour ?? sun) !== undefined;
const isVague = (time: Time) => !time.seconds && !hasHour(time) && !time.day && !time.part;
const devicesOf = ({ steps }: TimedSteps) => steps.flatMap(({ choice }) => choice.entities);
const sharesDevice = (a: TimedSteps, b: TimedSteps) => devicesOf(a).some((one) => devicesOf(b).includes(one));

/** "Tomorrow, turn it on at six" says one time in two places. Null if they are two times. */
function timeIn(phrases: readonly TimePhrase[], role: TimePhrase["role"]): Time | undefined | null {
  const times = phrases.filter((phrase) => phrase.role === role).map(({ time }) => time);
  const exact = times.filter((time) => !isVague(time));
  const count = (test: (time: Time) => unknown) => exact.filter(test).length;
  if (exact.length < 2) return exact[0] ?? times[0];
  const isOne =
    !count(({ seconds }) => seconds) && [hasHour, ({ day }: Time) => day].every((test) => count(test) < 2);
  return isOne ? Object.assign({}, ...exact) : null;
}

function timed(
  steps: readonly IntentStep[],
  { phrases: all, isKept, isNow }: TimedClause,
): TimedSteps | undefined {
  // "Lock the door for the night" is for now, and has no end.
  const phrases = all.filter(({ isBare, time }) => isKept || !(isBare && time.part));
  const [start, end] = [timeIn(phrases, "start"), timeIn(phrases, "end")];
  if (start === null || end === null || (start && isNow)) return undefined;
  const waits = phrases.some(({ role }) => role === "back");
  if (!isKept || end) return { steps, start, end, isKept, waits };

  // "Keep it off tonight" says how long. To keep a thing on for a time that nobody named could be a hazard.
  if (start?.part === "night" && !hasHour(start) && !start.isTomorrow)
    return { steps, end: { part: "morning" }, isKept };
  return { steps, start, end: rests(steps) && !start ? { part: "morning" } : {}, isKept };
}

/** In "turn off the lights and lock the door at ten", both are at ten. In "turn it on, and off at ten", one is now. */
function shared(all: readonly TimedSteps[], clauses: readonly TimedClause[]): TimedSteps[] | undefined {
  const result = [...all];
  for (const [at, one] of all.entries()) {
    const [before, clause] = [result[at - 1], clauses[at]];
    const leadsOn = !!before && (!!clause?.follows || sharesDevice(before, one));
    if (one.start && before?.start && one.start.seconds && leadsOn) return undefined;
    if (one.start || clause?.isNow) continue;
    if (before?.end && leadsOn) {
      if (before.start && before.end.seconds) return undefined;
      result[at] = { ...one, start: before.end };
      if (sharesDevice(before, one)) result[at - 1] = { steps: before.steps, start: before.start };
      continue;
    }
    const next = all.findIndex((other, index) => index > at && other.start);
    const later = all[next];
    const joinsLater = later && !clauses[next]?.follows && !sharesDevice(one, later) && !one.end;
    result[at] = { ...one, start: before?.start ?? (joinsLater ? later.start : undefined) };
  }
  return result;
}

/** "Open it, and close it in five minutes" is one goal. As two, an opening that is approved later would take over the closing. */
function withEnding(kept: readonly TimedSteps[], one: TimedSteps): TimedSteps[] {
  const before = kept.at(-1);
  const verbs = [before, one].map((timed) => timed?.steps[0]?.intent.action?.verb).join();
  const isEnding =
    before &&
    !before.start &&
    !before.end &&
    one.start &&
    !one.end &&
    ["open,close", "unlock,lock"].includes(verbs);
  const isSame =
    before && String(devicesOf(before).map(({ id }) => id)) === String(devicesOf(one).map(({ id }) => id));
  return isEnding && isSame ? kept.with(-1, { ...before, end: one.start }) : [...kept, one];
}

export function assignTimes(steps: readonly IntentStep[], cut: Cut): TimedSteps[] | Obstacle {
  const phrases = cut.clauses.flatMap((clause) => clause.phrases);
  if (phrases.some(({ role }) => role === "repeat")) return "repeats";
  const actions = [...new Set(steps.map(({ intent }) => intent.action))];
  const any = (key: "isKept" | "isNow") => cut.clauses.some((clause) => clause[key]);
  const whole = { phrases, isKept: any("isKept"), isNow: any("isNow"), follows: false };
  const isSplit = cut.isSplit || cut.clauses.slice(1).some(({ follows }) => follows);
  const clauses = actions.length === 1 ? [whole] : cut.clauses;
  if (clauses.length !== actions.length || (isSplit && actions.length === 1)) return "one_time";
  const all = clauses.flatMap(
    (clause, at) =>
      timed(
        steps.filter(({ intent }) => intent.action === actions[at]),
        clause,
      ) ?? [],
  );
  return (all.length === clauses.length && shared(all, clauses)?.reduce(withEnding, [])) || "one_time";
}

/** A start by the clock is the first such time `after` that instant. */
async function timingOf(
  { steps, start, end, isKept, waits }: TimedSteps,
  after: number,
  context: TurnContext,
): Promise<Timing | Obstacle> {
  if (start && !start.seconds && !hasHour(start)) return isVague(start) ? "when" : "what_time";
  if (end && isVague(end)) return "how_long";
  const now = nowOf(context);
  const instantOf = (time: Time, since: number) =>
    time.seconds ? since + time.seconds * 1000 : instantFor(time, since, context);
  let startsAt = start ? await instantOf(start, start.seconds || start.day ? now : after) : now;
  if (typeof startsAt === "string") return startsAt === "past" ? startsAt : "what_time";
  const endsAt = end ? await instantOf(end, startsAt) : startsAt;
  if (typeof endsAt === "string") return endsAt === "past" ? endsAt : "how_long";
  if (endsAt - now > YEAR_SECONDS * 1000) return "too_far";
  // "From six to eight pm" begins in the evening too, and "from eight till nine tomorrow" on that day.
  const isLoose = start?.hour !== undefined && !start.isExact && !start.part;
  if (isLoose && end?.hour !== undefined && (!end.day || end.isTomorrow) && endsAt - startsAt > HALF_DAY_MS) {
    const later = await instantFor({ ...start, day: undefined }, endsAt - HALF_DAY_MS - 1, context);
    if (typeof later === "number" && later < endsAt) startsAt = later;
  }
  return {
    ...(start && (start.seconds ? { after: start.seconds } : { at: new Date(startsAt).toISOString() })),
    ...(end && (end.seconds ? { for: end.seconds } : { until: new Date(endsAt).toISOString() })),
    ...(isKept && { hold: true }),
    ...(waits && { within: patienceFor(steps) }),
  };
}

export function withTiming(steps: readonly IntentStep[], timing: Timing): IntentStep[] {
  const given = steps[0]?.intent.action;
  const action = given && Object.keys(timing).length > 0 && { ...given, timing };
  return steps.map((step) =>
    action ? { ...step, intent: { selection: step.intent.selection, action } } : step,
  );
}

export async function scheduled(
  all: readonly TimedSteps[],
  context: TurnContext,
): Promise<IntentStep[] | Obstacle> {
  const steps: IntentStep[] = [];
  let at: string | undefined;
  for (const [index, one] of all.entries()) {
    // In "on at seven tomorrow, and off at eight", the second follows the first.
    const before = all[index - 1];
    const after = at && before && sharesDevice(before, one) ? Date.parse(at) : nowOf(context);
    const timing = await timingOf(one, after, context);
    if (typeof timing === "string") return timing;
    at = timing.at;
    steps.push(...withTiming(one.steps, timing));
  }
  return steps;
}

/** The order with a time that was said afterwards: in answer to "when?", or as "no, at seven". */
export function amended(
  all: readonly TimedSteps[],
  phrases: readonly TimePhrase[],
  asked?: Obstacle,
): TimedSteps[] {
  const amend = (one: TimedSteps, { role, time, isBare }: TimePhrase): TimedSteps => {
    if (asked === "how_long" && isBare && role === "start" && time.hour && !time.minute)
      return { ...one, end: { seconds: time.hour * 60 } };
    // "Ten minutes" and "seven" do not say whether they start or end it.
    const wanted = asked ? asked === "how_long" : time.seconds ? !one.start?.seconds : !one.start;
    const slot = (isBare ? wanted : role === "end" || (asked === "how_long" && !time.seconds))
      ? "end"
      : "start";
    return { ...one, [slot]: correctedTime(one[slot], time) };
  };
  return all.map((one) => ((one.start ?? one.end) ? phrases.reduce(amend, one) : one));
}
