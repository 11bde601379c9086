/** Wakes each goal when it is due, or when something has happened to it. An open goal costs one timer. */
import type { Clock } from "../../lib/clock.ts";
import type { Goal } from "./goal.ts";
import type { Moments } from "./moments.ts";
import type { Table } from "./table.ts";

/** The system's timers cannot wait for a month. */
const LONGEST_MS = 24 * 3600_000;
/** Nothing tells a program that the wall clock has been set. It is looked at this often, while any goal goes by it. */
const JUMP_MS = 15_000;

/** `advance` carries a goal on, and says how long there is nothing more to do for it. */
export function createSchedule(
  clock: Clock,
  table: Table,
  moments: Moments,
  advance: (goal: Goal) => number,
) {
  const due = new Set<Goal>();
  const timers = new Map<Goal, () => void>();
  const dated = new Set<Goal>();
  let isWatching = false;

  function run(): void {
    // Newest first, so that a goal which takes another's place does so before that one sends.
    const goals = [...due].sort((a, b) => b.entry - a.entry);
    due.clear();
    for (const goal of goals) sleep(goal, table.has(goal) ? advance(goal) : Infinity);
  }

  function wake(goal: Goal): void {
    if (due.size === 0) clock.soon(run);
    due.add(goal);
  }

  function sleep(goal: Goal, ms: number): void {
    timers.get(goal)?.();
    timers.delete(goal);
    dated.delete(goal);
    if (ms === Infinity) return;
    timers.set(
      goal,
      clock.after(Math.min(Math.ceil(ms), LONGEST_MS), () => wake(goal)),
    );
    if ([goal.startsAt, goal.endsAt, goal.job?.deadline].some((one) => one && moments.needsWall(one)))
      dated.add(goal);
    watchClock();
  }

  function checkClock(): void {
    if (!moments.hasJumped()) return;
    for (const goal of table.all()) {
      goal.startsAt = moments.redated(goal.startsAt);
      goal.endsAt = moments.redated(goal.endsAt);
      if (goal.job) goal.job.deadline = moments.redated(goal.job.deadline);
      table.save(goal);
      wake(goal);
    }
  }

  function watchClock(): void {
    if (isWatching || dated.size === 0) return;
    isWatching = true;
    clock.after(JUMP_MS, () => {
      isWatching = false;
      checkClock();
      watchClock();
    });
  }

  return { wake, checkClock };
}
