import type { RefusalReason } from "../../kernel/handle.ts";

export const STATUS_OF: Readonly<Record<RefusalReason, number>> = {
  bad_request: 400,
  bad_params: 400,
  unknown_command: 400,
  retained: 400,
  forbidden: 403,
  denied: 403,
  unknown_device: 404,
  no_targets: 404,
  not_found: 404,
  conflict: 409,
  id_in_use: 409,
  stale_fence: 409,
  state_unknown: 409,
  too_large: 413,
  over_budget: 429,
  queue_full: 429,
  too_many_pending: 429,
  storage: 503,
};
