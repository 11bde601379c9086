import type { Receipt } from "../model/receipt.ts";

export const DAY_MS = 24 * 3600_000;

/** An event can arrive after a list that was fetched later than it. */
export const isNewer = (a: Receipt, b: Receipt): boolean =>
  (a.revision - b.revision || a.history.length - b.history.length) >= 0;

const askedAt = ({ history }: Receipt) => history[0]?.at ?? "";

/**
 * Whether a receipt that has just taken a step was asked for after one that is listed. A listed one that is dated later
 * than that step is from before the clock was set back, so it is the older.
 */
export const comesAfter = (heard: Receipt, listed: Receipt): boolean =>
  askedAt(heard) >= askedAt(listed) || askedAt(listed) > (heard.history.at(-1)?.at ?? "");

/** Newest first. One that is dated far ahead would otherwise lead the list until its date came. */
export const ofLastDay = (receipts: readonly Receipt[], now: number): Receipt[] =>
  receipts
    .filter((receipt) => Math.abs(now - Date.parse(askedAt(receipt))) < DAY_MS)
    .sort((a, b) => askedAt(b).localeCompare(askedAt(a)));
