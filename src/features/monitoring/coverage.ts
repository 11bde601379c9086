/** The times when the hub was not watching, so that an empty history is not taken for a quiet house. */

import type { Clock } from "../../lib/clock.ts";
import type { Inferred } from "../../model/schemas.ts";
import type { gap } from "./schemas.ts";

const GAPS_KEPT = 200;
/** Calls that are lost this close together are one gap. */
const SAME_LOSS_MS = 600_000;

/** The hub was watching, and could not keep a call. */
export type Loss = "storage" | "too_large";

export type Gap = Inferred<typeof gap>;

export interface NotedCoverage {
  readonly gaps: readonly Gap[];
  /** All that it had seen until then is on disk. */
  readonly until: string;
}

/** Makes room by merging the two closest gaps. Dropping one would make unwatched time look watched. */
function withRoom(gaps: readonly Gap[]): readonly Gap[] {
  if (gaps.length < GAPS_KEPT) return gaps;
  const joined = gaps.slice(1).map((next, index) => {
    const gap = gaps[index] as Gap;
    const apart = Math.abs(Date.parse(next.from) - Date.parse(gap.to ?? next.from));
    return { index, apart, gap: { ...gap, to: next.to } };
  });
  const { index, gap } = joined.reduce((best, one) => (one.apart < best.apart ? one : best));
  return gaps.toSpliced(index, 2, gap);
}

export function createCoverage(clock: Clock, noted: NotedCoverage | undefined) {
  let gaps = noted?.gaps ?? [];
  let watching = false;
  let lostAt = -Infinity;
  const open = (from: string, why: Gap["why"]) => [...withRoom(gaps), { from, to: null, why }];
  if (noted && gaps.at(-1)?.to !== null) gaps = open(noted.until, "stopped");

  return {
    /** Returns whether that was a change. */
    set(now: boolean, why: Gap["why"]): boolean {
      if (now === watching) return false;
      watching = now;
      gaps = now
        ? gaps.map((gap) => (gap.to === null ? { ...gap, to: clock.date() } : gap))
        : open(clock.date(), why);
      return true;
    },
    lost(at: string, why: Loss): void {
      const lasting = gaps.filter(({ to }) => to === null);
      const ended = gaps.filter(({ to }) => to !== null);
      const same = ended.at(-1)?.why === why && clock.now() - lostAt < SAME_LOSS_MS ? ended.pop() : undefined;
      const from = same && same.from < at ? same.from : at;
      gaps = [...withRoom(ended), { from, to: clock.date(), why }, ...lasting];
      lostAt = clock.now();
    },
    isWatching: () => watching,
    gaps: (): readonly Gap[] => gaps,
    /** Nothing, for a hub that has never watched. A call that is still followed is not on disk. */
    toNote: (oldestPending = clock.date()): NotedCoverage | null =>
      watching || gaps.length > 0 ? { gaps, until: oldestPending } : null,
  };
}
