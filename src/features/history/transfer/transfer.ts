/** An owner's export and import. History and beliefs travel, and authority does not. */

import type { Speaker } from "../../../model/phrases.ts";
import { Refusal } from "../../../model/refusal.ts";
import type { Requester } from "../../../model/roles.ts";
import { type Needs as ExportNeeds, exportLines } from "./export.ts";
import type { Luggage } from "./format.ts";
import { type Needs as ImportNeeds, type ImportReport, takeIn } from "./import.ts";
import { type Reading, survey } from "./survey.ts";

export type Transfer = ReturnType<typeof createTransfer>;

function assertMayTransfer({ role, voice }: Requester): void {
  if (role !== "owner" || voice) throw new Refusal("forbidden", "only an owner exports or imports");
}

export function createTransfer(needs: ExportNeeds & ImportNeeds & { readonly speaker: Speaker }) {
  const { journal, speaker } = needs;
  let isImporting = false;

  return {
    export(who: Requester, luggage: Luggage): AsyncIterable<readonly object[]> {
      assertMayTransfer(who);
      journal.flush();
      return exportLines(needs, who, luggage);
    },

    /** `read` is called twice, and must give the same lines both times. */
    async import(who: Requester, read: () => Reading, luggage: Luggage): Promise<ImportReport> {
      assertMayTransfer(who);
      journal.assertWritable();
      if (isImporting) throw new Refusal("conflict", "another import is under way");
      isImporting = true;
      try {
        return await takeIn(needs, who, await survey(read(), luggage, speaker), read(), luggage);
      } finally {
        isImporting = false;
      }
    },
  };
}
