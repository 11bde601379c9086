/**
 * The shapes that the model's types, the OpenAPI document and the export format are all made from.
 * The model imports only types from here, which keeps zod out of the card.
 */

import { z } from "zod";
import type { Params } from "../lib/json.ts";
import type { Value } from "./device.ts";
import { RISKS } from "./household.ts";
import { PROBLEM_CODES } from "./problems.ts";
import { FINAL_STATES, STAGES } from "./receipt-states.ts";
import { ROLES } from "./roles.ts";
import { ORIGINS } from "./trust.ts";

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
  id: z.string().describe("The request's id, or one that the hub made."),
  device: z.string().nullable().describe("Null if the request had a `target` instead."),
  name: z.string().describe("What the device was called at the time."),
  target: z
    .object({ devices: texts, areas: texts, floors: texts, labels: texts, units: texts, kinds: texts })
    .partial()
    .optional()
    .describe("The devices and places of a request to many."),
  command: z.string().describe("What was asked."),
  params: params.describe("Its parameters, with secrets masked."),
  resolved: z
    .object({ command: z.string(), params })
    .optional()
    .describe("What a toggle, a step or another spelling came to."),
  watched: z.literal(true).optional().describe("Someone else made the call, and the hub only watched."),
  through: z.string().optional().describe("The scene or script that made the call."),
  mends: z.literal(true).optional().describe("It repeats a watched call that its device missed."),
  task: z.string().optional().describe("The agent's task that it is part of."),
  goal: z.string().optional().describe("The goal that it belongs to."),
  ending: z.literal(true).optional().describe("It ends its goal."),
  step_of: z.string().optional().describe("It is one try for the command that has this receipt."),
  requested_by: z.string().describe("The name of the person, automation or program."),
  requester_id: z.string().describe("Their id."),
  untrusted_sources: texts.optional().describe("The outsiders' text that it rests on."),
  part_of: z.string().optional().describe("The receipt of the request that this is a member of."),
});

/** What a request to many says of each member's own receipt. */
export const member = heading.pick({ id: true, device: true, name: true }).extend({
  state: state.describe("How far it has got, or how it ended."),
  reason: z.string().nullable().describe("Why, as a stable code."),
  message: z.string().describe("A sentence for people. Its wording can change."),
});

export const receipt = heading
  .extend({
    ...member.shape,
    imported: z.string().optional().describe("It is another ledger's word, from the import with this id."),
    outline: z.literal(true).optional().describe("You may not read all of its devices."),
    redacted: z.literal(true).optional().describe("Its texts have been removed, and ids stand in for names."),
    mended_by: z.string().optional().describe("The receipt of the hub's repeat of this watched call."),
    final: z.boolean().describe("Nothing more will be sent. The outcome can still be revised."),
    attention: z.boolean().describe("A person should look."),
    revision: z.int().describe("It grows with each revision of the outcome."),
    attempts: z.int().describe("How often the hub sent it."),
    detail: z
      .string()
      .optional()
      .describe("The part of the message that is no fixed phrase, such as an error's text."),
    evidence: z
      .union([evidence, testimony])
      .nullable()
      .describe("The reading that decided it, with its `grade`, `source`, `value`, `at` and `provenance`."),
    readings: list(evidence)
      .optional()
      .describe("Earlier readings that mattered, such as a miss or the start of a movement."),
    members: list(member).optional().describe("For a request to many, how each device fared."),
    history: list(z.object({ state, at: time })).describe("Each state that it went through, with its time."),
  })
  .meta({ id: "Receipt" });

const asked = heading.pick({ command: true, params: true });

export const goal = asked
  .extend({
    id: z.string(),
    receipt_id: z.string().nullable().describe("Of the request that set it."),
    state: z.enum(["scheduled", "trying", "running", "ending"]),
    device: z.string().nullable().describe("Null if it has several."),
    devices: texts,
    name: z.string(),
    what: z.string(),
    hold: z.boolean(),
    on_time: z.boolean().describe("It is the device's longest on-time. Its command is its ending."),
    ending: asked.nullable().describe("Null if it has none, or if that is not known before the start."),
    requested_by: z.string(),
    requester_id: z.string(),
    starts_at: time.nullable(),
    tries_until: time.nullable(),
    ends_at: time.nullable(),
    seconds_left: z
      .int()
      .nullable()
      .describe("Until it starts, gives up or ends. Null once its ending is due."),
  })
  .meta({ id: "Goal" });

