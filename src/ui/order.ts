import type { Receipt } from "../kernel/handle.ts";

const askedAt = ({ history }: Receipt) => history[0]?.at ?? "";

/** Whether a receipt that has just taken a step was asked for after one that is listed. A date beyond that step is wrong. */
export const comesAfter = (heard: Receipt, listed: Receipt): boolean =>
  askedAt(heard) >= askedAt(listed) || askedAt(listed) > (heard.history.at(-1)?.at ?? "");
