/** The shapes of the answers. They are never parsed, but the compiler holds each operation to them. */

import { z } from "zod";
import { ROLES } from "../model/roles.ts";
import {
  approval,
  device,
  list,
  reading,
  receipt,
  review,
  risk,
  state,
  status,
  texts,
  time,
} from "../model/schemas.ts";
import { label } from "./requests.ts";

export { approval, device, list, receipt, review, risk, state, status, time };

const fields = z.record(z.string(), z.unknown());
export const decision = z.enum(["approve", "deny"]);
export const role = z.enum(ROLES);

export const attested = z.object({
  device: z.string(),
  reading: reading.nullable(),
  queue_length: z.int(),
  fresh: z.boolean(),
});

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
  /** The person, device or setting that it is about. */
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
  /** How the last test approval was answered. */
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
