import { z } from "zod";
import { type Inferred, texts } from "../../model/schemas.ts";
import { label } from "../../operations/requests.ts";
import { list, party, when as simpleWhen, time } from "../../operations/schemas.ts";
import { STATUSES } from "./evidence.ts";
import type { Assertion } from "./ports.ts";

const truth = z.object({ value: z.string(), by: z.string(), at: time }).optional();

export const assertion = z
  .object({
    id: z.string(),
    topic: z.string().describe("The id of the belief that it is about."),
    holder: z.string().describe("Whose memory it is in: a requester's id, household or adults."),
    at: time,
    /** If not, it is working memory, and goes after a week. */
    retained: z.boolean(),
    speaker: party,
    root: z.string(),
    stance: z.enum(["asserts", "denies", "doubts"]),
    hedge: z.enum(["certain", "plain", "probable", "possible"]),
    /** The agent that put it into this memory. Its speaker and its root are still the first ones. */
    passed_by: party.optional(),
    reported_by: z
      .string()
      .nullish()
      .describe("Set if the speaker only passes it on; null if not said from whom."),
    text: z.string(),
    subject: z.string(),
    value: z.string(),
    scope: z.enum(["changing", "lasting"]),
    untrusted_sources: texts,
    /** What brought it about, which only an owner can say. */
    cause: z.string().optional(),
    imported: z.string().optional().describe("It came by an import, and was first said in this ledger."),
  })
  .meta({ id: "Assertion" });

const sourceReport = z.object({
  source: z.string(),
  name: z.string(),
  /** Null if it is offline, or says something that is beside the point. */
  value: z.string().nullable(),
  state: z.string().describe("What the source itself shows."),
  at: z.string(),
  since: time.optional().describe("When its state changed, if the hub saw that."),
  /** It only passes on what others say, so it has no vote. */
  repeats: z.boolean(),
});

/** What the hub believes about one thing, and on whose word. */
export const belief = z
  .object({
    /** `device:<id>`, `question:<id>` or `stated:<digest>`. */
    id: z.string(),
    name: z.string(),
    value: z.string().nullable(),
    status: z.enum(STATUSES),
    score: z.number().nullable().describe("Uncalibrated: it ranks, and is no probability."),
    /** Of the `resolved` predictions with a score in `range`, the share that came true. It `needs` enough of them. */
    calibration: z
      .object({ range: list(z.number()), resolved: z.int(), needs: z.int(), estimate: z.number().nullable() })
      .nullable(),
    provenance: z.literal("believed"),
    untrusted_sources: texts,
    /** What a person can say that the truth is. */
    values: texts,
    disputed: z.boolean(),
    /** The id of the arbiter's verdict, if it was asked. */
    verdict: z.string().nullable(),
    /** Once known, it holds until a source says something new. */
    truth,
    sources: list(sourceReport),
    assertions: list(assertion).optional(),
  })
  .meta({ id: "Belief" });

export const verdict = z.object({
  id: z.string(),
  belief: z.string(),
  subject: z.string(),
  at: time,
  /** What the sources and the values were called. */
  names: z.record(z.string(), z.string()),
  trace: z.object({ framework: z.string(), verdict: z.string().nullable(), states_visited: texts }),
  truth,
});

export const questionId = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/, "an id is up to 40 of a-z, 0-9 and _");

const when = z.union([
  ...simpleWhen.options,
  z.strictObject({ at_least: z.number() }),
  z.strictObject({ at_most: z.number() }),
]);

/** An owner's question, such as "Anyone home". Each source says yes while its test holds. */
export const question = z.strictObject({
  name: z.string().trim().pipe(label),
  /** `weigh`: the sources are about one thing. `any`, `all`: each is about a thing of its own. */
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

/** What one source says. A `private` one must not be published. */
export type SourceReport = Inferred<typeof sourceReport> & { readonly private: boolean };

export interface Belief extends Omit<Inferred<typeof belief>, "calibration"> {
  readonly sources: readonly SourceReport[];
  /** For a stated belief, these replace `sources`, newest first. They prove only that it was said. */
  readonly assertions?: readonly Assertion[];
}

export type Estimate = Inferred<typeof belief>["calibration"] & { readonly range: readonly [number, number] };
export type Calibrated = Belief & { readonly calibration: Estimate | null };
export type DefinedQuestion = Inferred<typeof settings>["questions"][number];
