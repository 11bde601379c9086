/** The shapes of the answers. They describe; `route` has the compiler hold the kernel to them. */
import { z } from "zod";
import { FINAL_STATES, RISKS, ROLES, STAGES } from "../../kernel/handle.ts";

export const list = <T extends z.ZodType>(item: T) => z.array(item).readonly();

const time = z.iso.datetime();
const texts = list(z.string());
const fields = z.record(z.string(), z.unknown());
const state = z.enum([...STAGES, ...FINAL_STATES]);
const grade = z.enum(["witness", "device", "controller"]);
const value = z.looseObject({ state: z.string() });

export const risk = z.enum(RISKS);
export const role = z.enum(ROLES);

const evidence = z
  .object({ grade, source: z.string(), value, at: time, provenance: z.literal("attested") })
  .meta({ id: "Evidence" });

const summary = {
  id: z.string(),
  device: z.string().nullable(),
  state,
  reason: z.string().nullable(),
  message: z.string(),
};

export const receipt = z
  .object({
    ...summary,
    target: z
      .object({ devices: texts, areas: texts, floors: texts, labels: texts, kinds: texts })
      .partial()
      .optional(),
    command: z.string(),
    params: fields,
    resolved: z.object({ command: z.string(), params: fields }).optional(),
    requested_by: z.string(),
    requester_id: z.string(),
    untrusted_sources: texts.optional(),
    final: z.boolean(),
    revision: z.int(),
    attempts: z.int(),
    evidence: evidence.nullable(),
    readings: list(evidence).optional(),
    members: list(z.object(summary)).optional(),
    part_of: z.string().optional(),
    history: list(z.object({ state, at: time })),
  })
  .meta({ id: "Receipt" });

const reading = z
  .object({
    value,
    provenance: z.enum(["attested", "believed", "synthesized"]),
    source: z.string(),
    at: time,
  })
  .meta({ id: "Reading" })
  .nullable();

export const attested = z.object({ device: z.string(), reading, queue_length: z.int(), fresh: z.boolean() });

export const device = z
  .object({
    id: z.string(),
    name: z.string(),
    kind: z.string(),
    device_class: z.string().nullable(),
    area: z.string().nullable(),
    floor: z.string().nullable(),
    labels: texts,
    aliases: texts,
    commands: texts,
    risks: z.record(z.string(), risk),
    grade: grade.nullable(),
    reading,
    queue_length: z.int(),
  })
  .meta({ id: "Device" });

export const trace = z.object({
  receipt,
  entries: list(
    z.object({
      seq: z.int(),
      kind: z.string(),
      actor: z.string(),
      parents: list(z.int()),
      at: time,
      text: z.string(),
      words: fields.nullable(),
    }),
  ),
  truncated: z.boolean(),
});

export const approval = z.object({
  id: z.string(),
  receipt_id: z.string(),
  what: z.string(),
  why: z.string(),
  risk,
  requested_by: z.string(),
  untrusted_sources: texts,
  expires_at: time,
});

export const status = z.object({
  storage_problem: z.string().nullable(),
  connections: list(z.object({ name: z.string(), connected: z.boolean(), detail: z.string().nullable() })),
  ledger: z.object({ seq: z.int(), hash: z.string() }),
});

export const token = z.object({
  id: z.string(),
  requester_id: z.string(),
  name: z.string(),
  role,
  created_at: time,
});
export const grant = z.object({
  id: z.string(),
  requester: z.string(),
  device: z.string(),
  command: z.string(),
});
export const riskRule = z.object({
  id: z.string(),
  device: z.string(),
  command: z.string().nullable(),
  risk,
});

export const problem = z.object({ error: z.string(), message: z.string() }).meta({ id: "Problem" });
