/** The answers to "why is it on?" and "why did it not come on?". */

import { z } from "zod";
import { list, state, time } from "./schemas.ts";
import { TRIGGER_KINDS } from "./trigger.ts";

export const named = z.object({ id: z.string(), name: z.string() });

export const cause = z.object({
  kind: z
    .enum(["command", "thermostat", "device", "returned", "unwatched", "unknown", "withheld"])
    .describe("`device` is a switch, a remote or the device itself. `withheld` is someone else's command."),
  state: z.string().describe("For a device that is offline, the state that it showed last."),
  at: time.nullable().describe("When the hub saw the change, or learnt of it."),
  by: named.optional(),
  through: z.string().optional().describe("The name of a script or a scene."),
  trigger: z.object({ kind: z.enum(TRIGGER_KINDS), entity: named.optional() }).optional(),
  goal: z.object({ id: z.string(), ending: z.boolean() }).optional(),
  receipt: z.string().optional(),
  fault: z.literal(true).optional().describe("The command went wrong, and left the device in a fault."),
  unsure: z.literal(true).optional().describe("The change came late, so it may have had another cause."),
});

const ending = z.object({ state, reason: z.string().nullable() });

export const finding = z.object({
  automation: named,
  verdict: z.enum([
    ...(["lost", "error", "condition", "other_branch", "step_disabled", "busy", "running"] as const),
    ...(["stopped", "switched_off", "broken", "sent", "done", "not_triggered", "never_triggered"] as const),
    ...(["no_trace", "unread"] as const),
  ]),
  at: time.nullable().describe("When the run began."),
  script: named.optional().describe("The script in which it stopped."),
  path: z.string().optional().describe("The condition or the step, as Home Assistant's trace names it."),
  condition: z.object({ kind: z.string(), entities: list(named) }).optional(),
  error: z.string().optional().describe("Its kind, such as unknown_action."),
  outcome: ending.extend({ receipt: z.string().optional() }).optional(),
});

export const whyNot = z.object({
  automations: list(finding).describe("Those that can bring the state about, the most telling first."),
  incomplete: z
    .enum(["withheld", "away", "busy", "unread", "more"])
    .nullable()
    .describe("Why there may be others."),
});
