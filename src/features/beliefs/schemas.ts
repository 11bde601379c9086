import { z } from "zod";
import { label } from "../../operations/requests.ts";
import { list, time, when } from "../../operations/schemas.ts";
import { STATUSES } from "./evidence.ts";

const texts = list(z.string());
const truth = z.object({ value: z.string(), by: z.string(), at: time }).optional();

export const assertion = z
  .object({
    id: z.string(),
    topic: z.string().describe("The id of the belief that it is about."),
    holder: z.string().describe("Whose memory it is in: a requester's id, household or adults."),
    at: time,
    retained: z.boolean(),
    speaker: z.object({ id: z.string(), name: z.string() }),
    root: z.string(),
    stance: z.enum(["asserts", "denies", "doubts"]),
    hedge: z.enum(["certain", "plain", "probable", "possible"]),
    passed_by: z.object({ id: z.string(), name: z.string() }).optional(),
    reported_by: z
      .string()
      .nullish()
      .describe("Set if the speaker only passes it on; null if not said from whom."),
    text: z.string(),
    subject: z.string(),
    value: z.string(),
    scope: z.enum(["changing", "lasting"]),
    untrusted_sources: texts,
    cause: z.string().optional(),
    imported: z.string().optional().describe("It came by an import, and was first said in this ledger."),
  })
  .meta({ id: "Assertion" });

export const belief = z
  .object({
    id: z.string(),
    name: z.string(),
    value: z.string().nullable(),
    status: z.enum(STATUSES),
    score: z.number().nullable().describe("Uncalibrated: it ranks, and is no probability."),
    calibration: z
      .object({ range: list(z.number()), resolved: z.int(), needs: z.int(), estimate: z.number().nullable() })
      .nullable(),
    provenance: z.literal("believed"),
    untrusted_sources: texts,
    values: texts,
    disputed: z.boolean(),
    verdict: z.string().nullable(),
    truth,
    sources: list(
      z.object({
        source: z.string(),
        name: z.string(),
        value: z.string().nullable(),
        at: z.string(),
        repeats: z.boolean(),
      }),
    ),
    assertions: list(assertion).optional(),
  })
  .meta({ id: "Belief" });

export const verdict = z.object({
  id: z.string(),
  belief: z.string(),
  subject: z.string(),
  at: time,
  names: z.record(z.string(), z.string()),
  trace: z.object({ framework: z.string(), verdict: z.string().nullable(), states_visited: texts }),
  truth,
});

export const questionId = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/, "an id is up to 40 of a-z, 0-9 and _");

export const question = z.strictObject({
  name: z.string().trim().pipe(label),
  combine: z.enum(["weigh", "any", "all"]).default("weigh"),
  sources: z
    .array(z.strictObject({ device: label, when }))
    .min(1)
    .max(20),
  framework: label.optional(),
});

export const settings = z.object({
  questions: list(
    z.object({ ...question.shape, id: z.string(), sources: list(z.object({ device: label, when })) }),
  ),
  framework: z.string().nullable(),
  default: z.string(),
  frameworks: list(z.object({ name: z.string(), version: z.string(), origin: z.string() })),
  problems: list(z.object({ file: z.string(), message: z.string() })),
});
