/**
 * Reads Home Assistant's traces, and the configurations of its automations and scripts. It takes an administrator's token.
 * A trace's variables may hold secrets, and its results and errors may quote them, so none of these leaves this file.
 */
import { z } from "zod";
import { isRecord, type Params } from "../lib/json.ts";
import type { RunError } from "../model/run.ts";
import type { Session } from "./home-assistant.ts";

export type TracedDomain = "automation" | "script";

/** The first that fits. Home Assistant keeps only an error's text, in English. */
const ERRORS: readonly [RunError, RegExp][] = [
  ["unknown_action", /^(Action|Service) \S+ not found/],
  ["timeout", /^TimeoutError$/],
  ["template", /^(\w+Error: |Error rendering )/],
  [
    "invalid_data",
    / @ data\[| for dictionary value|^(must contain|expected |required key|extra keys|not a valid)/,
  ],
];

export const errorOf = (text: string): RunError => ERRORS.find(([, form]) => form.test(text))?.[0] ?? "other";

const error = z.string().transform(errorOf).optional();
const config = z.custom<Params>(isRecord);

const summarySchema = z.object({
  /** An automation's `id`, or a script's key. */
  item_id: z.string(),
  run_id: z.string(),
  state: z.string(),
  /** How it ended: `finished`, `error`, `aborted`, `cancelled`, `failed_conditions`, `failed_single` and so on. */
  script_execution: z.string().nullish(),
  /** The last path that it entered for the first time, such as `action/2/then/0`. */
  last_step: z.string().nullish(),
  timestamp: z.object({ start: z.string(), finish: z.string().nullish() }),
  /** Such as "state of binary_sensor.hall". */
  trigger: z.string().nullish(),
  /** A trigger saw a change and did not fire, so this is no run. */
  not_triggered: z.boolean().optional(),
  error,
});

const stepSchema = z.object({
  timestamp: z.string(),
  error,
  /** Set if the step started a script. */
  child_id: z.object({ domain: z.string(), item_id: z.string(), run_id: z.string() }).optional(),
  /** `result` is a condition's answer, and `enabled` is false for a step that is switched off. */
  result: z
    .object({ result: z.boolean().nullish().catch(undefined), enabled: z.boolean().optional() })
    .optional()
    .catch(undefined),
});

const traceSchema = summarySchema.extend({
  /** By path, each time that it was entered. */
  trace: z.record(z.string(), z.array(stepSchema)),
  /** As it was for this run, with a blueprint's inputs filled in. It may hold secrets, and must not be kept. */
  config: config.nullish(),
  context: z.object({ id: z.string(), user_id: z.string().nullable(), parent_id: z.string().nullish() }),
});

export type TraceSummary = z.infer<typeof summarySchema>;
export type Trace = z.infer<typeof traceSchema>;

type Asker = Pick<Session, "ask">;

/** Oldest first for each item. Home Assistant keeps 5 of each by default, and none of an automation that has no `id`. */
export const listTraces = async ({ ask }: Asker, domain: TracedDomain, item_id?: string) =>
  z.array(summarySchema).parse(await ask({ type: "trace/list", domain, item_id }));

/** Throws if newer runs have pushed it out. */
export const getTrace = async ({ ask }: Asker, domain: TracedDomain, item_id: string, run_id: string) =>
  traceSchema.parse(await ask({ type: "trace/get", domain, item_id, run_id }));

/** An automation's or a script's configuration, by its entity id. It may hold secrets, and must not be stored. */
export const getConfig = async ({ ask }: Asker, entity_id: string): Promise<Params> =>
  z.object({ config }).parse(await ask({ type: `${entity_id.split(".")[0]}/config`, entity_id })).config;
