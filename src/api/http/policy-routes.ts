import { z } from "zod";
import { label } from "../requests.ts";
import { route } from "./route.ts";
import * as schemas from "./schemas.ts";

export const policyRoutes = [
  route({
    method: "get",
    path: "/api/approvals",
    summary: "What waits for a decision: all of it for an owner or an adult, else your own",
    answer: schemas.list(schemas.approval),
    handle: ({ hub, who }) => hub.approvals(who),
  }),
  route({
    method: "post",
    path: "/api/approvals/:id",
    summary: "Approve or deny, as an owner or an adult",
    body: z.strictObject({ decision: z.enum(["approve", "deny"]) }),
    answer: schemas.receipt,
    handle: ({ hub, who, id, body }) => hub.decide(who, id, body().decision),
  }),
  route({
    method: "get",
    path: "/api/tokens",
    summary: "Who holds a token (owners)",
    answer: schemas.list(schemas.token),
    handle: ({ hub, who }) => hub.policy.tokens(who),
  }),
  route({
    method: "post",
    path: "/api/tokens",
    summary: "Make a token, which is shown this once (owners)",
    body: z.strictObject({
      name: z.string().trim().pipe(label),
      role: schemas.role,
      devices: z.array(label).max(1000).optional().describe("The only devices that it may read and command."),
    }),
    answer: z.object({ token: z.string(), id: z.string(), requester_id: z.string() }),
    handle: ({ hub, who, body }) => hub.policy.createToken(who, body()),
  }),
  route({
    method: "delete",
    path: "/api/tokens/:id",
    summary: "Revoke a token (owners)",
    handle: ({ hub, who, id }) => hub.policy.revokeToken(who, id),
  }),
  route({
    method: "get",
    path: "/api/policy",
    summary: "Standing grants and reclassified devices (owners)",
    answer: z.object({ grants: schemas.list(schemas.grant), risks: schemas.list(schemas.riskRule) }),
    handle: ({ hub, who }) => hub.policy.rules(who),
  }),
  route({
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
  route({
    method: "delete",
    path: "/api/policy/grants/:id",
    summary: "Take a grant back (owners)",
    handle: ({ hub, who, id }) => hub.policy.revokeGrant(who, id),
  }),
  route({
    method: "post",
    path: "/api/policy/risks",
    summary: "Set the risk of a device, or of one of its commands (owners)",
    body: z.strictObject({ device: label, command: label.nullable().default(null), risk: schemas.risk }),
    answer: schemas.riskRule,
    handle: ({ hub, who, body }) => hub.policy.classify(who, body()),
  }),
  route({
    method: "delete",
    path: "/api/policy/risks/:id",
    summary: "Go back to the profile's risk (owners)",
    handle: ({ hub, who, id }) => hub.policy.unclassify(who, id),
  }),
];
