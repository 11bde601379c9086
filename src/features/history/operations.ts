import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { isTimeZone } from "../../lib/local-time.ts";
import { inTurns, mapInTurns } from "../../lib/turns.ts";
import { Refusal } from "../../model/refusal.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { commaList, label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import type { Feature } from "../feature.ts";
import { csvOf } from "./csv.ts";
import { download } from "./download.ts";
import type { History, HistoryHandle } from "./history.ts";
import { redaction } from "./retention/redaction.ts";
import { type TransferServices, transferOperations } from "./transfer-operations.ts";

const operation = operationWith<{ hub: HistoryHandle }>();

const limit = z.coerce.number().int().min(1);
const filter = z.object({
  device: label.optional(),
  requester: label.optional().describe("A requester_id."),
  state: schemas.state.optional(),
  members: z.stringbool().optional().describe("false leaves out the members of requests to many."),
  imported: z.stringbool().optional().describe("true gives those from imports, and no others."),
  since: z.iso.datetime({ offset: true }).optional(),
  until: z.iso.datetime({ offset: true }).optional(),
  before: label.optional().describe("The id of the last receipt of the page before."),
});

const operations = [
  operation({
    method: "get",
    path: "/api/receipts",
    summary: "The receipts that you may read, newest first",
    query: filter.extend({
      limit: limit.max(1000).default(50),
      ids: commaList(label, 100)
        .optional()
        .describe("Exactly these, in this order. No other filter applies."),
    }),
    answer: schemas.list(schemas.receipt),
    handle: ({ hub, who, query: { ids, ...query } }) =>
      ids ? hub.receiptsWithIds(who, ids) : mapInTurns(hub.eachReceipt(who, query), (one) => one),
  }),
  operation({
    method: "get",
    path: "/api/receipts.csv",
    summary: "The same for a spreadsheet: all of them, unless there is a limit",
    query: filter.extend({
      limit: limit.optional(),
      separator: z.enum(["comma", "semicolon"]).default("comma"),
      time_zone: label
        .refine(isTimeZone, "expected a time zone such as Europe/Berlin")
        .optional()
        .describe("Gives times as a clock there shows them. Without it they are UTC."),
    }),
    handle(call) {
      const { separator, time_zone, limit = Infinity, ...rest } = call.query;
      const receipts = call.hub.eachReceipt(call.who, { ...rest, limit });
      return download(call, ["receipts", "csv", "text/csv"], csvOf(receipts, separator, time_zone));
    },
  }),
  operation({
    method: "get",
    path: "/api/history/requesters",
    summary: "Everyone and everything that has a receipt that you may read",
    answer: schemas.list(schemas.party),
    handle: ({ hub, who }) => inTurns(hub.requesters(who)),
  }),
  operation({
    method: "get",
    path: "/api/marks",
    summary: "How each device's latest commands ended, and how long they took, oldest first",
    query: z.object({ devices: commaList(label, 100) }),
    answer: schemas.marks,
    handle: ({ hub, who, query }) =>
      mapInTurns(query.devices, (device) => ({ device, marks: hub.marks(who, device) })),
  }),
];

const redact = operation({
  method: "post",
  path: "/api/redactions",
  summary:
    "Take the words out of a receipt, an entry, or all that has some text, and of what came of them (owners)",
  body: z.strictObject({
    receipt: label.optional(),
    entry: z.int().min(1).optional(),
    containing: z
      .string()
      .trim()
      .min(3)
      .max(200)
      .optional()
      .describe("Case does not matter. Up to 4 characters must begin a word."),
    reason: z.string().trim().min(1).max(200).optional().describe("It stays in the ledger."),
    dry_run: z.boolean().optional().describe("Only count."),
  }),
  answer: redaction,
  handle({ hub, who, body }) {
    const { receipt, entry, containing, ...how } = body();
    const [subject, ...more] = [
      receipt && { receipt },
      entry && { entry },
      containing && { containing },
    ].flatMap((one) => one || []);
    if (!subject || more.length > 0)
      throw new Refusal("bad_request", "name one of receipt, entry and containing");
    return hub.ledger.redact(who, subject, how);
  },
});

interface Needs extends Omit<TransferServices, "hub"> {
  readonly handle: Handle;
  readonly history: History;
}

export function startHistory({ handle, history: { queries, ledger, transfer }, ...others }: Needs): Feature {
  const services = { ...others, hub: { ...handle, ...queries, ledger, transfer } };
  return { operations: provide(services, [...operations, ...transferOperations, redact]) };
}
