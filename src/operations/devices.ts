/** The operations on devices and receipts that agents have too. Their handle approves nothing. */
import { z } from "zod";
import type { Handle } from "../kernel/handle.ts";
import { mapInTurns } from "../lib/turns.ts";
import type { DeviceView } from "../model/device-view.ts";
import { sayTrust } from "../model/trust.ts";
import { operationWith } from "./operation.ts";
import { commaList, include_untrusted, label, requestOf, requestSchema } from "./requests.ts";
import * as schemas from "./schemas.ts";
import { deviceView, readingView, receiptView, traceView } from "./views.ts";

const operation = operationWith<{ hub: Handle }>();

const device = label.describe("A device's id, from list_devices.");
const receipt = z.strictObject({ id: label.describe("A receipt's id."), include_untrusted });

function withReasons({ translator }: Handle, view: DeviceView): DeviceView {
  if (!view.trust) return view;
  const said = Object.entries(view.trust).map(([key, one]) => [
    key,
    { ...one, message: sayTrust(translator, one) },
  ]);
  return { ...view, trust: Object.fromEntries(said) };
}

export const deviceOperations = [
  operation({
    method: "get",
    path: "/api/devices",
    summary: "Every device that you may read",
    query: z.object({ ids: commaList(label, 200).optional() }),
    answer: schemas.list(schemas.device),
    handle: ({ hub, who, query }) =>
      mapInTurns(hub.eachDevice(who, { ids: query.ids }), (one) => withReasons(hub, one)),
    tool: {
      name: "list_devices",
      description: "The devices that you may use: their commands, the risk of each, and their last reading.",
      onlyReads: true,
      input: z.strictObject({
        kind: label.optional().describe("Only this kind, such as light."),
        ids: z.array(label).max(200).optional().describe("Only these."),
        include_untrusted,
      }),
      view: (context, devices, { kind }) => ({
        devices: devices
          .filter((one) => (kind ?? one.kind) === one.kind)
          .map((one) => deviceView(context, one)),
      }),
    },
  }),
  operation({
    method: "get",
    path: "/api/devices/:id",
    summary: "One device",
    answer: schemas.device,
    handle: ({ hub, who, id }) => withReasons(hub, hub.device(who, id)),
  }),
  operation({
    method: "post",
    path: "/api/devices/:id/attest",
    summary: "Read a device now",
    answer: schemas.attested,
    handle: ({ hub, who, id }) => hub.attest(who, id),
    tool: {
      name: "attest",
      description:
        "Read a device now. If `fresh` is false it did not answer, and the reading is the last one known.",
      onlyReads: true,
      input: z.strictObject({ device, include_untrusted }).transform(({ device }) => ({ id: device })),
      view: (context, { reading, fresh }, { id }) => ({
        device: id,
        reading: readingView(context, id, reading),
        fresh,
      }),
    },
  }),
  operation({
    method: "get",
    path: "/api/receipts/:id",
    summary: "The latest revision of a receipt",
    answer: schemas.receipt,
    handle: ({ hub, who, id }) => hub.receipt(who, id),
    tool: {
      name: "get_receipt",
      description: "How a command stands. Even a final receipt can be revised for a short while.",
      onlyReads: true,
      input: receipt,
      view: receiptView,
    },
  }),
  operation({
    method: "get",
    path: "/api/trace/:id",
    summary: "The chain of causes behind a receipt, oldest first",
    answer: schemas.trace,
    handle: ({ hub, who, id }) => hub.trace(who, id),
    tool: {
      name: "trace",
      description: "Why a command ended as it did: each step from the request to the evidence.",
      onlyReads: true,
      input: receipt,
      view: traceView,
    },
  }),
  // HTTP has its own routes for this, which give even an unreadable request a receipt.
  operation({
    body: requestSchema.extend({
      device,
      task: label.optional().describe("The task that it is part of."),
      fence: z.int().optional().describe("Your lease's, from accept_task."),
    }),
    handle({ hub, who, body }) {
      const { device, task, fence, ...given } = body();
      return hub.request({ ...requestOf(who, device, given), task, fence }).answered();
    },
    tool: {
      name: "actuate",
      description:
        "Command a device, and get its receipt. Only the state `verified` means that it was done. " +
        "`held` waits for a person: you cannot approve it, so tell them, and ask get_receipt later. " +
        "`waiting` is a goal that is not due yet, or is still being tried.",
      view: receiptView,
    },
  }),
];