export const reading = z
  .object({
    value,
    provenance: z.enum(["attested", "believed", "synthesized"]),
    source: z.string(),
    at: time,
  })
  .meta({ id: "Reading" });

const ways = list(z.enum(["home_assistant", "assist", "broker"]));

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
  around: list(reviewedDevice.extend({ ways })),
});

export const incident = z.object({
  /** Its device's id, or its gateway's. */
  id: z.string(),
  since: time,
  important: z.boolean(),
  /** One for each command that a device still owes. */
  devices: list(
    member.pick({ name: true, reason: true, message: true }).extend({
      device: z.string(),
      receipt: z.string().nullable().describe("Null for a call that a pause or a restart left unwatched."),
      requested_by: z.string(),
      command: z.string().optional(),
      params: params.optional(),
    }),
  ),
  /** It was announced, so its end will be too. */
  told: z.boolean(),
});

export const risk = z.enum(RISKS);

export const announcement = z.object({
  by: z.enum(["ssdp", "mdns", "address"]),
  address: z.string(),
  model: z.string(),
  capabilities: texts,
});

const trust = z.object({
  origin: z.enum(ORIGINS),
  source: z.enum(["owner", "caught", "wiring", "reviewed", "behaviour", "unreviewed"]),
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
    unknown: z.boolean().describe("It is guarded only because nobody has said what it is."),
    in_places: z.boolean().describe("A command to its area, floor or label reaches it."),
    around: ways.describe("Who else can command it, without the gate."),
    confirmed: z.boolean().describe("False until a person has confirmed a device that announced itself."),
    announced: announcement
      .extend({ provenance: z.literal("believed"), untrusted: z.literal(true) })
      .optional(),
    same_as: texts.optional().describe("The other routes to it, which share its queue."),
    grade: grade.nullable().describe("The best evidence that a command to it can get."),
    trust: z
      .record(z.string(), trust)
      .optional()
      .describe("How its states come about. For owners and adults."),
    reading: reading.nullable(),
    queue_length: z.int(),
  })
  .meta({ id: "Device" });

export const approval = z
  .object({
    id: z.string(),
    kind: z.enum(["command", "confirmation", "satellite", "test", "conflict", "memory"]),
    receipt_id: z.string().nullable(),
    what: z.string(),
    why: z.string(),
    asks: list(z.object({ device: z.string(), name: z.string(), command: z.string(), params })),
    risk,
    unknown: z.boolean().describe("It is guarded only because nobody has said what the device is."),
    unconfirmed: z
      .enum(["new", "again"])
      .optional()
      .describe("Approving confirms a device, or its new host."),
    decider: z.string().optional().describe("The only person who sees it, since it is about their memory."),
    requested_by: z.string(),
    shared: z.boolean().describe("Others ask under the same name, as all clients of the broker do."),
    untrusted_sources: texts,
    grantable: z.boolean().describe("An owner can allow this for good."),
    expires_at: time.nullable(),
  })
  .meta({ id: "Approval" });

export const problem = z.object({
  code: z.enum(PROBLEM_CODES),
  subject: z.string().describe("A file in the data folder, or a section of the options."),
  /** The cause in the system's own words, or the name of the file that was set aside. */
  detail: z.string(),
  message: z.string(),
  remedy: z.string(),
});

export const status = z.object({
  storage_problem: z
    .string()
    .nullable()
    .describe("Why the ledger cannot be written, which stops all commands."),
  problems: list(problem),
  connections: list(z.object({ name: z.string(), connected: z.boolean(), detail: z.string().nullable() })),
  ledger: z.object({ seq: z.int(), hash: z.string() }),
  epoch: z.int().describe("It grows with each restored backup that an owner acknowledges."),
  restored_at: time.nullable().describe("Set until an owner acknowledges a restored backup."),
  time,
  watching: z.boolean().optional().describe("Whether other people's calls get receipts just now."),
  paused: z.boolean().optional(),
  drivers_waiting: z
    .int()
    .optional()
    .describe("Drivers that have passed their check, and wait for an owner."),
  installed: z.boolean(),
});

/** An agent as an owner sees it, and as it sees itself. */
export const agent = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  /** Null for all that its role may read. */
  devices: texts.nullable(),
  commands_per_minute: z.int(),
  untrusted_sources: texts.describe("While there are any, its commands are held."),
});
