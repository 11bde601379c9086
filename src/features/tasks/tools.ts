import { z } from "zod";
import { label } from "../../operations/requests.ts";
import { type Context, includeUntrusted as include_untrusted, toolWith } from "../../operations/tool.ts";
import type { Task } from "./task.ts";
import type { TaskServices } from "./terms.ts";
import { setTask, termsSchema } from "./terms.ts";

const tool = toolWith<TaskServices>();

const id = label.describe("A task's id.");

function taskView({ sieve }: Context, { head: _, title, acceptance, findings, report, ...task }: Task) {
  const sources = task.untrusted_sources;
  const checks = <T extends Task["acceptance"][number]>(all: readonly T[]) =>
    all.map(({ when, ...check }) => ({
      ...check,
      when: "is" in when ? { is: sieve.text(sources, "is", when.is) } : when,
    }));
  return {
    ...{ ...task, title: sieve.text(sources, "title", title), untrusted_sources: sieve.sources(sources) },
    ...{ acceptance: checks(acceptance), findings: checks(findings) },
    report: report && {
      ...report,
      text: sieve.text(report.untrusted_sources, "report", report.text),
      untrusted_sources: sieve.sources(report.untrusted_sources),
    },
  };
}

export const taskTools = [
  tool({
    name: "whoami",
    description: "Your name, devices and budget, whether your commands are being held, and the other agents.",
    input: z.strictObject({}),
    onlyReads: true,
    run: ({ hub, who }) => ({
      ...hub.agents.self(who),
      agents: who.role === "agent" ? hub.agents.peers().filter((peer) => peer.id !== who.id) : [],
    }),
  }),
  tool({
    name: "list_tasks",
    description: "Tasks that you set, work on, or could accept.",
    input: z.strictObject({ include_untrusted }),
    onlyReads: true,
    run: (context) => ({ tasks: context.tasks.list(context.who).map((task) => taskView(context, task)) }),
  }),
  tool({
    name: "create_task",
    description: "Set a task of several steps, for yourself or another agent.",
    input: termsSchema,
    run: async (context, terms) => taskView(context, await setTask(context, terms)),
  }),
  tool({
    name: "accept_task",
    description:
      "Take a task on, and lease its devices. Call it again to renew: once the lease lapses, your commands are refused. " +
      "If the task has untrusted_sources, your commands wait for a person from then on.",
    input: z.strictObject({ id, lease_s: z.number().positive().max(600).default(120), include_untrusted }),
    run: async (context, { id, lease_s }) =>
      taskView(context, await context.tasks.accept(context.who, id, lease_s * 1000)),
  }),
  tool({
    name: "report_task",
    description:
      "Say that you have finished or given up. The hub then reads the devices, and that alone ends the task.",
    input: z.strictObject({ id, done: z.boolean(), text: z.string().max(1000).default("") }),
    run: async (context, { id, ...said }) =>
      taskView(context, await context.tasks.report(context.who, id, said)),
  }),
  tool({
    name: "cancel_task",
    description: "End a task that you set, and withdraw what it has queued.",
    input: z.strictObject({ id }),
    run: async (context, { id }) => taskView(context, await context.tasks.cancel(context.who, id)),
  }),
];
