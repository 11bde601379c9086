/**
 * Judges trials by what the devices truly did. It reads no receipt, and knows no rule of any arm.
 *
 * A trial has the state that was `wanted`, and when it was asked for and said to be done; the device's true `states`,
 * its `sends` and their `effects`; and for a wall `press`, when Home Assistant showed it and when it took `calls`.
 */

/** A call this soon after Home Assistant showed a press may have been on its way already. */
export const CROSSING_MS = 100;

export function judge({ wanted, askedAt, doneAt, states, sends, effects, once, press, calls }) {
  const last = states.at(-1);
  const right = last?.state === (press ? press.state : wanted);
  const reachedAt = states.find(({ state }) => state === wanted)?.at;
  const done = doneAt !== undefined;
  const sincePress = calls.map((at) => at - (press?.seenAt ?? Infinity));
  return {
    right,
    done,
    false_done: done && reachedAt === undefined,
    early_done: done && reachedAt > doneAt,
    duplicates: !!once && effects > 1,
    fights: sincePress.some((ms) => ms > CROSSING_MS),
    crossed: sincePress.some((ms) => ms > 0 && ms <= CROSSING_MS),
    sends,
    ms: right ? last.at - askedAt : Infinity,
  };
}

const COUNTED = ["right", "done", "false_done", "early_done", "duplicates", "fights", "crossed", "sends"];

/** The time by which each of these shares of all commands was right; null if so many never were. */
export function timesBy(trials, shares) {
  const times = Float64Array.from(trials, (trial) => judge(trial).ms).sort();
  const at = (share) => times[Math.max(0, Math.ceil(share * times.length) - 1)];
  return shares.map(at).map((ms) => (Number.isFinite(ms) ? ms : null));
}

export function tally(trials) {
  const verdicts = trials.map(judge);
  const sum = (key) => verdicts.reduce((total, verdict) => total + Number(verdict[key]), 0);
  const [p50_ms, p95_ms, p99_ms] = timesBy(trials, [0.5, 0.95, 0.99]);
  return {
    commands: trials.length,
    ...Object.fromEntries(COUNTED.map((key) => [key, sum(key)])),
    sends_per_command: sum("sends") / trials.length,
    p50_ms,
    p95_ms,
    p99_ms,
  };
}
