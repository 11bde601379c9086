/** The shapes of the answers. They are never parsed, but the compiler holds each operation to them. */

import { z } from "zod";
import { RISKS } from "../model/household.ts";
import { PROBLEM_CODES } from "../model/problems.ts";
import { ROLES } from "../model/roles.ts";
import { grade, list, reading, receipt, review, state, texts, time } from "../model/schemas.ts";
import { ORIGINS } from "../model/trust.ts";
import { label } from "./requests.ts";

export { list, receipt, review, state, time };

const fields = z.record(z.string(), z.unknown());
export const risk = z.enum(RISKS);
export const decision = z.enum(["approve", "deny"]);
export const role = z.enum(ROLES);

export const attested = z.object({
  device: z.string(),
  reading: reading.nullable(),
  queue_length: z.int(),
  fresh: z.boolean(),
});

export const announcement = z.object({
  by: z.enum(["ssdp", "mdns", "address"]),
  address: z.string(),
  model: z.string(),
  capabilities: texts,
});

const trust = z.object({
  origin: z.enum(ORIGINS),
  source: z.string(),
  reason: z.string(),
  detail: z.string().optional(),
  message: z.string().optional(),
});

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
    unknown: z.boolean(),
    in_places: z.boolean(),
    around: texts,
    confirmed: z.boolean(),
    announced: announcement
      .extend({ provenance: z.literal("believed"), untrusted: z.literal(true) })
      .optional(),
    same_as: texts.optional(),
    grade: grade.nullable(),
    trust: z.record(z.string(), trust).optional(),
    reading: reading.nullable(),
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

export const marks = list(
  z.object({ device: z.string(), marks: list(z.object({ state: z.string(), ms: z.number().nullable() })) }),
);

export const approval = z
  .object({
    id: z.string(),
    kind: z.enum(["command", "confirmation", "satellite", "test", "conflict", "memory"]),
    receipt_id: z.string().nullable(),
    what: z.string(),
    why: z.string(),
    asks: list(z.object({ device: z.string(), name: z.string(), command: z.string(), params: fields })),
    risk,
    unknown: z.boolean(),
    unconfirmed: z.enum(["new", "again"]).optional(),
    requested_by: z.string(),
    shared: z.boolean(),
    untrusted_sources: texts,
    grantable: z.boolean(),
    expires_at: time.nullable(),
  })
  .meta({ id: "Approval" });

export const status = z.object({
  storage_problem: z.string().nullable(),
  problems: list(
    z.object({
      code: z.enum(PROBLEM_CODES),
      subject: z.string().describe("A file in the data folder, or a section of the options."),
      detail: z.string(),
      message: z.string(),
      remedy: z.string(),
    }),
  ),
  connections: list(z.object({ name: z.string(), connected: z.boolean(), detail: z.string().nullable() })),
  ledger: z.object({ seq: z.int(), hash: z.string() }),
  epoch: z.int(),
  restored_at: time.nullable().describe("Set until an owner acknowledges a restored backup."),
  time,
  watching: z.boolean().optional(),
  paused: z.boolean().optional(),
  installed: z.boolean(),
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
  waiting: z.literal(true).optional().describe("It came back with a backup, and allows nothing yet."),
});
export const riskRule = z.object({
  id: z.string(),
  device: z.string(),
  command: z.string().nullable(),
  risk,
});

export const rules = z.object({
  grants: list(grant.extend({ name: z.string(), requester_name: z.string(), shared: z.boolean() })),
  risks: list(riskRule.extend({ name: z.string() })),
});

export const policyChange = z.object({
  at: time,
  by: z.string(),
  action: z.enum(["put", "drop"]),
  list: z.string(),
  about: z.string(),
  requester: z.string().optional(),
  command: z.string().nullish(),
  role: z.string().optional(),
  risk: z.string().optional(),
});

export const me = z.object({ id: z.string(), name: z.string(), role });
export const person = me.extend({
  user: z.string().optional(),
  phones: texts.optional(),
  devices: texts.optional(),
});
export const phone = z.object({ id: z.string(), name: z.string(), user: z.string().nullable() });
export const setup = z.object({
  done: z.boolean(),
  test: z.object({ decision, channel: z.literal("phone").optional(), by: z.string(), at: time }).nullable(),
});

export const problem = z.object({ error: z.string(), message: z.string() }).meta({ id: "Problem" });

export const when = z.union([
  z.strictObject({ above: z.number() }),
  z.strictObject({ below: z.number() }),
  z.strictObject({ is: label }),
]);

export const left = list(z.string()).describe(
  "What is still to be removed or installed. The hub keeps trying.",
);

export const party = z.object({ id: z.string(), name: z.string() });
