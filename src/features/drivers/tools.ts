import { z } from "zod";
import type { Value } from "../../model/device.ts";
import { type Context, includeUntrusted as include_untrusted, toolWith } from "../../operations/tool.ts";
import { DRIVER_GUIDE } from "../../sandbox/manifest.ts";
import { proposalSchema } from "./check.ts";
import type { Tools } from "./drivers.ts";
import type { ToolView } from "./record.ts";

const tool = toolWith<{ tools: Tools }>();

function driverView({ sieve }: Context, { untrusted: { last_error, last_value }, ...view }: ToolView) {
  // What its check found is about the author's own source. A run's error may quote the device.
  const sources = view.status === "faulty" ? [] : [view.device];
  return {
    ...view,
    last_error: last_error && sieve.text(sources, "last_error", last_error),
    last_value: last_value && sieve.value(view.device, last_value as Value),
  };
}

export const driverTools = [
  tool({
    name: "propose_tool",
    description:
      "Propose a driver for a device that the hub lacks. It reaches nothing until an owner grants it. " +
      `If it is refused, repair it and propose it again under the same id.\n\n${DRIVER_GUIDE}`,
    input: proposalSchema,
    run: async (context, proposal) => driverView(context, await context.tools.propose(context.who, proposal)),
  }),
  tool({
    name: "list_tools",
    description: "The drivers that you proposed: whether each is granted, and how its last run went.",
    input: z.strictObject({ include_untrusted }),
    onlyReads: true,
    run: (context) => ({
      tools: context.tools.list(context.who).map((view) => driverView(context, view)),
    }),
  }),
];
