/** Between instants and what a clock on the wall shows. A wall time is given as if its zone were UTC. */

export const DAY_MS = 86_400_000;

export function wallTimeAt(instant: number, timeZone: string): number {
  // Swedish dates are written as ISO 8601 has them.
  const shown = new Date(instant).toLocaleString("sv", { timeZone });
  return Date.parse(`${shown.replace(" ", "T")}Z`) + new Date(instant).getUTCMilliseconds();
}

/** In order. When the clocks go back a time comes twice, and one that they skip is taken as that much later. */
export function instantsAt(wallTime: number, timeZone: string): number[] {
  const byOffsetAt = (near: number) => wallTime - (wallTimeAt(near, timeZone) - near);
  const before = byOffsetAt(wallTime - DAY_MS);
  const shown = [before, byOffsetAt(wallTime + DAY_MS)].filter(
    (one) => wallTimeAt(one, timeZone) === wallTime,
  );
  return shown.length > 0 ? shown : [before];
}
