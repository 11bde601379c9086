/** A task: work of several steps, which an agent takes on and the hub checks. */

import { z } from "zod";
import { type Inferred, texts } from "../../model/schemas.ts";
import { label } from "../../operations/requests.ts";
import { list, party, time, when } from "../../operations/schemas.ts";

const MAX_LINES = 20;

export const termsSchema = z.strictObject({
  title: z.string().trim().min(1).max(1000).describe("What is to be done."),
  worker: label.optional().describe("The id or name of the only agent that may accept it."),
  allowed: z
    .array(z.strictObject({ device: label, commands: z.array(label).min(1).max(MAX_LINES).optional() }))
    .min(1)
    .max(MAX_LINES)
    .describe("The devices that it leases, and the commands that it may give them."),
  acceptance: z
    .array(z.strictObject({ device: label, when }))
    .min(1)
    .max(MAX_LINES)
    .describe("The states that the hub must read for the task to be verified."),
  budget: z.int().min(1).max(1000).default(20).describe("Commands and repeats, failed ones included."),
  within_s: z.number().min(1).max(86_400).default(3600).describe("Its deadline, in seconds from now."),
  framework: label.optional().describe("The arbiter's framework for beliefs recalled within it."),
});

const check = z.object({ device: z.string(), when });

const finding = check.extend({ holds: z.boolean().nullable(), grade: z.string().nullable() });
const report = z.object({ done: z.boolean(), text: z.string(), provenance: z.literal("believed") });

export const taskSchema = z.object({
  id: z.string(),
  title: z.string(),
  state: z.enum([
    "open",
    "accepted",
    "verified",
    "failed",
    "uncertain",
    "expired",
    "cancelled",
    "overridden",
  ]),
  creator: party,
  worker: z.string().optional(),
  accepted_by: party.nullable(),
  /** Without `commands`, any that the device takes. It narrows the worker's rights, and never widens them. */
  allowed: list(z.object({ device: z.string(), commands: texts.optional() })),
  acceptance: list(check),
  budget: z.int(),
  /** Commands count whether or not they worked. `failures` are those among them that did not. */
  cost: z.object({ commands: z.int(), repeats: z.int(), failures: z.int() }),
  created_at: time,
  deadline: time,
  /** The fence is the number of the ledger entry that gave the lease, so it only ever grows. */
  lease: z.object({ fence: z.int(), until: time }).nullable(),
  /** The worker's report. The hub's own check decides the outcome. */
  report: report.nullable(),
  /** `holds` is null where the hub could not see. */
  findings: list(finding),
  /** The untrusted sources that its creator had read. */
  untrusted_sources: texts,
  /** Who cancelled or overrode it. */
  ended_by: z.string().optional(),
});

export type AcceptanceCheck = Inferred<typeof check>;
export type CheckResult = Inferred<typeof finding>;
export type TaskTerms = Omit<z.infer<typeof termsSchema>, "within_s">;

export interface Task extends Inferred<typeof taskSchema> {
  readonly framework?: string;
  /** A signed-in person set it, so its lease keeps automations off too. */
  readonly by_person: boolean;
  readonly report: (Inferred<typeof report> & Pick<Task, "untrusted_sources">) | null;
  /** When a person cancelled or overrode it. */
  readonly taken_at?: string;
  /** Its latest ledger entry. */
  readonly head: number;
}

export const isLive = ({ state }: Task): boolean => state === "open" || state === "accepted";
export const spentOn = ({ cost }: Task): number => cost.commands + cost.repeats;
export const devicesOf = ({ allowed, acceptance }: Task): string[] =>
  [...allowed, ...acceptance].map(({ device }) => device);
