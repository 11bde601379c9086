import { z } from "zod";
import { routeWith } from "../../operations/route.ts";
import { list, party, time, when } from "../../operations/schemas.ts";
import { TASK_STATES } from "./task.ts";
import type { TaskServices } from "./terms.ts";
import { setTask, termsSchema } from "./terms.ts";

const route = routeWith<TaskServices>();

const check = z.object({ device: z.string(), when });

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

export const taskRoutes = [
  route({
    method: "get",
    path: "/api/tasks",
    summary: "The tasks that you may read, newest first",
    answer: list(task),
    handle: ({ tasks, who }) => tasks.list(who),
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
    handle: ({ tasks, who, id }) => tasks.cancel(who, id),
  }),
];
