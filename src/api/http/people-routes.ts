import { z } from "zod";
import { label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import { operation } from "./services.ts";

export const peopleRoutes = [
  operation({
    method: "get",
    path: "/api/people",
    summary: "People and programs, and the phones that Home Assistant knows (owners)",
    answer: z.object({ people: schemas.list(schemas.person), phones: schemas.list(schemas.phone) }),
    handle: async ({ hub, home, who }) => ({
      people: hub.policy.people(who),
      phones: (await home?.phones()) ?? [],
    }),
  }),
  operation({
    method: "put",
    path: "/api/people/:id",
    summary: "Set someone's role, their devices, or the phones that get their approvals (owners)",
    body: z.strictObject({
      role: schemas.role.optional(),
      devices: z.array(label).max(1000).nullish().describe("An empty list is none. Null lifts the limit."),
      phones: z
        .array(z.string().regex(/^mobile_app_\w{1,200}$/))
        .max(20)
        .nullish()
        .describe("Null goes back to their own."),
    }),
    answer: schemas.person,
    handle: ({ hub, who, id, body }) => hub.policy.setPerson(who, id, body()),
  }),
  operation({
    method: "get",
    path: "/api/tokens",
    summary: "Who holds a token (owners)",
    answer: schemas.list(schemas.token),
    handle: ({ hub, who }) => hub.policy.tokens(who),
  }),
  operation({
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
  operation({
    method: "delete",
    path: "/api/tokens/:id",
    summary: "Revoke a token (owners)",
    handle: ({ hub, who, id }) => hub.policy.revokeToken(who, id),
  }),
];
