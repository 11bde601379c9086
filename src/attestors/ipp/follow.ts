/** Which jobs are worth polling for, and how soon. */
import { isUnfinished, type PrintJob } from "./jobs.ts";

const FIRST_POLL_MS = 100;
export const SLOWEST_POLL_MS = 3000;
/** A job that waits longer, for paper perhaps, is seen only when the printer is read anyway. */
export const FOLLOW_MS = 60 * 60_000;
/** How long a job that the printer does not show is looked for. */
export const SEARCH_MS = 2 * 60_000;

interface Followed {
  readonly id: number | undefined;
  readonly since: number;
  readonly seen: number;
}

export function createJobPoller() {
  const followed = new Map<string, Followed>();
  let wait = FIRST_POLL_MS;

  function follow(name: string, id: number | undefined): void {
    const now = performance.now();
    followed.set(name, { id, since: followed.get(name)?.since ?? now, seen: now });
  }

  return {
    follow,
    ids: () => [...followed.values()].flatMap(({ id }) => id ?? []),
    hurry(): void {
      wait = FIRST_POLL_MS;
    },
    /** Takes in what a reading showed, and gives the wait before the next poll if one is needed. */
    next(jobs: readonly PrintJob[]): number | undefined {
      const now = performance.now();
      for (const job of jobs) if (!isUnfinished(job)) followed.delete(job.name);
      for (const job of jobs) if (isUnfinished(job)) follow(job.name, job.id);
      for (const [name, { seen }] of followed) if (now - seen > SEARCH_MS) followed.delete(name);
      const isNeeded = [...followed.values()].some(({ since }) => now - since < FOLLOW_MS);
      const ms = wait;
      wait = isNeeded ? Math.min(2 * wait, SLOWEST_POLL_MS) : FIRST_POLL_MS;
      return isNeeded ? ms : undefined;
    },
  };
}
