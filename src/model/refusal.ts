export type RefusalReason =
  | "bad_request"
  | "too_large"
  | "retained"
  | "unknown_device"
  | "unknown_command"
  | "bad_params"
  | "state_unknown"
  | "no_targets"
  | "id_in_use"
  | "unconfirmed"
  | "forbidden"
  | "denied"
  | "over_budget"
  | "queue_full"
  | "too_many_pending"
  | "too_many_goals"
  | "too_many_guesses"
  | "unauthorized"
  | "away"
  | "stale_fence"
  | "leased"
  | "storage"
  | "not_found"
  | "conflict";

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
