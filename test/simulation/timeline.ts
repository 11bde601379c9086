/** What time it truly was in a day, and what a hub could know of that. All times are the virtual clock's. */
import { EPOCH } from "../support/clock.ts";

/** A hub that loses power has noted the time no longer ago than this. */
const UNNOTED_MS = 600_000;
/** It looks this often whether the wall clock has been set. */
export const NOTICED_MS = 15_000;

const overlaps = (from, to) => (span) => span.from <= to && span.to >= from;

export function createTimeline({ skews, cuts, gaps, stalled }) {
  const wallAt = (time) => EPOCH + time + skews.findLast(({ from }) => from <= time).skew;
  const jumpsIn = (from, to) =>
    skews.filter((one) => one.from > from && one.from <= to).map((one) => one.from);
  const breaks = [...gaps, ...stalled].sort((a, b) => a.from - b.from);

  /** Over a power cut only the wall clock measures time. If that was also set, no hub can know how much has passed. */
  const isUnmeasured = (from, to) => jumpsIn(from, to).length > 0 && cuts.some(overlaps(from, to));

  /** The least time that a hub must know to have passed. `since` is when it took the goal on. */
  function surelyPassed(from, to, since = from) {
    const hidden = isUnmeasured(since, to) ? cuts.filter(overlaps(from, to)) : [];
    return hidden.reduce((ms, cut) => ms - (cut.to - cut.from) - UNNOTED_MS, to - from);
  }

  return {
    isUnmeasured,
    surelyPassed,
    wallAt,
    hasGap: (from, to) => gaps.some(overlaps(from, to)),
    /** A jump may follow a request within its millisecond. */
    hasJumped: (from, to) => jumpsIn(from - 1, to).length > 0,

    /** How far past a time of day it is at `to`, or less than 0 if that has never come. A jump need not move what has begun. */
    pastDate(date, from, to) {
      // A date that is set during a power cut was last seen before that cut.
      const lastSeen = (jump) => cuts.find(overlaps(jump, jump))?.from ?? jump - 1;
      const moments = [...jumpsIn(from, to).map(lastSeen), to].filter((one) => wallAt(one) >= date);
      const late = moments.map((one) => wallAt(one) - date + Math.max(0, surelyPassed(one, to, from)));
      return moments.length > 0 ? Math.min(...late) : wallAt(to) - date;
    },

    /** When the wall clock came to a date, to stay past it for long enough to be noticed. */
    whenDate(date, from) {
      for (const [index, { from: begins, skew }] of skews.entries()) {
        const time = Math.max(begins, from, date - EPOCH - skew);
        if (time + NOTICED_MS < (skews[index + 1]?.from ?? Infinity))
          return time + (begins > from ? NOTICED_MS : 0);
      }
      return Infinity;
    },

    /** The end of the first span of this length, from then on, in which the hub was up and could reach the device. */
    afterCalm(device, from, ms) {
      const all = [...breaks, ...device.spells]
        .filter(({ to }) => to >= from)
        .sort((a, b) => a.from - b.from);
      let begins = from;
      for (const span of all) if (span.from <= begins + ms) begins = Math.max(begins, span.to);
      return begins + ms;
    },
  };
}
