/** The shape of the health report. */
import { z } from "zod";
import { incident, list, review, reviewedDevice, texts, time } from "./schemas.ts";

const automation = z.object({ automation: z.string(), name: z.string() });

const misses = z.object({
  misses: z.int().describe("In the past week."),
  failed: z.int().describe("The misses that were not put right."),
  of: z.int().describe("Its commands in the past week."),
  trend: z.enum(["worse", "better", "steady"]).nullable().describe("Against the three weeks before."),
});

const totals = z.object({
  commands: z.int(),
  misses: z.int(),
  put_right: z.object({ repeat: z.int(), goal: z.int(), auto_retry: z.int() }),
  unpowered: z.int().describe("The misses that were left because the device was off at the wall."),
});

export const report = z.object({
  incidents: list(incident),
  /** The newest comes first. */
  weeks: list(totals.extend({ from: z.iso.date().describe("Its Monday.") })),
  days: list(totals.extend({ date: z.iso.date() })).describe("Today, and the six days before it."),
  /** The worst comes first. */
  unreliable: list(
    reviewedDevice.extend({
      ...misses.shape,
      offline: z.boolean().describe("It was offline for most of its misses."),
      advice: z.enum(["together", "battery", "signal", "offline", "dead", "auto_retry", "range", "none"]),
    }),
  ),
  unpowered: list(reviewedDevice.extend({ offline: z.int(), of: z.int() })).describe(
    "Lamps that seem to be switched off at the wall.",
  ),
  automations: list(
    automation.extend({
      ...misses.shape,
      mostly: reviewedDevice.nullable().describe("The device that had most of its misses."),
      advice: z.enum(["missing", "stopped", "device", "spread", "none"]),
    }),
  ),
  together: list(
    z.object({
      devices: list(reviewedDevice).describe("The first 20."),
      count: z.int(),
      times: z.int(),
      last: z.iso.date(),
      area: z.string().nullable(),
      gateway: z.string().nullable(),
      time: z.object({ from: z.string(), to: z.string() }).nullable(),
    }),
  ),
  conflicts: list(
    z.object({
      undone: automation,
      by: automation,
      devices: list(reviewedDevice),
      times: z.int(),
      of: z.int(),
    }),
  ),
  sensors: list(
    z.object({
      kind: z.enum(["battery", "signal"]),
      sensor: z.string(),
      value: z.number().nullable(),
      unit: z.string().nullable(),
      device: z.string(),
      name: z.string(),
      devices: texts.describe("The entities of the same device in Home Assistant."),
      troubled: z.boolean().describe("One of them has missed a command, or gone silent."),
    }),
  ),
  echoing: list(reviewedDevice),
  /** `certain` is false if the sensor may simply have had nothing new to say. */
  silent: list(reviewedDevice.extend({ since: time, certain: z.boolean() })),
  around: review.shape.around,
  /** Home Assistant's voice assistants that act on a sentence by themselves. */
  local_voice: texts,
  language: z.string(),
  advice: list(
    z.object({ key: z.string(), device: z.string(), name: z.string(), text: z.string() }),
  ).describe("What to do next, in that language, which is the hub's."),
});
