/** The shape of a machine's file. Whether its names mean anything is for `plan.ts`. */
import { z } from "zod";

export const MAX_BYTES = 64 * 1024;
export const MAX_STATES = 200;
export const MAX_STATE_DEPTH = 8;
/** Each parallel branch works on a copy. Each vote then counts at its mean weight, and `unanimous` needs all to agree. */
const MERGE_STRATEGIES = ["reputationWeighted", "unanimous"] as const;
export type MergeStrategy = (typeof MERGE_STRATEGIES)[number];

const name = z.string().trim().min(1).max(100);
/** From `CALLBACKS` in ../context.ts. Without `resolveAndSynthesize` there is no verdict. */
const callbacks = z
  .union([name, z.array(name).max(10)], "expected a callback's name, or a list of up to 10")
  .optional();
const description = z.string().optional();
const mergeStrategy = z.enum(MERGE_STRATEGIES).optional();

const leaf = z.strictObject({
  description,
  /** A `composite` has `initial` and `states`, and a `parallel` has `states`. */
  type: z.enum(["simple", "choice", "composite", "parallel", "final"]).optional(),
  /**
   * Whose callbacks it and its states run. Left out, it is the one that its name begins with, as in `KripkeWay`, or
   * else its parent's, the one that was asked for, or `consensus`.
   */
  framework: name.optional(),
  mergeStrategy,
  initial: name.optional(),
  onEntry: callbacks,
  do: callbacks,
  onExit: callbacks,
  /**
   * The first whose guard holds is taken. With none, the enclosing state is done, and its own are tried. A guard is one
   * of `GUARDS` in ../generic.ts, or `name == 'literal'` for `selectFramework` or one of `READINGS` there.
   */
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
  /** What `--framework` may select. The first is the default. */
  frameworks: z
    .record(name, z.strictObject({ enabled: z.boolean().default(true), mergeStrategy }))
    .default({}),
  states: states(1),
  /** They run at the start and the end of the whole run. */
  globalActions: z.strictObject({ onEntry: callbacks, onExit: callbacks }).default({}),
});

export type Definition = z.infer<typeof definitionSchema>;
