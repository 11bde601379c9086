/** The shapes that have to do with watching and health. */

import { z } from "zod";
import { label } from "../../operations/requests.ts";
import { left, list, time, when } from "../../operations/schemas.ts";

const names = z.array(label).max(1000).readonly().default([]);

const selection = z.strictObject({ devices: names, areas: names, labels: names });

export const autoRetry = selection.extend({
  all: z.boolean().default(false).describe("The whole house."),
  except: selection.prefault({}).describe("These are never mended, whatever else is set."),
});
export const muteMode = z.enum(["muted", "snoozed", "unpowered"]);
export const gap = z.object({
  from: time,
  /** Null while it lasts. */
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

export const overview = z.object({
  paused: z.boolean(),
  installed: z.boolean().describe("As an owner has asked. It is so once nothing is left."),
  left,
  mending: autoRetry,
  witnesses: list(pair.extend({ lag_s: z.number() })),
  suggestions: list(pair.extend({ together: z.int(), of: z.int() })),
  hushes: list(z.object({ device: z.string(), name: z.string(), mode: muteMode, until: time.optional() })),
});
