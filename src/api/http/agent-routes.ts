import { z } from "zod";
import { TASK_STATES } from "../../kernel/handle.ts";
import { label } from "../requests.ts";
import { setTask, termsSchema } from "../task-terms.ts";
import { when } from "./care-schemas.ts";
import { route } from "./route.ts";
import { list, role, time } from "./schemas.ts";

const party = z.object({ id: z.string(), name: z.string() });
const check = z.object({ device: z.string(), when });

const agent = party.extend({
  role,
  devices: list(z.string()).nullable(),
  commands_per_minute: z.int(),
  untrusted_sources: list(z.string()).describe("While there are any, its commands are held."),
});

const task = z.object({
  id: z.string(),
  title: z.string(),
  state: z.enum(TASK_STATES),
  creator: party,
  worker: z.string().optional(),
  accepted_by: party.nullable(),
  allowed: list(z.object({ device: z.string(), commands: list(z.string()).optional() })),
  acceptance: list(check),
  budget: z.int(),
  cost: z.object({ commands: z.int(), repeats: z.int(), failures: z.int() }),
  created_at: time,
  deadline: time,
  lease: z.object({ fence: z.int(), until: time }).nullable(),
  report: z.object({ done: z.boolean(), text: z.string(), provenance: z.literal("believed") }).nullable(),
  findings: list(check.extend({ holds: z.boolean().nullable(), grade: z.string().nullable() })),
  untrusted_sources: list(z.string()),
  ended_by: z.string().optional(),
});

export const agentRoutes = [
  route({
    method: "get",
    path: "/api/agents",
    summary: "Agents, and anyone else whose token has read untrusted text by MCP (owners)",
    answer: list(agent),
    handle: ({ hub, who }) => hub.agents.list(who),
  }),
  route({
    method: "put",
    path: "/api/agents/:id",
    summary: "Set an agent's devices or its budget. Null goes back to its role's (owners)",
    body: z.strictObject({
      devices: z.array(label).max(1000).nullish(),
      commands_per_minute: z.int().min(1).max(6000).nullish(),
    }),
    answer: agent,
    handle: ({ hub, who, id, body }) => hub.agents.limit(who, id, body()),
  }),
  route({
    method: "delete",
    path: "/api/agents/:id/untrusted",
    summary: "Clear a token that has read untrusted text, so that its commands are no longer held (owners)",
    handle: ({ hub, who, id }) => hub.agents.clear(who, id),
  }),
  route({
    method: "get",
    path: "/api/tasks",
    summary: "The tasks that you may read, newest first",
    answer: list(task),
    handle: ({ hub, who }) => hub.tasks.list(who),
  }),
  route({
    method: "post",
    path: "/api/tasks",
    summary: "Set a task, for an agent to accept by MCP (owners, adults and agents)",
    body: termsSchema,
    answer: task,
    handle: (call) => setTask(call, call.body()),
  }),
  route({
    method: "post",
    path: "/api/tasks/:id/cancel",
    summary: "End a task, and withdraw what it has held or queued",
    answer: task,
    handle: ({ hub, who, id }) => hub.tasks.cancel(who, id),
  }),
];
