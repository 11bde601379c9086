/** The shape of a machine's file. Whether its names mean anything is for `plan.ts`. */
import { z } from "zod";

export const MAX_BYTES = 64 * 1024;
export const MAX_STATES = 200;
export const MAX_STATE_DEPTH = 8;
const MERGE_STRATEGIES = ["reputationWeighted", "unanimous"] as const;
export type MergeStrategy = (typeof MERGE_STRATEGIES)[number];

const name = z.string().trim().min(1).max(100);
const callbacks = z
  .union([name, z.array(name).max(10)], "expected a callback's name, or a list of up to 10")
  .optional();
const description = z.string().optional();
const mergeStrategy = z.enum(MERGE_STRATEGIES).optional();

const leaf = z.strictObject({
  description,
  type: z.enum(["simple", "choice", "composite", "parallel", "final"]).optional(),
  framework: name.optional(),
  mergeStrategy,
  initial: name.optional(),
  onEntry: callbacks,
  do: callbacks,
  onExit: callbacks,
  transitions: z
    .array(z.strictObject({ description, guard: z.string().max(200).optional(), target: name }))
    .optional(),
});

export type MachineState = z.infer<typeof leaf> & { states?: Record<string, MachineState> };

/** Built to a fixed depth, so that no file can make the check itself overflow. */
const states = (depth: number): z.ZodType<Record<string, MachineState>> =>
  depth > MAX_STATE_DEPTH
    ? z.never(`states nest no more than ${MAX_STATE_DEPTH} deep`)
    : z.record(name, leaf.extend({ states: states(depth + 1).optional() }));

export const definitionSchema = z.strictObject({
  description,
  machine: name,
  version: z.union([name, z.number()], 'expected a version such as "1.0.0"').transform(String),
  initialState: name,
  frameworks: z
    .record(name, z.strictObject({ enabled: z.boolean().default(true), mergeStrategy }))
    .default({}),
  states: states(1),
  globalActions: z.strictObject({ onEntry: callbacks, onExit: callbacks }).default({}),
});

export type Definition = z.infer<typeof definitionSchema>;
