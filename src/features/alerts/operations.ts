import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { inTurns } from "../../lib/turns.ts";
import { incident, list, receipt, reviewedDevice } from "../../model/schemas.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import type { Feature } from "../feature.ts";
import type { Alerts } from "./alerts.ts";
import { REASONS } from "./importance.ts";

interface Services {
  readonly alerts: Alerts;
  /** Takes a request as its requester is, signed in or not. */
  readonly submit: Handle["request"];
}

const operation = operationWith<Services>();

const operations = [
  operation({
    method: "get",
    path: "/api/incidents",
    summary: "The open incidents, those of important devices first (owners and adults)",
    answer: list(incident),
    handle: ({ alerts, who }) => alerts.list(who),
  }),
  operation({
    method: "post",
    path: "/api/incidents/:id/retry",
    summary: "Send what was missed again, as your own request (owners and adults)",
    answer: list(receipt),
    handle: ({ alerts, submit, who, id }) =>
      Promise.all(alerts.retry(who, id, submit).map(({ recorded }) => recorded())),
  }),
  operation({
    method: "post",
    path: "/api/incidents/:id/dismiss",
    summary: "Say that you have dealt with it, which ends it (owners and adults)",
    handle: ({ alerts, who, id }) => alerts.dismiss(who, id),
  }),
  operation({
    method: "get",
    path: "/api/important",
    summary: "The important devices, your choices, and suggestions for more (owners)",
    answer: z.object({
      devices: list(reviewedDevice.extend({ important: z.boolean(), chosen: z.boolean() })),
      suggestions: list(reviewedDevice.extend({ reason: z.enum(REASONS) })),
    }),
    handle: ({ alerts, who }) => inTurns(alerts.importance(who)),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/important",
    summary: "Say whether a device is important (owners)",
    body: z.strictObject({ important: z.boolean() }),
    handle: ({ alerts, who, id, body }) => alerts.setImportant(who, id, body().important),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/important",
    summary: "Go back to the default (owners)",
    handle: ({ alerts, who, id }) => alerts.setImportant(who, id, undefined),
  }),
];

export const startAlerts = (services: Services): Feature => ({
  operations: provide(services, operations),
  openIncidents: () => services.alerts.incidents().length,
});
