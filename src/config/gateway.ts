import { z } from "zod";
import type { Gateway } from "../model/device.ts";
import { flag, orElse, whole } from "./scalars.ts";

export const gatewayLimits = {
  at_once: orElse(whole(1, 10_000), 10).describe(
    "How many commands may wait for an answer at a time. One that is overdue stops counting.",
  ),
  gap_ms: orElse(whole(0, 60_000), 0).describe("The least time between two sends."),
  busy_while_moving: orElse(flag, false).describe("A command keeps its place until its device has stopped."),
  reads_per_minute: orElse(whole(0, 100_000), 120).describe(
    "How often its devices may be asked. Half of this is kept for checking commands.",
  ),
};

export const gatewaySchema = z.strictObject(gatewayLimits);

export const gatewayOf = (id: string, limits: z.infer<typeof gatewaySchema>): Gateway => ({
  id,
  atOnce: limits.at_once,
  gapMs: limits.gap_ms,
  busyWhileMoving: limits.busy_while_moving,
  readsPerMinute: limits.reads_per_minute,
});
