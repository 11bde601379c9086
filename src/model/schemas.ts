/**
 * The shapes that the model's types, the OpenAPI document and the export format are all made from.
 * The model imports only types from here, which keeps zod out of the card.
 */
import { z } from "zod";
import type { Params } from "../lib/json.ts";
import type { Value } from "./device.ts";
import { FINAL_STATES, STAGES } from "./receipt-states.ts";

export type Inferred<Schema> = Readonly<z.infer<Schema>>;

export const list = <T extends z.ZodType>(item: T) => z.array(item).readonly();

export const time = z.iso.datetime();
export const texts = list(z.string());
export const state = z.enum([...STAGES, ...FINAL_STATES]);
export const grade = z.enum(["witness", "device", "controller"]);
// These two hold JSON, which a schema could only say by referring to itself.
export const params = z.record(z.string(), z.unknown()) as z.ZodType<Params>;
const value = z.looseObject({ state: z.string() }) as z.ZodType<Value>;

export const evidence = z
  .object({
    grade,
    source: z.string(),
    value,
    at: time,
    provenance: z.enum(["attested", "believed"]).describe("In an imported receipt it is believed."),
  })
  .meta({ id: "Evidence" });

export const testimony = evidence.extend({ grade: z.literal("person"), provenance: z.literal("believed") });

/** What a receipt says of its request. */
export const heading = z.object({
  id: z.string(),
  /** Null if the request had a `target` instead. */
  device: z.string().nullable(),
  /** What the device was called at the time. */
  name: z.string(),
  target: z
    .object({ devices: texts, areas: texts, floors: texts, labels: texts, units: texts, kinds: texts })
    .partial()
    .optional(),
  command: z.string(),
  params,
  /** What a toggle, a step or another spelling came to. */
  resolved: z.object({ command: z.string(), params }).optional(),
  /** Someone else made the call, and the hub only watched. */
  watched: z.literal(true).optional(),
  /** The scene or script that made the call. */
  through: z.string().optional(),
  /** The hub repeated a watched call that had failed. */
  mends: z.literal(true).optional(),
  task: z.string().optional(),
  requested_by: z.string(),
  requester_id: z.string(),
  untrusted_sources: texts.optional(),
  /** The receipt of the request that this is a member of. */
  part_of: z.string().optional(),
});

/** What a request to many says of each member's own receipt. */
export const member = heading
  .pick({ id: true, device: true, name: true })
  .extend({ state, reason: z.string().nullable(), message: z.string() });

export const receipt = heading
  .extend({
    ...member.shape,
    imported: z.string().optional().describe("It is another ledger's word, from the import with this id."),
    outline: z.literal(true).optional().describe("You may not read all of its devices."),
    /** Its texts have been removed, and ids stand in for names. */
    redacted: z.literal(true).optional(),
    final: z.boolean(),
    attention: z.boolean().describe("A person should look."),
    revision: z.int(),
    attempts: z.int(),
    /** The part of the message that is no fixed phrase: an error's text, a person's name. */
    detail: z.string().optional(),
    evidence: z.union([evidence, testimony]).nullable(),
    /** Earlier readings that mattered, such as a miss or the start of a movement. */
    readings: list(evidence).optional(),
    members: list(member).optional(),
    history: list(z.object({ state, at: time })),
  })
  .meta({ id: "Receipt" });

export const reading = z
  .object({
    value,
    provenance: z.enum(["attested", "believed", "synthesized"]),
    source: z.string(),
    at: time,
  })
  .meta({ id: "Reading" });

export const reviewedDevice = z.object({
  device: z.string(),
  name: z.string(),
  kind: z.string(),
  area: z.string().nullable(),
});

/** What an owner should look at among the devices. */
export const review = z.object({
  unknown: list(reviewedDevice),
  /** Routine switches that may really work a door. `beside` is the guarded device on the same hardware. */
  suspects: list(reviewedDevice.extend({ beside: z.string().nullable() })),
  /** Guarded devices, and who can command them without the hub. */
  around: list(reviewedDevice.extend({ ways: list(z.enum(["home_assistant", "assist", "broker"])) })),
});

export const incident = z.object({
  /** Its device's id, or its gateway's. */
  id: z.string(),
  since: time,
  /** The devices that have not worked since, each with the receipt of its failure. */
  devices: list(
    member
      .pick({ name: true, reason: true, message: true })
      .extend({ device: z.string(), receipt: z.string() }),
  ),
  /** It was announced, so its recovery will be too. */
  told: z.boolean(),
});

export const report = z.object({
  incidents: list(incident),
  /** Counted over each device's latest commands. The worst comes first. */
  unreliable: list(reviewedDevice.extend({ failed: z.int(), of: z.int(), offline: z.boolean() })),
  echoing: list(reviewedDevice),
  /** `certain` is false if the sensor may simply have had nothing new to say. */
  silent: list(reviewedDevice.extend({ since: time, certain: z.boolean() })),
  around: review.shape.around,
  /** Home Assistant's voice assistants that act on a sentence by themselves. */
  local_voice: texts,
});
