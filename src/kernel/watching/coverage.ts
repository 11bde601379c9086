/** The times when the hub was not watching, so that an empty history is not taken for a quiet house. */
import type { Clock } from "../ports.ts";

const GAPS_KEPT = 200;

export interface Gap {
  readonly from: string;
  /** Null while it lasts. */
  readonly to: string | null;
  readonly why: "stopped" | "away" | "paused";
}

export interface NotedCoverage {
  readonly gaps: readonly Gap[];
  /** All that it had seen until then is on disk. */
  readonly until: string;
}

export function createCoverage(clock: Clock, noted: NotedCoverage | undefined) {
  let gaps = noted?.gaps ?? [];
  let watching = false;
  const open = (from: string, why: Gap["why"]) => [...gaps.slice(1 - GAPS_KEPT), { from, to: null, why }];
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
    isWatching: () => watching,
    gaps: (): readonly Gap[] => gaps,
    /** Nothing, for a hub that has never watched. */
    toNote: (): NotedCoverage | null => (watching || gaps.length > 0 ? { gaps, until: clock.date() } : null),
  };
}
