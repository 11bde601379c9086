/** When a goal is due. A time of day goes by the wall clock. A duration goes by steady time, which no jump moves. */
import { AGREEMENT_MS, type SteadyClock } from "../../kernel/ledger/steady.ts";

export interface Moment {
  readonly date: number;
  /** For a duration: its end in steady time, and the clock's `measuredSince` when it was set. */
  readonly steady?: number;
  readonly measuredSince?: number;
}

export type Moments = ReturnType<typeof createMoments>;

export function createMoments(clock: SteadyClock) {
  const wall = () => Date.parse(clock.date());
  let lead = wall() - clock.steady();

  /** Steady time has not counted a reboot, so only the wall clock can tell how much of a duration that took. */
  const needsWall = ({ measuredSince }: Moment) => measuredSince !== clock.measuredSince;

  function msUntil(moment: Moment): number {
    const bySteady = (moment.steady ?? Infinity) - clock.steady();
    return needsWall(moment) ? Math.min(bySteady, moment.date - wall()) : bySteady;
  }

  const after = (ms: number): Moment => ({
    date: wall() + ms,
    steady: clock.steady() + ms,
    measuredSince: clock.measuredSince,
  });

  return {
    after,
    at: (time: string): Moment => ({ date: Date.parse(time) }),
    msUntil,
    needsWall,
    msSince: (time: string) => wall() - Date.parse(time),
    isDue: (moment: Moment | undefined) => !!moment && msUntil(moment) <= 0,
    /** A time of day is given back as it was set, to the millisecond. `laterMs` is added to it. */
    dateOf(moment: Moment | undefined, laterMs = 0): string | null {
      if (!moment) return null;
      const date = moment.steady === undefined ? moment.date : wall() + msUntil(moment);
      return new Date(date + laterMs).toISOString();
    },
    /** With the date that the wall clock gives it now, for the next reboot to go by. */
    redated: (moment: Moment | undefined) => (!moment || needsWall(moment) ? moment : after(msUntil(moment))),
    /** Whether the wall clock has jumped since this was last true. */
    hasJumped(): boolean {
      const now = wall() - clock.steady();
      if (Math.abs(now - lead) < AGREEMENT_MS) return false;
      lead = now;
      return true;
    },
  };
}
