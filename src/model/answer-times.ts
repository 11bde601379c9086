import type { Learnt } from "./marks.ts";
import type { Plan } from "./plan.ts";

/** However prompt a device is, the hub waits this long before a repeat. */
const LEAST_PATIENCE_MS = 150;
const MOST_UNLEARNT_PATIENCE_MS = 3000;
/** After this many repeats in a row, the device may have slowed by just the time between two sends. */
const MOST_LOSSES_IN_A_ROW = 2;
/** So many prompt answers in a row to watched calls show that a device is prompt, and so many late ones that it is slow. */
const [PROMPT_AFTER, SLOW_AFTER] = [3, 2];

interface Times {
  mean?: number;
  deviation: number;
  /** Those two are its peers', until it has given a clear answer of its own. */
  isBorrowed?: boolean;
  /** Set when an answer could have been to any of several sends, until a clear one comes. */
  doubt: number;
  /** Commands in a row that were sent more than once. */
  repeated: number;
  travel: number;
}

export type ByProperty = Map<string, Times>;

function timesIn(all: ByProperty, { property = "" }: Plan): Times {
  const times = all.get(property) ?? { deviation: 0, doubt: 0, repeated: 0, travel: 0 };
  all.set(property, times);
  return times;
}

const slowestUsual = (mean: number, deviation: number) => mean + 4 * deviation;

/** `isExpected` says that the command before it was slow too. */
function learn(times: Times, measured: number, isExpected: boolean): void {
  const mean = times.isBorrowed ? undefined : times.mean;
  // One stall of its controller must not slow the next dozen repeats.
  const bound = Math.max(LEAST_PATIENCE_MS, slowestUsual(mean ?? Infinity, times.deviation));
  const ms = isExpected ? measured : Math.min(measured, bound);
  // Nor must a first answer that was slow: one that is far quicker shortens the wait, where TCP's rule would lengthen it.
  const isFarQuicker = mean !== undefined && ms < mean / 2;
  const [off, weight] = isFarQuicker ? [ms / 2, 0.25] : [Math.abs(ms - (mean ?? ms)), 0.125];
  times.deviation = mean === undefined ? ms / 4 : 0.75 * times.deviation + 0.25 * off;
  times.mean = mean === undefined ? ms : mean + weight * (ms - mean);
  times.isBorrowed = false;
}

/** How long one device takes to answer, estimated as TCP estimates a round trip. `peers` is shared with its like. */
export function createAnswerTimes(peers?: ByProperty) {
  const own: ByProperty = new Map();
  const of = (plan: Plan) => timesIn(own, plan);
  let [promptInARow, lateAnswers, slowestMs] = [0, 0, 0];

  function estimate(plan: Plan): number {
    const { mean, deviation } = of(plan);
    return mean === undefined
      ? Math.min(plan.withinMs / 5, MOST_UNLEARNT_PATIENCE_MS)
      : slowestUsual(mean, deviation);
  }

  return {
    /** How long a newer command waits for the answer to this one. */
    usual: (plan: Plan) => Math.min(plan.withinMs, estimate(plan)),
    /** How long an urgent command to another device waits for the answer to this one. */
    expected: (plan: Plan) => Math.max(LEAST_PATIENCE_MS, of(plan).mean === undefined ? 0 : estimate(plan)),
    /** How long to wait before looking, or sending, again. */
    patience: (plan: Plan) =>
      Math.min(
        plan.withinMs,
        Math.max(LEAST_PATIENCE_MS, estimate(plan), of(plan).doubt, plan.patienceMs ?? 0),
      ),
    /** How long it may go without a sign of progress. A slow motor or a polled device earns more than its profile gives. */
    within(plan: Plan): number {
      const polled =
        lateAnswers >= SLOW_AFTER ? Math.min(1.25 * slowestMs, plan.withinMs + plan.settleMs) : 0;
      return Math.max(plan.withinMs, 1.5 * of(plan).travel, polled);
    },

    /** Most devices get few commands, and each start forgets their times. */
    borrow(plan: Plan): void {
      const [times, lent] = [of(plan), peers && timesIn(peers, plan)];
      if (lent?.mean === undefined || (times.mean !== undefined && !times.isBorrowed)) return;
      Object.assign(times, { mean: lent.mean, deviation: lent.deviation, isBorrowed: true });
    },
    learnt(plan: Plan): Learnt {
      const { mean, deviation, doubt, travel, repeated } = of(plan);
      const known = mean === undefined ? 0 : Math.max(mean, 0.1);
      const all = [known, deviation, doubt, travel, repeated].map((ms) => Math.round(ms * 10) / 10);
      return all.slice(0, all.findLastIndex(Boolean) + 1) as [number];
    },
    recall(plan: Plan, [mean, deviation = 0, doubt = 0, travel = 0, repeated = 0]: Learnt): void {
      Object.assign(of(plan), { mean: mean || undefined, deviation, doubt, travel, repeated });
    },

    /** `ms` counts from the first send, and `lastMs` from the last. */
    answered(plan: Plan, ms: number, lastMs: number, sends: number): void {
      const times = of(plan);
      const { mean, doubt } = times;
      times.repeated = sends > 1 ? times.repeated + 1 : 0;
      // If the last send was answered as promptly as ever, the others were lost, and waiting longer would not help.
      const isPrompt = mean !== undefined && lastMs <= Math.max(2 * mean, estimate(plan));
      const isClear = sends === 1 || (isPrompt && times.repeated <= MOST_LOSSES_IN_A_ROW);
      times.doubt = isClear ? 0 : Math.min(1.1 * ms, 0.75 * plan.withinMs);
      if (sends > 1) return;
      learn(times, ms, doubt > 0);
      if (peers) learn(timesIn(peers, plan), ms, doubt > 0);
    },
    /**
     * Returns whether a change this long after a watched call can be its answer. If the device is usually
     * prompt, a much later change is a person making up for a lost command.
     */
    answeredCall({ withinMs, fadeMs }: Plan, sinceCallMs: number): boolean {
      const ms = sinceCallMs - fadeMs;
      const wasPrompt = promptInARow >= PROMPT_AFTER;
      promptInARow = ms <= withinMs ? promptInARow + 1 : 0;
      if (promptInARow >= PROMPT_AFTER) [lateAnswers, slowestMs] = [0, 0];
      if (ms <= withinMs || wasPrompt) return ms <= 2 * withinMs;
      [lateAnswers, slowestMs] = [lateAnswers + 1, Math.max(slowestMs, ms)];
      return true;
    },
    arrived(plan: Plan, ms: number): void {
      of(plan).travel = Math.max(ms, 0.9 * of(plan).travel);
    },
  };
}
