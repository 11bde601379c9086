export const STAGES = ["requested", "waiting", "held", "admitted", "started", "completed"] as const;
export const FINAL_STATES = [
  "verified",
  "failed",
  "uncertain",
  "superseded",
  "refused",
  "expired",
  "cancelled",
] as const;
