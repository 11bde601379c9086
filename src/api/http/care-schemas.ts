/** The shapes that have to do with watching and health. */
import { z } from "zod";
import { label } from "../requests.ts";
import { list, listed, review, time } from "./schemas.ts";

const names = z.array(label).max(1000).readonly().default([]);

export const mending = z.strictObject({ devices: names, areas: names, labels: names });
export const when = z.union([
  z.strictObject({ above: z.number() }),
  z.strictObject({ below: z.number() }),
  z.strictObject({ is: label }),
]);
export const hushMode = z.enum(["muted", "snoozed", "unpowered"]);
export const gap = z.object({
  from: time,
  to: time.nullable(),
  why: z.enum(["stopped", "away", "paused", "storage", "too_large"]),
});

const pair = z.object({
  device: z.string(),
  name: z.string(),
  sensor: z.string(),
  sensor_name: z.string(),
  state: z.string(),
  when,
});

export const left = list(z.string()).describe(
  "What is still to be removed or installed. The hub keeps trying.",
);

export const overview = z.object({
  paused: z.boolean(),
  installed: z.boolean().describe("As an owner has asked. It is so once nothing is left."),
  left,
  mending,
  witnesses: list(pair.extend({ lag_s: z.number() })),
  suggestions: list(pair.extend({ together: z.int(), of: z.int() })),
  hushes: list(z.object({ device: z.string(), name: z.string(), mode: hushMode, until: time.optional() })),
});

const failure = z.object({
  device: z.string(),
  name: z.string(),
  receipt: z.string(),
  reason: z.string().nullable(),
  message: z.string(),
});

export const report = z.object({
  incidents: list(z.object({ id: z.string(), since: time, devices: list(failure), told: z.boolean() })),
  unreliable: list(listed.extend({ failed: z.int(), of: z.int(), offline: z.boolean() })),
  echoing: list(listed),
  silent: list(listed.extend({ since: time, certain: z.boolean() })),
  around: review.shape.around,
  local_voice: list(z.string()),
});
