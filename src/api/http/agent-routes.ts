import { z } from "zod";
import { agent, list } from "../../model/schemas.ts";
import { label } from "../../operations/requests.ts";
import { assertDevices, byName } from "./people-routes.ts";
import { operation } from "./services.ts";

export const agentRoutes = [
  operation({
    method: "get",
    path: "/api/agents",
    summary: "Agents, and anyone else whose token has read untrusted text by MCP (owners)",
    answer: list(agent),
    handle: ({ hub, who }) => hub.agents.list(who).sort(byName),
  }),
  operation({
    method: "put",
    path: "/api/agents/:id",
    summary: "Set an agent's devices or its budget. Null goes back to its role's (owners)",
    body: z.strictObject({
      devices: z.array(label).max(1000).nullish(),
      commands_per_minute: z.int().min(1).max(6000).nullish(),
    }),
    answer: agent,
    handle({ hub, who, id, body }) {
      const limits = body();
      assertDevices(hub, who, limits.devices, () => hub.agents.find(id));
      return hub.agents.limit(who, id, limits);
    },
  }),
  operation({
    method: "delete",
    path: "/api/agents/:id/untrusted",
    summary: "Clear a token that has read untrusted text, so that its commands are no longer held (owners)",
    handle: ({ hub, who, id }) => hub.agents.clear(who, id),
  }),
];
