/** An owner's export and import. They carry history and beliefs, but no people, tokens or grants. */

import { Refusal } from "../../../model/refusal.ts";
import type { Requester } from "../../../model/roles.ts";
import type { HostWithRows } from "../../monitoring/index.ts";
import { exportLines } from "./export.ts";
import type { BeliefTransfer } from "./format.ts";
import { importLines } from "./import.ts";
import { type FileSlices, survey } from "./survey.ts";

function assertMayTransfer({ role, voice }: Requester): void {
  if (role !== "owner" || voice) throw new Refusal("forbidden", "only an owner exports or imports");
}

export function createTransfer(host: HostWithRows) {
  const { journal, translator } = host;
  let isImporting = false;

  return {
    export(who: Requester, beliefs: BeliefTransfer): AsyncIterable<readonly object[]> {
      assertMayTransfer(who);
      journal.flush();
      return exportLines(host, who, beliefs);
    },

    /** `read` is called twice, and must give the same lines both times. */
    async import(who: Requester, read: () => FileSlices, beliefs: BeliefTransfer) {
      assertMayTransfer(who);
      journal.assertWritable();
      if (isImporting) throw new Refusal("conflict", "another import is under way");
      isImporting = true;
      try {
        const checked = await survey(read(), beliefs, translator);
        return await importLines(host, who, checked, read(), beliefs);
      } finally {
        isImporting = false;
      }
    },
  };
}
