import { z } from "zod";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import { list, when } from "../../operations/schemas.ts";
import type { Feature } from "../feature.ts";
import type { Monitor } from "./monitor.ts";
import * as schemas from "./schemas.ts";

interface Services {
  readonly hub: Monitor;
  /** What is not yet installed or removed as an owner has asked. */
  leftToInstall(): string[];
}

const operation = operationWith<Services>();

const operations = [
  operation({
    method: "get",
    path: "/api/gaps",
    summary: "The times when the hub was not watching, oldest first",
    answer: list(schemas.gap),
    handle: ({ hub, who }) => hub.gaps(who),
  }),
  operation({
    method: "get",
    path: "/api/watching",
    summary: "The pause, auto-retry, witnesses and suggestions for more, and muted devices (owners)",
    answer: schemas.overview,
    handle: (call) => ({ ...call.hub.monitorSettings.overview(call.who), left: call.leftToInstall() }),
  }),
  operation({
    method: "put",
    path: "/api/watching",
    summary: "Pause the hub, or say what auto-retry is on for (owners)",
    body: z.strictObject({ paused: z.boolean().optional(), mending: schemas.autoRetry.optional() }),
    handle({ hub, who, body }) {
      const changes = body();
      hub.monitorSettings.assertDevices(who, changes.mending);
      hub.monitorSettings.set(who, changes);
    },
  }),
  operation({
    method: "get",
    path: "/api/devices/:id/auto-retry",
    summary: "Whether auto-retry is on for a device (owners)",
    answer: z.object({
      enabled: z.boolean(),
      excepted_with_others: z.boolean().describe("Its area or one of its labels is an exception."),
    }),
    handle: ({ hub, who, id }) => hub.monitorSettings.autoRetryOf(who, id),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/auto-retry",
    summary: "Switch auto-retry on or off for one device, and leave the rest as it is (owners)",
    body: z.strictObject({ enabled: z.boolean() }),
    handle: ({ hub, who, id, body }) => hub.monitorSettings.setAutoRetry(who, id, body().enabled),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/witness",
    summary: "Tie a sensor to a device (owners)",
    body: z.strictObject({
      sensor: label,
      state: label.describe("The device's state while the test holds, such as on."),
      when: when,
      lag_s: z.number().min(0).max(120).default(5).describe("How long the sensor may take to follow."),
    }),
    handle: ({ hub, who, id, body }) => hub.monitorSettings.tie(who, { device: id, ...body() }),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/witness",
    summary: "Untie it (owners)",
    handle: ({ hub, who, id }) => hub.monitorSettings.untie(who, id),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/hush",
    summary: "Raise no incident for a device: ever, for some hours, or for being offline (owners)",
    body: z.strictObject({
      mode: schemas.muteMode,
      hours: z
        .number()
        .positive()
        .max(24 * 366)
        .optional(),
    }),
    handle: ({ hub, who, id, body }) => hub.monitorSettings.mute(who, id, body()),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/hush",
    summary: "Raise incidents for it again (owners)",
    handle: ({ hub, who, id }) => hub.monitorSettings.unmute(who, id),
  }),
];

export const startMonitoring = (services: Services): Feature => ({
  operations: provide(services, operations),
});
