/** What is kept of a tool, and what is shown of it. */

import { hash } from "node:crypto";
import { z } from "zod";
import { party } from "../../operations/schemas.ts";
import { manifestSchema, needSchema } from "../../sandbox/manifest.ts";

/** Each replacement by anyone but an owner is a repair. An owner can allow as many again. */
export const MAX_REPAIRS = 3;

export const recordSchema = z.object({
  manifest: manifestSchema,
  source: z.string(),
  reasoning: z.string(),
  author: party,
  checked_at: z.string(),
  /** For each need, whether it leads out of the home. */
  outside: z.array(z.boolean()),
  repairs: z.int(),
  /** Why it did not pass its check. */
  problem: z.string().optional(),
  /** The owner's words, kept until the model's driver has read its device once. */
  description: z.string().optional(),
  /** An owner took its grant back, so nobody needs to be told that it has none. */
  revoked: z.boolean().optional(),
});

export type ToolRecord = z.infer<typeof recordSchema>;
export type Author = z.infer<typeof party>;

export const viewSchema = z.object({
  id: z.string(),
  device: z.string(),
  name: z.string(),
  kind: manifestSchema.shape.kind,
  status: z.enum(["faulty", "proposed", "probation", "confirmed"]),
  author: party,
  reasoning: z.string(),
  source: z.string(),
  digest: z.string(),
  checked_at: z.string(),
  needs: z.array(z.object({ need: needSchema, outside: z.boolean(), has_credential: z.boolean() })),
  calls_per_minute: z.int(),
  external: z.boolean().describe("Each command to it needs an approval"),
  confirmed_runs: z.int(),
  runs_to_confirm: z.int(),
  repairs_left: z.int(),
  last_run: z.object({ at: z.string(), entry: z.enum(["read", "send"]), ok: z.boolean() }).nullable(),
  last_stop: z
    .object({ at: z.string(), why: z.string() })
    .nullable()
    .describe("Why the sandbox last ended a run"),
  untrusted: z
    .object({
      last_error: z.string().nullable(),
      last_value: z.looseObject({ state: z.string() }).nullable(),
    })
    .describe("All the text that came from a device or from a run"),
});

export type ToolView = z.infer<typeof viewSchema>;

const digest = (value: unknown) => hash("sha256", JSON.stringify(value));

export const deviceOf = ({ manifest }: Pick<ToolRecord, "manifest">): string => `tool:${manifest.id}`;

/** Worked out from what would run, never stored: a source that was altered on disk has no grant. */
export const driverDigestOf = ({ manifest, source }: Pick<ToolRecord, "manifest" | "source">): string =>
  digest([manifest, source]);

/** A tool whose needs change is a new device: it inherits no credential, no witness and no lowered risk. */
export const identityOf = (record: Pick<ToolRecord, "manifest">): string =>
  `${deviceOf(record)}:${digest([record.manifest.kind, record.manifest.needs]).slice(0, 32)}`;
