import { z } from "zod";
import { ENDINGS, RUN_ERRORS, type RunEvents } from "../../model/run.ts";
import { list, texts, time } from "../../model/schemas.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import type { Feature } from "../feature.ts";
import type { Runs } from "./runs.ts";

const [text, count] = [z.string(), z.int()];
const verdict = z
  .object({
    id: text,
    entity_id: text.describe("The automation, script or scene that began it."),
    name: text,
    started_at: time,
    ending: z.enum(["running", ...ENDINGS]),
    final: z.boolean().describe("It has ended, and none of its commands waits."),
    revision: count.describe("0 until its first verdict."),
    attention: z.boolean().describe("A person should look."),
    partial: z.boolean().describe("The hub was not watching for a part of it."),
    ...{
      total: count,
      done: count,
      put_right: count,
      sent: count,
      superseded: count,
      waiting: count,
      failed: count,
    },
    failures: list(
      z.object({ receipt: text, device: text.nullable(), name: text, state: text, reason: text.nullable() }),
    ),
    stopped_at: z
      .object({
        entity_id: text,
        name: text,
        step: text.nullable(),
        label: text.nullable(),
        error: z.enum(RUN_ERRORS).nullable(),
      })
      .nullable(),
    never_did: list(
      z.object({
        ...{ device: text.nullable(), name: text, command: text.nullable() },
        certain: z.boolean().describe("False if a condition would have decided."),
      }),
    ),
    never_did_count: count,
    receipts: texts,
    message: text,
  })
  .meta({ id: "Verdict" });

type Services = { readonly runs: Runs };
const operation = operationWith<Services>();

const operations = [
  operation({
    method: "get",
    path: "/api/runs",
    summary:
      "Recent runs of automations, scripts and scenes with their verdicts, newest first (owners and adults)",
    query: z.object({
      entity_id: label.optional(),
      attention: z.stringbool().optional(),
      limit: z.coerce.number().int().min(1).max(1000).default(50),
    }),
    answer: list(verdict),
    handle: ({ runs, who, query }) => runs.list(who, query),
  }),
  operation({
    method: "get",
    path: "/api/runs/:id",
    summary: "One run, by its id or by that of one of its receipts (owners and adults)",
    answer: verdict,
    handle: ({ runs, who, id }) => runs.get(who, id),
  }),
];

/** There are no `events` without Home Assistant. */
export function startRuns({ runs, events }: Services & { readonly events?: RunEvents }): Feature {
  if (events) runs.listenTo(events);
  return { operations: provide({ runs }, operations), stop: runs.save };
}
