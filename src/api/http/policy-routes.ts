import { z } from "zod";
import { label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import { operation } from "./services.ts";

export const policyRoutes = [
  operation({
    method: "get",
    path: "/api/policy",
    summary: "Standing grants and reclassified devices (owners)",
    answer: schemas.rules,
    handle: ({ hub, who }) => hub.policy.rules(who),
  }),
  operation({
    method: "post",
    path: "/api/policy/grants",
    summary: "Always allow one requester one guarded command on one device (owners)",
    body: z.strictObject({
      requester: label.describe("A requester_id, or mqtt."),
      device: label,
      command: label,
    }),
    answer: schemas.grant.extend({ warning: z.string().optional() }),
    handle: ({ hub, who, body }) => hub.policy.grant(who, body()),
  }),
  operation({
    method: "delete",
    path: "/api/policy/grants/:id",
    summary: "Take a grant back (owners)",
    handle: ({ hub, who, id }) => hub.policy.revokeGrant(who, id),
  }),
  operation({
    method: "post",
    path: "/api/policy/risks",
    summary: "Set the risk of a device, or of one of its commands (owners)",
    body: z.strictObject({ device: label, command: label.nullable().default(null), risk: schemas.risk }),
    answer: schemas.riskRule,
    handle: ({ hub, who, body }) => hub.policy.classify(who, body()),
  }),
  operation({
    method: "delete",
    path: "/api/policy/risks/:id",
    summary: "Go back to the profile's risk (owners)",
    handle: ({ hub, who, id }) => hub.policy.unclassify(who, id),
  }),
  operation({
    method: "post",
    path: "/api/restore",
    summary: "Acknowledge a restored backup, and confirm some of the grants that wait (owners)",
    body: z.strictObject({ grants: z.array(label).max(1000).default([]) }),
    handle: ({ hub, who, body }) => hub.restores.acknowledge(who, body().grants),
  }),
];
