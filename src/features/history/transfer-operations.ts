import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { operationWith } from "../../operations/operation.ts";
import { download } from "./download.ts";
import type { HistoryHandle } from "./history.ts";
import { readLines, writeLines } from "./lines.ts";
import { spool } from "./spool.ts";
import { type BeliefTransfer, importReport } from "./transfer/format.ts";

export interface TransferServices {
  readonly hub: HistoryHandle;
  /** A folder with room for an upload. */
  readonly scratch: string;
  beliefsOf(who: Requester): BeliefTransfer;
}

const operation = operationWith<TransferServices>();

const MAX_IMPORT_BYTES = 4 * 1024 ** 3;

async function* textOf(slices: AsyncIterable<readonly object[]>) {
  for await (const slice of slices) yield writeLines(slice);
}

export const transferOperations = [
  operation({
    method: "get",
    path: "/api/export",
    summary: "History and beliefs, one JSON object a line. The last line says what was left out",
    handle(call) {
      const lines = call.hub.transfer.export(call.who, call.beliefsOf(call.who));
      return download(call, ["export", "jsonl", "application/x-ndjson"], textOf(lines));
    },
  }),
  operation({
    method: "post",
    path: "/api/import",
    summary: "Take in an export as another ledger's word. Nothing is written unless all of it can be read",
    upload: MAX_IMPORT_BYTES,
    streamed: true,
    answer: importReport,
    async handle({ hub, beliefsOf, isStill, who, request, scratch }) {
      const body = spool(request, scratch, MAX_IMPORT_BYTES);
      function read() {
        if (!isStill()) throw new Refusal("unauthorized", "your sign-in has ended");
        return readLines(body.read());
      }
      try {
        return await hub.transfer.import(who, read, beliefsOf(who));
      } finally {
        await body.close();
      }
    },
  }),
];
