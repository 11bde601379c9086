import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { operationWith, provide, type ViewContext } from "../../operations/operation.ts";
import { include_untrusted, label } from "../../operations/requests.ts";
import { list } from "../../operations/schemas.ts";
import type { Feature } from "../feature.ts";
import { type Task, taskSchema, termsSchema } from "./task.ts";
import type { Tasks } from "./tasks.ts";

interface Services {
  readonly tasks: Tasks;
  readonly agents: Pick<Handle["agents"], "self" | "peers">;
  /** Rejects if the arbiter has no such framework. */
  assertFramework(name: string): Promise<unknown>;
}

const operation = operationWith<Services>();

const id = label.describe("A task's id.");

function taskView({ filter }: ViewContext, { head: _, title, acceptance, findings, report, ...task }: Task) {
  const sources = task.untrusted_sources;
  const checks = <T extends Task["acceptance"][number]>(all: readonly T[]) =>
    all.map(({ when, ...check }) => ({
      ...check,
      when: "is" in when ? { is: filter.text(sources, "is", when.is) } : when,
    }));
  return {
    ...{ ...task, title: filter.text(sources, "title", title), untrusted_sources: filter.sources(sources) },
    ...{ acceptance: checks(acceptance), findings: checks(findings) },
    report: report && {
      ...report,
      text: filter.text(report.untrusted_sources, "report", report.text),
      untrusted_sources: filter.sources(report.untrusted_sources),
    },
  };
}

const operations = [
  operation({
    method: "get",
    path: "/api/tasks",
    summary: "The tasks that you may read, newest first",
    answer: list(taskSchema),
    handle: ({ tasks, who }) => tasks.list(who),
    tool: {
      name: "list_tasks",
      description: "Tasks that you set, work on, or could accept.",
      onlyReads: true,
      input: z.strictObject({ include_untrusted }),
      view: (context, tasks) => ({ tasks: tasks.map((task) => taskView(context, task)) }),
    },
  }),
  operation({
    method: "post",
    path: "/api/tasks",
    summary: "Set a task, for an agent to accept by MCP (owners, adults and agents)",
    body: termsSchema,
    answer: taskSchema,
    async handle({ tasks, assertFramework, who, body }) {
      const { within_s, ...terms } = body();
      if (terms.framework) await assertFramework(terms.framework);
      return tasks.create(who, terms, within_s * 1000);
    },
    tool: {
      name: "create_task",
      description: "Set a task of several steps, for yourself or another agent.",
      view: taskView,
    },
  }),
  operation({
    method: "post",
    path: "/api/tasks/:id/cancel",
    summary: "End a task, and withdraw what it has held or queued",
    answer: taskSchema,
    handle: ({ tasks, who, id }) => tasks.cancel(who, id),
    tool: {
      name: "cancel_task",
      description: "End a task that you set, and withdraw what it has queued.",
      input: z.strictObject({ id }),
      view: taskView,
    },
  }),
  operation({
    body: z.strictObject({ id, lease_s: z.number().positive().max(600).default(120), include_untrusted }),
    handle: ({ tasks, who, id, body }) => tasks.accept(who, id, body().lease_s * 1000),
    tool: {
      name: "accept_task",
      description:
        "Take a task on, and lease its devices. Call it again to renew: once the lease lapses, your commands are refused. " +
        "If the task has untrusted_sources, your commands wait for a person from then on.",
      view: taskView,
    },
  }),
  operation({
    body: z.strictObject({ id, done: z.boolean(), text: z.string().max(1000).default("") }),
    handle({ tasks, who, body }) {
      const { id, ...said } = body();
      return tasks.report(who, id, said);
    },
    tool: {
      name: "report_task",
      description:
        "Say that you have finished or given up. The hub then reads the devices, and that alone ends the task.",
      view: taskView,
    },
  }),
  operation({
    handle: ({ agents, who }) => ({
      ...agents.self(who),
      agents: who.role === "agent" ? agents.peers().filter((peer) => peer.id !== who.id) : [],
    }),
    tool: {
      name: "whoami",
      description:
        "Your name, devices and budget, whether your commands are being held, and the other agents.",
      onlyReads: true,
      view: (_, result) => result,
    },
  }),
];

export const startTasks = (services: Services): Feature => ({ operations: provide(services, operations) });
