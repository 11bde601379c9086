import { z } from "zod";
import { assertOwner } from "../../kernel/policy/access.ts";
import type { Value } from "../../model/device.ts";
import { operationWith, type ViewContext } from "../../operations/operation.ts";
import { include_untrusted } from "../../operations/requests.ts";
import { list } from "../../operations/schemas.ts";
import { DRIVER_GUIDE } from "../../sandbox/manifest.ts";
import { authoringSchema, type createAuthor, driverRequestSchema } from "./authoring.ts";
import { grantSchema, type Tools } from "./drivers.ts";
import { proposalSchema } from "./proposals.ts";
import { type ToolView, viewSchema } from "./record.ts";

const operation = operationWith<{ tools: Tools; author: ReturnType<typeof createAuthor> }>();

function driverView({ filter }: ViewContext, { untrusted: { last_error, last_value }, ...view }: ToolView) {
  // What its check found is about the author's own source. A run's error may quote the device.
  const sources = view.status === "faulty" ? [] : [view.device];
  return {
    ...view,
    last_error: last_error && filter.text(sources, "last_error", last_error),
    last_value: last_value && filter.value(view.device, last_value as Value),
  };
}

export const driverOperations = [
  operation({
    method: "get",
    path: "/api/tools",
    summary: "The self-authored tools (owners and adults; an agent sees its own)",
    answer: list(viewSchema),
    handle: ({ tools, who }) => tools.list(who),
    tool: {
      name: "list_tools",
      description: "The drivers that you proposed: whether each is granted, and how its last run went.",
      onlyReads: true,
      input: z.strictObject({ include_untrusted }),
      view: (context, tools) => ({ tools: tools.map((one) => driverView(context, one)) }),
    },
  }),
  operation({
    method: "get",
    path: "/api/tools/:id",
    summary: "One tool, with its source, its needs and its last run",
    answer: viewSchema,
    handle: ({ tools, who, id }) => tools.get(who, id),
  }),
  operation({
    method: "post",
    path: "/api/tools",
    summary:
      "Propose a tool, or replace one. It does not run until it is granted (owners, adults and agents)",
    body: proposalSchema,
    answer: viewSchema,
    handle: ({ tools, who, body }) => tools.propose(who, body()),
    tool: {
      name: "propose_tool",
      description:
        "Propose a driver for a device that the hub lacks. It reaches nothing until an owner grants it. " +
        `If it is refused, repair it and propose it again under the same id.\n\n${DRIVER_GUIDE}`,
      view: driverView,
    },
  }),
  operation({
    method: "put",
    path: "/api/tools/:id/grant",
    summary: "Let a tool reach what its manifest lists. Its probation begins (owners)",
    body: grantSchema,
    answer: viewSchema,
    handle: ({ tools, who, id, body }) => tools.grant(who, id, body()),
  }),
  operation({
    method: "delete",
    path: "/api/tools/:id/grant",
    summary: "Take that back, and delete its credentials (owners)",
    handle: ({ tools, who, id }) => tools.revoke(who, id),
  }),
  operation({
    method: "post",
    path: "/api/tools/:id/confirm",
    summary: "Say whether the state that a tool shows is right (owners and adults)",
    body: z.strictObject({ state: z.string().max(100), right: z.boolean() }),
    answer: viewSchema,
    handle: ({ tools, who, id, body }) => tools.confirm(who, id, body()),
  }),
  operation({
    method: "post",
    path: "/api/tools/:id/repairs",
    summary: "Allow its author three more repairs (owners)",
    answer: viewSchema,
    handle: ({ tools, who, id }) => tools.allowRepairs(who, id),
  }),
  operation({
    method: "delete",
    path: "/api/tools/:id",
    summary: "Remove a tool, with its grant and its credentials (owners)",
    handle: ({ tools, who, id }) => tools.remove(who, id),
  }),
  operation({
    method: "post",
    path: "/api/authoring",
    summary: "Have the local model write a tool from a description (owners)",
    body: driverRequestSchema,
    answer: authoringSchema,
    handle({ author, who, body }) {
      assertOwner(who);
      return author.start(body());
    },
  }),
  operation({
    method: "get",
    path: "/api/authoring",
    summary: "How far the model has got (owners)",
    answer: authoringSchema,
    handle({ author, who }) {
      assertOwner(who);
      return author.progress();
    },
  }),
];
