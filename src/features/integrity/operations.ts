import { z } from "zod";
import type { Host } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import type { Head } from "../../model/entry.ts";
import { time } from "../../model/schemas.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import type { Feature } from "../feature.ts";
import { runVerify } from "./verify.ts";

const checkSchema = z.object({
  checking: z.boolean(),
  last: z
    .object({
      at: time,
      sound: z.boolean().nullable().describe("Null if the check itself did not come to an end."),
      detail: z.string().describe("What ledger verify said."),
    })
    .nullable(),
});

export type LedgerCheck = z.infer<typeof checkSchema>;

const operation = operationWith<{ current(): LedgerCheck; start(): void }>();

const operations = [
  operation({
    method: "get",
    path: "/api/ledger/check",
    summary: "Whether the ledger is being checked, and what the last check since the start found (owners)",
    answer: checkSchema,
    handle({ current, who }) {
      assertOwner(who);
      return current();
    },
  }),
  operation({
    method: "post",
    path: "/api/ledger/check",
    summary: "Begin to check the whole ledger, unless a check is under way (owners)",
    answer: checkSchema,
    handle({ start, current, who }) {
      assertOwner(who);
      start();
      return current();
    },
  }),
];

/** The result is not stored: whoever can alter the ledger while the hub is stopped could alter that too. */
export function startIntegrity({ clock }: Host, data: string, headOnDisk: () => Head | undefined): Feature {
  const stopped = new AbortController();
  let state: LedgerCheck = { checking: false, last: null };

  function start(): void {
    if (state.checking) return;
    const head = headOnDisk();
    state = { ...state, checking: true };
    void runVerify(data, head, stopped.signal).then((found) => {
      state = { checking: false, last: { at: clock.date(), ...found } };
    });
  }

  return { operations: provide({ current: () => state, start }, operations), stop: () => stopped.abort() };
}
