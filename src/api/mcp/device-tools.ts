import { z } from "zod";
import type { Json } from "../../lib/json.ts";
import { label, requestSchema } from "../../operations/requests.ts";
import { includeUntrusted as include_untrusted, toolWith } from "../../operations/tool.ts";
import { deviceView, readingView, receiptView, traceView } from "../../operations/views.ts";

const tool = toolWith<unknown>();

const device = label.describe("A device's id, from list_devices.");
const receipt = z.strictObject({ id: label.describe("A receipt's id."), include_untrusted });

export const deviceTools = [
  tool({
    name: "list_devices",
    description: "The devices that you may use: their commands, the risk of each, and their last reading.",
    input: z.strictObject({
      kind: label.optional().describe("Only this kind, such as light."),
      ids: z.array(label).max(200).optional().describe("Only these."),
      include_untrusted,
    }),
    onlyReads: true,
    run: (context, { kind, ids }) => ({
      devices: context.hub
        .devices(context.who, ids)
        .filter((one) => (kind ?? one.kind) === one.kind)
        .map((one) => deviceView(context, one)),
    }),
  }),
  tool({
    name: "attest",
    description:
      "Read a device now. If `fresh` is false it did not answer, and the reading is the last one known.",
    input: z.strictObject({ device, include_untrusted }),
    onlyReads: true,
    async run(context, { device }) {
      const { reading, fresh } = await context.hub.attest(context.who, device);
      return { device, reading: readingView(context, device, reading), fresh };
    },
  }),
  tool({
    name: "actuate",
    description:
      "Command a device, and get its receipt. Only the state `verified` means that it was done. " +
      "`held` waits for a person: you cannot approve it, so tell them, and ask get_receipt later.",
    input: requestSchema.extend({
      device,
      // Many models' hosts refuse a schema that refers to itself. It came as JSON, so it is JSON.
      params: z
        .record(label, z.unknown() as z.ZodType<Json>)
        .optional()
        .describe("As Home Assistant spells them."),
      task: label.optional().describe("The task that it is part of."),
      fence: z.int().optional().describe("Your lease's, from accept_task."),
    }),
    async run(context, { device, params, expires_in, caused_by, untrusted_sources, ...rest }) {
      const taken = context.hub.request({
        ...{ ...rest, requester: context.who, to: device, params: params ?? {} },
        ...{ expiresIn: expires_in, causes: caused_by, untrusted: untrusted_sources },
      });
      return receiptView(context, await taken.answered());
    },
  }),
  tool({
    name: "get_receipt",
    description: "How a command stands. Even a final receipt can be revised for a short while.",
    input: receipt,
    onlyReads: true,
    run: (context, { id }) => receiptView(context, context.hub.receipt(context.who, id)),
  }),
  tool({
    name: "trace",
    description: "Why a command ended as it did: each step from the request to the evidence.",
    input: receipt,
    onlyReads: true,
    run: (context, { id }) => traceView(context, context.hub.trace(context.who, id)),
  }),
];
