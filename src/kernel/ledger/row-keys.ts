/** A watched call's key is its steady time in thousandths of a millisecond. */

export const keyAt = (ms: number): number => ms * 1000;

export const timeOf = (key: number): number => Math.floor(key / 1000);
