import type { Reason } from "./reasons.ts";

export type RefusalReason = Reason<"refused">;

/** The hub will not do this, and the message says why. For a request, it becomes a `refused` receipt. */
export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The result of `work`, or the refusal that it threw. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
